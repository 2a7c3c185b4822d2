"""The sides' goals, and whether a fight is over."""

from solo.model.content.fields import Goal
from solo.model.content.scenes import Verdict
from solo.model.frames import Fight, Marker
from solo.model.people import Side
from solo.rules.fight.scene import scene_of
from solo.rules.table import Table
from solo.rules.task.tokens import settled

STOPPED = ("wrecked", "down", "caught", "yielded")
GONE = ("fled", "withdrew")


def goal_of(fight: Fight, side: Side) -> Goal:
    return next(marker.goal for marker in fight.markers if marker.side == side)


def interrupted(table: Table, fight: Fight) -> bool:
    """The fight or its task has reached an end, so the turn goes no further."""
    if fight.effort and scene_of(table, fight).task_decides and settled(table, fight.effort):
        return True
    return verdict(table, fight) is not None


def goes_on(table: Table, fight: Fight, marker: Marker) -> bool:
    return not (marker.out or marker.lost_turn or interrupted(table, fight))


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
    lost = beaten or _has_lost(party, foes)
    if _has_won(party, foes):
        return "timeout" if lost else "success"
    return "failure" if lost or _got_away(foes) else None


def _stopped(side: list[Marker]) -> bool:
    """Its quarry or ward can go no further."""
    return any(marker.key and marker.out in STOPPED for marker in side)


def _all_out(side: list[Marker]) -> bool:
    return all(marker.out for marker in side)


def _got_away(side: list[Marker]) -> bool:
    if side[0].goal == "protect":
        return all(marker.out in GONE for marker in side if marker.key)
    any_gone = any(marker.out in GONE for marker in side)
    return side[0].goal == "escape" and any_gone and _all_out(side) and not _stopped(side)


def _has_won(party: list[Marker], foes: list[Marker]) -> bool:
    if party[0].goal == "stop":
        return _stopped(foes)
    if party[0].goal == "protect" and _stopped(party):
        return False
    return _got_away(party) or _all_out(foes)


def _has_lost(party: list[Marker], foes: list[Marker]) -> bool:
    if party[0].goal == "stop" and all(marker.out in GONE for marker in foes if marker.key):
        return True
    return _stopped(party) or (_all_out(party) and not _got_away(party))


def verdict_at_limit(fight: Fight) -> Verdict:
    if goal_of(fight, "party") == "protect":
        return "success"
    return "failure" if goal_of(fight, "foes") == "protect" else "timeout"
