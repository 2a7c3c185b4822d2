"""What hangs on an option. The rules play it, the screen words it, and the computer's players price it."""

from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from solo.model.options import Action
from solo.model.rolls import Contest, Damage, Result, Roll

C = TypeVar("C", bound="Consequence")


class Score(Struct, frozen=True, gc=False):
    """How a stake's dice fell."""

    successes: int
    """One for a success or a win, and one for each raise."""
    result: Result | None = None

    @property
    def critical(self) -> bool:
        return self.result is not None and self.result.critical


class Consequence(Struct, frozen=True, gc=False):
    """Something that follows. Each kind is a subclass in `solo.rules`."""

    def apply(self, table: Any, score: Score) -> Generator[Any, Any, None] | None:
        """Make it so. One that may stop to ask is a generator."""
        raise NotImplementedError

    @property
    def words(self) -> tuple[str, ...]:
        """What stands before its chance on the screen, and before that of a raise if that adds to it."""
        return ()

    @property
    def aim(self) -> str:
        """What follows its chance, in the shortest account of an option: `40% to get a hold`."""
        return "work"

    @property
    def besides(self) -> str:
        """The same, where it is what a raise adds."""
        return f"and {self.words[0]}"


class Stake(Struct, gc=False):
    """A roll and what follows from it, in the order that it is played. With no roll, `win` is certain."""

    roll: Roll | Contest | Damage | None = None
    always: Sequence[Consequence] = ()
    scored: Sequence[Consequence] = ()
    """They follow whatever the dice show, by how well those did."""
    critical: Sequence[Consequence] = ()
    their_critical: Sequence[Consequence] = ()
    """The defender's, in a contest."""
    win: Sequence[Consequence] = ()
    raise_: Sequence[Consequence] = ()
    action: Action | None = None
    """The one that is being played, once it is."""
    opposed: bool = False
    """Its roll is one side of a contest that is under way."""

    def find(self, kind: type[C]) -> C | None:
        """The first consequence of this kind that the chooser means to bring about."""
        for consequence in (*self.win, *self.scored, *self.always):
            if isinstance(consequence, kind):
                return consequence
        return None


NO_STAKE = Stake()
