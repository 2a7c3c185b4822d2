"""Installing, upgrading and removing, and what each does to saves."""

import json
import shutil
from pathlib import Path

import pytest

from solo.files import remove_folder
from solo.packs import Recipe, library, load, store
from solo.packs.bundles import read_bundle
from solo.saves import Save
from solo.shelf import saves_folder
from tests.mishaps import each_mishap, survivals
from tests.packs.making import write
from tests.sharing.parcels import errand, label, ok, refusal, run, sequel, tree, version_of, zip_of

RECAST = ("wren", "robin")


def install(files, words=""):
    return ok(f"install {zip_of(files)} {words}")


def test_a_pack_is_installed_listed_played_and_removed(data):
    assert install(errand()) == "Installed My Pack 1.0. By Your name. Licence: CC BY 4.0. solo play errand"
    assert "installed already" in install(errand())
    [row] = (row for row in json.loads(run("packs --json").stdout)["packs"] if row["id"] == "errand")
    assert (row["author"], row["licence"], row["errors"]) == ("Your name", "CC BY 4.0", 0)
    assert "Delivered" in ok("map errand") and "Delivered" in ok(f"map {data / 'packs/errand'}")
    assert "Did you mean `errand`" in refusal("uninstall erand")
    ok("uninstall Errand")
    assert version_of("errand") is None and not list(data.glob("packs/*/"))


def test_a_folder_is_installed_as_a_copy():
    write(Path("mine"), errand())
    ok("install mine")
    shutil.rmtree("mine")
    assert load(Recipe("errand")).pack.author == "Your name"


@pytest.mark.parametrize("swap", [('start = "mill"', 'start = "mil"'), ('id = "errand"', 'id = "../out"')])
def test_a_pack_that_does_not_load_changes_nothing(data, swap):
    install(errand())
    before = tree(data)
    assert refusal(f"install {zip_of(errand('2', swap))} --force").startswith("errand.zip/pack.toml:")
    assert tree(data) == before


def test_a_shipped_pack_is_never_replaced_or_removed():
    assert "comes with solo" in refusal(f"install {zip_of(errand('1.0', ('errand', 'tutorial')))} --force")
    assert "comes with solo" in refusal("uninstall tutorial --force")


@pytest.mark.parametrize(
    ("name", "files"), [("errand", errand()), ("any", errand()), ("errand", {"installed.txt": "../any"})]
)
def test_the_users_own_folder_is_never_replaced_or_removed(data, name, files):
    folder = write(data / "packs" / name, files)
    before = tree(folder)
    assert "did not put it there" in refusal(f"install {zip_of(errand('2'))} --force")
    for id_ in ("errand", "..", "../packs"):
        refusal(f"uninstall {id_} --force")
    assert tree(folder) == before


def test_an_upgrade_keeps_saves_and_leaves_one_copy(data):
    install(errand())
    ok("play errand")
    output = install(errand("2.0"))
    assert "1 save in" in output and "in place of version 1.0" in output
    assert len(list(data.glob("packs/errand/*/"))) == 1
    assert "has changed since you last played" in ok("resume")


@pytest.mark.parametrize("command", ["install errand.zip", "uninstall errand"])
def test_a_save_is_stranded_only_by_force_and_the_old_version_brings_it_back(command):
    install(errand())
    ok("play errand --name monday")
    ok("play tutorial --name other")
    zip_of(errand("2.0", RECAST))
    saves = tree(saves_folder())
    with Save.open(saves_folder(), "monday"):  # A game that is being played counts too.
        message = refusal(command)
    assert "The save monday: " in message and "other" not in message and version_of("errand") == "1.0"
    assert ("the character `wren`" in message) == command.startswith("install")
    assert "The save monday: " in ok(f"{command} --force")
    assert tree(saves_folder()) == saves and "cannot go on" in refusal("resume monday")
    install(errand())
    ok("resume monday")


def test_an_alias_carries_a_save_over():
    install(errand())
    ok("play errand")
    assert "will still open" in install(errand("2.0", RECAST) | {"old.toml": 'aliases.wren = "robin"'})
    ok("resume")


def test_a_save_that_would_lose_an_item_is_mentioned():
    install(errand())
    ok("play errand")
    output = install(errand("2.0", ("letter", "note")))
    assert "The save errand will open with a notice" in output and "letter" in output


def test_the_folder_of_saves_that_is_named_is_tried_and_must_exist():
    install(errand())
    ok("play errand --saves elsewhere")
    assert "The save errand" in refusal("uninstall errand --saves elsewhere")
    assert "no folder of saves" in refusal("uninstall errand --saves elswhere")


def test_a_damaged_save_is_tried_by_its_last_good_copy_and_a_newer_one_is_mentioned():
    install(errand())
    ok("play errand")
    write(saves_folder(), {"errand.json": "{", "future.json": '{"format": 99}'})
    assert "The save errand" in refusal("uninstall errand")
    assert "The save future comes from a newer solo" in install(errand("2.0"))


def test_packs_that_build_on_it_and_their_saves_are_tried():
    install(errand("1.5"))
    install(sequel() | {"bundle.json": label(id="sequel", requires={"errand": "1.5"})})
    ok("play sequel")
    message = refusal(f"install {zip_of(errand('2.0', RECAST, ('Wren', 'Robin')))}")
    assert "The pack `sequel`: it would not load" in message and "The save sequel" in message
    assert "needs version 1.5 of `errand`" in refusal(f"install {zip_of(errand('1.4'))}")
    assert "The pack `sequel`: it builds on `errand`" in refusal("uninstall errand")
    assert "will still open" in install(errand("1.6"))


@pytest.mark.parametrize("name", ["story.toml", "notes.txt", "../notes.txt"])
def test_the_users_changes_are_lost_only_by_force(name):
    install(errand())
    with (library.folders()["errand"] / name).open("a") as file:
        file.write("# Mine.")
    for command in (f"install {zip_of(errand('2.0'))}", "uninstall errand"):
        assert "Your own changes" in refusal(command)
    install(errand(), "--force")
    assert {str(path) for path in tree(library.folders()["errand"])} == set(errand())


@each_mishap
@pytest.mark.parametrize(("old", "new"), [(None, "2.0"), ("1.0", "2.0"), ("1.0", None)])
def test_a_change_is_all_or_nothing_and_can_be_made_again(data, mishap, old, new):
    command = f"install {zip_of(errand(new), 'new.zip')}" if new else "uninstall errand"
    if old:
        install(errand(old))
    (data / "packs").mkdir(parents=True, exist_ok=True)
    shutil.copytree(data, "before")

    def prepare():
        shutil.rmtree(data)
        shutil.copytree("before", data)

    bundle = read_bundle("new.zip") if new else None

    def change(_):
        return store.put(bundle, "errand") if bundle else remove_folder(data / "packs" / "errand")

    for _, finished in survivals(mishap, prepare, change, 2 if new else 1):  # A removal is one rename.
        found = version_of("errand")
        assert found == new if finished else found in (old, new)
        if found:
            files = tree(library.folders()["errand"])
            assert files == {Path(name): text.encode() for name, text in errand(found).items()}
        if found != new:
            ok(command)
            assert version_of("errand") == new and not list(data.rglob(".draft-*"))
