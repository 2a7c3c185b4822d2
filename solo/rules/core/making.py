"""Making a hero: what the points buy, and when a hero is legal."""

from msgspec import Struct

from solo.model import TRAIT_SIDES, Content, Die
from solo.model.content.cast import Character
from solo.model.content.fields import ATTRIBUTES, Attribute

ATTRIBUTE_POINTS = 5
SKILL_POINTS = 12
FREE_EDGES = 1
MOST_HINDRANCE_POINTS = 4
HINDRANCE_POINTS = {"minor": 1, "major": 2}
STEP_PRICE, SKILL_PRICE, EDGE_PRICE = 2, 1, 2
"""In Hindrance points: an attribute step, a skill point and an Edge."""

LOWEST = Die(4)


class Purse(Struct, frozen=True):
    """What is left of each allowance. One that is overdrawn is paid for out of Hindrance points."""

    attributes: int
    skills: int
    edges: int
    earned: int
    """The Hindrances' worth."""

    @property
    def spare(self) -> int:
        """Hindrance points not yet spent. A legal hero's are never negative."""
        debts = ((self.attributes, STEP_PRICE), (self.skills, SKILL_PRICE), (self.edges, EDGE_PRICE))
        return self.earned + sum(min(0, left) * price for left, price in debts)


def blank_hero(name: str) -> Character:
    return Character(name=name, wild_card=True, attributes=dict.fromkeys(ATTRIBUTES, LOWEST))


def attribute_die(hero: Character, attribute: Attribute) -> Die:
    return hero.attributes.get(attribute, Die(6))


def skill_cost(content: Content, hero: Character, skill_id: str, die: Die) -> int:
    skill = content.skills[skill_id]
    linked = attribute_die(hero, skill.attribute)
    bought = TRAIT_SIDES[skill.core : TRAIT_SIDES.index(die.sides) + 1]
    return sum(1 if sides <= linked.sides else 2 for sides in bought)


def purse(content: Content, hero: Character) -> Purse:
    steps = sum(TRAIT_SIDES.index(attribute_die(hero, attribute).sides) for attribute in ATTRIBUTES)
    return Purse(
        attributes=ATTRIBUTE_POINTS - steps,
        skills=SKILL_POINTS - sum(skill_cost(content, hero, *skill) for skill in hero.skills.items()),
        edges=FREE_EDGES - len(hero.edges),
        earned=sum(HINDRANCE_POINTS[content.hindrances[id_].severity] for id_ in hero.hindrances),
    )


def forbidden(content: Content, hero: Character) -> str | None:
    """What no spending of points could make right."""
    if any(die.bonus for die in (*hero.attributes.values(), *hero.skills.values())):
        return "A new hero's dice go from d4 to d12."
    if (earned := purse(content, hero).earned) > MOST_HINDRANCE_POINTS:
        return f"Hindrances may come to {MOST_HINDRANCE_POINTS} points, and those come to {earned}."
    flaws = [id_.removesuffix("-major") for id_ in hero.hindrances]
    for id_, flaw in zip(hero.hindrances, flaws, strict=True):
        if flaws.count(flaw) > 1:
            name = content.hindrances.get(flaw, content.hindrances[id_]).name
            return f"{name} can be taken only once, as minor or as major."
    return "An Edge can be taken only once." if len(set(hero.edges)) < len(hero.edges) else None
