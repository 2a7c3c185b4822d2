"""Weapons of ours, from the way that sheets describe them."""

import re
from collections.abc import Container

from msgspec.structs import replace

from solo.base.text import capital
from solo.importing.profile import Arm, Unreadable
from solo.model import Dice
from solo.model.content.cast import Weapon
from solo.model.dice import plain_signs
from solo.packs.names import as_id

CONE = 9
"""Its length in inches."""
FURTHEST_THROW = 5
"""The longest short range of a weapon that is thrown."""

DAMAGE = re.compile(
    r"(?<![\w/])(?P<spread>[1-3] ?- ?[1-3](?=d))?"
    r"(?P<dice>(?:@?str(?:ength(?= ?\+))?\b(?! ?d[0-9])|[0-9]{0,2}d[0-9]{1,2}\b|(?(spread)d6|(?!)))"
    r"(?: ?\+ ?(?:@?str\b|[0-9]{0,2}d[0-9]{1,2}\b)| ?[+-] ?[0-9]{1,2}\b(?! ?(?:parry|to\b)))*)",
    re.IGNORECASE,
)
_BANDS = re.compile(r"([0-9]{1,4}) ?/ ?([0-9]{1,4}) ?/ ?([0-9]{1,4})")
_NATURAL = re.compile(
    r"\b(natural|bite|claw|fang|horn|antler|tusk|gore|beak|talon|hoo(f|ve)|kick|slam|bash|sting(er)?|tail"
    r"|tentacle|pincer|mandible|pounce|touch|breath|spit)s?\b"
)
_HELD_OR_THROWN = re.compile(r"spear|axe|hatchet|tomahawk|knife|dagger|trident")
_LOBBED = re.compile(r"grenade|bomb|dynamite|bottle|flask|sling\b|throw")
_BOW = re.compile(r"bows?\b")


def is_natural(name: str) -> bool:
    return bool(_NATURAL.search(name.lower()))


def weapons_of(arm: Arm, skill: str, trained: Container[str], notes: list[str]) -> list[Weapon]:
    """Two, for one that can be held or thrown. `skill` is the id of its own, if it names one of ours."""
    said = plain_signs(f"{arm.remarks}, {arm.damage}, range {arm.range}").lower()
    name, natural = arm.name.lower(), arm.natural or is_natural(arm.name)
    melee = Weapon(
        name=capital(arm.name),
        skill=skill or "fighting",
        damage=_damage(arm, notes),
        ap=_highest(r"ap", said),
        natural=natural,
        two_handed=bool(re.search(r"\b(2|two)[ -]?hand", f"{said} {name}")) or None,
        heavy=bool(re.search(r"\b(hw|heavy weapon)\b", said)),
    )
    if not (bands := _range(arm, melee, said, notes)):
        return [melee]
    near = bands[0] <= FURTHEST_THROW and melee.damage.strength
    thrown = skill == "athletics" or (skill != "shooting" and bool(near or _LOBBED.search(name)))
    if skill in ("", "fighting"):
        skill = "athletics" if thrown or (natural and "shooting" not in trained) else "shooting"
    shots, bow = _highest("shots", said) or None, bool(_BOW.search(name))
    ranged = replace(
        melee,
        skill=skill,
        range=bands,
        rof=_highest("rof", said) or 1,
        shots=shots if thrown else None,
        magazine=None if thrown or bow or natural else shots,
        two_handed=bow or melee.two_handed,
        firearm=False if bow else None,
    )
    held = as_id(arm.skill) == "fighting" or (_HELD_OR_THROWN.search(name) and "throw" not in name)
    if thrown and held and melee.damage.strength:
        return [replace(melee, skill="fighting"), replace(ranged, name=f"{melee.name} (thrown)")]
    return [ranged]


def _damage(arm: Arm, notes: list[str]) -> Dice:
    text = plain_signs(arm.damage or arm.range)
    labelled = re.search(r"(?i)\b(damage|dmg):? ?(?=@?str|[0-9d])", text)
    if not (found := DAMAGE.search(text, labelled.end() if labelled else 0) or DAMAGE.search(text)):
        raise Unreadable(f"`{arm.damage}` is no roll of damage" if arm.damage else "it has no damage")
    dice = found["dice"]
    if found["spread"]:
        dice = max(re.findall("[1-3]", found["spread"])) + dice
        notes.append(f"{arm.name} does {dice} at any range, not {found[0]}.")
    elif rest := re.match(r" ?[+*/] ?[^\s,;)]+(?! ?(?i:parry|to\b))(?=$|[\s,;)])", text[found.end() :]):
        notes.append(f"Could not read `{rest[0].strip()}` in the damage of {arm.name}.")
    try:
        return Dice.parse(dice)
    except ValueError as error:
        raise Unreadable(str(error)) from error


def _range(arm: Arm, weapon: Weapon, said: str, notes: list[str]) -> tuple[int, int, int] | None:
    if found := _BANDS.search(said):
        short, medium, long = sorted(map(int, found.groups()))
        return short, medium, long
    shot = weapon.skill == "shooting" or (not weapon.damage.strength and weapon.skill != "fighting")
    single = re.search(r"\brange:? ?([1-9][0-9]{0,3})", said)
    if single and (shot or not weapon.damage.strength):  # With Strength, one number is a Reach.
        inches = int(single[1])
    elif shot or re.search(r"\b(cone|breath|stream)\b", f"{said} {arm.name.lower()}"):
        inches = CONE
    else:
        return None
    notes.append(f"{arm.name} gives no range bands, so it is taken to reach one foe within {inches} inches.")
    return inches, inches, inches


def _highest(label: str, said: str) -> int:
    """Of all that follow `label`, as in `RoF 1-3`."""
    found = re.findall(rf"\b{label}:? ?\+?([0-9]{{1,4}})(?: ?[-/] ?([0-9]))?\b", said)
    return max((int(number) for pair in found for number in pair if number), default=0)
