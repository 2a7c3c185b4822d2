"""Which of our Edges, Hindrances, abilities and powers a source means. One that we lack is made, empty."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from solo.base.text import capital
from solo.importing.catalogue import Catalogue
from solo.importing.profile import Table, Talent
from solo.model.content.effects import Feature
from solo.model.content.talents import Edge, Hindrance, Power, flaw_of
from solo.model.dice import plain_signs
from solo.packs.names import Label, as_id

_KIN: dict[Table, tuple[Table, ...]] = {"edges": ("edges", "abilities"), "abilities": ("abilities", "edges")}
"""Creatures' Edges are often listed as abilities, and older tools list abilities as Edges."""
_NUMBER = re.compile(r"(?i)(natural )?armou?r\W*[0-9]*\W*|size\W*([0-9].*)?")
_A_SLIP = 0.9
"""How alike a name has to be to one of ours, to be pointed out."""


class Match(NamedTuple):
    table: Table
    id: str


def is_a_number(talent: Talent) -> bool:
    """`Armor +2` and `Size 4` are in the totals, and need no entry."""
    return talent.table in _KIN and bool(_NUMBER.fullmatch(talent.name))


def match(talent: Talent, catalogue: Catalogue, notes: list[str]) -> Match:
    if talent.table == "hindrances":
        return Match("hindrances", _hindrance(talent, catalogue, notes))
    for name, exact in _readings(talent):
        for table in _KIN.get(talent.table, (talent.table,)):
            same = catalogue.find(table, name)
            if id_ := same or catalogue.renamed(table, name):
                if not (same and exact):
                    notes.append(f"{talent.name} is read as {catalogue.entry(table, id_).name}.")
                return Match(table, id_)
    _suggest(talent, talent.name, catalogue, notes)
    kind = {"edges": Edge, "abilities": Feature, "powers": Power}[talent.table]
    return Match(talent.table, catalogue.add(talent.table, kind(name=capital(talent.name))))


def _readings(talent: Talent) -> Iterator[tuple[str, bool]]:
    """Names to look for, the likeliest first, each with whether it leaves nothing out."""
    name = plain_signs(talent.name)
    if not re.search(r"\+ ?[0-9]", name):  # An id drops the sign, and `fear-2` is a penalty.
        yield name, True
    stem = re.split(r" ?[(:~,]| - | [+-]? ?[0-9]| [x\u00d7] ?[0-9]", name)[0]
    if re.search(r"(?i)\bimp(roved)?\b", name[len(stem) :]):
        yield f"Improved {stem}", bool(re.fullmatch(r"(?i)\W*imp(roved)?\W*", name[len(stem) :]))
        return
    if detailed := re.match(r"[^(]*\([^(),;:]*", name):
        yield detailed[0].replace("+", "plus"), False
    yield stem, False
    if talent.original:
        yield talent.original, False


def _hindrance(talent: Talent, catalogue: Catalogue, notes: list[str]) -> str:
    label = Label.of(talent.name, hindrance=True)
    said = set(re.findall(r"\b(minor|major)\b", talent.name.lower()))
    severity = said.pop() if len(said) == 1 else talent.severity
    names = (label.name, re.split(r" ?[(:\u2013\u2014]| - ", label.name)[0], talent.original)
    found = next(filter(None, (catalogue.find("hindrances", name) for name in names if name)), None)
    if not found:
        _suggest(talent, label.name, catalogue, notes)
        entry = Hindrance(
            name=capital(label.name or talent.name), severity="major" if severity == "major" else "minor"
        )
        return catalogue.add("hindrances", entry, f"{entry.name} major" if severity == "major" else "")
    forms = {
        it.severity: id_ for id_, it in catalogue.content.hindrances.items() if flaw_of(id_) == flaw_of(found)
    }
    id_ = next((id_ for form, id_ in forms.items() if form == severity), found)
    ours = catalogue.content.hindrances[id_].severity
    if severity and severity != ours:
        notes.append(f"{label.name} is given as {severity}, but the game has it only as {ours}.")
    elif not severity and len(forms) > 1:
        notes.append(f"{talent.name} gives no severity, so it is read as {ours}.")
    return id_


def _suggest(talent: Talent, name: str, catalogue: Catalogue, notes: list[str]) -> None:
    """`Arcane Background (Blessed)` is much like ours, and no slip."""
    ids = getattr(catalogue.content, talent.table)
    for id_ in get_close_matches(as_id(name.partition("(")[0]), ids, n=1, cutoff=_A_SLIP):
        if not id_.startswith("arcane-background"):
            notes.append(f"If {talent.name} is a slip for {ids[id_].name}, write `{id_}` in its place.")
