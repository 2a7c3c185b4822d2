"""Trait rolls, plain and opposed. Acing has no limit, and the sums here have none either."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, lcm, prod
from typing import NamedTuple

from solo.model import RAISE, Contest, Roll
from solo.model.rolls import Roller


class TraitOdds(NamedTuple):
    success: Fraction
    """Or better."""
    raise_: Fraction
    critical_failure: Fraction


class ContestOdds(NamedTuple):
    win: Fraction
    raise_: Fraction


def ace(sides: int, needed: int, less: bool = False) -> Fraction:
    """The chance that one acing die makes `needed` or more. With `less`, each ace counts for one less."""
    return Fraction(*_ways(sides, needed, less))


def _ways(sides: int, needed: int, less: bool) -> tuple[int, int]:
    """`ace`, as so many throws out of so many."""
    aces, rest = divmod(max(needed, 1) - 1, sides - less)
    return sides - rest, sides ** (aces + 1)


@lru_cache(maxsize=4096)
def reach(roller: Roller, needed: int) -> Fraction:
    """The chance that the better of a Trait die and any Wild Die makes `needed` or more."""
    sides, wild, less = roller
    return 1 - (1 - ace(sides, needed, less)) * (1 - ace(wild, needed, less) if wild else 1)


def _critical(roller: Roller, dice: int, other_face: Fraction) -> Fraction:
    """A Critical Failure, in which each Trait die that is not a 1 has the chance `other_face`."""
    wild = bool(roller.wild)
    enough = (ones for ones in range(dice + 1) if (ones + wild) * 2 > dice + wild)
    ways = sum(comb(dice, ones) * other_face ** (dice - ones) / roller.sides**ones for ones in enough)
    return ways / Fraction(roller.wild or 6)  # The Wild Die, or an Extra's further d6, has to be a 1 too.


@lru_cache(maxsize=4096)
def critical(roller: Roller, dice: int = 1) -> Fraction:
    return _critical(roller, dice, ace(roller.sides, 2))


@lru_cache(maxsize=4096)
def succeed(roller: Roller, needed: int, dice: int = 1) -> Fraction:
    """The chance that some die makes `needed`, in a roll that is no Critical Failure."""
    if needed <= 1:
        return 1 - critical(roller, dice)
    if dice == 1:
        return reach(roller, needed)
    one = ace(roller.sides, needed, roller.aces_less)
    all_short = (1 - reach(roller, needed)) * (1 - one) ** (dice - 1)
    return 1 - all_short - critical(roller, dice) + _critical(roller, dice, ace(roller.sides, 2) - one)


def trait_odds(roll: Roll, bennies: int = 0) -> TraitOdds:
    """With Bennies, a raise is rerolled for until it comes; the other two stop at the first success."""
    return odds_of(roll.roller, roll.target - roll.modifier, roll.dice, bennies)


@lru_cache(maxsize=4096)
def odds_of(
    roller: Roller, needed: int, dice: int = 1, bennies: int = 0, critical_rerolls: bool = False
) -> TraitOdds:
    success, raise_ = succeed(roller, needed, dice), succeed(roller, needed + RAISE, dice)
    botch = critical(roller, dice)
    if not bennies:
        return TraitOdds(success, raise_, botch)

    def throws(stop: Fraction) -> Fraction:
        """How many are made, on average."""
        again = 1 - stop - (0 if critical_rerolls else botch)
        return sum((again**rerolls for rerolls in range(bennies + 1)), Fraction())

    botched = botch * ((1 - success) ** bennies if critical_rerolls else throws(success))
    return TraitOdds(success * throws(success), raise_ * throws(raise_), botched)


def contest_odds(contest: Contest) -> ContestOdds:
    """Before any rerolls."""
    roll, against = contest.roll, contest.against
    return opposed_odds(
        roll.roller, against.roller, roll.target - roll.modifier, roll.modifier - against.modifier
    )


@lru_cache(maxsize=4096)
def opposed_odds(actor: Roller, defender: Roller, needed: int, lead: int) -> ContestOdds:
    """The actor's dice must make `needed`, and `lead` is their modifier less the defender's."""
    start = max(needed, 1)
    regular = max(start, 2, RAISE + 1 - lead)  # From here on no Critical Failure bends the tails.
    held, close = (_tail_sum(actor, defender, regular, shift) for shift in (lead, lead - RAISE + 1))
    for total in range(start, regular):
        exactly = succeed(actor, total) - succeed(actor, total + 1)
        held += exactly * succeed(defender, total + lead)
        close += exactly * reach(defender, total + lead - RAISE + 1)
    return ContestOdds(succeed(actor, start) - held, succeed(actor, start) - close)


def _terms(roller: Roller) -> list[tuple[int, tuple[int, ...]]]:
    """`reach` as a signed sum of products of single dice."""
    sides, wild, _ = roller
    return [(1, (sides,)), (1, (wild,)), (-1, (sides, wild))] if wild else [(1, (sides,))]


@lru_cache(maxsize=4096)
def _tail_sum(actor: Roller, defender: Roller, start: int, shift: int) -> Fraction:
    """The chance that the actor makes `start` or more, and the defender that total plus `shift` or more.

    Each further ace divides a die's tail by its sides, so every term is a geometric series of whole periods.
    """
    pairs = product(_terms(actor), _terms(defender))
    terms = (
        sign * other_sign * _series(own, other, start, shift, actor.aces_less)
        for (sign, own), (other_sign, other) in pairs
    )
    return sum(terms, Fraction())


@lru_cache(maxsize=4096)
def _series(own: tuple[int, ...], other: tuple[int, ...], start: int, shift: int, less: bool) -> Fraction:
    period = lcm(*(sides - less for sides in own + other))
    shrink = prod(sides ** (period // (sides - less)) for sides in own + other)
    ours, out_of = _tails(own, range(start, start + period + 1), less)
    theirs, their_out_of = _tails(other, range(start + shift, start + shift + period), less)
    first = sum((ours[at] - ours[at + 1]) * theirs[at] for at in range(period))
    return Fraction(first * shrink, out_of * their_out_of * (shrink - 1))


def _tails(dice: tuple[int, ...], totals: range, less: bool) -> tuple[list[int], int]:
    """The chance that all the dice make each total, over one denominator: whole numbers are far quicker."""
    tails, whole = [1] * len(totals), 1
    for sides in dice:
        throws = [_ways(sides, total, less) for total in totals]
        most = throws[-1][1]
        tails = [it * ways * (most // out_of) for it, (ways, out_of) in zip(tails, throws, strict=True)]
        whole *= most
    return tails, whole
