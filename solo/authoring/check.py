"""Everything that `solo check` does to a pack, in order."""

from pathlib import Path

from msgspec import Struct

from solo.authoring.story import Story
from solo.packs import PackError, Problem, Recipe
from solo.packs.library import CORE, pack_id
from solo.packs.loader import Draft, collector_paused, stacked


class Report(Struct, frozen=True):
    pack: str
    problems: list[Problem]

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)


@collector_paused()
def check(folder: Path, paths: tuple[str, ...] = (), runs: int = 0) -> Report:
    recipe = Recipe(pack_id(folder), (*paths, str(folder)))
    try:
        draft = Draft(stacked(recipe), {})
    except PackError as error:
        return Report(recipe.pack, list(error.problems))
    faults = list(draft.faults)
    if draft.stack.whole and recipe.pack != CORE:
        faults += Story(draft).warnings()
    return Report(recipe.pack, draft.placed(faults, draft.stack.problems))
