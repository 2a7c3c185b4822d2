"""What a save file holds, and how older formats become the present one."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from solo.engine import Record, Start
from solo.model import SoloError, printable
from solo.model.notebook import Notebook
from solo.packs import Recipe
from solo.shelf import Summary

MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []
"""The first turns format 1 into format 2, and so on. Adding one raises the format."""

Offset = Annotated[int, Meta(ge=0, lt=2**62)]
Played = Literal["party", "foes", "both"]


class SaveError(SoloError):
    """A save that cannot be opened. It has been left as it was."""


class Damaged(SaveError):
    """The message is the cause alone, for a sentence that names the save."""


class Setup(Struct, frozen=True):
    """All that was settled before the first roll."""

    recipe: Recipe
    start: Start
    seed: int
    foe_ai: str = "search"
    sandbox: bool = False
    side: Played = "party"
    """Whom the player answers for."""


class PackStamp(Struct, frozen=True):
    hash: str
    path: str


class Basis(Struct, frozen=True, omit_defaults=True):
    """The packs on which a moment was played, as far as is needed to bring it up to date."""

    edition: str
    """It changes with any of them."""
    issued: dict[str, tuple[str, ...]] = {}
    """The weapons that the pack gave each person who has since won or lost any."""


class Position(Struct, frozen=True, omit_defaults=True):
    """A moment of the game, and of its journal."""

    record: Record
    page: Offset | None
    """Where the journal's last page starts."""
    prompt: bool
    """The player was asked something here."""
    basis: Basis | None = None
    notebook: Notebook = Notebook()


class SaveFile(Struct, frozen=True, omit_defaults=True):
    format: int
    saved: Annotated[datetime, Meta(tz=True)]
    summary: Summary
    setup: Setup
    packs: dict[str, PackStamp]
    settings: dict[str, Any]
    journal_length: Offset
    now: Position
    undo: tuple[Position, ...]
    redo: tuple[Position, ...]
    journal: bytes | None = None
    """All of it, for as long as its own file is being replaced and cannot be counted on."""


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def encode(saved: SaveFile) -> bytes:
    return msgspec.json.encode(saved) + b"\n"


def decode(data: bytes, name: str) -> SaveFile:
    try:
        text = data.decode("utf-8-sig")
        if not text.strip():
            raise Damaged("the file is empty")
        version = msgspec.json.decode(text, type=_Version).format
        if version > current_format():
            raise SaveError(
                f"The save {name} comes from a newer solo: its format is {version}, and this one reads up "
                f"to {current_format()}. Upgrade solo to go on with it."
            )
        if version == current_format():
            return msgspec.json.decode(text, type=SaveFile)
        saved = msgspec.json.decode(text)
        for migrate in MIGRATIONS[version - 1 :]:
            saved = migrate(saved)
        return msgspec.convert(saved, SaveFile)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Damaged(printable(str(error))[:160]) from error


def as_text(value: Any) -> Any:
    """Plain data from a stranger's file, with nothing in it that a terminal would obey."""
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {as_text(key): as_text(item) for key, item in value.items()}
    return [as_text(item) for item in value] if isinstance(value, list | tuple) else value
