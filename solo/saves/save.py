"""A game together with all that keeps it: its file, its lock, its undo ring and its journal."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from solo.engine import Game
from solo.model import Content, Luck, UsageError, listed, printable
from solo.model.notebook import Notebook
from solo.packs import merged
from solo.packs.recipe import Edition
from solo.saves.folder import Slot, cause, fit_name, names_like, spelling
from solo.saves.format import Damaged, Position, SaveError, SaveFile, Setup, as_text, current_format
from solo.saves.journal import Entry, Journal
from solo.saves.listing import damage_report, locate
from solo.saves.packs import SavedPacks, Unfit
from solo.saves.recovery import recover
from solo.saves.summary import summarise
from solo.shelf import names_in

MOST_UNDOS = 50


class NameTaken(UsageError):
    """There is a save of that name already, and it has been left alone."""


class Save:
    """Answer `game`, then `commit`. `undo`, `redo` and `reload` put another Game in `game`."""

    def __init__(self, slot: Slot, setup: Setup, packs: SavedPacks, game: Game) -> None:
        """Use `create` or `open`."""
        self.setup, self.game = setup, game
        self.settings: dict[str, Any] = {}
        """The front end's own, as plain JSON data. Each commit saves it, and undo leaves it alone."""
        self.notebook = Notebook()
        """Each commit saves it. A change in it is a step of its own for undo."""
        self.safe = True
        """The last write succeeded."""
        self._slot, self._packs = slot, packs
        self._journal = Journal(slot.journal)
        self._now = self._here(None, prompt=False)
        self._undo: deque[Position] = deque(maxlen=MOST_UNDOS)
        self._redo: deque[Position] = deque(maxlen=MOST_UNDOS)
        self._notices: list[str] = []
        self._found: datetime | None = None

    @classmethod
    def create(
        cls,
        folder: Path,
        setup: Setup,
        name: str | None = None,
        luck: Luck | None = None,
        loaded: tuple[Edition, Content] | None = None,
    ) -> Self:
        """A new game, which is first written by its first commit. `loaded` spares loading its recipe."""
        name = name if name is None else fit_name(name)
        packs = SavedPacks(setup.recipe, loaded)
        game = Game.start(packs.content, setup.start, luck or Luck(setup.seed))
        if name:
            return cls(_new_slot(folder, name), setup, packs, game)
        taken = names_in(folder)
        free = (name for name in names_like(setup.start.id) if not spelling(name, taken))
        while True:
            with suppress(NameTaken):  # By a game that has yet to write its save.
                return cls(_new_slot(folder, next(free)), setup, packs, game)

    @classmethod
    def open(cls, folder: Path, name: str | None = None, paths: Iterable[str] = ()) -> Self:
        """The latest by default. `paths` are further pack folders. Nothing is written until a commit."""
        slot, notices = locate(folder, name)
        with suppress(OSError):  # A folder that cannot be written is reported by the first commit.
            if not slot.lock():
                raise SaveError(
                    printable(f"The save {slot.name} is open in another game. Quit that one first.")
                )
        try:
            save = cls._open_either(slot, tuple(paths))
        except BaseException:
            slot.unlock()
            raise
        save._notices[:0] = notices
        return save

    @classmethod
    def _open_either(cls, slot: Slot, paths: tuple[str, ...]) -> Self:
        damage = ""
        for path in (slot.file, slot.backup):
            try:
                save = cls._revive(slot, slot.read(path), paths)
            except Damaged as error:
                damage = damage or damage_report(slot, error)
            except Unfit as error:
                raise SaveError(
                    printable(f"The save {slot.name} is untouched, but cannot go on: {error}")
                ) from error
            else:
                save._notices[:0] = [f"{damage} This is its last good copy."] if damage else []
                return save
        raise SaveError(f"{damage} There is no good copy of it, and it has been left as it is.")

    @classmethod
    def _revive(cls, slot: Slot, saved: SaveFile, paths: tuple[str, ...]) -> Self:
        packs = SavedPacks.find(saved.setup.recipe, saved.packs, paths)
        game, notices = packs.revive(saved.now.record, saved.now.basis)
        setup = replace(saved.setup, recipe=packs.recipe, foe_ai=printable(saved.setup.foe_ai))
        save = cls(slot, setup, packs, game)
        save.settings = as_text(saved.settings)
        save._journal, saved = recover(slot.journal, saved)
        save.notebook = _legible(saved.now.notebook)
        save._now = save._here(saved.now.page, saved.now.prompt)
        save._undo += saved.undo
        save._redo += saved.redo
        save._found = saved.saved
        if changed := [f"`{id_}`" for id_ in packs.changed_since(saved.packs)]:
            which = f"packs {listed(changed)} have" if changed[1:] else f"pack {changed[0]} has"
            save._notices.append(f"The {which} changed since you last played.")
        elif game.drifted:
            save._notices.append("The rules have changed since you last played, so this turn may differ.")
        save._notices += notices
        if save._journal.lost_pages:
            save._notices.append(f"Part of the journal, {slot.journal.name}, is missing. The game is whole.")
        return save

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let another game have the save. This writes nothing."""
        self._slot.unlock()

    @property
    def name(self) -> str:
        return self._slot.name

    @property
    def folder(self) -> Path:
        return self._slot.folder

    @property
    def undos(self) -> int:
        return len(self._undo)

    @property
    def redos(self) -> int:
        return len(self._redo)

    def take_notices(self) -> list[str]:
        """What the player should be told, each once."""
        notices, self._notices = self._notices, []
        return [printable(notice) for notice in notices]

    def journal(self, last: int | None = None) -> list[Entry]:
        """The story so far, without what has been undone."""
        return self._journal.read(self._now.page, last)

    def commit(self, entries: Iterable[Entry] = (), prompt: bool = False) -> bool:
        """Save the game as it stands, with the journal's new entries. Says whether the write succeeded.

        With `prompt`, the player is about to be asked, so `undo` will come back here.
        """
        now = self._here(self._journal.add(self._now.page, entries), prompt)
        if (now.record, now.notebook) == (self._now.record, self._now.notebook):
            now = replace(now, prompt=prompt or self._now.prompt)
        else:
            self._redo.clear()
            if self._now.prompt:
                self._undo.append(self._now)
        self._now = now
        return self._write()

    def undo(self) -> bool:
        """Go back to the last prompt, if there is one to go back to."""
        return self._move(self._undo, self._redo)

    def redo(self) -> bool:
        return self._move(self._redo, self._undo)

    def reload(self) -> None:
        """Read the packs again. On a SaveError the game goes on with them as they were."""
        try:
            packs = SavedPacks.find(self.setup.recipe, self._packs.stamps)
            now = self._here(self._now.page, self._now.prompt)
            self.game, notices = packs.revive(now.record, now.basis)
        except SaveError as error:
            raise SaveError(printable(f"The game goes on as it was, because {error}")) from error
        self._packs, self.setup = packs, replace(self.setup, recipe=packs.recipe)
        self._now = self._here(now.page, now.prompt)
        self._notices += notices
        self._write()

    def extend(self, changes: dict[str, Any]) -> None:
        """Add entries to the game's own content. Undo leaves them there, so they must be idle until used."""
        recipe = replace(self.setup.recipe, changes=merged(self.setup.recipe.changes, changes))
        packs = SavedPacks(recipe)
        self.game, notices = packs.revive(self._now.record, self._now.basis)
        self._packs, self.setup = packs, replace(self.setup, recipe=recipe)
        self._notices += notices

    def copy(self, name: str, overwrite: bool = False) -> str:
        """Keep the last commit under another name too, and return that name. Play goes on in this save."""
        name = fit_name(name)
        if spelling(name, [self.name]):
            if not self._write():
                raise SaveError(f"The save {self.name} could not be written.")
            return self.name
        slot = _new_slot(self.folder, name, overwrite)
        try:
            if not slot.locked and not slot.lock():
                raise SaveError(f"The save {slot.name} is open in another game.")
            self._copy_to(slot)
        except (OSError, UnicodeError) as error:
            raise SaveError(f"The save {slot.name} could not be written: {cause(error)}.") from error
        finally:
            slot.unlock()
        self._write()  # So that this one is still the latest.
        return slot.name

    def _here(self, page: int | None, prompt: bool) -> Position:
        record = self.game.record()
        return Position(record, page, prompt, self._packs.basis(record.checkpoint), self.notebook)

    def _copy_to(self, slot: Slot) -> None:
        saved, journal = self._saved(), self._journal.contents()
        slot.carry(saved, journal)
        with suppress(OSError):  # The copy is whole already. Its next write would finish this.
            slot.unpack(journal)
            slot.store(saved, lasting=True)

    def _move(self, towards: deque[Position], away: deque[Position]) -> bool:
        if not towards:
            return False
        try:
            self.game, notices = self._packs.revive(towards[-1].record, towards[-1].basis)
        except SaveError as error:
            raise SaveError(printable(f"That moment cannot be brought back: {error}")) from error
        target = towards.pop()
        away.append(self._now)
        self.notebook = _legible(target.notebook)
        page = self._journal.add(target.page, self._journal.notes_only_in(self._now.page, target.page))
        self._now = self._here(page, target.prompt)
        self._notices += notices
        self._write()
        return True

    def _write(self) -> bool:
        """The journal goes first, so that a save never counts pages that are not there.

        Only where play rests is it worth waiting for the disk, and making the last good copy.
        """
        slot, rests = self._slot, self._now.prompt or not self.game.decision
        try:
            if not slot.locked:
                self._lock_late()
            saved, journal = self._saved(), self._journal
            if journal.written:
                journal.flush(sync=rests)
            else:
                slot.carry(saved, journal.unwritten)
                slot.unpack(journal.unwritten)
                journal.mark_written()
            slot.store(saved, lasting=rests)
        except (OSError, UnicodeError) as error:
            if self.safe:
                self._notices.append(
                    f"The game could not be saved in {slot.folder}: {cause(error)}. Any earlier save is "
                    "unharmed. You can play on, and it will try again after every answer."
                )
            self.safe = False
        else:
            if not self.safe:
                self._notices.append("Saving works again, and nothing has been lost.")
            self.safe = True
        return self.safe

    def _lock_late(self) -> None:
        """The folder could not be written at the start, and another game may have been there since."""
        slot = self._slot
        if slot.lock() and (present := slot.present):
            try:
                ours = slot.read(present[0]).saved == self._found
            except SaveError:
                ours = False
            if not ours:
                slot.unlock()
        if not slot.locked:
            raise OSError("another game has taken this save's name; `save NAME` keeps it under another")

    def _saved(self) -> SaveFile:
        return SaveFile(
            format=current_format(),
            saved=datetime.now(UTC),
            summary=summarise(self.game),
            setup=self.setup,
            packs=self._packs.stamps,
            settings=self.settings,
            journal_length=self._journal.length,
            now=self._now,
            undo=tuple(self._undo),
            redo=tuple(self._redo),
        )


def _legible(notebook: Notebook) -> Notebook:
    threads, people = (tuple(map(printable, it)) for it in (notebook.threads, notebook.people))
    return replace(notebook, threads=threads, people=people)


def _new_slot(folder: Path, name: str, overwrite: bool = False) -> Slot:
    """The lock comes before the look, so that two new games cannot both find a name free."""
    slot = Slot(folder, spelling(name, names_in(folder)) or name)
    with suppress(OSError):  # A folder that cannot be written is reported by the first write.
        if not slot.lock():
            raise NameTaken(f"The save {slot.name} is open in another game. Choose another name.")
    if not overwrite and spelling(name, names_in(folder)):
        slot.unlock()
        raise NameTaken(f"There is already a save called {slot.name}. Resume it, or choose another name.")
    return slot
