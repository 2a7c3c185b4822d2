"""From a profile to a character of ours, with an account of what became of each part."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from solo.base.text import capital
from solo.importing import talents
from solo.importing.catalogue import Catalogue
from solo.importing.profile import Arm, Profile, Rating, Talent, Unreadable
from solo.importing.totals import reconciled
from solo.importing.weapons import weapons_of
from solo.model import Die, listed
from solo.model.content.cast import Character
from solo.model.content.fields import ATTRIBUTES, Attribute
from solo.model.content.rulebook import Skill
from solo.model.sheet import Sheet
from solo.packs.names import Label, as_id

USUAL_POWER_POINTS = 10
UNNAMED = "Unnamed"

_UNSKILLED = re.compile(r"(?i)\W*(unskilled|untrained)")
_UNARMED = re.compile(r"(?i)(unarmed|fists?|punch)( attack| strike)?")
_LORE = ("language", "knowledge")


class Imported(NamedTuple):
    id: str
    source: str
    sheet: Sheet
    running: list[str]
    """Edges, Hindrances, abilities, powers and weapons, as the source spells them."""
    inert: list[str]
    """Those, and skills, that are kept with no effect."""
    notes: list[str]


def convert(profile: Profile, catalogue: Catalogue) -> Imported:
    """Adds the character to the catalogue, with the entries that it needs. Raises Unreadable."""
    return _Conversion(profile, catalogue).run()


class _Conversion:
    def __init__(self, profile: Profile, catalogue: Catalogue) -> None:
        self.profile, self.catalogue = profile, catalogue
        self.notes = list(profile.notes)
        self.running: list[str] = []
        self.inert: list[str] = []
        self.skills: dict[str, Die] = {}
        self.ids: dict[str, list[str]] = {"edges": [], "hindrances": [], "abilities": [], "powers": []}

    def run(self) -> Imported:
        profile, catalogue = self.profile, self.catalogue
        if not profile.name:
            self.notes.append(f"No name was found, so they are called {UNNAMED}.")
        if missing := [id_.title() for id_ in ATTRIBUTES if id_ not in profile.attributes]:
            self.notes.append(f"No die is given for {listed(missing)}, so d6 is used.")
        for talent in profile.talents:
            self._talent(talent)
        casts = any(not catalogue.is_idle("powers", id_) for id_ in self.ids["powers"])
        self._skills(casts)
        character = Character(
            name=profile.name or UNNAMED,
            pronouns=profile.pronouns,
            wild_card=profile.wild_card,
            attributes={id_: profile.attributes[id_] for id_ in ATTRIBUTES if id_ in profile.attributes},
            skills=dict(sorted(self.skills.items())),
            edges=tuple(self.ids["edges"]),
            hindrances=tuple(self.ids["hindrances"]),
            abilities=tuple(self.ids["abilities"]),
            powers=tuple(self.ids["powers"]),
            weapons=self._weapons(),
            advances=tuple(profile.advances),
        )
        character = reconciled(character, profile, catalogue, self.notes)
        if casts and not catalogue.sheet(character).power_points:
            self.notes.append(f"No Power Points are given, so they have {USUAL_POWER_POINTS}.")
            character = replace(character, power_points=USUAL_POWER_POINTS)
        id_ = catalogue.add("characters", character)
        accounts = (list(dict.fromkeys(it)) for it in (self.running, self.inert, self.notes))
        return Imported(id_, profile.source, catalogue.sheet(character), *accounts)

    def _talent(self, talent: Talent) -> None:
        if not talent.name:
            self.notes.append(f"Could not read one of their {talent.table}, which has no name.")
        elif talents.is_a_number(talent):
            self.running.append(talent.name)
        else:
            table, id_ = talents.match(talent, self.catalogue, self.notes)
            entry = self.catalogue.entry(table, id_)
            if id_ not in self.ids[table] or getattr(entry, "repeats", "never") != "never":
                self.ids[table].append(id_)
            (self.inert if self.catalogue.is_idle(table, id_) else self.running).append(talent.name)

    def _skills(self, casts: bool) -> None:
        ratings = [it for it in self.profile.skills if it.name and not _UNSKILLED.match(it.name)]
        ours = {it: self._skill_id(it.name) for it in ratings}
        caster = self._casting_skill(ours) if casts else None
        for rating, id_ in ours.items():
            if rating == caster:
                name = f"{rating.name} (arcane)" if id_ else rating.name
                self.skills[self._new_skill(rating._replace(name=name), arcane=True)] = rating.die
            elif not id_:
                id_ = self._new_skill(rating)
            if id_:
                self.skills[id_] = max(rating.die, self.skills.get(id_, rating.die))
                self.inert += [rating.name] if self.catalogue.is_idle("skills", id_) else []
        for rating, id_ in ours.items():
            if id_ and not self.catalogue.find("skills", rating.name):
                name = self.catalogue.content.skills[id_].name
                self.notes.append(
                    f"{rating.name} {rating.die} counts as {name}, which is {self.skills[id_]}."
                )

    def _skill_id(self, name: str) -> str | None:
        """`Knowledge (Battle)` is Battle, and `Driving (lorries)` is Driving."""
        catalogue, label = self.catalogue, Label.of(name, hindrance=False)
        broad = label.note if as_id(label.name) == "knowledge" else label.name
        found = (look("skills", it) for it in (name, broad) for look in (catalogue.find, catalogue.renamed))
        return next(filter(None, found), None)

    def _new_skill(self, rating: Rating, arcane: bool = False) -> str:
        attribute: Attribute = next((it for it in ATTRIBUTES if it == rating.attribute.lower()), "smarts")
        skill = Skill(name=capital(rating.name), attribute=attribute, arcane=arcane, inert=not arcane)
        return self.catalogue.add("skills", skill)

    def _casting_skill(self, ours: dict[Rating, str | None]) -> Rating | None:
        """For a caster who has none of our arcane skills."""
        skills = self.catalogue.content.skills
        if any(id_ and skills[id_].arcane for id_ in ours.values()):
            return None
        backgrounds = " ".join(it.name for it in self.profile.talents if "arcane" in it.name.lower()).lower()
        named = [it for it in ours if it.name == self.profile.arcane_skill or it.name.lower() in backgrounds]
        strange = [it for it, id_ in ours.items() if not id_ and not it.name.lower().startswith(_LORE)]
        rating = next(iter(named or (strange if len(strange) == 1 else [])), None)
        self.notes.append(
            f"They have none of our arcane skills, so they cast with {rating.name if rating else 'Spirit'}."
        )
        return rating

    def _weapons(self) -> tuple[str, ...]:
        ids, left = [], []
        for arm in sorted(self.profile.arms, key=lambda arm: not self._is_trademark(arm)):
            if not _UNARMED.fullmatch(arm.name):  # Everyone has fists, and our Edges see to their damage.
                ids += self._weapon(arm)
        for thing in filter(None, self.profile.gear):
            if id_ := self.catalogue.find("weapons", thing):
                ids.append(id_)
                self.running.append(thing)
                self.notes.append(f"No numbers are given for {thing}, so it has those of our `{id_}`.")
            else:
                left.append(thing)
        if left:
            self.notes.append(f"Gear that is left out: {'; '.join(left)}.")
        wielded = any(id_.endswith("trademark-weapon") for id_ in self.ids["edges"])
        if wielded and ids and not any(map(self._is_trademark, self.profile.arms)):
            first = self.catalogue.entry("weapons", ids[0]).name
            self.notes.append(f"Their Trademark Weapon is taken to be {first}, the first of their `weapons`.")
        return tuple(dict.fromkeys(ids))

    def _weapon(self, arm: Arm) -> list[str]:
        skill = self._skill_id(arm.skill) or ""
        if arm.skill and not skill:
            self.notes.append(f"{arm.name} is used with the usual skill, not {arm.skill}.")
        try:
            weapons = weapons_of(arm, skill, self.skills, self.notes)
            ids = [self.catalogue.add("weapons", weapon) for weapon in weapons]
        except Unreadable as reason:
            self.notes.append(f"Could not read the weapon {arm.name}: {reason}.")
            return []
        self.running.append(arm.name)
        return ids

    def _is_trademark(self, arm: Arm) -> bool:
        name = as_id(arm.name)
        edges = (re.search("trademark-weapon-(.+)", as_id(it.name)) for it in self.profile.talents)
        favourites = (re.sub(r"\bimp(roved)?\b", "", edge[1]).strip("-") for edge in edges if edge)
        return arm.trademark or any(it and name and (it in name or name in it) for it in favourites)
