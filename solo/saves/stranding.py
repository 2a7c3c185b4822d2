"""What would become of saves and other packs if an installed pack were replaced or removed.

Nothing is locked or written, so a game that is being played is tried like any other.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.model import SoloError
from solo.packs import PackError, Recipe, load
from solo.packs.bundles import ordinal, read_bundle
from solo.packs.files import MANIFEST
from solo.packs.library import folders, heading
from solo.packs.recipe import family
from solo.saves.folder import Slot
from solo.saves.format import Damaged, SaveError, SaveFile
from solo.saves.packs import SavedPacks
from solo.shelf import names_in


class Forecast(NamedTuple):
    """Each line names a save or a pack. Those that are broken already are left out."""

    broken: list[str]
    notices: list[str]
    sound: list[str]
    """The saves that use the pack, and will still open."""


def forecast(id_: str, old: Path, new: Path | None, saves: Path) -> Forecast:
    """`new` is to take the place of `old`, or nothing is."""
    found = Forecast([], [], [])
    for pack, folder in folders().items():
        if pack != id_ and _uses(Recipe(pack), id_, old) and (cause := _pack_fault(pack, folder, id_, new)):
            found.broken.append(f"The pack `{pack}`: {cause}")
    for name in names_in(saves):
        try:
            opened = _opened(Slot(saves, name), id_, old)
        except SaveError:
            found.notices.append(f"The save {name} comes from a newer solo, so it was not tried.")
            continue
        if opened and not new:
            found.broken.append(f"The save {name}: it needs the pack `{id_}`.")
        elif opened:
            saved, before = opened
            try:
                notices = [it for it in _notices(saved, str(new)) if it not in before]
            except SaveError as error:
                found.broken.append(f"The save {name}: {error}")
            else:
                found.sound.append(name)
                found.notices.extend(f"The save {name} will open with a notice: {it}" for it in notices)
    return found


def _uses(recipe: Recipe, id_: str, copy: Path) -> bool:
    """A game that was started from a folder or a zip keeps to that, whatever is installed."""
    try:
        used = family(recipe.pack, [it for it in recipe.paths if (Path(it) / MANIFEST).is_file()]).get(id_)
    except (SoloError, OSError):
        return False
    return used is not None and used.resolve() == copy.resolve()


def _pack_fault(pack: str, folder: Path, id_: str, new: Path | None) -> str | None:
    try:
        load(Recipe(pack))
    except PackError:
        return None
    if not new:
        return f"it builds on `{id_}`."
    with suppress(SoloError):  # A pack that was put there by hand need not be fit for a bundle.
        if ordinal(heading(new).version) < ordinal(least := read_bundle(str(folder)).needs.get(id_, "")):
            return f"it needs version {least} of `{id_}`, or later."
    try:
        load(Recipe(pack, (str(new),)))
    except PackError as error:
        return f"it would not load.\n{error}"
    return None


def _opened(slot: Slot, id_: str, copy: Path) -> tuple[SaveFile, list[str]] | None:
    """The file that `solo resume` would open today, with its notices, if its game uses `copy`."""
    for path in (slot.file, slot.backup):
        try:
            saved = slot.read(path)
        except Damaged:
            continue
        if not _uses(saved.setup.recipe, id_, copy):
            return None
        with suppress(SaveError):
            return saved, _notices(saved)
    return None


def _notices(saved: SaveFile, *paths: str) -> list[str]:
    packs = SavedPacks.find(saved.setup.recipe, saved.packs, paths)
    return packs.revive(saved.now.record, saved.now.basis)[1]
