"""The state of a chase, battle, task, leg or stay, as it is shown above a menu."""

from solo.console.lines import Line, capital
from solo.engine import Game
from solo.model import Decision, Side, counted, listed, stance_effects
from solo.model.content.fields import ROLES
from solo.model.frames import SHARED, Fight, Leg, Marker, Progress, TaskAttempt
from solo.narration.names import the
from solo.rules.fight.goals import goal_of
from solo.rules.fight.scene import scene_of
from solo.rules.fight.track import aboard, underfoot
from solo.rules.journey.roles import role_roll
from solo.rules.task.tokens import step_of
from solo.ui.screens import road, states, track
from solo.ui.screens.layout import Layout
from solo.ui.screens.stakes import chance, roll_text

MOST_PIPS = 12


def backdrop(game: Game, decision: Decision, layout: Layout) -> list[Line]:
    """What a decision is made against. A passing question, such as one about a Benny, needs nothing."""
    in_a_task = any(isinstance(frame, TaskAttempt) for frame in game.world.stack[-1:])
    if in_a_task or decision.kind in ("turn", "move", "action", "interrupt", "bump"):
        return scene(game, layout)
    if decision.kind == "roles":
        return [*road.whereabouts(game, layout), *roles(game, layout)]
    return road.whereabouts(game, layout) if decision.kind == "place" else []


def scene(game: Game, layout: Layout) -> list[Line]:
    top = game.world.top
    if isinstance(top, Fight):
        return _fight(game, top, layout)
    if isinstance(top, TaskAttempt):
        task = game.content.tasks[top.scene]
        when = f"round {top.round} of {task.rounds}" if top.round else counted(task.rounds, "round")
        return [Line(layout.joined(task.name, when), "round", gap=True), *_attempt(game, top, layout)]
    return []


def roles(game: Game, layout: Layout) -> list[Line]:
    """The suggested roles, with their odds and what hangs on them."""
    leg, lines = game.world.stack[-1], []
    assert isinstance(leg, Leg)
    for id_ in ROLES:
        role, who = game.content.roles[id_], game.world.people.get(leg.holders.get(id_, ""))
        lead = f"{role.name}: " if layout.plain else f"  {role.name:<8} "
        if who:
            roll = role_roll(game.table, leg, id_, who)
            lines.append(Line(f"{who.name}, {chance(roll)}", lead=lead, aside=roll_text(roll)))
        else:
            lines.append(Line("nobody", lead=lead, aside="a sure failure"))
    return lines


def goal(game: Game, fight: Fight, side: Side) -> str:
    def keys(ours: bool) -> list[Marker]:
        return [marker for marker in fight.markers if (marker.side == side) == ours and marker.key][:2]

    def named(markers: list[Marker]) -> str:
        return listed([the(game.content, marker.name) for marker in markers]) or "them"

    if fight.attempt and scene_of(game.table, fight).task_decides and side == "party":
        return "finish the task, and stay in one piece"
    match goal_of(fight, side):
        case "escape":
            gap = counted(game.content.rules.flee_gap, "card")
            return f"get {gap} clear and Flee, or last out" if fight.ground.chase else "last out, or withdraw"
        case "stop":
            quarry = keys(ours=False)
            how = "wreck or board" if any(marker.ride for marker in quarry) else "seize"
            return f"{how if fight.ground.chase else 'stop'} {named(quarry)}"
        case "protect":
            return f"keep {named(keys(ours=True))} going to the end"
        case "race" if fight.finish:
            return f"be first to {fight.ground.name(fight.finish)}"
    return "put them all out of the fight"


def _fight(game: Game, fight: Fight, layout: Layout) -> list[Line]:
    conflict = scene_of(game.table, fight)
    when = f"round {fight.round} of {conflict.rounds}" if fight.round else counted(conflict.rounds, "round")
    markers = [marker for marker in fight.markers if not marker.out]
    actor = game.decision.actor.id if game.decision else ""
    viewer = next((marker for marker in markers if actor in marker.crew), fight.markers[0])
    lines = [Line(layout.joined(conflict.name, when, goal(game, fight, viewer.side)), "round", gap=True)]
    lines += [] if layout.plain else track.draw(fight, layout)
    lines += filter(None, (_marker(game, fight, marker, viewer, layout) for marker in markers))
    if fight.attempt:
        task = game.content.tasks[fight.attempt.scene]
        lines.append(
            Line(layout.joined(task.name, f"round {max(fight.attempt.round, 1)} of {task.rounds}"), "round")
        )
        lines += _attempt(game, fight.attempt, layout)
    return lines


def _marker(game: Game, fight: Fight, marker: Marker, viewer: Marker, layout: Layout) -> Line | None:
    facts = [
        _place(fight, marker, layout) if layout.plain else "",
        fight.ground.relation(marker.spot, viewer.spot) if marker.side != viewer.side else "",
        states.ride_harm(game, game.world.rides[marker.ride]) if marker.ride else "",
        _stance(game, marker),
        f"held by {fight.marker(marker.held_by).name}" if marker.held_by else "",
        "on Hold" if marker.holding else "",
    ]
    crew = _crew(game, marker, everyone=marker.side != viewer.side)
    text = "; ".join(filter(None, (", ".join(filter(None, facts)), crew)))
    tagged = fight.ground.rows > 1 and not layout.plain
    if not text and not tagged:
        return None
    lead = f"  {track.tag_of(fight, marker)}  " if tagged else ("" if layout.plain else "  ")
    name = marker.name + (" (yours)" if marker.side == "party" and (layout.plain or tagged) else "")
    return Line(f"{name}: {text}." if text else name, lead=lead)


def _place(fight: Fight, marker: Marker, layout: Layout) -> str:
    where = fight.ground.name(marker.spot)
    if not fight.ground.chase:
        return f"at {where}"
    return f"on {where}, the {layout.card(underfoot(fight, marker.spot))}"


def _stance(game: Game, marker: Marker) -> str:
    if marker.evading:
        return f"Evading ({stance_effects(game.content, marker.in_force).total('attacked')})"
    return "Holding Steady" if marker.steady else ""


def _crew(game: Game, marker: Marker, everyone: bool) -> str:
    standing = aboard(game.table, marker)
    if marker.group:
        shaken = sum(who.shaken for who in standing)
        return f"{len(standing)} of them" + (f", {shaken} Shaken" if shaken else "")
    people = [(who.name, ", ".join(states.ailments(who))) for who in standing]
    if not marker.ride:
        return people[0][1] if people else ""
    named = [f"{name} ({state})" if state else name for name, state in people if state or everyone]
    return f"with {listed(named)}" if named and everyone else ", ".join(named)


def _attempt(game: Game, attempt: TaskAttempt, layout: Layout) -> list[Line]:
    task, lines = game.content.tasks[attempt.scene], []
    for owner, progress in attempt.progress.items():
        step = step_of(task, progress)
        skills = listed([game.content.trait_names[id_] for id_ in step.skills], "or")
        part = f"step {task.parts.index(step) + 1} of {len(task.parts)}" if len(task.parts) > 1 else ""
        enough = f"{task.enough} will do" if task.enough else ""
        name = game.world.people[owner].name if owner != SHARED else step.name
        tally = (f"{name}: " if name else "") + _tokens(progress, step.tokens, task.things, layout)
        lines.append(
            Line(capital(layout.joined(tally, enough, part, skills)), lead="" if layout.plain else "  ")
        )
    return lines


def _tokens(progress: Progress, needed: int, things: str, layout: Layout) -> str:
    pips = layout.glyph("●", "#") * progress.tokens + layout.glyph("○", "-") * (needed - progress.tokens)
    drawn = f"{pips} " if needed <= MOST_PIPS and not layout.plain else ""
    return f"{drawn}{progress.tokens} of {needed} {things or 'tokens'}" + (
        ", failed" if progress.state == "failed" else ""
    )
