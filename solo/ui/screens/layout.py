"""What a screen needs to know of where it will be shown."""

from msgspec import Struct

from solo.console.lines import Lettering, card_name
from solo.model.cards import Card


class Layout(Struct, frozen=True):
    width: int = 79
    lettering: Lettering = "symbols"
    terse: bool = False
    """The routes have just been described."""

    @property
    def plain(self) -> bool:
        """Sentences stand in for drawings."""
        return self.lettering == "words"

    def card(self, card: Card) -> str:
        return card_name(card, self.lettering)

    def glyph(self, symbol: str, letter: str) -> str:
        return symbol if self.lettering == "symbols" else letter

    def joined(self, *parts: str) -> str:
        return self.glyph(" · ", "; ").join(filter(None, parts))
