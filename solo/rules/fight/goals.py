"""The sides' goals, and whether a fight is over."""

from operator import attrgetter

from solo.model import Fight, Marker, Side
from solo.model.content.fields import Goal
from solo.model.content.scenes import Verdict
from solo.rules.fight.scene import scene_of
from solo.rules.table import Table
from solo.rules.task.tokens import settled

STOPPED = ("wrecked", "down", "caught", "yielded")
GONE = ("fled", "withdrew")
_FATE = attrgetter("out")


def goal_of(fight: Fight, side: Side) -> Goal:
    return next(marker.goal for marker in fight.markers if marker.side == side)


def interrupted(table: Table, fight: Fight) -> bool:
    """The fight or its task has reached an end, so the turn goes no further."""
    if fight.attempt and scene_of(table, fight).task_decides and settled(table, fight.attempt):
        return True
    return verdict(table, fight) is not None


def goes_on(table: Table, fight: Fight, marker: Marker) -> bool:
    return not (marker.out or marker.lost_turn or interrupted(table, fight))


def verdict(table: Table, fight: Fight) -> Verdict | None:
    """How the fight has ended, from the party's view, leaving the round limit aside."""
    if fight.winner:
        return "success" if fight.winner == "party" else "failure"
    beaten = table.world.beaten
    if not beaten and not any(map(_FATE, fight.markers)):
        return None
    party = [marker for marker in fight.markers if marker.side == "party"]
    foes = [marker for marker in fight.markers if marker.side == "foes"]
    if any(marker.out == "withdrew" for marker in party):
        return "timeout"
    away = _got_away(table, party)
    lost = beaten or _has_lost(party, foes, away)
    if _has_won(party, foes, away):
        return "timeout" if lost else "success"
    return "failure" if lost or _got_away(table, foes) else None


def _stopped(side: list[Marker]) -> bool:
    """Its quarry or ward can go no further."""
    return any(marker.key and marker.out in STOPPED for marker in side)


def _all_out(side: list[Marker]) -> bool:
    return all(map(_FATE, side))


def _got_away(table: Table, side: list[Marker]) -> bool:
    """Markers lost on the way spoil an escape only if they are the quarry or, without one, led the side."""
    keys = [marker for marker in side if marker.key]
    if side[0].goal == "protect":
        return all(marker.out in GONE for marker in keys)
    if side[0].goal != "escape" or not _all_out(side):
        return False
    people = table.world.people
    leading = [marker for marker in side if any(people[id_].wild_card for id_ in marker.crew)]
    return all(marker.out in GONE for marker in keys or leading or side)


def _has_won(party: list[Marker], foes: list[Marker], away: bool) -> bool:
    if party[0].goal == "stop":
        return _stopped(foes)
    if party[0].goal == "protect" and _stopped(party):
        return False
    return away or _all_out(foes)


def _has_lost(party: list[Marker], foes: list[Marker], away: bool) -> bool:
    if party[0].goal == "stop" and all(marker.out in GONE for marker in foes if marker.key):
        return True
    return _stopped(party) or (_all_out(party) and not away)


def verdict_at_limit(fight: Fight) -> Verdict:
    if goal_of(fight, "party") == "protect":
        return "success"
    return "failure" if goal_of(fight, "foes") == "protect" else "timeout"
