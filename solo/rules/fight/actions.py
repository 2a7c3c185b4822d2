"""A person's actions in a fight: what is on offer, what each would roll, and doing it."""

from msgspec.structs import replace

from solo.model.decisions import Barred, Option, option
from solo.model.events import Acted
from solo.model.frames import Fight, Marker
from solo.model.people import Person
from solo.model.rolls import Penalties, Roll, Stake
from solo.model.text import counted
from solo.rules.core.rolling import MOST_SUPPORT, support
from solo.rules.core.traits import best_roll
from solo.rules.fight import attacks, manoeuvres, taunts
from solo.rules.fight.handling import manoeuvring_skill, vehicle_of
from solo.rules.fight.targets import attack_options
from solo.rules.fight.track import aboard, distance, gap, joined, pinned
from solo.rules.table import Beat, Table
from solo.rules.task import tokens

SUPPORT_REACH = 1

FLEE = option("flee", "Flee")
TOKEN = option("roll", "Roll for tokens")
AIM = option("aim", "Aim, for next turn's shot", minor=True)
DEFEND = option("defend", "Defend: Parry +4", minor=True)


def action_options(table: Table, fight: Fight, marker: Marker, who: Person, slack: int = 0) -> list[Option]:
    """`slack` is how many cards the marker hopes to have moved by then."""
    options = [TOKEN] if fight.attempt and tokens.may_roll(table, fight.attempt, who) else []
    if who.id == marker.crew[0] and fight.layout != "battle" and not marker.held_by:
        options += _manoeuvres(table, fight, marker, slack)
    options += attack_options(table, fight, marker, who, slack)
    options += taunts.test_options(table, fight, marker, who, slack)
    for other in fight.markers:
        if other.side == marker.side and not other.out and distance(marker.spot, other.spot) <= SUPPORT_REACH:
            options += [
                option(
                    "support", f"Support {friend.name}", friend.id, minor=not _on_task(table, fight, friend)
                )
                for friend in aboard(table, other)
                if friend is not who and friend.support < MOST_SUPPORT
            ]
    return options


def _on_task(table: Table, fight: Fight, who: Person) -> bool:
    """They roll for tokens, this round or next."""
    attempt = fight.attempt
    return attempt is not None and tokens.may_roll(table, replace(attempt, rolled=()), who)


def _manoeuvres(table: Table, fight: Fight, marker: Marker, slack: int) -> list[Option]:
    options = [] if manoeuvres.flee_lock(table, fight, marker, slack) else [FLEE]
    for other in fight.opponents(marker):
        if distance(marker.spot, other.spot) <= slack and not joined(marker, other):
            vehicle = vehicle_of(table, other)
            grab = "Board" if vehicle and not vehicle.mount else "Seize"
            options.append(option("force", f"Force {other.name} off line", other.id))
            options += [option("ram", f"Ram {other.name}", other.id)] * bool(marker.ride)
            if not other.held_by:
                options.append(
                    option(
                        "board", f"{grab} {other.name}", other.id, minor=marker.goal not in ("stop", "defeat")
                    )
                )
    return options


def barred_actions(
    table: Table, fight: Fight, marker: Marker, who: Person, later: str | None = None
) -> list[Barred]:
    """Why each of the usual actions is not on offer. `later` is the reason for those that soon will be."""
    offered = {chosen.verb for chosen in action_options(table, fight, marker, who)}
    apart = f"the nearest opponent is {counted(gap(fight, marker), 'card')} away"
    reasons = {
        "flee": manoeuvres.flee_lock(table, fight, marker),
        "force": f"Force needs the same card; {apart}",
        "ram": f"Ram needs the same card; {apart}" if marker.ride else "Ram needs a vehicle or a mount",
        "board": f"Board needs the same card; {apart}",
    }
    if fight.layout == "battle":
        reasons = dict.fromkeys(reasons, "There are no manoeuvres in a battle")
    elif who.id != marker.crew[0]:
        reasons = dict.fromkeys(reasons, f"{who.name} is a passenger")
    elif pinned(fight, marker):
        reasons = dict.fromkeys(reasons, f"{marker.name} is locked together with an opponent")
    reasons |= {
        "strike": f"Melee needs the same card; {apart}",
        "shoot": f"{who.name} has no loaded weapon with a target in range",
        "test": f"Nobody is near enough to Test; {apart}",
        "support": "No friend who could use it is near enough",
    }
    reasons |= dict.fromkeys(offered - {TOKEN.verb}, f"{who.name} is Shaken" if who.shaken else later)
    return [Barred(verb, verb.title(), why) for verb, why in reasons.items() if why]


def _support_roll(table: Table, fight: Fight, who: Person, friend: Person, penalties: Penalties) -> Roll:
    """With the task's skills; otherwise with Notice, or with what the friend steers or fights by."""
    if fight.attempt and _on_task(table, fight, friend):
        return tokens.task_support_roll(table, fight.attempt, who, friend, penalties)
    theirs = fight.marker_of(friend.id)
    skills = ["notice", *(table.content.weapons[id_].skill for id_ in friend.weapons)]
    if fight.layout != "battle" and theirs.crew[0] == friend.id:
        skills = ["notice", manoeuvring_skill(table, theirs)]
    return best_roll(table, who, skills, "support", penalties, raises=1, situations=("support",))


def describe(
    table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option, penalties: Penalties
) -> Stake | None:
    match chosen.verb:
        case "shoot" | "strike":
            return attacks.describe_attack(table, fight, marker, who, chosen, penalties)
        case "test":
            return taunts.describe_test(table, who, chosen, penalties)
        case "support":
            return _support_roll(table, fight, who, table.world.people[chosen.target], penalties)
        case "flee":
            return manoeuvres.flee_roll(table, fight, marker, penalties)
        case "ram":
            return manoeuvres.collision(table, fight, marker, fight.marker(chosen.target), penalties)
        case "force" | "board" as verb:
            return manoeuvres.tussle(table, fight, marker, fight.marker(chosen.target), verb, penalties)
        case "roll" if fight.attempt:
            return tokens.token_roll(table, fight.attempt, who, penalties)
    return None


def perform(
    table: Table, fight: Fight, marker: Marker, who: Person, chosen: Option, penalties: Penalties
) -> Beat[None]:
    match chosen.verb:
        case "shoot" | "strike":
            yield from attacks.attack(table, fight, marker, who, chosen, penalties)
        case "test":
            yield from taunts.test(table, fight, who, chosen, penalties)
        case "support":
            friend = table.world.people[chosen.target]
            table.report(Acted(who, "support", friend.name))
            yield from support(table, _support_roll(table, fight, who, friend, penalties), friend)
        case "flee":
            yield from manoeuvres.flee(table, fight, marker, penalties)
        case "force" | "ram" | "board":
            rule = {"force": manoeuvres.force, "ram": manoeuvres.ram, "board": manoeuvres.board}[chosen.verb]
            yield from rule(table, fight, marker, fight.marker(chosen.target), penalties)
        case "roll" if fight.attempt:
            yield from tokens.roll_for_tokens(table, fight.attempt, who, penalties)
        case "aim":
            who.aiming = 2
            table.report(Acted(who, "aim"))
        case "defend":
            who.defending = True
            table.report(Acted(who, "defend"))
