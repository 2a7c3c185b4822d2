"""What a screen needs to know of where it will be shown."""

from msgspec import Struct

from solo.base.cards import Card
from solo.base.text import capital
from solo.console.board import USEFUL
from solo.console.lines import Lettering, Line, card_name, shortened


class Layout(Struct, frozen=True):
    width: int = 79
    lettering: Lettering = "symbols"
    terse: bool = False
    """The routes have just been described."""
    live: bool = False
    """It is for a board that is erased again, and has a highlight."""

    @property
    def plain(self) -> bool:
        """Sentences stand in for drawings."""
        return self.lettering == "words"

    def card(self, card: Card) -> str:
        return card_name(card, self.lettering)

    def glyph(self, symbol: str, letter: str) -> str:
        return symbol if self.lettering == "symbols" else letter

    def heading(self, title: str, note: str = "") -> list[Line]:
        """On a live board it is a rule right across, with the note at its end if there is room."""
        if not self.live:
            return [Line(title, "round", gap=True), *([Line(capital(note), "quiet")] if note else [])]
        left = f"─ {shortened(title, self.width - 4)} "
        right = f" {note} ─" if note and len(left + note) + 4 <= self.width else ""
        below = [Line(capital(note), "quiet", lead=" ", spare=USEFUL)] if note and not right else []
        return [Line(left + right.rjust(self.width - len(left), "─"), "round", drawn=True), *below]

    def joined(self, *parts: str) -> str:
        return self.glyph(" · ", "; ").join(filter(None, parts))
