"""A game in a line, for lists of saves."""

from solo.engine import Game
from solo.model import Fight, Leg, TaskAttempt
from solo.shelf import Result, Summary

_RESULTS: dict[str, Result] = {"success": "win", "failure": "loss"}


def summarise(game: Game) -> Summary:
    content, world = game.content, game.world
    scene = content.story[world.alone].name if world.alone else ""
    title = scene or content.adventures[world.adventure].name
    party = tuple(world.people[id_].name for id_ in world.party)
    parted = tuple(who.name for who in world.people.values() if not who.guest and who.id not in world.party)
    if not world.ending:
        return Summary(title, _where(game), world.day, party, parted=parted)
    if ending := None if world.alone else content.endings.get(world.ending):
        where, result = ending.name or world.ending, ending.result
    else:
        where, result = world.ending.capitalize(), _RESULTS.get(world.ending, "draw")
    return Summary(title, where, world.day, party, world.ending, result, parted)


def _where(game: Game) -> str:
    """A scene that is played alone has named the game already."""
    content, world, decision = game.content, game.world, game.decision
    met = content.encounters.get(decision.scene) if decision and decision.kind == "choice" else None
    if met and met.name and not world.alone:
        return met.name
    for frame in reversed(world.stack):
        if isinstance(frame, Fight | TaskAttempt):
            name = "" if frame.scene == world.alone else content.story[frame.scene].name
            return ", ".join(filter(None, (name, f"round {frame.round}" if frame.round else "")))
        if isinstance(frame, Leg):
            return content.routes[frame.route].name
    return content.places[world.place].name if world.place and not world.alone else ""
