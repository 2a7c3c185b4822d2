"""The console that works anywhere."""

import shutil
import sys
from collections.abc import Callable, Iterable, Sequence

import click

from solo.base.errors import UsageError
from solo.base.text import printable
from solo.console.board import Board, Item
from solo.console.lines import Lettering, Line, Tone
from solo.console.reading import as_typed, read_line, too_long
from solo.console.typesetting import Typesetter, label_column

Completions = Callable[[str], Iterable[str]]
"""From what has been typed so far, the words that could finish its last."""
Boards = Callable[[int], Board]
"""The board for a window of some width."""

WIDEST = 100
NARROWEST = 24


class Console:
    """Reads whole lines and writes no escape codes, as files, pipes and screen readers need.

    Every way of asking raises EOFError at the end of input.
    """

    live = False
    """It draws a board for each question, and erases it again."""

    def __init__(self, plain: bool = False) -> None:
        """A `plain` console is given sentences in place of drawings and symbols."""
        self.plain = plain
        self.unicode = "♠".encode(sys.stdout.encoding or "ascii", "replace") != b"?"
        self.lettering: Lettering = "words" if plain else "symbols" if self.unicode else "letters"
        self.typesetter = Typesetter(plain, self.unicode, colour=self.live, wraps=sys.stdout.isatty())
        self.on_interrupt: Callable[[], object] = bool
        """Called for Ctrl-C or Ctrl-D while text is waiting for a key."""
        self._started = False

    @property
    def width(self) -> int:
        return text_width(shutil.get_terminal_size().columns)

    def show(self, lines: Iterable[Line]) -> None:
        lines = list(lines)
        column = label_column(lines, self.width)
        rows: list[str] = []
        for line in lines:
            rows += ([""] if line.gap and self._started else []) + self.typesetter.set(
                line, self.width, column
            )
            self._started = True
            if line.tone not in ("title", "heading") or line is lines[-1]:  # A heading keeps with its text.
                self._put(rows)
                rows = []

    def say(self, text: str, tone: Tone = "plain", gap: bool = False) -> None:
        self.show([Line(text, tone, gap=gap)])

    def read(self, completions: Completions | None = None, boards: Boards | None = None) -> str:
        """One line, made safe. At a keyboard, Ctrl-C drops the line and asks again.

        A live console stands one of `boards` above the prompt. Any other has been shown its lines.
        """
        while True:
            try:
                return as_typed(self._line(completions, boards))
            except UsageError as error:
                self.say(str(error), "warning")
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                self._write("\n")

    def echo(self, answer: str) -> None:
        """Leave an answer in the history, if it went with its board."""

    def ask(self, question: str, default: str = "") -> str:
        """Free text. Enter gives the default."""
        self.show([Line(question, "question", gap=True, aside=f"Enter: {default}" if default else "")])
        return self.read() or default

    def choose(
        self, question: str, items: Sequence[str | tuple[str, str]], default: int | None = None
    ) -> int:
        """The index of an item, picked by number or in words. An item is a label, or a label and a note."""
        board = Board(question, [Item(it) if isinstance(it, str) else Item(*it) for it in items], default)
        labels = [item.label.casefold() for item in board.items]
        self.show([] if self.live else board.lines(self.plain))
        while True:
            typed = self.read(lambda _: " ".join(labels).split(), lambda _: board).casefold()
            fitting = [default] if not typed and default is not None else _fitting(typed, labels)
            if len(fitting) == 1:
                self.echo(board.items[fitting[0]].label)
                return fitting[0]
            fault = "That fits more than one. " if typed and fitting else ""
            self.say(f"{fault}Type a number from 1 to {len(items)}, or a word from the line.", "warning")

    def _put(self, rows: list[str]) -> None:
        self._write("".join(f"{row}\n" for row in rows))

    def _write(self, text: str) -> None:
        # Left to itself, click turns ASCII into UTF-8.
        click.echo(text, sys.stdout, nl=False, color=self.typesetter.colour)

    def _line(self, completions: Completions | None, boards: Boards | None) -> str:
        self._write("> ")
        line = read_line()
        if not (line.endswith("\n") and sys.stdin.isatty() and self.typesetter.wraps):
            # So that a transcript reads as the screen would.
            self._write(("..." if too_long(line) else printable(line).strip()) + "\n")
        if not line:
            raise EOFError
        return line


def text_width(columns: int) -> int:
    return max(NARROWEST, min(columns, WIDEST) - 1)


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
