"""Bundles on this computer: unpacked to be played, or installed.

No system swaps two folders in one step. So an installed pack's folder holds a copy, and a receipt that names
it. An upgrade adds a second copy, and replacing the receipt decides between old and new.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from solo import files
from solo.model import SoloError, UsageError, printable
from solo.packs import library
from solo.packs.bundles import Bundle, digest, refusing
from solo.packs.cargo import from_folder, named, vet_names
from solo.packs.files import is_dropping, moved
from solo.packs.library import COPY_NAME, RECEIPT, SHIPPED, copies, installed_copy, pack_id
from solo.packs.loader import load
from solo.packs.problems import PackError, hint
from solo.packs.recipe import Recipe


@contextmanager
def locked() -> Iterator[None]:
    """One change at a time, or two could clear away each other's work."""
    home = library.user_packs()
    with files.reporting(home):
        home.mkdir(parents=True, exist_ok=True)
        with files.lock_at(home / ".lock"):
            yield


def unpacked(bundle: Bundle) -> Path:
    """A folder named after its contents. It stays, so that a save can outlive the zip."""
    folder = library.user_packs().with_name("bundles") / digest(bundle.cargo.files)
    with locked():
        if folder.exists() and not _as_it_came(folder):
            files.remove_folder(folder)
        if not folder.exists():
            files.write_folder(folder, bundle.cargo.files)
    return folder.resolve()


@contextmanager
def on_trial(bundle: Bundle) -> Iterator[Path]:
    """A copy that has been seen to load, and that no other command can find."""
    with files.scratch(library.user_packs().resolve(), bundle.cargo.files) as copy:
        try:
            load(Recipe(pack_id(copy), (str(copy),)))
        except PackError as error:
            raise PackError(moved(error.problems, copy, bundle.origin)) from error
        yield copy


def replaceable(id_: str) -> Path | None:
    """The installed copy that a pack of this id would replace. Any other pack in its way is refused."""
    with refusing(f"The pack {named(id_)}", "installed"):
        vet_names([id_])
    home = library.user_packs() / id_
    ours = installed_copy(home)
    for folder in [*copies().get(id_, []), *([home] if os.path.lexists(home) and not ours else [])]:
        if folder != ours:
            raise SoloError(f"{_not_ours(id_, folder)} Nothing was installed. `solo play PATH` can play it.")
    return ours


def removable(id_: str) -> Path:
    """The installed copy of a pack."""
    homes = {home.name: installed_copy(home) for home in library.user_packs().glob("[!.]*")}
    if copy := homes.get(id_):
        return copy
    if found := copies().get(id_):
        raise UsageError(f"{_not_ours(id_, found[-1])} It has been left alone.")
    advice = hint(id_, [name for name in homes if homes[name]]) or " `solo packs` lists what there is."
    raise UsageError(printable(f"No pack {named(id_)} is installed.{advice}"))


def holds(copy: Path, bundle: Bundle) -> bool:
    return copy.name.startswith(digest(bundle.cargo.files)) and _as_it_came(copy)


def is_edited(copy: Path) -> bool:
    """Whether the user has changed or added anything, which would go with it."""
    beside = (path.name for path in copy.parent.iterdir())
    added = any(
        name != RECEIPT and not COPY_NAME.fullmatch(name) and not is_dropping(name) for name in beside
    )
    return added or (copy.exists() and not _as_it_came(copy))


def put(bundle: Bundle, id_: str) -> None:
    home = library.user_packs() / id_
    name = f"{digest(bundle.cargo.files)}-{os.urandom(2).hex()}"  # An edited copy may have the same digest.
    receipt = f"{name}\n".encode()
    if not home.exists():
        inside = {f"{name}/{path}": data for path, data in bundle.cargo.files.items()}
        files.write_folder(home, inside | {RECEIPT: receipt})
        return
    files.write_folder(home / name, bundle.cargo.files)
    files.write(home / RECEIPT, receipt, follow=False)
    with suppress(OSError):  # The upgrade is done, and the next would finish this.
        for path in list(home.iterdir()):
            if path.name != name and (COPY_NAME.fullmatch(path.name) or path.name.startswith(files.DRAFT)):
                files.remove_folder(path)


def _as_it_came(copy: Path) -> bool:
    try:
        cargo = from_folder(copy)
    except SoloError:
        return False
    return not cargo.left_out and copy.name.startswith(digest(cargo.files))


def _not_ours(id_: str, folder: Path) -> str:
    if folder.parent == SHIPPED:
        return f"The pack {named(id_)} comes with solo."
    return printable(f"{folder} has the name {named(id_)}, and `solo install` did not put it there.")
