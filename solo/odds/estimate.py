"""A roll's prospects as one number, for choosing who should make it."""

from functools import lru_cache

from solo.model import RAISE, Roll
from solo.model.rolls import Roller
from solo.odds.traits import reach


@lru_cache(maxsize=4096)
def prospect_of(sides: int, wild: int, less: bool, needed: int) -> float:
    roller = Roller(sides, wild, less)
    return float(reach(roller, needed) + reach(roller, needed + RAISE) / 4)


def prospect(roll: Roll, modifier: int = 0) -> float:
    """The chance of a success, with a little more for the chance of a raise."""
    return prospect_of(roll.die.sides, roll.wild, roll.aces_less, roll.target - roll.modifier - modifier)


def fitness(usual: Roll, on_a_club: Roll) -> float:
    """For a job that lasts some rounds, a quarter of which bring a penalty that an Edge may ignore."""
    return 0.75 * prospect(usual) + 0.25 * prospect(on_a_club)
