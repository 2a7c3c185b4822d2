"""Packs: from folders of TOML to the content of one game, or to messages that say what to mend."""

from solo.packs.changes import merged
from solo.packs.library import AdventureInfo, PackInfo, find, installed
from solo.packs.loader import load
from solo.packs.problems import PackError, Problem
from solo.packs.recipe import Recipe

__all__ = [
    "AdventureInfo", "PackError", "PackInfo", "Problem", "Recipe",
    "find", "installed", "load", "merged",
]  # fmt: skip
