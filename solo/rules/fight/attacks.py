"""Attacks: what modifies them, and making them."""

from typing import cast, get_args

from msgspec.structs import replace

from solo.model.content.cast import Weapon
from solo.model.content.fields import Situation
from solo.model.content.rulebook import Part
from solo.model.decisions import Option
from solo.model.dice import Dice
from solo.model.events import Acted
from solo.model.frames import Fight, Marker
from solo.model.people import Person
from solo.model.rolls import RAISE, TARGET, Attack, Damage, Penalties
from solo.model.sheet import Modifier
from solo.rules.core import harm
from solo.rules.core.conditions import afflict, offer_unshake
from solo.rules.core.rolling import make
from solo.rules.core.traits import joker_damage, trait_roll
from solo.rules.fight.handling import vehicle_of, vehicle_parry
from solo.rules.fight.regroup import regroup
from solo.rules.fight.scene import narrate
from solo.rules.fight.targets import CALLED_SHOTS, loader_of, mounted_on, shots_left, weapon_of
from solo.rules.fight.track import aboard, distance, joined, operator
from solo.rules.fight.wrecks import damage_to_ride, hit_ride, hurt_aboard
from solo.rules.table import Beat, Table

NEAR_INCHES = 5
MOST_GANG_UP = 4
AIMED_AWAY = 4
AIM_OFFSETS = ("range", "cover", "Called Shot", "Scale")


def victim_of(table: Table, fight: Fight, chosen: Option) -> tuple[Marker, Person | None]:
    """The marker that an attack is aimed at, and the person, unless it is at the vehicle."""
    victim = table.world.people.get(chosen.target)
    return (fight.marker_of(victim.id) if victim else fight.marker(chosen.target)), victim


def describe_attack(
    table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option, penalties: Penalties
) -> Attack:
    target, victim = victim_of(table, fight, chosen)
    weapon, way = weapon_of(table, chosen.using), chosen.detail
    vulnerable = victim.vulnerable if victim else target.vulnerable
    modifiers = [
        ("Scale", _scale(table, marker, who, chosen.using, target, victim)),
        ("Called Shot", CALLED_SHOTS.get(way, 0)),
        _cover(table, marker, target, victim, weapon),
        ("Evade", -marker.evading),
        ("target Evading", -target.evading),
        ("Vulnerable", 2) if vulnerable else ("target Holding Steady", 2 * target.steady),
        ("The Drop", 4 * who.drop),
        *penalties,
    ]
    situations: tuple[Situation, ...] = ()
    number, dice = TARGET, 1
    if weapon.range:
        inches = distance(marker.spot, target.spot) * fight.increment
        dice = min(weapon.rof, shots_left(table, marker, who, chosen.using)) if way == "burst" else 1
        situations = ("sight", "far-sight") if inches > NEAR_INCHES else ("sight",)
        unstable = marker.ride and not (marker.steady or weapon.stabilised or table.sheet(who).steady)
        modifiers += [
            ("range", 0 if inches <= weapon.range[0] else -2 if inches <= weapon.range[1] else -4),
            ("Unstable Platform", -2 if unstable else 0),
            ("Recoil", -2 if dice > 1 else 0),
        ]
        if who.aiming == 1:
            offset = -sum(amount for label, amount in modifiers if label in AIM_OFFSETS and amount < 0)
            modifiers.append(("Aim", max(2, min(AIMED_AWAY, offset))))
    else:
        number = table.sheet(victim).parry + 4 * victim.defending if victim else vehicle_parry(table, target)
        modifiers += [
            ("Wild Attack", 2 * (way == "wild")),
            ("Gang Up", _gang_up(table, fight, who, target) if victim else 0),
        ]
    roll = trait_roll(
        table,
        who,
        weapon.skill,
        "attack",
        modifiers,
        target=number,
        raises=1,
        situations=situations,
        dice=dice,
    )
    return Attack(roll, _damage(table, who, weapon, way, target, victim))


def _scale(
    table: Table, marker: Marker, who: Person, weapon_id: str, target: Marker, victim: Person | None
) -> int:
    content = table.content
    own = vehicle_of(table, marker) if mounted_on(table, marker, who, weapon_id) else None
    theirs = table.sheet(victim) if victim else vehicle_of(table, target)
    return (
        content.scale(theirs.size if theirs else 0).modifier
        - content.scale((own or table.sheet(who)).size).modifier
    )


def _cover(table: Table, marker: Marker, target: Marker, victim: Person | None, weapon: Weapon) -> Modifier:
    if not victim:
        return "cover", 0
    vehicle = vehicle_of(table, target)
    cover = vehicle.cover if vehicle and not joined(marker, target) else 0
    dodge = table.sheet(victim).best("dodge") if weapon.range else None
    return (dodge[0], -dodge[1]) if dodge and dodge[1] > cover else ("cover", -cover)


def _gang_up(table: Table, fight: Fight, who: Person, target: Marker) -> int:
    """Friends at the target's side: on foot, in the saddle, or from a vehicle that is joined to it."""
    friends = 0
    for other in fight.opponents(target):
        vehicle = vehicle_of(table, other)
        if other.spot == target.spot and (not vehicle or vehicle.mount or joined(other, target)):
            friends += sum(friend is not who for friend in aboard(table, other))
    return min(friends, MOST_GANG_UP)


def _damage(
    table: Table, who: Person, weapon: Weapon, way: str, target: Marker, victim: Person | None
) -> Damage:
    dice = weapon.damage.wielded(table.sheet(who).traits["strength"].die)
    extras = (("head", 4 * (way == "head")), ("Wild Attack", 2 * (way == "wild")), ("The Drop", 4 * who.drop))
    modifiers = (*(extra for extra in extras if extra[1]), *joker_damage(who))
    if not victim:
        return damage_to_ride(table, target, table.world.rides[target.id], dice, who, weapon.ap, modifiers)
    ap = max(weapon.ap, table.sheet(victim).character.armor if way == "limb" else 0)
    return harm.damage_to(table, victim, dice, who, ap, modifiers)


def attack(
    table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option, penalties: Penalties
) -> Beat[None]:
    """All the hits of a burst land on the one target, or work their way along a group."""
    target, victim = victim_of(table, fight, chosen)
    weapon, plan = (
        weapon_of(table, chosen.using),
        describe_attack(table, fight, marker, who, chosen, penalties),
    )
    table.report(
        Acted(who, "shoot" if weapon.range else "strike", plan.damage.victim, weapon.name, chosen.detail)
    )
    narrate(table, fight, "attack", who, plan.damage.victim)
    if mounted_on(table, marker, who, chosen.using):
        fight.manned += ((chosen.using, who.id),)
    if weapon.shots:
        loader_of(table, marker, who, chosen.using).fired += (chosen.using,) * plan.roll.dice
    result = yield from make(table, plan.roll)
    if chosen.detail == "wild":
        afflict(table, who, "vulnerable")
    for total in () if result.critical else result.totals:
        if victim and target.group:
            victim = operator(table, target)
        if total < plan.roll.target or target.out or (victim and not victim.standing):
            break
        yield from _hit(table, fight, who, chosen, target, victim, raised=total >= plan.roll.target + RAISE)
        yield from regroup(table, fight)
    who.drop = False
    if weapon.range:
        who.aiming = 0


def _hit(
    table: Table,
    fight: Fight,
    who: Person,
    chosen: Option,
    target: Marker,
    victim: Person | None,
    raised: bool,
) -> Beat[None]:
    if victim:
        yield from offer_unshake(table, victim, "hit")
    damage = _damage(table, who, weapon_of(table, chosen.using), chosen.detail, target, victim)
    if raised:
        damage = replace(damage, dice=Dice((*damage.dice.sides, 6), damage.dice.bonus))
    total = yield from harm.roll_damage(table, damage)
    if victim:
        yield from hurt_aboard(table, fight, target, victim, total - damage.target, who)
    else:
        part = cast(Part, chosen.detail) if chosen.detail in get_args(Part) else None
        yield from hit_ride(table, fight, target, damage, total, who, part)
