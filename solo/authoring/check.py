"""Everything that `solo check` does to a pack, in order."""

from collections.abc import Iterator
from pathlib import Path

import oslex
from msgspec import Struct

from solo.authoring.explore import Explorer, Failure
from solo.authoring.playthroughs import play_through
from solo.authoring.story import Story
from solo.campaign import as_changes, whole_map
from solo.model import UsageError
from solo.packs import PackError, Problem, Recipe, merged
from solo.packs.doubts import doubts
from solo.packs.draft import Draft, stacked
from solo.packs.files import MANIFEST, Source, contents, read_file, shown
from solo.packs.library import CORE, copies, pack_folder, pack_id, rivalry
from solo.packs.party import read_party
from solo.packs.problems import Fault
from solo.packs.recipe import collector_paused, family
from solo.packs.syntax import parse
from solo.packs.wording import key_name

USUAL_RUNS = 200
USUAL_DECISIONS = 20_000
USUAL_FAILURES = 20
"""Unless told how many games to play, the check starts no more once it has reached any of these three."""


class Report(Struct, frozen=True):
    pack: str
    problems: list[Problem]
    playthroughs: int = 0
    runs: int = 0
    never_reached: dict[str, list[str]] = {}
    """Scenes, choices and endings. Empty unless games were played at random."""

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)


def check_path(path: str, paths: tuple[str, ...] = (), runs: int | None = None, seed: int = 1) -> Report:
    """A pack, or a party file, which is read over the last of `paths`."""
    if not is_party_file(file := Path(path).expanduser()):
        return check(pack_folder(path), paths, runs, seed)
    if runs:
        raise UsageError(f"{path} is a party file, which has no games to play. Leave out --runs.")
    problems: list[Problem] = []
    try:
        read_party(file, Recipe(pack_id(Path(paths[-1])) if paths else CORE, paths), problems.append)
    except PackError as error:
        problems += error.problems
    return Report(file.name, problems)


def is_party_file(path: Path) -> bool:
    """It has a `[party]`, or lies in no pack."""
    if not path.is_file() or path.name.lower().startswith("pack."):
        return False
    source = read_file(path.parent, path.name)
    tables = map(key_name, parse(source.text).data) if isinstance(source, Source) else ()
    return "party" in tables or not any((folder / MANIFEST).exists() for folder in path.absolute().parents)


def check(folder: Path, paths: tuple[str, ...] = (), runs: int | None = None, seed: int = 1) -> Report:
    id_ = pack_id(folder)
    try:
        draft, faults = _read(folder, paths)
    except PackError as error:
        return Report(id_, list(error.problems))
    others = [*draft.stack.problems, *_misnamed(folder), *_copies(folder, paths)]
    if draft.faults or draft.stack.problems or (runs == 0 and not draft.content.playthroughs):
        return Report(id_, draft.placed(faults, others))

    explorer, played = Explorer(draft), 0
    while explorer.starts and (played < runs if runs is not None else _wants_more(explorer, played)):
        explorer.play(seed + played)
        played += 1
    again = ["solo", "check", shown(folder) or ".", *(word for path in paths for word in ("--pack", path))]
    for failure in explorer.failures.values():
        faults = _with_failure(faults, failure, [*again, *(["--seed", str(seed)] if seed != 1 else [])])
    faults += filter(
        None, (play_through(draft.content, game, explorer.note) for game in draft.content.playthroughs)
    )
    unseen = explorer.never_reached() if played else {}
    return Report(id_, draft.placed(faults, others), len(draft.content.playthroughs), played, unseen)


def replay(folder: Path, paths: tuple[str, ...], first_seed: int, seed: int) -> list[str]:
    """The steps of one of the check's random games."""
    draft, _ = _read(folder, paths)
    if draft.problems:
        raise PackError(draft.problems)
    explorer = Explorer(draft)
    if seed < first_seed or not explorer.starts:
        raise UsageError(f"The check plays no game with the seed {seed}.")
    for each in range(first_seed, seed + 1):
        explorer.play(each)
    return explorer.trail


@collector_paused()
def _read(folder: Path, paths: tuple[str, ...]) -> tuple[Draft, list[Fault]]:
    """The pack, with all that can be said of it without playing."""
    recipe = Recipe(pack_id(folder), (*paths, str(folder)))
    draft = Draft(stacked(recipe), {})
    faults, campaigns = draft.faults, [id_ for id_, it in draft.content.adventures.items() if it.campaign]
    story: Draft | None = draft if draft.stack.whole and recipe.pack != CORE else None
    if story and campaigns:  # Its story can be followed only over a map, which only a sound pack can make.
        maps = (as_changes(draft.content, whole_map(draft.content, id_)) for id_ in campaigns)
        story = None if faults else Draft(draft.stack, merged(*maps))
        faults = story.faults if story else faults
    return draft, faults + (Story(story).warnings() if story else []) + doubts(draft)


def _wants_more(explorer: Explorer, played: int) -> bool:
    few = played < USUAL_RUNS and explorer.decisions < USUAL_DECISIONS
    return few and explorer.failed_games < USUAL_FAILURES


def _with_failure(faults: list[Fault], failure: Failure, command: list[str]) -> list[Fault]:
    """A failure that a warning foretold takes its place, and its more exact line and fix."""
    proof = f"Seed {failure.seed} shows it: {oslex.join([*command, '--replay', str(failure.seed)])}"
    for fault in faults:
        if fault.keys[:2] == failure.keys and "dead end" in fault.message and "dead end" in failure.message:
            return [
                *(other for other in faults if other != fault),
                Fault(fault.keys, f"{fault.message} {proof}"),
            ]
    return [*faults, Fault(failure.keys, f"{failure.message} {proof}")]


def _copies(folder: Path, paths: tuple[str, ...]) -> Iterator[Problem]:
    """An author who edits one copy of a pack and plays another sees none of their changes."""
    everywhere = (*paths, str(folder))
    found = copies(everywhere)
    return filter(None, (rivalry(id_, found[id_]) for id_ in family(pack_id(folder), everywhere)))


def _misnamed(folder: Path) -> Iterator[Problem]:
    """Notepad adds .txt to a name unless it is told not to."""
    for path in contents(folder):
        if path.name.lower().endswith(".toml.txt"):
            message = "This file is not part of the pack. Rename it to end in .toml."
            yield Problem("warning", path.relative_to(folder).as_posix(), 1, message, folder=shown(folder))
