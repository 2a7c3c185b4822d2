"""Who can shoot in a fight, and how far."""

from collections.abc import Sequence

from solo.model import Fight, Marker, Person
from solo.model.content.cast import Weapon
from solo.model.content.scenes import Chase
from solo.rules.core.rides import mounted_weapons
from solo.rules.core.usage import CAST, at_hand
from solo.rules.fight import track
from solo.rules.fight.scene import scene_of
from solo.rules.table import Table


def is_peaceful(table: Table, fight: Fight) -> bool:
    return isinstance(scene := scene_of(table, fight), Chase) and scene.peaceful


def under_fire(table: Table, fight: Fight, marker: Marker) -> bool:
    """Some opponent has a gun, and may use it."""
    return not is_peaceful(table, fight) and any(guns_of(table, it) for it in fight.opponents(marker))


def casting_range(table: Table, who: Person) -> int:
    """In inches, of the furthest power that they can hurl."""
    sheet = table.sheet(who)
    powers = at_hand(table, who, CAST) if sheet.usable else ()
    hurled = (power.use.smarts for _, power in powers if any(it.dice for it in power.effects))
    return max(hurled, default=0) * sheet.traits["smarts"].die.sides


def guns_of(table: Table, marker: Marker, crew: Sequence[Person] = ()) -> list[Weapon]:
    """The ranged weapons that a marker's crew, or some of them, can bring to bear: one each."""
    crew = crew or track.aboard(table, marker)
    ids = [id_ for who in crew for id_ in who.weapons]
    ids += mounted_weapons(table, table.world.rides[marker.ride]) if marker.ride else ()
    return [weapon for id_ in ids if (weapon := table.content.weapons[id_]).range][: len(crew)]
