"""Explaining each rule the first time that it matters."""

from collections.abc import Iterator

from solo.console.lines import Line, apart
from solo.model import Decision, Fight
from solo.model import events as e
from solo.ui.host import Host
from solo.ui.topics import topics

_BY_KIND = {
    "reroll": "bennies",
    "soak": "soak",
    "unshake": "shaken",
    "roles": "journeys",
    "interlude": "interludes",
    "approach": "quick-encounters",
    "leader": "tasks",
    "place": "places",
    "declare": "actions",
    "test-effect": "tests",
}


def due(host: Host, decision: Decision) -> list[Line]:
    """One tip a prompt, on what is being asked or else on what has happened; and one on the first roll."""
    preferences = host.preferences
    if not preferences.tips or not host.events:
        return []
    happened = [id_ for event in host.events if (id_ := _raised_by(event, preferences.dice))]
    candidates = dict.fromkeys([*_bearing_on(decision, host.game.world.fight), *happened])
    fresh = [id_ for id_ in candidates if id_ not in preferences.explained]
    ids = [id_ for id_ in fresh if id_ == "rolls"] + [id_ for id_ in fresh if id_ != "rolls"][:1]
    lines = [Line(topics()[id_].tip, "tip", lead="Tip: ") for id_ in ids]
    if lines and not preferences.explained:
        lines.append(
            Line(
                "`rules` has more, and `tips off` stops these.",
                "quiet",
                lead="" if host.layout.plain else "     ",
            )
        )
    preferences.explained = [*preferences.explained, *ids]
    return apart(lines)


def _bearing_on(decision: Decision, fight: Fight | None) -> Iterator[str]:
    if decision.kind in _BY_KIND:
        yield _BY_KIND[decision.kind]
    if fight and decision.kind in ("turn", "action"):
        yield fight.ground.topic
    yield from (it.action.topic for it in decision.options if it.action.topic and not it.minor)
    if fight and decision.kind == "redraw" and fight.ground.chase:
        yield "complications"
    if decision.kind == "turn" and fight and fight.round > 1:
        yield "evade"


def _raised_by(event: e.Event, dice: bool) -> str | None:
    match event:
        case e.Rolled() if dice:
            return "critical-failure" if event.result.critical else "rolls"
        case e.StateChanged(state="shaken", on=True):
            return "shaken"
        case e.WoundsChanged() | e.FatigueChanged() if event.change > 0 and event.who.side == "party":
            return "wounds" if isinstance(event, e.WoundsChanged) else "fatigue"
        case e.RideWoundsChanged() if event.change > 0:
            return "vehicles"
        case e.Complicated() if event.terms is not None:
            return "complications"
        case e.Moved(cause="bump"):
            return "bumps"
        case e.Supported():
            return "support"
        case e.Dealt():
            return "cards"
    return None
