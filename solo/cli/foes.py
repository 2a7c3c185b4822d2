"""Characters whom the command line names: stock ones, or those of a file in any form that solo reads."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from solo.cli.importing import STANDARD, imported_from
from solo.importing.destination import Destination, toml
from solo.importing.report import in_words
from solo.model import Content, UsageError, printable, slug
from solo.model.content.fields import MOST_MARKERS
from solo.packs import PackError, Recipe, merged
from solo.packs.files import Source, read_file
from solo.packs.party import Party, read_cast
from solo.packs.problems import clipped, hint
from solo.sandbox.plans import Foe

_COUNTED = (
    re.compile(r"(?P<who>.+?)\s*=\s*(?P<count>.*)"),
    re.compile(r"(?P<count>[0-9]+)\s*[x\u00d7]?\s+(?P<who>.+)"),
)


def read_foes(given: Sequence[str], recipe: Recipe, stock: Content) -> tuple[list[Foe], dict[str, Any]]:
    """Each `WHO=N`, with the changes that bring in those who are in no pack."""
    foes: list[Foe] = []
    changes: dict[str, Any] = {}
    for at, typed in enumerate(given, 1):
        who, number = _counted(typed.strip())
        cast = named(who, recipe, stock, "foe-" if at == 1 else f"foe{at}-")
        foes += [Foe(id_, number) for id_ in cast.members]
        changes = merged(changes, cast.changes)
    return foes, changes


def _counted(typed: str) -> tuple[str, int]:
    found = next(filter(None, (form.fullmatch(typed) for form in _COUNTED)), None)
    if not found or _is_file(typed):
        return typed, 1
    if not re.fullmatch("[0-9]{1,2}", found["count"]) or int(found["count"]) > MOST_MARKERS:
        raise UsageError(printable(f"--foe {clipped(typed)}: give a number from 0 to {MOST_MARKERS}."))
    return found["who"], int(found["count"])


def _is_file(name: str) -> bool:
    return name == STANDARD or os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113 (Path's raise)


def named(who: str, recipe: Recipe, stock: Content, prefix: str) -> Party:
    """A pack's character, everyone in a file, or `FILE:NAME`."""
    file, _, name = (who, "", "") if _is_file(who) else who.rpartition(":")
    if not _is_file(file):
        return Party((_one_of(who, {id_: it.name for id_, it in stock.characters.items()}, "file or "),), {})
    cast = read_cast(_source(file, recipe), recipe, prefix)
    if not cast.members:
        raise UsageError(printable(f"{file} has no [characters]."))
    if not name:
        return cast
    names = {id_.removeprefix(prefix): cast.changes["characters"][id_]["name"] for id_ in cast.members}
    return cast._replace(members=(prefix + _one_of(name, names),))


def _one_of(typed: str, names: dict[str, str], or_else: str = "") -> str:
    """By id or by name, in the singular or the plural."""
    ids = {slug(name): id_ for id_, name in reversed(names.items())} | {id_: id_ for id_ in names}
    word = slug(typed)
    if found := ids.get(word) or ids.get(word.removesuffix("s")) or ids.get(re.sub("ves$", "f", word)):
        return found
    advice = hint(word, names, most=40)
    raise UsageError(printable(f"There is no {or_else}character called `{clipped(typed)}`.{advice}"))


def _source(file: str, recipe: Recipe) -> Source:
    path = Path(file).expanduser().absolute()
    if path.suffix.lower() == ".toml":
        if not isinstance(source := read_file(path.parent, path.name), Source):
            raise PackError([source])
        return source
    destination = Destination(None, recipe.paths)
    imported = imported_from(file if file == STANDARD else str(path), destination)
    for it in imported:
        click.echo(printable(f"{in_words(it)}\n"), err=True)
    return Source(path.parent, path.name, toml(imported, destination.catalogue))
