"""How the player likes to play. It is kept in the save, and undo leaves it alone."""

from typing import Any, Self

import msgspec
from msgspec import Struct

from solo.model import Order, Person

DIFFICULTIES = {"easy": "scripted", "medium": "heuristic", "hard": "search"}
"""Each is a name for one of the computer's players."""


class Preferences(Struct, omit_defaults=True):
    dice: bool = True
    """Show each roll's dice."""
    tips: bool = True
    explained: list[str] = []
    """The rules whose tips have been shown."""
    ask_everything: bool = False
    orders: dict[str, Order] = {}
    auto_bennies: bool = False
    reasons: list[str] = []
    """For the foes' last moves."""

    @classmethod
    def read(cls, settings: dict[str, Any]) -> Self:
        try:
            return msgspec.convert(settings, cls)
        except msgspec.ValidationError:  # No reason to refuse a game that is otherwise whole.
            return cls()

    def order_of(self, who: Person) -> Order:
        return self.orders.get(who.id, "ask")

    def written(self) -> dict[str, Any]:
        settings: dict[str, Any] = msgspec.to_builtins(self)
        return settings
