"""A game in a line, for lists of saves."""

from solo.engine import Game
from solo.model.frames import Closing, Cue, Effort, Fight, Leg
from solo.saves.format import Result, Summary

_RESULTS: dict[str, Result] = {"success": "win", "failure": "loss"}


def summarise(game: Game) -> Summary:
    content, world = game.content, game.world
    scene = content.story[world.alone].name if world.alone else ""
    title = scene or content.adventures[world.adventure].name
    party = tuple(world.people[id_].name for id_ in world.party)
    if not world.ending:
        return Summary(title, _where(game), world.day, party)
    if ending := None if world.alone else content.endings.get(world.ending):
        return Summary(title, ending.name or world.ending, world.day, party, world.ending, ending.result)
    result = _RESULTS.get(world.ending, "draw")
    return Summary(title, "", world.day, party, world.ending, result)


def _where(game: Game) -> str:
    content, world = game.content, game.world
    for frame in reversed(world.stack):
        match frame:
            case Fight() | Effort():
                name = content.story[frame.scene].name
                return f"{name}, round {frame.round}" if frame.round else name
            case Leg():
                return content.routes[frame.route].name
            case Cue() | Closing():
                continue
    return content.places[world.place].name if world.place else ""
