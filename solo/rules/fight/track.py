"""Markers on the ground: Chase Cards, gaps, movement and Bumps."""

from functools import lru_cache

from solo.base.cards import FULL_DECK, Card, suit
from solo.model import (
    Action,
    Consequence,
    Decision,
    Fate,
    Fight,
    Marker,
    Modifier,
    Option,
    Person,
    Score,
    Spot,
    Stake,
)
from solo.model.content.rulebook import Complication
from solo.model.content.scenes import Landmark
from solo.model.events import Cause, MarkerChanged, MarkerOut, Moved
from solo.model.ground import Ground
from solo.model.names import says
from solo.rules.table import Beat, Table, ask

PURSUED = ("escape", "protect")
HUNTING = ("stop", "defeat")
IN_SIGHT = 3
"""The cards that are laid ahead of a marker, where they may carry something."""

BEST_CARD = "It is the best card within reach for the goal."
GO_TO = Action("to", because=BEST_CARD)


def fight_at(table: Table) -> Fight:
    fight = table.world.fight
    assert fight, "no fight is under way"
    return fight


def gap(fight: Fight, marker: Marker, spot: Spot | None = None) -> int:
    """Cards to the nearest opponent, from where `marker` is or from `spot`."""
    distance, spot, side = fight.ground.distance, spot or marker.spot, marker.side
    return min([distance(spot, it.spot) for it in fight.markers if it.side != side and not it.out] or [0])


def nearest(fight: Fight, marker: Marker, spot: Spot | None = None) -> Marker | None:
    """The nearest opponent."""
    spot = spot or marker.spot
    return min(fight.opponents(marker), key=lambda it: fight.ground.distance(spot, it.spot), default=None)


def lead(fight: Fight, marker: Marker, spot: Spot | None = None) -> int:
    """Cards clear of every opponent. It is negative if any is ahead."""
    theirs = [it.spot for it in fight.markers if it.side != marker.side and not it.out]
    return fight.ground.lead(spot or marker.spot, theirs)


def facing(fight: Fight, marker: Marker) -> int:
    """The way to the nearest opponent. In melee, the way that the side set out."""
    ahead = min((other.spot[1] - marker.spot[1] for other in fight.opponents(marker)), key=abs)
    return (1 if ahead > 0 else -1) if ahead else (1 if marker.side == "party" else -1)


def operator(table: Table, marker: Marker) -> Person:
    return table.world.people[marker.crew[0]]


def aboard(table: Table, marker: Marker) -> list[Person]:
    """Those of the crew who are on their feet."""
    people, crew = table.world.people, []
    for id_ in marker.crew:  # A loop is much quicker here than a comprehension, and all else calls this.
        if people[id_].standing:
            crew.append(people[id_])
    return crew


def exposed(table: Table, marker: Marker) -> list[Person]:
    """Those who can be picked out. A group is met one at a time."""
    return aboard(table, marker)[:1] if marker.group else aboard(table, marker)


def joined(a: Marker, b: Marker) -> bool:
    return a.held_by == b.id or b.held_by == a.id


def catches(holder: Marker, held: Marker) -> bool:
    """A hold that lasts through the held marker's next turn would put it out."""
    return held.key and holder.goal == "stop"


def pinned(fight: Fight, marker: Marker) -> bool:
    """Markers that are joined hold each other in place."""
    return any(joined(marker, other) for other in fight.opponents(marker))


def underfoot(fight: Fight, spot: Spot) -> Card:
    return fight.track[(spot[0] - 1) * fight.ground.columns + spot[1] - fight.first]


def complication_at(table: Table, fight: Fight, marker: Marker) -> Complication:
    return table.content.complications[suit(underfoot(fight, marker.spot))]


def landmarks(table: Table, fight: Fight) -> tuple[Landmark, ...]:
    return table.content.chases[fight.scene].landmarks if fight.ground.chase else ()


def landmark_at(table: Table, fight: Fight, spot: Spot, kind: str = "") -> Landmark | None:
    """What a card carries, if that is of this kind."""
    for it in landmarks(table, fight):
        by_suit = it.suits and spot[1] in fight.columns and suit(underfoot(fight, spot)) in it.suits
        if by_suit or spot in it.spots:
            return it if kind in ("", it.kind) else None
    return None


def crowding(table: Table, fight: Fight, spot: Spot) -> list[Modifier]:
    crowd = landmark_at(table, fight, spot, "crowd")
    return [(crowd.name, crowd.modifier)] if crowd else []


def lay_cards(table: Table, fight: Fight, first: int, last: int) -> None:
    """See that the track has cards from column `first` to `last`. A long line starts on another deck."""
    left: list[Card] = []
    while fight.first > first or fight.first + len(fight.track) <= last:
        left = left or sorted(set(FULL_DECK).difference(fight.track))
        card = left.pop(table.chance.pick(len(left))) if left else table.chance.pick(len(FULL_DECK))
        if fight.first > first:
            fight.first, fight.track = fight.first - 1, (card, *fight.track)
        else:
            fight.track += (card,)


@lru_cache(maxsize=1024)
def going_to(ground: Ground, to: Spot) -> Option[Spot]:
    return GO_TO.option(ground.name(to).capitalize(), to, f"{to[0]}-{to[1]}")


def move(table: Table, fight: Fight, marker: Marker, to: Spot, cause: Cause) -> None:
    table.report(Moved(marker, marker.spot, to, cause, fight.layout))
    marker.spot = to
    for other in fight.markers:
        if other.held_by == marker.id:
            release(table, other)
        if other.spot == to and other.side != marker.side and not other.out:
            for who in aboard(table, other):
                table.trigger("foe-alongside", who, operator(table, marker))
    if fight.ground.directed:
        lay_cards(table, fight, to[1], to[1] + IN_SIGHT * bool(landmarks(table, fight)))
    home = fight.finish and not fight.ground.to_go(to, fight.finish)
    if home and marker.goal == "race" and not fight.winner:
        fight.winner = marker.side
        table.report(MarkerChanged(marker, "finished"))


class Move(Consequence, frozen=True):
    """A marker goes to a spot."""

    marker: Marker
    to: Spot
    cause: Cause
    keeps_action: bool = False
    """Its operator has an action to take from there."""

    def apply(self, table: Table, score: Score) -> None:
        if not self.marker.out:
            move(table, fight_at(table), self.marker, self.to, self.cause)


def put_out(table: Table, marker: Marker, fate: Fate) -> None:
    marker.out = fate
    for who in aboard(table, marker):
        who.in_turn = False
    table.report(MarkerOut(marker, fate))


def release(table: Table, marker: Marker) -> None:
    marker.held_by = None
    table.report(MarkerChanged(marker, "freed"))


def bump(table: Table, fight: Fight, marker: Marker, by: Person | None = None, cards: int = 1) -> Beat[None]:
    """Where the ground leaves a choice, the other side makes it."""
    opponents = fight.opponents(marker)
    if marker.out or not opponents or pinned(fight, marker) or (by and (by.id, marker.id) in fight.bumps):
        return
    if not (spots := fight.ground.bumps(marker.spot, cards, _bump_direction(marker, opponents))):
        return
    if by:
        fight.bumps += ((by.id, marker.id),)

    def harm_done(chosen: Option) -> int:
        if fight.finish and marker.goal == "race":
            return fight.ground.to_go(chosen.target, fight.finish)
        return gap(fight, marker, chosen.target) * (1 if opponents[0].goal in PURSUED else -1)

    def stake(chosen: Option) -> Stake:
        return Stake(always=(Move(marker, chosen.target, "bump"),))

    options = [going_to(fight.ground, to) for to in spots]
    prompt = says(table.content, marker.name, "{who} [be] Bumped. Where to?")
    picker, worst = operator(table, opponents[0]), max(options, key=harm_done)
    answer = yield from ask(Decision("bump", picker, prompt, options, worst.id, True, stake))
    move(table, fight, marker, answer.target, "bump")


def _bump_direction(marker: Marker, opponents: list[Marker]) -> int:
    pursued = marker.goal in PURSUED
    watched = opponents if pursued else [other for other in opponents if other.key] or opponents
    ahead = min((other.spot[1] - marker.spot[1] for other in watched), key=lambda cards: (abs(cards), cards))
    if ahead == 0 or marker.goal == "race":
        return -1
    return 1 if (ahead > 0) == pursued else -1
