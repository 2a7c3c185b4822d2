"""Looking at saves without opening them: no lock is taken, and no pack is needed."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from solo.model import printable
from solo.packs.problems import clipped, hint
from solo.saves.folder import Slot, spelling
from solo.saves.format import Damaged, SaveError, SaveFile, Setup, as_text
from solo.saves.journal import Entry
from solo.saves.recovery import recover
from solo.shelf import Summary, names_in


class Listed(Struct, frozen=True):
    name: str
    saved: datetime
    state: Literal["playing", "ended", "damaged", "newer"]
    summary: Summary | None = None
    """From its last good copy if it is damaged. Without one, it cannot be opened."""
    setup: Setup | None = None
    problem: str = ""


def listing(folder: Path) -> list[Listed]:
    """Every save in `folder`, the latest first."""
    found = [_look_at(Slot(folder, name))[0] for name in names_in(folder)]
    return sorted(found, key=lambda listed: listed.saved, reverse=True)


def locate(folder: Path, name: str | None) -> tuple[Slot, list[str]]:
    """The save called `name`, or else the latest that can be read, with notices of any passed over."""
    names = names_in(folder)
    if not names:
        raise SaveError(f"There are no saves in {folder}. `solo` starts a game.")
    if name is not None:
        if not (known := spelling(name, names)):
            advice = hint(name, names, most=0) or " `solo saves` lists them."
            raise SaveError(printable(f"There is no save called {clipped(name)} in {folder}.{advice}"))
        return Slot(folder, known), []
    notices: list[str] = []
    for listed in listing(folder) if len(names) > 1 else ():
        if listed.summary:
            return Slot(folder, listed.name), notices
        notices.append(f"{listed.problem} This is the latest save that can be opened.")
    return Slot(folder, names[0]), []


def read_journal(folder: Path, name: str | None = None) -> tuple[Listed, list[Entry]]:
    slot, _ = locate(folder, name)
    listed, saved = _look_at(slot)
    if not saved:
        raise SaveError(listed.problem)
    journal, saved = recover(slot.journal, saved)
    return listed, journal.read(saved.now.page)


def damage_report(slot: Slot, error: Damaged) -> str:
    return printable(f"The save {slot.name} is damaged ({error}).")


def _look_at(slot: Slot) -> tuple[Listed, SaveFile | None]:
    problem = ""
    for path in (slot.file, slot.backup):
        try:
            saved = slot.read(path)
        except Damaged as error:
            problem = problem or damage_report(slot, error)
        except SaveError as error:
            return Listed(slot.name, _modified(slot), "newer", problem=printable(str(error))), None
        else:
            summary = msgspec.convert(as_text(msgspec.to_builtins(saved.summary)), Summary)
            state: Literal["playing", "ended"] = "ended" if summary.ending else "playing"
            listed = Listed(
                slot.name, saved.saved, "damaged" if problem else state, summary, saved.setup, problem
            )
            return listed, saved
    return Listed(slot.name, _modified(slot), "damaged", problem=problem), None


def _modified(slot: Slot) -> datetime:
    try:
        return datetime.fromtimestamp(slot.present[0].stat().st_mtime, UTC)
    except (OSError, ValueError, OverflowError, IndexError):
        return datetime.now(UTC)
