"""The console on a capable terminal."""

from functools import cached_property
from typing import TYPE_CHECKING

from solo.console.basic import Completions, Console

if TYPE_CHECKING:
    from solo.console.editor import Editor


class Terminal(Console):
    colour = True
    has_toolbar = True

    @cached_property
    def _editor(self) -> "Editor":
        # Half of the start-up is this import, so the player is given the first screen to read before it.
        from solo.console.editor import Editor

        return Editor()

    def _line(self, prompt: str, completions: Completions | None, toolbar: str) -> str:
        return self._editor.read(prompt, completions, self._safe(toolbar))
