"""The facts of a chase or battle, as whoever is to answer sees them."""

from functools import cached_property

from solo.ai.fight.arms import casting_range, guns_of
from solo.ai.fight.position import Position, rounds_left
from solo.model import (
    USUAL,
    Decision,
    Fight,
    Marker,
    Option,
    Person,
    Spot,
)
from solo.model.content.cast import Weapon
from solo.rules.fight import track
from solo.rules.table import Table
from solo.rules.task.tokens import on_task

A_RUN = 2
"""Positions."""


class Situation:
    """It holds for one decision, so each fact is worked out only once."""

    def __init__(self, table: Table, fight: Fight, decision: Decision) -> None:
        self.table, self.fight, self.decision = table, fight, decision
        self.who, self.side = decision.actor, decision.side
        self.marker = fight.marker_of(self.who.id)
        self.attempt, self.landmarks = fight.attempt_of(self.who), track.landmarks(table, fight)
        self.rounds = rounds_left(table, fight)
        self._gaps: dict[Spot, int] = {}
        self._reaches: dict[str, int] = {}

    @cached_property
    def shots(self) -> list[Option]:
        return [it for it in self.decision.options if it.rarity == USUAL and it.action.order == "shoot"]

    @cached_property
    def position(self) -> Position:
        return Position(self.table, self.fight)

    def races(self, who: Person | Marker) -> bool:
        """They are the other side's hope in a race for tokens."""
        attempt = self.fight.attempt
        if not attempt or not attempt.rivals or not isinstance(who, Person) or who.side == self.side:
            return False
        return on_task(self.table, attempt.of(who), who)

    def gap_at(self, spot: Spot) -> int:
        if spot not in self._gaps:
            self._gaps[spot] = track.gap(self.fight, self.marker, spot)
        return self._gaps[spot]

    @property
    def gap(self) -> int:
        return self.gap_at(self.marker.spot)

    def reach(self, marker: Marker) -> int:
        """The short range, in inches, of what its crew would attack with."""
        if marker.id not in self._reaches:
            guns = [] if marker is self.marker and self.brawls else guns_of(self.table, marker)
            short = min((gun.range[0] for gun in guns if gun.range), default=0)
            self._reaches[marker.id] = short or casting_range(self.table, track.operator(self.table, marker))
        return self._reaches[marker.id]

    @cached_property
    def guns(self) -> list[Weapon]:
        return guns_of(self.table, self.marker)

    @cached_property
    def brawls(self) -> bool:
        """They are on foot, and two die types better at Fighting than with any gun that they have."""
        if self.marker.ride or not (guns := guns_of(self.table, self.marker, [self.who])):
            return False
        traits = self.table.sheet(self.who).traits
        return all(traits["fighting"].die.sides >= traits[gun.skill].die.sides + 4 for gun in guns)

    @cached_property
    def can_wait(self) -> bool:
        """In a battle, it has only blades, and so have foes who must come a long way to use them."""
        if self.fight.ground.chase or self.attempt or self.gap <= A_RUN or self.reach(self.marker):
            return False
        return all(
            it.goal in track.HUNTING and not self.reach(it) for it in self.fight.opponents(self.marker)
        )

    @cached_property
    def stands_by_the_guns(self) -> bool:
        """Every round that the foes take to arrive is another shot for its friends."""
        return self.can_wait and any(map(self.reach, self.fight.side(self.side)))

    @cached_property
    def would_close(self) -> bool:
        """A brawler who can still advance this turn."""
        if self.fight.ground.chase or not self.gap or not self.brawls:
            return False
        return any(it.verb == "advance" for it in self.decision.options) and not self.can_wait
