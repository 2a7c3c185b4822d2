"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, TypeVar

import click

from solo.cli.locating import located, mention_unused, pack_folders
from solo.model import UsageError, slug
from solo.model.content.fields import MOST_AMOUNT
from solo.packs import Recipe, load, merged
from solo.packs.library import has_adventures
from solo.packs.recipe import family
from solo.rules.start import own_crew
from solo.shelf import saves_folder

F = TypeVar("F", bound=Callable[..., Any])


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    return lambda command: reduce(lambda so_far, option: option(so_far), reversed(options), command)


def _folders(context: click.Context, option: click.Parameter, paths: tuple[str, ...]) -> tuple[str, ...]:
    return pack_folders(paths)


def _counters(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, int], ...]:
    pairs = [it.partition("=") for it in given]
    if not all(slug(name) and value for name, _, value in pairs):
        raise click.BadParameter("Give a name and a number, as in water=3.")
    number = click.IntRange(-MOST_AMOUNT, MOST_AMOUNT)
    return tuple((slug(name), number(value, option, context)) for name, _, value in pairs)


pack_option = click.option(
    "--pack",
    "paths",
    multiple=True,
    metavar="PATH",
    callback=_folders,
    help="Add a pack: a folder or a zip. Repeatable.",
)
house_option = click.option(
    "--house",
    "houses",
    multiple=True,
    metavar="FILE",
    help="Play by a file of house rules, or by one of the examples. Repeatable.",
)
rule_option = click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set a house rule: wound_cap=on. Repeatable."
)
set_option = click.option(
    "--set",
    "sets",
    multiple=True,
    metavar="PATH=VALUE",
    help="Change a value in the packs: vehicles.van.handling=2. Repeatable.",
)
saves_option = click.option(
    "--saves",
    "folder",
    metavar="DIR",
    callback=lambda context, option, given: saves_folder(given),
    help="The folder of saves. By default SOLO_SAVES, or the usual one.",
)
party_option = click.option("--party", metavar="FILE", help="Take the heroes of a party file instead.")
start_options = together(
    party_option,
    pack_option,
    house_option,
    rule_option,
    set_option,
    click.option("--at", metavar="SCENE", type=slug, help="Pick the adventure up at this place or scene."),
    click.option(
        "--flag", "flags", multiple=True, metavar="FLAG", type=slug, help="Start with a flag set. Repeatable."
    ),
    click.option(
        "--item",
        "items",
        multiple=True,
        metavar="ITEM",
        type=slug,
        help="Start with an item. Repeatable.",
    ),
    click.option(
        "--count",
        "counters",
        multiple=True,
        metavar="NAME=N",
        callback=_counters,
        help="Start with a counter or resource at this value. Repeatable.",
    ),
)


def chosen(
    name: str,
    paths: tuple[str, ...] = (),
    rules: Sequence[str] = (),
    sets: Sequence[str] = (),
    party: str | None = None,
    houses: Sequence[str] = (),
) -> tuple[Recipe, str, tuple[str, ...]]:
    """What a name and these options ask for: a recipe, an adventure or scene, and a party file's members."""
    pack, id_, paths = located(name, paths)
    mention_unused(pack, paths)
    bare = Recipe(pack, paths)
    if not (rules or sets or houses or party is not None):
        return Recipe(pack, paths, _lender(bare, id_, ())), id_, ()
    # Late, since a game from the cache needs no reader.
    from solo.packs.assignments import changes_from
    from solo.packs.house import read_house
    from solo.packs.party import read_party

    changes = changes_from(rules, sets)
    members, heroes = read_party(party, bare) if party is not None else ((), {})
    house = (read_house(each, bare) for each in houses)
    return Recipe(pack, paths, merged(_lender(bare, id_, members), *house, heroes, changes)), id_, members


def _lender(recipe: Recipe, scene: str, members: tuple[str, ...]) -> dict[str, Any]:
    """A game needs an adventure, so a pack that has none is given one."""
    if any(map(has_adventures, reversed(family(recipe.pack, recipe.paths).values()))):
        return {}
    if not (crew := members or own_crew(load(recipe), scene)):
        raise UsageError(
            f"The pack {recipe.pack} has no adventure to lend {scene} a party. "
            "Give --party FILE, or name a chase's or battle's own in `party.crew`."
        )
    return {"adventures": {"sandbox": {"name": "Sandbox", "party": list(crew), "start": scene}}}
