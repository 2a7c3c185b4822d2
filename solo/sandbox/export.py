"""Writing a sandbox scene out as a pack, to edit or to simulate."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from solo.model.content.pack import PACK_FORMAT
from solo.model.errors import UsageError
from solo.model.text import slug
from solo.packs import Recipe
from solo.packs.changes import applied
from solo.packs.files import MANIFEST, contents
from solo.packs.library import folders
from solo.packs.loader import stacked
from solo.packs.shapes import LONGEST_ID
from solo.sandbox.plans import ADVENTURE, Data


def write_pack(folder: Path, recipe: Recipe) -> str:
    """Gives the new pack's id. The folder has to be new or empty."""
    id_ = slug(re.sub(r"[\W_]+", " ", folder.resolve().name))[:LONGEST_ID].strip("-") or ADVENTURE
    if id_ in folders():
        raise UsageError(f"A pack called `{id_}` is already installed. Choose another name for the folder.")
    tables = {"pack": {"id": id_, "format": PACK_FORMAT, "name": "Sandbox"}} | _own_entries(recipe)
    try:
        if folder.is_file() or any(contents(folder)):
            raise UsageError(f"{folder} is already there. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / MANIFEST).write_text("\n".join(_sections(tables)), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"{folder} cannot be written: {error.strerror}.") from error
    return id_


def _own_entries(recipe: Recipe) -> Data:
    """All that differs from the stock, and the vehicles too, since those are what people want to change."""
    stock = stacked(recipe).data
    data = applied(stock, recipe.changes)
    entrants = [foe for chase in data.get("chases", {}).values() for foe in chase.get("foes", ())]
    ridden = {("vehicles", entry.get("vehicle")) for entry in (data["adventures"][ADVENTURE], *entrants)}
    own: Data = {}
    for table in dict.fromkeys([*(table for table in recipe.changes if table in data), *data]):
        for id_, entry in data[table].items():
            if entry != stock.get(table, {}).get(id_) or (table, id_) in ridden:
                own.setdefault(table, {})[id_] = entry
    return own


def _sections(tables: Data) -> Iterator[str]:
    for table, entries in tables.items():
        if table in ("pack", "rules", "journey"):
            yield _section(table, entries)
        else:
            yield from (_section(f"{table}.{_key(id_)}", entry) for id_, entry in entries.items())


def _section(heading: str, entry: Data) -> str:
    return f"[{heading}]\n" + "".join(f"{_key(key)} = {_value(value)}\n" for key, value in entry.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_value(item)}' for key, item in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)
