import pytest

from solo.base.errors import UsageError
from solo.packs import PackError, Recipe, find, installed, library, load
from tests.packs.making import FIXTURES, ferry_road, pack, write

PATHS = (FIXTURES / "ferry-road", FIXTURES / "duel")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "user_packs", lambda: tmp_path / "home")
    return tmp_path / "home"


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("last-ferry", ("ferry-road", "last-ferry")),
        ("Last Ferry", ("ferry-road", "last-ferry")),
        ("ferry-road", ("ferry-road", "last-ferry")),
        ("ferry-road:winch", ("ferry-road", "winch")),
        ("toll_run", ("ferry-road", "toll-run")),
        ("duel:core-bandits", ("duel", "core-bandits")),
    ],
)
def test_names_that_mean_one_thing(name, found):
    assert find(name, PATHS) == found


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("last-fery", "Did you mean `last-ferry`"),
        ("fery-road:winch", "Did you mean `ferry-road`"),
        ("ferry-road:wnch", "Did you mean `winch`"),
        ("duel:winch", "has no adventure or scene"),
        ("", "no adventure or scene"),
    ],
)
def test_names_that_mean_nothing(name, words):
    with pytest.raises(UsageError, match=words):
        find(name, PATHS)


def test_only_a_packs_own_ids_make_a_name_ambiguous(tmp_path):
    pack(tmp_path, "encounters.washout.coin = 1", head='requires = ["ferry-road"]')
    assert find("toll-run", (*PATHS, tmp_path)) == ("ferry-road", "toll-run")
    with pytest.raises(UsageError, match="ferry-road:washout or trial:washout"):
        find("washout", (*PATHS, tmp_path))


def test_a_pack_means_its_namesake_adventure_in_any_file_or_else_its_first(tmp_path):
    pack(tmp_path, 'adventures.later.name = "Later"', head='[adventures.opener]\nname = "Opener"')
    assert find("trial", [tmp_path]) == ("trial", "opener")
    write(tmp_path, {"story.toml": 'adventures.trial.name = "Namesake"'})
    assert find("trial", [tmp_path]) == ("trial", "trial")


def test_an_adventure_in_the_manifest_is_found_without_reading_the_rest(monkeypatch):
    monkeypatch.delattr(library, "read_folder")
    assert find("long-road") == ("long-road", "long-road")
    assert library.has_adventures(library.SHIPPED / "long-road")


def test_the_users_packs_are_found_and_a_given_path_wins(home, tmp_path):
    pack(home / "any-name", "encounters.only-at-home.coin = 1")
    assert find("only-at-home") == ("trial", "only-at-home")
    assert "only-at-home" not in load(pack(tmp_path / "given")).story


def test_a_broken_pack_stops_no_other(home):
    write(home, {"bytes/pack.toml": b"\xff\xfe", "shapes/pack.toml": "pack = 3\nadventures = { a = 1 }"})
    ferry_road(home / "ferry")
    packs = {info.id: info for info in installed()}
    assert {"bytes", "shapes", "core"} <= packs.keys()
    assert [(one.id, one.name) for one in packs["ferry-road"].adventures] == [
        ("last-ferry", "The Last Ferry")
    ]
    assert load(Recipe(find("last-ferry")[0])).pack.name == "The Ferry Road"


def test_a_name_in_an_unreadable_file_gets_that_files_message(tmp_path):
    pack(tmp_path, "[chases.dash\n")
    for name in ("dash", "trial:dash", "trial"):
        with pytest.raises(PackError, match=r"story\.toml:1"):
            find(name, [tmp_path])


def test_a_path_has_to_be_a_pack(tmp_path):
    with pytest.raises(UsageError, match="no pack folder"):
        installed([tmp_path / "missing"])
    with pytest.raises(PackError, match=r"Rename pack\.toml\.txt"):
        installed([write(tmp_path, {"pack.toml.txt": ""})])
