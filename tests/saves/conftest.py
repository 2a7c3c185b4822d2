import msgspec
import pytest

from solo.saves.packs import SavedPacks


@pytest.fixture
def packs_read_once(monkeypatch):
    """For tests that open a save hundreds of times, and leave its packs alone."""
    find, shelves = SavedPacks.find, {}

    def remembering(recipe, stamps, paths=()):
        key = msgspec.json.encode((recipe, paths))
        if key not in shelves:
            shelves[key] = find(recipe, stamps, paths)
        return shelves[key]

    monkeypatch.setattr(SavedPacks, "find", remembering)
