"""From a recipe to the content of one game."""

from msgspec.structs import replace

from solo.model import Content, UsageError
from solo.packs.changes import SET
from solo.packs.problems import PackError, dotted
from solo.packs.recipe import Recipe, collector_paused


@collector_paused()
def load(recipe: Recipe) -> Content:
    from solo.packs.draft import Draft, stacked  # Late, since a game from the cache needs no reader.

    draft = Draft(stacked(recipe), recipe.changes)
    if not draft.problems:
        return draft.content
    if SET in recipe.changes:
        load(replace(recipe, changes={key: value for key, value in recipe.changes.items() if key != SET}))
        raise UsageError("\n".join(f"With --set, {dotted(it.keys)}: {it.message}" for it in draft.faults))
    raise PackError(draft.problems)
