import json
import random

import pytest

from solo.base.errors import SoloError
from solo.saves import Save, SaveError, listing, read_journal
from solo.saves import format as save_format
from solo.saves.journal import LOST
from tests.saves.playing import answer, begin, files, long_setup, play, play_out, rewrite, setup, state

RUINS = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "not a save": lambda data: b'{"name": "something else"}',
    "a list": lambda data: b"[1, 2]",
    "bottomless": lambda data: b'{"format": 1, "settings": {"a": ' + b"[" * 100_000,
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "nonsense": lambda data: data.replace(b'"party":["ines"', b'"party":["nobody"'),
}
ODD_VALUES = [None, True, -1, 0, 1, 3, 54, 10**30, 0.5, "", "ines", "pickup-1", "\x1b[2J", [], [[]], {}]


@pytest.fixture
def played(tmp_path):
    with begin(tmp_path, long_setup(), "game") as save:
        play(save, 5)
    return state(save)


@pytest.mark.parametrize("ruin", RUINS.values(), ids=RUINS)
def test_a_damaged_save_falls_back_and_says_so(tmp_path, played, ruin):
    file = tmp_path / "game.json"
    file.write_bytes(ruin(file.read_bytes()))
    with Save.open(tmp_path) as save:
        [notice] = save.take_notices()
        assert notice.startswith("The save game is damaged") and notice.endswith("its last good copy.")
        assert state(save) == played
        answer(save)
    assert listing(tmp_path)[0].state == "playing"


@pytest.mark.parametrize("ruin", RUINS.values(), ids=RUINS)
def test_with_no_good_copy_it_is_left_alone(tmp_path, played, ruin):
    for file in (tmp_path / "game.json", tmp_path / "game.backup"):
        file.write_bytes(ruin(file.read_bytes()))
    before = files(tmp_path)
    with pytest.raises(SaveError, match=r"game is damaged.*no good copy"):
        Save.open(tmp_path)
    assert files(tmp_path) == before


def test_a_damaged_file_is_listed_and_the_others_open(tmp_path, played):
    (tmp_path / "empty.json").write_bytes(b"")
    (tmp_path / "folder.json").mkdir()
    assert {save.name: save.state for save in listing(tmp_path)} == {"empty": "damaged", "game": "playing"}
    with Save.open(tmp_path, "game") as save:
        assert state(save) == played
    with Save.open(tmp_path) as latest:
        assert latest.name == "game"


def test_a_save_that_an_editor_has_tidied_is_the_same_save(tmp_path, played):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    with Save.open(tmp_path) as save:
        assert (state(save), save.take_notices()) == (played, [])


def test_a_journal_whose_line_ends_were_changed_is_the_same_journal(tmp_path, played):
    file = tmp_path / "game.journal"
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    with Save.open(tmp_path) as save:
        assert (state(save), save.take_notices()) == (played, [])
        new = answer(save)
    assert read_journal(tmp_path)[1] == [*played[-1], new]


@pytest.mark.parametrize("lines", [0, 3])
def test_the_game_outlives_its_journal(tmp_path, played, lines):
    file = tmp_path / "game.journal"
    file.write_bytes(b"".join(file.read_bytes().splitlines(keepends=True)[:lines]))
    with Save.open(tmp_path) as save:
        assert "The game is whole" in save.take_notices()[0]
        new = answer(save)
    assert read_journal(tmp_path)[1] == [*played[-1][:lines], LOST, new]


def test_a_newer_save_is_refused_and_its_older_copy_is_not_used(tmp_path, played):
    rewrite(tmp_path / "game.json", lambda data: data.update(format=2, now="something new"))
    before = files(tmp_path)
    with pytest.raises(SaveError, match="comes from a newer solo: its format is 2"):
        Save.open(tmp_path)
    assert (listing(tmp_path)[0].state, files(tmp_path)) == ("newer", before)


def test_an_older_save_goes_through_each_later_migration_in_turn(tmp_path, played, monkeypatch):
    def marking(step):
        return lambda data: data | {"settings": {"steps": [*data["settings"].get("steps", []), step]}}

    monkeypatch.setattr(save_format, "MIGRATIONS", [marking("1 to 2"), marking("2 to 3")])
    for _ in range(2):
        with Save.open(tmp_path) as save:
            assert (state(save), save.settings) == (played, {"steps": ["1 to 2", "2 to 3"]})
            save.commit()
    assert json.loads((tmp_path / "game.json").read_bytes())["format"] == 3


def places_in(node):
    for key in node if isinstance(node, dict) else range(min(len(node), 4)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


@pytest.mark.usefixtures("packs_read_once")
@pytest.mark.parametrize(("scene", "answers"), [("last-ferry", 3), ("toll-run", 6), ("winch", 2)])
def test_a_save_edited_by_hand_plays_or_gives_a_message(tmp_path, scene, answers):
    with begin(tmp_path, setup(scene, 4), "game") as save:
        play(save, answers)
    (tmp_path / "game.backup").unlink()
    file, edits = tmp_path / "game.json", random.Random(scene)
    whole, refused = file.read_bytes(), 0
    for _ in range(EDITS := 250):
        data = json.loads(whole) | {"undo": []}
        node, key = edits.choice(list(places_in(data)))
        node[key] = edits.choice(ODD_VALUES)
        if edits.random() < 0.2:
            del node[key]
        file.write_text(json.dumps(data), encoding="utf-8")
        assert len(listing(tmp_path)) == 1
        try:
            with Save.open(tmp_path) as save:
                save.journal()
                play_out(save.game, most=30)
        except SoloError as error:
            assert "The save game" in str(error) and "\x1b" not in str(error)
            refused += 1
    assert 0 < refused < EDITS
