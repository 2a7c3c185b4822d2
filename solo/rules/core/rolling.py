"""Making rolls: acing dice, the Wild Die, rerolls, opposed rolls and Support."""

from msgspec import Struct
from msgspec.structs import replace

from solo.model.chance import Chance
from solo.model.decisions import Decision, option
from solo.model.events import ContestSettled, Rolled, Supported
from solo.model.people import Person
from solo.model.rolls import RAISE, WILD_DIE, Contest, Result, Roll
from solo.model.sheet import Modifier
from solo.rules.core.bennies import bennies, spend
from solo.rules.core.traits import SUPPORTED
from solo.rules.table import Beat, Table

MOST_SUPPORT = 4

KEEP = option("keep", "Keep it")
REROLL = option("reroll", "Spend a Benny to roll again")
FREE_REROLL = option("reroll", "Roll again, for free", detail="free")


def acing(chance: Chance, sides: int, who: Person | None, what: str) -> tuple[int, ...]:
    face = chance.die(sides, who, what)
    faces: tuple[int, ...] = (face,)
    while face == sides:
        face = chance.die(sides, who, what)
        faces += (face,)
    return faces


def throw(chance: Chance, roll: Roll, bonus: Modifier | None = None) -> Result:
    """Throw a roll's dice once."""
    who, sides = roll.who, roll.die.sides
    modifier = roll.modifier + bonus[1] if bonus else roll.modifier
    if roll.dice == 1 and roll.wild:  # By far the commonest roll, so it takes the shortest way.
        own = chance.die(sides, who, roll.trait)
        first: tuple[int, ...] = (own,)
        if own == sides:
            own = sum(first := first + acing(chance, sides, who, roll.trait))
        other = chance.die(WILD_DIE, who, "Wild Die")
        wild: tuple[int, ...] = (other,)
        if other == WILD_DIE:
            other = sum(wild := wild + acing(chance, WILD_DIE, who, "Wild Die"))
        best = own if own > other else other
        return Result(roll, (first,), wild, (best + modifier,), best == 1, None, bonus)
    faces = tuple(acing(chance, sides, who, roll.trait) for _ in range(roll.dice))
    wild = acing(chance, WILD_DIE, who, "Wild Die") if roll.wild else ()
    sums = sorted((sum(die) for die in (*faces, wild) if die), reverse=True)
    mostly_ones = sums.count(1) * 2 > len(sums)
    confirming = chance.die(6, who, "Critical Failure check") if mostly_ones and not wild else None
    critical = mostly_ones and (confirming == 1 or wild == (1,))
    return Result(
        roll, faces, wild, tuple(s + modifier for s in sums[: roll.dice]), critical, confirming, bonus
    )


def make(table: Table, roll: Roll, worth_a_benny: bool = True) -> Beat[Result]:
    """Make a Trait roll, with all the rerolls that its maker wants."""
    who = roll.who
    if roll.purpose in SUPPORTED:
        who.support = 0
    result = throw(table.chance, roll)
    table.report(Rolled(result))
    free = roll.free_reroll
    while _improvable(result) and ((paid := worth_a_benny and bennies(table, who) > 0) or free):
        answer = yield _reroll_decision(table, result, free, paid)
        if answer is KEEP:
            break
        if answer is REROLL:
            spend(table, who, "reroll")
        else:
            free = False
        again = throw(table.chance, roll, table.sheet(who).best("reroll_bonus") if answer is REROLL else None)
        stands = again.critical or _worth(again) > _worth(result)
        table.report(Rolled(again, result, stands))
        if stands:
            result = again
    return result


def _improvable(result: Result) -> bool:
    return not result.critical and result.totals[-1] < result.roll.target + RAISE * result.roll.raises


def _worth(result: Result) -> tuple[int, int]:
    return sum(total >= result.roll.target for total in result.totals), sum(result.totals)


def _reroll_decision(table: Table, result: Result, free: bool, paid: bool) -> Decision:
    roll = result.roll
    options = [KEEP, *[FREE_REROLL] * free, *[REROLL] * paid]
    # A success is usually kept, unless each raise counts; a failed Support costs nothing.
    routine = roll.purpose == "support" or (result.successes > 0 and roll.purpose not in ("token", "soak"))
    return Decision(
        "reroll",
        roll.who,
        f"{roll.who.name} has {result.total} on {roll.trait}.",
        options,
        FREE_REROLL.id if free and not result.successes else KEEP.id,
        routine,
        lambda chosen: None if chosen is KEEP else _rerolled(table, roll, paid=chosen is REROLL),
        about=result,
    )


def _rerolled(table: Table, roll: Roll, paid: bool) -> Roll:
    bonus = table.sheet(roll.who).best("reroll_bonus") if paid else None
    return (
        replace(roll, modifiers=(*roll.modifiers, bonus), modifier=roll.modifier + bonus[1])
        if bonus
        else roll
    )


class Opposed(Struct, frozen=True):
    successes: int
    """The actor's: one for a win, and one for each raise."""
    actor: Result
    defender: Result | None = None


def opposed(table: Table, contest: Contest) -> Beat[Opposed]:
    actor = yield from make(table, contest.roll)
    if not actor.successes:
        return Opposed(0, actor)
    defender = yield from make(table, replace(contest.against, target=actor.total))
    successes = 0 if defender.successes else 1 + max(0, actor.total - defender.total) // RAISE
    table.report(ContestSettled(contest.roll.who, contest.against.who, successes))
    return Opposed(successes, actor, defender)


def support(table: Table, roll: Roll, helped: Person) -> Beat[None]:
    room = MOST_SUPPORT - helped.support
    result = yield from make(table, roll if room > 1 else replace(roll, raises=0), worth_a_benny=room > 0)
    bonus = min(-2 if result.critical else min(result.successes, 2), room)
    helped.support += bonus
    table.report(Supported(roll.who, helped, bonus))
