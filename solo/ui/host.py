"""Running a saved game for the player: playing on to their next decision, telling it and saving it."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from solo.console.lines import Line
from solo.engine import Game
from solo.model.events import Event, RoundBegan, SceneOpened, SetOut, TurnBegan
from solo.narration import narrate
from solo.narration.journal import entries_of
from solo.saves import Entry, Save
from solo.ui.autopilot import Autopilot
from solo.ui.menu import Menu
from solo.ui.preferences import Preferences
from solo.ui.screens.layout import Layout

MOST_UNASKED = 5000
"""Decisions in a row after which a game that was handed over is handed back."""


class Host:
    def __init__(self, save: Save, tell: Callable[[list[Line]], None], layout: Layout) -> None:
        self.tell, self.layout = tell, layout
        self.menu: Menu | None = None
        """The one on the screen, whose numbers commands may mention."""
        self.events: list[Event] = []
        """All that led from the last prompt to this one."""
        self.moves = 0
        """Goes up whenever the game stands somewhere new."""
        self._entries: list[Entry] = []
        self._hold(save)

    def take_up(self, save: Save) -> None:
        """Leave this game for another."""
        self.save.close()
        self._hold(save)
        self.events, self.moves = [], self.moves + 1

    def _hold(self, save: Save) -> None:
        self.save = save
        self.preferences = Preferences.read(save.settings)
        self.autopilot = Autopilot(self.preferences)

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def waiting(self) -> bool:
        """The game stands at a decision that is not the player's, as it may once its pack has changed."""
        game, decision = self.game, self.game.decision
        return bool(decision and self.autopilot.who_answers(game, decision, self.save.setup) != "player")

    def answer(self, *option_ids: str) -> None:
        self.play_on([event for id_ in option_ids for event in self.game.choose(id_)])

    def play_on(self, events: Sequence[Event] = ()) -> None:
        """Answer all that is not the player's to answer, and tell it all with `events` first."""
        game, untold = self.game, list(events)
        self.events, self.moves = list(events), self.moves + 1
        try:
            with noting_interrupts() as interrupts:
                self._answer_for_others(untold, interrupts)
        except BrokenPipeError:
            self._journal(narrate(untold, game, self.layout.lettering))
            self._commit(prompt=False)
            raise
        lines = self._journal(narrate(untold, game, self.layout.lettering))
        self._commit(prompt=game.decision is not None)
        self.tell(lines + self.notices())

    def stand(self) -> None:
        """The game has been put somewhere else, and the player is to be asked there whoever else might."""
        self.autopilot.take_back()
        self.preferences.reasons = []
        self.events, self.moves = [], self.moves + 1

    def keep(self, *entries: Entry) -> None:
        """Save what has changed outside the game: the preferences, the setup, the player's own words."""
        self._entries += entries
        self._commit(prompt=self.game.decision is not None)

    def mark_sandbox(self, what: str) -> None:
        """The journal will say what was tampered with."""
        self.save.setup = replace(self.save.setup, sandbox=True)
        self._entries.append(Entry("mechanics", f"Sandbox: {what}"))

    def notices(self) -> list[Line]:
        return [Line(notice, "warning", "notice", gap=True) for notice in self.save.take_notices()]

    def _answer_for_others(self, untold: list[Event], interrupts: list[int]) -> None:
        game, autopilot, setup, answers = self.game, self.autopilot, self.save.setup, 0
        while decision := game.decision:
            if (interrupts or answers > MOST_UNASKED) and autopilot.take_back():
                self.tell([Line("The game is yours again.", "warning", "notice", gap=True)])
            who = autopilot.who_answers(game, decision, setup)
            if who == "player":
                return
            if who in ("computer", "foe"):
                self._tell_what_is_whole(untold)
            events = game.choose(autopilot.answer(game, decision, setup, who))
            untold += events
            self.events += events
            answers += 1

    def _tell_what_is_whole(self, untold: list[Event]) -> None:
        """So that there is something to read while the computer thinks."""
        breaks = (TurnBegan, RoundBegan, SceneOpened, SetOut)
        at = max((at for at, event in enumerate(untold) if isinstance(event, breaks)), default=0)
        whole, untold[:at] = untold[:at], []
        self.tell(self._journal(narrate(whole, self.game, self.layout.lettering, untold)))

    def _journal(self, lines: list[Line]) -> list[Line]:
        self._entries += entries_of(lines)
        return lines

    def _commit(self, prompt: bool) -> None:
        self.save.settings = self.preferences.written()
        entries, self._entries = self._entries, []
        self.save.commit(entries, prompt)


@contextmanager
def noting_interrupts() -> Iterator[list[int]]:
    """Ctrl-C in the middle of a rule would leave it half played, so it is only noted."""
    noted: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: noted.append(number))
    try:
        yield noted
    finally:
        signal.signal(signal.SIGINT, before)
