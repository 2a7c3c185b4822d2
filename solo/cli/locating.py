"""Packs that the command line names by their folder or zip."""

import os
from collections.abc import Sequence
from pathlib import Path

from solo.model import UsageError, printable, slug
from solo.packs import Problem, find
from solo.packs.files import MANIFEST, shown
from solo.packs.library import folders, pack_folder, pack_id
from solo.packs.problems import warn
from solo.packs.recipe import family


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip") and not Path(path).is_dir()


def pack_folders(given: Sequence[str], besides: Sequence[str] = ()) -> tuple[str, ...]:
    """The folder of each pack. Zips are unpacked once all are found sound; they may need packs `besides`."""
    plain = {path: pack_folder(path) for path in given if not is_zip(path)}
    if zips := [path for path in given if path not in plain]:
        from solo.packs import bundles, store  # Late, since most games start without a zip.

        found = [bundles.read_bundle(path) for path in zips]
        known = bundles.versions([*besides, *plain.values()])
        known |= {bundle.about.id: bundle.about.version for bundle in found}
        for bundle in found:
            bundles.vet_needs(bundle, known)
        for bundle in found:
            plain[bundle.origin] = store.unpacked(bundle)
            bundles.mention_left_out(bundle)
    return tuple(str(plain[path]) for path in given)


def located(name: str, paths: tuple[str, ...]) -> tuple[str, str, tuple[str, ...]]:
    """`ID`, `PACK:ID`, `PATH` or `PATH:ID` as a pack, an adventure or scene, and the folders to add."""
    path, id_ = _split(name)
    if not _is_spelt_as_a_path(path) and (known := _known(name, path, paths)):
        return *known, paths
    [folder] = pack_folders([path], paths)
    pack, paths = pack_id(Path(folder)), (*(other for other in paths if other != folder), folder)
    return *find(f"{pack}:{id_}" if id_ else pack, paths), paths


def mention_unused(pack: str, paths: tuple[str, ...]) -> None:
    """A pack counts only if it is the one in hand, or that one requires it."""
    used = family(pack, paths) if paths else {}
    for path in paths:
        if (id_ := pack_id(Path(path))) not in used:
            message = (
                f"The pack `{id_}` is not used, since `{pack}` does not require it. "
                f"If it holds house rules, give it as --house {_quoted(shown(Path(path)) or '.')}."
            )
            warn(Problem("warning", "", None, printable(message)))


def _quoted(word: str) -> str:
    import oslex  # Late, since most games start with no warning.

    return oslex.quote(word)


def _split(name: str) -> tuple[str, str]:
    """A colon may also belong to a drive, or to a folder's name."""
    drive, rest = os.path.splitdrive(name)
    path, colon, id_ = rest.rpartition(":")
    whole = not colon or _is_spelt_as_a_path(id_) or os.path.lexists(name)
    return (name, "") if whole else (drive + path, id_)


def _is_spelt_as_a_path(word: str) -> bool:
    separated = "/" in word or os.sep in word
    return separated or word.startswith((".", "~")) or word.lower().endswith((".zip", ".toml"))


def _known(name: str, word: str, paths: tuple[str, ...]) -> tuple[str, str] | None:
    """A bare word is an id if it can be, and only otherwise a folder."""
    if not word or not os.path.lexists(Path(word, MANIFEST)):
        return find(name, paths)
    held: list[Problem] = []
    try:
        pack, id_ = find(name, paths, held.append)
    except UsageError:
        if slug(word) in folders(paths):
            raise
        return None
    if pack != pack_id(Path(word)):  # For another copy of the same pack, `find` has a warning.
        message = f"This is `{pack}:{id_}`. For the folder of that name, write {_quoted(f'./{word}')}."
        held.append(Problem("warning", "", None, printable(message)))
    for problem in held:
        warn(problem)
    return pack, id_
