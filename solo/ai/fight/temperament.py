"""Temperaments: how much a foe minds being hurt, and when one has had enough."""

from solo.model.content.fields import Temperament
from solo.model.decisions import Decision, Option
from solo.model.frames import Fight, Marker
from solo.rules.fight.track import gap, spot_of
from solo.rules.table import Table

CARE: dict[Temperament, float] = {"steady": 1, "reckless": 0.3, "cautious": 2.5, "gives-up": 1.5}
"""What harm to themselves counts for, against the same harm to an opponent."""

WAYS_OUT = ("flee", "withdraw", "yield", "evade", "drop-back:2", "change-position:free", "pass")


def giving_up(table: Table, marker: Marker) -> bool:
    if marker.side != "foes" or marker.temperament != "gives-up":
        return False
    dented = bool(marker.ride and table.world.rides[marker.ride].wounds)
    return dented or any(table.world.people[id_].wounds for id_ in marker.crew)


def way_out(fight: Fight, marker: Marker, decision: Decision) -> Option | None:
    """The option that takes them furthest from the fight."""
    if decision.kind == "move" and fight.layout == "grid":
        return max(decision.options, key=lambda to: gap(fight, marker, spot_of(to) if to.target else None))
    if decision.kind not in ("turn", "action"):
        return None
    in_front = all(other.spot < marker.spot for other in fight.opponents(marker))
    ways = (id_ for id_ in WAYS_OUT if not (in_front and id_ == "drop-back:2"))
    return next(filter(None, map(decision.find, ways)), None)
