"""What a person has to attack with."""

from bisect import bisect_right
from functools import lru_cache

from solo.model import ANY, TRAIT_SIDES, Content, Dice, Die, Person, Ride
from solo.model.content.cast import Weapon
from solo.model.sheet import Sheet
from solo.rules.core.rides import mounted_weapons
from solo.rules.fight.actions.base import Turn

UNARMED = Weapon(name="bare hands", skill="fighting", damage=Dice(strength=True), natural=True)
ROUNDS_USED = (0, 1, 5, 10, 20, 40, 50)
"""By Rate of Fire."""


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
    """In this scene, however often it is reloaded."""
    weapon = weapon_of(turn, id_)
    return ANY if weapon.shots is None else weapon.shots - loader_of(turn, id_).fired.count(id_)


def rate_of_fire(turn: Turn, id_: str, after: int = 0) -> int:
    """The most that it has the ammunition for: now, or `after` firing at that rate."""
    weapon, effects = weapon_of(turn, id_), turn.table.sheet(turn.who).effects
    rate = weapon.rof
    if "rapid-fire" in effects.lasting and weapon.is_firearm and turn.attacks < effects.total("rapid-fire"):
        rate = min(rate + 1, len(ROUNDS_USED) - 1)
    if weapon.shots is not None:
        rate = min(rate, shots_left(turn, id_) - after)
    if weapon.magazine is None:
        return rate
    rounds = weapon.magazine - loader_of(turn, id_).used.get(id_, 0) - ROUNDS_USED[after]
    return min(rate, bisect_right(ROUNDS_USED, rounds) - 1)


def fire(turn: Turn, id_: str, rate: int) -> None:
    weapon, loader = weapon_of(turn, id_), loader_of(turn, id_)
    if weapon.shots:
        loader.fired += (id_,) * rate
    if weapon.magazine:
        loader.used = loader.used | {id_: loader.used.get(id_, 0) + ROUNDS_USED[rate]}


def ranges(turn: Turn, weapon: Weapon) -> tuple[int, ...]:
    """Short, medium and long, in inches. A melee weapon has none."""
    further = turn.table.sheet(turn.who).effects.total("range", weapon.skill) if weapon.range else 0
    if not further:
        return weapon.range or ()
    return tuple(inches + further * 2**band for band, inches in enumerate(weapon.range or ()))


@lru_cache(maxsize=4096)
def damage_dice(content: Content, id_: str, wielder: Sheet) -> Dice:
    """Nobody gets more from a weapon's die than their Strength would give."""
    weapon = content.weapons[id_] if id_ else UNARMED
    dice, strength = weapon.damage, wielder.traits["strength"].die
    if weapon.natural and dice.strength and (steps := wielder.effects.total("unarmed")) > 0:
        die = Die(dice.sides[0]).stepped(steps) if dice.sides else Die(4).stepped(steps - 1)
        dice = Dice((die.sides, *dice.sides[1:]), dice.bonus, strength=True)
    if dice.strength and not weapon.natural and strength.sides < TRAIT_SIDES[-1]:
        most = strength.stepped(wielder.effects.total("heft")).sides
        dice = Dice(tuple(min(sides, most) for sides in dice.sides), dice.bonus, strength=True)
    return dice.wielded(strength)


def arsenal(turn: Turn) -> list[str]:
    """The ids of the weapons that can be used now. Bare hands have none."""
    table, marker, ids = turn.table, turn.marker, [*turn.who.weapons]
    effects, weapons = table.sheet(turn.who).effects, table.content.weapons
    if effects.total("hands") < 0:
        ids = [id_ for id_ in ids if not (weapons[id_].two_handed or weapons[id_].long_gun)]
    if marker.ride and (mounted := mounted_weapons(table, table.world.rides[marker.ride])):
        taken = [] if marker.group else [id_ for id_, by in set(turn.fight.manned) if by != turn.who.id]
        ids += [id_ for id_ in mounted if mounted.count(id_) > taken.count(id_)]
    ids = [*dict.fromkeys(ids)] if ids[1:] else ids
    for id_ in ids:
        if not weapons[id_].range and (weapons[id_].natural or "unarmed" not in effects.lasting):
            return ids
    return [*ids, ""]
