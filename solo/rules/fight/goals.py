"""Who is still in a fight, and whether it is over."""

from solo.model.content.fields import Goal
from solo.model.content.scenes import Verdict
from solo.model.events import Acted, MarkerChanged
from solo.model.frames import Fight, Marker
from solo.model.people import Side
from solo.odds.estimate import prospect
from solo.rules.core.traits import trait_roll
from solo.rules.fight.handling import manoeuvring_skill
from solo.rules.fight.manoeuvres import scene_of
from solo.rules.fight.track import PURSUED, aboard, operator, release
from solo.rules.fight.wrecks import mishap, put_out
from solo.rules.table import Beat, Table
from solo.rules.task.tokens import settled

STOPPED = ("wrecked", "down", "caught", "yielded")


def regroup(table: Table, fight: Fight) -> Beat[None]:
    """Take stock after anything that may have done harm."""
    for marker in fight.markers:
        while not marker.out and not operator(table, marker).standing:
            yield from _replace_operator(table, fight, marker)
        if marker.holding and (operator(table, marker).shaken or marker.lost_turn):
            marker.holding, marker.lost_turn = False, True
            table.report(MarkerChanged(marker, "hold-lost"))
    for marker in fight.markers:
        if marker.held_by and not marker.out and fight.marker(marker.held_by).out:
            release(table, marker)
    if fight.layout == "battle":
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
        table.report(Acted(heir, "take-over", marker.name))
        yield from mishap(table, fight, marker)


def _break_extras(table: Table, fight: Fight, side: Side) -> None:
    markers = [marker for marker in fight.markers if marker.side == side]
    if 2 * sum(len(aboard(table, marker)) for marker in markers) < sum(
        len(marker.crew) for marker in markers
    ):
        for marker in markers:
            if not marker.out and not operator(table, marker).wild_card:
                put_out(table, marker, "fled")


def goal_of(fight: Fight, side: Side) -> Goal:
    return next(marker.goal for marker in fight.markers if marker.side == side)


def interrupted(table: Table, fight: Fight) -> bool:
    """The fight or its task has reached an end, so the turn goes no further."""
    if fight.effort and scene_of(table, fight).task_decides and settled(table, fight.effort):
        return True
    return verdict(table, fight) is not None


def verdict(table: Table, fight: Fight) -> Verdict | None:
    """How the fight has ended, from the party's view, leaving the round limit aside."""
    if fight.winner:
        return "success" if fight.winner == "party" else "failure"
    beaten = table.world.beaten
    if not beaten and not any(marker.out for marker in fight.markers):
        return None
    party = [marker for marker in fight.markers if marker.side == "party"]
    foes = [marker for marker in fight.markers if marker.side == "foes"]
    if any(marker.out == "withdrew" for marker in party):
        return "timeout"
    if (beaten or all(marker.out in STOPPED for marker in party)) and all(
        marker.out in STOPPED for marker in foes
    ):
        return "timeout"
    if beaten:
        return "failure"
    if _has_met(party, foes) and not _has_lost(party, foes):
        return "success"
    if _has_lost(party, foes) or _has_met(foes, party):
        return "failure"
    return "success" if _has_lost(foes, party) else None


def _has_met(own: list[Marker], other: list[Marker]) -> bool:
    match own[0].goal:
        case "stop":
            return any(marker.key and marker.out in STOPPED for marker in other)
        case "escape" if all(marker.out for marker in own) and any(marker.out == "fled" for marker in own):
            return True
        case "protect" if all(marker.out == "fled" for marker in own if marker.key):
            return True
    return all(marker.out for marker in other)


def _has_lost(own: list[Marker], other: list[Marker]) -> bool:
    if own[0].goal in PURSUED:
        return any(marker.key and marker.out in STOPPED for marker in own)
    if own[0].goal == "stop" and all(marker.out == "fled" for marker in other if marker.key):
        return True
    return all(marker.out for marker in own)


def verdict_at_limit(fight: Fight) -> Verdict:
    if goal_of(fight, "party") == "protect":
        return "success"
    return "failure" if goal_of(fight, "foes") == "protect" else "timeout"
