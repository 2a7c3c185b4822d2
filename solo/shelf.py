"""The folder of saves from outside: where it is, and what is in it. The title menu needs no more."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from solo.base.text import printable

SUFFIXES = SUFFIX, BACKUP, JOURNAL = ".json", ".backup", ".journal"
CREWS = "crews"
MOST_BYTES = 500_000_000

Result = Literal["win", "loss", "draw"]

_CHECKOUT = Path(__file__).resolve().parents[1]


class Summary(Struct, frozen=True):
    """Enough to list a save and head its journal without its packs."""

    title: str
    where: str
    day: int
    party: tuple[str, ...]
    ending: str | None = None
    result: Result | None = None
    parted: tuple[str, ...] = ()
    """Those who have left the party."""


class Spine(Struct, frozen=True):
    """What a save says of itself. Whether the rest is sound shows only when it is opened."""

    saved: Annotated[datetime, Meta(tz=True)]
    summary: Summary

    @property
    def about(self) -> str:
        return printable(": ".join(filter(None, (self.summary.title, self.summary.where))))


def saves_folder(given: str | Path | None = None) -> Path:
    if chosen := given or os.environ.get("SOLO_SAVES"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on `~nobody`)
    if (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "solo" / "saves").is_dir():
        return _CHECKOUT / "saves"
    return user_data_path("solo", appauthor=False) / "saves"


def names_in(folder: Path) -> list[str]:
    """Any one of a save's files keeps its name, so that a new game never writes over what is left of it."""
    try:
        found = (path for path in folder.glob("[!.]*") if path.suffix in SUFFIXES and path.is_file())
        return sorted({path.stem for path in found})
    except OSError:
        return []


def spines(folder: Path) -> dict[str, Spine]:
    """Those that can be read, by name, the latest first."""
    found = ((name, spine) for name in names_in(folder) if (spine := _spine(folder, name)))
    return dict(sorted(found, key=lambda it: it[1].saved, reverse=True))


def _spine(folder: Path, name: str) -> Spine | None:
    for path in (folder / f"{name}{SUFFIX}", folder / f"{name}{BACKUP}"):
        with suppress(OSError, ValueError, RecursionError):
            if path.is_file() and path.stat().st_size <= MOST_BYTES:
                return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Spine)
    return None


def crew_files(folder: Path) -> list[Path]:
    return sorted((folder / CREWS).glob("*.json"))
