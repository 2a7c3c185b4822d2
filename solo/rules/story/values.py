"""Working out a pack's expressions."""

from functools import partial

from solo.model import Person, holdings
from solo.model.amounts import Amounts
from solo.model.content.fields import MOST_AMOUNT
from solo.model.content.outcomes import Outcome
from solo.model.expressions import Variable, evaluate, parse
from solo.rules.core.tables import total_of
from solo.rules.story import rivalry
from solo.rules.table import Table


def held(table: Table, name: str) -> int:
    return holdings.held(table.content, table.world, name)


def value(table: Table, variable: Variable) -> int:
    world, (kind, id_) = table.world, variable
    match kind:
        case "count":
            return held(table, id_)
        case "flag":
            return int(id_ in world.flags)
        case "item":
            return world.items.count(id_)
        case "visits":
            return (id_ in world.met or id_ == table.scene) + world.returns.get(id_, 0)
        case "with":
            return sum(who.id == world.playing(id_) for who in world.able)
        case "weather":
            return int(id_ in world.weather)
        case "region":
            route = world.leg.route if world.leg else world.travelled[-1] if world.travelled else None
            return int(route is not None and table.content.routes[route].region == id_)
        case "rival":
            return int(rivalry.fact(table.content, world, id_))
        case "party":
            return _of_the_party(table, id_)
    built_in = {"coin": world.coin, "day": world.day, "hours": world.hours, "first": int(table.first)}
    if id_ == "party":
        return len(world.members)
    return built_in[id_] if id_ in built_in else held(table, id_) or int(id_ in world.flags)


def _of_the_party(table: Table, fact: str) -> int:
    world = table.world
    if fact == "contracts":
        return sum(bool(table.content.items[id_].contract) for id_ in world.items)
    if fact == "tired":
        return sum(bool(who.fatigue) for who in world.members)
    if fact == "damage":
        return world.rides[world.fleet[0]].wounds if world.fleet else 0
    return len(world.heroes)


def expected(table: Table, amount: int | str) -> int:
    """Any dice are at their average."""
    return evaluate(parse(amount), partial(value, table)) if isinstance(amount, str) else amount


def rolled(table: Table, amount: int | str, who: Person | None = None) -> int:
    if not isinstance(amount, str):
        return amount
    return evaluate(parse(amount), partial(value, table), lambda dice: total_of(table, dice, who, amount))


def price_of(table: Table, price: int | str) -> int:
    return max(0, min(MOST_AMOUNT, expected(table, price)))


def expected_amounts(table: Table, outcome: Outcome) -> Amounts:
    if not outcome.has_sums:
        return Amounts.plain(outcome)
    return Amounts.of(outcome, partial(expected, table), partial(held, table))


def rolled_amounts(table: Table, outcome: Outcome, who: Person | None) -> Amounts:
    if not outcome.has_sums:
        return Amounts.plain(outcome)
    return Amounts.of(outcome, partial(rolled, table, who=who), partial(held, table))


def promised(table: Table, outcome: Outcome) -> holdings.Holdings:
    return holdings.Holdings.promised(table.content, table.world, outcome, expected_amounts(table, outcome))
