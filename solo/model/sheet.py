"""A character's derived numbers, with Edges, Hindrances and injuries worked in."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from solo.model.content.cast import Character, Feature
from solo.model.content.fields import ATTRIBUTES, Situation
from solo.model.content.pack import Content
from solo.model.dice import Die

Modifier = tuple[str, int]
"""A label and an amount."""

UNSKILLED: Modifier = ("unskilled", -2)


class Trait(Struct, frozen=True):
    name: str
    die: Die
    trained: bool
    always: tuple[Modifier, ...]
    sometimes: tuple[tuple[Situation, Modifier], ...]
    ignores: Modifier | None
    """The Edge that ignores penalties on it, and how many points."""


class Sheet(Struct, frozen=True):
    character: Character
    features: tuple[Feature, ...]
    traits: dict[str, Trait]
    size: int
    pace: int
    parry: int
    toughness: int
    """Armor included."""
    ignore_wounds: int
    extra_cards: int
    redraw_up_to: int
    steady: bool
    fast_repairs: bool
    free_rerolls: frozenset[Situation]
    soaks_for_vehicle: frozenset[str]

    def best(self, effect: Literal["reroll_bonus", "dodge"]) -> Modifier | None:
        """The feature with the most of an effect that does not add up."""
        found = [(feature.name, amount) for feature in self.features if (amount := getattr(feature, effect))]
        return max(found, key=lambda modifier: modifier[1], default=None)

    def bennies(self, usual: int) -> int:
        if self.character.bennies is not None:
            return self.character.bennies
        return max(0, usual + sum(feature.bennies for feature in self.features))


@lru_cache(maxsize=4096)
def sheet_of(content: Content, character_id: str, injuries: tuple[str, ...] = ()) -> Sheet:
    character = content.characters[character_id]
    features = (
        *(content.edges[id_] for id_ in character.edges),
        *(content.hindrances[id_] for id_ in character.hindrances),
        *(content.injuries[id_] for id_ in injuries),
    )
    dice = _dice(content, character, features)
    size = character.size + sum(feature.size for feature in features)
    fighting = dice["fighting"].half if "fighting" in dice else 0
    return Sheet(
        character=character,
        features=features,
        traits={id_: _trait(id_, name, dice.get(id_), features) for id_, name in content.trait_names.items()},
        size=size,
        pace=character.pace + sum(feature.pace for feature in features),
        parry=2 + fighting + sum(feature.parry for feature in features),
        toughness=2 + dice["vigor"].half + size + character.armor + sum(f.toughness for f in features),
        ignore_wounds=sum(feature.ignore_wounds for feature in features),
        extra_cards=sum(feature.extra_cards for feature in features),
        redraw_up_to=max((feature.redraw_up_to for feature in features), default=0),
        steady=any(feature.steady for feature in features),
        fast_repairs=any(feature.fast_repairs for feature in features),
        free_rerolls=frozenset(when for feature in features for when in feature.free_rerolls),
        soaks_for_vehicle=frozenset(skill for feature in features for skill in feature.soaks_for_vehicle),
    )


def _dice(content: Content, character: Character, features: tuple[Feature, ...]) -> dict[str, Die]:
    dice = {id_: Die(4) for id_, skill in content.skills.items() if skill.core} | character.skills
    for attribute in ATTRIBUTES:
        dice[attribute] = character.attributes.get(attribute, Die(6))
    for feature in features:
        if feature.lowers:
            dice[feature.lowers] = dice[feature.lowers].lowered()
    return dice


def _trait(id_: str, name: str, die: Die | None, features: tuple[Feature, ...]) -> Trait:
    bonuses = [
        (bonus.when, (feature.name, bonus.modifier))
        for feature in features
        for bonus in feature.bonuses
        if not bonus.traits or id_ in bonus.traits
    ]
    ignores = [(f.name, f.ignore_penalties[id_]) for f in features if id_ in f.ignore_penalties]
    return Trait(
        name=name,
        die=die or Die(4),
        trained=die is not None,
        always=(*(() if die else (UNSKILLED,)), *(modifier for when, modifier in bonuses if not when)),
        sometimes=tuple((when, modifier) for when, modifier in bonuses if when),
        ignores=max(ignores, key=lambda modifier: modifier[1], default=None),
    )
