"""An outcome's numbers, once its sums have been worked out."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from solo.model.content.fields import MOST_AMOUNT, MOST_HOURS, MOST_MODIFIER
from solo.model.content.outcomes import Outcome


class Amounts(Struct, frozen=True, gc=False):
    coin: int
    hours: int
    wounds: int
    fatigue: int
    bennies: int
    vehicle_wounds: int
    count: Mapping[str, int]
    """The change in each counter, whether by `count` or by `set_to`."""

    @classmethod
    def plain(cls, it: Any) -> "Amounts":
        """Of an outcome that has no sums."""
        return cls(it.coin, it.length, it.wounds, it.fatigue, it.bennies, it.vehicle_wounds, it.count)

    @classmethod
    def of(cls, outcome: Outcome, work_out: Callable[[str], int], held: Callable[[str], int]) -> "Amounts":
        """A sum is kept within the limits that a plain number has."""

        def number(amount: int | str, most: int = MOST_AMOUNT) -> int:
            return max(-most, min(most, work_out(amount))) if isinstance(amount, str) else amount

        coin, days = number(outcome.coin), outcome.days
        hours = round(24 * (number(days, MOST_HOURS // 24) if isinstance(days, str) else days))
        hours = max(0, hours + number(outcome.hours, MOST_HOURS))
        harm = outcome.wounds, outcome.fatigue, outcome.bennies, outcome.vehicle_wounds
        wounds, fatigue, bennies, damage = [number(it, MOST_MODIFIER) for it in harm]
        count = {name: number(value) - held(name) for name, value in outcome.set_to.items()}
        count |= {name: count.get(name, 0) + number(change) for name, change in outcome.count.items()}
        return cls(coin, hours, wounds, fatigue, bennies, damage, count)
