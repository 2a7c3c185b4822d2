"""What a party stands to gain or lose."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from solo.base.text import counted, duration
from solo.model.amounts import Amounts
from solo.model.content.outcomes import Outcome
from solo.model.content.pack import Content
from solo.model.content.story import Resource
from solo.model.world import World


def resources_of(content: Content, world: World) -> dict[str, Resource]:
    return content.adventures[world.adventure].resources


def held(content: Content, world: World, name: str) -> int:
    """The value of a counter or resource."""
    resource = resources_of(content, world).get(name)
    if resource and name in content.items:
        return world.items.count(name)
    return world.counters.get(name, resource.start if resource else 0)


def scores_of(content: Content, world: World) -> dict[str, str]:
    """The counters and resources that the player can see, with their names."""
    shown = {id_: it.name for id_, it in resources_of(content, world).items() if it.shown}
    return shown | content.adventures[world.adventure].scores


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
        scores = {id_: held(content, world, id_) for id_ in scores_of(content, world)}
        items = Counter(id_ for id_ in world.items if id_ not in scores.keys() & resources_of(content, world))
        return cls(
            _goods(content, world, world.coin, items, scores),
            world.hours,
            sum(who.wounds for who in people),
            sum(who.fatigue for who in people),
            sum(world.rides[id_].wounds for id_ in world.fleet),
        )

    @classmethod
    def promised(cls, content: Content, world: World, outcome: Outcome, amounts: Amounts) -> "Holdings":
        """What an outcome would change, leaving its cases aside."""
        items = Counter(outcome.gain)
        items.subtract(Counter(outcome.lose) & Counter(world.items + outcome.gain))
        goods = _goods(content, world, amounts.coin, items, amounts.count)
        return cls(goods, amounts.hours, amounts.wounds, amounts.fatigue, amounts.vehicle_wounds)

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
    scores, resources = scores_of(content, world), resources_of(content, world)
    goods = Counter({name: counters.get(id_, 0) for id_, name in scores.items()})
    for id_, count in items.items():
        goods[scores[id_] if id_ in scores and id_ in resources else content.items[id_].name] += count
    return {**goods, content.adventures[world.adventure].currency: coin}
