"""What stands on the screen: the story as it is told, and the question under it."""

from collections.abc import Callable

from msgspec.structs import replace

from solo.console.basic import Console
from solo.console.board import Board
from solo.console.lines import Line, apart
from solo.model.events import SceneOpened, Told
from solo.narration.digest import digest
from solo.narration.narrator import Happening
from solo.saves import Save
from solo.saves.summary import summarise
from solo.ui.host import Host
from solo.ui.menu import Menu
from solo.ui.screens import recap, reports
from solo.ui.screens.layout import Layout
from solo.ui.screens.questions import question
from solo.ui.screens.scene import backdrop


class Display:
    def __init__(self, save: Save, console: Console) -> None:
        self.console = console
        self.host = Host(save, self._tell, self._layout(console.width), for_a_person=True)
        self._shown = -1
        """The host's move that is on the screen."""
        self._state: list[Line] = []
        self._status = ""
        self._drawn_at = -1
        """The beat in which a console that is not live was last shown those two."""

    def opening(self) -> list[Happening]:
        """The crew are introduced before the first scene, unless the opening has named them all."""
        game = self.host.game
        scenes = [at for at, event in enumerate(game.events) if isinstance(event, SceneOpened)]
        if game.world.alone or not scenes[1:]:
            return [*game.events]
        opening = game.events[: scenes[1]]
        told = " ".join(event.text for event in opening if isinstance(event, Told))
        introduced = all(who.name in told for who in game.world.members)
        return [*opening, *(() if introduced else reports.crew(game)), *game.events[scenes[1] :]]

    def _layout(self, width: int) -> Layout:
        return Layout(width, self.console.lettering, live=self.console.live)

    def _tell(self, lines: list[Line]) -> None:
        self.console.show(self.host.tutor.annotated(digest(lines, self.host.dice_shown, self.console.width)))

    def show(self, goes_on: Callable[[], bool]) -> bool:
        """Put up whatever is new. Says whether there is anything to ask."""
        host, decision = self.host, self.host.game.decision
        self.console.show(host.notices())
        host.layout = self._layout(self.console.width)
        if self._shown == host.moves:
            return True
        self._shown = host.moves
        if decision:
            before = host.menu.decision if host.menu and host.events else None
            lingering = bool(
                before and decision.kind == before.kind == "place" and decision.scene == before.scene
            )
            self.console.show(host.tutor.tips_for(decision, host.game.world.fight))
            self.put_up(host.new_menu(replace(host.layout, terse=lingering)), with_state=True)
            return True
        host.menu = None
        self.console.show(host.tutor.annotated(recap.ending(host.save, host.layout)))
        if not host.save.undos or (host.events and summarise(host.game).result == "win"):
            return False
        enter = "Enter goes on." if goes_on() else "Enter leaves."
        self.console.say(f"{enter} `undo` takes back your last answer.", "question", gap=True)
        return True

    def board(self, width: int) -> Board:
        game, menu, layout = self.host.game, self.host.menu, self._layout(width)
        if not menu:
            return Board(status=reports.toolbar(game, layout))
        return Board(
            question(game, menu.decision, layout) if menu.top else "Which?",
            menu.items(),
            menu.rows.index(menu.default) if menu.default else None,
            backdrop(game, menu.decision, layout),
            menu.footer(),
            reports.toolbar(game, layout),
        )

    def put_up(self, menu: Menu, with_state: bool = False) -> None:
        self.host.menu = menu
        board = self.board(self.console.width)
        lines = [*(self._news(board) if with_state else ()), *board.lines(self.console.plain)]
        seen = lines
        if self.console.live:  # Only the first row's details are on show.
            items = [replace(it, details=()) if at else it for at, it in enumerate(board.items)]
            seen = [*board.state, *replace(board, items=items).lines(plain=False)]
        terms = self.host.tutor.terms_in(
            [*(text for it in seen for text in (it.text, it.aside)), board.status]
        )
        self.console.show([*terms, *(() if self.console.live else lines)])

    def _news(self, board: Board) -> list[Line]:
        """For a console that only adds lines: one drawing a turn, and the status when it changes."""
        moment, lines = self.host.game.world.beat, list(board.state)
        if moment == self._drawn_at and self.host.events:
            lines = [line for line in lines if not line.drawn and line not in self._state]
        if board.state:
            self._state, self._drawn_at = list(board.state), moment
        status = reports.toolbar(self.host.game, self._layout(200), key="")
        if status != self._status:
            lines, self._status = [*lines, Line(status, "quiet")], status
        return apart(lines)
