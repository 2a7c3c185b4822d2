"""The prompt: show the question, read a line, act on it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from solo.console.basic import Console
from solo.saves import Save
from solo.ui.display import Display
from solo.ui.host import noting_interrupts
from solo.ui.screens import recap

if TYPE_CHECKING:
    from solo.ui.typed import Listener

Afterwards = Callable[[Save], object]
"""What follows an ending that the player has accepted, while its save is still open."""


def play(save: Save, console: Console, resumed: bool = False, afterwards: Afterwards | None = None) -> bool:
    """Play until the game ends or the player leaves, and close the save. Says whether the game has ended."""
    repl = Repl(save, console, afterwards)
    try:
        repl.run(resumed)
        return not repl.host.game.decision
    finally:
        repl.host.save.close()


class Repl:
    def __init__(self, save: Save, console: Console, afterwards: Afterwards | None = None) -> None:
        self.console, self.afterwards = console, afterwards
        self.display = Display(save, console)
        self.host = self.display.host
        console.on_interrupt = lambda: self.host.autopilot.take_back()

    @cached_property
    def _listener(self) -> "Listener":
        from solo.ui.typed import Listener  # Late, since the first prompt needs no commands.

        return Listener(self.display)

    def run(self, resumed: bool) -> None:
        host = self.host
        opening = recap.recap(host.save, host.layout) if resumed else recap.warnings(host.save)
        self.console.show([*host.notices(), *opening])
        if not resumed or host.waiting:
            host.play_on(() if resumed else self.display.opening())
        try:
            while self.display.show(self._goes_on):
                typed = self.console.read(lambda typed: self._listener.completions(typed), self.display.board)
                if self._goes_on() and not typed:
                    break
                with noting_interrupts():
                    self._listener.obey(typed)
            if self.afterwards and self._goes_on():
                self.afterwards(host.save)
        except EOFError:
            host.keep()
            self.console.show(host.notices() + ([recap.farewell(host.save)] if host.game.decision else []))

    def _goes_on(self) -> bool:
        return bool(self.afterwards and recap.earnings(self.host.save))
