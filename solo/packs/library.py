"""The packs on this computer, and what a name on the command line means."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from platformdirs import user_data_path

from solo.model import UsageError, listed, printable, slug
from solo.packs.files import MANIFEST, Source, leaves, read_file, read_folder, shown
from solo.packs.problems import PackError, Problem, first_of, hint, warn
from solo.packs.spellings import items
from solo.packs.syntax import MOST_MENDS, Parsed, parse
from solo.packs.wording import key_name

CORE = "core"
SCENE_TABLES = ("encounters", "quick_encounters", "tasks", "chases", "battles")
PLAYABLE = ("adventures", *SCENE_TABLES)

RECEIPT = "installed.txt"
"""Marks a folder that `solo install` made, and names the copy within it that is in use."""
COPY_NAME = re.compile(r"[0-9a-f]{16}-[0-9a-f]{4}")

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "content"

Paths = Iterable[str | Path]


class AdventureInfo(Struct, frozen=True):
    id: str
    name: str
    blurb: str


class Heading(Struct, frozen=True):
    """A `[pack]` table, fit to print. It has not been checked."""

    id: str
    name: str
    text: str
    version: str
    author: str
    licence: str
    requires: tuple[str, ...]


class PackInfo(Struct, frozen=True):
    """What a pack says of itself. It has not been checked."""

    id: str
    name: str
    text: str
    version: str
    folder: Path
    adventures: tuple[AdventureInfo, ...]
    requires: tuple[str, ...] = ()
    author: str = ""
    licence: str = ""


def user_packs() -> Path:
    return user_data_path("solo", appauthor=False) / "packs"


def installed_copy(home: Path) -> Path | None:
    """The pack within `home`, if `solo install` made that folder."""
    receipt = home / RECEIPT
    source = read_file(home, RECEIPT) if receipt.is_file() and not (home / MANIFEST).exists() else None
    name = source.text.strip() if isinstance(source, Source) else ""
    return home / name if COPY_NAME.fullmatch(name) else None


def pack_folder(path: str | Path) -> Path:
    """The folder that a user means by `path`, which may be any TOML file at the top of the pack."""
    given = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on `~nobody`)
    folder = (given.parent if given.is_file() and given.suffix.lower() == ".toml" else given).absolute()
    if not folder.is_dir():
        raise UsageError(f"There is no pack folder at {path}.")
    folder = installed_copy(folder) or folder
    if not (folder / MANIFEST).exists():
        misnamed = sorted(path.name for path in folder.glob("[Pp][Aa][Cc][Kk].*"))
        fix = f"Rename {misnamed[0]}." if misnamed else "`solo new PATH` starts a pack."
        raise PackError([Source(folder, MANIFEST).problem(f"The folder has no {MANIFEST}. {fix}")])
    return folder.resolve()


def folders(paths: Paths = ()) -> dict[str, Path]:
    """Pack ids with their folders. The user's packs win over shipped ones, and `paths` over both."""
    return {id_: found[-1] for id_, found in copies(paths).items()}


def copies(paths: Paths = ()) -> dict[str, list[Path]]:
    """Pack ids with every folder that has them. The last is the one in use."""
    managed = filter(None, map(installed_copy, _holding(user_packs(), RECEIPT)))
    at_home = [
        *_holding(SHIPPED, MANIFEST),
        *(copy for copy in managed if (copy / MANIFEST).exists()),
        *_holding(user_packs(), MANIFEST),
    ]
    found: dict[str, list[Path]] = {}
    for folder in [*at_home, *map(pack_folder, paths)]:
        found.setdefault(pack_id(folder), []).append(folder)
    return found


def _holding(home: Path, name: str) -> list[Path]:
    return [path.parent for path in sorted(home.glob(f"[!.]*/{name}"))]


def rivalry(id_: str, found: list[Path]) -> Problem | None:
    """Which of a pack's copies is in use, if it has several. One where the user stands counts too."""
    *others, used = found
    with suppress(OSError):  # Where the user stands may be gone, or closed to them.
        nearby = (folder for folder in (Path.cwd(), Path.cwd() / id_) if (folder / MANIFEST).is_file())
        others += [folder for folder in nearby if pack_id(folder) == id_]
    unused = {folder.resolve(): _edition(folder) for folder in others if folder.resolve() != used.resolve()}
    if not unused:
        return None
    message = (
        f"The pack `{id_}` in use is {_edition(used)}, not {listed(list(unused.values()), 'or')}. "
        "To use another, give its path, by itself or with --pack."
    )
    return Problem("warning", "", None, printable(message))


def _edition(folder: Path) -> str:
    return f"version {heading(folder).version} in {shown(folder) or 'this folder'}"


def pack_id(folder: Path) -> str:
    return heading(folder).id


def requires(folder: Path) -> tuple[str, ...]:
    return heading(folder).requires


def heading(folder: Path) -> Heading:
    return heading_in(_manifest(folder))


def _manifest(folder: Path) -> Source:
    """It is empty if it cannot be read."""
    manifest = folder / MANIFEST
    ordinary = manifest.is_file() and not (manifest.is_symlink() and leaves(manifest, folder.resolve()))
    source = read_file(folder, MANIFEST) if ordinary else None
    return source if isinstance(source, Source) else Source(folder, MANIFEST)


@lru_cache(maxsize=256)
def heading_in(manifest: Source) -> Heading:
    """A pack too broken to give its id goes by its folder's name."""
    about = _table(_table(parse(manifest.text).data).get("pack"))
    id_ = slug(_words(about, "id")) or slug(printable(manifest.folder.name))
    needed = about.get("requires")
    ids = items(needed) if isinstance(needed, str) else needed if isinstance(needed, list) else []
    return Heading(
        id=id_,
        name=_words(about, "name") or id_,
        text=_words(about, "text"),
        version=_words(about, "version") or "1.0",
        author=_words(about, "author"),
        licence=_words(about, "licence"),
        requires=tuple(slug(other) for other in ids if isinstance(other, str)),
    )


def installed(paths: Paths = (), warn: Callable[[Problem], None] = warn) -> list[PackInfo]:
    """Every pack, broken or not, with `core` among them."""
    packs = []
    for id_, found in copies(paths).items():
        if notice := rivalry(id_, found):
            warn(notice)
        about = heading(folder := found[-1])
        packs.append(PackInfo(folder=folder, adventures=adventures_in(folder), **asdict(about)))
    return packs


def adventures_in(folder: Path) -> tuple[AdventureInfo, ...]:
    return tuple(
        AdventureInfo(name, _words(entry, "name") or name, _words(entry, "blurb"))
        for name, entry in _entries(folder, ("adventures",), "adventures")
    )


def has_adventures(folder: Path) -> bool:
    return any(_entries(folder, ("adventures",), "adventures"))


def find(name: str, paths: Paths = (), warn: Callable[[Problem], None] = warn) -> tuple[str, str]:
    """`pack:id`, `id` or `pack` as a pack's id and the id of an adventure or scene."""
    paths = list(paths)
    found = copies(paths)
    packs = {id_: each[-1] for id_, each in found.items()}
    concerned = list(packs)  # A name that is not found may be in any copy that is not in use.
    try:
        pack, id_ = _find(name, packs, paths)
        concerned = _family(pack, packs)
    finally:
        for notice in filter(None, (rivalry(member, found[member]) for member in concerned)):
            warn(notice)
    return pack, id_


def _find(name: str, packs: dict[str, Path], paths: Paths) -> tuple[str, str]:
    pack, _, id_ = (slug(part) for part in name.rpartition(":"))
    if pack:
        if pack not in packs:
            raise UsageError(f"There is no pack `{pack}`.{hint(pack, packs)} Add a folder with --pack PATH.")
        return pack, _within(pack, id_, packs)
    if id_ in packs and (adventure := _main_adventure(id_, packs)):
        return id_, adventure
    word = id_.split("-")[0]
    owners = [pack for pack, folder in packs.items() if id_ in dict(_entries(folder, PLAYABLE, word))]
    if len(owners) > 1:
        choices = listed([f"{pack}:{id_}" for pack in owners], "or")
        raise UsageError(f"More than one pack has `{id_}`. Say which: {choices}.")
    if owners:
        return owners[0], id_
    if id_ in packs:
        return id_, _within(id_, "", packs)
    for path in paths:
        _refuse_if_unreadable(pack_folder(path))
    known = {id_ for folder in packs.values() for id_, _ in _entries(folder, PLAYABLE)} | set(packs) - {CORE}
    advice = hint(id_, known, most=0) or " `solo packs` lists what there is; --pack PATH adds a folder."
    raise UsageError(f"There is no adventure or scene `{id_}`.{advice}")


def _main_adventure(pack: str, packs: dict[str, Path]) -> str | None:
    """The one that has the pack's own id, or else the first."""
    first = None
    for id_ in _playable(pack, packs, ("adventures",), "adventures"):
        if id_ == pack:
            return id_
        first = first or id_
    return first


def _within(pack: str, id_: str, packs: dict[str, Path]) -> str:
    known = list(dict.fromkeys(_playable(pack, packs, PLAYABLE)))
    if id_ in known:
        return id_
    _refuse_if_unreadable(packs[pack])
    if not id_:
        raise UsageError(f"Name a scene of the pack `{pack}`, as {pack}:ID.{hint(id_, known, most=30)}")
    raise UsageError(f"The pack `{pack}` has no adventure or scene `{id_}`.{hint(id_, known)}")


def _playable(pack: str, packs: dict[str, Path], tables: tuple[str, ...], word: str = "") -> Iterator[str]:
    """The ids in some tables of a pack, and then of those that it builds on."""
    return (id_ for member in _family(pack, packs) for id_, _ in _entries(packs[member], tables, word))


def _family(pack: str, packs: dict[str, Path]) -> list[str]:
    family = [pack]
    for member in family:
        family += [id_ for id_ in (*requires(packs[member]), CORE) if id_ in packs and id_ not in family]
    return family


def _refuse_if_unreadable(folder: Path) -> None:
    """A name that seems to be missing may only be in a file that cannot be read."""
    sources, problems = read_folder(folder)
    problems += [problem for source, parsed in _parsed(sources) for problem in parsed.problems(source)]
    if problems:
        raise PackError(first_of(problems))


def _entries(folder: Path, tables: tuple[str, ...], word: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """The entries of some tables, from only those files that hold `word`, since parsing is the slow part."""
    for _, parsed in _parsed(source for source in _sources(folder) if word in source.text.lower()):
        for table, entries in _table(parsed.data).items():
            if table in tables and isinstance(entries, dict):
                yield from ((printable(slug(id_)), _table(entry)) for id_, entry in entries.items())


def _sources(folder: Path) -> Iterator[Source]:
    """What is sought is usually in the manifest, and then no other file is read."""
    yield _manifest(folder)
    yield from (source for source in read_folder(folder)[0] if source.name != MANIFEST)


def _parsed(sources: Iterable[Source]) -> Iterator[tuple[Source, Parsed]]:
    """Each fault costs a second reading of its file, so a pack that is full of them is given up."""
    faults = 0
    for source in sources:
        yield source, (parsed := parse(source.text))
        faults += len(parsed.faults)
        if faults > MOST_MENDS:
            return


def _table(value: Any) -> dict[str, Any]:
    return {key_name(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _words(table: dict[str, Any], key: str) -> str:
    value = table.get(key)
    return " ".join(printable(value).split()) if isinstance(value, str) else ""
