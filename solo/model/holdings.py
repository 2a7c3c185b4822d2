"""What a party stands to gain or lose."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from solo.model.content.outcomes import Outcome
from solo.model.content.pack import Content
from solo.model.text import counted, duration
from solo.model.world import World


class Holdings(Struct, frozen=True):
    """Amounts, or changes in them."""

    goods: Mapping[str, int]
    """By name: money, items and the scores that the player can see."""
    hours: int = 0
    wounds: int = 0
    fatigue: int = 0
    damage: int = 0
    """Wounds on vehicles."""

    @classmethod
    def of(cls, content: Content, world: World) -> "Holdings":
        people = [world.people[id_] for id_ in world.party]
        return cls(
            _goods(content, world, world.coin, Counter(world.items), world.counters),
            world.hours,
            sum(who.wounds for who in people),
            sum(who.fatigue for who in people),
            sum(world.rides[id_].wounds for id_ in world.fleet),
        )

    @classmethod
    def promised(cls, content: Content, world: World, outcome: Outcome) -> "Holdings":
        """What an outcome would change, leaving its cases aside."""
        items = Counter(outcome.gain)
        items.subtract(outcome.lose)
        goods = _goods(content, world, outcome.coin, items, outcome.count)
        return cls(goods, outcome.length, outcome.wounds, outcome.fatigue, outcome.vehicle_wounds)

    def since(self, old: "Holdings") -> "Holdings":
        goods = Counter(self.goods)
        goods.subtract(old.goods)
        harm = self.wounds - old.wounds, self.fatigue - old.fatigue, self.damage - old.damage
        return Holdings(goods, self.hours - old.hours, *harm)

    @property
    def words(self) -> list[str]:
        """As changes."""
        costs = {
            f"{duration(self.hours)} used": self.hours,
            counted(self.wounds, "Wound"): self.wounds,
            "Fatigue": self.fatigue,
            "damage": self.damage,
        }
        goods = [f"{name} {change:+}" for name, change in self.goods.items() if change]
        return goods + [cost for cost, amount in costs.items() if amount > 0]


def _goods(
    content: Content, world: World, coin: int, items: Mapping[str, int], counters: Mapping[str, int]
) -> dict[str, int]:
    adventure = content.adventures[world.adventure]
    scores = {name: counters.get(id_, 0) for id_, name in adventure.scores.items()}
    return (
        scores | {content.items[id_].name: count for id_, count in items.items()} | {adventure.currency: coin}
    )
