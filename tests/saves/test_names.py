import pytest

from solo.base.errors import UsageError
from solo.saves import NameTaken, Save, SaveError, listing
from solo.shelf import saves_folder
from tests.saves.playing import FIXTURES, answer, begin, files, setup, state

ESCAPES = ["../out", "..", "/tmp/out", "a/b", "a\\b", "C:out"]


def test_a_new_game_never_takes_an_old_ones_name(tmp_path):
    with begin(tmp_path) as first:
        answer(first)
    before = files(tmp_path)
    with Save.create(tmp_path, setup()) as unwritten, begin(tmp_path) as third:
        assert [first.name, unwritten.name, third.name] == ["last-ferry", "last-ferry-2", "last-ferry-3"]
    for name in ("last-ferry", "LAST-FERRY", " last-ferry.json "):
        with pytest.raises(NameTaken, match="already a save called last-ferry"):
            Save.create(tmp_path, setup(), name)
    assert before.items() <= files(tmp_path).items()


def test_even_a_damaged_save_keeps_its_name(tmp_path):
    (tmp_path / "last-ferry.json").write_bytes(b"")
    with begin(tmp_path) as save:
        assert save.name == "last-ferry-2"


def test_one_game_has_a_save_at_a_time(tmp_path):
    with begin(tmp_path, name="one") as first, begin(tmp_path, name="two") as second:
        with pytest.raises(SaveError, match="open in another game"):
            Save.open(tmp_path, "ONE")
        with pytest.raises(NameTaken, match="open in another game"):
            second.copy("one", overwrite=True)
        answer(first)
        assert {save.state for save in listing(tmp_path)} == {"playing"}
    with Save.open(tmp_path, "one") as again:
        assert state(again) == state(first)


def test_a_copy_replaces_another_save_only_when_told_to(tmp_path):
    begin(tmp_path, name="old").close()
    with begin(tmp_path, setup("winch"), "new") as save:
        with pytest.raises(NameTaken):
            save.copy("Old")
        assert save.copy("Old", overwrite=True) == "old"
    with Save.open(tmp_path, "old") as old:
        assert state(old) == state(save)


@pytest.mark.parametrize("name", [*ESCAPES, ".hidden", "-x", "NUL", "com1.txt", "a\x1bb", " ", "x" * 61])
def test_a_name_cannot_leave_the_folder(tmp_path, name):
    folder = tmp_path / "saves"
    with begin(folder) as save:
        before = sorted(tmp_path.rglob("*"))
        for attempt in (lambda: Save.create(folder, setup(), name), lambda: save.copy(name)):
            with pytest.raises(UsageError, match="cannot have that name"):
                attempt()
    assert sorted(tmp_path.rglob("*")) == before


def test_a_path_opens_nothing_outside_the_folder(tmp_path):
    begin(tmp_path, name="outside").close()
    begin(tmp_path / "saves").close()
    for name in ("../outside", str(tmp_path / "outside")):
        with pytest.raises(SaveError, match="no save called"):
            Save.open(tmp_path / "saves", name)


@pytest.mark.parametrize("name", ["Zoë's run", "v1.2", "[d8] & co", "旅" * 60])
def test_any_ordinary_name_will_do(tmp_path, name):
    begin(tmp_path, name=name).close()
    with Save.open(tmp_path, name.upper()) as save:
        assert save.name == name


def test_a_mistyped_name_gets_a_suggestion(tmp_path):
    with pytest.raises(SaveError, match="no saves in"):
        Save.open(tmp_path)
    begin(tmp_path).close()
    with pytest.raises(SaveError, match="Did you mean `last-ferry`"):
        Save.open(tmp_path, "last-fery")


def test_the_folder_is_the_flags_then_the_variables_then_the_checkouts(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "variable"))
    assert saves_folder(tmp_path / "flag") == tmp_path / "flag"
    assert saves_folder() == tmp_path / "variable"
    monkeypatch.setenv("SOLO_SAVES", "")
    assert saves_folder() == FIXTURES.resolve().parent.parent / "saves"
