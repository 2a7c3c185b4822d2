"""Waiting for an author to save."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from solo.packs.files import contents

PAUSE = 0.3


def saves(folders: list[Path]) -> Iterator[None]:
    """Yields at once, and again whenever the packs in `folders` have changed and then lain still."""
    while True:
        checked = _stamps(folders)
        yield
        last = checked
        while (now := _stamps(folders)) == checked or now != last:
            last = now
            time.sleep(PAUSE)


def _stamps(folders: list[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for folder in folders:
        for path in contents(folder):
            # An editor may take a file away for a moment as it saves.
            with suppress(OSError):
                if path.suffix.lower() == ".toml":
                    stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
    return stamps
