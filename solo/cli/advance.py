"""Taking heroes on from an adventure: the command, and the offer at an ending."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import click
import oslex

from solo.builder.homecoming import Homecoming
from solo.builder.party_file import PartyFile
from solo.builder.spending import spend
from solo.cli.options import pack_option, saves_option
from solo.cli.parties import (
    USUAL_FILE,
    note_party_file,
    noted_party_file,
    recipe_of,
    show_the_way_on,
    typed_file,
)
from solo.console import open_console
from solo.console.basic import Console
from solo.model import SoloError, UsageError, counted
from solo.saves import Save, listing
from solo.ui.screens import recap


@click.command()
@click.argument("name", metavar="[SAVE]", required=False)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The party file. By default the one that the heroes came from, or a new one.",
)
@saves_option
@pack_option
@click.option("--plain", is_flag=True, help="Plain text, for screen readers.")
def advance(name: str | None, output: Path | None, folder: Path, paths: tuple[str, ...], plain: bool) -> None:
    """Take heroes on from an adventure, and spend their Advances.

    The survivors of SAVE go into a party file, with what they have earned. By default it is the latest
    adventure that has ended. Name a party file in its place, to spend only what is unspent there.
    """
    console = open_console(plain)
    if name and _is_toml(name):
        if output:
            raise UsageError("Advances are spent in the party file itself, so leave out -o.")
        _spend_only(console, PartyFile(Path(name), recipe_of(paths)))
        return
    file = PartyFile(output, recipe_of(paths)) if output and not name else None
    names = {hero.name for hero in file.company().heroes.values()} if file else set()
    for candidate in [name] if name else _ended(folder, names):
        with Save.open(folder, candidate, paths) as save:
            if name or recap.earnings(save):
                for notice in save.take_notices():
                    console.say(notice, "warning")
                homecoming = Homecoming(save)
                path = output or _usual_file(save, homecoming)
                _take_on(console, save, homecoming, path)
                show_the_way_on(console, path)
                return
    if not (path := output or USUAL_FILE).exists():
        raise UsageError(f"No adventure in {folder} has ended with a hero to take on. `solo` starts one.")
    _spend_only(console, file or PartyFile(path, recipe_of(paths)))


def offer(console: Console, save: Save) -> Path | None:
    """Gives the party file, if the player has the heroes written to one."""
    homecoming = Homecoming(save)
    path = _usual_file(save, homecoming)
    with suppress(SoloError):  # It is reported if the player picks that file.
        company = PartyFile(path, homecoming.recipe).company()
        if homecoming.is_in(company) and not company.unspent:
            console.say(f"{path} has this adventure in its record already.", "quiet")
            return path
    default = None if console.live else 0  # An Enter too many, after a pause, must not write a file.
    while True:
        rows = [
            (f"Yes, {'in' if path.exists() else 'into a new file,'} {path}", "and spend their Advances"),
            ("In another file...", ""),
            ("Not now", "no file is changed"),
        ]
        at = console.choose("Take these heroes on to other adventures?", rows, default=default)
        if at == len(rows) - 1:
            return None
        chosen = typed_file(console, "Which file?", path) if at else path
        try:
            _take_on(console, save, homecoming, chosen)
        except SoloError as error:
            console.say(str(error), "warning")
        else:
            return chosen


def _ended(folder: Path, heroes: set[str]) -> list[str]:
    """The latest first. With `heroes`, only the games that one of them was in."""
    return [
        save.name
        for save in listing(folder)
        if save.summary and save.summary.ending and (not heroes or heroes & set(save.summary.party))
    ]


def _usual_file(save: Save, homecoming: Homecoming) -> Path:
    """An adventure's own cast get a file to themselves."""
    if noted := noted_party_file(save):
        return noted
    with suppress(SoloError):  # An older save does not say where its heroes came from.
        company = PartyFile(USUAL_FILE, homecoming.recipe).company()
        if homecoming.brought and all(homecoming.entry_of(who, company) for who in homecoming.people):
            return USUAL_FILE
    paths = (Path(f"party-{number}.toml") if number > 1 else USUAL_FILE for number in count(1))
    return next(path for path in paths if not path.exists())


def _take_on(console: Console, save: Save, homecoming: Homecoming, path: Path) -> None:
    file = PartyFile(path, homecoming.recipe)
    file.vet()
    if homecoming.is_in(file.company()):
        console.say(f"{path} has this adventure in its record already.", gap=True)
    else:
        homecoming.carry_into(file)
        file.write()
        note_party_file(save, path)
        save.commit()
        console.show(homecoming.report(path))
    _spend(console, file)


def _spend_only(console: Console, file: PartyFile) -> None:
    if not file.path.exists():
        raise UsageError(f"There is no party file at {file.path}. `solo hero` makes one.")
    file.vet()
    if not file.company().unspent:
        console.say(
            f"Nobody in {file.path} has an Advance to spend. `solo advance SAVE -o FILE` adds a game's."
        )
        return
    _spend(console, file)
    show_the_way_on(console, file.path)


def _spend(console: Console, file: PartyFile) -> None:
    with suppress(EOFError):
        spend(console, file)
    quoted = oslex.quote(str(file.path))
    if unspent := file.company().unspent:
        naming = quoted if _is_toml(file.path.name) else f"-o {quoted}"
        console.say(
            f"To spend the {counted(unspent, 'Advance')} left: solo advance {naming}", "quiet", gap=True
        )


def _is_toml(name: str) -> bool:
    return name.lower().endswith(".toml")
