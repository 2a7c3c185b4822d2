"""Which files make up a pack, and their text."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from solo.model import printable
from solo.packs.problems import Problem, Severity, clipped

MANIFEST = "pack.toml"
USUAL_BYTES = 65_536
MOST_FILE_BYTES = 4_000_000
MOST_PACK_BYTES = 16_000_000
MOST_FILES = 10_000
MOST_FOLDER_DEPTH = 10


class Source(NamedTuple):
    folder: Path
    name: str
    """The path within the folder, with forward slashes."""
    text: str = ""

    def problem(
        self, message: str, line: int | None = None, key: str = "", severity: Severity = "error"
    ) -> Problem:
        lines = self.text.split("\n", line)[line - 1 : line] if line else []
        text = clipped("".join(lines).strip())
        words = map(printable, (message, text, key, shown(self.folder)))
        return Problem(severity, printable(self.name), line, *words)


def shown(folder: Path) -> str:
    """A folder as the user would type it from where they are."""
    with suppress(ValueError, OSError):
        folder = folder.relative_to(Path.cwd())
    return "" if folder == Path() else folder.as_posix()


def moved(problems: Iterable[Problem], copy: Path, origin: str) -> list[Problem]:
    """Problems in an unpacked copy, placed in the zip or folder that the user knows."""
    there = printable(shown(copy))
    return [replace(it, folder=printable(origin)) if it.folder == there else it for it in problems]


def read_file(folder: Path, name: str) -> Source | Problem:
    try:
        with (folder / name).open("rb") as file:
            data = file.read(USUAL_BYTES)  # Asking for the most at once sets aside that much each time.
            if len(data) == USUAL_BYTES:
                data += file.read(MOST_FILE_BYTES)
            return decoded(folder, name, data)
    except OSError as error:
        return Source(folder, name).problem(f"The file cannot be read: {error.strerror}.")


def decoded(folder: Path, name: str, data: bytes) -> Source | Problem:
    unread = Source(folder, name)
    if len(data) > MOST_FILE_BYTES:
        return unread.problem(f"A file may hold {MOST_FILE_BYTES:,} bytes at most. Split it.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        return unread.problem("The file is not UTF-8 text. Save it as UTF-8.", line)
    if "\0" in text:
        return unread.problem("The file is not UTF-8 text. Save it as UTF-8.", 1)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Source(folder, name, unicodedata.normalize("NFC", text))


def read_folder(folder: Path) -> tuple[list[Source], list[Problem]]:
    """Every TOML file of a pack, with `pack.toml` first and the rest by name."""
    sources, problems = [], []
    size = 0
    for count, (name, entry) in enumerate(_walk(folder), 1):
        if count > MOST_FILES or size > MOST_PACK_BYTES:
            limits = f"A pack may hold {MOST_FILES:,} files and {MOST_PACK_BYTES:,} bytes of TOML at most."
            return [], [Source(folder, MANIFEST).problem(limits)]
        unread = Source(folder, name)
        if _is_a_folder(entry):
            if entry.is_symlink() or name.count("/") >= MOST_FOLDER_DEPTH:
                why = f"it is a link, or more than {MOST_FOLDER_DEPTH} deep"
                problems.append(unread.problem(f"This folder cannot be read: {why}. Move its files here."))
        elif not name.lower().endswith(".toml"):
            continue
        elif entry.is_symlink() and leaves(folder / name, folder.resolve()):
            problems.append(unread.problem("This link leads outside the pack's folder. Copy the file in."))
        elif not (folder / name).is_file():
            problems.append(unread.problem("This is not an ordinary file, or is a link to nothing."))
        elif isinstance(source := read_file(folder, name), Source):
            sources.append(source)
            size += len(source.text)
        else:
            problems.append(source)
    return sorted(sources, key=lambda source: (source.name != MANIFEST, source.name)), problems


def contents(folder: Path) -> Iterator[Path]:
    """All in a folder but what editors leave behind and the insides of other packs."""
    return (folder / name for name, _ in _walk(folder))


def _walk(folder: str | Path, within: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Each entry after its path within the pack."""
    entries = []
    with suppress(OSError), os.scandir(folder) as found:
        entries = sorted((it for it in found if not is_dropping(it.name)), key=lambda it: it.name)
    if within and any(it.name == MANIFEST and not _is_a_folder(it) for it in entries):
        return
    yield from ((within + it.name, it) for it in entries)
    for it in entries if within.count("/") < MOST_FOLDER_DEPTH else ():
        if it.is_dir(follow_symlinks=False):
            yield from _walk(it.path, f"{within}{it.name}/")


def _is_a_folder(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):  # Such as a link to itself.
        return entry.is_dir()
    return False


def leaves(path: Path, home: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(home)


def is_dropping(name: str) -> bool:
    return name.startswith((".", "~", "#", "__MACOSX"))
