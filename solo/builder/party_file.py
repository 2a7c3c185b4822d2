"""Putting a hero into a party file, without disturbing what its owner has written there."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import Any

import tomli

from solo.model.content.cast import Character
from solo.model.content.fields import MOST_MARKERS
from solo.model.content.pack import PACK_FORMAT
from solo.model.errors import SoloError
from solo.model.text import slug
from solo.packs import PackError
from solo.packs.files import Source, read_file
from solo.packs.shapes import key_name
from solo.packs.syntax import parse

HEAD = f"""\
# Heroes for solo. Take them into any adventure with --party, and add more with `solo hero`.

[party]
format = {PACK_FORMAT}
"""
LONGEST_ID = 30
MOST_TRIES = 200


class PartyFile:
    """A party file as it is now, or one that is still to be made. Raises if no hero could be added to it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.text = self._read() if path.exists() else ""
            if not path.absolute().parent.is_dir():
                raise SoloError(f"There is no folder {path.parent} to hold {path.name}.")
        except OSError as error:
            raise SoloError(f"{path} cannot be read: {error.strerror}.") from error
        self.data = _parsed(self.text) or {}
        self.characters = self.data.get("characters", {})
        if set(self.data) - {"party", "characters", "weapons"} or not isinstance(self.characters, dict):
            raise SoloError(f"{path} is not a party file, and has been left alone. Name another file.")
        if len(self.characters) >= MOST_MARKERS:
            raise SoloError(f"{path} is full: a party may be {MOST_MARKERS} strong. Name another file.")
        self._extended("trial-hero", Character(name="Trial"))

    @property
    def names(self) -> list[str]:
        return [str(entry.get("name", "")) for entry in self.characters.values() if isinstance(entry, dict)]

    def _read(self) -> str:
        source = read_file(self.path.parent, self.path.name)
        if problems := parse(source.text).problems(source) if isinstance(source, Source) else [source]:
            raise PackError(problems)
        return self.path.read_bytes().decode()

    def add(self, hero: Character) -> None:
        """All or nothing. A link stays a link, and the file keeps its permissions."""
        text = self._extended(_id_for(hero.name), hero)
        target = self.path.resolve()
        draft = target.with_name(f".{target.name}.draft")
        try:
            draft.write_bytes(text.encode())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise SoloError(f"{self.path} cannot be written: {error.strerror}.") from error

    def _extended(self, stem: str, hero: Character) -> str:
        """The new text, which must read back as the old data and the hero, and nothing else."""
        taken = set(map(slug, self.characters))
        id_ = next(id_ for n in count(1) if (id_ := stem + f"-{n}" * (n > 1)) not in taken)
        old = self.text if self.data else self.text + "\n" * bool(self.text) + HEAD
        newline = "\r\n" if "\r\n" in old else "\n"
        table = hero_table(id_, hero)
        tail = ("\n" * (not old.endswith("\n")) + "\n" + table).replace("\n", newline)
        wanted = _parsed(old) or {}
        wanted.setdefault("characters", {}).update(tomli.loads(table)["characters"])
        roster = wanted.get("party")
        keys = [key for key in roster if key_name(key) == "members"] if isinstance(roster, dict) else []
        named = keys and isinstance(wanted["party"][keys[0]], list)
        if named:
            wanted["party"][keys[0]].append(id_)
        for text in islice(_with_member(old, id_), MOST_TRIES) if named else [old]:
            if _parsed(text + tail) == wanted:
                return text + tail
        raise SoloError(
            f"No hero can be added to {self.path} as it is laid out. Give each of its characters a "
            "[characters.ID] heading, or name another file."
        )


def hero_table(id_: str, hero: Character) -> str:
    lines = [f"[characters.{id_}]", f"name = {_quoted(hero.name)}", "wild_card = true"]
    for key, ids in (("edges", hero.edges), ("hindrances", hero.hindrances), ("weapons", hero.weapons)):
        lines += [f"{key} = [{', '.join(map(_quoted, ids))}]"] if ids else []
    for key, dice in (("attributes", hero.attributes.items()), ("skills", sorted(hero.skills.items()))):
        lines += ["", f"[characters.{id_}.{key}]"] if dice else []
        lines += [f'{trait if trait.isascii() else _quoted(trait)} = "{die}"' for trait, die in dice]
    return "\n".join(lines) + "\n"


def _with_member(text: str, id_: str) -> Iterator[str]:
    """Ways in which `id_` might go at the end of `members`. The parser says which is right."""
    for key in re.finditer("members", text, re.IGNORECASE):
        for end in islice(re.compile(r"\s*\]").finditer(text, key.end()), 10):
            for member in (f', "{id_}"', f' "{id_}"'):
                for at in (end.start(), end.end() - 1):
                    yield text[:at] + member + text[at:]


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomli.loads(text.removeprefix("\ufeff"))
    except tomli.TOMLDecodeError:
        return None


def _id_for(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:LONGEST_ID].strip("-") or "hero"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
