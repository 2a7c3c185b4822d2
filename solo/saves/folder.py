"""What saves may be called, and the files that make up one."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from locket import LockError
from msgspec.structs import replace

from solo import files
from solo.model import UsageError
from solo.saves.format import Damaged, SaveFile, decode, encode
from solo.shelf import BACKUP, JOURNAL, MOST_BYTES, SUFFIX, saves_folder

LONGEST_NAME = 60

_UNSAFE = '<>:"/\\|?*'
_DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def naming(name: str, folder: Path) -> str:
    """The arguments that name a save, quoted for this system's shell."""
    import oslex  # Late, since a game needs it only as it ends.

    return oslex.join([name, *(["--saves", str(folder)] if folder != saves_folder() else [])])


def fit_name(typed: str) -> str:
    """A name for a new save: one that stays in the folder, and that every system can hold."""
    name = unicodedata.normalize("NFC", " ".join(typed.split())).removesuffix(SUFFIX).strip()
    if not name:
        fault = "it is empty"
    elif bad := next((letter for letter in name if letter in _UNSAFE or not letter.isprintable()), None):
        fault = f"it holds {bad if bad.isprintable() else 'a character that cannot be shown'}"
    elif name[0] in ".-" or name[-1] == ".":
        fault = "it starts with a dot or a hyphen, or ends with a dot"
    elif len(name) > LONGEST_NAME:
        fault = f"it is longer than {LONGEST_NAME} letters"
    elif _DEVICES.fullmatch(name):
        fault = "Windows keeps that name for a device"
    else:
        return name
    raise UsageError(f"A save cannot have that name: {fault}. Use letters, digits, spaces and hyphens.")


def names_like(title: str) -> Iterator[str]:
    """`title`, made fit to be a name, then `title-2`, `title-3`..."""
    stem = "-".join(re.findall(r"\w+", title))[: LONGEST_NAME - 8] or "game"
    if not _DEVICES.fullmatch(stem):
        yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def spelling(name: str, names: list[str]) -> str | None:
    """The one of `names` that `name` means. Case counts only to break a tie, as some disks ignore it."""
    if name in names:
        return name
    return next((known for known in names if _folded(known) in (_folded(name), _folded(name, SUFFIX))), None)


def _folded(name: str, suffix: str = "") -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold().removesuffix(suffix)


class Slot:
    """The files of one save."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        self.file = folder / f"{name}{SUFFIX}"
        self.backup = folder / f"{name}{BACKUP}"
        self.journal = folder / f"{name}{JOURNAL}"
        self._held: ExitStack | None = None

    @property
    def locked(self) -> bool:
        return self._held is not None

    @property
    def present(self) -> list[Path]:
        """Those of its files that are there, the game's own first."""
        return [path for path in (self.file, self.backup, self.journal) if path.is_file()]

    def lock(self) -> bool:
        """False if another game has it. The system lets go of it however the process ends."""
        locks = self.folder / ".locks"
        locks.mkdir(parents=True, exist_ok=True)
        with suppress(LockError):
            held = ExitStack()
            held.enter_context(files.lock_at(locks / _folded(self.name), timeout=0))
            self._held = held
        return self.locked

    def unlock(self) -> None:
        if self._held:
            self._held.close()
        self._held = None

    def read(self, path: Path) -> SaveFile:
        try:
            if not path.is_file():
                raise Damaged(f"{path.name} is missing")
            if path.stat().st_size > MOST_BYTES:
                raise Damaged(f"{path.name} is over {MOST_BYTES:,} bytes")
            return decode(path.read_bytes(), self.name)
        except OSError as error:
            raise Damaged(cause(error)) from error

    def write(self, path: Path, data: bytes, sync: bool = True) -> None:
        """A save may come from a stranger, so a link among its files is never written through."""
        files.write(path, data, sync=sync, follow=False)

    def carry(self, saved: SaveFile, journal: bytes) -> None:
        """Put a whole game in place with one rename, whatever journal is there: the file carries its own."""
        self.write(self.file, encode(replace(saved, journal=journal)))

    def unpack(self, journal: bytes) -> None:
        """After `carry`, write the journal's file. The backup counts on the old one, so that goes first."""
        if self.backup.exists():
            self.write(self.backup, self.file.read_bytes())
        self.write(self.journal, journal)

    def store(self, saved: SaveFile, lasting: bool) -> None:
        """Its journal must be there already. If `lasting`, wait for the disk and make the last good copy."""
        data = encode(saved)
        self.write(self.file, data, sync=lasting)
        if lasting:
            self.write(self.backup, data)


def cause(error: Exception) -> str:
    words = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return words[:1].lower() + words[1:].rstrip(".")
