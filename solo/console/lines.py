"""Lines of text, and how cards are written in them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.base import cards
from solo.base.text import capital

Tone = Literal[
    "title", "heading", "story", "choice", "round", "note", "dice",
    "plain", "question", "picked", "quiet", "tip", "warning", "ours", "theirs",
]  # fmt: skip
Lettering = Literal["symbols", "letters", "words"]
Part = Literal["", "bout", "turn", "their-turn"]
"""A stretch of narration. A bout is one attempt, with all its dice and what came of them."""

_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_COURT = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}


class Line(Struct, frozen=True):
    """A paragraph, or one row of a menu or drawing. Narration uses the tones from `title` to `dice`."""

    text: str
    tone: Tone = "plain"
    kind: str = ""
    """That of the event which it tells."""
    gap: bool = False
    """A blank line comes first."""
    lead: str = ""
    """Comes before the text, which hangs clear of it when it wraps: an option's number."""
    aside: str = ""
    """Follows the text, more quietly: an option's odds."""
    drawn: bool = False
    """Its spacing matters, so it is never wrapped."""
    starts: Part = ""
    routine: bool = False
    """In narration: the scene would make sense without it."""
    brief: str = ""
    """In narration: its shortest form, for a line that has to share a row."""
    spare: int = 0
    """On a board: the higher it is, the sooner that a small window does without it."""

    def spaced(self) -> "Line":
        return replace(self, gap=True)

    @property
    def story(self) -> bool:
        """It belongs in the tale. Anything else is mechanics."""
        return self.tone in ("title", "heading", "story", "choice")


def apart(lines: list[Line]) -> list[Line]:
    """The same lines, after a blank one."""
    return [line.spaced() for line in lines[:1]] + lines[1:]


def card_name(card: cards.Card, lettering: Lettering) -> str:
    if cards.is_joker(card):
        return "Joker"
    rank = cards.code(card)[:-1]
    if lettering == "words":
        return f"{_COURT.get(rank, rank)} of {cards.suit(card).title()}"
    return rank + _SYMBOLS[cards.suit(card)] if lettering == "symbols" else cards.code(card)


def sentence(text: str) -> str:
    """`text` with a capital and a stop."""
    return capital(text) + ("" if text.endswith((".", "!", "?")) else ".")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: max(1, most - 2)].rstrip() + ".."


def bennies(count: int) -> str:
    return "1 Benny" if count == 1 else f"{count or 'no'} Bennies"
