"""Content that is kept from one start to the next is always what the packs say now."""

import msgspec
import pytest

from solo.packs import PackError, Recipe, cache, load
from solo.packs.cache import MOST_KEPT, load_cached

PACK = """
pack = { id = "tiny", name = "Tiny", format = 1 }
characters.ann.name = "Ann"
"""


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache" / "content"


@pytest.fixture
def recipe(tmp_path, kept):
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny" / "pack.toml").write_text(PACK)
    load_cached(recipe := Recipe("tiny", (str(tmp_path / "tiny"),)))
    return recipe


def test_a_second_start_reads_no_pack_and_has_the_same_content(kept, monkeypatch):
    first = load_cached(Recipe("long-road"))
    monkeypatch.delattr(cache, "load")
    assert msgspec.structs.asdict(load_cached(Recipe("long-road"))) == msgspec.structs.asdict(first)


def test_an_edit_of_the_same_length_is_seen(recipe, tmp_path):
    (tmp_path / "tiny" / "pack.toml").write_text(PACK.replace("Ann", "Amy"))
    assert load_cached(recipe).characters["ann"].name == "Amy"


def test_a_new_file_that_cannot_be_read_is_still_reported(recipe, tmp_path):
    (tmp_path / "tiny" / "more.toml").write_bytes(b"\xff\xfe")
    with pytest.raises(PackError, match="UTF-8"):
        load_cached(recipe)


def test_a_games_own_changes_are_kept_apart_and_old_entries_go(recipe, kept):
    for name in map(str, range(MOST_KEPT + 2)):
        own = msgspec.structs.replace(recipe, changes={"characters": {"ann": {"name": name}}})
        assert load_cached(own).characters["ann"].name == name
    assert len(list(kept.iterdir())) == MOST_KEPT


def test_a_damaged_or_closed_cache_changes_nothing(recipe, kept):
    [entry] = kept.iterdir()
    entry.write_bytes(entry.read_bytes()[:99])
    assert load_cached(recipe).characters == load(recipe).characters
    entry.unlink()
    kept.rmdir()
    kept.write_text("in the way")
    assert load_cached(recipe).characters["ann"].name == "Ann"
