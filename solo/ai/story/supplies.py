"""What it is worth to have so much of a resource, for the road that is left."""

from collections.abc import Mapping
from math import exp, log1p

from solo.ai.chances import logistic
from solo.model.holdings import resources_of
from solo.rules.story.values import expected, held
from solo.rules.table import Table

Unlocks = Mapping[tuple[str, str], float]
"""By kind and id: what a flag, counter or item is worth for the doors that it opens, and what a
resource's `short`, `empty` and `full` come to."""

HOURS_A_LEG = 36
SLACK = 1.25
"""A road takes longer than its map says."""
FULL_ENOUGH = 0.8
"""For a road that no load would last, the party means to carry this much of what it can."""


class Supplies:
    def __init__(self, table: Table, unlocks: Unlocks, to_go: float) -> None:
        self.table, self.unlocks, self.days = table, unlocks, SLACK * to_go / 24
        self.resources = resources_of(table.content, table.world)

    def worth(self, name: str, level: float) -> float:
        if not (it := self.resources.get(name)):
            return 0.0
        short, empty, full = (self.unlocks.get((kind, name), 0.0) for kind in ("short", "empty", "full"))
        daily = expected(self.table, it.per_day) + expected(self.table, it.per_leg) * 24 / HOURS_A_LEG
        span = max(it.start - it.least, 1) if it.most is None else it.most - it.least
        drift = daily * self.days
        drift = drift if it.most is None else max(-FULL_ENOUGH * span, min(FULL_ENOUGH * span, drift))
        spread = max(1, abs(daily), span / 8)
        lacking = (it.least - level - drift) / spread
        worth = empty * (1 if level <= it.least else logistic(lacking))
        worth += short * (lacking if lacking > 30 else log1p(exp(lacking))) * (daily < 0)
        if it.most is not None:
            worth += full * (1 if level >= it.most else logistic((level + drift - it.most) / spread))
        return worth

    def used_in(self, days: float) -> float:
        """What so many more days do to the party's stores."""
        worth = 0.0
        for name, it in self.resources.items():
            if it.per_day:
                now = held(self.table, name)
                worth += self.worth(name, now + days * expected(self.table, it.per_day)) - self.worth(
                    name, now
                )
        return worth
