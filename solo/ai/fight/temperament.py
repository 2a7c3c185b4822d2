"""Temperaments: how much a foe minds being hurt, and when one has had enough."""

from itertools import chain

from solo.model import Decision, Fight, Marker, Option
from solo.model.content.fields import Temperament
from solo.rules.fight.consequences import Escape, GainGround, Leave, TakeStance
from solo.rules.fight.track import Move, gap, lead
from solo.rules.table import Table

CARE: dict[Temperament, float] = {"steady": 1, "reckless": 0.3, "cautious": 2.5, "gives-up": 1.5}
"""What harm to themselves counts for, against the same harm to an opponent."""


def giving_up(table: Table, marker: Marker) -> bool:
    if marker.side != "foes" or marker.temperament != "gives-up":
        return False
    dented = bool(marker.ride and table.world.rides[marker.ride].wounds)
    return dented or any(table.world.people[id_].wounds for id_ in marker.crew)


def way_out(fight: Fight, marker: Marker, decision: Decision) -> Option | None:
    """The option that takes them furthest from the fight."""
    if decision.kind == "move" and not fight.ground.directed:
        return max(decision.options, key=lambda chosen: gap(fight, marker, chosen.target))
    if decision.kind not in ("turn", "action"):
        return None
    in_front = lead(fight, marker) > 0
    ways = chain(
        decision.leading_to(Escape),
        decision.leading_to(Leave),
        (it for it in decision.leading_to(TakeStance) if it[1].stance == "evade"),
        () if in_front else [it for it in decision.leading_to(Move) if it[1].cause == "drop-back"][-1:],
        decision.leading_to(GainGround),
    )
    return next(chain((it for it, _ in ways), (it for it in decision.options if it.action.idle)), None)
