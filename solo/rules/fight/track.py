"""The ground: Chase Cards, distance, movement and Bumps."""

from typing import Literal

from solo.model.cards import FULL_DECK, Card
from solo.model.decisions import Decision, Option
from solo.model.events import MarkerChanged, MarkerOut, Moved
from solo.model.frames import Fate, Fight, Marker, Spot
from solo.model.people import Person
from solo.rules.table import Beat, Table

LINE = 9
GRID = 4
STRIP = 6
PURSUED = ("escape", "protect")


def distance(a: Spot, b: Spot) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def gap(fight: Fight, marker: Marker, spot: Spot | None = None) -> int:
    """Cards to the nearest opponent, from where `marker` is or from `spot`."""
    return min((distance(spot or marker.spot, other.spot) for other in fight.opponents(marker)), default=0)


def operator(table: Table, marker: Marker) -> Person:
    return table.world.people[marker.crew[0]]


def aboard(table: Table, marker: Marker) -> list[Person]:
    """Those of the crew who are on their feet."""
    return [who for id_ in marker.crew if (who := table.world.people[id_]).standing]


def exposed(table: Table, marker: Marker) -> list[Person]:
    """Those who can be picked out. A group is met one at a time."""
    return aboard(table, marker)[: 1 if marker.group else None]


def joined(a: Marker, b: Marker) -> bool:
    return a.held_by == b.id or b.held_by == a.id


def pinned(fight: Fight, marker: Marker) -> bool:
    """Markers that are joined hold each other in place."""
    return any(joined(marker, other) for other in fight.opponents(marker))


def underfoot(fight: Fight, spot: Spot) -> Card:
    return fight.track[(spot[0] - 1) * GRID + spot[1] - fight.first]


def lay_cards(table: Table, fight: Fight, first: int, last: int) -> None:
    """See that the track has cards from column `first` to `last`. A long line starts on another deck."""
    while fight.first > first or fight.first + len(fight.track) <= last:
        left = [card for card in FULL_DECK if card not in fight.track] or FULL_DECK
        card = left[table.chance.pick(len(left))]
        if fight.first > first:
            fight.first, fight.track = fight.first - 1, (card, *fight.track)
        else:
            fight.track += (card,)


_CELLS = [(row, column) for row in range(1, GRID + 1) for column in range(1, GRID + 1)]
_GOING = {
    cell: Option(f"to:{cell[0]}-{cell[1]}", f"Row {cell[0]}, column {cell[1]}", "to", f"{cell[0]}-{cell[1]}")
    for cell in _CELLS
}
_NEAR = {
    (cell, cards): [_GOING[other] for other in _CELLS if 0 < distance(cell, other) <= cards]
    for cell in _CELLS
    for cards in (1, 2)
}


def grid_options(spot: Spot, cards: int) -> list[Option]:
    return _NEAR[spot, cards]


def spot_of(chosen: Option) -> Spot:
    """Where a `to` option on a grid leads."""
    return int(chosen.target[0]), int(chosen.target[2])


def move(
    table: Table,
    fight: Fight,
    marker: Marker,
    to: Spot,
    cause: Literal["manoeuvre", "drop-back", "bump", "walk"],
) -> None:
    table.report(Moved(marker, marker.spot, to, cause))
    marker.spot = to
    for other in fight.markers:
        if other.held_by == marker.id:
            release(table, other)
    if fight.layout == "line":
        lay_cards(table, fight, to[1], to[1])
    home = fight.finish and (to == fight.finish or (fight.layout == "line" and to > fight.finish))
    if home and marker.goal == "race" and not fight.winner:
        fight.winner = marker.side
        table.report(MarkerChanged(marker, "finished"))


def put_out(table: Table, marker: Marker, fate: Fate) -> None:
    marker.out = fate
    for who in aboard(table, marker):
        who.in_turn = False
    table.report(MarkerOut(marker, fate))


def release(table: Table, marker: Marker) -> None:
    marker.held_by = None
    table.report(MarkerChanged(marker, "freed"))


def bump(table: Table, fight: Fight, marker: Marker, by: Person | None = None, cards: int = 1) -> Beat[None]:
    if fight.layout == "battle" or marker.out or (by and (by.id, marker.id) in fight.bumps):
        return
    opponents = fight.opponents(marker)
    if not opponents or pinned(fight, marker):
        return
    if by:
        fight.bumps += ((by.id, marker.id),)
    if fight.layout == "line":
        move(table, fight, marker, (1, marker.spot[1] + cards * _bump_direction(marker, opponents)), "bump")
        return
    steps = min(cards, 2)
    options = [o for o in grid_options(marker.spot, steps) if distance(spot_of(o), marker.spot) == steps]
    picker = operator(table, opponents[0])

    def harm_done(chosen: Option) -> int:
        if fight.finish and marker.goal == "race":
            return distance(spot_of(chosen), fight.finish)
        return gap(fight, marker, spot_of(chosen)) * (1 if opponents[0].goal in PURSUED else -1)

    prompt = f"{marker.name} is Bumped. Where to?"
    answer = yield Decision(
        "bump", picker, prompt, options, max(options, key=harm_done).id, True, about=marker.id
    )
    move(table, fight, marker, spot_of(answer), "bump")


def _bump_direction(marker: Marker, opponents: list[Marker]) -> int:
    pursued = marker.goal in PURSUED
    watched = opponents if pursued else [other for other in opponents if other.key] or opponents
    ahead = min((other.spot[1] - marker.spot[1] for other in watched), key=lambda cards: (abs(cards), cards))
    if ahead == 0 or marker.goal == "race":
        return -1
    return 1 if (ahead > 0) == pursued else -1
