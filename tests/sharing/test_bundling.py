"""Making a bundle, and playing a pack by its path."""

import json
import os
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest

from solo.packs.bundles import ordinal
from solo.saves import listing
from solo.shelf import saves_folder
from solo.version import VERSION
from tests.packs.making import write
from tests.sharing.parcels import STARTER, errand, label, ok, refusal, run, sequel, zip_of


def played():
    setup = listing(saves_folder())[0].setup
    return setup.recipe.pack, setup.start.id


def test_the_version_is_the_projects():
    project = tomllib.loads((STARTER.parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert ok("--version") == f"solo, version {project['version']}" and project["version"] == VERSION


def test_versions_go_by_their_numbers():
    assert ordinal("first") < ordinal("0.9") < ordinal("1.9") < ordinal("v1.10 beta 7") < ordinal("2")
    assert ordinal("2") == ordinal("2.0.0")


def test_a_bundle_holds_the_pack_its_notes_and_a_label_and_is_the_same_each_time():
    extra = {"more/x.toml": "", "README.md": "Hi", "LICENSE": "Free", "map.png": "", ".git/a.toml": ""}
    write(Path("mine"), errand() | extra | {"old/pack.toml": ""})
    assert "Left out, as no part of the pack: `map.png` and `old/`." in ok("bundle mine")
    with zipfile.ZipFile("errand-1.0.zip") as archive:
        assert set(archive.namelist()) == {*errand(), "more/x.toml", "README.md", "LICENSE", "bundle.json"}
        assert json.loads(archive.read("bundle.json")) == json.loads(label())
    os.utime("mine/cast.toml", (1e9, 1e9))
    ok("bundle mine/pack.toml -o again.zip")
    assert Path("again.zip").read_bytes() == Path("errand-1.0.zip").read_bytes()


def test_a_new_pack_is_told_the_lines_that_it_lacks():
    ok("new mine")
    lines = [line.strip() for line in refusal("bundle mine").splitlines()[-2:]]
    assert lines == ['author = "Your name"', 'licence = "CC BY 4.0"']
    assert all(f"# {line}" in Path("mine/pack.toml").read_text() for line in lines)


@pytest.mark.parametrize(
    ("files", "words", "cause"),
    [
        (errand("1.0", ('start = "mill"', 'start = "mil"')), "", "Mend the errors"),
        (errand() | {"why?.toml": ""}, "", "Windows"),
        (errand(), "-o mine/pack.toml", "ends in .zip"),
    ],
)
def test_no_bundle_is_made_of_what_others_could_not_use(files, words, cause):
    write(Path("mine"), files)
    assert cause in refusal(f"bundle mine {words}")
    assert [path.name for path in Path().iterdir()] == ["mine"]


def test_a_link_does_not_carry_a_private_file_into_a_bundle():
    write(Path("mine"), errand())
    write(Path(), {"diary.txt": "Private."})
    Path("mine/README").symlink_to("../diary.txt")
    assert "`README` is not an ordinary file" in refusal("bundle mine")


def test_the_american_spelling_is_guessed():
    write(Path("mine"), errand("1.0", ("licence", "license")))
    assert "Did you mean `licence`?" in run("check mine").output


def test_a_version_cannot_steer_the_bundles_path():
    write(Path("mine"), errand("../2 b"))
    ok("bundle mine")
    assert Path("errand-..-2-b.zip").is_file()


def test_a_bundle_needs_the_version_that_it_was_checked_against():
    write(Path("next"), sequel())
    old, new = zip_of(errand("1.9"), "old.zip"), zip_of(errand("1.10"), "new.zip")
    ok(f"bundle next --pack {new}")
    assert "`1.10` or later, and the one here is `1.9`" in refusal(f"play sequel-1.0.zip --pack {old}")
    ok(f"play sequel --pack sequel-1.0.zip --pack {new}")
    assert played() == ("sequel", "sequel")


@pytest.mark.parametrize("path", ["mine", "./mine/", "mine/pack.toml", "errand.zip", "a:b/Errand.ZIP"])
def test_each_command_takes_a_path(path):
    write(Path("mine"), errand())
    Path("a:b").mkdir()
    shutil.copy(zip_of(errand()), "a:b/Errand.ZIP")
    ok(f"play {path}")
    assert played() == ("errand", "errand")
    ok(f"play {path}:stream")
    assert played() == ("errand", "stream")
    assert "Delivered" in ok(f"map {path}")
    assert json.loads(run(f"sim {path} --runs 2 --jobs 1 --json").stdout)["runs"] == 2
    assert ok(f"check {path} --runs 1").endswith("errand: 0 errors, 0 warnings.")


def test_an_id_keeps_its_meaning_beside_a_folder_of_that_name():
    write(Path("tutorial"), errand())
    assert "write ./tutorial" in ok("play tutorial")
    assert played() == ("tutorial", "tutorial")
    assert "`tutorial` has no adventure or scene `stream`" in refusal("play tutorial:stream")
    ok("play ./tutorial")
    assert played() == ("errand", "errand")


def test_a_path_to_nothing_is_named():
    assert refusal("play gone.zip:stream") == "There is no zip or folder at gone.zip."
    assert refusal("play ./gone") == "There is no pack folder at ./gone."


@pytest.mark.parametrize("prefix", ["", "./", "My Pack/", "My Pack\\", "Downloads/mine-main/"])
def test_a_zip_as_people_make_them(prefix, data):
    junk = {f"__MACOSX/{prefix}._pack.toml": b"\0", f"{prefix}.DS_Store": b"\0", f"{prefix}art/": ""}
    zip_of({prefix + name: text for name, text in (errand() | {"map.png": ""}).items()} | junk)
    assert "errand.zip: warning: Left out, as no part of the pack: `map.png`." in ok("play errand.zip")
    assert {path.name for path in data.glob("bundles/*/*")} == set(errand())


def test_a_zips_save_outlives_the_zip_and_later_versions():
    ok(f"play {zip_of(errand())} --name first")
    ok(f"play {zip_of(errand('2.0', ('wren', 'robin')))}")
    ok("install errand.zip")
    Path("errand.zip").unlink()
    assert "changed" not in ok("resume first")


def test_a_spoilt_copy_is_unpacked_again(data):
    ok(f"map {zip_of(errand())}")
    next(data.glob("bundles/*/cast.toml")).unlink()
    assert "Delivered" in ok("map errand.zip")


def test_a_zips_faults_are_placed_in_the_zip():
    zip_of(errand("1.0", ('start = "mill"', 'start = "mil"')))
    assert run("check errand.zip").output.startswith("errand.zip/pack.toml:")
    assert "no edits to watch" in refusal("check errand.zip --watch")
