"""What the `solo odds` commands share."""

from collections.abc import Callable
from typing import Any

import click

from solo.cli.options import house_option, pack_option, rule_option, set_option, together
from solo.cli.parties import recipe_of
from solo.model import Dice, Die, Roll, UsageError
from solo.odds.traits import TraitOdds, odds_of
from solo.packs import Recipe, merged
from solo.packs.assignments import changes_from
from solo.packs.house import read_house
from solo.playtest.bench import Bench

MODIFIER = click.IntRange(-50, 50)

json_option = click.option("--json", "as_json", is_flag=True, help="Write the fractions as JSON.")
extra_option = click.option("--extra", is_flag=True, help="An Extra, who has no Wild Die.")
modifier_option = click.option("--modifier", type=MODIFIER, default=0, metavar="N", help="Added to the roll.")
bennies_option = click.option(
    "--bennies", type=click.IntRange(0, 20), default=0, metavar="N", help="Rerolls to spend."
)
rules_options = together(house_option, rule_option, set_option, pack_option)


def parsed(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    def callback(_context: click.Context, _parameter: click.Parameter, text: str | None) -> Any:
        try:
            return text if text is None else parse(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def trait_die(text: str) -> Die | None:
    return None if text.strip().lower() == "unskilled" else Die.parse(text)


def damage_dice(text: str) -> Dice:
    if (dice := Dice.parse(text)).strength:
        raise ValueError("put the Strength die in place of str, as in d8+d6")
    return dice


def bench_for(
    houses: tuple[str, ...],
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    paths: tuple[str, ...],
    cast: Callable[[Recipe], dict[str, Any]] = lambda _: {},
) -> Bench:
    """`cast` gives any characters from files."""
    changes, bare = changes_from(rules, sets), recipe_of(paths)
    house = (read_house(name, bare) for name in houses)
    return Bench(Recipe(bare.pack, paths, merged(*house, cast(bare), changes)))


def rerolled(bench: Bench, roll: Roll, bennies: int) -> TraitOdds:
    again = bench.rules.critical_rerolls
    if again and bench.rules.critical_bennies and roll.who.wild_card:
        raise UsageError("A roll has no exact odds when a Critical Failure pays for its own reroll.")
    return odds_of(roll.roller, roll.target - roll.modifier, roll.dice, bennies, again)
