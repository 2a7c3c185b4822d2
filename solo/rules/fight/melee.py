"""Who is within arm's reach of whom."""

from solo.model import Fight, Marker
from solo.rules.fight.handling import vehicle_of
from solo.rules.fight.track import aboard, joined
from solo.rules.table import Table


def at_the_side_of(table: Table, marker: Marker, other: Marker) -> bool:
    """On the same card: on foot, in the saddle, or in a vehicle that is joined to it."""
    if marker.spot != other.spot:
        return False
    vehicle = vehicle_of(table, marker)
    return not vehicle or vehicle.mount or joined(marker, other)


def engaged(table: Table, marker: Marker, other: Marker) -> bool:
    return at_the_side_of(table, marker, other) and at_the_side_of(table, other, marker)


def in_melee(table: Table, fight: Fight, marker: Marker) -> bool:
    near = [it for it in fight.markers if it.spot == marker.spot and it.side != marker.side and not it.out]
    return bool(near) and any(engaged(table, marker, other) for other in near)


def gang_up(table: Table, fight: Fight, marker: Marker, target: Marker) -> int:
    """A point for each of the attacker's friends, less one for each of the defender's."""

    def friends(of: Marker, against: Marker) -> int:
        near = (it for it in fight.side(of.side) if at_the_side_of(table, it, against))
        return sum(len(aboard(table, it)) for it in near) - at_the_side_of(table, of, against)

    return max(0, min(friends(marker, target) - friends(target, marker), table.content.rules.most_gang_up))
