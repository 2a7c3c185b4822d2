"""Trait rolls, plain and opposed. Acing has no limit, and the sums here have none either."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, lcm, prod
from typing import NamedTuple

from solo.model import RAISE, WILD_DIE, Contest, Roll


class TraitOdds(NamedTuple):
    success: Fraction
    """Or better."""
    raise_: Fraction
    critical_failure: Fraction


class ContestOdds(NamedTuple):
    win: Fraction
    raise_: Fraction


def ace(sides: int, needed: int) -> Fraction:
    """The chance that one acing die makes `needed` or more."""
    aces, rest = divmod(max(needed, 1) - 1, sides)
    return Fraction(sides - rest, sides ** (aces + 1))


@lru_cache(maxsize=4096)
def reach(sides: int, wild: bool, needed: int) -> Fraction:
    """The chance that the better of a Trait die and any Wild Die makes `needed` or more."""
    return 1 - (1 - ace(sides, needed)) * (1 - ace(WILD_DIE, needed) if wild else 1)


def _critical(sides: int, wild: bool, dice: int, other_face: Fraction) -> Fraction:
    """A Critical Failure, in which each Trait die that is not a 1 has the chance `other_face`."""
    enough = (ones for ones in range(dice + 1) if (ones + wild) * 2 > dice + wild)
    # The Wild Die has to be among the ones; an Extra's further d6 has the same one chance in six.
    return sum(comb(dice, ones) * other_face ** (dice - ones) / sides**ones for ones in enough) / Fraction(6)


@lru_cache(maxsize=4096)
def critical(sides: int, wild: bool, dice: int = 1) -> Fraction:
    return _critical(sides, wild, dice, ace(sides, 2))


@lru_cache(maxsize=4096)
def succeed(sides: int, wild: bool, needed: int, dice: int = 1) -> Fraction:
    """The chance that some die makes `needed`, in a roll that is no Critical Failure."""
    if needed <= 1:
        return 1 - critical(sides, wild, dice)
    if dice == 1:
        return reach(sides, wild, needed)
    all_short = (1 - reach(sides, wild, needed)) * (1 - ace(sides, needed)) ** (dice - 1)
    critical_and_short = _critical(sides, wild, dice, ace(sides, 2) - ace(sides, needed))
    return 1 - all_short - critical(sides, wild, dice) + critical_and_short


def trait_odds(roll: Roll, bennies: int = 0) -> TraitOdds:
    """With Bennies, a raise is rerolled for until it comes; the other two stop at the first success."""
    return odds_of(roll.die.sides, roll.wild, roll.target - roll.modifier, roll.dice, bennies)


@lru_cache(maxsize=4096)
def odds_of(sides: int, wild: bool, needed: int, dice: int = 1, bennies: int = 0) -> TraitOdds:
    success, raise_ = succeed(sides, wild, needed, dice), succeed(sides, wild, needed + RAISE, dice)
    botch = critical(sides, wild, dice)
    if not bennies:
        return TraitOdds(success, raise_, botch)

    def throws(stop: Fraction) -> Fraction:
        """How many are made, on average."""
        return sum(((1 - stop - botch) ** rerolls for rerolls in range(bennies + 1)), Fraction())

    return TraitOdds(success * throws(success), raise_ * throws(raise_), botch * throws(success))


def contest_odds(contest: Contest) -> ContestOdds:
    """Before any rerolls."""
    roll, against = contest.roll, contest.against
    actor, defender = (roll.die.sides, roll.wild), (against.die.sides, against.wild)
    return opposed_odds(actor, defender, roll.target - roll.modifier, roll.modifier - against.modifier)


Roller = tuple[int, bool]
"""A die's sides, and whether a Wild Die goes with it."""


@lru_cache(maxsize=4096)
def opposed_odds(actor: Roller, defender: Roller, needed: int, lead: int) -> ContestOdds:
    """The actor's dice must make `needed`, and `lead` is their modifier less the defender's."""
    start = max(needed, 1)
    regular = max(start, 2, RAISE + 1 - lead)  # From here on no Critical Failure bends the tails.
    held, close = (_tail_sum(actor, defender, regular, shift) for shift in (lead, lead - RAISE + 1))
    for total in range(start, regular):
        exactly = succeed(*actor, total) - succeed(*actor, total + 1)
        held += exactly * succeed(*defender, total + lead)
        close += exactly * reach(*defender, total + lead - RAISE + 1)
    return ContestOdds(succeed(*actor, start) - held, succeed(*actor, start) - close)


def _terms(roller: Roller) -> list[tuple[int, tuple[int, ...]]]:
    """`reach` as a signed sum of products of single dice."""
    sides, wild = roller
    return [(1, (sides,)), (1, (WILD_DIE,)), (-1, (sides, WILD_DIE))] if wild else [(1, (sides,))]


@lru_cache(maxsize=4096)
def _tail_sum(actor: Roller, defender: Roller, start: int, shift: int) -> Fraction:
    """The chance that the actor makes `start` or more, and the defender that total plus `shift` or more.

    Each further ace divides a die's tail by its sides, so every term is a geometric series of whole periods.
    """
    whole = Fraction()
    for (sign, own), (other_sign, other) in product(_terms(actor), _terms(defender)):
        period = lcm(*own, *other)
        shrink = prod(sides ** (period // sides) for sides in own + other)
        tails = [prod(ace(sides, total) for sides in own) for total in range(start, start + period + 1)]
        first = sum(
            (tails[at] - tails[at + 1]) * prod(ace(sides, start + at + shift) for sides in other)
            for at in range(period)
        )
        whole += sign * other_sign * first * Fraction(shrink, shrink - 1)
    return whole
