"""The rival's journey. Each leg is played by the party's rules, at a table of its own."""

from contextlib import suppress

from msgspec.structs import asdict, replace

from solo.base.cards import FULL_DECK, rank
from solo.model import Content, Cue, Luck, Person, Result, World
from solo.model.content.story import Rival
from solo.model.events import Noted
from solo.model.names import as_written
from solo.model.rivals import Health, Pursuit
from solo.rules.core.healing import pass_time, rest, tend
from solo.rules.journey.legs import leg_beat, leg_of
from solo.rules.story.growth import seasoned
from solo.rules.story.party import create, numbered
from solo.rules.story.rivalry import rival_of
from solo.rules.story.roads import hours_to_the_end, trouble, ways
from solo.rules.table import Beat, Table

FEAR = {"reckless": 0, "steady": 24, "cautious": 72, "gives-up": 72}
"""By temperament: the hours that they would give to be sure of meeting no trouble on a leg."""
ENDURANCE = {"reckless": 4, "steady": 3, "cautious": 2, "gives-up": 2}
"""The Wounds and Fatigue, on any one of them, at which they rest for a day."""
THE_PARTYS_OWN = ("depart", "encounter", "interlude", "near", "find", "arrive")
SEEDS = 2**31


def is_due(table: Table) -> bool:
    world = table.world
    if not world.place or not rival_of(table.content, world):
        return False
    return not world.rival or (not world.rival.home and world.rival.due <= world.hours)


def move_on(table: Table) -> Beat[None]:
    """They reach a place, and set out from it."""
    content, world = table.content, table.world
    rival = rival_of(content, world)
    assert rival and world.place
    pursuit = world.rival or Pursuit(world.place, world.place, world.hours)
    if world.rival:
        name, place = content.characters[rival.crew[0]].name, as_written(content.places[pursuit.to].name)
        table.report(Noted("rival-arrives", {"name": name, "place": place}))
    if ways(content)[pursuit.to] and hours_to_the_end(content, pursuit.to):
        world.rival = _travel(_their_table(table, rival, pursuit), rival, pursuit)
    else:
        world.rival = replace(pursuit, place=pursuit.to, home=True)
    yield from ()


def _their_table(table: Table, rival: Rival, pursuit: Pursuit) -> Table:
    """Their dice are their own, so that a player who throws is never asked for them."""
    world = World(table.world.adventure, {}, (), {}, (), [], hours=pursuit.due, place=pursuit.to)
    world.weather = table.world.weather
    theirs = Table(table.content, world, Luck(table.chance.pick(SEEDS)))
    for at, id_ in enumerate(rival.crew):
        who = create(theirs, numbered(theirs, id_), id_, "foes")
        who.build = seasoned(table.content, id_, pursuit.advances if who.wild_card else 0)
        world.people[who.id] = replace(who, **asdict(pursuit.crew[at])) if pursuit.crew[at:] else who
        world.party += (who.id,)
    return theirs


def _travel(table: Table, rival: Rival, pursuit: Pursuit) -> Pursuit:
    content, world, here = table.content, table.world, table.content.places[pursuit.to]
    temper, people = content.characters[rival.crew[0]].temperament, list(world.people.values())
    _play_out(tend(table))
    hours = rival.stops
    if any(who.wounds + who.fatigue >= ENDURANCE[temper] for who in people):
        rest(table, here.haven, here.food)
        hours += 24
    route, to = min(ways(content)[pursuit.to], key=lambda way: _cost(content, way, FEAR[temper]))
    world.stack = [leg := leg_of(table, route, to)]
    leg.steps = tuple(step for step in leg.steps if step not in THE_PARTYS_OWN)
    while leg.steps:
        _play_out(leg_beat(table, leg))
    scenes = sum(isinstance(frame, Cue) for frame in world.stack)
    scenes += rank(table.chance.card(FULL_DECK, None, "encounter card")) >= content.routes[route].card
    _play_out(pass_time(table, hours + scenes * rival.trouble))
    pace, crew = content.routes[route].length / max(1, world.hours - pursuit.due), tuple(map(_health, people))
    return replace(pursuit, place=pursuit.to, to=to, due=world.hours, pace=round(pace, 3), crew=crew)


def _cost(content: Content, way: tuple[str, str], fear: int) -> float:
    road, to = content.routes[way[0]], way[1]
    return road.length + hours_to_the_end(content, to) + fear * trouble(road)


def _health(who: Person) -> Health:
    """The road may slow a rival, but never finishes one off."""
    fatigue = min(who.fatigue, 2)
    return Health(
        min(who.wounds, who.bearable), fatigue, min(who.hunger, fatigue), who.bennies, who.hurt_since
    )


def _play_out(rule: Beat[None]) -> None:
    """They spend a Benny on any failure, and otherwise do the usual thing."""
    with suppress(StopIteration):
        decision = next(rule)
        while True:
            failed = isinstance(decision.about, Result) and not decision.about.successes
            usual = decision.find(decision.default or "") or decision.options[0]
            decision = rule.send(decision.options[-1] if failed else usual)
