import json

import pytest
import tomli
from click.testing import CliRunner

from solo.authoring.check import check
from solo.cli import solo
from solo.model import SoloError
from solo.model.sheet import sheet_of
from solo.packs import Recipe, load
from solo.packs.party import read_party
from tests.importing.making import FIXTURES, actor, block
from tests.packs.making import pack

FEN, TANSY = FIXTURES / "fen.txt", FIXTURES / "savaged.json"
OURS = """\
# Keep the gate.
[party]
members = ["newt"]  # so far

[characters.newt]
name = "Our Newt"
wild_card = true
edges = ["puddle-jumper"]

[edges.puddle-jumper]
name = "Puddle Jumper"
pace = 1
"""
BRAWL = """
[battles.brawl]
name = "Brawl"
foes = [{ crew = ["reed-cutter", "mud-drake", "old-mother-sedge"] }]
on.success.then = "won"
on.failure.then = "won"

[adventures.fen]
name = "Fen"
party = ["hero"]
start = "brawl"
"""


def run(*words, text=None):
    return CliRunner().invoke(solo, list(map(str, words)), input=text, catch_exceptions=False)


def test_toml_goes_to_standard_output_and_the_report_beside_it():
    result = run("import", text=block("Edges: Luck, Basking\x1b[2J"))
    assert tomli.loads(result.stdout)["characters"]["newt"]["edges"][0] == "luck"
    assert "Runs: Luck\n  No effect: Basking" in result.stderr
    assert ("need a hero" in result.stderr, "\x1b" in result.output) == (True, False)


def test_json_tells_what_the_written_file_holds(tmp_path):
    report = json.loads(run("import", FEN, TANSY, "--json", "-o", tmp_path / "party.toml").stdout)
    members, changes = read_party(tmp_path / "party.toml", Recipe("core"), pytest.fail)
    content = load(Recipe("core", changes=changes))
    assert (list(report), len(members)) == (["characters"], 4)
    for id_, it in zip(members, report["characters"], strict=True):
        sheet = sheet_of(content, id_)
        assert list(it) == ["id", "name", "pace", "parry", "toughness", "inert", "notes"]
        assert list(it.values())[:5] == [id_, sheet.character.name, sheet.pace, sheet.parry, sheet.toughness]


def test_a_party_file_keeps_all_that_it_had_and_lends_its_entries(tmp_path):
    file = tmp_path / "party.toml"
    file.write_bytes(OURS.replace("\n", "\r\n").encode())
    result = run("import", "-", "-o", file, text=block("Pace: 7", "Edges: Puddle Jumper"))
    kept = OURS.replace('"newt"]', '"newt", "newt-2"]').replace("\n", "\r\n")
    assert file.read_bytes().startswith(kept.encode())
    assert "Runs: Puddle Jumper" in result.stdout
    assert read_party(file, Recipe("core"), pytest.fail).members == ("newt", "newt-2")


@pytest.mark.parametrize("ours", [OURS, OURS[OURS.index("[characters") :]])
def test_a_party_that_would_be_too_large_can_still_set_out(tmp_path, ours):
    (file := tmp_path / "party.toml").write_text(ours)
    assert "stay behind" in run("import", "-o", file, text=json.dumps([actor()] * 24)).stdout
    assert read_party(file, Recipe("core")).members == ("newt",)


def test_too_many_for_a_new_party_are_told_what_to_do():
    assert "24 strong at most, not 25" in run("import", text=json.dumps([actor()] * 25)).stderr


def test_they_fight_as_a_packs_foes_and_as_a_party(tmp_path):
    folder = tmp_path / "pack"
    pack(folder, BRAWL)
    assert "name them in a chase" in run("import", FEN, "-o", folder / "story.toml").stdout
    assert check(folder, runs=0).errors == 0
    run("import", FEN, TANSY, "-o", tmp_path / "party.toml")
    options = ("--pack", folder, "--party", tmp_path / "party.toml", "--runs", 2, "--jobs", 1, "--json")
    assert json.loads(run("sim", "brawl", *options).stdout)["runs"] == 2


def test_ids_keep_clear_of_the_rest_of_a_pack(tmp_path):
    recipe = pack(tmp_path)
    run("import", "-o", tmp_path / "foes.toml", text=block("Gear: Knife (Str+d12)").replace("Newt", "Thug"))
    content = load(recipe)
    assert (content.characters["thug-2"].weapons, str(content.weapons["knife"].damage)) == (
        ("knife-2",),
        "str+d4",
    )


@pytest.mark.parametrize(
    ("ours", "text", "words"),
    [
        (OURS, "Nothing here.", "no stat block"),
        (OURS, json.dumps(actor(stats__size=99)), "`size` must be a whole number from -4 to 30"),
        ("[party\n", block(), "party.toml:1"),
        ("[tool.ruff]\n", block(), "no party file"),
        ('characters = { ann = { name = "Ann" } }\n', block(), "as it is laid out"),
    ],
)
def test_nothing_is_written_unless_all_is_well(tmp_path, ours, text, words):
    (file := tmp_path / "party.toml").write_text(ours)
    with pytest.raises(SoloError, match=words):
        run("import", TANSY, "-", "-o", file, text=text)
    assert file.read_text() == ours
