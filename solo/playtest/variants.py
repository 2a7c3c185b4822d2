"""Turning `--compare NAME=VALUES` into one trial for each value."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from solo.ai import NAMES
from solo.model import UsageError, listed, printable, slug
from solo.packs import Recipe, merged
from solo.packs.assignments import changes_from
from solo.packs.house import read_house
from solo.playtest.dials import DIALS, turned, whole_range
from solo.playtest.runs import Trial

MOST_VALUES, MOST_AXES, MOST_VARIANTS = 20, 2, 100
LONGEST_RANGE = 1000
AS_IT_IS = ""

_RANGE = re.compile(r"([+-]?[0-9]{1,7})\.\.([+-]?[0-9]{1,7})")
_VALUE = re.compile(r"(?:\[[^\]]*\]|[^,])+")


def variants(trial: Trial, comparisons: Sequence[str]) -> list[Trial]:
    """One for each way of taking a value from each comparison. The first is the baseline."""
    axes = [axis(trial, it) for it in comparisons]
    if len(axes) > MOST_AXES:
        raise UsageError("A grid has two sides, so give --compare twice at most.")
    if len({slug(name) for name, _ in axes}) < len(axes):
        raise UsageError(f"--compare {axes[0][0]} is given twice. Put all its values in one.")
    trials = [trial]
    for name, values in axes:
        if not 1 <= len(values) <= MOST_VALUES:
            raise UsageError(
                f"--compare {name}: give 1 to {MOST_VALUES} values, as in {name}=1,2 or {name}=1..4."
            )
        values = values if len(values) > 1 else [AS_IT_IS, *values]
        trials = [variant(it, name, value) for it in trials for value in values]
    if len(trials) > MOST_VARIANTS:
        raise UsageError(f"That grid has {len(trials)} cells, and may have {MOST_VARIANTS}.")
    return trials


def axis(trial: Trial, comparison: str) -> tuple[str, list[str]]:
    """What is to change, and its values."""
    name, _, given = (part.strip() for part in comparison.partition("="))
    if not given and slug(name) in DIALS:
        return slug(name), [str(it) for it in whole_range(trial, slug(name))]
    if not given and "." not in name and slug(name) not in ("ai", "foe-ai", "house"):
        given = "off,on"
    return name, _values(given)


def variant(trial: Trial, name: str, value: str) -> Trial:
    changed = _changed(trial, name, value) if value else trial
    return replace(changed, settings=(*trial.settings, (printable(name), printable(value))))


def _values(given: str) -> list[str]:
    if span := _RANGE.fullmatch(given):
        first, last = int(span[1]), int(span[2])
        step = 1 if last >= first else -1
        return [str(number) for number in range(first, last + step, step)[:LONGEST_RANGE]]
    return [value.strip() for value in _VALUE.findall(given)]


def _changed(trial: Trial, name: str, value: str) -> Trial:
    if (seat := name.replace("-", "_")) in ("ai", "foe_ai"):
        if value not in NAMES:
            raise UsageError(f"--compare: {value} is not a player. There are {listed(list(NAMES))}.")
        return replace(trial, **{seat: value})
    if slug(name) in DIALS:
        if not re.fullmatch("[0-9]{1,4}", value):
            raise UsageError(printable(f"--compare {name}: `{value}` is not a whole number."))
        return turned(trial, slug(name), int(value))
    setting, bare = [f"{name}={value}"], Recipe(trial.recipe.pack, trial.recipe.paths)
    if slug(name) == "house":
        change = {} if slug(value) == "none" else read_house(value, bare)
    else:
        change = changes_from([], setting) if "." in name else changes_from(setting, [])
    return replace(trial, recipe=replace(trial.recipe, changes=merged(trial.recipe.changes, change)))
