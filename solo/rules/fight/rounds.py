"""A fight's rounds: the deal, the order of turns, and the start and end of each."""

from solo.base.cards import is_club
from solo.model import Fight, Marker, Person, TaskAttempt
from solo.model.events import Complicated, RoundBegan, TurnBegan
from solo.rules.core.conditions import end_turn, shake_off
from solo.rules.core.dealing import deal
from solo.rules.core.durations import next_round, throw_off
from solo.rules.core.rolling import make
from solo.rules.fight import goals, track
from solo.rules.fight.actions.responses import respond
from solo.rules.fight.closing import close_fight, finish_task, settle_quickly
from solo.rules.fight.handling import complication_roll
from solo.rules.fight.holds import offer_interruption, on_hold
from solo.rules.fight.landmarks import brave
from solo.rules.fight.regroup import regroup
from solo.rules.fight.scene import scene_of
from solo.rules.fight.turns import battle_turn, chase_turn, cut_off
from solo.rules.fight.wrecks import mishap
from solo.rules.story.text import tell
from solo.rules.table import Beat, Table
from solo.rules.task import tokens
from solo.rules.task.approaches import begin_round, choose_approach, face_club
from solo.rules.task.rounds import find_leader


def fight_beat(table: Table, fight: Fight) -> Beat[None]:
    # Whoever is still on Hold when the cards run out goes last, or not at all.
    waiting = on_hold(fight)
    if waiting and not fight.order:
        fight.order, waiting = _by_card(table, waiting), []
    if fight.quick:
        return settle_quickly(table, fight)
    if verdict := goals.verdict(table, fight):
        return close_fight(table, fight, verdict)
    if fight.attempt and _task_is_over(table, fight, fight.attempt):
        return finish_task(table, fight, fight.attempt)
    if fight.attempt and fight.attempt.choosing:
        return _choose_approach(table, fight, fight.attempt)
    if fight.order:
        return _next_card(table, fight, waiting)
    if fight.round >= scene_of(table, fight).rounds:
        return close_fight(table, fight, goals.verdict_at_limit(fight))
    return _new_round(table, fight)


def _choose_approach(table: Table, fight: Fight, attempt: TaskAttempt) -> Beat[None]:
    yield from choose_approach(table, attempt)
    yield from regroup(table, fight)


def _by_card(table: Table, markers: list[Marker]) -> tuple[str, ...]:
    ranked = sorted(markers, key=lambda marker: track.operator(table, marker).card or 0, reverse=True)
    return tuple(marker.id for marker in ranked)


def _task_is_over(table: Table, fight: Fight, attempt: TaskAttempt) -> bool:
    out_of_time = not fight.order and attempt.round >= table.content.tasks[attempt.scene].rounds
    return out_of_time or tokens.settled(table, attempt)


def _new_round(table: Table, fight: Fight) -> Beat[None]:
    fight.round += 1
    table.report(RoundBegan(fight.round, scene_of(table, fight).rounds))
    for who in table.world.people.values():
        who.card = None
        who.drop = who.drop and fight.round == 1
        next_round(table, who)
    if attempt := fight.attempt:
        begin_round(table, attempt)
        yield from find_leader(table, attempt)
    markers = [marker for marker in fight.markers if not marker.out]
    operators = [track.operator(table, marker) for marker in markers]

    def exposed(who: Person) -> bool:
        return fight.ground.chase or (attempt is not None and tokens.may_roll(table, attempt.of(who), who))

    yield from deal(table, fight, operators, fight.ground.chase or attempt is not None, exposed)
    for marker, who in zip(markers, operators, strict=True):
        for id_ in marker.crew:
            table.world.people[id_].card = who.card
    fight.order = _by_card(table, markers)
    for who in (who for marker in markers for who in track.aboard(table, marker)):
        if fight.round == 1:
            table.trigger("fight-start", who)
        table.trigger("round-start", who)


def _next_card(table: Table, fight: Fight, waiting: list[Marker]) -> Beat[None]:
    marker = fight.marker(fight.order[0])
    for holder in () if marker.begun or marker.out else waiting:
        if (yield from offer_interruption(table, fight, holder, marker)):
            return
    fight.order = fight.order[1:]
    if marker.out:
        return
    fight.bumps = fight.manned = fight.early = ()
    fresh, held = not marker.begun, marker.held_by
    marker.holding = False
    for who in (crew := track.aboard(table, marker)):
        who.in_turn = True
    table.report(TurnBegan(marker))
    if fresh:
        yield from _start_turn(table, fight, marker, crew)
    if goals.goes_on(table, fight, marker):
        may_hold = fresh and bool([it for it in fight.markers if it.id in fight.order and not it.out])
        yield from (chase_turn if fight.ground.chase else battle_turn)(table, fight, marker, may_hold)
    else:
        for who in track.aboard(table, marker):
            cut_off(table, fight, marker, who)
    if marker.holding:
        return
    for who in track.aboard(table, marker):
        if who.running and not marker.out:
            yield from throw_off(table, who)
    _end_turn(table, marker)
    if held and marker.held_by and not marker.out and track.catches(fight.marker(held), marker):
        track.put_out(table, marker, "caught")
    yield from regroup(table, fight)


def _end_turn(table: Table, marker: Marker) -> None:
    marker.begun = marker.lost_turn = False
    marker.vulnerable = max(0, marker.vulnerable - 1)
    if marker.ride:
        table.world.rides[marker.ride].shaken = False
    for who in track.aboard(table, marker):
        end_turn(table, who)


def _start_turn(table: Table, fight: Fight, marker: Marker, crew: list[Person]) -> Beat[None]:
    marker.begun, marker.evading, marker.steady = True, 0, False
    for who in crew:
        who.defending = False
        if who.shaken:
            yield from shake_off(table, who)
        if fight.attempt:
            yield from face_club(table, fight.attempt.of(who), who)
        table.trigger("turn-start", who)
    if fight.attempt:
        yield from regroup(table, fight)
    if not marker.out and (hazard := track.landmark_at(table, fight, marker.spot, "hazard")):
        yield from brave(table, fight, marker, hazard)
        yield from regroup(table, fight)
    if fight.ground.chase and not marker.out and is_club(track.operator(table, marker).card):
        yield from _complication(table, fight, marker)
        yield from regroup(table, fight)
    if table.triggered:
        yield from respond(table)


def _complication(table: Table, fight: Fight, marker: Marker) -> Beat[None]:
    who, card = track.operator(table, marker), track.underfoot(fight, marker.spot)
    terms = track.complication_at(table, fight, marker)
    table.report(Complicated(who, card))
    tell(table, table.content.chases[fight.scene].complication, who, passing=True)
    roll = complication_roll(table, fight, marker)
    result = yield from make(table, roll, worth_a_benny=terms.mishap or not track.pinned(fight, marker))
    if not result.successes and terms.bump:
        yield from track.bump(table, fight, marker, cards=terms.bump)
    if result.critical or (terms.mishap and not result.successes):
        yield from mishap(table, fight, marker)
