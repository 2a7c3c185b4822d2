"""An option's exact odds, in a few words or in full."""

from collections import defaultdict
from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from solo.base.text import capital
from solo.engine import Game
from solo.model import Blow, DamageTotal, Decision, Option, Stake, counted
from solo.model.rolls import RAISE, TARGET, Contest, Damage, Result, Roll
from solo.narration.dice import modifiers_text, toughness_text
from solo.odds.damage import DamageOdds, blow_odds, damage_odds
from solo.odds.traits import contest_odds, trait_odds
from solo.rules.core.bestowing import Resisted
from solo.rules.core.harm import fells
from solo.rules.fight.blows import Crash, Hit
from solo.rules.task.tokens import Tokens

Chances = list[tuple[str, Fraction]]
"""What may come of an option, each with its chance."""

LONGEST_FRACTION = 10**7


def percent(chance: Fraction) -> str:
    """Only a certainty is 0% or 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def chance(roll: Roll) -> str:
    return percent(trait_odds(roll).success)


def roll_text(roll: Roll) -> str:
    dice = f"{roll.trait} {f'{roll.dice} x ' if roll.dice > 1 else ''}{roll.die}"
    return ", ".join([dice, *modifiers_text(roll.modifiers)]) + (
        f", against {roll.target}" if roll.target != TARGET else ""
    )


def brief_roll(roll: Roll) -> str:
    modifier = roll.modifier - roll.die.bonus
    return f"{roll.trait} {roll.die}" + (f" at {modifier:+}" if modifier else "")


def in_brief(found: Chances) -> list[str]:
    return [f"{what} {percent(odds)}".strip() for what, odds in found]


def in_full(found: Chances) -> str:
    """With the fractions, while they are short enough to read."""
    exact = (
        f"{what or 'success'} {float(odds):.2%}"
        + (f" ({odds})" if 1 < odds.denominator < LONGEST_FRACTION else "")
        for what, odds in found
    )
    return capital(", ".join(exact))


def chances(game: Game, decision: Decision, chosen: Option) -> Chances:
    stake, about = decision.stake(chosen), decision.about
    match roll := stake.roll:
        case Damage():
            return _damage(roll, about.total if isinstance(about, DamageTotal) else 0)
        case Roll() if isinstance(about, Result):
            return _reroll(roll, about)
        case Roll() if isinstance(about, Blow):
            some, all_ = _at_least(roll, 1), _at_least(roll, about.wounds)
            return [("Soaks one", some), (f"all {about.wounds}", all_)] if about.wounds > 1 else [("", some)]
        case Roll():
            return _roll(game, stake, roll)
        case Contest():
            win, raise_ = contest_odds(roll)
            return _following(game, stake, win, raise_, roll.roll) or [("", win)]
    return []


def workings(game: Game, decision: Decision, chosen: Option) -> list[str]:
    """The rolls behind an option's odds, with every modifier by name."""
    stake = decision.stake(chosen)
    rolls = [stake.roll]
    for it in () if decision.about else stake.win:
        if isinstance(it, Hit):
            rolls.append(it.damage(game.table))
        elif isinstance(it, Resisted):
            rolls.append(it.roll)
        elif isinstance(it, Crash):
            rolls += [it.dealt(game.table), it.taken(game.table)]
    return [line for roll in rolls if roll for line in _working(roll)]


def _working(roll: Roll | Contest | Damage) -> list[str]:
    if isinstance(roll, Contest):
        return [*_working(roll.roll), f"Opposed by {_working(roll.against)[0]}"]
    if isinstance(roll, Roll):
        return [f"{roll.who.name}: {roll_text(roll)}{', with a Wild Die' if roll.wild else ''}"]
    dice = ", ".join(
        [str(roll.dice), *modifiers_text(roll.modifiers), *(["doubled"] if roll.times > 1 else [])]
    )
    return [f"Damage to {roll.victim.name}: {dice}, against {toughness_text(roll)}"]


def _at_least(roll: Roll, successes: int) -> Fraction:
    return trait_odds(replace(roll, target=roll.target + RAISE * (successes - 1))).success


def enough_in_all(rolls: list[Roll]) -> Fraction:
    """The chance of as many successes and raises as there are rolls, which a Quick Encounter needs."""
    needed, spread = len(rolls), {0: Fraction(1)}
    for roll in rolls:
        tail = [Fraction(1), *(_at_least(roll, count) for count in range(1, needed + 1)), Fraction()]
        after: dict[int, Fraction] = defaultdict(Fraction)
        for (have, so_far), count in product(spread.items(), range(needed + 1)):
            after[min(needed, have + count)] += so_far * (tail[count] - tail[count + 1])
        spread = after
    return spread[needed]


def _roll(game: Game, stake: Stake, roll: Roll) -> Chances:
    success, raise_, critical = trait_odds(roll)
    found = (
        _following(game, stake, success, raise_, roll)
        or [("", success), ("raise", raise_)][: 2 if roll.raises else 1]
    )
    return found + [(it.words[0], critical) for it in stake.critical]


def _following(game: Game, stake: Stake, win: Fraction, raise_: Fraction, roll: Roll) -> Chances:
    """Each consequence in its own words. Damage has odds of its own besides."""
    found: Chances = []
    for it in (*stake.scored, *stake.win):
        if isinstance(it, Resisted):
            plain, raised = (1 - trait_odds(it.against(raised)).success for raised in (False, True))
            found.append((it.words[0], (win - raise_) * plain + raise_ * raised))
            continue
        found += zip(it.words, (win, raise_) if roll.raises else (win,), strict=False)
        if isinstance(it, Hit):
            found += _hit(game, it, blow_odds(it.damage(game.table), win, raise_))
        elif isinstance(it, Crash):
            found.append(("Wounds them", blow_odds(it.dealt(game.table), win, raise_).wounds[0]))
            if taken := it.taken(game.table):
                found.append(("Wounds you", blow_odds(taken, win, Fraction()).wounds[0]))
        elif isinstance(it, Tokens) and it.fatal:
            found.append(("fails the task", 1 - win))
    return list(dict.fromkeys(found + [(it.besides, raise_) for it in stake.raise_]))


def _reroll(roll: Roll, standing: Result) -> Chances:
    have = standing.successes
    if roll.dice > 1 and have:
        return [("a hit", _at_least(roll, 1)), ("Critical Failure", trait_odds(roll).critical_failure)]
    aim = "another raise" if have > 1 else "a raise" if have else "success"
    return [(aim, _at_least(roll, have + 1)), ("Critical Failure", trait_odds(roll).critical_failure)]


def _hit(game: Game, hit: Hit, odds: DamageOdds) -> Chances:
    if not hit.victim:
        return [("Bumps", odds.shaken), ("Wounds", odds.wounds[0])]
    wounding = (
        "drops them" if fells(game.table, hit.victim, Blow(1)) and not hit.victim.wild_card else "Wounds",
        odds.wounds[0],
    )
    return [wounding] if hit.victim.shaken else [("Shakes", odds.shaken), wounding]


def _damage(damage: Damage, standing: int) -> Chances:
    have = damage.wounds(standing)
    odds = damage_odds(damage, have + 1)
    more = (counted(have + 1, "Wound"), odds.wounds[have])
    return [("reaches Toughness", odds.shaken), more] if standing < damage.target else [more]
