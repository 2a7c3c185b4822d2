"""Party files: heroes of the player's own, to take into any adventure."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec import inspect as mi

from solo.model import UsageError, slug
from solo.model.content.fields import MOST_MARKERS, CharacterId, Entry
from solo.model.content.pack import PACK_FORMAT
from solo.packs.files import Source, read_file
from solo.packs.library import CORE
from solo.packs.loader import Draft, Recipe, stacked
from solo.packs.problems import Fault, PackError
from solo.packs.shapes import Reader, key_name
from solo.packs.stack import Stack

PREFIX = "my-"


class Roster(Entry, frozen=True, kw_only=True):
    """The `[party]` table of a party file."""

    format: Annotated[int, Meta(ge=1, le=PACK_FORMAT)] = PACK_FORMAT
    """The version of the format: 1."""
    members: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=MOST_MARKERS)] = ()
    """Who sets out. By default, all the file's characters."""


class Party(NamedTuple):
    members: tuple[str, ...]
    changes: dict[str, Any]


def read_party(path: str | Path, recipe: Recipe | None = None) -> Party:
    """A party file, checked against the packs of `recipe`, whose Edges, skills and weapons it may use.

    Its ids get a prefix where those packs have the same ones. Without a recipe it is checked against the
    core pack, and they all do.
    """
    file = Path(path).expanduser().absolute()
    if not file.is_file():
        raise UsageError(f"There is no party file at {path}. `solo hero` makes one.")
    source = read_file(file.parent, file.name)
    if not isinstance(source, Source):
        raise PackError([source])
    stack = stacked(recipe or Recipe(CORE))
    if problems := Draft(stack, {}).problems:
        raise PackError(problems)
    taken = {table: set(stack.data[table]) for table in ("characters", "weapons")}
    stack.add_files([source], ("party", *taken))
    roster = stack.data.pop("party", {})
    alone = Stack()  # Over the packs, an entry that shares an id loses its place in the order.
    alone.add_files([source], ("party", *taken))
    own = {table: alone.data.get(table, {}) for table in taken}

    draft = Draft(stack, {})
    reader = Reader({"characters": draft.content.characters}, {})
    members = reader.read(roster, mi.type_info(Roster), ("party",)).members or tuple(own["characters"])
    # The file's entries stand over the packs' only for this reading, so what that does to those is no fault.
    faults = [fault for fault in draft.faults if stack.origin(fault.keys) is source] + reader.faults
    faults += [] if faults or stack.problems else _roster_faults(members, draft)
    stack.manifest = source
    if problems := draft.placed(faults, stack.problems):
        raise PackError(problems)

    people, arms = (_free_names(own[table], taken[table], always=recipe is None) for table in own)
    changes = {
        "characters": {people[id_]: _rearmed(entry, arms) for id_, entry in own["characters"].items()},
        "weapons": {arms[id_]: entry for id_, entry in own["weapons"].items()},
    }
    return Party(tuple(people.get(id_, id_) for id_ in members), changes)


def _roster_faults(members: tuple[str, ...], draft: Draft) -> list[Fault]:
    keys = ("party", "members")
    if not any(draft.content.characters[id_].wild_card for id_ in members):
        return [Fault(keys, "The party needs a hero: one of its [characters] with `wild_card = true`.")]
    if len(members) > MOST_MARKERS:
        return [Fault(keys, f"A party may be {MOST_MARKERS} strong at most.")]
    return []


def _free_names(ids: dict[str, Any], taken: set[str], always: bool) -> dict[str, str]:
    names: dict[str, str] = {}
    used = taken | set(ids)
    for id_ in ids:
        name = id_
        while (always or id_ in taken) and name in used:
            name = PREFIX + name
        names[id_] = name
        used.add(name)
    return names


def _rearmed(character: dict[str, Any], weapons: dict[str, str]) -> dict[str, Any]:
    return {
        key: [weapons.get(slug(id_), id_) for id_ in value] if key_name(key) == "weapons" else value
        for key, value in character.items()
    }
