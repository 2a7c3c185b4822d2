"""Party files: heroes of the player's own, to take into any adventure."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec import inspect as mi

from solo.model import Content, UsageError
from solo.model.content.fields import MOST_IN_A_PARTY, CharacterId, Entry
from solo.model.content.pack import PACK_FORMAT
from solo.packs.doubts import doubts
from solo.packs.draft import Draft, stacked
from solo.packs.files import Source, read_file
from solo.packs.library import CORE
from solo.packs.plain import entry_data
from solo.packs.problems import Fault, PackError, Problem, warn, warning
from solo.packs.recipe import Recipe
from solo.packs.shapes import Reader, content_shape
from solo.packs.unknown import keep_unknown

OWN_TABLES = ("characters", "weapons", "edges", "hindrances", "abilities", "powers", "injuries", "skills")
"""The tables of a pack that a party file can hold, besides its `[party]`."""
PREFIX = "my-"


class Roster(Entry, frozen=True, kw_only=True):
    """The `[party]` table of a party file."""

    format: Annotated[int, Meta(ge=1, le=PACK_FORMAT)] = PACK_FORMAT
    """The version of the format: 1."""
    members: Annotated[tuple[CharacterId, ...], Meta(min_length=1, max_length=MOST_IN_A_PARTY)] = ()
    """Who sets out. By default, all the file's characters."""


class Party(NamedTuple):
    members: tuple[str, ...]
    changes: dict[str, Any]


def read_party(
    path: str | Path,
    recipe: Recipe | None = None,
    warn: Callable[[Problem], None] = warn,
    apart: bool = False,
) -> Party:
    """A party file, checked against the packs of `recipe`, whose Edges, skills and weapons it may use.

    Its ids get a prefix where those packs have the same ones. Without a recipe it is checked against the
    core pack. Then, or if they are to be kept `apart`, they all do. Skills are the exception: a story asks
    for them by id.
    """
    file = Path(path).expanduser().absolute()
    if not file.is_file():
        raise UsageError(f"There is no party file at {path}. `solo hero` makes one.")
    source = read_file(file.parent, file.name)
    if not isinstance(source, Source):
        raise PackError([source])
    return _read(source, recipe or Recipe(CORE), warn, PREFIX if apart or not recipe else "", sets_out=True)


def read_cast(source: Source, recipe: Recipe, prefix: str) -> Party:
    """Everyone in a file of that form, who need not be fit to set out. All its ids get the prefix."""
    return _read(source, recipe, warn, prefix, sets_out=False)


def _read(
    source: Source, recipe: Recipe, warn: Callable[[Problem], None], prefix: str, sets_out: bool
) -> Party:
    stack = stacked(recipe)
    beneath = Draft(stack, {})
    if beneath.problems:
        raise PackError(beneath.problems)
    stack.add_files([source], ("party", *OWN_TABLES))
    stack.manifest, roster = source, stack.data.pop("party", {})

    draft = Draft(stack, {})
    if unknown := keep_unknown(draft):
        draft = Draft(stack, {})
    reader = Reader(draft.references)
    members = reader.read(roster, mi.type_info(Roster), ("party",)).members
    members = members if members and sets_out else tuple(stack.own("characters"))
    # The file's entries stand over the packs' only for this reading, so what that does to those is no fault.
    faults = [fault for fault in draft.faults if draft.owns(fault.keys)] + reader.faults
    faults += [] if faults or stack.problems or not sets_out else _roster_faults(members, draft)
    if problems := draft.placed(faults, stack.problems):
        raise PackError(problems)

    for problem in draft.placed([*unknown, *_warnings(draft, beneath.content)]):
        warn(problem)
    changes, people = _kept_apart(draft, beneath.content, prefix)
    return Party(tuple(people.get(id_, id_) for id_ in members), changes)


def _warnings(draft: Draft, packs: Content) -> list[Fault]:
    differing = (id_ for id_, skill in packs.skills.items() if skill != draft.content.skills[id_])
    return [
        *(fault for fault in doubts(draft) if fault.keys[0] != "skills"),
        *(
            warning(("skills", id_), "The game has this skill already, and uses its own.")
            for id_ in differing
        ),
    ]


def _kept_apart(draft: Draft, packs: Content, prefix: str) -> tuple[dict[str, Any], dict[str, str]]:
    """The file's entries as changes that replace nothing, and the ids that its characters have there."""
    own, names = {}, {}
    for table in OWN_TABLES:
        taken, shared = set(getattr(packs, table)), table == "skills"
        taken |= set(packs.parts) if table == "characters" else set()
        ids = [id_ for id_ in draft.stack.own(table) if not (shared and id_ in taken)]
        own[table] = {id_: entry_data(getattr(draft.content, table)[id_]) for id_ in ids}
        names[table] = _free_names(own[table], taken, "" if shared else prefix)
    return _renamed(own, names), names["characters"]


def _roster_faults(members: tuple[str, ...], draft: Draft) -> list[Fault]:
    keys = ("party", "members")
    if not any(draft.content.characters[id_].wild_card for id_ in members):
        return [Fault(keys, "The party needs a hero: one of its [characters] with `wild_card = true`.")]
    if len(members) > MOST_IN_A_PARTY:
        fix = "Say who sets out with `members`, under [party]."
        return [Fault(keys, f"A party may be {MOST_IN_A_PARTY} strong at most, not {len(members)}. {fix}")]
    return []


def _free_names(ids: dict[str, Any], taken: set[str], prefix: str) -> dict[str, str]:
    names: dict[str, str] = {}
    used = taken | set(ids)
    for id_ in ids:
        name = id_
        while (prefix or id_ in taken) and name in used:
            name = (prefix or PREFIX) + name
        names[id_] = name
        used.add(name)
    return names


def _renamed(tables: dict[str, Any], names: dict[str, dict[str, str]]) -> dict[str, Any]:
    """`tables` with their entries, and all that refers to them, under new ids."""
    reader = Reader()
    reader.read(tables, content_shape())
    for kind, id_, keys in reader.uses:
        if (name := names.get(kind, {}).get(id_, id_)) != id_:
            holder: Any = tables
            for key in keys[:-1]:
                holder = holder[key]
            holder[keys[-1]] = name
    return {
        table: {names[table][id_]: entry for id_, entry in entries.items()}
        for table, entries in tables.items()
        if entries
    }
