"""Saved games: the file, its lock, undo and the journal."""

from solo.saves.format import SaveError, Setup
from solo.saves.journal import Entry
from solo.saves.listing import Listed, listing, read_journal
from solo.saves.save import NameTaken, Save

__all__ = [
    "Entry", "Listed", "NameTaken", "Save", "SaveError", "Setup", "listing", "read_journal",
]  # fmt: skip
