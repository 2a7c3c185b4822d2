"""A marker's turn: its stance and position, or its steps in a battle, and then everyone's actions."""

from functools import partial

from solo.model import USUAL, Barred, Decision, Option, Person, Spot
from solo.model.cards import is_club
from solo.model.frames import AS_AN_ACTION, FREELY, Fight, Marker
from solo.rules.core.conditions import offer_unshake
from solo.rules.fight import track
from solo.rules.fight.actions.base import Turn, barred, offered
from solo.rules.fight.actions.declaring import take_stock
from solo.rules.fight.actions.helping import RollForTokens, Support
from solo.rules.fight.actions.moves import ChangePosition, Hold, SetStance, Stay, Walk
from solo.rules.fight.goals import goes_on
from solo.rules.table import Beat, Table


def chase_turn(table: Table, fight: Fight, marker: Marker, may_hold: bool) -> Beat[None]:
    driver = track.operator(table, marker)
    if driver.shaken:
        yield from offer_unshake(table, driver, "turn")
    stays_shaken = driver.shaken
    turn = Turn(table, fight, marker, driver, _spent(marker, driver), may_hold=may_hold, may_shift=True)
    move = yield _choose_move(turn)
    if isinstance(move.action, SetStance):
        yield from turn.play(move)
        turn = Turn(table, fight, marker, driver, _spent(marker, driver))
        move = yield _choose_move(turn)
    if isinstance(move.action, Hold):
        yield from turn.play(move)
        return
    _adopt_stance(marker, turn.spent)
    stayed, has_acted = isinstance(move.action, Stay), isinstance(move.action, ChangePosition) and move.target
    if not stayed:
        yield from turn.play(move)
        yield from take_stock(turn)
    for who in track.aboard(table, marker):
        driving = who is driver
        if who.standing and not (driving and has_acted) and goes_on(table, fight, marker):
            if who.shaken and not (driving and stays_shaken):
                yield from offer_unshake(table, who, "turn")
            spent, untouched = (turn.spent, stayed and not turn.spent) if driving else (0, True)
            yield from _act(Turn(table, fight, marker, who, spent, untouched=untouched))
        who.support = 0


def _adopt_stance(marker: Marker, spent: int) -> None:
    if not marker.held_by:
        marker.evading = AS_AN_ACTION if spent else FREELY if marker.stance.startswith("evade") else 0
        marker.steady = marker.stance == "steady"


def foresee(table: Table, who: Person, to: Spot) -> Decision:
    """What `who` would be asked after their marker had moved to `to`. It is moved, so use a copy."""
    fight = track.fight_at(table)
    marker = fight.marker_of(who.id)
    steps, spent = fight.ground.distance(marker.spot, to), _spent(marker, track.operator(table, marker))
    if steps:
        marker.spot, marker.held_by = to, None
    _adopt_stance(marker, spent)
    running, spent = steps > 1 and not fight.ground.chase, spent if who.id == marker.crew[0] else 0
    return _actions(Turn(table, fight, marker, who, spent, running, untouched=not steps and not spent))[1]


def _spent(marker: Marker, driver: Person) -> int:
    """On Evading. A Shaken operator has no action to spend, and Evades for free instead."""
    return int(marker.stance == "evade:action" and not marker.held_by and not driver.shaken)


def _choose_move(turn: Turn) -> Decision:
    marker, options = turn.marker, offered(turn, "chase-move")
    hunting = marker.goal in track.HUNTING and not marker.held_by
    presses_on = not hunting or (track.lead(turn.fight, marker) < 0 and track.gap(turn.fight, marker))
    prompt, default = f"{turn.who.name}'s move.", options[0].id if presses_on else None
    return Decision("turn", turn.who, prompt, options, default, False, turn.stake, lambda: _not_yet(turn))


def _not_yet(turn: Turn) -> list[Barred]:
    return barred(turn, "chase-move") + turn.barred("That is an action, and comes after the move")


def battle_turn(table: Table, fight: Fight, marker: Marker, may_hold: bool) -> Beat[None]:
    """The moves are offered beside the first person's actions, so that a turn needs one answer or two."""
    leader, origin = track.operator(table, marker), marker.spot
    yield from offer_unshake(table, leader, "turn")
    stays_shaken = leader.shaken
    turn = Turn(table, fight, marker, leader, untouched=True, may_hold=may_hold)
    chosen = yield from _act(turn, moves=True)
    if marker.holding or marker.out:
        return
    moved = isinstance(chosen.action, Walk)
    running = fight.ground.distance(origin, marker.spot) > 1
    for who in track.aboard(table, marker):
        if (moved or who is not leader) and who.standing and goes_on(table, fight, marker):
            if not (who is leader and stays_shaken):
                yield from offer_unshake(table, who, "turn")
            yield from _act(Turn(table, fight, marker, who, running=running, untouched=not moved))
        who.support = 0


def _actions(turn: Turn, moves: bool = False) -> tuple[Turn, Decision]:
    who, turn = turn.who, turn.taking(1) if turn.spent or turn.running else turn
    turn.actions = [] if who.shaken else offered(turn)
    options = [*turn.actions, *(offered(turn, "battle-move") if moves else ()), *offered(turn, "whole-turn")]
    main = [chosen for chosen in options if chosen.rarity == USUAL and not chosen.action.idle]
    default, routine = _usual(turn, options, main)

    prompt, not_now = f"What does {who.name} do?", partial(_not_now, turn, moves)
    return turn, Decision("action", who, prompt, options, default, routine, turn.stake, not_now)


def _act(turn: Turn, moves: bool = False) -> Beat[Option]:
    """Ask for one action, or how many to declare, and play it."""
    turn, decision = _actions(turn, moves)
    chosen = (yield decision) if decision.options[1:] else decision.options[0]
    if not chosen.action.idle:
        yield from turn.play(chosen)
        yield from take_stock(turn)
    return chosen


def _not_now(turn: Turn, moves: bool) -> list[Barred]:
    return turn.barred() + (barred(turn, "battle-move") if moves else []) + barred(turn, "whole-turn")


def _usual(turn: Turn, options: list[Option], main: list[Option]) -> tuple[str | None, bool]:
    """The default, and whether it is routine. With nothing better to do, a passenger helps the operator."""
    if not main:
        operator = track.operator(turn.table, turn.marker)
        helping = (it for it in options if isinstance(it.action, Support) and it.target is operator)
        return (next(helping, None) or next(it for it in options if it.action.idle)).id, True
    if isinstance(main[0].action, Support) and all(it.action is main[0].action for it in main):
        return main[0].id, True
    rolls = isinstance(main[0].action, RollForTokens) and not is_club(turn.who.card)
    return main[0].id if rolls else None, False
