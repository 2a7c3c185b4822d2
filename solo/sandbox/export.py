"""Writing a sandbox scene out as a pack, to edit or to simulate."""

import re
from pathlib import Path

import tomlkit

from solo import files
from solo.model import UsageError, slug
from solo.model.content.pack import PACK_FORMAT
from solo.packs import Recipe
from solo.packs.changes import applied
from solo.packs.draft import stacked
from solo.packs.files import MANIFEST, contents
from solo.packs.library import CORE, folders
from solo.packs.shapes import LONGEST_ID
from solo.sandbox.plans import ADVENTURE, Data


def write_pack(folder: Path, recipe: Recipe) -> str:
    """Gives the new pack's id. The folder has to be new or empty."""
    id_ = slug(re.sub(r"[\W_]+", " ", folder.resolve().name))[:LONGEST_ID].strip("-") or ADVENTURE
    if id_ in folders():
        raise UsageError(f"A pack called `{id_}` is already installed. Choose another name for the folder.")
    requires = {"requires": [recipe.pack]} if recipe.pack != CORE else {}
    tables = {"pack": {"id": id_, "format": PACK_FORMAT, "name": "Sandbox"} | requires} | _own_entries(recipe)
    with files.reporting(folder, UsageError):
        if folder.is_file() or any(contents(folder)):
            raise UsageError(f"{folder} is already there. Name a new or empty folder.")
        files.write_folder(folder, {MANIFEST: tomlkit.dumps(tables).encode()})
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
