"""Support."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.model import RAISE, TARGET, Consequence, Modifier, Person, Roll, Score, Stake
from solo.model.content.fields import Situation
from solo.model.events import Supported
from solo.rules.core.rolling import resolve
from solo.rules.core.traits import trait_roll
from solo.rules.table import Beat, Table

MOST_SUPPORT = 4


class Help(Consequence, frozen=True):
    """A bonus on a friend's next roll."""

    friend: Person
    words, aim = ("helps", "raise"), "help"

    def apply(self, table: Table, score: Score) -> None:
        assert score.result
        bonus = min(-2 if score.critical else min(score.successes, 2), MOST_SUPPORT - self.friend.support)
        self.friend.support += bonus
        table.report(Supported(helper := score.result.roll.who, self.friend, bonus))
        others = (it for it in table.world.people.values() if it.side == helper.side and it.card is not None)
        crowd = [it for it in others if it.standing and it is not helper and it is not self.friend]
        for total, other in zip(() if score.critical else score.result.totals[1:], crowd, strict=False):
            earned = min(2, 1 + (total - TARGET) // RAISE, MOST_SUPPORT - other.support)
            if earned > 0:
                other.support += earned
                table.report(Supported(helper, other, earned))


def support_roll(
    table: Table,
    who: Person,
    skills: Sequence[str],
    modifiers: Sequence[Modifier],
    situations: Sequence[Situation],
) -> Roll:
    """With the best of these skills, or of those by which an Edge lets them rally several friends."""
    effects = table.sheet(who).effects
    rousing = [id_ for _, effect in effects.lasting.get("rally", ()) for id_ in effect.traits]
    roll = trait_roll(
        table, who, (*rousing, *skills), "support", modifiers, raises=1, situations=(*situations, "support")
    )
    return replace(roll, dice=1 + max(0, effects.total("rally", roll.trait_id))) if rousing else roll


def support_stake(roll: Roll, friend: Person) -> Stake:
    return Stake(roll, scored=(Help(friend),))


def support(table: Table, roll: Roll, friend: Person) -> Beat[None]:
    room = MOST_SUPPORT - friend.support
    yield from resolve(table, support_stake(roll if room > 1 else replace(roll, raises=0), friend), room > 0)
