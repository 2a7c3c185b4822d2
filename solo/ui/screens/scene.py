"""The state of a chase, battle, task, leg or stay, as it is shown above a menu."""

from msgspec.structs import replace

from solo.base.text import capital
from solo.console.board import DRAWING, TRIMMING, USEFUL
from solo.console.lines import Line, shortened
from solo.engine import Game
from solo.model import Decision, counted, listed, stance_effects
from solo.model.content.scenes import Battle, Chase, Task
from solo.model.frames import SHARED, Fight, Leg, Marker, Progress, TaskAttempt
from solo.rules.core.setting import DARKNESS
from solo.rules.fight.scene import scene_of
from solo.rules.fight.track import aboard, underfoot
from solo.rules.journey.roles import role_roll
from solo.rules.task.tokens import Tokens, approach_of, standing, step_of, task_of
from solo.saves.summary import summarise
from solo.ui.screens import landmarks, road, states, track, verdicts
from solo.ui.screens.layout import Layout
from solo.ui.screens.stakes import chance, roll_text

MOST_PIPS = 12
DRAWN_FOR = ("turn", "move", "action", "interrupt", "bump", "leader")


def backdrop(game: Game, decision: Decision, layout: Layout) -> list[Line]:
    """What a decision is made against. A console that cannot erase it leaves it out of passing questions."""
    top, kind = game.world.top, decision.kind
    if kind == "place":
        return road.whereabouts(game, layout)
    if kind == "roles" or (isinstance(top, Leg) and layout.live):
        return [*road.whereabouts(game, layout), *(roles(game, layout) if kind == "roles" else ())]
    if layout.live or isinstance(top, TaskAttempt) or kind in DRAWN_FOR:
        if kind == "leader" and not scene(game, layout):  # The task is not yet on the stack.
            return _task(game, next(decision.leading_to(Tokens))[1].attempt, layout)
        met = game.content.story.get(decision.scene)
        return scene(game, layout) or layout.heading((met and met.name) or summarise(game).where or "")
    return []


def scene(game: Game, layout: Layout) -> list[Line]:
    top = game.world.top
    if isinstance(top, Fight):
        return _fight(game, top, layout)
    return _task(game, top, layout) if isinstance(top, TaskAttempt) else []


def _task(game: Game, attempt: TaskAttempt, layout: Layout) -> list[Line]:
    task = game.content.tasks[attempt.scene]
    heading = layout.heading(_title(task, attempt.round, layout), verdicts.prize(game, task, layout))
    return [*heading, *_verdict(*verdicts.of_task(game, attempt), layout), *_attempt(game, attempt, layout)]


def _title(it: Task | Chase | Battle, round_: int, layout: Layout) -> str:
    when = f"round {round_} of {it.rounds}" if round_ else counted(it.rounds, "round")
    when = layout.joined(when, DARKNESS[it.light][0]) if it.light else when
    return layout.joined(shortened(it.name, layout.width - len(when) - 7) if layout.live else it.name, when)


def _verdict(goal: str, standing: str, layout: Layout) -> list[Line]:
    lead = " " if layout.live else ""
    if layout.live and len(goal + standing) + 4 <= layout.width:
        return [Line(goal + standing.rjust(layout.width - len(goal) - 1), lead=lead)]
    return [Line(goal, lead=lead), Line(standing, lead=lead)]


def roles(game: Game, layout: Layout) -> list[Line]:
    """The suggested roles, with their odds and what hangs on them."""
    leg, lines = game.world.stack[-1], []
    assert isinstance(leg, Leg)
    for id_ in leg.roles:
        role, who = game.content.roles[id_], game.world.people.get(leg.holders.get(id_, ""))
        lead = f"{role.name}: " if layout.plain else f"  {role.name:<8} "
        if who:
            roll = role_roll(game.table, leg, id_, who)
            lines.append(Line(f"{who.name}, {chance(roll)}", lead=lead, aside=roll_text(roll)))
        else:
            lines.append(Line("nobody", lead=lead, aside="a sure failure"))
    return lines


def _fight(game: Game, fight: Fight, layout: Layout) -> list[Line]:
    conflict = scene_of(game.table, fight)
    actor = game.decision.actor.id if game.decision else ""
    markers = [marker for marker in fight.markers if not marker.out]
    viewer = next((marker for marker in markers if actor in marker.crew), fight.markers[0])
    lines = layout.heading(_title(conflict, fight.round, layout), verdicts.prize(game, conflict, layout))
    lines += _verdict(*verdicts.of_fight(game, fight, viewer), layout)
    lines += [] if layout.plain else track.draw(fight, landmarks.marks(game, fight, layout), layout)
    states = [text for marker in markers if (text := _marker(game, fight, marker, viewer, layout))]
    key = landmarks.key(game, fight, layout)
    if layout.live:  # A mark on the drawing is no use without its key.
        lines += [replace(it, spare=DRAWING) for it in _packed(key, layout)] + _packed(states, layout)
    else:
        lines += [Line(f"{it}.", lead="" if layout.plain else "  ") for it in (*states, *key)]
    return lines + (_attempt(game, fight.attempt, layout) if fight.attempt else [])


def _packed(texts: list[str], layout: Layout) -> list[Line]:
    """As many to a row as will fit. In a crowd, the later rows are the first to go."""
    rows: list[str] = []
    for text in texts:
        if rows and len(rows[-1] + text) + 5 <= layout.width:
            rows[-1] += f"    {text}"
        else:
            rows.append(text)
    return [Line(row, "quiet", lead=" ", spare=USEFUL if at < 3 else TRIMMING) for at, row in enumerate(rows)]


def _marker(game: Game, fight: Fight, marker: Marker, viewer: Marker, layout: Layout) -> str:
    """A live board has the gaps in its drawing and its verdict."""
    theirs = marker.side != viewer.side
    facts = [
        _place(fight, marker, layout) if layout.plain else "",
        fight.ground.relation(marker.spot, viewer.spot, viewer.name) if theirs and not layout.live else "",
        states.ride_harm(game, game.world.rides[marker.ride]) if marker.ride else "",
        _stance(game, marker),
        f"held by {fight.marker(marker.held_by).name}" if marker.held_by else "",
        "on Hold" if marker.holding else "",
    ]
    text = "; ".join(filter(None, (", ".join(filter(None, facts)), _crew(game, marker, everyone=theirs))))
    tagged = fight.ground.rows > 1 and not layout.plain
    name = marker.name + (" (yours)" if marker.side == "party" and layout.plain else "")
    name = f"{track.tag_of(fight, marker)} {name}" if tagged else name
    return f"{name}: {text}" if text else name if tagged else ""


def _place(fight: Fight, marker: Marker, layout: Layout) -> str:
    where = fight.ground.name(marker.spot)
    if not fight.ground.chase:
        return f"at {where}"
    return f"on {where}, the {layout.card(underfoot(fight, marker.spot))}"


def _stance(game: Game, marker: Marker) -> str:
    if marker.evading:
        evading = f"Evading ({stance_effects(game.content, marker.in_force[:1]).total('attacked')})"
        return f"{evading} and Holding Steady" if marker.steady else evading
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
    task, lines, tallies = game.content.tasks[attempt.scene], [], attempt.progress
    if task.mode == "rescue":
        tallies = {SHARED: Progress(task.parts[0].id, standing(task, attempt))}
    for owner, progress in tallies.items():
        step = step_of(task, progress)
        skills = listed(
            [game.content.trait_names[id_] for id_ in approach_of(task, step, attempt).skills or step.skills],
            "or",
        )
        part = f"step {task.parts.index(step) + 1} of {len(task.parts)}" if len(task.parts) > 1 else ""
        enough = f"{task.enough} will do" if task.enough else ""
        name = game.world.people[owner].name if owner != SHARED else step.name
        tally = (f"{name}: " if name else "") + _tokens(progress, step.tokens, task, layout)
        lines.append(
            Line(capital(layout.joined(tally, enough, part, skills)), lead="" if layout.plain else "  ")
        )
    if task.mode == "rescue":
        shares = (
            f"{game.world.people[id_].name} {it.tokens}{' (out)' if it.state == 'failed' else ''}"
            for id_, it in attempt.progress.items()
        )
        lines.append(Line(", ".join(shares), lead="" if layout.plain else "  "))
    return lines + (_rivals(game, attempt.rivals, layout) if attempt.rivals else [])


def _rivals(game: Game, attempt: TaskAttempt, layout: Layout) -> list[Line]:
    task, progress = task_of(game.table, attempt), attempt.progress[SHARED]
    name = game.world.people[attempt.leader or attempt.crew[0]].name
    tally = f"{name}{' and company' * bool(attempt.crew[1:])}: {_tokens(progress, task.tokens, task, layout)}"
    own = task.name != game.content.tasks[attempt.scene].name
    return [Line(layout.joined(tally, task.name * own), lead="" if layout.plain else "  ")]


def _tokens(progress: Progress, needed: int, task: Task, layout: Layout) -> str:
    pips = layout.glyph("●", "#") * progress.tokens + layout.glyph("○", "-") * (needed - progress.tokens)
    drawn = f"{pips} " if needed <= MOST_PIPS and not layout.plain else ""
    return f"{drawn}{progress.tokens} of {task.counted(needed)}" + (
        ", failed" if progress.state == "failed" else ""
    )
