"""The commands that play a game."""

import random
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from solo.cli.campaigns import new_game
from solo.cli.locating import mention_unused
from solo.cli.options import chosen, pack_option, saves_option, start_options, together
from solo.cli.parties import at_a_keyboard, note_party_file, show_the_way_on
from solo.console import open_console
from solo.console.basic import Console
from solo.engine import Start
from solo.model import Luck, UsageError
from solo.saves import Save, Setup
from solo.ui.preferences import DIFFICULTIES

FOE_AIS = ("random", *DIFFICULTIES.values())
SEEDS = 1_000_000
"""A fresh seed is below this, to be easy to pass on."""

plain_option = click.option(
    "--plain", is_flag=True, help="Sentences instead of drawings, for screen readers."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write and read lines for a program.")
new_game_options = together(
    click.option(
        "--seed",
        type=click.IntRange(-(2**63), 2**64 - 1),
        metavar="N",
        help="The same seed and answers give the same game.",
    ),
    click.option("--name", metavar="SAVE", help="What to call the save."),
    click.option(
        "--difficulty",
        type=click.Choice(list(DIFFICULTIES), case_sensitive=False),
        help="How well the foes play. By default, hard.",
    ),
    click.option(
        "--foe-ai", type=click.Choice(FOE_AIS, case_sensitive=False), help="The same, by the player's name."
    ),
    click.option("--own-dice", is_flag=True, help="Throw the party's dice and cards yourself."),
    saves_option,
    plain_option,
    json_option,
)
"""The options that `begin` takes."""


def fresh_seed() -> int:
    return random.randrange(SEEDS)


def begin(
    setup: Setup,
    *,
    seed: int | None,
    name: str | None,
    difficulty: str | None,
    foe_ai: str | None,
    own_dice: bool,
    folder: Path,
    plain: bool,
    as_json: bool,
    party_file: str | None = None,
) -> None:
    """Start a game and play it. The seed and the foes' player are set here, over those of `setup`."""
    if difficulty and foe_ai:
        raise UsageError("Choose one of --difficulty and --foe-ai.")
    unseeded, seed = seed is None, fresh_seed() if seed is None else seed
    setup = replace(setup, seed=seed, foe_ai=foe_ai or DIFFICULTIES.get(difficulty or "", setup.foe_ai))
    save = new_game(folder, setup, name, Luck(seed, own="party" if own_dice else None), remembers=unseeded)
    if party_file:
        note_party_file(save, Path(party_file))
    _sit(save, plain, as_json, resumed=False)


@click.command()
@click.argument("id_", metavar="ID|PATH")
@new_game_options
@start_options
def play(
    id_: str,
    party: str | None,
    paths: tuple[str, ...],
    houses: tuple[str, ...],
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    at: str | None,
    flags: tuple[str, ...],
    items: tuple[str, ...],
    counters: tuple[tuple[str, int], ...],
    **options: Any,
) -> None:
    """Play an adventure, or one scene alone. `solo packs` lists them.

    PATH is a pack's folder or zip, and plays its first adventure. PATH:ID plays another, or a scene.
    """
    recipe, id_, members = chosen(id_, paths, rules, sets, party, houses)
    start = Start(id_, at, flags, items, members, counters)
    begin(Setup(recipe, start, seed=0), party_file=party, **options)


@click.command()
@click.argument("name", metavar="[SAVE]", required=False)
@saves_option
@pack_option
@plain_option
@json_option
def resume(name: str | None, folder: Path, paths: tuple[str, ...], plain: bool, as_json: bool) -> None:
    """Go on with a saved game. By default, the latest."""
    save = Save.open(folder, name, paths)
    mention_unused(save.setup.recipe.pack, (*save.setup.recipe.paths, *paths) if paths else ())
    _sit(save, plain, as_json, resumed=True)


def _sit(save: Save, plain: bool, as_json: bool, resumed: bool) -> None:
    if as_json:
        from solo import protocol

        protocol.play(save, resumed)
    else:
        from solo.ui import repl

        console = open_console(plain)
        repl.play(save, console, resumed, partial(_afterwards, console) if at_a_keyboard() else None)


def _afterwards(console: Console, save: Save) -> None:
    from solo.cli.advance import offer  # Late, since a game needs it only as it ends.

    if file := offer(console, save):
        show_the_way_on(console, file)
