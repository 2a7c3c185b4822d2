"""Rating the options of places, encounters and legs."""

from msgspec.structs import replace

from solo.ai.chances import botch, expected, successes
from solo.ai.story.lookahead import AMBUSH, BATTLE, Lookahead, grade_chances
from solo.ai.story.resources import BENNY, CIRCUMSTANCE, DENT, HELPER, VEHICLE, WOUND
from solo.ai.story.unlocks import resources_at, stake_of
from solo.ai.view import View
from solo.model.content.fields import ROLES, Grade, RoleId
from solo.model.content.outcomes import Choice
from solo.model.content.road import Place, RoleResult, RoleResults
from solo.model.content.scenes import Battle, Chase, Encounter
from solo.model.content.walk import leads_on
from solo.model.decisions import Blow, Option
from solo.model.events import Chose, SceneOpened
from solo.model.frames import Leg
from solo.model.rolls import Result, Roll
from solo.rules.journey.legs import route_hours
from solo.rules.journey.places import ways
from solo.rules.journey.repair import repair_hours
from solo.rules.journey.roles import role_roll
from solo.rules.story.needs import holds

ENCOUNTER_CARD = 18 / 54
BEEN_THERE = 0.05
BOTHER = 0.002
"""An errand has to be worth this much, or the party moves on."""
LIFE = 0.2
GRADES: tuple[Grade, ...] = ("critical_failure", "failure", "success", "raise")


class StoryJudge:
    """Worths here are shares of the whole adventure."""

    def __init__(self, view: View) -> None:
        self.view, self.decision, self.table = view, view.decision, view.table
        self.resources = resources_at(self.table)
        self.lookahead = Lookahead(self.resources)
        self.leg = next((frame for frame in self.table.world.stack if isinstance(frame, Leg)), None)

    def worth(self, chosen: Option) -> float:
        """Of a choice, or of how to meet a fight."""
        scene, roll = self.table.content.story[str(self.decision.about)], self.decision.stake(chosen)
        if isinstance(scene, Chase | Battle):
            ambush = self.decision.find("avoid") is not None
            if chosen.verb == "quick" and isinstance(scene, Battle) and scene.quick:
                return self.lookahead.quick(scene.quick, scene.on, ambush)
            return self.lookahead.fight(scene, ambush) if chosen.verb == "battle" else 0.0
        choice, otherwise = self._choice(str(self.decision.about), chosen.target)
        return self.lookahead.choice(choice, roll if isinstance(roll, Roll) else None, otherwise)

    def _choice(self, scene_id: str, choice_id: str) -> tuple[Choice, str | None]:
        """With what follows it by default."""
        scene = self.table.content.story[scene_id]
        assert isinstance(scene, Encounter | Place)
        choice = next(choice for choice in scene.choices if choice.id == choice_id)
        return choice, scene.then if isinstance(scene, Encounter) else None

    def ways_on(self, options: list[Option]) -> dict[Option, float]:
        """A place's routes or, if it has none, its choices that lead somewhere, each with its worth."""
        if routes := [chosen for chosen in options if chosen.verb == "travel"]:
            return {chosen: self._route(chosen) for chosen in routes}
        choices = (chosen for chosen in options if chosen.verb == "choose")
        place = str(self.decision.about)
        return {it: self.worth(it) for it in choices if leads_on(self._choice(place, it.target)[0])}

    def _route(self, chosen: Option) -> float:
        table, world, lookahead = self.table, self.table.world, self.lookahead
        route = table.content.routes[chosen.target]
        to = dict(ways(table.content)[str(self.decision.about)])[chosen.target]
        place = table.content.places[to]
        worth = -self.resources.delay(route_hours(table, route), self.resources.hours_from(to))
        worth += (
            lookahead.outcome(route.on.depart) + lookahead.outcome(route.on.arrive) + lookahead.outcome(place)
        )
        worth += CIRCUMSTANCE * sum(table.content.circumstances[id_].modifier for id_ in route.circumstances)
        cards = [id_ for id_ in route.encounters if id_ not in world.met]
        cards = [id_ for id_ in cards if holds(table, table.content.encounters[id_].needs)]
        worth += ENCOUNTER_CARD * sum(map(lookahead.scene, cards)) / max(1, len(cards))
        # What is waiting there counts for half, since it will take time as well.
        worth += self.resources.rest(haven=True, food=True) / 2 * place.haven
        worth += self.resources.dents(-2) / 2 * bool(place.workshop)
        return worth - BEEN_THERE * (to in world.met)

    def errand(self, chosen: Option) -> float:
        """Of anything but leaving, at a place."""
        world, resources = self.table.world, self.resources
        place, held = self.table.content.places[str(self.decision.about)], world.items.count(chosen.target)
        match chosen.verb:
            case "choose":
                worth = self.worth(chosen)
            case "rest":
                worth = resources.rest(place.haven, place.food) - resources.delay(24)
            case "buy":
                worth = resources.item(chosen.target, held) + resources.coin(-place.shop[chosen.target])
            case "sell":
                worth = resources.coin(place.buys[chosen.target]) - resources.item(chosen.target, held - 1)
            case "rebuild":
                worth = VEHICLE * (2 if world.walking else 0.5) * resources.future - resources.delay(24)
            case "repair" if isinstance(roll := self.decision.stake(chosen), Roll):
                ride = world.rides[chosen.target]
                mended = sum(successes(roll, min(3, max(1, ride.wounds))))
                worth = DENT * mended * resources.future - resources.delay(repair_hours(ride))
            case _:
                worth = -1.0
        return worth - BOTHER

    def nudge(self, chosen: Option) -> float:
        """Of where the Guide's luck falls."""
        roll, leg = self.decision.stake(chosen), self.leg
        assert leg
        if not isinstance(roll, Roll):
            return self._role_result(leg, "guide", leg.grades.get("guide", "failure"))
        role = next(role for role in ROLES if role == chosen.target)
        with_it, without = grade_chances(roll), grade_chances(role_roll(self.table, leg, role, roll.who))
        return sum((with_it[it] - without[it]) * self._role_result(leg, role, it) for it in GRADES)

    def _role_result(self, leg: Leg, role: RoleId, grade: Grade) -> float:
        content = self.table.content
        extras: RoleResults | None = getattr(content.routes[leg.route].on, role)
        attached = extras.of(grade) if extras else None
        usual = None if attached and attached.replace else content.roles[role].on.of(grade)
        return sum(self._consequence(leg, result) for result in (usual, attached) if result)

    def _consequence(self, leg: Leg, result: RoleResult) -> float:
        resources, hours = (
            self.resources,
            route_hours(self.table, self.table.content.routes[leg.route], leg.time),
        )
        worth = self.lookahead.outcome(result) + CIRCUMSTANCE * (result.boost - 3 * result.hinder_all)
        worth += sum(resources.fatigue(who, result.hunger) for who in self.table.world.members)
        worth += resources.coin(15 * result.find) - HELPER * result.theft
        worth += {None: 0.0, "predators": -BATTLE[1], "ambush": AMBUSH[1] / 8}[result.danger]
        lost = resources.delay(hours * (result.time - 1))
        return worth - (min(lost, 2 * CIRCUMSTANCE * result.or_hinder) if self._may_push_on(result) else lost)

    def _may_push_on(self, result: RoleResult) -> bool:
        return bool(result.or_hinder) and self.decision.kind != "setback"

    @property
    def price(self) -> float:
        """Of one of the actor's Bennies: the last is the dearest."""
        return BENNY * self.resources.future * 3 / (1 + self.decision.actor.bennies)

    def reroll(self, result: Result, roll: Roll) -> float:
        botched, failed, *passed = self._grades(roll)
        held = ([failed, *passed])[min(result.successes, len(passed))]
        better = expected(successes(roll, len(passed)), passed, held)
        return better + botch(roll) * (botched - held)

    def _grades(self, roll: Roll) -> list[float]:
        """The worth of a Critical Failure, a failure, a success, a raise..."""
        world, hurt = self.table.world, -self.resources.wounds(roll.who, 1)
        if roll.purpose == "role" and self.leg:
            role = next(role for role in ROLES if self.leg.steps[0].startswith(role))
            return [self._role_result(self.leg, role, grade) for grade in GRADES]
        if roll.purpose == "choice" and (chose := self.view.last(Chose)):
            choice, otherwise = self._choice(chose.scene, chose.choice)
            results = (choice.on.of(grade) if choice.on else None for grade in GRADES)
            worths = [self.lookahead.outcome(it, False, choice.then or otherwise) for it in results]
            return [worth + LIFE * (at > 1 and bool(world.alone)) for at, worth in enumerate(worths)]
        if roll.purpose == "quick" and (opened := self.view.last(SceneOpened)):
            share = 1 if world.alone else stake_of(self.table.content, world.adventure, opened.id)
            return [-2 * hurt, -hurt / 2, share / 4, share / 2]
        if roll.purpose in ("bleeding", "incapacitation"):
            return [-LIFE, -LIFE / (1 if roll.purpose == "bleeding" else 3), -LIFE / 8, 0.0]
        each = {"repair": DENT / 4, "support": CIRCUMSTANCE / 2}.get(
            roll.purpose, WOUND * self.resources.future
        )
        return [-each, 0.0, *(each * (count + 1) for count in range(min(roll.raises, 3) + 1))]

    def soak(self, blow: Blow, roll: Roll) -> float:
        spared = sum(successes(roll, min(blow.wounds, 4)))
        felled = replace(roll.who, wounds=roll.who.wounds + blow.wounds)
        return spared * (-self.resources.wounds(roll.who, 1) + LIFE / 2 * (not felled.standing))
