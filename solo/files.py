"""The one way that solo writes a file: as a hidden draft, which takes the file's place once it is whole."""

import errno
import os
import shutil
import stat
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from locket import lock_file

from solo.base.errors import SoloError

PAUSES = (0.01, 0.03, 0.1, 0.3)
"""Seconds between tries at a rename, which Windows refuses while another program has the file open."""

DRAFT = ".draft-"

_STANDARD_OUTPUTS = (1, 2)


def write(path: Path, data: bytes, *, sync: bool = True, follow: bool = True) -> None:
    """All or nothing. The options are those of `replacing`."""
    with replacing(path, sync=sync, follow=follow) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, sync: bool = True, follow: bool = True) -> Iterator[BinaryIO]:
    """A file to write, which becomes `path` only if the block ends well. It keeps the old one's permissions.

    `sync` waits for the disk. With `follow`, a link, device or pipe is written through; without, replaced.
    """
    if follow and (stream := _stream(path)):
        with stream:
            yield stream
        return
    target = Path(os.path.realpath(path)) if follow else path
    exists = target.is_file() and not target.is_symlink()
    if exists and not os.access(target, os.W_OK):  # A rename would take no notice.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with _draft(target.parent, target.name) as draft:
        with draft.open("xb") as file:
            if exists:
                with suppress(OSError):  # Some disks have no permissions to keep.
                    shutil.copymode(target, draft)
            yield file
            if sync:
                _sync(file)
        _rename(draft, target)


def write_folder(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Add new files, by name, to a folder: all or none.

    A new folder appears whole, with any subfolders that the names give. One that exists may be where the
    user's shell stands, so it stays, and the finished files are moved into it in the order given.
    """
    folder = Path(os.path.realpath(folder))
    if not folder.exists():
        top = next(path for path in (folder, *folder.parents) if path.parent.exists())
        with _draft(top.parent, top.name) as draft:
            _fill(draft / folder.relative_to(top), contents)
            _rename(draft, top)
        return
    if any(os.path.lexists(folder / name) for name in contents):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    with _draft(folder, "") as draft:
        _fill(draft, contents)
        try:
            for name in contents:
                _rename(draft / name, folder / name)
        except BaseException:
            for name in contents:
                _remove(folder / name)
            raise


def remove_folder(folder: Path) -> None:
    """It vanishes whole, and only then are its files deleted."""
    with _draft(folder.parent, folder.name) as draft:
        _rename(folder, draft)


@contextmanager
def scratch(parent: Path, contents: Mapping[str, bytes]) -> Iterator[Path]:
    """A hidden folder of these files, which lasts as long as the block."""
    with _draft(parent, ".scratch") as draft:
        _fill(draft, contents)
        yield draft


def append(path: Path, length: int, data: bytes, *, sync: bool = True) -> None:
    """Put `data` after the first `length` bytes of a file, over whatever is there.

    This alone writes in place. It is safe for a log whose length is kept in another file, written afterwards.
    """
    if path.is_symlink():
        raise OSError(f"{path.name} is a link to another file")
    with path.open("ab") as file:
        file.truncate(length)
        file.write(data)
        if sync:
            _sync(file)


@contextmanager
def reporting(path: Path, fault: type[SoloError] = SoloError) -> Iterator[None]:
    """Turn a failure to write `path` into a line for the user."""
    try:
        yield
    except OSError as error:
        raise fault(f"{path} cannot be written: {error.strerror or error}.") from error


def _stream(path: Path) -> BinaryIO | None:
    """What a rename would cut off from its reader: a device, a pipe, or a file that the shell has opened."""
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(found.st_mode):
        return path.open("wb")
    for descriptor in _STANDARD_OUTPUTS:
        with suppress(OSError):  # It may be closed.
            if os.path.samestat(found, os.fstat(descriptor)):
                return os.fdopen(os.dup(descriptor), "wb")
    return path.open("ab") if path.parent == Path("/dev/fd") else None


@contextmanager
def _draft(folder: Path, name: str) -> Iterator[Path]:
    """A path that no other writer shares. Drafts of the same name that a kill has left are cleared away."""
    stem = f"{DRAFT}{zlib.crc32(os.fsencode(name)):08x}-"  # The name itself may be as long as a name can be.
    with suppress(OSError):
        for left in os.listdir(folder):  # noqa: PTH208 (this runs at every answer, and Paths are slow to make)
            if left.startswith(stem):
                _remove(folder / left)
    draft = folder / f"{stem}{os.urandom(4).hex()}"
    try:
        yield draft
    finally:
        _remove(draft)


def _fill(folder: Path, contents: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True)
    for name, data in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)
            _sync(file)


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def _rename(draft: Path, target: Path) -> None:
    for pause in PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def lock_at(path: Path, timeout: float | None = None) -> AbstractContextManager[None]:
    """Taking a lock empties its file, so a link in its place is removed first."""
    if path.is_symlink():
        path.unlink()
    lock: AbstractContextManager[None] = lock_file(path, timeout=timeout)
    return lock
