"""Describing a Trait roll: the die, and every modifier by name."""

from collections.abc import Iterable, Sequence

from solo.base.cards import is_joker
from solo.model import MOST_FATIGUE, MOST_WOUNDS, TARGET, Person, Purpose, Roll
from solo.model.content.fields import Situation
from solo.model.sheet import UNSKILLED, Modifier
from solo.odds.estimate import prospect
from solo.rules.core.setting import darkness, setting
from solo.rules.table import Table

JOKER: Modifier = ("Joker", 2)
SUPPORTED: frozenset[Purpose] = frozenset(("manoeuvre", "attack", "test", "use", "token", "role"))
"""The rolls that use up Support: those that a character chooses to make."""
OCCASIONS: dict[Purpose, tuple[Situation, ...]] = {
    "manoeuvre": ("action",),
    "attack": ("action",),
    "use": ("action",),
    "support": ("action",),
    "test": ("action", "test"),
    "token": ("action", "task"),
    "incapacitation": ("dying",),
    "bleeding": ("dying",),
    "recovery": ("natural-healing",),
}
"""The situations that a roll's purpose implies."""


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
    found, ignored_wounds, free = [*trait.always, *modifiers], sheet.ignore_wounds, False
    by_sight = "sight" in situations or "melee" in situations
    if by_sight or not trait.plain:
        situations = (*situations, *OCCASIONS.get(purpose, ()), *setting(table))
        found += darkness(sheet, situations) if by_sight else ()
    if not trait.plain:
        found += [(label, effect.by) for label, effect in trait.sometimes if effect.counts(situations)]
        ignored_wounds = sheet.effects.total("ignore-wounds", trait_id, situations)
        free = sheet.effects.total("free-reroll", trait_id, situations) > 0
    found += _state(who, ignored_wounds, purpose)
    if not trait.plain and (ignores := sheet.effects.best("ignore-penalties", trait_id, situations)):
        penalties = -sum(modifier[1] for modifier in found if modifier[1] < 0 and modifier[0] != UNSKILLED)
        found.append((ignores[0], min(ignores[1], penalties)))
    total, named = trait.die.bonus, []
    for modifier in found:
        if modifier[1]:
            total += modifier[1]
            named.append(modifier)
    wild, less = (
        sheet.wild_die if who.wild_card or group or sheet.has_wild_die else 0,
        table.content.rules.aces_less,
    )
    return Roll(
        who,
        purpose,
        trait.name,
        trait.die,
        wild,
        tuple(named),
        total,
        target,
        raises,
        dice,
        free,
        trait_id,
        less,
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
    rolls = [
        trait_roll(table, who, id_, purpose, modifiers, raises=raises, situations=situations)
        for id_ in trait_ids
    ]
    return max(rolls, key=prospect) if rolls[1:] else rolls[0]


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
