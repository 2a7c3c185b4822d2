"""What the rules ask. The terminal, the computer's players and the tests all answer the same way."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from solo.model.people import Person, Side
from solo.model.rolls import Result, Stake

Kind = Literal[
    "place", "choice", "approach", "heal",
    "roles", "role", "support-role", "boost", "setback", "interlude",
    "leader", "task",
    "driver", "turn", "move", "action", "declare", "interrupt", "bump", "test-effect",
    "redraw", "keep-card", "reroll", "reroll-damage", "soak", "unshake",
    "die", "card",
]  # fmt: skip

BENNY_KINDS: tuple[Kind, ...] = ("redraw", "reroll", "reroll-damage", "soak", "unshake")


class Option(Struct, frozen=True, gc=False):
    id: str
    """Stable, and made of the fields below: `ram:pickup-1`, `shoot:tough-1:carbine:head`."""
    label: str
    verb: str
    target: str = ""
    using: str = ""
    detail: str = ""
    minor: bool = False
    """A variation or a rarely wanted option, which a menu may fold away."""


def option(
    verb: str, label: str, target: str = "", using: str = "", detail: str = "", minor: bool = False
) -> Option:
    return Option(
        ":".join(filter(None, (verb, target, using, detail))), label, verb, target, using, detail, minor
    )


class Barred(Struct, frozen=True):
    """Something that cannot be chosen just now."""

    verb: str
    label: str
    reason: str


class Blow(Struct, frozen=True):
    """Wounds that may be Soaked, on a person or on the vehicle that they operate."""

    wounds: int
    ride: str | None = None


class DamageTotal(Struct, frozen=True):
    total: int


class Declaring(Struct, frozen=True):
    """The state of a person's declarations."""

    chosen: tuple[Option, ...] = ()
    count: int = 1


def _nothing(_: Option) -> None:
    return None


class Decision(Struct):
    """It always has two options or more. `stake` and `barred` are good only until it is answered."""

    kind: Kind
    actor: Person
    prompt: str
    options: Sequence[Option]
    default: str | None = None
    """The id of the option that most players would take, where there is one."""
    routine: bool = False
    """The default is so nearly always wanted that a front end may take it without asking."""
    stake: Callable[[Option], Stake | None] = _nothing
    """The roll that an option leads to."""
    barred: Callable[[], list[Barred]] = list
    about: Result | DamageTotal | Blow | Declaring | str | None = None
    """What a reroll, Soak or declaration concerns; or the id of a role, marker or scene. For `unshake`,
    what hangs on it: the `turn`, a `hold`, or a `hit` whose damage is about to be rolled."""

    @property
    def side(self) -> Side:
        return self.actor.side

    def find(self, id_: str) -> Option | None:
        for candidate in self.options:
            if candidate.id == id_:
                return candidate
        return None
