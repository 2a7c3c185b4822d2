"""Faults in effects: keys that are well formed, but that the rules would not heed together."""

from collections.abc import Iterator

from solo.model import listed
from solo.model.content.effects import Asset, Effect, Source, Stance
from solo.packs.problems import Fault, Intact, Keys

BY_TRAIT = ("roll", "die", "ignore-penalties", "reroll", "free-reroll", "attack", "damage", "vehicle-soak")
BY_SITUATION = ("roll", "free-reroll", "attack", "attacked", "damage", "cover")
IN_A_STANCE = ("attack", "attacked", "damage", "cover", "stable", "parry")
WITH_A_FOE = ("use", "foe-alongside", "hit")


def effect_faults(keys: Keys, source: Source, intact: Intact) -> Iterator[Fault]:
    for at, effect in enumerate(source.effects):
        here = (*keys, "effects", at)
        if intact(here) and (fault := next((text for wrong, text in _checks(source, effect) if wrong), None)):
            yield Fault(here, fault)
    targets = {effect.target for effect in source.effects if effect.on == "use"}
    if {"friend", "foe"} <= targets:
        yield Fault((*keys, "effects"), "One use cannot fall on both a friend and a foe. Make two entries.")
    if isinstance(source, Asset) and (source.use.skill or source.use.reach) and not targets and intact(keys):
        yield Fault((*keys, "use"), 'There is nothing to use. Give an effect on = "use", or remove this.')


def _checks(source: Source, it: Effect) -> Iterator[tuple[object, str]]:
    lasts = it.rounds or it.hours
    yield bool(it.modifies) == bool(it.do), 'Give one of `modifies` and `do`, such as modifies = "toughness".'
    if isinstance(source, Stance):
        yield (
            it.on or it.while_ or it.modifies not in IN_A_STANCE,
            f"A stance can only modify {_any(IN_A_STANCE)}, at all times.",
        )
    yield it.do and not it.on, 'Say when it is done, such as on = "turn-start".'
    yield it.do and lasts, "What is done is done at once. Remove `rounds` and `hours`."
    yield it.do and it.by < 1, "What is done takes a `by` of 1 or more."
    yield it.modifies and it.on and not lasts, "Say how long it lasts, such as rounds = 3."
    yield lasts and not it.on, 'Say when it starts, such as on = "use".'
    yield it.rounds and it.hours, "It lasts for `rounds` or for `hours`. Remove one."
    yield it.rounds and it.on == "new-day", "A day starts outside any round. Give it `hours` instead."
    yield it.traits and it.modifies not in BY_TRAIT, f"`traits` counts only with {_any(BY_TRAIT)}."
    yield it.when and it.modifies not in BY_SITUATION, f"`when` counts only with {_any(BY_SITUATION)}."
    yield it.do == "strike" and it.target != "foe", 'A strike needs target = "foe".'
    yield (
        it.target == "foe" and it.on not in WITH_A_FOE,
        f"There is a foe to fall on only with {_any(WITH_A_FOE)}.",
    )
    yield it.target == "friend" and it.on != "use", 'There is a friend to fall on only with on = "use".'
    yield (
        it.limit != 1 and it.on in (None, "use"),
        "`limit` counts only for what a moment sets off. Remove it.",
    )


def _any(words: tuple[str, ...]) -> str:
    return listed([f'"{word}"' for word in words], "or")
