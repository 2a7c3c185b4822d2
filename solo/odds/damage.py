"""Damage, and the attacks and collisions that lead to it. All are before rerolls and Soak."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from solo.model.rolls import RAISE, Attack, Collision, Damage
from solo.odds.traits import contest_odds, trait_odds

RAISE_DIE = 6


class DamageOdds(NamedTuple):
    shaken: Fraction
    """It reaches Toughness."""
    wounds: tuple[Fraction, ...]
    """At least one raise, at least two..."""


class AttackOdds(NamedTuple):
    hit: Fraction
    raise_: Fraction
    shaken: Fraction
    wounds: tuple[Fraction, ...]


class CollisionOdds(NamedTuple):
    win: Fraction
    dealt: DamageOdds
    taken: DamageOdds | None


@lru_cache(maxsize=4096)
def sum_odds(dice: tuple[int, ...], needed: int, wounds: int = 4) -> DamageOdds:
    """For acing dice that must add up to `needed`."""
    limit = max(1, needed + RAISE * wounds)
    # Whole-number weights over one denominator, for every total below the limit.
    weights, denominator = [1] + [0] * (limit - 1), 1
    for sides in dice:
        depth = limit // sides
        faces = [(total, sides ** (depth - total // sides)) for total in range(1, limit) if total % sides]
        weights = [
            sum(weight * weights[at - total] for total, weight in faces if total <= at) for at in range(limit)
        ]
        denominator *= sides ** (depth + 1)
    below = [0, *accumulate(weights)]
    shaken, *raises = (
        1 - Fraction(below[max(0, needed + RAISE * n)], denominator) for n in range(wounds + 1)
    )
    return DamageOdds(shaken, tuple(raises))


def damage_odds(damage: Damage, wounds: int = 4) -> DamageOdds:
    return sum_odds(damage.dice.sides, damage.target - damage.modifier, wounds)


@lru_cache(maxsize=4096)
def _after(success: Fraction, raise_: Fraction, dice: tuple[int, ...], needed: int) -> DamageOdds:
    """Damage that follows a roll, with one more die if the roll was a raise."""
    plain, raised = sum_odds(dice, needed), sum_odds((*dice, RAISE_DIE), needed)
    pairs = zip((plain.shaken, *plain.wounds), (raised.shaken, *raised.wounds), strict=True)
    shaken, *wounds = ((success - raise_) * without + raise_ * with_ for without, with_ in pairs)
    return DamageOdds(shaken, tuple(wounds))


def attack_odds(attack: Attack) -> AttackOdds:
    """For a burst, the damage is that of its best hit alone."""
    hit, raise_, _ = trait_odds(attack.roll)
    damage = attack.damage
    return AttackOdds(hit, raise_, *_after(hit, raise_, damage.dice.sides, damage.target - damage.modifier))


def collision_odds(collision: Collision) -> CollisionOdds:
    win, raise_ = contest_odds(collision.contest)
    dealt, taken = collision.dealt, collision.taken
    return CollisionOdds(
        win,
        _after(win, raise_, dealt.dice.sides, dealt.target - dealt.modifier),
        _after(win, Fraction(), taken.dice.sides, taken.target - taken.modifier) if taken else None,
    )
