"""`solo odds`: exact chances, as fractions and percentages."""

import json
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import click

from solo.model import TARGET, Dice, Die, counted
from solo.model.sheet import UNSKILLED
from solo.odds.damage import sum_odds
from solo.odds.tasks import task_odds
from solo.odds.traits import odds_of, opposed_odds

LONGEST_FRACTION = 24
LARGE_TASK = 2000
MODIFIER = click.IntRange(-50, 50)

json_option = click.option("--json", "as_json", is_flag=True, help="Write the fractions as JSON.")
extra_option = click.option("--extra", is_flag=True, help="An Extra, who has no Wild Die.")
modifier_option = click.option("--modifier", type=MODIFIER, default=0, metavar="N", help="Added to the roll.")


def _parsed(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, str], Any]:
    def callback(_context: click.Context, _parameter: click.Parameter, text: str) -> Any:
        try:
            return parse(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


@_parsed
def _trait(text: str) -> Die:
    return Die(4, UNSKILLED[1]) if text.strip().lower() == "unskilled" else Die.parse(text)


def _show(as_json: bool, data: dict[str, Any], rows: dict[str, Fraction]) -> None:
    if as_json:
        click.echo(json.dumps(data, default=str))
        return
    for label, chance in rows.items():
        exact = str(chance) if len(str(chance)) <= LONGEST_FRACTION else "(--json gives the fraction)"
        click.echo(f"{label:<20}{float(chance):>8.2%}  {exact}")


@click.group()
def odds() -> None:
    """Exact odds for a roll or a task. A DIE is d4 to d12, d12+1 and up, or `unskilled`."""


@odds.command()
@click.argument("die", callback=_trait)
@extra_option
@modifier_option
@click.option("--bennies", type=click.IntRange(0, 20), default=0, metavar="N", help="Rerolls to spend.")
@click.option("--target", type=click.IntRange(0, 100), default=TARGET, metavar="N", help="In place of 4.")
@json_option
def trait(die: Die, extra: bool, modifier: int, bennies: int, target: int, as_json: bool) -> None:
    """A Trait roll. With Bennies, the raise is that of rerolling until one comes."""
    success, raise_, botch = odds_of(die.sides, not extra, target - modifier - die.bonus, bennies=bennies)
    _show(
        as_json,
        {"success": success, "raise": raise_, "critical_failure": botch},
        {"Success or better": success, "Raise or better": raise_, "Critical Failure": botch},
    )


@odds.command()
@click.argument("die", callback=_trait)
@click.argument("against", callback=_trait)
@extra_option
@modifier_option
@click.option("--against-extra", is_flag=True, help="The defender is an Extra.")
@click.option("--against-modifier", type=MODIFIER, default=0, metavar="N", help="On the defender's roll.")
@json_option
def opposed(
    die: Die,
    against: Die,
    extra: bool,
    modifier: int,
    against_extra: bool,
    against_modifier: int,
    as_json: bool,
) -> None:
    """An opposed roll. The actor needs 4, and a tie goes to the defender."""
    modifier += die.bonus
    lead = modifier - against_modifier - against.bonus
    win, raise_ = opposed_odds(
        (die.sides, not extra), (against.sides, not against_extra), TARGET - modifier, lead
    )
    _show(as_json, {"success": win, "raise": raise_}, {"Win": win, "Win with a raise": raise_})


@odds.command()
@click.argument("dice", callback=_parsed(Dice.parse))
@click.option("--toughness", type=click.IntRange(0, 100), required=True, metavar="N", help="Armor included.")
@click.option("--armor", type=click.IntRange(0, 100), default=0, metavar="N", help="The part AP cancels.")
@click.option("--ap", type=click.IntRange(0, 100), default=0, metavar="N", help="Armor ignored.")
@modifier_option
@json_option
def damage(dice: Dice, toughness: int, armor: int, ap: int, modifier: int, as_json: bool) -> None:
    """A damage roll, such as 2d6+d8, on a target that is not yet Shaken."""
    if dice.strength:
        raise click.BadParameter("put the Strength die in place of str, as in d8+d6", param_hint="DICE")
    if armor > toughness:
        raise click.BadParameter("Armor is a part of Toughness, so cannot be more", param_hint="--armor")
    shaken, wounds = sum_odds(dice.sides, toughness - min(ap, armor) - dice.bonus - modifier)
    rows = {f"{counted(count, 'Wound')} or more": chance for count, chance in enumerate(wounds, 1)}
    _show(as_json, {"shaken": shaken, "wounds": wounds}, {"Shaken or worse": shaken} | rows)


@odds.command()
@click.argument("die", callback=_trait)
@click.option("--tokens", type=click.IntRange(1, 20), default=4, show_default=True, help="Tokens needed.")
@click.option("--rounds", type=click.IntRange(1, 10), default=3, show_default=True, help="Rounds allowed.")
@click.option("--bennies", type=click.IntRange(0, 6), default=0, show_default=True, help="Bennies to spend.")
@extra_option
@modifier_option
@json_option
def task(die: Die, tokens: int, rounds: int, bennies: int, extra: bool, modifier: int, as_json: bool) -> None:
    """A Dramatic Task, alone and under best play: a real deck, and no Bennies from Jokers."""
    if tokens * rounds * (bennies + 1) ** 2 > LARGE_TASK:
        click.echo("A task this large can take a minute or two to work out exactly.", err=True)
    chance = task_odds(die.sides, tokens, rounds, bennies, modifier + die.bonus, not extra)
    _show(as_json, {"success": chance}, {"Success": chance})
