"""The console on a capable terminal. Nothing leaves the screen before a key has been pressed after it."""

import shutil
import sys
from collections import deque
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from solo.console.basic import Boards, Completions, Console, text_width
from solo.console.board import Board, Drawing
from solo.console.lines import Line, shortened
from solo.console.typesetting import height_of

if TYPE_CHECKING:
    from solo.console.editor import Editor

LATEST = 100
"""Lines that are kept, to draw again after a resize."""
MORE = "-- Enter for more, q to skip --"


class Terminal(Console):
    live = True

    def __init__(self) -> None:
        if sys.platform == "win32":  # Its escape codes are off until a program asks for them.
            from colorama import just_fix_windows_console

            just_fix_windows_console()
        super().__init__()
        self._unread = 0
        """The rows that have been written since the last key."""
        self._skipping = self._leaving = False
        self._latest: deque[Line] = deque(maxlen=LATEST)

    @cached_property
    def _editor(self) -> "Editor":
        # Half of the start-up is this import, so the player is given the first screen to read before it.
        from solo.console.editor import Editor

        return Editor()

    def echo(self, answer: str) -> None:
        self.show([Line(shortened(answer, self.width - 2), "picked", lead="> ")])
        self._unread = 0

    def show(self, lines: Iterable[Line]) -> None:
        super().show(lines := list(lines))
        self._latest += lines

    def _redraw(self, drawing: Drawing) -> None:
        """As much of the story as fits above the board, at the window's new width."""
        rows = [
            row
            for it in self._latest
            for row in ([""] if it.gap else []) + self.typesetter.set(it, self.width)
        ]
        room = shutil.get_terminal_size().lines - drawing.height - 1
        self._write("".join(f"{row}\n" for row in rows[-room:] if room > 0))

    def _put(self, rows: list[str]) -> None:
        """A paragraph is kept whole, unless it is longer than half a screen."""
        columns, height = shutil.get_terminal_size()
        heights = [height_of(row, columns) for row in rows]
        self._make_room(1 + sum(heights) if 2 * sum(heights) <= height else 0)
        for row, high in zip(rows, heights, strict=True):
            self._make_room(1 + high)
            self._write(f"{row}\n")
            self._unread += high if row or self._unread else 0

    def _make_room(self, rows: int) -> None:
        if self._unread and not self._skipping and self._unread + rows > shutil.get_terminal_size().lines:
            key = self._editor.pause(self.typesetter.paint(MORE, "tip"))
            self._unread, self._skipping, self._leaving = 0, key != "more", key == "leave"
            if key in ("stop", "leave"):
                self.on_interrupt()

    def _line(self, completions: Completions | None, boards: Boards | None) -> str:
        unread = self._unread

        @lru_cache(maxsize=1)
        def drawing(columns: int, height: int) -> Drawing:
            width = text_width(columns)
            return Drawing(boards(width) if boards else Board(), self.typesetter, width, height - 1, unread)

        self._make_room(drawing(*shutil.get_terminal_size()).height + 1)
        leaving, self._unread, self._skipping, self._leaving = self._leaving, 0, False, False
        if leaving:
            raise EOFError
        typed = self._editor.read(
            drawing, completions, lambda: self._redraw(drawing(*shutil.get_terminal_size()))
        )
        if not boards:
            self.echo(typed)
        return typed
