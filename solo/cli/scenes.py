"""The options that describe a battle, a chase or a task with no pack behind it."""

from collections.abc import Callable
from typing import Any, get_args

import click

from solo.cli.options import F, together
from solo.cli.parties import recipe_of
from solo.model import ChaseLayout, Content, Die, UsageError, listed
from solo.model.content.fields import MOST_ROUNDS
from solo.packs import Recipe, load, merged
from solo.packs.assignments import changes_from
from solo.packs.house import read_house
from solo.packs.party import read_party
from solo.sandbox.plans import (
    ADVENTURE,
    MOST_CREW,
    MOST_FOES,
    Goal,
    Plan,
    QuickBattle,
    QuickChase,
    QuickTask,
    pack_data,
)

PLANS: dict[str, type[Plan]] = {"chase": QuickChase, "task": QuickTask, "battle": QuickBattle}
OF_THE_HEROES = ("die", "crew", "bennies")
"""What a party file says for itself."""
OF_THE_RIVALS = ("foes", "foe_die", "foe_crew")


def _die(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    try:
        return typed if typed is None else str(Die.parse(typed))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _number(flag: str, least: int, most: int, about: str) -> Callable[[F], F]:
    return click.option(flag, type=click.IntRange(least, most), metavar="N", help=about)


def word_option(flag: str, words: tuple[str, ...], about: str) -> Callable[[F], F]:
    return click.option(flag, type=click.Choice(words, case_sensitive=False), help=about)


scene_options = together(
    click.option(
        "--foe",
        "foe_list",
        multiple=True,
        metavar="WHO[=N]",
        help="So many of a stock foe, or of those in a file that solo can import. Repeatable.",
    ),
    click.option("--die", metavar="DIE", callback=_die, help="The heroes' die for the job. By default, d8."),
    _number("--crew", 1, MOST_CREW, "How many heroes."),
    _number("--bennies", 0, 100, "Each hero's Bennies. By default, 3."),
    _number("--rounds", 1, MOST_ROUNDS, "The round limit."),
    click.option(
        "--vehicle", metavar="ID", help="Chase: what the heroes ride, or `foot`. By default, saloon."
    ),
    click.option("--foe-vehicle", metavar="ID", help="Chase: what the foes ride. By default, the same."),
    click.option(
        "--foe-die", metavar="DIE", callback=_die, help="Chase: the foes' manoeuvring die. By default, d6."
    ),
    _number("--foes", 1, MOST_FOES, "Chase: how many foes, each with a vehicle. By default, 1."),
    _number("--foe-crew", 1, MOST_CREW, "Chase: how many are in each foe's crew."),
    word_option("--goal", get_args(Goal), "Chase: what the heroes want. By default, escape."),
    word_option("--layout", get_args(ChaseLayout), "Chase: how the cards lie. By default, line."),
    click.option(
        "--gap",
        type=click.IntRange(min=0),
        metavar="N",
        help="Chase or battle: cards between the sides. By default, 2.",
    ),
    click.option(
        "--skill", metavar="SKILL", help="Task: the skill or attribute to roll. By default, repair."
    ),
    _number("--tokens", 1, 100, "Task: the tokens needed. By default, 4."),
    word_option("--mode", ("lead", "pool", "each"), "Task: who rolls. By default, lead."),
    _number("--modifier", -20, 20, "Task: added to each token roll. By default, 0."),
)


class Request:
    """What the command line says of a scene. It takes its own out of a command's `options`."""

    def __init__(self, options: dict[str, Any]) -> None:
        fields = dict.fromkeys(field for plan in PLANS.values() for field in plan.__struct_fields__)
        self.given = {field: value for field in fields if (value := options.pop(field)) is not None}
        self.foes: tuple[str, ...] = options.pop("foe_list")

    @property
    def named(self) -> list[str]:
        return [*self.given, *["foe"] * bool(self.foes)]

    def plan(self, kind: str | None, for_the_foes: bool = False) -> Plan:
        """With no `kind`, it is the first that has a use for all that was given."""
        kinds = ("battle", "chase") if self.foes else ("chase",)
        fitting = (it for it in kinds if set(self.given) <= set(PLANS[it].__struct_fields__))
        kind = kind or next(fitting, "task")
        unfit = [field for field in self.given if field not in PLANS[kind].__struct_fields__]
        if unfit := unfit + ["side"] * (for_the_foes and kind == "task" and not self.foes):
            raise UsageError(f"A {kind} has no use for {flags(unfit)}.")
        if self.foes and (clashes := [field for field in OF_THE_RIVALS if field in self.given]):
            raise UsageError(f"--foe says who the foes are, so leave out {flags(clashes)}.")
        return PLANS[kind](**self.given)


class Setting:
    """The packs, rules and party that a scene is played with. It too takes its own out of `options`."""

    def __init__(self, request: Request, options: dict[str, Any]) -> None:
        party, self.request = options.pop("party"), request
        if party and (clashes := [field for field in OF_THE_HEROES if field in request.given]):
            raise UsageError(f"--party brings its own heroes, so leave out {flags(clashes)}.")
        self.changes = changes_from(options.pop("rules"), options.pop("sets"))
        self.bare = recipe_of(options.pop("paths"))
        self.house = merged(*(read_house(name, self.bare) for name in options.pop("houses")))
        self.stock: Content = load(Recipe(self.bare.pack, self.bare.paths, self.house))
        self.heroes = read_party(party, self.bare, apart=True) if party else None

    def scene(self, plan: Plan) -> tuple[Recipe, str]:
        from solo.cli.foes import read_foes  # Late, since it brings the whole importer.

        foes, cast = read_foes(self.request.foes, self.bare, self.stock)
        data = pack_data(self.stock, plan, self.heroes, foes)
        recipe = Recipe(self.bare.pack, self.bare.paths, merged(self.house, data, cast, self.changes))
        return recipe, data["adventures"][ADVENTURE]["start"]


def flags(fields: list[str]) -> str:
    return listed([f"--{field.replace('_', '-')}" for field in fields])
