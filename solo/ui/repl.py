"""The prompt: show the question, read a line, act on it."""

from msgspec.structs import replace

from solo.console.basic import Console
from solo.console.lines import Line, apart
from solo.model import Decision, SoloError
from solo.saves import Save
from solo.saves.summary import summarise
from solo.ui import commands, tips
from solo.ui.commands.advice import give_order
from solo.ui.host import Host, noting_interrupts
from solo.ui.menu import Menu
from solo.ui.parser import Answer, Call, completions, interpret
from solo.ui.screens import recap, reports
from solo.ui.screens.layout import Layout
from solo.ui.screens.questions import question
from solo.ui.screens.scene import backdrop


def play(save: Save, console: Console, resumed: bool = False) -> bool:
    """Play until the game ends or the player leaves, and close the save. Says whether the game has ended."""
    repl = Repl(save, console)
    try:
        repl.run(resumed)
        return not repl.host.game.decision
    finally:
        repl.host.save.close()


class Repl:
    def __init__(self, save: Save, console: Console) -> None:
        self.console = console
        self.host = Host(save, self._tell, self._layout())
        self._shown = -1
        """The host's move that is on the screen."""
        self._backdrop: list[Line] = []
        self._drawn_at = -1
        """The beat in which it was shown."""

    def run(self, resumed: bool) -> None:
        host = self.host
        opening = recap.recap(host.save, host.layout) if resumed else recap.warnings(host.save)
        self.console.show([*host.notices(), *opening])
        if not resumed or host.waiting:
            host.play_on(() if resumed else host.game.events)
        try:
            while self._show():
                typed = self._read()
                with noting_interrupts():
                    self._obey(typed)
        except EOFError:
            host.keep()
            self.console.show(host.notices() + ([recap.farewell(host.save)] if host.game.decision else []))

    def _layout(self) -> Layout:
        return Layout(self.console.width, self.console.lettering)

    def _tell(self, lines: list[Line]) -> None:
        shown, gap = [], False
        for line in lines:
            gap = gap or line.gap
            if line.tone != "dice" or self.host.preferences.dice:
                shown.append(line.spaced() if gap else line)
                gap = False
        self.console.show(shown)

    def _show(self) -> bool:
        """Put up whatever is new. Says whether there is anything to ask."""
        host, decision = self.host, self.host.game.decision
        self.console.show(host.notices())
        if self._shown == host.moves:
            return True
        self._shown, host.layout = host.moves, self._layout()
        if decision:
            self._ask(decision)
            return True
        host.menu = None
        self.console.show(recap.ending(host.save, host.layout))
        if not host.save.undos or (host.events and summarise(host.game).result == "win"):
            return False
        self.console.say("Enter leaves. `undo` takes back your last answer.", "question", gap=True)
        return True

    def _ask(self, decision: Decision) -> None:
        host, game = self.host, self.host.game
        lines, moment = backdrop(game, decision, host.layout), game.world.beat
        if moment == self._drawn_at and host.events:  # The turn has its drawing, so only news is added.
            fresh = apart([line for line in lines if not line.drawn and line not in self._backdrop])
        else:
            fresh = lines
        if lines:
            self._backdrop, self._drawn_at = lines, moment
        self.console.show([*tips.due(host, decision), *fresh])
        before = host.menu.decision if host.menu and host.events else None
        lingering = bool(
            before and decision.kind == before.kind == "place" and decision.scene == before.scene
        )
        self._open(Menu.of(game, decision, replace(host.layout, terse=lingering)))

    def _open(self, menu: Menu) -> None:
        self.host.menu = menu
        asked = question(menu.game, menu.decision, menu.layout) if menu.top else "Which?"
        self.console.show([Line(asked, "question", gap=True), *menu.lines()])

    def _read(self) -> str:
        host = self.host
        toolbar = reports.toolbar(host.game, self._layout()) if self.console.has_toolbar else ""
        return self.console.read(completions=lambda typed: completions(typed, host), toolbar=toolbar)

    def _obey(self, typed: str) -> None:
        host = self.host
        try:
            meaning = interpret(typed, host.menu)
            reply = commands.run(meaning.command, host, meaning.rest) if isinstance(meaning, Call) else None
        except SoloError as error:
            self.console.say(str(error), "warning")
            return
        if isinstance(meaning, Answer):
            self._answer(meaning)
        elif isinstance(meaning, Menu):
            self._open(meaning)
        elif reply:
            self._follow(reply)

    def _answer(self, answer: Answer) -> None:
        decision = self.host.game.decision
        chosen = decision.find(answer.ids[0]) if decision else None
        if answer.always and decision and chosen and chosen.action.order:
            told = give_order(self.host, [decision.actor], chosen.action.order)
            self.console.say(f"{told} `orders` changes that.", "quiet")
        if answer.ids[1:]:
            self.console.say("You stay on this card, and act.", "quiet")
        self.host.answer(*answer.ids)

    def _follow(self, reply: commands.Reply) -> None:
        host, menu = self.host, self.host.menu
        self.console.show(reply.lines)
        if reply.then == "leave":
            raise EOFError
        if reply.then == "play":
            host.play_on(reply.events)
        elif reply.then == "look" and menu:
            self._open(Menu.of(menu.game, menu.decision, self._layout()))
        elif reply.then == "more" and menu and menu.folded:
            self._open(menu.narrowed(menu.folded))
        elif reply.then == "more":
            self.console.say("The menu has every option.")
