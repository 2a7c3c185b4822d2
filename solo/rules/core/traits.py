"""Describing a Trait roll: the die, and every modifier by name."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solo.base.cards import JOKERS, is_joker
from solo.model import MOST_FATIGUE, MOST_WOUNDS, TARGET, Content, Die, Person, Purpose, Roll
from solo.model.content.fields import Situation
from solo.model.sheet import UNSKILLED, Modifier, Sheet
from solo.odds.estimate import prospect_of
from solo.rules.core.setting import darkness, setting_of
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


class _State(NamedTuple):
    """All that bears on a roll and is not on the roller's sheet."""

    wild: bool
    wounds: int
    fatigue: int
    distracted: int
    joker: bool
    support: int
    fight: str | None


class _Terms(NamedTuple):
    trait_id: str
    name: str
    die: Die
    wild: int
    modifiers: tuple[Modifier, ...]
    total: int
    free_reroll: bool
    aces_less: bool


def trait_roll(
    table: Table,
    who: Person,
    traits: str | tuple[str, ...],
    purpose: Purpose,
    modifiers: Iterable[Modifier] = (),
    *,
    target: int = TARGET,
    raises: int = 0,
    situations: Iterable[Situation] = (),
    group: bool = False,
    dice: int = 1,
) -> Roll:
    """With one Trait, or the likeliest of several.

    `modifiers` are the occasion's; those of the person, their state and their gear are added here.
    """
    fight, wild, joker = table.world.fight, who.wild_card or group, who.card in JOKERS
    state = wild, who.wounds, who.fatigue, who.distracted, joker, who.support, fight and fight.scene
    id_, name, die, wild_die, named, total, free, less = _best_terms(
        table.content, table.sheet(who), state, traits, purpose, (*modifiers,), (*situations,)
    )
    return Roll(who, purpose, name, die, wild_die, named, total, target, raises, dice, free, id_, less)


@lru_cache(maxsize=16384)
def _best_terms(
    content: Content,
    sheet: Sheet,
    state: tuple[bool, int, int, int, bool, int, str | None],
    traits: str | tuple[str, ...],
    purpose: Purpose,
    modifiers: tuple[Modifier, ...],
    situations: tuple[Situation, ...],
) -> _Terms:
    """The same rolls are described again and again, for the dice, the screen and the computer's players."""
    ids = (traits,) if isinstance(traits, str) else traits
    each = [_terms(content, sheet, _State(*state), id_, purpose, modifiers, situations) for id_ in ids]
    return max(each, key=_prospect) if each[1:] else each[0]


def _prospect(it: _Terms) -> float:
    return prospect_of(it.die.sides, it.wild, it.aces_less, TARGET - it.total)


def _terms(
    content: Content,
    sheet: Sheet,
    state: _State,
    trait_id: str,
    purpose: Purpose,
    modifiers: tuple[Modifier, ...],
    situations: tuple[Situation, ...],
) -> _Terms:
    trait, effects = sheet.traits[trait_id], sheet.effects
    if trait_id == "notice" and "hearing" not in situations:
        situations += ("sight",)
    by_sight = "sight" in situations or "melee" in situations
    situations += (*OCCASIONS.get(purpose, ()), *setting_of(content, state.fight))
    found = [*trait.always, *modifiers, *(darkness(sheet, situations) if by_sight else ())]
    found += [(label, effect.by) for label, effect in trait.sometimes if effect.counts(situations)]
    found += (
        ("Wounds", -wound_penalty(state.wounds, effects.total("ignore-wounds", trait_id, situations))),
        ("Fatigue", -min(state.fatigue, MOST_FATIGUE)),
        ("Distracted", -2 if state.distracted else 0),
        *((JOKER,) if state.joker else ()),
        ("Support", state.support if purpose in SUPPORTED else 0),
    )
    if ignores := effects.best("ignore-penalties", trait_id, situations):
        penalties = -sum(by for label, by in found if by < 0 and label != UNSKILLED)
        found.append((ignores[0], min(ignores[1], penalties)))
    return _Terms(
        trait_id,
        trait.name,
        trait.die,
        wild=sheet.wild_die if state.wild or sheet.has_wild_die else 0,
        modifiers=tuple([it for it in found if it[1]]),
        total=trait.die.bonus + sum([by for _, by in found]),
        free_reroll=effects.total("free-reroll", trait_id, situations) > 0,
        aces_less=content.rules.aces_less,
    )


def joker_damage(who: Person) -> tuple[Modifier, ...]:
    return (JOKER,) if is_joker(who.card) else ()


def wound_penalty(wounds: int, ignored: int) -> int:
    return max(0, min(wounds, MOST_WOUNDS) - ignored)
