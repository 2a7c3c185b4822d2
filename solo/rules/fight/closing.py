"""The end of a fight, and of a task inside one; and the quick way to that end."""

from msgspec.structs import replace

from solo.model import Closing, Fight, Person, TaskAttempt
from solo.model.content.scenes import QuickRoll, Verdict
from solo.rules.core.healing import settle_bleeding
from solo.rules.fight.handling import manoeuvring_skill
from solo.rules.fight.regroup import regroup
from solo.rules.fight.scene import lasting_out_wins, party_goal, scene_of
from solo.rules.fight.track import aboard
from solo.rules.fight.wrecks import wreck_scene
from solo.rules.story.outcomes import announce, go, play, reckon
from solo.rules.story.quick import QuickFight
from solo.rules.table import Beat, Table
from solo.rules.task import tokens
from solo.rules.task.rounds import grade, in_order

QUICK_CHASE = -3
"""With Bennies, it leaves a party about the chance that the chase itself would."""


def finish_task(table: Table, fight: Fight, attempt: TaskAttempt) -> Beat[None]:
    """Its outcome plays at once, and the fight goes on unless the task decides it or leads elsewhere."""
    fight.attempt = None
    task, closing = table.content.tasks[attempt.scene], (yield from grade(table, attempt))
    announce(table, closing)
    outcome = task.on.success if closing.verdict == "success" else task.on.failure
    played = yield from reckon(table, outcome, closing)
    yield from regroup(table, fight)
    if (then := closing.then or played) or scene_of(table, fight).task_decides:
        yield from close_fight(table, fight, closing.verdict, then)


def quick_chase(table: Table, fight: Fight) -> QuickFight:
    """Unless the pack says, each hero steers, keeps a look out or fights, whichever they do best."""
    scene, markers = scene_of(table, fight), fight.side("party")
    crew = [who for marker in markers for who in aboard(table, marker)]
    skills = [*(manoeuvring_skill(table, marker) for marker in markers), "notice"]
    skills += [table.content.weapons[id_].skill for who in crew for id_ in who.weapons]
    dangerous = party_goal(scene) == "defeat"
    usual = QuickRoll(skills=tuple(dict.fromkeys(skills)), modifier=QUICK_CHASE, dangerous=dangerous)
    rollers = [who for who in crew if who.wild_card] or crew
    return QuickFight(fight.scene, scene.quick or usual, crew=tuple(who.id for who in rollers))


def why_not_quick(table: Table) -> str | None:
    """Later than the first round, it would be a way out of a chase that is going badly."""
    fight = table.world.fight
    if not fight or not fight.ground.chase or fight.quick:
        return "No chase is under way."
    return "A chase can be settled quickly only in its first round." if fight.round > 1 else None


def settle_quickly(table: Table, fight: Fight) -> Beat[None]:
    quick = quick_chase(table, fight)
    for who in table.world.people.values():
        who.leave_scene()
    fight.round = 0
    yield from close_fight(table, fight, (yield from quick.settle(table)))


def close_fight(table: Table, fight: Fight, verdict: Verdict, then: str | None = None) -> Beat[None]:
    """What is left to play goes on the stack: a wreck, then an unfinished task, then the outcome."""
    world, scene = table.world, scene_of(table, fight)
    wrecked = [marker for marker in fight.markers if marker.side == "party" and marker.out == "wrecked"]
    wreck = next(filter(None, (wreck_scene(table, fight, marker) for marker in wrecked)), None)
    counts_as = verdict
    if verdict == "timeout" and not scene.on.timeout:
        counts_as = "success" if lasting_out_wins(scene) else "failure"
    world.stack[-1] = Closing(fight.scene, counts_as, fight.round, then=then)
    owed = _yet_to_act(table, fight)
    _clear_the_field(table)
    if fight.attempt and (world.beaten or (scene.task_decides and verdict == "failure")):
        announce(table, Closing(fight.attempt.scene, "failure", fight.attempt.round))
    elif fight.attempt:
        _carry_on(table, fight, fight.attempt, owed)
    if fight.attempt or wreck:
        yield from settle_bleeding(table)
    if not world.beaten:
        go(table, (yield from play(table, wreck)))


def _clear_the_field(table: Table) -> None:
    world = table.world
    world.people = {id_: who for id_, who in world.people.items() if not who.guest}
    world.rides = {id_: ride for id_, ride in world.rides.items() if not ride.guest}
    world.pool = 0
    for who in world.people.values():
        who.leave_scene()
    for ride in world.rides.values():
        ride.shaken, ride.fired, ride.used = False, (), {}


def _yet_to_act(table: Table, fight: Fight) -> list[Person]:
    """Copies of those whose turn this round the fight's end has cut off."""
    waiting = [id_ for it in fight.markers if it.id in fight.order or it.holding for id_ in it.crew]
    cut_off = fight.attempt.order if fight.attempt else ()
    return [replace(table.world.people[id_]) for id_ in (*cut_off, *waiting)]


def _carry_on(table: Table, fight: Fight, attempt: TaskAttempt, owed: list[Person]) -> None:
    """The task goes on alone. It has no more time if its rivals have won, or the party has given ground."""
    gave_ground = any(it.side == "party" and it.out in ("withdrew", "yielded") for it in fight.markers)
    if gave_ground or tokens.outraced(attempt):
        attempt.round, owed = table.content.tasks[attempt.scene].rounds, []
    won = attempt.rivals if tokens.outraced(attempt) else None
    attempt.rivals = won and replace(won, crew=(), leader=None, rolled=(), waited=(), freed=(), order=())
    attempt.order = tuple(id_ for id_ in in_order(table, attempt) if any(who.id == id_ for who in owed))
    for was in (who for who in owed if who.id in attempt.order):
        who = table.world.people[was.id]
        who.card, who.support = was.card, was.support
    attempt.decides = scene_of(table, fight).task_decides
    table.world.stack.append(attempt)
