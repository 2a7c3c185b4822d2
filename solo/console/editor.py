"""The prompt and its keys, under a board."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Literal

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output

from solo.console.basic import Completions
from solo.console.board import Drawing

Key = Literal["more", "skip", "stop", "leave"]
_AT_A_PAUSE: dict[str, Key] = {
    "enter": "more", "c-j": "more", " ": "more", "down": "more", "pagedown": "more",
    "q": "skip", "c-c": "stop", "c-d": "leave",
}  # fmt: skip


class WordCompleter(Completer):
    def __init__(self) -> None:
        self.source: Completions | None = None

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        last = typed.rpartition(" ")[2]
        for word in dict.fromkeys(self.source(typed) if self.source else ()):
            if word.startswith(last.casefold()):
                yield Completion(word, -len(last))


class Editor:
    _drawings: Callable[[int, int], Drawing]

    def __init__(self) -> None:
        self._completer, self._output = WordCompleter(), create_output()
        self._output.enable_cpr = False  # type: ignore[attr-defined]  # It would fill the rest of the screen.
        self._buffer = Buffer(completer=self._completer, multiline=False, on_text_changed=self._follow_number)
        self._cursor: int | None = None
        self._early, self._armed, self._size = "", False, self._output.get_size()

    @cached_property
    def _prompt(self) -> Application[str | None]:
        """It is slow to make, and a long opening pauses before there is a prompt."""
        line = Window(BufferControl(self._buffer, input_processors=[BeforeInput("> ")]), height=1)
        parts = [_text(lambda: self._drawing.rows(self._cursor)), line, _text(self._status)]
        prompt = self._application(Layout(HSplit(parts), line), self._keys())
        prompt.after_render += self._watch_size
        return prompt

    def _application(self, layout: Layout, keys: KeyBindings) -> Application[Any]:
        return Application(
            layout,
            key_bindings=keys,
            erase_when_done=True,
            output=self._output,
            include_default_pygments_style=False,
        )

    def read(
        self,
        drawings: Callable[[int, int], Drawing],
        completions: Completions | None,
        redraw: Callable[[], None],
    ) -> str:
        """`drawings` gives the board for so many columns and rows. A picked row comes as its number."""
        self._drawings, self._completer.source = drawings, completions
        self._buffer.reset(Document(self._early.strip()))
        self._cursor, self._early, self._armed = self._drawing.board.default, "", False
        self._follow_number(self._buffer)
        while True:
            self._size = self._output.get_size()
            if (typed := self._prompt.run()) is not None:
                return typed
            # Terminals differ in how they wrap old rows again, so the screen is drawn anew.
            self._output.cursor_goto(1, 1)
            self._output.erase_down()
            self._output.flush()
            redraw()

    def pause(self, words: str) -> Key:
        """An answer that is typed too soon waits at the prompt, and is not sent."""
        keys, typed = KeyBindings(), Buffer(multiline=False)
        for key, meaning in _AT_A_PAUSE.items():
            heeded = Condition(lambda key=key: len(key) > 1 or not typed.text)  # type: ignore[misc]
            keys.add(key, filter=heeded)(lambda event, meaning=meaning: event.app.exit(result=meaning))
        line = Window(BufferControl(typed, input_processors=[BeforeInput(ANSI(f"{words} "))]), height=1)
        app: Application[Key] = self._application(Layout(line), keys)
        try:
            return app.run()
        except EOFError:  # The terminal has gone, and the game has yet to be saved.
            return "leave"
        finally:
            self._early = typed.text or self._early

    def _watch_size(self, app: Application[str | None]) -> None:
        if self._output.get_size() != self._size and not app.is_done:
            app.exit(result=None)

    @property
    def _drawing(self) -> Drawing:
        size = self._output.get_size()
        return self._drawings(size.columns, size.rows)

    def _status(self) -> list[str]:
        """A word of advice may stand in its place, or the words that Tab is going through."""
        status, state = self._drawing.status, self._buffer.complete_state
        if status and self._armed:
            return [" Enter again takes it. The arrows move.", *[""] * (len(status) - 1)]
        if status and state and state.completions[1:]:
            return ["  " + " ".join(it.text for it in state.completions), *[""] * (len(status) - 1)]
        return status

    def _follow_number(self, buffer: Buffer) -> None:
        numbers = [str(at + 1) for at in range(len(self._drawing.board.items))]
        if buffer.text.strip() in numbers:
            self._cursor = numbers.index(buffer.text.strip())

    def _keys(self) -> KeyBindings:
        keys, buffer = KeyBindings(), self._buffer
        in_the_menu = Condition(
            lambda: bool(self._drawing.board.items) and not buffer.text.strip("0123456789")
        )

        @keys.add("up", filter=in_the_menu)
        @keys.add("down", filter=in_the_menu)
        def move(event: KeyPressEvent) -> None:
            step = -1 if event.key_sequence[0].key == "up" else 1
            buffer.text, self._armed = "", False
            self._cursor = ((self._cursor or 0) + step) % len(self._drawing.board.items)

        @keys.add("enter")
        @keys.add("c-j")
        def accept(event: KeyPressEvent) -> None:
            if buffer.text.strip() or not self._drawing.board.items:
                buffer.append_to_history()
                event.app.exit(result=buffer.text)
            elif self._cursor is None:  # An Enter too many, after a pause, must not make a choice.
                self._cursor, self._armed = 0, True
            else:
                event.app.exit(result=str(self._cursor + 1))

        @keys.add("c-c")
        def drop(event: KeyPressEvent) -> None:
            buffer.reset()

        @keys.add("c-d", filter=Condition(lambda: not buffer.text))
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        return keys


def _text(rows: Callable[[], list[str]]) -> Window:
    control = FormattedTextControl(lambda: ANSI("\n".join(rows())))
    return Window(control, height=lambda: len(rows()), always_hide_cursor=True)
