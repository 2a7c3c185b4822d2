"""Manoeuvring rolls, and the numbers that a marker has from what it rides."""

from collections.abc import Iterable

from solo.model import ANY, Contest, Fight, Marker, Modifier, Penalties, Purpose, Roll
from solo.model.content.cast import Vehicle
from solo.model.content.fields import Situation
from solo.rules.core.conditions import VULNERABLE
from solo.rules.core.rides import as_fitted, handling, top_speed
from solo.rules.core.setting import setting_of
from solo.rules.core.traits import trait_roll, wound_penalty
from solo.rules.fight.track import aboard, complication_at, crowding, fight_at, operator
from solo.rules.table import Table

PACE_PER_MPH = 1.5


def vehicle_of(table: Table, marker: Marker) -> Vehicle | None:
    return as_fitted(table.content, table.world.rides[marker.ride]) if marker.ride else None


def manoeuvring_skill(table: Table, marker: Marker) -> str:
    return (
        table.content.vehicles[table.world.rides[marker.ride].vehicle].skill if marker.ride else "athletics"
    )


def manoeuvre(
    table: Table,
    fight: Fight,
    marker: Marker,
    purpose: Purpose,
    modifiers: Iterable[Modifier] = (),
    raises: int = 0,
    trait: str | None = None,
) -> Roll:
    """With another `trait` than the manoeuvring skill, what they ride makes no difference."""
    who, usual = operator(table, marker), manoeuvring_skill(table, marker)
    skill, modifiers = trait or usual, (*modifiers, *crowding(table, fight, marker.spot))
    if marker.ride and skill == usual:
        content, ride = table.content, table.world.rides[marker.ride]
        modifiers = ("Handling", handling(content, ride)), ("mount's Fatigue", -ride.fatigue), *modifiers
    where: tuple[Situation, ...] = () if marker.ride or not fight.ground.chase else ("foot-chase",)
    group = marker.group and len(aboard(table, marker)) > 1
    return trait_roll(table, who, skill, purpose, modifiers, raises=raises, situations=where, group=group)


def complication_roll(table: Table, fight: Fight, marker: Marker) -> Roll:
    terms = complication_at(table, fight, marker)
    return manoeuvre(table, fight, marker, "complication", [("Complication", terms.modifier)])


def tussle_roll(
    table: Table, fight: Fight, marker: Marker, target: Marker, purpose: Purpose, penalties: Penalties = ()
) -> Contest:
    """An opposed manoeuvring roll."""
    opening = ("Vulnerable", VULNERABLE if target.vulnerable or operator(table, target).vulnerable else 0)
    roll = manoeuvre(table, fight, marker, purpose, (opening, *penalties), ANY)
    return Contest(roll, manoeuvre(table, fight, target, "resist"))


def pace(table: Table, marker: Marker) -> float:
    if marker.ride:
        return top_speed(table.content, table.world.rides[marker.ride]) * PACE_PER_MPH
    who = operator(table, marker)
    sheet = table.sheet(who)
    effects, pace = sheet.effects, sheet.pace
    if "pace" in effects.lasting:
        situations = ("foot-chase", *setting_of(table.content, fight_at(table).scene))
        pace += effects.total("pace", "", situations) - effects.total("pace")
    return max(1, pace - wound_penalty(who.wounds, sheet.ignore_wounds) if who.wounds else pace)


def speed_bonus(table: Table, fight: Fight, marker: Marker) -> int:
    return _outpacing(table, fight, marker) if table.content.rules.speed_bonus else 0


def further_cards(table: Table, fight: Fight, marker: Marker) -> int:
    """Those that Change Position moves it, beyond the usual."""
    cards = table.content.rules.double_speed_cards
    return cards if cards and _outpacing(table, fight, marker) == 2 else 0


def _outpacing(table: Table, fight: Fight, marker: Marker) -> int:
    """1 if it is faster than every opponent, and 2 if twice as fast."""
    own, rival = pace(table, marker), max([pace(table, other) for other in fight.opponents(marker)] or [0])
    return 2 if own >= 2 * rival else int(own > rival)


def vehicle_parry(table: Table, marker: Marker) -> int:
    trait = table.sheet(operator(table, marker)).traits[manoeuvring_skill(table, marker)]
    steering = handling(table.content, table.world.rides[marker.ride]) if marker.ride else 0
    return 2 + (trait.die.half if trait.trained else 0) + steering
