"""Taking stock after harm: who operates each marker, and who is still in the fight."""

from solo.model import Action, Fight, Marker, Side
from solo.model.events import Acted, MarkerChanged
from solo.odds.estimate import prospect
from solo.rules.core.conditions import offer_unshake
from solo.rules.core.traits import trait_roll
from solo.rules.fight.handling import manoeuvring_skill
from solo.rules.fight.track import aboard, operator, put_out, release
from solo.rules.fight.wrecks import mishap
from solo.rules.table import Beat, Table

TAKE_OVER = Action("take-over", tells=("{who} [take] over {target}.", "{who} [grab] control of {target}."))


def regroup(table: Table, fight: Fight) -> Beat[None]:
    people, rides = table.world.people, table.world.rides
    for marker in fight.markers:
        if marker.ride and rides[marker.ride].wrecked and marker.side == "party" and not marker.out:
            put_out(table, marker, "wrecked")  # By a task's outcome.
    for marker in fight.markers:
        while not marker.out and not people[marker.crew[0]].standing:
            yield from _replace_operator(table, fight, marker)
        if marker.holding and not marker.out:
            yield from _check_hold(table, fight, marker)
    for marker in fight.markers:
        if marker.held_by and not marker.out and fight.marker(marker.held_by).out:
            release(table, marker)
    if not fight.ground.chase:
        _break_extras(table, fight, "party")
        _break_extras(table, fight, "foes")


def _replace_operator(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    crew = aboard(table, marker)
    if not crew:
        put_out(table, marker, "down")
        return
    skill = manoeuvring_skill(table, marker)
    heir = max(crew, key=lambda who: prospect(trait_roll(table, who, skill, "control")))
    marker.crew = (heir.id, *(id_ for id_ in marker.crew if id_ != heir.id))
    if marker.ride and marker.group:
        table.world.rides[marker.ride].make_good()  # The next of the group has a ride of their own.
    elif marker.ride:
        table.report(Acted(heir, TAKE_OVER, marker.name))
        yield from mishap(table, fight, marker)


def _check_hold(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    """A Hold that is lost is no turn at all, so nothing runs out with it."""
    who = operator(table, marker)
    if not marker.lost_turn:
        yield from offer_unshake(table, who, "hold")
    if who.shaken or marker.lost_turn:
        marker.holding = marker.begun = marker.lost_turn = False
        fight.order = tuple(id_ for id_ in fight.order if id_ != marker.id)
        table.report(MarkerChanged(marker, "hold-lost"))


def _break_extras(table: Table, fight: Fight, side: Side) -> None:
    """They run when most of their side is down, unless the fight is about them."""
    markers = [marker for marker in fight.markers if marker.side == side]
    standing = sum(len(aboard(table, marker)) for marker in markers)
    if 2 * standing < sum(len(marker.crew) for marker in markers):
        for marker in markers:
            if not (marker.out or marker.key or operator(table, marker).wild_card):
                put_out(table, marker, "broke")
