"""Whom a person can attack, with what, and in which ways."""

from functools import lru_cache

from solo.model.content.cast import Weapon
from solo.model.decisions import Option, option
from solo.model.dice import Dice
from solo.model.frames import Fight, Marker
from solo.model.people import Person, Ride
from solo.rules.core.rides import mounted_weapons, working_systems
from solo.rules.fight.track import distance, exposed
from solo.rules.table import Table

UNARMED = Weapon(name="bare hands", skill="fighting", damage=Dice(strength=True))
CALLED_SHOTS = {"limb": -2, "head": -4, "locomotion": -2, "guidance": -2, "weapon": -4, "system": -4}
WAYS = {
    "burst": "a burst",
    "wild": "a Wild Attack",
    "limb": "at a limb",
    "head": "at the head",
    "locomotion": "at what moves it",
    "guidance": "at what steers it",
    "weapon": "at a weapon",
    "system": "at a system",
}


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


def _arsenal(table: Table, fight: Fight, marker: Marker, who: Person) -> list[str]:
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


def attack_options(table: Table, fight: Fight, marker: Marker, who: Person, slack: int) -> list[Option]:
    """`slack` is how many cards closer the marker hopes to be by then."""
    options: list[Option] = []
    for id_ in _arsenal(table, fight, marker, who):
        weapon = weapon_of(table, id_)
        shots = shots_left(table, marker, who, id_)
        reach = weapon.range[2] // fight.increment if weapon.range else 0
        ways = ("burst",) * (min(shots, weapon.rof) > 1) if weapon.range else ("wild",)
        verb = "shoot" if weapon.range else "strike"
        for other in fight.opponents(marker) if shots > 0 else ():
            if distance(marker.spot, other.spot) - slack > reach:
                continue
            if other.ride and (parts := _parts(table, table.world.rides[other.ride], weapon)) is not None:
                # Nobody punches a lorry, but the rules let them.
                options += _ways(verb, other.id, other.name, id_, weapon.name, ways + parts, not weapon.range)
            for victim in exposed(table, other):
                options += _ways(
                    verb, victim.id, victim.name, id_, weapon.name, (*ways, "head", "limb"), False
                )
    return options


def _parts(table: Table, ride: Ride, weapon: Weapon) -> tuple[str, ...] | None:
    """What a Called Shot can pick out, or None if the weapon cannot harm the vehicle."""
    vehicle = table.content.vehicles[ride.vehicle]
    if vehicle.heavy_armor and not weapon.heavy:
        return None
    if vehicle.mount:
        return ("head",)
    armed, fitted = bool(mounted_weapons(table, ride)), bool(working_systems(table.content, ride))
    return ("locomotion", "guidance") + ("weapon",) * armed + ("system",) * fitted


@lru_cache(maxsize=4096)
def _ways(
    verb: str, target: str, name: str, weapon: str, weapon_name: str, ways: tuple[str, ...], minor: bool
) -> tuple[Option, ...]:
    label = f"{verb.title()} {name} ({weapon_name}"
    variations = (option(verb, f"{label}, {WAYS[way]})", target, weapon, way, minor=True) for way in ways)
    return (option(verb, f"{label})", target, weapon, minor=minor), *variations)
