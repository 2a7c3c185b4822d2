"""The ground that a fight is fought on: its distances, moves, Bumps and limits."""

from functools import cache, cached_property
from typing import Literal

from solo.base.errors import UsageError
from solo.base.text import counted

Spot = tuple[int, int]
"""Row and column, each counted from 1."""
ChaseLayout = Literal["line", "grid"]
Layout = Literal[ChaseLayout, "battle"]
Start = Literal["ahead", "level", "behind"]


class Ground:
    """A board with walls, on which every way is like any other."""

    rows: int
    columns: int
    topic: str
    """The page of `rules` that explains it."""
    unit = "card"
    chase = True
    """It has Chase Cards, vehicles, manoeuvres, Bumps and Complications."""
    directed = False
    """It has a front and a back, and grows at either as far as anyone goes."""

    @cached_property
    def spots(self) -> list[Spot]:
        """All that it begins with."""
        return [(row, column) for row in range(1, self.rows + 1) for column in range(1, self.columns + 1)]

    def starts(self, party: Start) -> tuple[Spot, Spot]:
        """Where the party and the foes begin, unless the pack says."""
        return self.spots[0], self.spots[-1]

    def distance(self, a: Spot, b: Spot) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    def onward(self, spot: Spot, cards: int) -> list[Spot]:
        """Where a Change Position of up to so many cards can end."""
        return _within(self, spot, cards)

    def backward(self, spot: Spot) -> list[Spot]:
        """Where a marker can drop back to."""
        return []

    def bumps(self, spot: Spot, cards: int, way: int) -> list[Spot]:
        """Where a Bump can end. `way` is 1 or -1: forward or back, if there is such a thing."""
        cards = min(cards, 2)
        return [to for to in self.onward(spot, cards) if self.distance(spot, to) == cards]

    def lead(self, spot: Spot, others: list[Spot]) -> int:
        """How far clear of them all it is. It is negative if any is ahead."""
        return min([self.distance(spot, other) for other in others] or [0])

    def to_go(self, spot: Spot, finish: Spot) -> int:
        return self.distance(spot, finish)

    def name(self, spot: Spot) -> str:
        return f"row {spot[0]}, column {spot[1]}" if self.rows > 1 else f"{self.unit} {spot[1]}"

    def relation(self, spot: Spot, to: Spot, name: str) -> str:
        """Where `spot` is, as seen by whoever is so named at `to`."""
        if spot == to:
            return f"{'alongside' if self.chase else 'within reach of'} {name}"
        way = "from" if not self.directed else "ahead of" if spot > to else "behind"
        return f"{counted(self.distance(spot, to), self.unit)} {way} {name}"


@cache
def _within(ground: Ground, spot: Spot, cards: int) -> list[Spot]:
    return [to for to in ground.spots if 0 < ground.distance(spot, to) <= cards]


class Grid(Ground):
    rows = columns = 4
    topic = "grid"


class Line(Ground):
    rows, columns = 1, 9
    topic = "chases"
    directed = True

    def starts(self, party: Start) -> tuple[Spot, Spot]:
        return (1, 3 if party == "ahead" else 1), (1, 3 if party == "behind" else 1)

    def onward(self, spot: Spot, cards: int) -> list[Spot]:
        return [(1, spot[1] + step) for step in range(1, cards + 1)]

    def backward(self, spot: Spot) -> list[Spot]:
        return [(1, spot[1] - 1), (1, spot[1] - 2)]

    def bumps(self, spot: Spot, cards: int, way: int) -> list[Spot]:
        return [(1, spot[1] + cards * way)]

    def lead(self, spot: Spot, others: list[Spot]) -> int:
        return spot[1] - (max(others)[1] if others else 0)

    def to_go(self, spot: Spot, finish: Spot) -> int:
        return max(0, finish[1] - spot[1])


class Battlefield(Ground):
    rows, columns = 1, 6
    topic = "battles"
    unit = "position"
    chase = False

    def starts(self, party: Start) -> tuple[Spot, Spot]:
        return (1, 2), (1, 4)

    def bumps(self, spot: Spot, cards: int, way: int) -> list[Spot]:
        return []


GROUNDS: dict[Layout, Ground] = {"line": Line(), "grid": Grid(), "battle": Battlefield()}


def room_between(layout: Layout, goal: str) -> int:
    """The widest gap that two sides can start at. Nobody starts on a race's finish."""
    ground = GROUNDS[layout]
    return ground.distance(ground.spots[0], ground.spots[-1]) - (goal == "race")


def spot_of(card: int | tuple[int, ...]) -> Spot:
    """From a pack's way of writing it."""
    return (1, card) if isinstance(card, int) else (card[0], card[1])


def written(layout: Layout, spot: Spot) -> int | list[int]:
    """As a pack's `card`."""
    return list(spot) if GROUNDS[layout].rows > 1 else spot[1]


def cards_apart(layout: Layout, goal: str, gap: int) -> tuple[int | list[int], int | list[int]]:
    """Where the party starts, and the foes. The party is in front unless it is the pursuer."""
    ground = GROUNDS[layout]
    if not 0 <= gap <= (widest := room_between(layout, goal)):
        scene = "chase" if ground.chase else "battle"
        raise UsageError(f"A gap of {gap} does not fit: this {scene} has room for {widest}.")
    down, first = min(gap // 2, ground.rows - 1), 1 if ground.chase else 1 + (widest - gap) // 2
    behind, ahead = written(layout, (1, first)), written(layout, (1 + down, first + gap - down))
    return (behind, ahead) if goal == "stop" or not ground.chase else (ahead, behind)
