"""What time, health, money and gear are worth to the party, by what is still to come."""

from functools import cached_property, lru_cache
from math import log, pow

from solo.ai.chances import logistic
from solo.ai.story.distances import hours_to_win
from solo.ai.story.supplies import Supplies, Unlocks
from solo.model import MOST_FATIGUE, Closing, Content, Fight, Person, TaskAttempt
from solo.model.amounts import Amounts
from solo.model.content.cast import Fitting
from solo.model.content.outcomes import Outcome
from solo.model.expressions import roughly
from solo.odds.estimate import prospect
from solo.rules.core.bennies import usual_bennies
from solo.rules.core.gear import carries
from solo.rules.core.rides import survives
from solo.rules.core.traits import trait_roll
from solo.rules.story.party import room_for
from solo.rules.story.quick import Cost
from solo.rules.story.rivalry import lead
from solo.rules.story.roads import hours_from
from solo.rules.story.values import expected, held, price_of
from solo.rules.table import Table

WOUND, FATIGUE, BENNY, DENT = 0.022, 0.014, 0.011, 0.025
HELPER, VEHICLE, WEAPON, CIRCUMSTANCE = 0.04, 0.1, 0.02, 0.01
KITS = {"tools": 0.03, "medicine": 0.03, "parts": 0.015, "hunting": 0.02}
PURSE = 0.04
"""Doubling the party's money is worth about two thirds of this."""
TOLLS, TOLL = 2, 0.07
"""A campaign's party keeps the price of so many toll roads by, and that is worth so much."""
DAY = 0.012
"""The least that a day costs, even with no deadline."""
LATE = 0.6
RACE = 0.8
"""Being far ahead of a rival, against being far behind."""
DELIVERY = 0.8
"""The chance that a contract is met, or that goods reach their market."""
UP_TO = "up to "
FAR = 48
"""Hours of road beyond which more makes nothing dearer."""
DETOUR = 240
"""The hours that are put down for a place with no known way on."""


@lru_cache(maxsize=16)
def usual_toll(content: Content) -> int:
    return max((it.needs.coin for it in content.road_kinds.values() if it.needs), default=0)


def hours_left(content: Content, place: str | None) -> int:
    """To a win, from there."""
    known = hours_to_win(content)
    return 0 if not place else known[place] if place in known else max(known.values(), default=0) + DETOUR


def hours_to_go(table: Table) -> int:
    here, leg = hours_left(table.content, table.world.place), table.world.leg
    return max(hours_left(table.content, leg.to), here if "travel" in leg.steps else 0) if leg else here


def future_at(table: Table) -> float:
    """How much of the adventure is ahead, from 0 to 1."""
    return 0.0 if _is_the_last_scene(table) else max(0.4, min(1.0, hours_to_go(table) / FAR))


def _is_the_last_scene(table: Table) -> bool:
    content, world = table.content, table.world
    if world.alone or not isinstance(top := world.top, (Fight, TaskAttempt, Closing)):
        return bool(world.alone)
    on = getattr(content.story[top.scene], "on", None)
    return all(it and it.then in content.endings for it in (on.success, on.failure)) if on else False


class Resources:
    def __init__(self, table: Table, unlocks: Unlocks) -> None:
        self.table, self.world, self.unlocks = table, table.world, unlocks
        self.adventure, self.members = table.content.adventures[self.world.adventure], table.world.members
        self.to_go, self.future = hours_to_go(table), future_at(table)
        self.supplies = Supplies(table, unlocks, self.to_go)
        self._delays: dict[tuple[float, float | None], float] = {}

    def delay(self, hours: float, to_go: float | None = None) -> float:
        """The cost of so many hours, after which there will be `to_go` more on the road."""
        if (hours, to_go) not in self._delays:
            self._delays[hours, to_go] = self._delay(hours, self.to_go if to_go is None else to_go)
        return self._delays[hours, to_go]

    def _delay(self, hours: float, to_go: float) -> float:
        lateness = self._lateness(hours + to_go * 1.15, to_go) - self._lateness(self.to_go * 1.15, self.to_go)
        days = (hours + to_go - self.to_go) / 24
        return LATE * lateness + DAY * days - self.supplies.used_in(days) - self.on_the_rival(-24 * days)

    def on_the_rival(self, hours: float) -> float:
        """Of gaining so much."""
        if not self.adventure.rival:
            return 0.0
        spread = 24 + 0.15 * self.to_go
        return RACE * (logistic((self._lead + hours) / spread) - logistic(self._lead / spread))

    @cached_property
    def _lead(self) -> int:
        return lead(self.table.content, self.world)

    def _lateness(self, hours: float, to_go: float) -> float:
        deadline = self.adventure.deadline
        if not deadline or self.world.overdue or self.world.alone:
            return 0.0
        return logistic((self.world.hours + hours - deadline.length) / (2 + 0.09 * max(to_go, self.to_go)))

    def coin(self, change: int) -> float:
        have, small = self.world.coin, max(10, self.adventure.coin // 2)
        worth = PURSE * self.future * log((max(0, have + change) + small) / (have + small))
        tolls = TOLLS * usual_toll(self.table.content) if self.adventure.campaign and self.to_go else 0
        return worth + TOLL * (min(tolls, max(0, have + change)) - min(tolls, have)) / max(1, tolls)

    def item(self, id_: str, held: int) -> float:
        """One more, to a party that has `held`."""
        item, opens = self.table.content.items[id_], self.unlocks.get(("items", id_), 0.0)
        supply = self._level(id_, held, held + 1) if id_ in self.adventure.resources else 0.0
        supply += self._resale(id_)
        if held:
            return supply + opens * pow(0.4, max(0.0, held + 1 - self.unlocks.get(("wanted", id_), 1)))
        kits = (KITS.get(tag, 0) for tag in item.tags if carries(self.table, tag) in (None, id_))
        modifiers = sum(self.table.content.circumstances[it].modifier for it in item.circumstances)
        points = modifiers + len(item.cancels) + sum(effect.by for effect in item.all_effects()) / 2
        use = sum(kits) + 2.5 * CIRCUMSTANCE * points + 1.5 * WEAPON * bool(item.weapon)
        use += self._fitting(item.fitting) if item.fitting else 0
        pay = DELIVERY * self.coin(item.contract.pay) if item.contract else 0
        return supply + opens + pay + use * self.future

    def _resale(self, id_: str) -> float:
        """What it may fetch further on."""
        content, here = self.table.content, self.world.place
        ahead = (content.places[it].buys for it in hours_from(content, here) if it != here) if here else ()
        best = max((price_of(self.table, buys[id_]) for buys in ahead if id_ in buys), default=0)
        return self.coin(round(DELIVERY * best)) if best else 0.0

    def _fitting(self, it: Fitting) -> float:
        handy = 2 * DENT * it.handling + DENT * (it.armor / 2 + it.cover / 4) + VEHICLE * (it.speed - 1)
        return handy - self.delay(self.to_go * (it.time - 1))

    def counter(self, name: str, change: int) -> float:
        now, change = held(self.table, name), room_for(self.table, name, change)
        if name not in self.adventure.resources or name not in self.table.content.items:
            return self._level(name, now, now + change)
        worth = sum(self.item(name, have) for have in range(*sorted((now, now + change))))
        return worth if change > 0 else -worth

    def _level(self, name: str, old: int, new: int) -> float:
        opens = sum(each * (min(new, most) - min(old, most)) for most, each in self._steps.get(name, ()))
        return opens + self.supplies.worth(name, new) - self.supplies.worth(name, old)

    @cached_property
    def _steps(self) -> dict[str, list[tuple[int, float]]]:
        """For each counter, the values that open something, with the worth of each point on the way."""
        steps: dict[str, list[tuple[int, float]]] = {}
        for (kind, name), each in self.unlocks.items():
            if kind.startswith(UP_TO):
                steps.setdefault(name, []).append((int(kind.removeprefix(UP_TO)), each))
        return steps

    def weather(self, id_: str) -> float:
        weather = self.table.content.weather[id_]
        days = min(roughly(weather.days) or FAR, self.to_go / 24 + 0.5)
        points = sum(effect.by for effect in weather.effects)
        return CIRCUMSTANCE * points * days * self.future - self.delay(24 * days * (weather.time - 1))

    def cost(self, who: Person, cost: Cost) -> float:
        return self.fatigue(who, cost.fatigue) + self.wounds(who, cost.wounds.mean)

    def wounds(self, who: Person, change: float) -> float:
        change = max(change, -who.wounds)
        return -WOUND * change * (1 + 0.3 * who.wounds) * self.future

    def fatigue(self, who: Person, change: int) -> float:
        return -FATIGUE * max(-who.fatigue, min(change, MOST_FATIGUE - who.fatigue)) * self.future

    def dents(self, change: int) -> float:
        if not (ride := self.world.ride):
            return VEHICLE * (change < 0 and self.world.walking)
        wrecks = ride.wounds + change > survives(self.table.content, ride)
        return -(DENT * max(change, -ride.wounds) + VEHICLE * wrecks) * self.future

    def rest(self, haven: bool, food: bool) -> float:
        worth = 0.0
        for who in self.members:
            tired = who.fatigue if haven or food else who.fatigue - who.hunger
            worth += self.fatigue(who, -(tired if haven else min(1, tired))) + HELPER * (not who.standing)
            worth += haven * BENNY * self.future * max(0, usual_bennies(self.table, who) - who.bennies)
        return worth

    def effects(self, outcome: Outcome, amounts: Amounts, everyone: bool = True) -> float:
        """All that an outcome does by itself, but for its time."""
        worth = (
            self._memory(outcome, amounts) + self._goods(outcome, amounts) + self._company(outcome, amounts)
        )
        if outcome.weather or outcome.clear_weather:
            worth += sum(self.weather(id_) for id_ in outcome.weather if id_ not in self.world.weather)
            worth -= sum(self.weather(id_) for id_ in outcome.clear_weather if id_ in self.world.weather)
        if outcome.rival_hours:
            worth += self.on_the_rival(expected(self.table, outcome.rival_hours))
        return worth + self._health(outcome, amounts, everyone)

    def _memory(self, outcome: Outcome, amounts: Amounts) -> float:
        if not (outcome.set or outcome.clear or amounts.count or outcome.learn):
            return 0.0
        world, opens = self.world, self.unlocks.get
        worth = 0.0
        for flag in outcome.set:
            worth += opens(("flags", flag), 0.0) * (flag not in world.flags)
        for flag in outcome.clear:
            worth -= opens(("flags", flag), 0.0) * (flag in world.flags)
        for name, change in amounts.count.items():
            worth += self.counter(name, change)
        for id_ in outcome.learn:
            worth += CIRCUMSTANCE * self.table.content.circumstances[id_].modifier * (id_ not in world.learnt)
        return worth

    def _goods(self, outcome: Outcome, amounts: Amounts) -> float:
        worth, items = self.coin(amounts.coin) if amounts.coin else 0.0, [*self.world.items]
        for id_ in outcome.lose:
            if id_ in items:
                items.remove(id_)
                worth -= self.item(id_, items.count(id_))
        for id_ in outcome.gain:
            worth += self.item(id_, items.count(id_))
            items.append(id_)
        return worth - HELPER * bool(outcome.steal or outcome.steal_weapon)

    def _company(self, outcome: Outcome, amounts: Amounts) -> float:
        world, riding = self.world, outcome.vehicle or outcome.escorts or outcome.lose_vehicles
        if not (riding or outcome.hire or outcome.dismiss or outcome.arm or amounts.vehicle_wounds):
            return 0.0
        people = sum(world.playing(id_) not in world.party for id_ in outcome.hire)
        people -= sum(world.playing(id_) in world.party for id_ in outcome.dismiss)
        vehicles = sum(id_ not in world.fleet for id_ in outcome.escorts) / 2
        vehicles -= sum(id_ in world.fleet for id_ in outcome.lose_vehicles) / max(1, len(world.fleet))
        if outcome.vehicle and outcome.vehicle not in world.fleet:
            vehicles += 0.2 if world.ride else 1
            vehicles += self._aptness(outcome.vehicle) if not world.rides else 0
        armed = bool(outcome.arm) and not any(outcome.arm in who.weapons for who in world.members)
        worth = (HELPER * people + VEHICLE * vehicles + WEAPON * armed) * self.future
        return worth + (self.dents(amounts.vehicle_wounds) if amounts.vehicle_wounds else 0.0)

    def _aptness(self, id_: str) -> float:
        """Of a first vehicle, to the skills that the party has."""
        vehicle = self.table.content.vehicles[id_]
        rolls = (trait_roll(self.table, who, vehicle.skill, "manoeuvre") for who in self.world.members)
        return max(prospect(roll, vehicle.handling) for roll in rolls) - 1 + vehicle.toughness / 30

    def _health(self, outcome: Outcome, amounts: Amounts, everyone: bool) -> float:
        worth = self.rest(haven=True, food=True) if outcome.rest else 0.0
        if not (amounts.wounds or amounts.fatigue or amounts.bennies or outcome.feed):
            return worth
        members = self.members
        share = 1 if outcome.who in ("all", "heroes") or (everyone and not outcome.who) else 1 / len(members)
        for who in members:
            bennies = BENNY * self.future * amounts.bennies * who.wild_card / max(1, who.bennies - 2)
            wounds = self.wounds(who, amounts.wounds) if amounts.wounds else 0.0
            worth += share * (
                wounds + (self.fatigue(who, amounts.fatigue) if amounts.fatigue else 0.0) + bennies
            )
            worth += self.fatigue(who, -who.hunger) if outcome.feed else 0.0
        return worth
