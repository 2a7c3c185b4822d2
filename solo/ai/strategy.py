"""Rating a fight's options with more time to think: multi-actions, Called Shots, and who strikes first."""

from functools import cached_property

from msgspec.structs import replace

from solo.ai.heuristic import Heuristic
from solo.ai.rating import NOTHING, Rating
from solo.ai.tactics import Tactician
from solo.model.cards import FULL_DECK
from solo.model.decisions import Option
from solo.model.rolls import Attack, Collision, Roll, Stake
from solo.rules.fight import track

FIRST_TURN = 0.1
"""In a fight to the finish."""
OVERKILL = 0.9
"""What each further action of a turn counts for, since the first may have done the work."""


class Strategist(Tactician):
    first_blow = 0.75  # One's own shot comes first, and may put a stop to theirs.
    thrift = 0.7  # Few fights last to their limit.

    def initiative(self) -> float:
        others = self.fight.opponents(self.marker)
        lead = max(track.operator(self.table, other).card or 0 for other in others)
        if (self.who.card or 0) > lead or self.ground.counts or not self.ranges:
            return 0.0
        return FIRST_TURN * (1 - lead / len(FULL_DECK))

    def is_usual(self, chosen: Option) -> bool:
        # In a chase, cover and speed leave a shot at the head no chance.
        if chosen.verb == "multi" or (chosen.detail == "head" and self.fight.layout == "battle"):
            return True
        return super().is_usual(chosen)

    def rate(self, chosen: Option) -> Rating:
        if chosen.verb != "multi":
            return super().rate(chosen)
        if not self._best_blow:
            return NOTHING
        count, blow = int(chosen.target), self._best_blow
        hurried = self.assault(blow, _hurried(self.decision.stake(blow), -2 * (count - 1)))
        # The actions are scored as they are declared, so all that this brings is promise.
        return Rating(0, hurried.gain * sum(OVERKILL**made for made in range(count)) + hurried.promise)

    @cached_property
    def _best_blow(self) -> Option | None:
        blows = (it for it in self.decision.options if it.verb in ("shoot", "strike", "ram") and not it.minor)
        return max(blows, key=lambda chosen: self.rate(chosen).total, default=None)


def _hurried(stake: Stake | None, penalty: int) -> Stake | None:
    def worse(roll: Roll) -> Roll:
        return replace(roll, modifier=roll.modifier + penalty)

    if isinstance(stake, Collision):
        return replace(stake, contest=replace(stake.contest, roll=worse(stake.contest.roll)))
    return replace(stake, roll=worse(stake.roll)) if isinstance(stake, Attack) else None


class Thorough(Heuristic):
    """How the search player plays within its playouts, and what it does where those prove nothing."""

    tactician = Strategist
