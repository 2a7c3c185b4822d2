"""Quick Encounters."""

from msgspec.structs import replace

from solo.model.content.fields import Situation
from solo.model.content.scenes import QuickRoll
from solo.model.events import QuickTally
from solo.model.frames import Closing, Leg
from solo.model.people import MOST_FATIGUE, Person
from solo.model.rolls import ANY, Result, Roll
from solo.rules.core.harm import take_wounds, tire
from solo.rules.core.rolling import make
from solo.rules.core.traits import best_roll
from solo.rules.table import Beat, Table

AMBUSH_BONUS = 2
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


def quick_roll(table: Table, hero: Person, terms: QuickRoll, ambush: bool) -> Roll:
    modifiers = [("the scene", terms.modifier), ("ambush", AMBUSH_BONUS * ambush)]
    situations: tuple[Situation, ...] = (*terms.situations, "wild") if ambush else terms.situations
    return best_roll(table, hero, terms.skills, "quick", modifiers, raises=ANY, situations=situations)


def quick_encounter(table: Table, id_: str, terms: QuickRoll, ambush: bool = False) -> Beat[None]:
    heroes = [hero for hero in table.world.heroes if hero.standing]
    successes = 0
    for hero in heroes:
        # Raises help only to make up the party's count, and the first also spares the hero Fatigue.
        useful = max(len(heroes) - successes - 1, int(terms.dangerous and hero.fatigue < MOST_FATIGUE))
        roll = replace(quick_roll(table, hero, terms, ambush), raises=useful)
        result = yield from make(table, roll, worth_a_benny=terms.dangerous or successes < len(heroes))
        successes += result.successes
        if terms.dangerous:
            yield from _pay(table, hero, result)
    table.report(QuickTally(successes, len(heroes)))
    table.world.stack.append(Closing(id_, "success" if successes >= len(heroes) else "failure"))


def _pay(table: Table, hero: Person, result: Result) -> Beat[None]:
    if result.successes == 1:
        tire(table, hero, 1)
    elif not result.successes:
        yield from take_wounds(table, hero, table.chance.die(4, hero, "Wounds") if result.critical else 1)
