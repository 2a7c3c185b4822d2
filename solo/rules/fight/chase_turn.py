"""A marker's turn in a chase: its stance, its position, then everyone's actions."""

from typing import cast

from solo.model.decisions import Barred, Decision, Option, option
from solo.model.events import StanceTaken
from solo.model.frames import Fight, Marker, Stance
from solo.model.rolls import Roll
from solo.rules.core.conditions import offer_unshake
from solo.rules.fight import track
from solo.rules.fight.actions import barred_actions
from solo.rules.fight.declaring import MOST_ACTIONS, act, action_penalties, carry_out, choose_action, declare
from solo.rules.fight.goals import goes_on
from solo.rules.fight.holds import HOLD, hold
from solo.rules.fight.manoeuvres import STAY, change_position, position_roll
from solo.rules.fight.regroup import regroup
from solo.rules.fight.scene import narrate
from solo.rules.table import Beat, Table

STANCES = (
    option("evade", "Evade: -2 on attacks at you, and on yours", minor=True),
    option("evade", "Evade as an action: -4 on attacks at you, and on yours", detail="action", minor=True),
    option("steady", "Hold Steady: no Unstable Platform, but +2 on attacks at you", minor=True),
    option("straight", "Go straight: neither Evade nor Hold Steady", minor=True),
)
DROP_BACK = (option("drop-back", "Drop back one card", "1"), option("drop-back", "Drop back two cards", "2"))


def _moves(doing: str) -> tuple[Option, ...]:
    """Change Position for free, as an action, and as an action declared with one or two more."""
    return (
        option("change-position", f"{doing}, and keep your action", detail="free"),
        option("change-position", f"{doing} with everything (+2)", detail="action"),
        option(
            "change-position", f"{doing} (+2), with one more action declared", detail="action+1", minor=True
        ),
        option(
            "change-position", f"{doing} (+2), with two more actions declared", detail="action+2", minor=True
        ),
    )


MOVES = {doing: _moves(doing) for doing in ("Pull ahead", "Close in", "Change Position", "Break free (-4)")}
ACTIONS_TAKEN = {"free": 0, "action": 1, "action+1": 2, "action+2": 3}


def chase_turn(table: Table, fight: Fight, marker: Marker, may_hold: bool) -> Beat[None]:
    driver = track.operator(table, marker)
    yield from offer_unshake(table, driver, "turn")
    stays_shaken = driver.shaken
    chosen = yield _turn_decision(table, fight, marker, may_hold, may_change_stance=True)
    if chosen in STANCES:
        marker.stance = cast(Stance, chosen.id)
        table.report(StanceTaken(marker, marker.stance))
        chosen = yield _turn_decision(table, fight, marker, False, may_change_stance=False)
    if chosen is HOLD:
        hold(table, marker)
        return
    spent = _spent_evading(table, marker)
    if not marker.held_by:
        marker.evading = 4 if spent else 2 * marker.stance.startswith("evade")
        marker.steady = marker.stance == "steady"
    yield from _take_position(table, fight, marker, chosen, spent)
    for who in track.aboard(table, marker):
        driving = who is driver
        has_acted = driving and ACTIONS_TAKEN.get(chosen.detail)
        if who.standing and not has_acted and goes_on(table, fight, marker):
            if not (driving and stays_shaken):
                yield from offer_unshake(table, who, "turn")
            whole_turn = not driving or (chosen is STAY and not spent)
            action = yield from choose_action(table, fight, marker, who, spent * driving, whole_turn)
            yield from act(table, fight, marker, who, action, spent * driving)
        who.support = 0


def _spent_evading(table: Table, marker: Marker) -> int:
    """A Shaken operator has no action to spend, and Evades for free instead."""
    return int(
        marker.stance == "evade:action" and not marker.held_by and not track.operator(table, marker).shaken
    )


def _turn_decision(
    table: Table, fight: Fight, marker: Marker, may_hold: bool, may_change_stance: bool
) -> Decision:
    driver, spent = track.operator(table, marker), _spent_evading(table, marker)
    behind = any(other.spot > marker.spot for other in fight.opponents(marker))
    closing = behind and marker.goal not in track.PURSUED
    doing = "Change Position" if fight.layout == "grid" else "Close in" if closing else "Pull ahead"
    most_actions = 0 if driver.shaken else MOST_ACTIONS - spent
    moves = MOVES["Break free (-4)" if marker.held_by else doing][: most_actions + 1]
    options = [*moves, *(DROP_BACK if fight.layout == "line" and not marker.held_by else ()), STAY]
    if not marker.held_by:
        if may_change_stance:
            options += [s for s in STANCES if s.id != marker.stance and (marker.ride or s.id != "steady")]
        if may_hold and not driver.shaken:
            options.append(HOLD)

    def stake(chosen: Option) -> Roll | None:
        if chosen.verb != "change-position":
            return None
        actions = ACTIONS_TAKEN[chosen.detail]
        return position_roll(
            table, fight, marker, bool(actions), action_penalties(spent + actions) if actions else ()
        )

    def barred() -> list[Barred]:
        later = "That is an action, and comes after the move"
        return [
            *_barred_moves(table, fight, marker, options),
            *barred_actions(table, fight, marker, driver, later),
        ]

    hunting = marker.goal in ("stop", "defeat") and not marker.held_by
    presses_on = not hunting or (behind and fight.layout == "line" and track.gap(fight, marker))
    default = moves[0].id if presses_on else None
    return Decision(
        "turn", driver, f"{driver.name}'s move.", options, default, False, stake, barred, marker.id
    )


def _barred_moves(table: Table, fight: Fight, marker: Marker, options: list[Option]) -> list[Barred]:
    driver, settled = track.operator(table, marker), "The stance is set, and changes once a turn at most"
    reasons = {
        "drop-back": "On a grid, every move is a Change Position",
        "evade": settled,
        "steady": settled if marker.ride else "Hold Steady needs a vehicle or a mount",
        "hold": f"{driver.name} is Shaken" if driver.shaken else "It is too late to Hold this turn",
    }
    if marker.held_by:
        reasons = dict.fromkeys(reasons, f"{marker.name} has to break free first")
    offered = {chosen.verb for chosen in options}
    return [
        Barred(verb, verb.replace("-", " ").capitalize(), why)
        for verb, why in reasons.items()
        if verb not in offered
    ]


def _take_position(table: Table, fight: Fight, marker: Marker, chosen: Option, spent: int) -> Beat[None]:
    driver = track.operator(table, marker)
    if chosen.verb == "drop-back":
        narrate(table, fight, "drop-back", driver)
        track.move(table, fight, marker, (1, marker.spot[1] - int(chosen.target)), "drop-back")
    elif chosen.verb == "change-position":
        actions = ACTIONS_TAKEN[chosen.detail]
        declared = []
        if actions > 1:
            declared = yield from declare(
                table, fight, marker, driver, actions - 1, action_penalties(spent + actions), slack=2
            )
        penalties = action_penalties(spent + 1 + len(declared)) if actions else ()
        yield from change_position(table, fight, marker, bool(actions), penalties)
        yield from regroup(table, fight)
        yield from carry_out(table, fight, marker, driver, declared, penalties)
