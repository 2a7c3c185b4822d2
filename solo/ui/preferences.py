"""How the player likes to play. It is kept in the save, and undo leaves it alone."""

from typing import Any, Literal, Self

import msgspec
from msgspec import Struct

from solo.model import Order, Person

Policy = Literal["thrifty", "sensible", "ask"]

DIFFICULTIES = {"easy": "scripted", "medium": "heuristic", "hard": "search"}
"""Each is a name for one of the computer's players."""


class Preferences(Struct, omit_defaults=True):
    dice: bool = True
    all_dice: bool | None = None
    """Show every roll in full, and not a line for each paragraph. By default, as suits the console."""
    tips: bool = True
    explained: list[str] = []
    """The tips that were given in this game. The player's own list has them too."""
    ask_everything: bool = False
    orders: dict[str, Order] = {}
    for_now: list[str] = []
    """Those whose orders end with the scene."""
    own_stance: list[str] = []
    """The markers whose stance the player has set in this scene."""
    may_attack: bool | None = None
    """In this race: whether passengers may, if the player has said."""
    bennies: Policy = "sensible"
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
        return self.orders.get(who.id, "usual")

    def written(self) -> dict[str, Any]:
        settings: dict[str, Any] = msgspec.to_builtins(self)
        return settings
