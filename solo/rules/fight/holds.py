"""Going on Hold, and taking the turn later."""

from solo.model.decisions import Decision, option
from solo.model.events import Acted
from solo.model.frames import Fight, Marker
from solo.rules.fight.manoeuvres import contend, tussle
from solo.rules.fight.regroup import regroup
from solo.rules.fight.track import aboard, operator
from solo.rules.table import Beat, Table

HOLD = option("hold", "Hold: keep this turn for later in the round", minor=True)
WAIT = option("wait", "Keep waiting")
INTERRUPT = option("interrupt", "Go now")


def hold(table: Table, marker: Marker) -> None:
    marker.holding = True
    for who in aboard(table, marker):
        who.in_turn = False
    table.report(Acted(operator(table, marker), "hold"))


def on_hold(fight: Fight) -> list[Marker]:
    """The markers that are waiting, with no place in the order."""
    return [m for m in fight.markers if m.holding and not m.out and m.id not in fight.order]


def offer_interruption(table: Table, fight: Fight, holder: Marker, upcoming: Marker) -> Beat[bool]:
    """Before a card comes up, `holder` may go first. Against an opponent that takes a roll."""
    who = operator(table, holder)
    contest = tussle(table, fight, holder, upcoming, "interrupt") if holder.side != upcoming.side else None
    answer = yield Decision(
        "interrupt",
        who,
        f"{holder.name} is on Hold, and {upcoming.name} is about to act.",
        (WAIT, INTERRUPT),
        stake=lambda chosen: contest if chosen is INTERRUPT else None,
        about=upcoming.id,
    )
    if answer is WAIT:
        return False
    table.report(Acted(who, "interrupt", upcoming.name))
    first = not contest or (yield from contend(table, fight, holder, upcoming, contest))
    at = 0 if first else 1
    fight.order = (*fight.order[:at], holder.id, *fight.order[at:])
    yield from regroup(table, fight)
    return True
