import os
import unicodedata

import pytest
from msgspec.structs import asdict

from solo.base.text import CONTROLS
from solo.packs import PackError, Recipe, files, load
from solo.packs.recipe import edition_of
from tests.packs.making import edit, ferry_road, pack, problems, write


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
    ids=["bom", "crlf", "both", "decomposed"],
)
def test_ordinary_ways_of_saving_give_the_same_game_and_digest(tmp_path, save):
    recipe = ferry_road(tmp_path)
    write(tmp_path, {"more.toml": '[items."café"]\nname = "Café"\ntext = """one\ntwo"""\n'})
    clean, hashes = asdict(load(recipe)), edition_of(recipe).hashes
    for path in tmp_path.iterdir():
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    assert asdict(load(recipe)) == clean
    assert edition_of(recipe).hashes == hashes


def test_an_edit_changes_only_its_own_packs_digest(tmp_path):
    recipe = ferry_road(tmp_path)
    before = edition_of(recipe).hashes
    edit(tmp_path / "road.toml", "days = 3", "days = 4")
    assert [id_ for id_, digest in edition_of(recipe).hashes.items() if digest != before[id_]] == [
        "ferry-road"
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["cast.toml", "pack.toml"])
def test_another_encoding_gets_one_message_that_names_the_file(tmp_path, encoding, name):
    recipe = ferry_road(tmp_path / "ferry-road")
    path = tmp_path / "ferry-road" / name
    path.write_bytes(f"# café\n{path.read_text()}".encode(encoding))
    [problem] = problems(recipe)
    assert (problem.file, problem.line) == (name, 1)
    assert "Save it as UTF-8" in problem.message


def test_subfolders_merge_and_what_editors_leave_is_ignored(tmp_path):
    recipe = pack(tmp_path)
    junk = ["._cast.toml", ".#cast.toml", "~$cast.toml", "cast.toml~", "cast.toml.bak", ".git/x.toml"]
    write(tmp_path, dict.fromkeys([*junk, "other/pack.toml", "other/more.toml"], b"\xff not TOML"))
    write(tmp_path, {"gear/deep/Rope.TOML": '[items.rope]\nname = "Rope"'})
    assert load(recipe).items.keys() - load(Recipe("core")).items.keys() == {"rope"}


def test_links_may_not_lead_outside_the_folder(tmp_path):
    recipe = pack(tmp_path / "pack")
    write(tmp_path, {"outside/private.toml": "private words"})
    (tmp_path / "pack/file.toml").symlink_to(tmp_path / "outside/private.toml")
    (tmp_path / "pack/folder").symlink_to(tmp_path / "outside")
    (tmp_path / "pack/loop.toml").symlink_to(tmp_path / "pack/loop.toml")
    found = problems(recipe)
    assert [problem.file for problem in found] == ["file.toml", "folder", "loop.toml"]
    assert "private words" not in str(PackError(found))


def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    recipe = pack(tmp_path)
    os.mkfifo(tmp_path / "pipe.toml")
    [problem] = problems(recipe)
    assert "not an ordinary file" in problem.message


def test_control_characters_reach_neither_content_nor_messages(tmp_path):
    recipe = pack(tmp_path, r'items.rope.name = "Ro\u001b[2J\u009b\u202epe"')
    assert load(recipe).items["rope"].name == "Ro[2Jpe"
    write(tmp_path, {"a\x1b.toml": '"\\u001b[2J" = 1\n', "b.toml": "x = \x1b[2J\n"})
    found = problems(recipe)
    assert len(found) == 2
    assert not CONTROLS.search(str(PackError(found)))


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("#" * (files.MOST_FILE_BYTES + 1), "bytes at most"),
        ("x = " + "[" * 5_000, "nested"),
        ("x" + ".x" * 50_000 + " = 1", "nested"),
        ("[encounters.e]\nneeds = " + "{ any_of = [" * 20 + "]}" * 20, "nested 32 deep"),
        ("[encounters.e]\ncoin = " + "9" * 9_000, "digits"),
        ("[encounters.e]\ncoin = 0x" + "f" * 9_000, "so large a number"),
        ("[encounters.e]\ndays = nan", "a number from 0 to 1,000"),
        (f'[encounters.e]\ntext = "{"x" * 20_001}"', "20,000 characters"),
        ("[encounters.e]\nset = [" + '"a",' * 1_001 + "]", "1,000 values"),
        ('[weapons.w]\nname = "W"\nskill = "shooting"\ndamage = "999d6"', "100 dice"),
        ('[tasks.t]\nname = "T"\nskills = ["repair"]\nrounds = 101', "from 1 to 100"),
    ],
    ids=lambda value: value[:24],
)
def test_limits_are_refused_by_name(tmp_path, story, words):
    [problem] = problems(pack(tmp_path, story))
    assert words in problem.message
    assert len(str(problem)) < 1_000


def test_a_flood_of_faults_is_cut_short(tmp_path):
    found = problems(pack(tmp_path, "".join(f"[items.i{n}]\n" for n in range(500))))
    assert len(found) == 201
    assert "There are more" in found[-1].message
