"""Whether a condition holds, and if not, why."""

from collections.abc import Iterator
from itertools import chain

from solo.model import duration, listed
from solo.model.content.outcomes import Needs
from solo.model.expressions import Bound, Variable, bounds, parse
from solo.model.holdings import resources_of
from solo.model.names import the
from solo.rules.core.gear import carries, stealable
from solo.rules.core.rides import working_systems
from solo.rules.story.values import expected, held, value
from solo.rules.table import Table

SECRET = ""
"""The reason for a lock that the player is not shown."""


def holds(table: Table, needs: Needs | None) -> bool:
    return needs is None or next(_wants(table, needs), None) is None


def lock(table: Table, needs: Needs | None) -> str | None:
    """None if `needs` holds. Otherwise the reason to show, or `SECRET`."""
    wants = list(_wants(table, needs)) if needs else []
    if not needs or not wants:
        return None
    return needs.reason or (SECRET if SECRET in wants else f"needs {listed(wants)}")


def _wants(table: Table, needs: Needs) -> Iterator[str]:
    return chain(_story(table, needs), _goods(table, needs), _people(table, needs), _vehicles(table, needs))


def _lacks(held: tuple[str, ...], wanted: tuple[str, ...], unwanted: tuple[str, ...]) -> bool:
    return not all(map(held.__contains__, wanted)) or any(map(held.__contains__, unwanted))


def _story(table: Table, needs: Needs) -> Iterator[str]:
    world = table.world
    if (
        _lacks(world.flags, needs.flags, needs.no_flags)
        or _lacks(world.met, needs.met, needs.not_met)
        or (needs.at_most and any(held(table, name) > most for name, most in needs.at_most.items()))
    ):
        yield SECRET
    for name, least in needs.at_least.items():
        if held(table, name) < least:
            yield _shortfall(table, Bound(Variable("count", name), least))
    if needs.that and not expected(table, needs.that):
        unmet = [it for it in bounds(parse(needs.that)) if not it.admits(value(table, it.variable))]
        yield from [_shortfall(table, it) for it in unmet] or [SECRET]
    if needs.after_days is not None and world.hours < needs.after_days * 24:
        yield f"{duration(round(needs.after_days * 24) - world.hours)} more to pass"
    if needs.within_days is not None and world.hours > needs.within_days * 24:
        yield f"you to have come {duration(world.hours - round(needs.within_days * 24))} sooner"
    firsts = [next(_wants(table, other), None) for other in needs.any_of] if needs.any_of else []
    if firsts and None not in firsts:
        yield listed([want for want in firsts if want], "or")


def _shortfall(table: Table, bound: Bound) -> str:
    """Only a want of money, gear or a resource that the player can see is no secret."""
    content, (kind, id_), have = table.content, bound.variable, value(table, bound.variable)
    resource = resources_of(content, table.world).get(id_) if kind in ("", "count") else None
    if bound.least is None or have >= bound.least:
        return SECRET
    if (kind, id_) == ("", "coin"):
        return f"{content.adventures[table.world.adventure].money(bound.least)} (you have {have})"
    if kind == "item":
        return content.items[id_].name + (f" x{bound.least}" if bound.least > 1 else "")
    return f"{resource.name} {bound.least} (you have {have})" if resource and resource.shown else SECRET


def _goods(table: Table, needs: Needs) -> Iterator[str]:
    world, items = table.world, table.content.items
    if world.coin < needs.coin:
        yield f"{table.content.adventures[world.adventure].money(needs.coin)} (you have {world.coin})"
    for id_ in dict.fromkeys(needs.items):
        if world.items.count(id_) < (count := needs.items.count(id_)):
            yield f"{items[id_].name} x{count}" if count > 1 else items[id_].name
    if _lacks(world.items, (), needs.no_items):
        yield SECRET
    if needs.tagged and not any(carries(table, tag) for tag in needs.tagged):
        yield listed(list(needs.tagged), "or")
    if needs.armed is not None and needs.armed != bool(stealable(table)):
        yield "a weapon" if needs.armed else "everyone unarmed"


def _people(table: Table, needs: Needs) -> Iterator[str]:
    world, content = table.world, table.content
    for id_, die in needs.skills.items():
        traits = (table.sheet(who).traits[id_] for who in world.able)
        if not any(trait.trained and not trait.die < die for trait in traits):
            yield f"{content.trait_names[id_]} {die}"
    for id_ in needs.edges:
        if not any(id_ in table.sheet(who).build.edges for who in world.able):
            yield f"the {content.edges[id_].name} Edge"
    if needs.hindrances and not all(
        any(table.sheet(who).has(id_) for who in world.able) for id_ in needs.hindrances
    ):
        yield SECRET
    for id_ in map(world.playing, needs.companions):
        if id_ not in world.party or world.people[id_].dead:
            yield SECRET
        elif not world.people[id_].standing:
            yield f"{the(content, world.people[id_].name)} on their feet"
    if needs.no_companions and any(
        who.id in map(world.playing, needs.no_companions) for who in world.members
    ):
        yield SECRET
    if needs.hurt is not None and needs.hurt != any(who.wounds for who in world.members):
        yield "someone with a Wound" if needs.hurt else "everyone unhurt"


def _vehicles(table: Table, needs: Needs) -> Iterator[str]:
    if needs.vehicle is None and needs.damaged is None and not needs.systems:
        return
    fleet = [table.world.rides[id_] for id_ in table.world.fleet]
    working = [ride for ride in fleet if not ride.wrecked]
    if isinstance(needs.vehicle, str):
        if not any(ride.vehicle == needs.vehicle for ride in working):
            yield f"{the(table.content, table.content.vehicles[needs.vehicle].name)} in working order"
    elif needs.vehicle is not None and needs.vehicle != bool(working):
        yield "a working vehicle" if needs.vehicle else SECRET
    if needs.damaged is not None and needs.damaged != any(ride.wounds for ride in fleet):
        yield "a damaged vehicle" if needs.damaged else "an undamaged vehicle"
    for system in needs.systems:
        if not any(system in working_systems(table.content, ride) for ride in working):
            yield f"a working {system.replace('-', ' ')}"
