"""Repairing vehicles."""

from solo.model.content.road import Place
from solo.model.events import Acted
from solo.model.people import Person, Ride
from solo.model.rolls import Roll
from solo.odds.estimate import prospect
from solo.rules.core.healing import carries, pass_time
from solo.rules.core.rides import mend, survives
from solo.rules.core.rolling import make
from solo.rules.core.traits import trait_roll
from solo.rules.story.party import lose_item
from solo.rules.table import Beat, Table

HOURS_A_WOUND = 2
WORKSHOPS = {None: ("in the field", -2), "garage": ("garage", 0), "facility": ("facility", 2)}


def repair_hours(ride: Ride) -> int:
    return HOURS_A_WOUND * max(1, ride.wounds)


def repair_lock(table: Table, place: Place, ride: Ride) -> str | None:
    """Why a damaged vehicle cannot be worked on here."""
    if ride.wrecked:
        ready = place.workshop == "facility" and carries(table, "parts")
        return None if ready else "a wreck needs a dedicated facility and spare parts"
    return None if place.workshop or carries(table, "tools") else "needs a tool kit or a workshop"


def repair_roll(table: Table, place: Place, ride: Ride) -> Roll:
    """The best mechanic's."""

    def roll_of(who: Person) -> Roll:
        raises = max(ride.wounds - 1, int(table.sheet(who).fast_repairs))
        return trait_roll(table, who, "repair", "repair", [WORKSHOPS[place.workshop]], raises=raises)

    return max(map(roll_of, table.world.able), key=prospect)


def repair(table: Table, place: Place, ride: Ride) -> Beat[None]:
    roll, hours = repair_roll(table, place, ride), repair_hours(ride)
    table.report(Acted(roll.who, "repair", ride.name))
    result = yield from make(table, roll)
    if result.successes:
        mend(table, ride, result.successes)
    fast = result.successes > 1 and table.sheet(roll.who).fast_repairs
    yield from pass_time(table, hours // 2 if fast else hours)


def rebuild(table: Table, ride: Ride) -> Beat[None]:
    """A day and the spare parts make a wreck something that can be repaired."""
    lose_item(table, carries(table, "parts") or "")
    mend(table, ride, ride.wounds - survives(table.content, ride))
    yield from pass_time(table, 24)
