"""Rating a fight's options with more time to think: multi-actions, Called Shots, Aim, and when to Evade."""

from functools import cached_property

from msgspec.structs import replace

from solo.ai.fight.harm import Worths, harm_to
from solo.ai.fight.judge import POINT, FightJudge, guns_of
from solo.ai.rating import NOTHING, Rating
from solo.model.content.cast import Weapon
from solo.model.decisions import Option
from solo.model.frames import Marker, Spot
from solo.model.people import Person
from solo.model.rolls import Attack
from solo.rules.fight import track
from solo.rules.fight.attacks import AIM_OFFSETS, AIMED_AWAY

LATER = 0.8
"""What next turn's shot counts for against this turn's, be it the foe's or one's own."""
OVERKILL = 0.9
"""What each further action of a turn counts for, since the first may have done the work."""
OUT_OF_RAMMING = 3
"""Cards."""
TIME_TO_WAIT = 3
"""Rounds."""


class ThoroughJudge(FightJudge):
    def is_usual(self, chosen: Option) -> bool:
        # In a chase, cover and speed leave a shot at the head no chance.
        if chosen.verb in ("multi", "aim") or (chosen.detail == "head" and self.fight.layout == "battle"):
            return True
        return super().is_usual(chosen)

    def rate(self, chosen: Option) -> Rating:
        if chosen.verb == "stay" and self.decision.kind == "turn" and self._lying_in_wait:
            return Rating(0, 4 * POINT + super().rate(chosen).total)
        if chosen.verb not in ("multi", "aim"):
            return super().rate(chosen)
        if not self._best_attack:
            return NOTHING
        attack = self._best_attack[1]
        if chosen.verb == "aim":
            spared = -sum(
                amount for label, amount in attack.roll.modifiers if label in AIM_OFFSETS and amount < 0
            )
            better = self._attack_at(max(2, min(AIMED_AWAY, spared))).total - self._attack_at(0).total
            return Rating(0, LATER * better * (not self.who.aiming))
        count = int(chosen.target)
        hurried = self._attack_at(-2 * (count - 1))
        # The actions are scored as they are declared, so all that this brings is promise.
        return Rating(0, hurried.gain * sum(OVERKILL**made for made in range(count)) + hurried.promise)

    @cached_property
    def _best_attack(self) -> tuple[Option, Attack] | None:
        """A Ram is left out: its Bump puts the target out of reach of a second."""
        options = (it for it in self.decision.options if it.verb in ("shoot", "strike") and not it.minor)
        attacks = [(it, stake) for it in options if isinstance(stake := self.decision.stake(it), Attack)]
        return max(attacks, key=lambda attack: self.assault(*attack).total, default=None)

    def _attack_at(self, modifier: int) -> Rating:
        assert self._best_attack
        chosen, attack = self._best_attack
        roll = replace(attack.roll, modifier=attack.roll.modifier + modifier)
        return self.assault(chosen, replace(attack, roll=roll))

    def harm(self, target: Marker, victim: Person | None = None) -> Worths:
        """A vehicle's every Wound costs it Handling, long before it is a wreck."""
        return harm_to(self.table, self.fight, target, victim, wreck=0.2)

    @property
    def benny(self) -> float:
        """Someone with no gun gets fewer chances to spend one well, and the last is the dearest."""
        price = self.prices.benny * (1 if guns_of(self.table, self.marker, [self.who]) else 0.5)
        return max(self.prices.afterwards, price * max(0.6, 1.4 - 0.2 * self.who.bennies))

    def bumping(self, victim: Marker, to: Spot) -> float:
        """A gunner wants the foe too far off to Ram."""
        if self.position.counts or not self.guns:
            return super().bumping(victim, to)
        return -abs(track.distance(self.marker.spot, to) - OUT_OF_RAMMING) * POINT

    def action_at(self, spot: Spot) -> float:
        """With nothing else to do, an operator can Support a gunner."""
        return max(super().action_at(spot), 2 * POINT * (bool(self.guns) and not self.who.shaken))

    def guns_against_theirs(self) -> float:
        """Only those with a fair shot this turn count, but they get theirs in first."""
        crew = track.aboard(self.table, self.marker)
        ready = sum(not (who.shaken or who.distracted) and self._has_a_shot(who) for who in crew)
        return min(ready, len(self.guns)) / LATER

    def _has_a_shot(self, who: Person) -> bool:
        guns = guns_of(self.table, self.marker, [who])
        return bool(guns) and (bool(who.aiming) or any(map(self._within_medium_range, guns)))

    def _within_medium_range(self, gun: Weapon) -> bool:
        return bool(gun.range and self.gap * self.fight.increment <= gun.range[1])

    @property
    def _lying_in_wait(self) -> bool:
        """Closing from long range gives the foe the first fair shot. Taking Aim costs it instead."""
        inches, crew = self.gap * self.fight.increment, track.aboard(self.table, self.marker)
        in_range = any(gun.range and inches <= gun.range[2] for gun in self.guns)
        time = not self.position.counts and self.position.rounds > TIME_TO_WAIT
        return time and in_range and not any(map(self._has_a_shot, crew))
