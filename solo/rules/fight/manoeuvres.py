"""Change Position, Flee, Force, Ram and Board."""

from typing import Literal

from msgspec.structs import replace

from solo.model.decisions import Decision, option
from solo.model.dice import Dice
from solo.model.events import Acted, MarkerChanged
from solo.model.frames import Fight, Marker
from solo.model.rolls import ANY, Collision, Contest, Damage, Penalties, Purpose, Result, Roll
from solo.model.text import counted
from solo.rules.core.conditions import offer_unshake
from solo.rules.core.harm import damage_to, roll_damage
from solo.rules.core.rides import top_speed
from solo.rules.core.rolling import make, opposed
from solo.rules.core.traits import joker_damage
from solo.rules.fight import track
from solo.rules.fight.handling import manoeuvre, speed_bonus, vehicle_of
from solo.rules.fight.scene import narrate
from solo.rules.fight.track import operator, put_out
from solo.rules.fight.wrecks import damage_to_ride, hit_ride, hurt_aboard, mishap
from solo.rules.table import Beat, Table

Verb = Literal["force", "ram", "board"]

STAY = option("stay", "Hold this position")
AHEAD = (option("ahead", "One card ahead", "1"), option("ahead", "Two cards ahead", "2"))


def steer(table: Table, fight: Fight, marker: Marker, roll: Roll) -> Beat[Result]:
    """Make a manoeuvring roll, with the mishap that a Critical Failure brings."""
    result = yield from make(table, roll)
    if result.critical:
        yield from mishap(table, fight, marker)
    return result


def position_roll(
    table: Table, fight: Fight, marker: Marker, action: bool, penalties: Penalties = ()
) -> Roll:
    modifiers = (
        ("action", 2 * action),
        ("speed", speed_bonus(table, fight, marker)),
        *penalties,
        ("breaking free", -4 if marker.held_by else 0),
    )
    return manoeuvre(table, fight, marker, "change-position", modifiers, raises=1)


def change_position(
    table: Table, fight: Fight, marker: Marker, action: bool, penalties: Penalties = ()
) -> Beat[None]:
    """On a line it goes forward: dropping back needs no roll."""
    who = operator(table, marker)
    table.report(Acted(who, "break-free" if marker.held_by else "change-position"))
    result = yield from steer(table, fight, marker, position_roll(table, fight, marker, action, penalties))
    if not (cards := min(result.successes, 2)):
        return
    if marker.held_by:
        track.release(table, marker)
    narrate(table, fight, "change-position", who)
    if fight.layout == "grid":
        options = [*track.grid_options(marker.spot, cards), STAY]
        answer = yield Decision("move", who, f"Where does {marker.name} go?", options, about=marker.id)
        if answer is not STAY:
            track.move(table, fight, marker, track.spot_of(answer), "manoeuvre")
        return
    if cards == 2:
        hunting = marker.goal in ("stop", "defeat")
        alongside = hunting and any(other.spot[1] == marker.spot[1] + 1 for other in fight.opponents(marker))
        default = AHEAD[0 if alongside else 1]
        cards = int(
            (yield Decision("move", who, "How far?", AHEAD, default.id, True, about=marker.id)).target
        )
    track.move(table, fight, marker, (1, marker.spot[1] + cards), "manoeuvre")


def flee_lock(table: Table, fight: Fight, marker: Marker, slack: int = 0) -> str | None:
    """Why `marker` cannot Flee, even after moving `slack` cards."""
    if marker.goal not in track.PURSUED and not (marker.side == "foes" and marker.temperament == "gives-up"):
        return "Only a side that is trying to get away may Flee"
    needed, lead = table.content.rules.flee_gap, track.gap(fight, marker)
    if fight.layout == "line":
        lead = marker.spot[1] - max((other.spot[1] for other in fight.opponents(marker)), default=0)
    if lead + slack < needed:
        return f"Flee needs {counted(needed, 'card')} of lead; you have {max(lead, 0) or 'none'}"
    return None


def flee_roll(table: Table, fight: Fight, marker: Marker, penalties: Penalties = ()) -> Roll:
    spare = max(0, track.gap(fight, marker) - table.content.rules.flee_gap)
    return manoeuvre(table, fight, marker, "flee", (("short lead", min(0, 2 * spare - 4)), *penalties))


def flee(table: Table, fight: Fight, marker: Marker, penalties: Penalties) -> Beat[None]:
    table.report(Acted(operator(table, marker), "flee"))
    if (yield from steer(table, fight, marker, flee_roll(table, fight, marker, penalties))).successes:
        narrate(table, fight, "flee", operator(table, marker))
        put_out(table, marker, "fled")


def tussle(
    table: Table, fight: Fight, marker: Marker, target: Marker, purpose: Purpose, penalties: Penalties = ()
) -> Contest:
    """An opposed manoeuvring roll."""
    vulnerable = target.vulnerable or operator(table, target).vulnerable
    modifiers = (("Vulnerable", 2 * bool(vulnerable)), *penalties)
    return Contest(
        manoeuvre(table, fight, marker, purpose, modifiers, ANY), manoeuvre(table, fight, target, "resist")
    )


def contend(table: Table, fight: Fight, marker: Marker, target: Marker, contest: Contest) -> Beat[int]:
    """Returns the actor's successes: none if the target's own mishap has put it out."""
    outcome = yield from opposed(table, contest)
    if outcome.actor.critical:
        yield from mishap(table, fight, marker)
    if outcome.defender and outcome.defender.critical:
        yield from mishap(table, fight, target)
    return 0 if target.out or not operator(table, target).standing else outcome.successes


def _try(
    table: Table, fight: Fight, marker: Marker, target: Marker, verb: Verb, penalties: Penalties
) -> Beat[int]:
    table.report(Acted(operator(table, marker), verb, target.name))
    narrate(table, fight, verb, operator(table, marker), target.name)
    return (
        yield from contend(
            table, fight, marker, target, tussle(table, fight, marker, target, verb, penalties)
        )
    )


def force(table: Table, fight: Fight, marker: Marker, target: Marker, penalties: Penalties) -> Beat[None]:
    """Crowd a rival on the same card off its line."""
    successes = yield from _try(table, fight, marker, target, "force", penalties)
    if successes:
        yield from track.bump(table, fight, target, operator(table, marker))
    if successes > 1:
        yield from mishap(table, fight, target)


def board(table: Table, fight: Fight, marker: Marker, target: Marker, penalties: Penalties) -> Beat[None]:
    if (yield from _try(table, fight, marker, target, "board", penalties)):
        target.held_by = marker.id
        vehicle = vehicle_of(table, target)
        table.report(MarkerChanged(target, "boarded" if vehicle and not vehicle.mount else "seized", marker))


def collision(
    table: Table,
    fight: Fight,
    marker: Marker,
    target: Marker,
    penalties: Penalties = (),
    raised: bool = False,
) -> Collision:
    """A runner who is run down deals nothing back."""
    mph = top_speed(table.content, table.world.rides[marker.ride]) if marker.ride else 0
    speed = 2 if mph > 120 else int(mph >= 60)
    dealt = _ram_damage(table, marker, target, speed + raised)
    dealt = replace(dealt, who=operator(table, marker), modifiers=joker_damage(operator(table, marker)))
    taken = _ram_damage(table, target, marker, speed) if target.ride else None
    return Collision(tussle(table, fight, marker, target, "ram", penalties), dealt, taken)


def _ram_damage(table: Table, dealer: Marker, victim: Marker, extra: int) -> Damage:
    own, other = vehicle_of(table, dealer), vehicle_of(table, victim)
    assert own, "only a vehicle or a mount deals Ram damage"
    theirs = other.toughness if other else table.sheet(operator(table, victim)).toughness
    tougher = 2 if own.toughness >= 2 * theirs else int(own.toughness > theirs)
    dice = Dice((6,) * (table.content.scale(own.size).ram_dice + tougher + extra))
    if victim.ride:
        return damage_to_ride(table, victim, table.world.rides[victim.ride], dice, None)
    return damage_to(table, operator(table, victim), dice)


def ram(table: Table, fight: Fight, marker: Marker, target: Marker, penalties: Penalties) -> Beat[None]:
    if not (successes := (yield from _try(table, fight, marker, target, "ram", penalties))):
        return
    rammer, rammed = operator(table, marker), operator(table, target)
    if not target.ride:
        yield from offer_unshake(table, rammed, "hit")
    crash = collision(table, fight, marker, target, penalties, raised=successes > 1)
    total = yield from roll_damage(table, crash.dealt)
    if not crash.taken:
        yield from hurt_aboard(table, fight, target, rammed, total - crash.dealt.target, rammer)
        return
    back = yield from roll_damage(table, crash.taken)
    yield from hit_ride(table, fight, target, crash.dealt, total, rammer, collision=True)
    yield from hit_ride(table, fight, marker, crash.taken, back, rammed, collision=True)
