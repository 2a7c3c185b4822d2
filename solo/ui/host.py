"""Running a saved game for the player: playing on to their next decision, telling it and saving it."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from solo.console.lines import Line
from solo.engine import Game
from solo.model import Person
from solo.model.events import RoundBegan, SceneOpened, SetOut, TurnBegan
from solo.narration import narrate
from solo.narration.digest import CLOSED, Detail, account
from solo.narration.journal import REMEMBERED, entries_of, markdown, recently_told
from solo.narration.narrator import Happening, Remark
from solo.saves import Entry, Save, SaveError, crews, read_journal
from solo.ui.autopilot import Autopilot
from solo.ui.menu import Menu
from solo.ui.orders import lapsed
from solo.ui.preferences import Preferences
from solo.ui.screens.layout import Layout
from solo.ui.tutor import Tutor

MOST_UNASKED = 5000
"""Decisions in a row after which a game that was handed over is handed back."""


class Host:
    def __init__(
        self, save: Save, tell: Callable[[list[Line]], None], layout: Layout, for_a_person: bool = False
    ) -> None:
        self.tell, self.layout, self.for_a_person = tell, layout, for_a_person
        self.menu: Menu | None = None
        """The one on the screen, whose numbers commands may mention."""
        self.events: list[Happening] = []
        """All that led from the last prompt to this one."""
        self.moves = 0
        """Goes up whenever the game stands somewhere new."""
        self.abridging = False
        """A scene has been handed over, and is told as its turning points."""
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
        self.autopilot = Autopilot(self.preferences, self.for_a_person)
        self.tutor = Tutor(save.folder, self.preferences)
        self._told = recently_told([], save.journal(REMEMBERED))

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def waiting(self) -> bool:
        """The game stands at a decision that is not the player's, as it may once its pack has changed."""
        game, decision = self.game, self.game.decision
        autopilot = Autopilot(self.preferences)  # A question that was once put to the player still stands.
        who = decision and autopilot.who_answers(game, decision, self.save.setup)
        return who not in (None, "player") and not (self.for_a_person and who == "routine")

    @property
    def dice_shown(self) -> Detail:
        preferences = self.preferences
        in_full = not self.layout.live if preferences.all_dice is None else preferences.all_dice
        return "off" if not preferences.dice else "on" if in_full else "brief"

    def new_menu(self, layout: Layout | None = None) -> Menu:
        assert self.game.decision
        return Menu.of(
            self.game, self.game.decision, layout or self.layout, self.preferences, self.for_a_person
        )

    def answer(self, *option_ids: str) -> None:
        self.play_on([event for id_ in option_ids for event in self.game.choose(id_)])

    def play_on(self, events: Sequence[Happening] = ()) -> None:
        """Answer all that is not the player's to answer, and tell it all with `events` first."""
        game, untold = self.game, list(events)
        self.events, self.moves = list(events), self.moves + 1
        try:
            with noting_interrupts() as interrupts:
                self._answer_for_others(untold, interrupts)
        except OSError:  # The output has gone, and the answer has yet to be saved.
            self._narrate(untold)
            self._commit(prompt=False)
            raise
        lines = self._narrate(untold)
        self._commit(prompt=game.decision is not None)
        self.tell(lines + self.notices() + ([] if game.decision else self._remember()))

    def _remember(self) -> list[Line]:
        """A campaign's crew, at its end."""
        save, world = self.save, self.game.world
        if world.alone or not self.game.content.adventures[world.adventure].campaign or not save.safe:
            return []
        try:
            journal = markdown(*read_journal(save.folder, save.name))
            crews.remember(save.folder, save.name, self.game, save.setup.seed, journal)
        except (OSError, SaveError) as error:
            return [Line(f"This crew could not be added to `solo crews`: {error}", "warning", "notice")]
        return []

    def stand(self) -> None:
        """The game has been put somewhere else, and the player is to be asked there whoever else might."""
        self.autopilot.take_back()
        if self.autopilot.deputy:
            self.autopilot.deputy.forget()
        self.preferences.reasons = []
        self.events, self.moves = [], self.moves + 1
        self._told = recently_told([], self.save.journal(REMEMBERED))

    def keep(self, *entries: Entry) -> None:
        """Save what has changed outside the game: the preferences, the setup, the player's own words."""
        self._entries += entries
        self._commit(prompt=self.game.decision is not None)

    def preface(self, *entries: Entry) -> None:
        """They go into the journal with the next move, and are undone with it."""
        self._entries += entries

    def quote(self, words: str, who: Person | None = None) -> None:
        """How the player says that their next answer is carried out."""
        if words and (decision := self.game.decision):
            self.preface(Entry("tale", f"{(who or decision.actor).name}: {words}"))

    def mark_sandbox(self, what: str) -> None:
        """The journal will say what was tampered with."""
        self.save.setup = replace(self.save.setup, sandbox=True)
        self._entries.append(Entry("mechanics", f"Sandbox: {what}"))

    def notices(self) -> list[Line]:
        return [Line(notice, "warning", "notice", gap=True) for notice in self.save.take_notices()]

    def _answer_for_others(self, untold: list[Happening], interrupts: list[int]) -> None:
        game, autopilot, setup, answers = self.game, self.autopilot, self.save.setup, 0
        while decision := game.decision:
            if (interrupts or answers > MOST_UNASKED) and autopilot.take_back():
                self.tell([Line("The game is yours again.", "warning", "notice", gap=True)])
            self._review_orders(untold)
            who = autopilot.who_answers(game, decision, setup)
            if who == "player":
                return
            if who in ("computer", "foe"):
                self._tell_what_is_whole(untold)
            if who == "deputy" and autopilot.ruling and autopilot.ruling.remark:
                untold.append(autopilot.ruling.remark)
            events = game.choose(autopilot.answer(game, decision, setup, who))
            untold += events
            self.events += events
            answers += 1

    def _review_orders(self, untold: list[Happening]) -> None:
        preferences = self.preferences
        if not self.game.world.fight:
            preferences.own_stance, preferences.may_attack = [], None
        for who, why in (
            list(lapsed(self.game, preferences)) if self.for_a_person and preferences.orders else ()
        ):
            preferences.orders = {id_: it for id_, it in preferences.orders.items() if id_ != who.id}
            preferences.for_now = [id_ for id_ in preferences.for_now if id_ != who.id]
            untold.append(Remark(who, "order-lapsed", {"reason": why}))

    def _tell_what_is_whole(self, untold: list[Happening]) -> None:
        """So that there is something to read while the computer thinks."""
        breaks = (TurnBegan, RoundBegan, SceneOpened, SetOut)
        at = max((at for at, event in enumerate(untold) if isinstance(event, breaks)), default=0)
        whole, untold[:at] = untold[:at], []
        self.tell(self._narrate(whole, untold))

    def _narrate(self, events: Sequence[Happening], later: Sequence[Happening] = ()) -> list[Line]:
        """The journal gets it all."""
        lines = narrate(events, self.game, self.layout.lettering, later, self._told)
        entries = list(entries_of(lines))
        self._entries += entries
        self._told = recently_told(self._told, entries)
        if self.abridging:
            self.abridging = bool(self.autopilot.scene) and not any(line.kind == CLOSED for line in lines)
            return account(lines)
        return lines

    def _commit(self, prompt: bool) -> None:
        others = {
            key: it for key, it in self.save.settings.items() if key not in Preferences.__struct_fields__
        }
        self.save.settings = others | self.preferences.written()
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
