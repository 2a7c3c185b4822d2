"""Telling a pack's text."""

from itertools import count
from zlib import crc32

from solo.model import Person, mix, template
from solo.model.content.outcomes import Text
from solo.model.events import Told
from solo.rules.story.needs import holds
from solo.rules.table import Table


def words(table: Table, text: Text, actor: Person | None = None, **given: str) -> str:
    """`text` filled in. Variants come from the table's flavour, so they use no dice."""
    if isinstance(text, tuple):
        parts = [part for part in text if isinstance(part, str) or holds(table, part.needs)]
        return " ".join(
            words(table, part if isinstance(part, str) else part.text, actor, **given) for part in parts
        )
    if "{" not in text and "}" not in text:
        return text
    seed, counter = (table.flavour or 0) + crc32(text.encode()), count(table.world.beat * 64)
    return template.render(
        text,
        lambda name: given[name] if name in given else _fill(table, name, actor),
        lambda variants: mix(seed, next(counter)) % variants,
    )


def tell(table: Table, text: Text, actor: Person | None = None, **given: str) -> None:
    if text and table.flavour is not None and (told := words(table, text, actor, **given).strip()):
        table.report(Told(told))


def _fill(table: Table, name: str, actor: Person | None) -> str:
    world = table.world
    match name:
        case "actor":
            return (actor or world.leader).name
        case "hero":
            return world.leader.name
        case "vehicle":
            ride = world.ride or (world.rides[world.fleet[0]] if world.fleet else None)
            return ride.name if ride else "vehicle"
        case "place":
            return table.content.places[world.place].name if world.place else "the road"
        case "coin":
            return str(world.coin)
        case "day":
            return str(world.day)
        case "target":
            return "the other side"
    return str(world.counters.get(name.removeprefix(template.COUNTER).strip(), 0))
