"""House rules in a file of their own, to lay over any game."""

from pathlib import Path
from typing import Any

from solo.model import UsageError, printable, slug
from solo.model.content.pack import STORY_TABLES, Pack
from solo.packs.doubts import doubts
from solo.packs.draft import Draft, stacked
from solo.packs.files import MANIFEST, Source, read_file, read_folder
from solo.packs.library import SHIPPED
from solo.packs.problems import PackError, hint, warn
from solo.packs.recipe import Recipe

EXAMPLES = SHIPPED / "house-rules"
_OF_A_STORY = ("playthroughs", "aliases", "adventures", "routes", *STORY_TABLES)
TABLES = tuple(table for table in Pack.__struct_fields__ if table not in _OF_A_STORY)


def examples() -> dict[str, Path]:
    return {file.stem: file for file in sorted(EXAMPLES.glob("*.toml"))}


def read_house(name: str, recipe: Recipe) -> dict[str, Any]:
    """The changes that a file, a pack's folder or one of the examples makes to the packs of `recipe`.

    Its entries amend those of the same id, since a house rule seldom means to replace one whole.
    """
    stack, sources = stacked(recipe), _sources(name)
    if problems := Draft(stack, {}).problems:
        raise PackError(problems)
    about = stack.data["pack"].copy()
    stack.add_files(sources, TABLES, amending=True)
    stack.manifest, stack.data["pack"] = sources[0], about
    draft = Draft(stack, {})
    if draft.problems:
        raise PackError(draft.problems)
    for problem in draft.placed([it for it in doubts(draft) if draft.owns(it.keys)]):
        warn(problem)
    own = {table: stack.own(table) for table in TABLES if table != "pack"}
    if not any(own.values()):
        raise UsageError(printable(f"{name} has no rules in it. Put them under a heading such as [rules]."))
    return {table: {id_: stack.data[table][id_] for id_ in ids} for table, ids in own.items() if ids}


def _sources(name: str) -> list[Source]:
    path = Path(name).expanduser().absolute()
    if (path / MANIFEST).is_file():
        sources, problems = read_folder(path)
        if problems:
            raise PackError(problems)
        return sources
    if not path.is_file():
        if slug(name) not in (known := examples()):
            advice = hint(slug(name), known, most=len(known))
            raise UsageError(
                printable(f"There is no file or example of house rules called `{name}`.{advice}")
            )
        path = known[slug(name)]
    if not isinstance(source := read_file(path.parent, path.name), Source):
        raise PackError([source])
    return [source]
