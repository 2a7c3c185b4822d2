"""What harm is worth in a fight, to the side that deals it."""

from functools import lru_cache

from solo.model import Fight, Marker, Person
from solo.rules.core.harm import bearable
from solo.rules.core.rides import survives
from solo.rules.fight.track import aboard
from solo.rules.table import Table

Worths = tuple[float, ...]
"""Of damage that reaches Toughness, and of one to four Wounds."""

KNOCKOUT = 0.55
"""Putting a whole side out, from an even start."""
ESCORT = 0.15
JOLT = 0.012
"""The control roll after any hit on a vehicle."""
SHAKEN = 0.12
"""As a share of putting the victim out."""


def knockout(fight: Fight, marker: Marker) -> float:
    if marker.key:
        return KNOCKOUT
    keys = [it.key for it in fight.markers if it.side == marker.side and not it.out]
    return ESCORT if any(keys) else KNOCKOUT / (len(keys) or 1)


@lru_cache(maxsize=4096)
def _worths(whole: float, wounds: int, capacity: int, finish: float, glancing: float) -> Worths:
    """`finish` is the share of the `whole` that comes only with the last Wound."""
    left = max(1, capacity - wounds)
    hurts = [
        whole * ((1 - finish) * min(more, left) / capacity + finish * (more >= left))
        + glancing * (more < left)
        for more in range(1, 5)
    ]
    return glancing, *hurts


def harm_to(table: Table, fight: Fight, marker: Marker, victim: Person | None, wreck: float = 0.4) -> Worths:
    """To someone on `marker`, or to its vehicle. `wreck` is the share that only Wrecking it brings."""
    whole, crew = knockout(fight, marker), len(aboard(table, marker)) or 1
    if not victim and marker.ride:
        ride = table.world.rides[marker.ride]
        capacity = survives(table.content, ride) + 1
        return _worths(whole / (crew if marker.group else 1), ride.wounds, capacity, wreck, JOLT)
    victim = victim or table.world.people[marker.crew[0]]
    rides_along = victim.id != marker.crew[0] and not marker.group
    whole *= (0.4 if rides_along and not victim.weapons else 1) / crew
    return _worths(whole, victim.wounds, bearable(table, victim) + 1, 0.25, whole * SHAKEN)


def mishap_cost(table: Table, fight: Fight, marker: Marker) -> float:
    """About one time in six it Wounds a vehicle, and it nearly always spoils a turn."""
    return 0.025 + (harm_to(table, fight, marker, None)[1] / 6 if marker.ride else 0.01)
