"""A party file that heroes can join, and grow in."""

import re
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import inspect as mi

from solo.model import Content, SoloError
from solo.model.content.cast import Character
from solo.model.content.fields import MOST_IN_A_PARTY
from solo.packs import PackError, Recipe
from solo.packs.draft import Draft, stacked
from solo.packs.files import Source
from solo.packs.party import OWN_TABLES, Roster, read_party
from solo.packs.shapes import Reader
from solo.packs.sheets import TOTALS
from solo.packs.wording import key_name
from solo.packs.writing import PARTY_HEAD, TomlFile, free_id
from solo.rules.core import making


class Company(NamedTuple):
    """What a party file holds, by the ids that it uses itself."""

    content: Content
    """Its entries over those of the packs."""
    packs: Content
    """Those alone."""
    heroes: dict[str, Character]
    """All its characters."""
    members: tuple[str, ...]
    """Who sets out."""

    @property
    def party(self) -> dict[str, Character]:
        return {id_: self.heroes[id_] for id_ in self.members if id_ in self.heroes}

    @property
    def unspent(self) -> int:
        return sum(hero.unspent_advances for hero in self.party.values())


class PartyFile(TomlFile):
    def __init__(self, path: Path, recipe: Recipe) -> None:
        """`recipe` has the packs whose entries it may use."""
        super().__init__(path, PARTY_HEAD)
        self.recipe = recipe
        self._company: tuple[str, Company] | None = None
        tables = ("party", *OWN_TABLES)
        if any(key_name(key) not in tables or not isinstance(it, dict) for key, it in self.data.items()):
            raise SoloError(f"{path} is not a party file, and has been left alone. Name another file.")

    def company(self) -> Company:
        """As far as it can be read. `vet` says what cannot."""
        if not self._company or self._company[0] != self.text:
            self._company = self.text, self._read_company()
        return self._company[1]

    def _read_company(self) -> Company:
        stack = stacked(self.recipe)
        packs = Draft(stack, {})
        if packs.problems:
            raise PackError(packs.problems)
        stack.add_files([Source(self.path.parent, self.path.name, self.text)], ("party", *OWN_TABLES))
        roster = stack.data.pop("party", {})
        draft = Draft(stack, {})
        characters = draft.content.characters
        heroes = {id_: characters[id_] for id_ in stack.own("characters") if id_ in characters}
        members = Reader(draft.references).read(roster, mi.type_info(Roster)).members
        return Company(draft.content, packs.content, heroes, members or tuple(heroes))

    def vet(self) -> None:
        """Raises if there are heroes in the file, and they could not set out."""
        if self.entries("characters"):
            read_party(self.path, self.recipe, warn=lambda _: None)

    def vet_for_room(self) -> None:
        """Raises if no hero could join."""
        copy(self).join(Character(name="Trial"))

    def join(self, hero: Character, id_: str = "") -> str:
        characters = self.entries("characters")
        id_ = self.add("characters", hero, free_id(id_ or hero.name, characters, "hero"))
        self.enlist(id_)
        if len(self.members or self.entries("characters")) > MOST_IN_A_PARTY:
            raise SoloError(
                f"{self.path} is full: a party may be {MOST_IN_A_PARTY} strong. Name another file."
            )
        return id_

    def revise(self, content: Content, id_: str, before: Character, after: Character) -> None:
        """A Parry or Toughness that the file states moves with the rest of the sheet."""
        self.update("characters", id_, before, after)
        was, now = making.sheet(content, before), making.sheet(content, after)

        def restate(entry: dict[str, Any]) -> None:
            for written, stated in list(entry.items()):
                if (key := key_name(written)) in TOTALS and (by := getattr(now, key) - getattr(was, key)):
                    entry[written] = stated + by if isinstance(stated, int) else _moved(stated, by)

        self.edit("characters", id_, restate)


def _moved(total: str, by: int) -> str:
    """For one such as `9 (2)`."""
    return re.sub("[0-9]+", lambda number: str(int(number[0]) + by), total, count=1)
