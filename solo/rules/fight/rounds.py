"""A fight's rounds: the deal, Holds, the start and end of each turn, and the close."""

from solo.model.cards import is_club, suit
from solo.model.content.scenes import Verdict
from solo.model.decisions import Decision, option
from solo.model.events import Acted, Complicated, RoundBegan, SceneClosed, TurnBegan
from solo.model.frames import Closing, Fight, Marker
from solo.model.people import Person
from solo.rules.core import harm
from solo.rules.core.dealing import deal
from solo.rules.core.rolling import make
from solo.rules.fight import goals, track
from solo.rules.fight.battle_turn import battle_turn
from solo.rules.fight.chase_turn import chase_turn
from solo.rules.fight.declaring import goes_on
from solo.rules.fight.handling import manoeuvre
from solo.rules.fight.manoeuvres import contend, scene_of, tussle
from solo.rules.fight.wrecks import mishap, put_out, wreck_scene
from solo.rules.story.outcomes import go, play
from solo.rules.story.text import tell
from solo.rules.table import Beat, Table
from solo.rules.task import tokens
from solo.rules.task.rounds import find_leader, grade

WAIT = option("wait", "Keep waiting")
INTERRUPT = option("interrupt", "Go now")


def fight_beat(table: Table, fight: Fight) -> Beat[None]:
    effort = fight.effort
    if not fight.order:
        # Whoever is still on Hold goes last, or not at all.
        fight.order = tuple(marker.id for marker in fight.markers if marker.begun and not marker.out)
    spent = (
        effort is not None and not fight.order and effort.round >= table.content.tasks[effort.scene].rounds
    )
    if verdict := goals.verdict(table, fight):
        yield from _close(table, fight, verdict)
    elif effort and (spent or tokens.settled(table, effort)):
        yield from _finish_task(table, fight)
    elif fight.order:
        upcoming = fight.marker(fight.order[0])
        for holder in fight.markers:
            if holder.holding and not (
                holder.out or holder.id in fight.order or upcoming.begun or upcoming.out
            ):
                yield from _offer_interruption(table, fight, holder, upcoming)
        marker, fight.order = fight.marker(fight.order[0]), fight.order[1:]
        yield from _turn(table, fight, marker)
    elif fight.round >= scene_of(table, fight).rounds:
        yield from _close(table, fight, goals.verdict_at_limit(fight))
    else:
        yield from _new_round(table, fight)


def _new_round(table: Table, fight: Fight) -> Beat[None]:
    fight.round += 1
    table.report(RoundBegan(fight.round, scene_of(table, fight).rounds))
    effort = fight.effort
    if effort:
        effort.round, effort.rolled = effort.round + 1, ()
        yield from find_leader(table, effort)
    markers = [marker for marker in fight.markers if not marker.out]
    operators = [track.operator(table, marker) for marker in markers]
    for who in table.world.people.values():
        who.card = None
        who.drop = who.drop and fight.round == 1

    def exposed(who: Person) -> bool:
        return fight.layout != "battle" or (effort is not None and tokens.may_roll(table, effort, who))

    yield from deal(table, fight, operators, fight.layout != "battle" or effort is not None, exposed)
    for marker, who in zip(markers, operators, strict=True):
        for id_ in marker.crew:
            table.world.people[id_].card = who.card
    markers.sort(key=lambda marker: track.operator(table, marker).card or 0, reverse=True)
    fight.order = tuple(marker.id for marker in markers)


def _offer_interruption(table: Table, fight: Fight, holder: Marker, upcoming: Marker) -> Beat[None]:
    """Before a card comes up, those on Hold may go first. Against an opponent that takes a roll."""
    who = track.operator(table, holder)
    contest = tussle(table, fight, holder, upcoming, "interrupt") if holder.side != upcoming.side else None
    answer = yield Decision(
        "interrupt",
        who,
        f"{holder.name} is on Hold, and {upcoming.name} is about to act.",
        (WAIT, INTERRUPT),
        stake=lambda chosen: contest if chosen is INTERRUPT else None,
        about=upcoming.id,
    )
    if answer is INTERRUPT:
        table.report(Acted(who, "interrupt", upcoming.name))
        first = not contest or (yield from contend(table, fight, holder, upcoming, contest))
        at = fight.order.index(upcoming.id) + (not first)
        fight.order = (*fight.order[:at], holder.id, *fight.order[at:])
        yield from goals.regroup(table, fight)


def _turn(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    if marker.out:
        return
    fight.bumps = fight.manned = ()
    fresh, held = not marker.begun, marker.held_by
    marker.holding = False
    table.report(TurnBegan(marker))
    if fresh:
        yield from _start_turn(table, fight, marker)
    if goes_on(table, fight, marker):
        may_hold = fresh and any(not fight.marker(id_).out for id_ in fight.order)
        yield from (battle_turn if fight.layout == "battle" else chase_turn)(table, fight, marker, may_hold)
    if marker.holding:
        return
    marker.begun = marker.lost_turn = False
    marker.vulnerable = max(0, marker.vulnerable - 1)
    if marker.ride:
        table.world.rides[marker.ride].shaken = False
    for who in track.aboard(table, marker):
        harm.end_turn(table, who)
    if held and marker.held_by and marker.key and not marker.out and fight.marker(held).goal == "stop":
        put_out(table, marker, "caught")
    yield from goals.regroup(table, fight)


def _start_turn(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    marker.begun, marker.evading, marker.steady = True, 0, False
    for who in track.aboard(table, marker):
        who.in_turn, who.defending = True, False
        if who.shaken:
            yield from harm.shake_off(table, who)
        if fight.effort:
            tokens.warn_of_club(table, fight.effort, who)
    if fight.layout != "battle" and is_club(track.operator(table, marker).card):
        yield from _complication(table, fight, marker)
        yield from goals.regroup(table, fight)


def _complication(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    who, card = track.operator(table, marker), track.underfoot(fight, marker.spot)
    terms = table.content.complications[suit(card)]
    table.report(Complicated(who, card))
    tell(table, table.content.chases[fight.scene].complication, who)
    result = yield from make(
        table, manoeuvre(table, fight, marker, "complication", [("Complication", terms.modifier)])
    )
    if not result.successes and terms.bump:
        yield from track.bump(table, fight, marker, cards=terms.bump)
    if result.critical or (terms.mishap and not result.successes):
        yield from mishap(table, fight, marker)


def _finish_task(table: Table, fight: Fight) -> Beat[None]:
    """Its outcome plays at once, and the fight goes on unless the task decides it or leads elsewhere."""
    effort, fight.effort = fight.effort, None
    assert effort
    task, closing = table.content.tasks[effort.scene], (yield from grade(table, effort))
    table.report(SceneClosed(effort.scene, task.name, closing.verdict, closing.rounds))
    outcome = task.on.success if closing.verdict == "success" else task.on.failure
    played = yield from play(table, outcome, tokens=str(closing.tokens))
    for marker in fight.markers:
        if marker.ride and not marker.out and table.world.rides[marker.ride].wrecked:
            put_out(table, marker, "wrecked")
    yield from goals.regroup(table, fight)
    if (then := closing.then or played) or scene_of(table, fight).task_decides:
        yield from _close(table, fight, closing.verdict, then)


def _close(table: Table, fight: Fight, verdict: Verdict, then: str | None = None) -> Beat[None]:
    """Clear the field. What is left to play goes on the stack: a wreck, an unfinished task, the outcome."""
    world, effort = table.world, fight.effort
    wrecked = [marker for marker in fight.markers if marker.side == "party" and marker.out == "wrecked"]
    wreck = next(filter(None, (wreck_scene(table, fight, marker) for marker in wrecked)), None)
    world.stack[-1] = Closing(fight.scene, verdict, fight.round, then=then)
    world.people = {id_: who for id_, who in world.people.items() if not who.guest}
    world.rides = {id_: ride for id_, ride in world.rides.items() if not ride.guest}
    world.pool = 0
    for who in world.people.values():
        who.leave_scene()
    for ride in world.rides.values():
        ride.shaken, ride.fired = False, ()
    if world.beaten:
        return
    decides = scene_of(table, fight).task_decides
    if effort and not (decides and verdict == "failure"):
        effort.decides = decides
        world.stack.append(effort)
    go(table, (yield from play(table, wreck)))
