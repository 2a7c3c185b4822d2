"""What the rules ask. The terminal, the computer's players and the tests all answer the same way."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Literal

from msgspec import Struct

from solo.model.options import EXOTIC, Barred, Option, T
from solo.model.people import Person, Ride, Side
from solo.model.rolls import Result
from solo.model.stakes import NO_STAKE, C, Stake

__all__ = ["BENNY_KINDS", "Blow", "DamageTotal", "Decision", "Kind", "Option", "Shaken", "only"]

Kind = Literal[
    "place", "choice", "approach", "heal", "advance",
    "roles", "role", "support-role", "boost", "setback", "interlude",
    "leader", "task",
    "driver", "turn", "move", "action", "declare", "interrupt", "bump", "test-effect",
    "redraw", "keep-card", "reroll", "reroll-damage", "soak", "unshake",
    "die", "card",
]  # fmt: skip

BENNY_KINDS: tuple[Kind, ...] = ("redraw", "reroll", "reroll-damage", "soak", "unshake")


class Blow(Struct, frozen=True):
    """Wounds that may be Soaked, on a person or on the vehicle that they operate."""

    wounds: int
    ride: Ride | None = None


class DamageTotal(Struct, frozen=True):
    total: int


class Shaken(Struct, frozen=True):
    costs: Literal["turn", "hold", "hit"]
    """What hangs on it: the turn, a Hold, or a hit whose damage is about to be rolled."""


def only(offer: Option, stake: Stake) -> Callable[[Option], Stake]:
    """The stakes of a decision in which nothing hangs on the other options."""
    return lambda chosen: stake if chosen is offer else NO_STAKE


def _nothing(_: Option[object]) -> Stake:
    return NO_STAKE


class Decision(Struct, Generic[T]):
    """It always has two options or more. `stake` and `barred` are good only until it is answered."""

    kind: Kind
    actor: Person
    prompt: str
    options: Sequence[Option[T]]
    default: str | None = None
    """The id of the option that most players would take, where there is one."""
    routine: bool = False
    """The default is so nearly always wanted that a front end may take it without asking."""
    stake: Callable[[Option[T]], Stake] = _nothing
    barred: Callable[[], list[Barred]] = list
    about: Result | DamageTotal | Blow | Shaken | None = None
    """What a Benny would be spent on."""
    scene: str = ""
    """The id of the place or scene whose choices these are."""
    spent: int = 0
    """The Bennies that have gone on this roll or card already."""

    @property
    def side(self) -> Side:
        return self.actor.side

    def find(self, id_: str) -> Option[T] | None:
        for candidate in self.options:
            if candidate.id == id_:
                return candidate
        return None

    def leading_to(self, kind: type[C], most: int = EXOTIC) -> Iterator[tuple[Option[T], C]]:
        """The options, up to a rarity, that stake this kind of consequence, each with it."""
        for chosen in self.options:
            if chosen.rarity <= most and (consequence := self.stake(chosen).find(kind)) is not None:
                yield chosen, consequence
