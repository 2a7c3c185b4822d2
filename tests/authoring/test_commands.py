"""The authoring commands, tried as a new author would."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import tomli

from solo.base.errors import SoloError, UsageError
from solo.packs import Recipe, load
from solo.packs.party import read_party
from tests.authoring.desk import DOCS, run
from tests.packs.making import FIXTURES, edit, pack, write

LANE = Path("errand/lane.toml")
pytestmark = pytest.mark.usefixtures("empty_folder")


def examples(page, *languages):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.M | re.S)
    return [(language, text) for language, text in blocks if language in languages]


def tutorial_pack():
    run("solo new errand")
    LANE.write_text("\n".join(text for _, text in examples("authoring.md", "toml")))


def test_the_tutorial_works_at_every_step():
    for language, text in examples("authoring.md", "toml", "console", "text"):
        if language == "toml":
            LANE.write_text((LANE.read_text() + "\n" if LANE.exists() else "") + text)
            assert run("solo check errand --runs 10").output.endswith("0 errors, 0 warnings.\n")
        elif language == "console":
            for command in text.splitlines():
                result = run(command.removeprefix("$ "))
                assert result.exit_code == 0, (command, result.output)
        else:
            edit(LANE, 'to = "toll-house"', 'to = "tol-house"')
            assert run("solo check errand").output.startswith(text)
            edit(LANE, "tol-house", "toll-house")
    content = load(Recipe("errand", ("errand",)))
    assert content.story.keys() >= {"bailiff", "tax-run", "bogged"}


def test_the_guides_examples_make_a_pack():
    choice, encounter = (text for _, text in examples("story.md", "toml"))
    effects, amendment, aliases, playthrough = (text for _, text in examples("packs.md", "toml"))
    run("solo new errand")
    LANE.write_text("\n".join([encounter, choice, effects, amendment, aliases, playthrough]))
    edit(Path("errand/cast.toml"), "repair =", "thievery =")
    assert run("solo check errand --runs 0").output == "errand: 0 errors, 0 warnings.\n"


def test_the_party_files_in_the_manual_are_clean():
    texts = [text for _, text in examples("heroes.md", "toml")]
    files = (write(Path(), {"party.toml": text}) / "party.toml" for text in texts)
    assert [read_party(file, Recipe("core"), pytest.fail).members for file in files] == [
        ("yara",),
        ("wanda",),
    ]


MISTAKES = [
    ("lane.toml", "handling = 0", "handeling = 0", "error", "Did you mean `handling`?"),
    ("lane.toml", "hours = 6", 'hours = "six"', "error", "a whole number"),
    ("lane.toml", "cover = 2", "cover = 12", "error", "from 0 to 8"),
    ("cast.toml", 'notice = "d8"', 'notice = "d7"', "error", "use d4, d6, d8"),
    ("lane.toml", 'id = "argue"', 'id = "pay"', "error", "also `pay`"),
    ("lane.toml", 'then = "bogged"', 'then = "boged"', "error", "Did you mean `bogged`?"),
    ("pack.toml", '"dunna"]', '"dunna", "bailiff"]\nvehicle = "cart"', "error", "too big for `cart`"),
    ("lane.toml", "card = 3", "card = 12", "error", "off the track"),
    ("lane.toml", 'flags = ["bailiff-shamed"]', 'flags = ["bailif-shamed"]', "warning", "`bailiff-shamed`?"),
    ("story.toml", "[encounters.stream]", "[encounters.ford]\n[encounters.stream]", "warning", "unreachable"),
]


def test_ten_planted_mistakes_get_ten_right_messages_in_one_run():
    tutorial_pack()
    wanted = {}
    for file, good, typed, severity, words in MISTAKES:
        wanted[file, edit(Path("errand", file), good, typed)] = severity, words
        tomli.loads(Path("errand", file).read_text())
    result = run("solo check errand --json")
    problems = json.loads(result.output)["problems"]
    assert result.exit_code == 1
    assert [(problem["file"], problem["line"]) for problem in problems] == sorted(wanted)
    for problem in problems:
        severity, words = wanted[problem["file"], problem["line"]]
        assert problem["severity"] == severity
        assert words in problem["message"]
        assert problem["text"] in Path("errand", problem["file"]).read_text().split("\n")[problem["line"] - 1]


def test_playing_a_faulty_pack_gives_the_checks_messages():
    run("solo new errand")
    edit(Path("errand/story.toml"), "haven", "heaven")
    command = [sys.executable, "-m", "solo", "play", "errand", "--pack", "errand"]
    played = subprocess.run(command, input="", capture_output=True, text=True)
    assert played.returncode == 1
    assert played.stderr.splitlines()[:2] == run("solo check errand").output.splitlines()[:2]


def test_warnings_alone_give_exit_status_0():
    run("solo new errand")
    LANE.write_text("[encounters.lost]")
    result = run("solo check errand --runs 1")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "errand: 0 errors, 1 warning.")


@pytest.mark.parametrize(("folder", "id_"), [("deep/My Road", "my-road"), ('Zoë\'s_"way"', "zoë-s-way")])
def test_a_new_pack_is_clean_whatever_it_is_called(folder, id_):
    run(f"solo new {shlex.quote(folder)}")
    report = json.loads(run(f"solo check {shlex.quote(folder)} --json --runs 40").output)
    assert (report["pack"], report["problems"]) == (id_, [])
    assert not any(report["never_reached"].values())
    for path in Path(folder).glob("*.toml"):
        schema = path.parent / path.read_text(encoding="utf-8").split("\n")[0].removeprefix("#:schema ")
        assert schema.read_text() == run("solo schema").output


def test_new_writes_over_nothing():
    write(Path(), {"mine/notes.txt": "Mine."})
    for path in ("mine", "mine/notes.txt", "core"):
        with pytest.raises(UsageError, match="already"):
            run(f"solo new {path}")
    with pytest.raises(SoloError, match="cannot be written"):
        run("solo new mine/notes.txt/pack")
    assert [path.name for path in Path("mine").iterdir()] == ["notes.txt"]


def test_packs_lists_the_broken_with_the_sound():
    pack(Path("installed/trial"), "oops")
    command = f"solo packs --pack {shlex.quote(str(FIXTURES / 'ferry-road'))}"
    packs = {row["id"]: row for row in json.loads(run(f"{command} --json").output)["packs"]}
    assert (packs["ferry-road"]["adventures"], packs["ferry-road"]["errors"]) == (["last-ferry"], 0)
    assert packs["trial"]["errors"] == 1
    assert command.replace("solo packs", "solo play ferry-road:last-ferry") in run(command).output
    assert "solo play tutorial\n" in run("solo packs").output
    assert run("solo check trial").exit_code == 1


@pytest.mark.parametrize(
    ("file", "start"), [("a.mmd", "flowchart"), ("a.dot", "digraph"), ("a.txt", "Errand")]
)
def test_a_maps_format_follows_its_files_name(file, start):
    run("solo new errand")
    run(f"solo map errand --pack errand -o {file}")
    assert Path(file).read_text(encoding="utf-8").startswith(start)
