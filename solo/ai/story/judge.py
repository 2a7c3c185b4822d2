"""Rating the options of places, encounters and legs."""

from functools import cached_property

from solo.ai.chances import botch, expected, successes
from solo.ai.story.lookahead import AMBUSH, BATTLE, Lookahead, grade_chances
from solo.ai.story.resources import BENNY, CIRCUMSTANCE, DENT, HELPER, VEHICLE, WOUND, hours_left
from solo.ai.story.unlocks import resources_at, stake_of
from solo.ai.view import View
from solo.model import USUAL, Blow, Consequence, Leg, Option, Result, Roll, Stake
from solo.model.content.fields import GRADES, Grade, RoleId
from solo.model.content.road import RoleResult
from solo.model.content.walk import leads_on
from solo.rules.core.bennies import bennies
from solo.rules.core.harm import fells
from solo.rules.fight.setup import Engage
from solo.rules.journey.contracts import in_hand, pay_at
from solo.rules.journey.legs import collapses, role_results, route_hours
from solo.rules.journey.places import Rest, Travel
from solo.rules.journey.repair import Rebuild, Repair
from solo.rules.journey.roles import role_roll
from solo.rules.journey.trade import Stock, Trade
from solo.rules.story.choices import Pick
from solo.rules.story.drawing import drawable
from solo.rules.story.quick import QuickFight
from solo.rules.story.roads import hours_from, trouble

BEEN_THERE = 0.05
BOTHER = 0.002
"""An errand has to be worth this much, or the party moves on."""
CURIOSITY = 0.006
"""What it is worth to hear something new, and costs to hear it again."""
LIFE = 0.2
DANGERS = {None: 0.0, "predators": -BATTLE[1], "ambush": AMBUSH[1] / 8}


class StoryJudge:
    """Worths here are shares of the whole adventure."""

    def __init__(self, view: View) -> None:
        self.decision, self.table = view.decision, view.table
        self.resources = resources_at(self.table)
        self.lookahead = Lookahead(self.resources)
        self.leg = self.table.world.leg
        self._roles: dict[tuple[RoleId, Grade], float] = {}

    def worth(self, chosen: Option) -> float:
        """Of a choice, of how to meet a fight, or of anything to do at a place."""
        stake = self.decision.stake(chosen)
        roll = stake.roll if isinstance(stake.roll, Roll) else None
        return sum((self._price(it, roll) for it in (*stake.always, *stake.scored)), 0.0)

    def _price(self, it: Consequence, roll: Roll | None) -> float:
        world, resources, lookahead = self.table.world, self.resources, self.lookahead
        match it:
            case Pick():
                return self._pick(it, roll)
            case QuickFight():
                return lookahead.quick(it)
            case Engage():
                return lookahead.fight(it.scene, it.ambush)
            case Travel():
                return self._route(it.route, it.to)
            case Rest():
                return resources.rest(it.place.haven, it.place.food) - resources.delay(it.hours)
            case Trade():
                held = world.items.count(it.item)
                if it.bought:
                    return resources.coin(it.coin) + sum(
                        resources.item(it.item, held + n) for n in range(it.count)
                    )
                sold = sum(resources.item(it.item, held - 1 - n) for n in range(it.count))
                if it.count > 1:  # Each is worth what the first is, so that a heap sells as one would.
                    return it.count * resources.coin(it.coin // it.count) - sold
                return resources.coin(it.coin) - sold
            case Stock():
                return resources.coin(-it.price) + resources.counter(it.resource, it.amount)
            case Rebuild():
                return self._back_on_the_road - resources.delay(it.hours + Repair.hours_for(it.ride))
            case Repair() if roll:
                mended = sum(successes(roll, min(3, max(1, it.ride.wounds))))
                runs = successes(roll)[0] * self._back_on_the_road if it.ride.wrecked else 0
                return DENT * mended * resources.future + runs - resources.delay(it.hours)
        raise NotImplementedError(f"{type(it).__name__} has no price")

    @property
    def _back_on_the_road(self) -> float:
        return VEHICLE * (2 if self.table.world.walking else 0.5) * self.resources.future

    def _pick(self, pick: Pick, roll: Roll | None) -> float:
        earned = BENNY * self.resources.future * len(pick.tempted(self.table))
        worth = self.lookahead.choice(pick.scene, pick.choice, roll, pick.then) + earned
        if pick.uses_up:
            worth -= self.resources.item(pick.scene, self.table.world.items.count(pick.scene) - 1)
        if pick.stays:
            worth += self._leaving + (-CURIOSITY if pick.key in self.table.world.taken else CURIOSITY)
        return worth

    @cached_property
    def _leaving(self) -> float:
        """The best way out of a hub, which is still there after any choice that stays."""
        picks = self.decision.leading_to(Pick, USUAL)
        return max((self.worth(chosen) for chosen, pick in picks if not pick.stays), default=0.0)

    def ways_on(self) -> list[Option]:
        """A place's routes or, if it has none, its choices that lead somewhere."""
        routes = [chosen for chosen, _ in self.decision.leading_to(Travel, USUAL)]
        choices = (it for it, pick in self.decision.leading_to(Pick, USUAL) if leads_on(pick.choice))
        return routes or list(choices)

    def _route(self, id_: str, to: str) -> float:
        table, world, lookahead = self.table, self.table.world, self.lookahead
        route = table.content.routes[id_]
        place = table.content.places[to]
        worth = -self.resources.delay(route_hours(table, route), hours_left(table.content, to))
        worth += sum(map(lookahead.outcome, (route.on.depart, route.on.arrive, place)))
        worth += CIRCUMSTANCE * sum(table.content.circumstances[id_].modifier for id_ in route.circumstances)
        worth += trouble(route) * lookahead.any_of(drawable(table, table.content.cards_on(route)))
        worth += (1 - trouble(route)) * lookahead.any_of(drawable(table, table.content.lulls_on(route)))
        # What is waiting there counts for half, since it will take time as well.
        worth += self.resources.rest(haven=True, food=True) / 2 * place.haven
        worth += self.resources.dents(-2) / 2 * bool(place.workshop)
        worth += self._contracts(to, world.hours + route_hours(table, route))
        return worth - BEEN_THERE * (to in world.met)

    def _contracts(self, to: str, arrival: int) -> float:
        """What going there takes from those in hand."""
        content, world, worth = self.table.content, self.table.world, 0.0
        for id_, contract, bound in in_hand(content, world):
            if (hours := hours_from(content, to).get(bound)) is None:
                worth += self.lookahead.outcome(contract.missed) - self.resources.item(id_, 0)
            else:
                pay = pay_at(world, id_, contract, arrival + hours)
                worth += self.resources.coin(pay) - self.resources.coin(contract.pay)
        return worth

    def errand(self, chosen: Option) -> float:
        """Of anything but leaving, at a place."""
        return (self.worth(chosen) if chosen.target else -1.0) - BOTHER

    def nudge(self, chosen: Option) -> float:
        """Of where a role's luck falls."""
        roll, leg, role = self.decision.stake(chosen).roll, self.leg, chosen.target
        assert leg
        if not isinstance(roll, Roll):
            return self._role_result(leg, *next(reversed(leg.grades.items())))
        with_it, without = grade_chances(roll), grade_chances(role_roll(self.table, leg, role, roll.who))
        return sum((with_it[it] - without[it]) * self._role_result(leg, role, it) for it in GRADES)

    def _role_result(self, leg: Leg, role: RoleId, grade: Grade) -> float:
        if (role, grade) not in self._roles:
            results = role_results(self.table, leg, role, grade)
            self._roles[role, grade] = sum([self._consequence(leg, it) for it in results if it])
        return self._roles[role, grade]

    def _consequence(self, leg: Leg, result: RoleResult) -> float:
        resources, table = self.resources, self.table
        worth = self.lookahead.outcome(result) + CIRCUMSTANCE * (result.boost - 3 * result.hinder_all)
        if result.hunger:
            worth += sum(resources.fatigue(who, result.hunger) for who in resources.members)
        if result.hunger or result.fatigue:
            worth -= sum(LIFE / 2 for who in table.world.able if collapses(table, who, result))
        worth += (resources.coin(15 * result.find) if result.find else 0) - HELPER * result.theft
        worth += DANGERS[result.danger]
        if result.time == 1:
            return worth
        lost = resources.delay(
            route_hours(table, table.content.routes[leg.route], leg.time) * (result.time - 1)
        )
        return worth - (min(lost, 2 * CIRCUMSTANCE * result.or_hinder) if self._may_push_on(result) else lost)

    def _may_push_on(self, result: RoleResult) -> bool:
        return bool(result.or_hinder) and self.decision.kind != "setback"

    @property
    def price(self) -> float:
        """Of one of the actor's Bennies: the last is the dearest."""
        return BENNY * self.resources.future * 3 / (1 + bennies(self.table, self.decision.actor))

    def reroll(self, result: Result, roll: Roll, stake: Stake) -> float:
        botched, failed, *passed = self._grades(roll, stake)
        if result.critical:
            return expected(successes(roll, len(passed)), passed, failed) + (1 - botch(roll)) * (
                failed - botched
            )
        held = ([failed, *passed])[min(result.successes, len(passed))]
        better = expected(successes(roll, len(passed)), passed, held)
        return better + botch(roll) * (botched - held)

    def _grades(self, roll: Roll, stake: Stake) -> list[float]:
        """The worth of a Critical Failure, a failure, a success, a raise..."""
        world = self.table.world
        if roll.purpose == "role" and self.leg:
            return [self._role_result(self.leg, self.leg.role, grade) for grade in GRADES]
        if pick := stake.find(Pick):
            worths = self.lookahead.results(pick.choice, pick.choice.then or pick.then)
            return [worth + LIFE * (at > 1 and bool(world.alone)) for at, worth in enumerate(worths)]
        if quick := stake.find(QuickFight):
            share = 1 if world.alone else stake_of(self.table.content, world.adventure, quick.scene)
            gains = zip(GRADES, (0, 0, share / 4, share / 2), strict=True)
            return [gain + self.resources.cost(roll.who, quick.cost(grade)) for grade, gain in gains]
        if roll.purpose in ("bleeding", "incapacitation"):
            return [-LIFE, -LIFE / (1 if roll.purpose == "bleeding" else 3), -LIFE / 8, 0.0]
        each = {"repair": DENT / 4, "support": CIRCUMSTANCE / 2}.get(
            roll.purpose, WOUND * self.resources.future
        )
        return [-each, 0.0, *(each * (count + 1) for count in range(min(roll.raises, 3) + 1))]

    def soak(self, blow: Blow, roll: Roll) -> float:
        spared = sum(successes(roll, min(blow.wounds, 4)))
        return spared * (-self.resources.wounds(roll.who, 1) + LIFE / 2 * fells(self.table, roll.who, blow))
