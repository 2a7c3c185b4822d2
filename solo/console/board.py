"""The board: what stands between the story and the prompt while one question is open."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.console.lines import Line, apart
from solo.console.typesetting import Typesetter, label_column, shares_a_row

ESSENTIAL, DRAWING, USEFUL, TRIMMING = range(4)
"""How spare a line is."""
STORY_ROWS = 6
"""A board does without its trimmings to leave so many."""


class Item(Struct, frozen=True):
    """A row of a menu."""

    label: str
    aside: str = ""
    details: Sequence[str] = ()
    """Shown while it is highlighted."""
    spare: int = USEFUL
    """Of its details."""


class Board(Struct, frozen=True):
    question: str = ""
    items: Sequence[Item] = ()
    default: int | None = None
    """The index of the item that Enter takes."""
    state: Sequence[Line] = ()
    footer: Sequence[Line] = ()
    status: str = ""
    """It stands under the prompt."""

    def lines(self, plain: bool) -> list[Line]:
        """Its question and menu, for a console that can only add lines."""
        lines = [Line(self.question, "question")] if self.question else []
        for at, item in enumerate(self.items):
            mark = "" if at != self.default else " (default)" if plain else " [Enter]"
            lines.append(
                Line(item.label + mark, lead=f"{at + 1}. " if plain else f"{at + 1:>3}  ", aside=item.aside)
            )
            lines += [Line(text, "quiet", lead="" if plain else " " * 7) for text in item.details]
        return apart([*lines, *self.footer])


class Drawing:
    """A board fitted to a window. It is as high whichever row is highlighted, so that nothing scrolls."""

    def __init__(
        self, board: Board, typesetter: Typesetter, width: int, height: int, unread: int = 0
    ) -> None:
        """`height` is all that it may take, with its status. It leaves room for `unread` rows if it can."""
        self.board, self._type, self._width = board, typesetter, width
        self.status = typesetter.set(Line(board.status, "quiet", lead=" "), width) if board.status else []
        self._room = room = height - len(self.status)
        tries = [(TRIMMING, False, room - max(STORY_ROWS, unread)), (USEFUL, False, room)]
        tries += [(spare, True, room) for spare in (USEFUL, DRAWING, ESSENTIAL)]
        for self._spare, self._terse, rows in tries:
            self._details = max((len(self._details_of(at)) for at in range(len(board.items))), default=0)
            if len(self._rows(None)) <= rows:
                break

    @property
    def height(self) -> int:
        return len(self.rows(None)) + len(self.status)

    def rows(self, cursor: int | None) -> list[str]:
        """In a window that is too small even for the menu, those round the highlight."""
        rows = self._rows(cursor)
        if len(rows) <= self._room:
            return rows
        pointer = self._type.safe(self._lead(cursor or 0, cursor))
        at = next((at for at, row in enumerate(rows) if pointer in row), 0)
        first = max(0, min(at - self._room // 2, len(rows) - self._room))
        return rows[first : first + max(1, self._room)]

    def _rows(self, cursor: int | None) -> list[str]:
        board, width = self.board, self._width
        lines = [self._line(at, cursor) for at in range(len(board.items))]
        if self._terse:
            lines = [line if shares_a_row(line, width) else replace(line, aside="") for line in lines]
        column, details = label_column(lines, width), self._details_of(cursor or 0) if lines else []
        asked = [Line(board.question, "question", lead=" ")] if board.question else []
        return [
            *([""] if self._spare == TRIMMING else []),
            *self._set(board.state),
            *([""] if self._spare == TRIMMING and board.state[1:] else []),
            *self._set(asked),
            *(row for line in lines for row in self._type.set(line, width, column)),
            *details,
            *[""] * (self._details - len(details)),
            *self._set(board.footer),
        ]

    def _set(self, lines: Sequence[Line]) -> list[str]:
        return self._type.rows((line for line in lines if line.spare <= self._spare), self._width)

    def _lead(self, at: int, cursor: int | None) -> str:
        pointer = "▸" if at == cursor else "▹" if cursor is None and not at else " "
        return f" {pointer}{at + 1:>2}  "

    def _line(self, at: int, cursor: int | None) -> Line:
        item = self.board.items[at]
        return Line(
            item.label, "picked" if at == cursor else "plain", lead=self._lead(at, cursor), aside=item.aside
        )

    def _details_of(self, at: int) -> list[str]:
        item = self.board.items[at]
        moved = self._terse and item.aside and not shares_a_row(self._line(at, None), self._width)
        texts = [*([item.aside] if moved else []), *(item.details if self._spare >= item.spare else ())]
        rows = self._type.rows((Line(text, "quiet") for text in texts), self._width - 5)
        return [self._type.paint(self._type.safe("   │ "), "quiet") + row for row in rows]
