"""One description of a roll feeds the dice, the odds on screen and the explanation."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from solo.model.content.fields import GRADES, Grade
from solo.model.dice import Dice, Die
from solo.model.frames import Marker
from solo.model.people import Person
from solo.model.sheet import Modifier

TARGET = 4
RAISE = 4
ANY = 99
"""As a number of raises that can help: all of them."""

Penalties = tuple[Modifier, ...]
"""The penalties on all of a turn's actions: for taking several, and for running."""

Purpose = Literal[
    "manoeuvre", "interrupt", "resist", "complication", "control",
    "attack", "test", "use", "support", "token", "role", "quick", "choice", "check",
    "soak", "shaken", "incapacitation", "bleeding", "healing", "recovery", "repair",
]  # fmt: skip


class Roller(NamedTuple):
    """The dice of a Trait roll."""

    sides: int
    wild: int = 0
    """The sides of the Wild Die, if there is one."""
    aces_less: bool = False


class Acing(Struct, frozen=True, gc=False):
    """How damage dice ace."""

    most: int | None = None
    less: bool = False


class Roll(Struct, frozen=True, gc=False):
    """A Trait roll that is about to be made."""

    who: Person
    purpose: Purpose
    trait: str
    """Its name, as it is shown."""
    die: Die
    wild: int
    """The sides of the Wild Die, or 0 for none."""
    modifiers: tuple[Modifier, ...]
    modifier: int
    """Their sum, with the die's own bonus."""
    target: int = TARGET
    raises: int = 0
    """How many raises would bring anything more."""
    dice: int = 1
    """Trait dice: the Rate of Fire."""
    free_reroll: bool = False
    trait_id: str = ""
    aces_less: bool = False

    @property
    def roller(self) -> Roller:
        return Roller(self.die.sides, self.wild, self.aces_less)


class Result(Struct, frozen=True, gc=False):
    roll: Roll
    faces: tuple[tuple[int, ...], ...]
    """For each Trait die, what it counted for each time that it was thrown."""
    wild: tuple[int, ...]
    totals: tuple[int, ...]
    """The totals that count, one for each Trait die, best first."""
    critical: bool
    confirming: int | None = None
    """The further d6 after an Extra's 1."""
    bonus: Modifier | None = None
    """What a reroll added."""

    @property
    def total(self) -> int:
        return self.totals[0]

    @property
    def successes(self) -> int:
        """One for a success and one for each raise."""
        over = self.totals[0] - self.roll.target
        return 0 if self.critical or over < 0 else 1 + over // RAISE

    @property
    def grade(self) -> Grade:
        return GRADES[0 if self.critical else 1 + min(self.successes, 2)]


class Contest(Struct, frozen=True, gc=False):
    """An opposed roll that is about to be made."""

    roll: Roll
    against: Roll


class Damage(Struct, frozen=True, gc=False):
    """A damage roll that is about to be made."""

    who: Person | None
    """Who may reroll it. Nobody does for a wreck."""
    victim: Person | Marker
    """A marker stands for what it rides."""
    dice: Dice
    toughness: int
    """Armor included."""
    armor: int = 0
    ap: int = 0
    modifiers: tuple[Modifier, ...] = ()
    finishing: int = ANY
    """The Wounds that would put the victim out, whatever Soak they have left."""
    shaken: bool = False
    """The victim is Shaken already, so reaching Toughness is enough for a Wound."""
    cap: int | None = None
    """The most Wounds that one hit can cause."""
    times: int = 1
    """The total is multiplied by this."""
    unarmored: bool = False
    """It lands where the victim's Armor is not, and `toughness` is without that."""
    acing: Acing = Acing()
    raise_die: int = 6

    @property
    def target(self) -> int:
        return self.toughness - min(self.ap, self.armor)

    @property
    def modifier(self) -> int:
        return self.dice.bonus + (sum([by for _, by in self.modifiers]) if self.modifiers else 0)

    @property
    def needed(self) -> int:
        """What the dice must show to reach Toughness."""
        return -(-self.target // self.times) - self.modifier

    def wounds(self, total: int) -> int:
        return wounds_from(total - self.target, self.shaken, self.cap)

    def past_armor(self) -> "Damage":
        return (
            replace(self, toughness=self.toughness - self.armor, armor=0, unarmored=True)
            if self.armor
            else self
        )

    def raised(self) -> "Damage":
        return replace(self, dice=Dice((*self.dice.sides, self.raise_die), self.dice.bonus))


def wounds_from(over: int, shaken: bool = False, cap: int | None = None) -> int:
    """The Wounds from damage that is `over` Toughness by so much."""
    wounds = max(over // RAISE, int(shaken)) if over >= 0 else 0
    return min(wounds, cap) if cap else wounds
