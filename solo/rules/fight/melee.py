"""Who is within arm's reach of whom."""

from solo.model import Fight, Marker
from solo.rules.fight.handling import vehicle_of
from solo.rules.fight.track import aboard, joined
from solo.rules.table import Table


def at_the_side_of(table: Table, marker: Marker, other: Marker) -> bool:
    """On the same card: on foot, in the saddle, or in a vehicle that is joined to it."""
    if marker.spot != other.spot:
        return False
    vehicle = marker.ride and vehicle_of(table, marker)
    return not vehicle or vehicle.mount or joined(marker, other)


def engaged(table: Table, marker: Marker, other: Marker) -> bool:
    return at_the_side_of(table, marker, other) and at_the_side_of(table, other, marker)


def in_melee(table: Table, fight: Fight, marker: Marker) -> bool:
    near = [it for it in fight.markers if it.spot == marker.spot and it.side != marker.side and not it.out]
    return bool(near) and any(engaged(table, marker, other) for other in near)


def gang_up(table: Table, fight: Fight, marker: Marker, target: Marker) -> int:
    """A point for each of the attacker's friends, less one for each of the defender's."""
    points = at_the_side_of(table, target, marker) - at_the_side_of(table, marker, target)
    for it in fight.markers:
        against, each = (target, 1) if it.side == marker.side else (marker, -1)
        if it.spot == against.spot and not it.out and at_the_side_of(table, it, against):
            points += each * len(aboard(table, it))
    return max(0, min(points, table.content.rules.most_gang_up))
