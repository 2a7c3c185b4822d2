"""Quick Encounters."""

from typing import NamedTuple

from msgspec.structs import replace

from solo.model import ANY, MOST_FATIGUE, Closing, Consequence, Dice, Leg, Person, Roll, Score, Stake
from solo.model.content.fields import Grade, Situation
from solo.model.content.scenes import QuickRoll, Verdict
from solo.model.events import QuickTally
from solo.rules.core.harm import take_wounds, tire
from solo.rules.core.rolling import make
from solo.rules.core.tables import total_of
from solo.rules.core.traits import trait_roll
from solo.rules.core.usage import CAST, at_hand
from solo.rules.table import Beat, Table

AMBUSH_BONUS = 2
FIGHTING = {"fighting", "shooting"}
PREDATORS, BANDITS = "core-predators", "core-bandits"


def quick_terms(table: Table, battle_id: str) -> QuickRoll | None:
    """How a battle can be settled with one roll each. A leg's predators and bandits always can."""
    content = table.content
    if terms := content.battles[battle_id].quick:
        return terms
    for route in (content.routes[frame.route] for frame in table.world.stack if isinstance(frame, Leg)):
        if battle_id == (route.predators or content.journey.predators):
            return content.battles[PREDATORS].quick
        if battle_id == (route.bandits or content.journey.bandits):
            return content.battles[BANDITS].quick
    return None


class Cost(NamedTuple):
    fatigue: int = 0
    wounds: Dice = Dice()


COSTS: dict[Grade, Cost] = {
    "critical_failure": Cost(wounds=Dice((4,))),
    "failure": Cost(wounds=Dice(bonus=1)),
    "success": Cost(fatigue=1),
    "raise": Cost(),
}


class QuickFight(Consequence, frozen=True):
    """A scene is settled by one roll from each hero."""

    scene: str
    terms: QuickRoll
    ambush: bool = False
    crew: tuple[str, ...] = ()
    """Who rolls, if not all the heroes."""

    def rollers(self, table: Table) -> list[Person]:
        people = [table.world.people[id_] for id_ in self.crew] or table.world.heroes
        return [who for who in people if who.standing]

    def rolls(self, table: Table) -> list[Roll]:
        return [self.roll(table, hero) for hero in self.rollers(table)]

    def roll(self, table: Table, hero: Person) -> Roll:
        terms = self.terms
        modifiers = [("the scene", terms.modifier), ("ambush", AMBUSH_BONUS if self.ambush else 0)]
        situations: tuple[Situation, ...] = (*terms.situations, "wild") if self.ambush else terms.situations
        sheet = table.sheet(hero)
        blasts = (it for _, power in at_hand(table, hero, CAST) for it in power.effects if it.do == "damage")
        arcane = (sheet.arcane_skill,) if FIGHTING.intersection(terms.skills) and any(blasts) else ()
        return trait_roll(
            table, hero, terms.skills + arcane, "quick", modifiers, raises=ANY, situations=situations
        )

    def cost(self, grade: Grade) -> Cost:
        return COSTS[grade] if self.terms.dangerous else Cost()

    def apply(self, table: Table, score: Score) -> Beat[None]:
        table.world.stack.append(Closing(self.scene, (yield from self.settle(table))))

    def settle(self, table: Table) -> Beat[Verdict]:
        heroes, dangerous = self.rollers(table), self.terms.dangerous
        successes = 0
        for hero in heroes:
            # Raises help only to make up the party's count, and the first also spares the hero Fatigue.
            useful = max(len(heroes) - successes - 1, int(dangerous and hero.fatigue < MOST_FATIGUE))
            roll = replace(self.roll(table, hero), raises=useful)
            result = yield from make(table, roll, dangerous or successes < len(heroes), Stake(always=(self,)))
            successes += result.successes
            cost = self.cost(result.grade)
            tire(table, hero, cost.fatigue)
            if wounds := total_of(table, cost.wounds, hero, "Wounds"):
                yield from take_wounds(table, hero, wounds)
        table.report(QuickTally(successes, len(heroes)))
        return "success" if successes >= len(heroes) else "failure"
