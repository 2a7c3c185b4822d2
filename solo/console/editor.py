"""The line editor: completion, history and a toolbar."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from solo.console.basic import Completions

MENU_ROWS = 3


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
    def __init__(self) -> None:
        self._completer = WordCompleter()
        self._prompt: PromptSession[str] = PromptSession(
            completer=self._completer, complete_while_typing=False, reserve_space_for_menu=MENU_ROWS
        )

    def read(self, prompt: str, completions: Completions | None, toolbar: str) -> str:
        self._completer.source = completions
        self._prompt.bottom_toolbar = toolbar or None
        return self._prompt.prompt(prompt)
