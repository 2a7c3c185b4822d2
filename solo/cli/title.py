"""The title menu. The game is imported only once something is picked, so that this comes up at once."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.base.errors import SoloError
from solo.base.text import printable
from solo.console import open_console
from solo.console.basic import Console
from solo.console.lines import Line
from solo.shelf import Spine, crew_files, saves_folder, spines

if TYPE_CHECKING:
    from solo.cli.lobby import Lobby

MOST_SAVES = 9
HELP = (
    "You lead a small party on a journey against the clock. On the way come chases along a line of playing "
    "cards, and tasks that must be done in a few rounds. The game throws the dice, plays the other side and "
    "shows the odds of every choice.",
    "Answer with the arrows, a number or a few words. In a game, `help` lists the commands, `hint` gives "
    "advice, `undo` takes an answer back and `? WORD` explains any word.",
    "The game is saved after every answer, so Ctrl-D can leave at any time. `solo --help` lists the tools "
    "for playtesting and for writing adventures.",
)


def title(plain: bool, saves: str | None, paths: tuple[str, ...]) -> None:
    if paths:
        from solo.cli.locating import pack_folders

        paths = pack_folders(paths)
    with suppress(EOFError):
        Title(open_console(plain), saves_folder(saves), paths).run()


class Title:
    def __init__(self, console: Console, folder: Path, paths: tuple[str, ...]) -> None:
        self.console, self.folder, self.paths = console, folder, paths

    @cached_property
    def lobby(self) -> "Lobby":
        from solo.cli.lobby import Lobby

        return Lobby(self.console, self.folder, self.paths)

    def run(self) -> None:
        """Raises EOFError when the player leaves."""
        self.console.say("solo: journeys, chases and dramatic tasks", "title")
        picked = self._pick()
        while True:
            try:
                picked()
            except SoloError as error:
                self.console.say(str(error), "warning", gap=True)
            picked = self.lobby.heroes if self.lobby.just_grown else self._pick()

    def _pick(self) -> Callable[[], None]:
        items = self._items()
        return list(items.values())[self.console.choose("What will it be?", list(items), default=0)]

    def _items(self) -> dict[tuple[str, str], Callable[[], None]]:
        saves = spines(self.folder)
        items: dict[tuple[str, str], Callable[[], None]] = {}
        if latest := next((name for name, it in saves.items() if not it.summary.ending), None):
            items["Continue", saves[latest].about] = lambda: self.lobby.resume(latest)
        items["New adventure", ""] = lambda: self.lobby.new()
        items["The Long Road", "A campaign that is different every time"] = lambda: self.lobby.campaign()
        items["Quick chase or task", ""] = lambda: self.lobby.quick()
        if len(saves) > bool(latest):
            items["Load a saved game", ""] = lambda: self._load([*saves.items()][:MOST_SAVES])
        items["Your own heroes", "Make a party, and take it on an adventure"] = lambda: self.lobby.heroes()
        if crew_files(self.folder):
            items["Past crews", ""] = lambda: self.lobby.crews()
        items["Help", ""] = lambda: self.console.show(Line(text, gap=True) for text in HELP)
        items["Quit", ""] = _leave
        return items

    def _load(self, saves: list[tuple[str, Spine]]) -> None:
        at = self.console.choose(
            "Which game?", [*((printable(name), it.about) for name, it in saves), "Back"]
        )
        if at < len(saves):
            self.lobby.resume(saves[at][0])


def _leave() -> None:
    raise EOFError
