"""Support."""

from msgspec.structs import replace

from solo.model import Consequence, Person, Roll, Score, Stake
from solo.model.events import Supported
from solo.rules.core.rolling import resolve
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
        table.report(Supported(score.result.roll.who, self.friend, bonus))


def support_stake(roll: Roll, friend: Person) -> Stake:
    return Stake(roll, scored=(Help(friend),))


def support(table: Table, roll: Roll, friend: Person) -> Beat[None]:
    room = MOST_SUPPORT - friend.support
    yield from resolve(table, support_stake(roll if room > 1 else replace(roll, raises=0), friend), room > 0)
