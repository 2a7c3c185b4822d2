"""What a world has copied from its pack, copied again once the pack has changed."""

from collections import Counter
from collections.abc import Iterator, Mapping

from solo.model import Content, Fight, Luck, Marker, Person, World
from solo.model.content.scenes import Entrant
from solo.rules.fight.scene import scene_of
from solo.rules.fight.setup import tell_apart
from solo.rules.start import HIRED_HAND
from solo.rules.story.needs import holds
from solo.rules.table import Table

Issued = Mapping[str, tuple[str, ...]]


def refresh(content: Content, world: World, issued: Issued | None) -> None:
    """`issued` is a Basis's. Without it, nobody can tell which weapons came from the pack, so all stay."""
    table = Table(content, world, Luck(0))
    fights = [frame for frame in world.stack if isinstance(frame, Fight)]
    for who in world.people.values():
        character = content.characters[who.character]
        who.wild_card = character.wild_card
        if issued is not None:
            _rearm(content, who, issued)
        if fights or not who.guest:  # A guest's name is made in their fight.
            hand = who.character == HIRED_HAND and who.id.startswith("hired-hand-")
            who.name = f"{character.name} {who.id.rpartition('-')[2]}" if hand else character.name
    for ride in world.rides.values():
        if not ride.guest:
            ride.name = content.vehicles[ride.vehicle].name
    for fight in fights:
        for marker, entrant in _entrants(table, fight):
            marker.name = entrant.name
            named = (id_ for id_ in entrant.crew[:1] if id_ in content.characters)
            first = next(named, world.people[marker.crew[0]].character)
            marker.temperament = entrant.temperament_of(content.characters[first])
        tell_apart(table, fight)


def _rearm(content: Content, who: Person, issued: Issued) -> None:
    """What the pack has added or taken away is, and what play has won or lost stays so."""

    def spellings(id_: str) -> tuple[str, str]:
        return id_, content.aliases.get(id_, id_)

    listed = next((weapons for id_, weapons in issued.items() if who.id in spellings(id_)), who.weapons)
    was, now = {it for id_ in listed for it in spellings(id_)}, content.characters[who.character].weapons
    kept = (id_ for id_ in who.weapons if id_ in now or id_ not in was)
    who.weapons = (*kept, *(id_ for id_ in now if id_ not in was and id_ not in who.weapons))


def _entrants(table: Table, fight: Fight) -> Iterator[tuple[Marker, Entrant]]:
    """Each marker's entry in its scene. A foe whose entry has gone is left as it is."""
    scene, seen = scene_of(table, fight), Counter[int]()
    for marker in fight.markers:
        entries = scene.foes if marker.side == "foes" else () if marker is fight.markers[0] else scene.allies
        like = [it for it in entries if _could_be(table, fight, marker, it)]
        like = [it for it in like if holds(table, it.needs)] or like
        if like:
            # Of entries that differ only in name, one whose name it still bears, or else the next in order.
            in_order = [it for it in like for _ in range(1 if marker.group else it.count)]
            borne = (it for it in like if it.name == marker.name)
            yield marker, next(borne, in_order[min(seen[id(like[0])], len(in_order) - 1)])
            seen[id(like[0])] += 1
        elif marker.side == "party":
            yield marker, scene.party


def _could_be(table: Table, fight: Fight, marker: Marker, entrant: Entrant) -> bool:
    world = table.world
    vehicle = world.rides[marker.ride].vehicle if marker.ride else None
    parts = {id_: part for part, id_ in world.cast.items()}
    aboard = {parts.get(id_, world.people[id_].character) for id_ in marker.crew}
    return aboard <= set(entrant.crew) and (vehicle == entrant.vehicle or not fight.ground.chase)
