"""A marker's turn in a battle: a step or a run along the strip, and then its actions."""

from solo.model.decisions import Option, option
from solo.model.frames import Fight, Marker
from solo.rules.core.conditions import offer_unshake
from solo.rules.fight import track
from solo.rules.fight.declaring import act, choose_action
from solo.rules.fight.goals import goes_on
from solo.rules.fight.holds import HOLD, hold
from solo.rules.table import Beat, Table

WITHDRAW = option("withdraw", "Withdraw from the fight, everyone", minor=True)
YIELD = option("yield", "Yield, everyone", minor=True)
SLIP_AWAY = option("withdraw", "Withdraw", minor=True)
GIVE_UP = option("yield", "Yield", minor=True)


def battle_turn(table: Table, fight: Fight, marker: Marker, may_hold: bool) -> Beat[None]:
    """The moves are offered beside the first person's actions, so that a turn needs one answer or two."""
    leader, running = track.operator(table, marker), False
    yield from offer_unshake(table, leader, "turn")
    extra = [
        *_moves(fight, marker),
        *_ways_out(table, fight, marker),
        *[HOLD] * (may_hold and not leader.shaken),
    ]
    chosen = yield from choose_action(table, fight, marker, leader, 0, True, extra)
    if chosen is HOLD:
        hold(table, marker)
        return
    if chosen.verb in ("withdraw", "yield"):
        leaving = [marker] if marker.side == "foes" else fight.side("party")
        for other in leaving:
            track.put_out(table, other, "withdrew" if chosen.verb == "withdraw" else "yielded")
        return
    moved = chosen.verb in ("advance", "retreat")
    if moved:
        steps = int(chosen.target) * _facing(fight, marker) * (1 if chosen.verb == "advance" else -1)
        track.move(table, fight, marker, (1, marker.spot[1] + steps), "walk")
        running = abs(steps) > 1
    for who in track.aboard(table, marker):
        if goes_on(table, fight, marker) and who.standing:
            if who is not leader:
                yield from offer_unshake(table, who, "turn")
            if moved or who is not leader:
                chosen = yield from choose_action(table, fight, marker, who, 0, not moved, running=running)
            yield from act(table, fight, marker, who, chosen, 0, running=running)
        who.support = 0


def _facing(fight: Fight, marker: Marker) -> int:
    """The way to the nearest opponent. In melee, the way that the side set out."""
    ahead = min((other.spot[1] - marker.spot[1] for other in fight.opponents(marker)), key=abs)
    return (1 if ahead > 0 else -1) if ahead else (1 if marker.side == "party" else -1)


def _moves(fight: Fight, marker: Marker) -> list[Option]:
    gap, facing, options = track.gap(fight, marker), _facing(fight, marker), []
    for verb, way in (("advance", facing), ("retreat", -facing)):
        for steps, how in ((1, "one position"), (2, "two positions, at -2 on actions")):
            if 1 <= marker.spot[1] + way * steps <= track.STRIP:
                minor = verb == "retreat" or steps > gap
                options.append(option(verb, f"{verb.title()} {how}", str(steps), minor=minor))
    return options


def _ways_out(table: Table, fight: Fight, marker: Marker) -> list[Option]:
    """A hero speaks for the whole party. A foe leaves alone, and only if that sort. Nobody leaves a melee."""
    if marker.side == "foes":
        ways = [SLIP_AWAY, GIVE_UP] if track.gap(fight, marker) else [GIVE_UP]
        return ways if marker.temperament == "gives-up" else []
    if not track.operator(table, marker).wild_card:
        return []
    return [WITHDRAW, YIELD] if all(track.gap(fight, own) for own in fight.side("party")) else [YIELD]
