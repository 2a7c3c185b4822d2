"""What a person has to attack with."""

from solo.model import Dice, Fight, Marker, Person, Ride
from solo.model.content.cast import Weapon
from solo.rules.core.rides import mounted_weapons
from solo.rules.table import Table

UNARMED = Weapon(name="bare hands", skill="fighting", damage=Dice(strength=True))


def weapon_of(table: Table, id_: str) -> Weapon:
    return table.content.weapons[id_] if id_ else UNARMED


def mounted_on(table: Table, marker: Marker, who: Person, weapon_id: str) -> Ride | None:
    """The vehicle that carries this weapon, unless `who` does."""
    return (
        table.world.rides[marker.ride] if marker.ride and weapon_id and weapon_id not in who.weapons else None
    )


def loader_of(table: Table, marker: Marker, who: Person, weapon_id: str) -> Person | Ride:
    """Whose shots a weapon uses. Each of a group has a vehicle, and so a mounted weapon, of their own."""
    return who if marker.group else mounted_on(table, marker, who, weapon_id) or who


def shots_left(table: Table, marker: Marker, who: Person, weapon_id: str) -> int:
    weapon = weapon_of(table, weapon_id)
    if weapon.shots is None:
        return weapon.rof
    return weapon.shots - loader_of(table, marker, who, weapon_id).fired.count(weapon_id)


def arsenal(table: Table, fight: Fight, marker: Marker, who: Person) -> list[str]:
    """The ids of the weapons that `who` can use now. Bare hands have none."""
    ids = list(dict.fromkeys(who.weapons))
    if marker.ride and (mounted := mounted_weapons(table, table.world.rides[marker.ride])):
        taken = [] if marker.group else [id_ for id_, gunner in set(fight.manned) if gunner != who.id]
        ids += [
            id_ for id_ in dict.fromkeys(mounted) if mounted.count(id_) > taken.count(id_) and id_ not in ids
        ]
    if all(table.content.weapons[id_].range for id_ in ids):
        ids.append("")
    return ids
