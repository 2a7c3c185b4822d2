"""Lines, as the rows of text that a screen of some width shows."""

import re
import textwrap
from collections.abc import Iterable
from typing import Any
from unicodedata import east_asian_width

import click
from msgspec import Struct

from solo.base import cards
from solo.base.text import capital, printable
from solo.console.lines import Line, Tone, card_name

WIDEST_LABEL = 46

_STYLES: dict[Tone, dict[str, Any]] = {
    "title": {"bold": True, "fg": "yellow"},
    "heading": {"bold": True, "fg": "yellow"},
    "round": {"bold": True},
    "question": {"bold": True},
    "picked": {"bold": True, "fg": "cyan"},
    "dice": {"dim": True},
    "quiet": {"dim": True},
    "tip": {"fg": "green"},
    "warning": {"fg": "magenta"},
    "ours": {"fg": "cyan"},
    "theirs": {"fg": "red"},
}
_CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
_UNBROKEN = re.compile(r"`[^`]{1,18}`|(?<!\S)[+-]\d+ (?=[^\W\d])|= | (?=[<>]?\d+%|·)")
"""Spaces at which a line should not wrap: in a command, after a modifier, before a chance."""
_ASCII = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2013\u2014\u2212·♣♦♥♠▸▹─━│╭╮╰╯├┤┬┴┼●◉○⚑┄→↑↓",
    "''\"\"---|CDHS>--=|..''+++++*@oF.>^v",
) | {0x2026: "..."}


class Typesetter(Struct, frozen=True):
    plain: bool
    """Cards are written in words, and nothing stands in columns."""
    unicode: bool
    colour: bool
    wraps: bool

    def rows(self, lines: Iterable[Line], width: int) -> list[str]:
        """Their gaps are left to the caller."""
        lines = list(lines)
        column = label_column(lines, width)
        return [row for line in lines for row in self.set(line, width, column)]

    def set(self, line: Line, width: int, column: int = 0) -> list[str]:
        """`column` is the room for its text, if it has a lead and an aside."""
        text, aside = self.safe(line.text), self.safe(line.aside)
        lead = self.safe(line.lead) or ("  " if line.tone == "dice" else "")
        if line.drawn:
            return [self.paint(text, line.tone)]
        if self.plain and aside:
            text, aside = f"{text}{'' if text.endswith(('.', '?', ':')) else '.'} {capital(aside)}", ""
        hang = " " * (len(lead) + (2 if lead == "  " else 0))
        padded = (
            lead + text.ljust(column if lead and len(lead) + column + 2 + len(aside) <= width else 0) + "  "
        )
        if aside and len(padded) + len(aside) <= width:
            return [self.paint(padded, line.tone) + self.paint(aside, "quiet")]
        rows = [self.paint(row, line.tone) for row in self._wrap(text, lead, hang, width)]
        below = self._wrap(aside, hang + "  ", hang + "  ", width) if aside else []
        return rows + [self.paint(row, "quiet") for row in below]

    def safe(self, text: str) -> str:
        if self.plain:  # The journal may have been written on another kind of screen.
            text = _CARD.sub(lambda card: card_name(cards.parse(card[0]), "words"), text)
        return printable(text if self.unicode else text.translate(_ASCII))

    def paint(self, text: str, tone: Tone) -> str:
        if not self.colour:
            return text
        if tone in _STYLES:
            return click.style(text, **_STYLES[tone])
        return _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), text)

    def _wrap(self, text: str, lead: str, hang: str, width: int) -> list[str]:
        rows: list[str] = []
        for paragraph in text.split("\n"):
            bound = _UNBROKEN.sub(lambda words: words[0].replace(" ", "\0"), paragraph)
            wrapped = self.wraps and textwrap.wrap(
                bound, width, initial_indent=lead, subsequent_indent=hang, break_on_hyphens=False
            )
            rows += [row.replace("\0", " ") for row in wrapped or [(lead + paragraph).rstrip()]]
            lead = hang
        return rows


def shares_a_row(line: Line, width: int) -> bool:
    """Its aside fits beside it."""
    return len(line.lead + line.text + line.aside) + 2 <= width


def label_column(lines: Iterable[Line], width: int) -> int:
    """The room to give the texts of these lines, so that their asides stand in a column."""
    rows = [line for line in lines if line.aside and line.lead and shares_a_row(line, width)]

    def fits(column: int) -> bool:
        return all(len(it.lead + it.aside) + column + 2 <= width for it in rows if len(it.text) <= column)

    return max(filter(fits, (len(it.text) for it in rows if len(it.text) <= WIDEST_LABEL)), default=0)


def height_of(row: str, columns: int) -> int:
    """A row that has wide letters may take more than one on the screen."""
    cells = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in click.unstyle(row))
    return max(1, -(-cells // columns))
