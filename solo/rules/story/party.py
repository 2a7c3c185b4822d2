"""What the party gains and loses: people, vehicles, items, coin and counters."""

from collections import Counter

from solo.model import Marker, Person, Ride, Side
from solo.model.content.fields import MOST_IN_A_PARTY
from solo.model.events import CoinChanged, Gained, Lost, Noted, ScoreChanged, StateChanged
from solo.model.holdings import resources_of, scores_of
from solo.rules.core.bennies import usual_bennies
from solo.rules.core.gear import lose_item
from solo.rules.story.values import held
from solo.rules.table import Table


def numbered(table: Table, id_: str) -> str:
    """The first of `id-1`, `id-2`... that nobody and nothing in the world has."""
    number = 1
    while f"{id_}-{number}" in table.world.people or f"{id_}-{number}" in table.world.rides:
        number += 1
    return f"{id_}-{number}"


def number_apart(named: list[Person] | list[Marker], taken: set[str]) -> None:
    """Give each a name that no other has, and that is not `taken`."""
    for one in named:
        if one.name in taken:
            one.name = f"{'Rival' if one.side == 'foes' else 'Allied'} {one.name}"
    repeats, seen = Counter(one.name for one in named), Counter[str]()
    for one in named:
        if repeats[one.name] > 1:
            seen[one.name] += 1
            one.name += f" {seen[one.name]}"


def create(table: Table, id_: str, character_id: str, side: Side, guest: bool = False) -> Person:
    character = table.content.characters[character_id]
    person = Person(id_, character_id, character.name, side, character.wild_card, guest)
    person.injuries = person.lasting = character.injuries
    person.weapons, person.bennies = character.weapons, usual_bennies(table, person)
    table.world.people[id_] = person
    return person


def hire(table: Table, character_id: str, leaving: tuple[str, ...] = ()) -> None:
    """Someone who comes back does so as they left. Those who are `leaving` make room."""
    world = table.world
    known = world.people.get(character_id)
    if known.dead or known.guest if known else character_id not in table.content.characters:
        return
    _let_the_last_go(table)
    if character_id in world.party:
        return
    if sum(who.id not in leaving for who in world.members) >= MOST_IN_A_PARTY:
        name = (known or table.content.characters[character_id]).name
        table.report(Noted("party-full", {"name": name, "most": str(MOST_IN_A_PARTY)}))
        return
    person = known or create(table, character_id, character_id, "party")
    world.party += (person.id,)
    table.report(StateChanged(person, "in-party"))


def dismiss(table: Table, id_: str) -> None:
    """A party that is left with no hero is beaten."""
    world = table.world
    if id_ not in world.party:
        return
    if others := tuple(member for member in world.party if member != id_):
        world.party = others
    else:
        # A game always has someone to name in its last words, so the last of all stays, but as no hero.
        world.people[id_].wild_card = False
    if not world.people[id_].dead:
        table.report(StateChanged(world.people[id_], "in-party", on=False))


def _let_the_last_go(table: Table) -> None:
    """A hero whom `dismiss` had to keep is not needed once somebody joins."""
    world = table.world
    last = world.people[world.party[0]]
    if len(world.party) == 1 and not last.wild_card and table.content.characters[last.character].wild_card:
        last.wild_card, world.party = True, ()


def gain_vehicle(table: Table, id_: str, main: bool) -> None:
    world = table.world
    if main and world.fleet and world.fleet[0] != id_:
        lose_vehicle(table, world.fleet[0])
    if id_ not in world.fleet or world.rides[id_].wrecked:
        world.rides[id_] = Ride(id_, id_, table.content.vehicles[id_].name)
        table.report(Gained("vehicle", world.rides[id_].name))
    others = tuple(other for other in world.fleet if other != id_)
    world.fleet = (id_, *others) if main else tuple(dict.fromkeys((*world.fleet, id_)))


def lose_vehicle(table: Table, id_: str) -> None:
    world = table.world
    if id_ in world.fleet:
        world.fleet = tuple(other for other in world.fleet if other != id_)
        table.report(Lost("vehicle", world.rides[id_].name))


def gain_item(table: Table, id_: str) -> None:
    if room_for(table, id_, 1):
        world, item = table.world, table.content.items[id_]
        world.items += (id_,)
        if item.contract and item.contract.hours is not None:
            world.due = world.due | {id_: world.hours + item.contract.hours}
        table.report(Gained("item", item.name))


def room_for(table: Table, name: str, change: int) -> int:
    """As much of a change as a resource's bounds allow."""
    resource = resources_of(table.content, table.world).get(name)
    if not resource or not change:
        return change
    allowed = resource.bounded((now := held(table, name)) + change) - now
    return allowed if allowed * change > 0 else 0


def add_to_counter(table: Table, name: str, change: int) -> None:
    content, world, wanted, change = table.content, table.world, change, room_for(table, name, change)
    if wanted > 0 and not change and name in scores_of(content, world):
        table.report(Noted("no-room", {"name": scores_of(content, world)[name]}))
    if name in content.items and name in resources_of(content, world):
        for _ in range(abs(change)):
            (gain_item if change > 0 else lose_item)(table, name)
        return
    world.counters = world.counters | {name: held(table, name) + change}
    if change and (score := scores_of(content, world).get(name)):
        table.report(ScoreChanged(score, change, world.counters[name]))


def change_coin(table: Table, amount: int) -> None:
    if change := max(amount, -table.world.coin):
        table.world.coin += change
        table.report(CoinChanged(change, table.world.coin))
