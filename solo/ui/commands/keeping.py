"""Commands for the save and its journal."""

from solo.console.lines import Line
from solo.model import UsageError
from solo.model.events import Interlude
from solo.narration.journal import INTERLUDE
from solo.saves import Entry, NameTaken, Save, listing
from solo.saves.folder import spelling
from solo.shelf import names_in
from solo.ui.commands.command import Command, Reply, said
from solo.ui.host import Host
from solo.ui.screens.recap import recap

MOST_LISTED = 10


def _undo(host: Host, typed: str) -> Reply:
    if not host.save.undo():
        raise UsageError("There is nothing to undo.")
    host.stand()
    return Reply([Line("Undone. `redo` puts it back."), *host.notices()])


def _redo(host: Host, typed: str) -> Reply:
    if not host.save.redo():
        raise UsageError("There is nothing to redo.")
    host.stand()
    return Reply([Line("Redone."), *host.notices()])


def _note(host: Host, typed: str) -> Reply:
    if not typed:
        raise UsageError("Write it on the same line: `note the ferryman owes us a favour`.")
    host.keep(Entry("note", typed))
    return said("Noted in the journal.")


def _tale(host: Host, typed: str) -> Reply:
    if not typed:
        raise UsageError("Write it on the same line: `tale I was twelve when the river rose...`.")
    by_the_fire = any(isinstance(event, Interlude) for event in host.events)
    host.keep(Entry("tale", typed, INTERLUDE if by_the_fire else ""))
    return said("Your words are part of the story now.")


def _save(host: Host, typed: str) -> Reply:
    host.keep()
    name, overwrite = typed.removesuffix("!"), typed.endswith("!")
    try:
        kept = host.save.copy(name or host.save.name, overwrite)
    except NameTaken as error:
        if overwrite:
            raise
        raise UsageError(f"There is already a save called {name}. `save {name}!` replaces it.") from error
    if kept == host.save.name:
        return said(f"Saved as {kept}, as it is after every answer. `save NAME` keeps a copy.")
    return said(f"This moment is kept as {kept}. `load {kept}` comes back to it.")


def _load(host: Host, typed: str) -> Reply:
    folder = host.save.folder
    if not typed:
        saves = [save for save in listing(folder) if save.summary][:MOST_LISTED]
        rows = [
            Line(save.name, lead="  ", aside=f"{save.summary.title}: {save.summary.where}")
            for save in saves
            if save.summary
        ]
        return Reply([Line("Say which, with `load NAME`. The latest are:"), *rows])
    if spelling(typed, [host.save.name]):
        raise UsageError("That is the game that you are playing. `undo` goes back in it.")
    host.keep()
    if not host.save.safe:
        raise UsageError("This game could not be saved, so leaving it would lose it. Try `save NAME`.")
    host.take_up(Save.open(folder, typed))
    return Reply([*host.notices(), *recap(host.save, host.layout)], "play" if host.waiting else "ask")


def _reload(host: Host, typed: str) -> Reply:
    host.save.reload()
    host.stand()
    return Reply(
        [Line("The packs have been read again."), *host.notices()], "play" if host.waiting else "ask"
    )


def _saves(host: Host) -> list[str]:
    return names_in(host.save.folder)


COMMANDS = (
    Command("undo", "", "Take back your last answer", _undo),
    Command("redo", "", "Put it back", _redo),
    Command("note", "TEXT", "Write a reminder in the journal", _note, free=True),
    Command("tale", "TEXT", "Add your own words to the story", _tale, free=True),
    Command("save", "[NAME]", "Keep a copy of this moment", _save, free=True),
    Command("load", "[NAME]", "Go to another save", _load, _saves, free=True),
    Command("reload", "", "Read the packs again, after editing them", _reload),
    Command(
        "quit", "", "Save and leave, as Ctrl-D does", lambda *_: Reply(then="leave"), aliases=("q", "exit")
    ),
)
