"""The crews of finished campaigns. They are kept beside the saves, and outlast them."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from solo import files
from solo.engine import Game
from solo.saves.format import as_text
from solo.saves.summary import summarise
from solo.shelf import CREWS, Result, crew_files


class Member(Struct, frozen=True):
    name: str
    pronouns: str
    dead: bool


class Crew(Struct, frozen=True):
    title: str
    seed: int
    ended: datetime
    ending: str
    result: Result
    days: int
    heroes: tuple[Member, ...]
    journal: str
    """The name of a Markdown file in the same folder."""
    format: int = 1


def remember(folder: Path, name: str, game: Game, seed: int, journal: str) -> None:
    """A game that is undone and ended again has only its last ending kept. Raises OSError."""
    summary, stem = summarise(game), f"{name}-{seed}"
    people = (who for who in game.world.people.values() if who.side == "party" and not who.guest)
    sheets = ((who, game.content.characters[who.character]) for who in people)
    heroes = tuple(Member(who.name, it.pronouns, who.dead) for who, it in sheets if it.wild_card)
    ended, result = datetime.now(UTC), summary.result or "draw"
    crew = Crew(summary.title, seed, ended, summary.where, result, summary.day, heroes, f"{stem}.md")
    (folder / CREWS).mkdir(exist_ok=True)
    files.write(folder / CREWS / crew.journal, journal.encode())
    files.write(folder / CREWS / f"{stem}.json", msgspec.json.encode(crew) + b"\n")


def past_crews(folder: Path, damaged: list[Path] | None = None) -> list[Crew]:
    """The earliest first. Files that cannot be read are added to `damaged`."""
    crews = []
    for path in crew_files(folder):
        with suppress(OSError, ValueError):
            data = as_text(msgspec.json.decode(path.read_text(encoding="utf-8-sig")))
            crews.append(msgspec.convert(data, Crew))
            continue
        if damaged is not None:
            damaged.append(path)
    return sorted(crews, key=lambda it: it.ended.timestamp())
