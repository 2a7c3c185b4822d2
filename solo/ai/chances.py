"""The exact odds as plain floats, which are quick to weigh with."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import NamedTuple

from solo.model.rolls import RAISE, Acing, Contest, Damage, Roll, Roller
from solo.odds.damage import wound_odds
from solo.odds.traits import critical, opposed_odds, succeed

Tail = tuple[float, ...]
"""The chance of reaching each of a rising series of results."""


@lru_cache(maxsize=4096)
def tail_of(sides: int, wild: int, less: bool, needed: int, most: int, dice: int = 1) -> Tail:
    roller = Roller(sides, wild, less)
    return tuple(float(succeed(roller, needed + RAISE * raises, dice)) for raises in range(most))


@lru_cache(maxsize=256)
def botch_of(sides: int, wild: int, dice: int = 1) -> float:
    return float(critical(Roller(sides, wild), dice))


def successes(roll: Roll, most: int = 2) -> Tail:
    """A success, a raise, two raises..."""
    return tail_of(roll.die.sides, roll.wild, roll.aces_less, roll.target - roll.modifier, most, roll.dice)


def botch(roll: Roll) -> float:
    return botch_of(roll.die.sides, roll.wild, roll.dice)


@lru_cache(maxsize=4096)
def _blows(
    dice: tuple[int, ...], needed: int, shaken: bool, cap: int | None, times: int, acing: Acing
) -> Tail:
    reached, wounds = wound_odds(dice, needed, shaken, cap, 4, times, acing)
    return float(reached), *map(float, wounds)


def blows(damage: Damage, raised: bool = False) -> Tail:
    """Reaching Toughness, one Wound... four."""
    dice = (*damage.dice.sides, damage.raise_die) if raised else damage.dice.sides
    return _blows(dice, damage.needed, damage.shaken, damage.cap, damage.times, damage.acing)


class HitWorths(NamedTuple):
    harm: tuple[float, float]
    """Without a raise, and with one."""
    tells: float
    """The chance that it reaches Toughness."""


def hit_worths(damage: Damage, worths: tuple[float, ...]) -> HitWorths:
    """If each result of `blows` has its worth."""
    terms = damage.needed, damage.shaken, damage.cap, damage.times, damage.acing
    return _hit_worths(damage.dice.sides, damage.raise_die, terms, worths)


@lru_cache(maxsize=8192)
def _hit_worths(
    dice: tuple[int, ...],
    raise_die: int,
    terms: tuple[int, bool, int | None, int, Acing],
    worths: tuple[float, ...],
) -> HitWorths:
    plain, raised = _blows(dice, *terms), _blows((*dice, raise_die), *terms)
    return HitWorths((expected(plain, worths), expected(raised, worths)), plain[0])


@lru_cache(maxsize=4096)
def _wins(actor: Roller, defender: Roller, needed: int, lead: int) -> Tail:
    return tuple(map(float, opposed_odds(actor, defender, needed, lead)))


def wins(contest: Contest) -> Tail:
    """A win, and a win with a raise."""
    roll, against = contest.roll, contest.against
    return _wins(roll.roller, against.roller, roll.target - roll.modifier, roll.modifier - against.modifier)


def expected(tail: Tail, worths: Sequence[float], held: float = 0.0) -> float:
    """What a throw adds on average, if each result has its worth and `held` is in hand whatever happens."""
    gain, floor = 0.0, held
    for chance, worth in zip(tail, worths, strict=False):
        if worth > floor:
            gain += chance * (worth - floor)
            floor = worth
    return gain


def logistic(x: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, x))))
