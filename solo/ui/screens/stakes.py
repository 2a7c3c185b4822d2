"""An option's exact odds, in a few words or in full."""

from fractions import Fraction

from msgspec.structs import replace

from solo.console.lines import capital
from solo.engine import Game
from solo.model.cards import is_club
from solo.model.decisions import Blow, DamageTotal, Decision, Option
from solo.model.rolls import RAISE, TARGET, Attack, Collision, Contest, Damage, Result, Roll, Stake
from solo.model.text import counted
from solo.narration.dice import modifiers_text, toughness_text
from solo.odds.damage import attack_odds, collision_odds, damage_odds
from solo.odds.traits import contest_odds, trait_odds

Chances = list[tuple[str, Fraction]]
"""What may come of an option, each with its chance."""

LONGEST_FRACTION = 10**7

_STEERING = ("change-position", "flee")
_GAINS = {
    "change-position": ("", "two cards"),
    "token": ("a token", "two or more"),
    "support": ("helps", "raise"),
    "healing": ("heals a Wound", "two"),
    "repair": ("mends a Wound", "two or more"),
}
_CONTESTS = {"force": ("Bumps them", "with a mishap"), "test": ("works", "and Shakes them")}


def percent(chance: Fraction) -> str:
    """Only a certainty is 0% or 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    return "<1%" if chance and not whole else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def chance(roll: Roll) -> str:
    return percent(trait_odds(roll).success)


def roll_text(roll: Roll) -> str:
    dice = f"{roll.trait} {f'{roll.dice} x ' * (roll.dice > 1)}{roll.die}"
    return ", ".join([dice, *modifiers_text(roll.modifiers)]) + f", against {roll.target}" * (
        roll.target != TARGET
    )


def brief_roll(roll: Roll) -> str:
    modifier = roll.modifier - roll.die.bonus
    return f"{roll.trait} {roll.die}" + f" at {modifier:+}" * bool(modifier)


def in_brief(found: Chances) -> list[str]:
    return [f"{what} {percent(odds)}".strip() for what, odds in found]


def in_full(found: Chances) -> str:
    """With the fractions, while they are short enough to read."""
    exact = (
        f"{what or 'success'} {float(odds):.2%}" + f" ({odds})" * (1 < odds.denominator < LONGEST_FRACTION)
        for what, odds in found
    )
    return capital(", ".join(exact))


def chances(game: Game, decision: Decision, chosen: Option) -> Chances:
    match stake := decision.stake(chosen):
        case Roll():
            return (
                _reroll(stake, decision.about)
                if isinstance(decision.about, Result)
                else _roll(game, decision, stake)
            )
        case Contest():
            win, raise_ = contest_odds(stake)
            names = _CONTESTS.get(chosen.verb)
            return list(zip(names, (win, raise_), strict=True)) if names else [("", win)]
        case Attack():
            return _attack(game, chosen, stake)
        case Collision():
            crash = collision_odds(stake)
            back = [("Wounds you", crash.taken.wounds[0])] if crash.taken else []
            return [("hits", crash.win), ("Wounds them", crash.dealt.wounds[0]), *back]
        case Damage():
            return _damage(stake, decision.about.total if isinstance(decision.about, DamageTotal) else 0)
    return []


def workings(stake: Stake) -> list[str]:
    """The rolls behind some odds, with every modifier by name."""
    match stake:
        case Roll():
            return [f"{stake.who.name}: {roll_text(stake)}" + ", with a Wild Die" * stake.wild]
        case Contest():
            return [*workings(stake.roll), f"Opposed by {workings(stake.against)[0]}"]
        case Attack():
            return [*workings(stake.roll), *workings(stake.damage)]
        case Collision():
            return [
                line for part in (stake.contest, stake.dealt, stake.taken) if part for line in workings(part)
            ]
    dice = ", ".join([str(stake.dice), *modifiers_text(stake.modifiers)])
    return [f"Damage to {stake.victim}: {dice}, against {toughness_text(stake)}"]


def _at_least(roll: Roll, successes: int) -> Fraction:
    return trait_odds(replace(roll, target=roll.target + RAISE * (successes - 1))).success


def _roll(game: Game, decision: Decision, roll: Roll) -> Chances:
    success, raise_, critical = trait_odds(roll)
    if isinstance(decision.about, Blow):
        wounds = decision.about.wounds
        return (
            [("Soaks one", success), (f"all {wounds}", _at_least(roll, wounds))]
            if wounds > 1
            else [("", success)]
        )
    first, second = _GAINS.get(roll.purpose, ("", "raise"))
    found = [(first, success), *[(second, raise_)] * bool(roll.raises)]
    if roll.purpose == "token" and is_club(roll.who.card) and game.content.rules.club_fails_task:
        found.append(("fails the task", 1 - success))
    elif roll.purpose in _STEERING:
        found.append(("mishap", critical))
    elif roll.purpose == "healing":
        found.append(("adds one", critical))
    return found


def _reroll(roll: Roll, standing: Result) -> Chances:
    have = standing.successes
    if roll.dice > 1 and have:
        return [("a hit", _at_least(roll, 1)), ("Critical Failure", trait_odds(roll).critical_failure)]
    aim = "another raise" if have > 1 else "a raise" if have else "success"
    return [(aim, _at_least(roll, have + 1)), ("Critical Failure", trait_odds(roll).critical_failure)]


def _attack(game: Game, chosen: Option, attack: Attack) -> Chances:
    odds, victim = attack_odds(attack), game.world.people.get(chosen.target)
    if not victim:
        return [("hits", odds.hit), ("Bumps", odds.shaken), ("Wounds", odds.wounds[0])]
    wounding = "Wounds" if victim.wild_card else "drops them"
    if victim.shaken:
        return [("hits", odds.hit), (wounding, odds.shaken)]
    return [("hits", odds.hit), ("Shakes", odds.shaken), (wounding, odds.wounds[0])]


def _damage(damage: Damage, standing: int) -> Chances:
    raises = max(0, (standing - damage.target) // RAISE)
    odds = damage_odds(damage, raises + 1)
    reaches = [("reaches Toughness", odds.shaken)] * (standing < damage.target)
    return [*reaches, (counted(raises + 1, "Wound"), odds.wounds[raises])]
