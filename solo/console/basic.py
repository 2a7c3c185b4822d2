"""The console that works anywhere."""

import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import click

from solo.console.lines import Lettering, Line, Tone, capital, card_name
from solo.model import cards, printable

Completions = Callable[[str], Iterable[str]]
"""From what has been typed so far, the words that could finish its last."""

WIDEST = 100
NARROWEST = 24
WIDEST_LABEL = 46

_STYLES: dict[Tone, dict[str, Any]] = {
    "title": {"bold": True, "fg": "yellow"},
    "heading": {"bold": True, "fg": "yellow"},
    "round": {"bold": True},
    "question": {"bold": True},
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
_ASCII = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2212·♣♦♥♠", "''\"\"---|CDHS") | {0x2026: "..."}


class Console:
    """Reads whole lines and writes no escape codes, as files, pipes and screen readers need.

    Every way of asking raises EOFError at the end of input.
    """

    colour = False
    has_toolbar = False

    def __init__(self, plain: bool = False) -> None:
        """A `plain` console is given sentences in place of drawings and symbols."""
        self.plain = plain
        self.unicode = "♠".encode(sys.stdout.encoding or "ascii", "replace") != b"?"
        self.lettering: Lettering = "words" if plain else "symbols" if self.unicode else "letters"
        self._wraps = sys.stdout.isatty()
        self._started = False

    @property
    def width(self) -> int:
        return max(NARROWEST, min(shutil.get_terminal_size().columns, WIDEST) - 1)

    def show(self, lines: Iterable[Line]) -> None:
        lines, width, rows = list(lines), self.width, []
        column = max((len(line.text) for line in lines if _lines_up(line, width)), default=0)
        for line in lines:
            rows += ([""] if line.gap and self._started else []) + self._rows(line, column, width)
            self._started = True
        if rows:
            self._write("\n".join(rows) + "\n")

    def say(self, text: str, tone: Tone = "plain", gap: bool = False) -> None:
        self.show([Line(text, tone, gap=gap)])

    def read(self, prompt: str = "> ", completions: Completions | None = None, toolbar: str = "") -> str:
        """One line, made safe. At a keyboard, Ctrl-C drops the line and asks again."""
        while True:
            try:
                return printable(self._line(printable(prompt), completions, toolbar)).strip()
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                self._write("" if self.has_toolbar else "\n")

    def ask(self, question: str, default: str = "") -> str:
        """Free text. Enter gives the default."""
        self.show([Line(question, "question", gap=True, aside=f"Enter: {default}" if default else "")])
        return self.read() or default

    def choose(
        self, question: str, items: Sequence[str | tuple[str, str]], default: int | None = None
    ) -> int:
        """The index of an item, picked by number or in words. An item is a label, or a label and a note."""
        pairs = [(item, "") if isinstance(item, str) else item for item in items]
        labels = [label.casefold() for label, _ in pairs]
        rows = [numbered(at + 1, *pair, at == default, self.plain) for at, pair in enumerate(pairs)]
        self.show([Line(question, "question", gap=True), *rows])
        while True:
            typed = self.read(completions=lambda _: " ".join(labels).split()).casefold()
            if not typed and default is not None:
                return default
            fitting = _fitting(typed, labels)
            if len(fitting) == 1:
                return fitting[0]
            fault = "That fits more than one. " if typed and fitting else ""
            self.say(f"{fault}Type a number from 1 to {len(items)}, or a word from the line.", "warning")

    def _write(self, text: str) -> None:
        click.echo(
            text, sys.stdout, nl=False, color=self.colour
        )  # Left to itself, click turns ASCII into UTF-8.

    def _line(self, prompt: str, completions: Completions | None, toolbar: str) -> str:
        self._write(prompt)
        line = sys.stdin.readline()
        if not (line.endswith("\n") and sys.stdin.isatty() and self._wraps):
            self._write(printable(line).strip() + "\n")  # So that a transcript reads as the screen would.
        if not line:
            raise EOFError
        return line

    def _rows(self, line: Line, column: int, width: int) -> list[str]:
        text, aside = self._safe(line.text), self._safe(line.aside)
        lead = self._safe(line.lead) or ("  " if line.tone == "dice" else "")
        if line.drawn:
            return [self._paint(text, line.tone)]
        if self.plain and aside:
            text, aside = f"{text}{'' if text.endswith(('.', '?', ':')) else '.'} {capital(aside)}", ""
        hang = " " * (len(lead) + (2 if lead == "  " else 0))
        padded = lead + text.ljust(column if lead else 0) + "  "
        if aside and len(padded) + len(aside) <= width:
            return [self._paint(padded, line.tone) + self._paint(aside, "quiet")]
        rows = [self._paint(row, line.tone) for row in self._wrap(text, lead, hang, width)]
        below = self._wrap(aside, hang + "  ", hang + "  ", width) if aside else []
        return rows + [self._paint(row, "quiet") for row in below]

    def _wrap(self, text: str, lead: str, hang: str, width: int) -> list[str]:
        rows: list[str] = []
        for paragraph in text.split("\n"):
            bound = _UNBROKEN.sub(lambda words: words[0].replace(" ", "\0"), paragraph)
            wrapped = self._wraps and textwrap.wrap(
                bound, width, initial_indent=lead, subsequent_indent=hang, break_on_hyphens=False
            )
            rows += [row.replace("\0", " ") for row in wrapped or [(lead + paragraph).rstrip()]]
            lead = hang
        return rows

    def _safe(self, text: str) -> str:
        if self.plain:  # The journal may have been written on another kind of screen.
            text = _CARD.sub(lambda card: card_name(cards.parse(card[0]), "words"), text)
        return printable(text if self.unicode else text.translate(_ASCII))

    def _paint(self, text: str, tone: Tone) -> str:
        if not self.colour:
            return text
        if tone in _STYLES:
            return click.style(text, **_STYLES[tone])
        return _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), text)


def numbered(number: int, label: str, aside: str = "", default: bool = False, plain: bool = False) -> Line:
    """A row of a menu."""
    if plain:
        return Line(label + (" (default)" if default else ""), lead=f"{number}. ", aside=aside)
    return Line(label + (" [Enter]" if default else ""), lead=f"{number:>3}  ", aside=aside)


def _lines_up(line: Line, width: int) -> bool:
    """Its aside can stand in a column beside it."""
    fits = len(line.lead + line.text + line.aside) + 2 <= width
    return bool(line.aside and line.lead) and fits and len(line.text) <= WIDEST_LABEL


def _fitting(typed: str, labels: list[str]) -> list[int]:
    numbers = [str(at + 1) for at in range(len(labels))]
    if typed in numbers or typed in labels:
        return [(numbers if typed in numbers else labels).index(typed)]
    if not typed or typed.isdigit():
        return []
    return [at for at, label in enumerate(labels) if label.startswith(typed)] or [
        at
        for at, label in enumerate(labels)
        if all(any(word.startswith(part) for word in label.split()) for part in typed.split())
    ]
