"""What a person has to attack with."""

from solo.model import Dice, Person, Ride
from solo.model.content.cast import Weapon
from solo.rules.core.rides import mounted_weapons
from solo.rules.fight.actions.base import Turn

UNARMED = Weapon(name="bare hands", skill="fighting", damage=Dice(strength=True))


def weapon_of(turn: Turn, id_: str) -> Weapon:
    return turn.table.content.weapons[id_] if id_ else UNARMED


def mounted_on(turn: Turn, id_: str) -> Ride | None:
    """The vehicle that carries this weapon, unless the attacker does."""
    ride = turn.marker.ride
    return turn.table.world.rides[ride] if ride and id_ and id_ not in turn.who.weapons else None


def loader_of(turn: Turn, id_: str) -> Person | Ride:
    """Whose shots a weapon uses. Each of a group has a vehicle, and so a mounted weapon, of their own."""
    return turn.who if turn.marker.group else mounted_on(turn, id_) or turn.who


def shots_left(turn: Turn, id_: str) -> int:
    weapon = weapon_of(turn, id_)
    return weapon.rof if weapon.shots is None else weapon.shots - loader_of(turn, id_).fired.count(id_)


def arsenal(turn: Turn) -> list[str]:
    """The ids of the weapons that can be used now. Bare hands have none."""
    table, marker, ids = turn.table, turn.marker, [*turn.who.weapons]
    if marker.ride and (mounted := mounted_weapons(table, table.world.rides[marker.ride])):
        taken = [] if marker.group else [id_ for id_, by in set(turn.fight.manned) if by != turn.who.id]
        ids += [id_ for id_ in mounted if mounted.count(id_) > taken.count(id_)]
    ids = [*dict.fromkeys(ids)] if ids[1:] else ids
    for id_ in ids:
        if not table.content.weapons[id_].range:
            return ids
    return [*ids, ""]
