"""Damage, Wounds, Soak, Fatigue and Incapacitation."""

from msgspec.structs import replace

from solo.model import Action, Blow, DamageTotal, Decision, Dice, Modifier, Stake, counted
from solo.model.decisions import only
from solo.model.events import (
    CheatedDeath,
    DamageRolled,
    FatigueChanged,
    InjuryChanged,
    Soaked,
    StateChanged,
    WoundsChanged,
)
from solo.model.names import says
from solo.model.people import MOST_FATIGUE, MOST_WOUNDS, Person, Ride
from solo.model.rolls import ANY, Acing, Damage, Roll, wounds_from
from solo.rules.core.answers import SAVING
from solo.rules.core.bennies import bennies, spend
from solo.rules.core.conditions import recover, shake
from solo.rules.core.rolling import KEEP_IT, REROLL, acing, make
from solo.rules.core.tables import consult
from solo.rules.core.traits import trait_roll
from solo.rules.table import Beat, Table

TAKE_IT = Action("take", "no", because=SAVING).option("Take it")
SOAK = Action("soak", "yes benny", because="The Wounds would cost more than a Benny.", bennies=1).option(
    "Spend a Benny to Soak"
)


def damage_to(
    table: Table,
    victim: Person,
    dice: Dice,
    by: Person | None = None,
    ap: int = 0,
    modifiers: tuple[Modifier, ...] = (),
) -> Damage:
    sheet, shaken = table.sheet(victim), _shaken_to_a_wound(table, victim)
    finishing = ANY if bennies(table, victim) else bearable(table, victim) + 1 - victim.wounds
    return by_the_rules(
        table, Damage(by, victim, dice, sheet.toughness, sheet.armor, ap, modifiers, finishing, shaken)
    )


def by_the_rules(table: Table, damage: Damage) -> Damage:
    """With what house rules make of its dice and its Wounds."""
    rules, cap = table.content.rules, wound_cap(table, damage.who)
    acing = Acing(rules.damage_aces, rules.aces_less)
    return replace(damage, cap=cap, acing=acing, raise_die=rules.raise_die.sides)


def _shaken_to_a_wound(table: Table, victim: Person) -> bool:
    return victim.shaken and not table.sheet(victim).effects.total("hardy")


def wound_cap(table: Table, by: Person | None) -> int | None:
    usual, own = table.content.rules.cap, table.sheet(by).wound_cap if by else None
    return min(usual, own) if usual and own else usual or own


def bearable(table: Table, who: Person) -> int:
    return (MOST_WOUNDS if who.wild_card else 0) + table.sheet(who).extra_wounds


def fells(table: Table, who: Person, blow: Blow) -> bool:
    """Unless it is Soaked."""
    return not blow.ride and who.wounds + blow.wounds > bearable(table, who)


def roll_damage(table: Table, damage: Damage) -> Beat[int]:
    who, best, first, spent = damage.who, None, damage, 0
    while True:
        most, less = damage.acing.most, damage.acing.less
        faces = tuple(acing(table.chance, sides, who, "damage", less, most) for sides in damage.dice.sides)
        total = (sum(map(sum, faces)) + damage.modifier) * damage.times
        table.report(DamageRolled(damage, faces, total, best is not None, best is None or total > best))
        best = total if best is None else max(best, total)
        may_reroll = faces and table.content.rules.damage_rerolls
        if not who or not may_reroll or not bennies(table, who) or _is_enough(damage, best):
            return best
        prompt = f"{who.name} has {best} damage against Toughness {damage.target}."
        routine, keener = best >= damage.target, table.sheet(who).effects.modifiers("damage-reroll")
        damage = replace(first, modifiers=(*first.modifiers, *keener))
        decision = Decision("reroll-damage", who, prompt, (KEEP_IT, REROLL), KEEP_IT.id, routine)
        decision.stake, decision.about = only(REROLL, Stake(damage)), DamageTotal(best)
        decision.spent, spent = spent, spent + 1
        answer = yield decision
        if answer is KEEP_IT:
            return best
        spend(table, who, "reroll-damage")


def _is_enough(damage: Damage, total: int) -> bool:
    """No higher total could do more."""
    return total >= damage.target and damage.wounds(total) >= min(damage.finishing, damage.cap or ANY)


def hurt(
    table: Table, victim: Person, over: int, by: Person | None = None, worth_a_benny: bool = True
) -> Beat[bool]:
    """Apply damage that is `over` Toughness by so much. True if it leaves them Shaken or Wounded."""
    if over < 0:
        return False
    wounds = wounds_from(over, _shaken_to_a_wound(table, victim), wound_cap(table, by))
    rules, left = table.content.rules, 0
    if wounds and not (left := (yield from take_wounds(table, victim, wounds, worth_a_benny))):
        return False
    (recover if left < wounds and rules.soak_ends_shaken else shake)(table, victim)
    if left and rules.gritty_damage and victim.wild_card and victim.standing:
        _injure(table, victim, lasting=False)
    return True


def take_wounds(table: Table, victim: Person, wounds: int, worth_a_benny: bool = True) -> Beat[int]:
    """Wounds that may be Soaked. Returns how many are left; Soaking all of them also ends Shaken."""
    if worth_a_benny and bennies(table, victim):
        roll = trait_roll(table, victim, "vigor", "soak", raises=wounds - 1, situations=("soak",))
        wounds = yield from soak(table, roll, wounds)
    if wounds:
        yield from wound(table, victim, wounds)
    else:
        recover(table, victim)
    return wounds


def soak(table: Table, roll: Roll, wounds: int, ride: Ride | None = None) -> Beat[int]:
    """Offer a Soak roll, and return the Wounds that are left."""
    who = roll.who
    prompt = says(
        table.content, (ride or who).name, "{who} [be] about to take {it}.", it=counted(wounds, "Wound")
    )
    stake = only(SOAK, Stake(roll))
    answer = yield Decision(
        "soak", who, prompt, (SOAK, TAKE_IT), SOAK.id, False, stake, about=Blow(wounds, ride)
    )
    if answer is TAKE_IT:
        return wounds
    spend(table, who, "soak")
    cancelled = min(wounds, (yield from make(table, roll)).successes)
    table.report(Soaked(who, cancelled, wounds, ride))
    return wounds - cancelled


def wound(table: Table, victim: Person, wounds: int) -> Beat[None]:
    """Wounds that are past Soaking."""
    if victim.dead:
        return
    if not victim.wounds:
        victim.hurt_since = table.world.hours
    if victim.standing:
        victim.extra_wounds = table.sheet(victim).extra_wounds
    victim.wounds = min(victim.wounds + wounds, victim.bearable + 1)
    table.report(WoundsChanged(victim, wounds, victim.wounds))
    table.trigger("wounded", victim)
    if victim.wounds > victim.bearable:
        yield from _incapacitate(table, victim)


def _incapacitate(table: Table, victim: Person) -> Beat[None]:
    victim.shaken = False
    laid_up = not victim.wild_card and not victim.guest
    table.report(StateChanged(victim, "laid-up" if laid_up else "incapacitated"))
    if not victim.wild_card:
        return
    roll = trait_roll(table, victim, "vigor", "incapacitation")
    # A guest's part is over either way.
    result = yield from make(table, roll, worth_a_benny=not victim.guest)
    if result.critical:
        die(table, victim)
        return
    _injure(table, victim, lasting=not result.successes)
    if not result.successes:
        victim.bleeding = True
        table.report(StateChanged(victim, "bleeding"))


def _injure(table: Table, victim: Person, lasting: bool) -> None:
    if injury := consult(table, "injury", victim, victim.name).injury:
        victim.injuries += (injury,)
        victim.lasting += (injury,) if lasting else ()
        name = table.content.injuries[injury].name
        table.report(InjuryChanged(victim, name, "lasting" if lasting else "until-healed"))


def die(table: Table, victim: Person) -> None:
    victim.bleeding = False
    if victim.side == "party" and victim.wild_card and not table.content.rules.heroes_die:
        table.report(CheatedDeath(victim))
        return
    if (
        table.sheet(victim).effects.total("cheat-death") > 0
        and table.chance.die(6, victim, "cheating death") % 2 == 0
    ):
        table.report(CheatedDeath(victim))
        return
    victim.dead = True
    table.report(StateChanged(victim, "dead"))


def road_fatigue(table: Table) -> int:
    """The most that a journey role's result can leave anyone with."""
    return MOST_FATIGUE if table.content.rules.fatigue_cap else MOST_FATIGUE + 1


def tire(table: Table, who: Person, levels: int, most: int = MOST_FATIGUE, hunger: bool = False) -> None:
    gained = min(levels, most - who.fatigue)
    if gained > 0:
        who.fatigue += gained
        who.hunger += gained if hunger else 0
        table.report(FatigueChanged(who, gained, who.fatigue, hunger))
        if who.fatigue > MOST_FATIGUE and who.wounds <= who.bearable:
            table.report(StateChanged(who, "incapacitated"))
