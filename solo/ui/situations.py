"""What a decision is about, where that changes how it is put or who answers it."""

from solo.engine import Game
from solo.model import Decision, Marker, Result
from solo.model.events import Rolled


def has_failed(decision: Decision) -> bool:
    return isinstance(decision.about, Result) and not decision.about.successes


def is_a_miss(decision: Decision) -> bool:
    """An attack, a Test or a roll to resist. These are too many to remark on."""
    return isinstance(decision.about, Result) and decision.about.roll.purpose in ("attack", "test", "resist")


def is_a_reroll(game: Game, decision: Decision) -> bool:
    """It is about a failure that has already been rolled again."""
    rolls = [event for event in game.table.events if isinstance(event, Rolled)]
    return has_failed(decision) and bool(rolls and rolls[-1].earlier)


def passenger_in(game: Game, decision: Decision) -> Marker | None:
    """Their marker, if it is a passenger's action."""
    fight, who = game.world.fight, decision.actor
    marker = fight.marker_of(who.id) if fight and decision.kind == "action" else None
    return marker if marker and marker.crew[0] != who.id else None


def is_racing_passenger(game: Game, decision: Decision) -> bool:
    marker = passenger_in(game, decision)
    return bool(marker and marker.goal == "race")
