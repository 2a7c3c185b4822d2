"""Describing a Trait roll: the die, and every modifier by name."""

from collections.abc import Iterable, Sequence

from solo.model import MOST_FATIGUE, MOST_WOUNDS, TARGET, Person, Purpose, Roll
from solo.model.cards import is_joker
from solo.model.content.fields import Situation
from solo.model.sheet import UNSKILLED, Modifier
from solo.odds.estimate import prospect
from solo.rules.table import Table

JOKER: Modifier = ("Joker", 2)
SUPPORTED: frozenset[Purpose] = frozenset(("manoeuvre", "attack", "test", "use", "token", "role"))
"""The rolls that use up Support: those that a character chooses to make."""


def trait_roll(
    table: Table,
    who: Person,
    trait_id: str,
    purpose: Purpose,
    modifiers: Iterable[Modifier] = (),
    *,
    target: int = TARGET,
    raises: int = 0,
    situations: Sequence[Situation] = (),
    group: bool = False,
    dice: int = 1,
) -> Roll:
    """`modifiers` are the occasion's; those of the person, their state and their gear are added here."""
    sheet = table.sheet(who)
    trait = sheet.traits[trait_id]
    if trait_id == "notice" and "hearing" not in situations:
        situations = (*situations, "sight")
    found = [*trait.always, *modifiers]
    if trait.sometimes:
        found += [modifier for when, modifier in trait.sometimes if not when or when in situations]
    found += _state(who, sheet.ignore_wounds, purpose)
    if trait.ignores:
        penalties = -sum(modifier[1] for modifier in found if modifier[1] < 0 and modifier != UNSKILLED)
        found.append((trait.ignores[0], min(trait.ignores[1], penalties)))
    total, named = trait.die.bonus, []
    for modifier in found:
        if modifier[1]:
            total += modifier[1]
            named.append(modifier)
    wild = who.wild_card or group
    free = bool(trait.free_rerolls) and any(not when or when in situations for when in trait.free_rerolls)
    return Roll(
        who, purpose, trait.name, trait.die, wild, tuple(named), total, target, raises, dice, free, trait_id
    )


def best_roll(
    table: Table,
    who: Person,
    trait_ids: Iterable[str],
    purpose: Purpose,
    modifiers: Sequence[Modifier] = (),
    *,
    raises: int = 0,
    situations: Sequence[Situation] = (),
) -> Roll:
    """The likeliest roll that `who` can make with any of these Traits."""
    rolls = (
        trait_roll(table, who, id_, purpose, modifiers, raises=raises, situations=situations)
        for id_ in trait_ids
    )
    return max(rolls, key=prospect)


def joker_damage(who: Person) -> tuple[Modifier, ...]:
    return (JOKER,) if is_joker(who.card) else ()


def wound_penalty(who: Person, ignored: int) -> int:
    return max(0, min(who.wounds, MOST_WOUNDS) - ignored)


def _state(who: Person, ignored_wounds: int, purpose: Purpose) -> list[Modifier]:
    found = []
    if who.wounds:
        found.append(("Wounds", -wound_penalty(who, ignored_wounds)))
    if who.fatigue:
        found.append(("Fatigue", -min(who.fatigue, MOST_FATIGUE)))
    if who.distracted:
        found.append(("Distracted", -2))
    if is_joker(who.card):
        found.append(JOKER)
    if who.support and purpose in SUPPORTED:
        found.append(("Support", who.support))
    return found
