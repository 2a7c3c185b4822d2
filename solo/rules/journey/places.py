"""Being at a place: routes, trade, rest and repair."""

from functools import lru_cache

from solo.model.content.pack import Content
from solo.model.content.road import Place
from solo.model.content.walk import leads_on
from solo.model.decisions import Barred, Decision, Option, option
from solo.model.events import SceneOpened
from solo.model.frames import Cue, Visit
from solo.model.rolls import Roll
from solo.model.text import duration
from solo.rules.core.healing import pass_time, rest
from solo.rules.journey.legs import route_hours, set_out
from solo.rules.journey.repair import rebuild, repair, repair_hours, repair_lock, repair_roll
from solo.rules.story import party
from solo.rules.story.choices import Menu
from solo.rules.story.needs import SECRET, lock
from solo.rules.story.outcomes import go, play
from solo.rules.table import Beat, Table

DEAD_END = "core-end"

GIVE_UP = option("give-up", "Give up: there is no road on from here")


@lru_cache(maxsize=16)
def ways(content: Content) -> dict[str, list[tuple[str, str]]]:
    """For each place, the routes that leave it and where each leads."""
    found: dict[str, list[tuple[str, str]]] = {id_: [] for id_ in content.places}
    for id_, route in content.routes.items():
        found[route.origin].append((id_, route.to))
        if route.both_ways and route.to != route.origin:
            found[route.to].append((id_, route.origin))
    return found


def arrive(table: Table, id_: str, place: Place) -> Beat[None]:
    table.world.place = id_
    table.world.stack.insert(0, Visit(id_))
    table.report(SceneOpened(id_, "place", place.name))
    go(table, (yield from play(table, place)))


def stay(table: Table, visit: Visit) -> Beat[None]:
    """Do one thing at a place."""
    world, place = table.world, table.content.places[visit.place]
    menu = Menu(table, visit.place, place.choices, prefix="do:")
    barred = menu.barred
    onward = _routes(table, visit.place, barred)
    open_ = {chosen.target for chosen in menu.options}
    stranded = not onward and not any(leads_on(choice) for choice in place.choices if choice.id in open_)
    options = [
        *onward,
        *menu.options,
        *_repairs(table, place, barred),
        option("rest", "Rest for a day" if place.haven else "Camp for a day"),
        *_trade(table, place, barred),
        *[GIVE_UP] * stranded,
    ]

    def stake(chosen: Option) -> Roll | None:
        return (
            repair_roll(table, place, world.rides[chosen.target])
            if chosen.verb == "repair"
            else menu.stake(chosen)
        )

    answer = yield Decision(
        "place", world.leader, "What now?", options, None, False, stake, barred.copy, visit.place
    )
    match answer.verb:
        case "travel":
            set_out(table, answer.target, dict(ways(table.content)[visit.place])[answer.target])
        case "choose":
            go(table, (yield from menu.take(answer))[0])
        case "repair":
            yield from repair(table, place, world.rides[answer.target])
        case "rebuild":
            yield from rebuild(table, world.rides[answer.target])
        case "rest":
            yield from pass_time(table, 24)
            rest(table, place.haven, place.food)
        case "buy":
            party.gain_item(table, answer.target)
            party.change_coin(table, -place.shop[answer.target])
        case "sell":
            party.lose_item(table, answer.target)
            party.change_coin(table, place.buys[answer.target])
        case _:
            world.stack[:] = [Cue(DEAD_END)]


def _routes(table: Table, place_id: str, barred: list[Barred]) -> list[Option]:
    options = []
    for id_, to in ways(table.content)[place_id]:
        route = table.content.routes[id_]
        label = f"{route.name}, to {table.content.places[to].name} ({duration(route_hours(table, route))})"
        reason = lock(table, route.needs)
        if reason is None:
            options.append(option("travel", label, id_))
        elif reason != SECRET:
            barred.append(Barred("travel", label, reason))
    return options


def _repairs(table: Table, place: Place, barred: list[Barred]) -> list[Option]:
    options = []
    for ride in (table.world.rides[id_] for id_ in table.world.fleet):
        if ride.damaged and not table.content.vehicles[ride.vehicle].mount:
            verb, hours = ("rebuild", 24) if ride.wrecked else ("repair", repair_hours(ride))
            label = f"{verb.title()} {ride.name} ({duration(hours)})"
            if reason := repair_lock(table, place, ride):
                barred.append(Barred(verb, label, reason))
            else:
                options.append(option(verb, label, ride.id))
    return options


def _trade(table: Table, place: Place, barred: list[Barred]) -> list[Option]:
    world, items, options = table.world, table.content.items, []
    currency = table.content.adventures[world.adventure].currency
    for id_, price in place.shop.items():
        label = f"Buy {items[id_].name} ({price} {currency})"
        if id_ in world.items and not items[id_].stack:
            continue
        if price <= world.coin:
            options.append(option("buy", label, id_))
        else:
            barred.append(Barred("buy", label, f"you have {world.coin}"))
    for id_, price in place.buys.items():
        if id_ in world.items:
            options.append(option("sell", f"Sell {items[id_].name} ({price} {currency})", id_))
    return options
