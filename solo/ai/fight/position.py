"""How well a side is placed for its goal: a rough chance of winning, from positions and rounds alone."""

from functools import lru_cache
from math import exp, prod, sqrt

from msgspec import Struct

from solo.ai.chances import logistic
from solo.model import Fate, Fight, Marker, Side, Spot
from solo.model.content.fields import Goal
from solo.model.ground import Ground
from solo.rules.fight.scene import scene_of
from solo.rules.fight.track import PURSUED
from solo.rules.table import Table

LASTING_OUT = 0.8
"""What it is worth to be still running at the limit, where the pack makes that less than an escape."""
HELD = 0.25
"""The best chance of one who has been boarded or seized."""
CARDS_A_ROUND = 1.1
THREATS = 2
"""Only the nearest hunters count, or a swarm would think the chase won and not trouble to board."""


class _Piece(Struct, frozen=True, gc=False):
    """A marker, as far as its position goes."""

    side: Side
    goal: Goal
    key: bool
    out: Fate | None
    spot: Spot
    held: bool


class _Terms(Struct, frozen=True, gc=False):
    ground: Ground
    rounds: float
    finish: Spot | None
    """Of a race."""
    winner: Side | None
    quarry: Side | None
    lasting_out: float
    flee_gap: int


def rounds_left(table: Table, fight: Fight) -> float:
    return scene_of(table, fight).rounds - fight.round + 0.5


class Position:
    def __init__(self, table: Table, fight: Fight) -> None:
        scene, markers = scene_of(table, fight), fight.markers
        rounds = rounds_left(table, fight)
        goals = {marker.side: marker.goal for marker in reversed(markers)}
        finish = fight.finish if "race" in goals.values() else None
        quarry: Side | None = None
        if goals["party"] in PURSUED or goals["foes"] == "stop":
            quarry = "party"
        elif goals["foes"] in PURSUED or goals["party"] == "stop":
            quarry = "foes"
        self.counts = bool(finish or quarry)
        """Position is a way to win, and not just to bring weapons to bear."""
        lasting_out = LASTING_OUT if quarry and goals[quarry] == "escape" and scene.on.timeout else 1.0
        flee_gap = table.content.rules.flee_gap
        self._terms = _Terms(fight.ground, rounds, finish, fight.winner, quarry, lasting_out, flee_gap)
        self._pieces = {
            it.id: _Piece(it.side, it.goal, it.key, it.out, it.spot, it.held_by is not None)
            for it in (markers if self.counts else ())
        }

    def standing(self, side: Side) -> float:
        return _standing(self._terms, side, *self._pieces.values()) if self.counts else 0.5

    def standing_if(self, side: Side, marker: Marker, spot: Spot, held_by: str | None = None) -> float:
        if not self.counts:
            return 0.5
        moved = _Piece(marker.side, marker.goal, marker.key, marker.out, spot, held_by is not None)
        return _standing(self._terms, side, *(self._pieces | {marker.id: moved}).values())


@lru_cache(maxsize=16384)
def _standing(terms: _Terms, side: Side, *pieces: _Piece) -> float:
    party = _racing(terms, terms.finish, pieces) if terms.finish else 1.0
    if terms.quarry:
        own = [it for it in pieces if it.side == terms.quarry]
        hunters = [it for it in pieces if it.side != terms.quarry and not it.out]
        safety = prod(
            _getting_clear(terms, runner, hunters) for runner in [it for it in own if it.key] or own
        )
        party *= safety if terms.quarry == "party" else 1 - safety
    return party if side == "party" else 1 - party


def _getting_clear(terms: _Terms, runner: _Piece, hunters: list[_Piece]) -> float:
    if runner.out in ("fled", "withdrew", "caught"):
        return float(runner.out != "caught")
    free = _keeping_free(terms, sorted(_lead(terms.ground, runner.spot, it.spot) for it in hunters))
    # Between two hunters the free chance is itself small, and being held must still be worse.
    return min(HELD, free / 2) if runner.held else free


def _keeping_free(terms: _Terms, leads: list[int]) -> float:
    rounds = terms.rounds
    safe = prod(
        1 - 0.6 * (1 - 0.6**rounds) * exp(-0.25 * cards - cards * cards / (6 * rounds))
        for cards in leads[:THREATS]
    )
    fleeing = logistic(min(leads, default=99) - terms.flee_gap - 1.5 + 0.4 * rounds)
    return safe * (terms.lasting_out + (1 - terms.lasting_out) * fleeing)


def _lead(ground: Ground, runner: Spot, hunter: Spot) -> int:
    cards, overshot = ground.distance(runner, hunter), ground.directed and hunter > runner
    return max(0, cards - 3) if overshot else cards  # Dropping back takes no roll.


def _racing(terms: _Terms, finish: Spot, pieces: tuple[_Piece, ...]) -> float:
    def to_go(side: Side) -> int | None:
        racers = (it for it in pieces if it.side == side and it.goal == "race" and not it.out)
        return min((terms.ground.to_go(it.spot, finish) for it in racers), default=None)

    def in_time(cards: int | None) -> float:
        return 0.0 if cards is None else 0.9 * logistic(CARDS_A_ROUND * terms.rounds - cards)

    if terms.winner:
        return float(terms.winner == "party")
    ours, theirs = to_go("party"), to_go("foes")
    if ours is None:
        return 1 - in_time(theirs)
    first = 1.0 if theirs is None else logistic((theirs - ours) / sqrt(1 + min(ours, theirs) / 3))
    return first * (0.3 + 0.7 * in_time(ours))
