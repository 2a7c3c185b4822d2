"""What can be done in place of one action: nothing, several, Aiming and Defending."""

from collections.abc import Iterable
from functools import cached_property

from solo.model import EXOTIC, SUBTLE, Option, Stake
from solo.rules.core.answers import PASS
from solo.rules.fight.actions.attacks import Shoot
from solo.rules.fight.actions.base import MOST_ACTIONS, FightAction, Menu, Turn
from solo.rules.fight.actions.declaring import Declare
from solo.rules.fight.actions.needs import unshaken, untouched
from solo.rules.fight.consequences import Guard, StandBy, TakeAim

WHOLE_TURN: tuple[Menu, ...] = ("whole-turn",)
COUNTS = ((2, "Two"), (3, "Three"))


class Pass(FightAction[None], like=PASS):
    """Take no action."""

    menus, plainly, tells = WHOLE_TURN, "Do nothing", ()

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only("Do nothing more")

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake()


class Defer(FightAction[None]):
    """Let the rest of the crew act first."""

    verb, words = "wait", "later"
    menus, rank = WHOLE_TURN, 10

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        return self.only("Let the others go first", EXOTIC) if turn.may_wait and turn.actions else ()

    def lacking(self, turn: Turn) -> str:
        return "Nobody else aboard is still to act"

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[StandBy(turn.who)])


class Multi(FightAction[int]):
    """Declare two actions, each at -2, or three, each at -4."""

    verb, heading = "multi", "Take several actions"
    menus, needs = WHOLE_TURN, (unshaken,)
    because = "Several tries at a penalty are worth more than one."

    @cached_property
    def counts(self) -> list[Option[int]]:
        return [self.option(f"{it} actions", n, str(n), rarity=SUBTLE) for n, it in COUNTS]

    def options(self, turn: Turn, subject: None) -> Iterable[Option[int]]:
        return self.counts[: MOST_ACTIONS - 1 - turn.spent] if turn.actions else ()

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] no action to take")

    def stake(self, turn: Turn, target: int) -> Stake:
        return Stake(always=[Declare(turn, target)])


class Aim(FightAction[None]):
    """Spend a whole turn lining up a shot. The next gets +2, or is spared up to 4 points of penalties."""

    verb, prompted = "aim", 5
    menus, needs = WHOLE_TURN, (unshaken, untouched)
    because = "The next shot gains more than this one would do."
    tells = ("{who} [take] careful aim.",)

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        armed = Shoot in [type(chosen.action) for chosen in turn.actions]
        return self.only("Aim, for next turn's shot", SUBTLE) if armed else ()

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] nothing to shoot at")

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[TakeAim(turn.who)])


class Defend(FightAction[None]):
    """Spend a whole turn on your guard, for a better Parry until the next."""

    verb, prompted = "defend", 8
    menus, needs = WHOLE_TURN, (unshaken, untouched)
    because = "It spares more harm than an attack would do."
    tells = ("{who} [keep] a close guard.",)

    def options(self, turn: Turn, subject: None) -> Iterable[Option[None]]:
        stance = turn.table.content.stances["defend"]
        return self.only(f"{stance.name}: {stance.text}", EXOTIC)

    def stake(self, turn: Turn, target: None) -> Stake:
        return Stake(always=[Guard(turn.who)])
