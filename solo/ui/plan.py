"""A whole turn, as one answer."""

from typing import NamedTuple

from msgspec import Struct

from solo.engine import Game
from solo.model import Decision, Option, Spot


class Part(NamedTuple):
    """An option, in a copy of the game as it would stand when that was offered."""

    game: Game
    decision: Decision
    option: Option


class Plan(Struct, frozen=True):
    label: str
    answers: tuple[str, ...]
    """Those that are given at once: any change of stance, and the move."""
    move: Part | None = None
    action: Part | None = None
    spots: tuple[Spot, ...] = ()
    """Where the move should end, and where it should if it goes better than that."""
    worth: float = 0.0
    cards: int = 1
    """Those that the move must gain, for the action to be on offer."""
    remarks: tuple[str, ...] = ()
    """Why the stance, or what a better move would open up."""

    @property
    def parts(self) -> list[Part]:
        return [part for part in (self.move, self.action) if part]
