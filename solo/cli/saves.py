"""The commands that look at saves without playing them."""

import json
import os
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
import msgspec

from solo import files
from solo.cli.options import saves_option
from solo.console.basic import Console
from solo.console.lines import Line
from solo.model import UsageError, counted, listed, printable
from solo.narration.journal import markdown
from solo.saves import Listed, listing, read_journal
from solo.saves.crews import Crew, past_crews
from solo.saves.folder import naming
from solo.shelf import CREWS, SUFFIXES

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
_RESULTS = {"win": "Won", "loss": "Lost", "draw": "Drawn"}


@click.command()
@saves_option
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
def saves(folder: Path, as_json: bool) -> None:
    """List saved games, the latest first."""
    found = listing(folder)
    if as_json:
        click.echo(json.dumps({"folder": str(folder), "saves": [_row(save) for save in found]}))
        return
    console = Console()
    if not found:
        console.say(f"There are no saves in {folder}. `solo` starts a game.")
        return
    for save in found:
        console.show([Line(f"{save.name} ({_age(save.saved)})"), Line(_about(save), lead="    ")])
    console.say(f"{counted(len(found), 'save')} in {folder}", gap=True)
    if latest := next((save for save in found if save.state == "playing"), None):
        console.say(f"Go on with: solo resume {naming(latest.name, folder)}")


@click.command()
@click.argument("name", metavar="[SAVE]", required=False)
@click.option("--mechanics/--story", help="Add the rolls and rounds, or give the story only (the default).")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@saves_option
def journal(name: str | None, mechanics: bool, output: Path | None, folder: Path) -> None:
    """Write a game's story as Markdown. By default, the latest game's."""
    save, entries = read_journal(folder, name)
    if save.problem:
        click.echo(f"{save.problem} This is the story as far as its last good copy.", err=True)
    text = markdown(save, entries, mechanics)
    if output is None:
        has_suits = "♠".encode(sys.stdout.encoding or "ascii", "replace") != b"?"
        click.echo(text if has_suits else text.translate(_SUIT_LETTERS), nl=False)
        return
    target = Path(os.path.realpath(output))
    if target.parent == Path(os.path.realpath(folder)) and target.suffix.lower() in SUFFIXES:
        raise UsageError(f"{output} could be part of a save. Choose a name that ends in .md.")
    with files.reporting(output):
        files.write(output, text.encode())
    click.echo(printable(f"The story of {save.name} is in {output}."), err=True)


@click.command()
@saves_option
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
def crews(folder: Path, as_json: bool) -> None:
    """List the crews of finished campaigns, with their journals."""
    damaged: list[Path] = []
    found = past_crews(folder, damaged)
    for path in damaged:
        click.echo(printable(f"{path} cannot be read, and is left out."), err=True)
    if as_json:
        click.echo(json.dumps({"folder": str(folder / CREWS), "crews": msgspec.to_builtins(found)}))
    elif found:
        Console().show(roll_of_crews(folder, found))
    else:
        Console().say("No crew has come to the end of a campaign yet. `solo play long-road` starts one.")


def roll_of_crews(folder: Path, found: list[Crew]) -> list[Line]:
    lines: list[Line] = []
    for crew in found:
        names = [f"{who.name} (died)" if who.dead else who.name for who in crew.heroes]
        how = (
            f"{crew.title}, {crew.ended:%Y-%m-%d}. {_RESULTS[crew.result]} on day {crew.days}: {crew.ending}."
        )
        lines += [Line(listed(names), "round", gap=bool(lines)), Line(how, lead="    ")]
        lines.append(Line(printable(str(folder / CREWS / crew.journal)), "quiet", lead="    "))
    return lines


def _about(save: Listed) -> str:
    summary = save.summary
    if not summary:
        return save.problem
    sandbox = " (sandbox)" if save.setup and save.setup.sandbox else ""
    stage = f"{_RESULTS[summary.result]} on day" if summary.result else "Day"
    where = f": {summary.where}" if summary.where else ""
    damage = f" {save.problem} Its last good copy will open." if save.problem else ""
    return f"{summary.title}{sandbox}. {stage} {summary.day}{where}.{damage}"


def _age(saved: datetime) -> str:
    minutes = int((datetime.now(UTC) - saved).total_seconds() // 60)
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"


def _row(save: Listed) -> dict[str, Any]:
    """Keys that a save is too damaged to fill are null."""
    setup = save.setup
    summary = msgspec.to_builtins(save.summary) or {}
    return {
        "name": save.name,
        "saved": save.saved.isoformat(timespec="seconds"),
        "state": save.state,
        "problem": save.problem or None,
        "pack": setup and setup.recipe.pack,
        "id": setup and setup.start.id,
        "seed": setup and setup.seed,
        "sandbox": setup and setup.sandbox,
        **{key: summary.get(key) for key in ("title", "where", "day", "party", "ending", "result")},
    }
