"""Damage, Shaken, Wounds, Soak, Fatigue and Incapacitation."""

from typing import Literal

from solo.model.decisions import Blow, DamageTotal, Decision, option
from solo.model.dice import Dice
from solo.model.events import DamageRolled, FatigueChanged, InjuryChanged, Soaked, StateChanged, WoundsChanged
from solo.model.people import MOST_FATIGUE, MOST_WOUNDS, Person, Ride
from solo.model.rolls import ANY, RAISE, Damage, Roll
from solo.model.sheet import Modifier
from solo.rules.core.bennies import bennies, spend
from solo.rules.core.rolling import KEEP, REROLL, acing, make
from solo.rules.core.tables import consult
from solo.rules.core.traits import trait_roll
from solo.rules.table import Beat, Table

WOUND_CAP = 4

TAKE_IT = option("take", "Take it")
SOAK = option("soak", "Spend a Benny to Soak")
STAY_SHAKEN = option("keep", "Stay Shaken")
UNSHAKE = option("unshake", "Spend a Benny to shake it off")


def damage_to(
    table: Table,
    victim: Person,
    dice: Dice,
    by: Person | None = None,
    ap: int = 0,
    modifiers: tuple[Modifier, ...] = (),
) -> Damage:
    sheet = table.sheet(victim)
    finishing = ANY if bennies(table, victim) else bearable(victim) + 1 - victim.wounds
    return Damage(by, victim.name, dice, sheet.toughness, sheet.character.armor, ap, modifiers, finishing)


def bearable(who: Person) -> int:
    return MOST_WOUNDS if who.wild_card else 0


def roll_damage(table: Table, damage: Damage) -> Beat[int]:
    who, best = damage.who, None
    while True:
        faces = tuple(acing(table.chance, sides, who, "damage") for sides in damage.dice.sides)
        total = sum(map(sum, faces)) + damage.modifier
        table.report(DamageRolled(damage, faces, total, best is not None, best is None or total > best))
        best = total if best is None else max(best, total)
        enough = min(damage.finishing, WOUND_CAP) if table.content.rules.wound_cap else damage.finishing
        if not who or not faces or not bennies(table, who) or best >= damage.target + RAISE * enough:
            return best
        answer = yield Decision(
            "reroll-damage",
            who,
            f"{who.name} has {best} damage against Toughness {damage.target}.",
            (KEEP, REROLL),
            KEEP.id,
            best >= damage.target,
            lambda chosen: damage if chosen is REROLL else None,
            about=DamageTotal(best),
        )
        if answer is KEEP:
            return best
        spend(table, who, "reroll-damage")


def wounds_from(table: Table, over: int, shaken: bool = False) -> int:
    """The Wounds from damage that is `over` Toughness by so much."""
    wounds = max(over // RAISE, int(shaken))
    return min(wounds, WOUND_CAP) if table.content.rules.wound_cap else wounds


def hurt(table: Table, victim: Person, over: int) -> Beat[bool]:
    """Apply damage that is `over` Toughness by so much. True if it leaves them Shaken or Wounded."""
    if over < 0:
        return False
    wounds = wounds_from(table, over, victim.shaken)
    if wounds and not (yield from take_wounds(table, victim, wounds)):
        recover(table, victim)
        return False
    shake(table, victim)
    return True


def take_wounds(table: Table, victim: Person, wounds: int) -> Beat[int]:
    """Wounds that may be Soaked. Returns how many are left."""
    if bennies(table, victim):
        roll = trait_roll(table, victim, "vigor", "soak", raises=wounds - 1, situations=("soak",))
        wounds = yield from soak(table, roll, wounds)
    yield from wound(table, victim, wounds)
    return wounds


def soak(table: Table, roll: Roll, wounds: int, ride: Ride | None = None) -> Beat[int]:
    """Offer a Soak roll, and return the Wounds that are left."""
    who = roll.who
    answer = yield Decision(
        "soak",
        who,
        f"{(ride or who).name} is about to take {wounds} Wound{'s' * (wounds > 1)}.",
        (SOAK, TAKE_IT),
        SOAK.id,
        stake=lambda chosen: roll if chosen is SOAK else None,
        about=Blow(wounds, ride.id if ride else None),
    )
    if answer is TAKE_IT:
        return wounds
    spend(table, who, "soak")
    cancelled = min(wounds, (yield from make(table, roll)).successes)
    table.report(Soaked(who, cancelled, wounds, ride))
    return wounds - cancelled


def wound(table: Table, victim: Person, wounds: int) -> Beat[None]:
    """Wounds that are past Soaking."""
    if not wounds or victim.dead:
        return
    if not victim.wounds:
        victim.hurt_since = table.world.hours
    victim.wounds = min(victim.wounds + wounds, bearable(victim) + 1)
    table.report(WoundsChanged(victim, wounds, victim.wounds))
    if victim.wounds > bearable(victim):
        yield from _incapacitate(table, victim)


def _incapacitate(table: Table, victim: Person) -> Beat[None]:
    victim.shaken = False
    laid_up = not victim.wild_card and not victim.guest
    table.report(StateChanged(victim, "laid-up" if laid_up else "incapacitated"))
    if not victim.wild_card:
        return
    result = yield from make(table, trait_roll(table, victim, "vigor", "incapacitation"))
    if result.critical:
        die(table, victim)
        return
    if injury := consult(table, "injury", victim, victim.name).injury:
        victim.injuries += (injury,)
        victim.lasting += () if result.successes else (injury,)
        name = table.content.injuries[injury].name
        table.report(InjuryChanged(victim, name, "until-healed" if result.successes else "lasting"))
    if not result.successes:
        victim.bleeding = True
        table.report(StateChanged(victim, "bleeding"))


def die(table: Table, victim: Person) -> None:
    victim.dead, victim.bleeding = True, False
    table.report(StateChanged(victim, "dead"))


def shake(table: Table, victim: Person) -> None:
    if victim.standing and not victim.shaken:
        victim.shaken = True
        table.report(StateChanged(victim, "shaken"))


def recover(table: Table, who: Person) -> None:
    if who.shaken:
        who.shaken = False
        table.report(StateChanged(who, "shaken", on=False))


def shake_off(table: Table, who: Person) -> Beat[None]:
    """The start of a Shaken character's turn. A Benny simply ends it, so no reroll is offered."""
    roll = trait_roll(table, who, "spirit", "shaken", situations=("shaken",))
    if (yield from make(table, roll, rerolls=False)).successes:
        recover(table, who)
    elif bennies(table, who):
        prompt = f"{who.name} is Shaken, and can take no actions."
        if (yield Decision("unshake", who, prompt, (UNSHAKE, STAY_SHAKEN), STAY_SHAKEN.id)) is UNSHAKE:
            spend(table, who, "unshake")
            recover(table, who)


def afflict(table: Table, victim: Person, state: Literal["distracted", "vulnerable"]) -> None:
    """It lasts to the end of the victim's next turn, which is not the one that they are in."""
    setattr(victim, state, 2 if victim.in_turn else 1)
    table.report(StateChanged(victim, state))


def end_turn(table: Table, who: Person) -> None:
    who.in_turn = False
    who.aiming = max(0, who.aiming - 1)
    if who.distracted:
        who.distracted -= 1
        if not who.distracted:
            table.report(StateChanged(who, "distracted", on=False))
    if who.vulnerable:
        who.vulnerable -= 1
        if not who.vulnerable:
            table.report(StateChanged(who, "vulnerable", on=False))


def tire(table: Table, who: Person, levels: int, most: int = MOST_FATIGUE, hunger: bool = False) -> None:
    gained = min(levels, most - who.fatigue)
    if gained > 0:
        who.fatigue += gained
        who.hunger += gained * hunger
        table.report(FatigueChanged(who, gained, who.fatigue, hunger))
        if who.fatigue > MOST_FATIGUE:
            table.report(StateChanged(who, "incapacitated"))
