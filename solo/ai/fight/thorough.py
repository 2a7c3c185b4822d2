"""Judging a fight more thoroughly: rarer options, the action after a move, range, and when to Evade."""

from functools import cached_property

from solo.ai.fight.arms import guns_of, is_peaceful
from solo.ai.fight.firepower import drawing_again, firepower
from solo.ai.fight.judge import LATER, POINT, FightJudge
from solo.ai.fight.prices import weigh
from solo.ai.view import study
from solo.model import SUBTLE, Marker, Person, Spot
from solo.model.content.cast import Weapon
from solo.rules.fight import track
from solo.rules.fight.actions.moves import ActFirst
from solo.rules.fight.turns import foresee
from solo.rules.table import Table

OUT_OF_RAMMING = 3
"""Cards."""
TIME_TO_WAIT = 3
"""Rounds."""
A_GOOD_MOVE = 2
"""Cards."""
MOST_REDRAWS = 2
SHOOTING_CLEAR, SHOOTING_DOWN = 0.6, 0.9
"""How much of the worth of position the best guns take away: for the pursued, and for others."""


class ThoroughJudge(FightJudge):
    rarest = SUBTLE
    rare_in_a_chase = (*FightJudge.rare_in_a_chase, ActFirst)
    wreck = 0.2
    """A vehicle's every Wound costs it Handling, long before it is a wreck."""

    @property
    def benny(self) -> float:
        """Someone with no gun gets fewer chances to spend one well, and the last is the dearest."""
        price = self.prices.benny * (1 if guns_of(self.table, self.marker, [self.who]) else 0.5)
        return max(self.prices.afterwards, price * max(0.6, 1.4 - 0.2 * self.who.bennies))

    def place(self, spot: Spot) -> float:
        return super().place(spot) * self._position_tells

    @cached_property
    def _position_tells(self) -> float:
        """Cards count for less in a chase that guns are likely to settle first."""
        if not (self.guns and self.position.counts):
            return 1.0
        return 1 - firepower(self) * (SHOOTING_CLEAR if self.marker.goal in track.PURSUED else SHOOTING_DOWN)

    def bumping(self, victim: Marker, to: Spot) -> float:
        """A gunner wants the foe too far off to Ram."""
        if self.position.counts or not self.guns:
            return super().bumping(victim, to)
        return -abs(self.fight.ground.distance(self.marker.spot, to) - OUT_OF_RAMMING) * POINT

    def action_at(self, spot: Spot) -> float:
        """It looks at what would be on offer there. With nothing else to do, it can Support a gunner."""
        if self.who.shaken or self.who.id in self.fight.early:
            return super().action_at(spot)
        if spot not in self._actions:
            self._actions[spot] = max(self._best_action_at(spot), 2 * POINT * bool(self.guns))
        return self._actions[spot]

    def _best_action_at(self, spot: Spot) -> float:
        table = self._copy
        fight = track.fight_at(table)
        marker = fight.marker(self.marker.id)
        marker.spot, marker.held_by = self.marker.spot, self.marker.held_by
        there = FightJudge(table, fight, foresee(table, table.world.people[self.who.id], spot))
        return max(weigh(there, it)[1].total for it in there.options)

    @cached_property
    def _copy(self) -> Table:
        """One on which its marker can be moved about."""
        return study(self.table.content, self.table.world.copy())

    @cached_property
    def _actions(self) -> dict[Spot, float]:
        return {}

    def shoots_first(self, who: Person) -> bool:
        """A passenger fires before the getaway takes the foe out of their present range."""
        if self.marker.goal not in track.PURSUED or who is self.who or self.marker.held_by:
            return False
        if is_peaceful(self.table, self.fight):
            return False
        now, later = (cards * self.fight.increment for cards in (self.gap, self.gap + A_GOOD_MOVE))
        guns = guns_of(self.table, self.marker, [who])
        return any(now <= inches < later for gun in guns for inches in gun.range or ())

    def going_first(self) -> float:
        """An Extra has only the side's Bennies, and one who draws again and again looks a fool."""
        return drawing_again(self) if self.who.wild_card and self.decision.spent < MOST_REDRAWS else 0.0

    def guns_against_theirs(self) -> float:
        """Only those with a fair shot this turn count, but they get theirs in first.

        Where position counts they all do, since any hit may cost the foe a card.
        """
        if self.position.counts:
            return len(self.guns) / LATER
        crew = track.aboard(self.table, self.marker)
        ready = sum(not (who.shaken or who.distracted) and self._has_a_shot(who) for who in crew)
        return min(ready, len(self.guns)) / LATER

    def _has_a_shot(self, who: Person) -> bool:
        guns = guns_of(self.table, self.marker, [who])
        return bool(guns) and (bool(who.aiming) or any(map(self._within_medium_range, guns)))

    def _within_medium_range(self, gun: Weapon) -> bool:
        return bool(gun.range and self.gap * self.fight.increment <= gun.range[1])

    @property
    def lying_in_wait(self) -> bool:
        """Closing from long range gives the foe the first fair shot. Taking Aim costs it instead."""
        inches, crew = self.gap * self.fight.increment, track.aboard(self.table, self.marker)
        in_range = any(gun.range and inches <= gun.range[2] for gun in self.guns)
        time = not self.position.counts and self.rounds > TIME_TO_WAIT
        return time and in_range and not any(map(self._has_a_shot, crew))
