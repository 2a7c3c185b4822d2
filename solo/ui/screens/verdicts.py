"""What wins a scene, what that is worth, and who is ahead."""

from itertools import product

from solo.console.lines import sentence
from solo.engine import Game
from solo.model import Fight, Marker, TaskAttempt, counted, listed
from solo.model.content.scenes import Battle, Chase, Task
from solo.model.names import clause, the
from solo.rules.fight import track
from solo.rules.fight.goals import goal_of
from solo.rules.fight.scene import lasting_out_wins, scene_of
from solo.rules.story.values import promised
from solo.rules.task.tokens import settled, standing, task_of
from solo.ui.screens.layout import Layout

WELL, BADLY = 0.6, 0.4
"""Rough chances of winning."""


def prize(game: Game, scene: Task | Chase | Battle, layout: Layout) -> str:
    """What anyone could see coming. The turns of the story stay hidden."""
    if game.world.alone:
        return ""
    outcomes = {"if won": scene.on.success, "if lost": scene.on.failure}
    terms = {name: promised(game.table, it).words for name, it in outcomes.items() if it}
    return layout.joined(*(f"{name}: {', '.join(words)}" for name, words in terms.items() if words))


def of_task(game: Game, attempt: TaskAttempt) -> tuple[str, str]:
    """The goal, and how it is going."""
    task = game.content.tasks[attempt.scene]
    needed = task.enough or sum(step.tokens for step in task.parts)
    least = standing(task, attempt)
    left, wanted = task.rounds - max(attempt.round, 1) + 1, max(0, needed - least)
    each = " each" if task.mode == "each" else ""
    first = ", and first" if attempt.rivals else ""
    goal = f"Get {task.counted(needed)}{each} in {counted(task.rounds, 'round')}{first}."
    on_time = least * task.rounds >= needed * (task.rounds - left)
    if (rivals := attempt.rivals) and not settled(game.table, rivals):
        theirs = task_of(game.table, rivals)
        on_time = on_time and least * theirs.tokens >= standing(theirs, rivals) * needed
    pace = "Going well" if on_time else "Going badly"
    to_go = f"{wanted} to go, with {counted(left, 'round')} left" if wanted else "that is enough already"
    return goal, sentence(f"{pace}: {to_go}" if attempt.round > 1 else to_go)


def of_fight(game: Game, fight: Fight, viewer: Marker) -> tuple[str, str]:
    if fight.attempt and scene_of(game.table, fight).task_decides and viewer.side == "party":
        return of_task(game, fight.attempt)
    from solo.ai.fight.position import Position  # Late, since a first prompt seldom needs it.

    position = Position(game.table, fight)
    if position.counts and fight.ground.chase:
        chance, measure = position.standing(viewer.side), _measure(game, fight, viewer)
    else:
        sides = (fight.side(viewer.side), fight.opponents(viewer))
        ours, theirs = (sum(len(track.aboard(game.table, it)) for it in side) for side in sides)
        chance, measure = ours / max(1, ours + theirs), f"{ours} of you against {theirs}"
    return sentence(_goal(game, fight, viewer)), f"{_going(fight, viewer, chance)}: {measure}."


def _going(fight: Fight, viewer: Marker, chance: float) -> str:
    """Whoever is ahead is never told that it is going badly, whatever their chances."""
    if chance >= WELL:
        return "Going well"
    ours, theirs = fight.side(viewer.side), fight.opponents(viewer)
    if (finish := fight.finish) and viewer.goal == "race" and ours and theirs:
        own, rival = (min(fight.ground.to_go(it.spot, finish) for it in side) for side in (ours, theirs))
        ahead = "Short of time" if chance <= BADLY else "Ahead"
        return "Neck and neck" if own == rival else ahead if own < rival else "Going badly"
    wards = [it for it in ours if it.key] or [viewer]
    clear = (
        fight.ground.chase and viewer.goal in track.PURSUED and all(track.lead(fight, it) > 0 for it in wards)
    )
    return "Touch and go" if chance > BADLY else "Hard pressed" if clear else "Going badly"


def _named(game: Game, markers: list[Marker]) -> str:
    return listed([the(game.content, marker.name) for marker in markers[:2]]) or "them"


def _goal(game: Game, fight: Fight, viewer: Marker) -> str:
    scene, ours, theirs = scene_of(game.table, fight), fight.side(viewer.side), fight.opponents(viewer)
    left = scene.rounds - max(fight.round, 1) + 1
    until = f"for {counted(left, 'more round')}" if left > 1 else "for this last round"
    for held in (marker for marker in (*ours, *theirs) if marker.held_by):
        if track.catches(holder := fight.marker(held.held_by or ""), held):
            wording = "{who} must break free at once, or be caught"
            if held not in ours:
                wording = "hang on: {who} [have] one turn to break free of {holder}"
            return clause(game.content, held.name, wording, holder=_named(game, [holder]))
    match goal_of(fight, viewer.side):
        case "escape" if fight.ground.chase and not (lasting_out_wins(scene) and viewer.side == "party"):
            return f"get {counted(game.content.rules.flee_gap, 'card')} clear and Flee, or last out"
        case "escape" | "protect":
            return f"keep {_named(game, [it for it in ours if it.key] or ours)} free {until}"
        case "stop":
            quarry = [marker for marker in theirs if marker.key]
            how = "draw level, then " + ("wreck or board" if any(it.ride for it in quarry) else "seize")
            return f"{how if fight.ground.chase else 'stop'} {_named(game, quarry)}"
        case "race" if fight.finish:
            return f"be first to {fight.ground.name(fight.finish)}"
    return "put them all out of the fight"


def _measure(game: Game, fight: Fight, viewer: Marker) -> str:
    ground, ours, theirs = fight.ground, fight.side(viewer.side), fight.opponents(viewer)
    if not ours or not theirs:
        return "the other side is out"
    if (finish := fight.finish) and goal_of(fight, viewer.side) == "race":
        racers = ([it for it in side if it.goal == "race"] or side for side in (ours, theirs))
        own, rival = (min(side, key=lambda it: ground.to_go(it.spot, finish)) for side in racers)
        left, theirs_left = (ground.to_go(it.spot, finish) for it in (own, rival))
        against = f", against {theirs_left} for {_named(game, [rival])}" if rival.goal == "race" else ""
        return f"{counted(left, 'card')} to go{against}"
    sides = ([it for it in side if it.key] or side for side in (ours, theirs))
    own, rival = min(product(*sides), key=lambda pair: ground.distance(pair[0].spot, pair[1].spot))
    relation = ground.relation(own.spot, rival.spot, _named(game, [rival]))
    return clause(game.content, own.name, "{who} [be] {relation}", relation=relation)
