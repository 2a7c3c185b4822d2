"""One description of a roll feeds the dice, the odds on screen and the explanation."""

from typing import Literal

from msgspec import Struct

from solo.model.content.fields import Grade
from solo.model.dice import Dice, Die
from solo.model.people import Person
from solo.model.sheet import Modifier

TARGET = 4
RAISE = 4
WILD_DIE = 6
ANY = 99
"""As a number of raises that can help: all of them."""

Penalties = tuple[Modifier, ...]
"""The penalties on all of a turn's actions: for taking several, and for running."""

Purpose = Literal[
    "change-position", "flee", "force", "ram", "board", "interrupt", "resist", "complication", "control",
    "attack", "test", "support", "token", "role", "quick", "choice",
    "soak", "shaken", "incapacitation", "bleeding", "healing", "recovery", "repair",
]  # fmt: skip


class Roll(Struct, frozen=True, gc=False):
    """A Trait roll that is about to be made."""

    who: Person
    purpose: Purpose
    trait: str
    """Its name, as it is shown."""
    die: Die
    wild: bool
    modifiers: tuple[Modifier, ...]
    modifier: int
    """Their sum, with the die's own bonus."""
    target: int = TARGET
    raises: int = 0
    """How many raises would bring anything more."""
    dice: int = 1
    """Trait dice: the Rate of Fire."""
    free_reroll: bool = False


class Result(Struct, frozen=True, gc=False):
    roll: Roll
    faces: tuple[tuple[int, ...], ...]
    """For each Trait die, what it showed each time that it was thrown."""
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
        if self.critical:
            return "critical_failure"
        grades: tuple[Grade, ...] = ("failure", "success", "raise")
        return grades[min(self.successes, 2)]


class Contest(Struct, frozen=True, gc=False):
    """An opposed roll that is about to be made."""

    roll: Roll
    against: Roll


class Damage(Struct, frozen=True, gc=False):
    """A damage roll that is about to be made."""

    who: Person | None
    """Who may reroll it. Nobody does for a wreck."""
    victim: str
    """A name."""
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

    @property
    def target(self) -> int:
        return self.toughness - min(self.ap, self.armor)

    @property
    def modifier(self) -> int:
        return self.dice.bonus + sum(amount for _, amount in self.modifiers)


class Attack(Struct, frozen=True, gc=False):
    """An attack that is about to be made. A raise adds a d6 to `damage`."""

    roll: Roll
    damage: Damage


class Collision(Struct, frozen=True, gc=False):
    """A Ram that is about to be tried. A raise adds a d6 to `dealt`."""

    contest: Contest
    dealt: Damage
    taken: Damage | None


Stake = Roll | Contest | Damage | Attack | Collision
