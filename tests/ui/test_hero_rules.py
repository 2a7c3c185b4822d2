"""What `solo hero` refuses, and how it reads a Hindrance's severity."""

import pytest

from solo.packs import Recipe
from solo.packs.party import read_party
from tests.ui.test_hero import characters, make

TO_EDGES = ("", "", "")


@pytest.mark.parametrize("edge", ["Quick", "Level Headed"])
def test_an_edge_that_a_hindrance_forbids_is_refused_with_the_reason(tmp_path, edge):
    output = make(tmp_path / "party.toml", "Ann", "hesitant", *TO_EDGES, edge, "", "", "")
    assert f"The rules forbid {edge} with Hesitant" in output
    assert characters(tmp_path / "party.toml")["ann"]["edges"] == ["luck"]


def test_so_is_the_hindrance_on_going_back(tmp_path):
    lines = ["Ann", "", "agility d8", "", "", "quick", "back", "back", "back", "hesitant", *[""] * 6]
    assert "The rules forbid Quick with Hesitant" in make(tmp_path / "party.toml", *lines)
    assert "hindrances" not in characters(tmp_path / "party.toml")["ann"]


@pytest.mark.parametrize(
    ("typed", "taken", "words"),
    [
        ("Bad Luck (major), bad eyes (minor, needs glasses)", ["bad-luck", "bad-eyes"], "3 of 4"),
        ("slow major", ["slow-major"], "2 of 4"),
        ("bad luck (minor)", None, "only as major"),
        ("hesitant major", None, "only as minor"),
        ("bad lick (major)", None, "Did you mean Bad Luck?"),
    ],
)
def test_a_severity_is_taken_as_typed(tmp_path, typed, taken, words):
    assert words in " ".join(make(tmp_path / "party.toml", "Ann", typed, *[""] * 6).split())
    assert characters(tmp_path / "party.toml")["ann"].get("hindrances") == taken


def test_a_hero_joins_a_file_with_its_own_edges_and_members_in_one_line(tmp_path):
    file = tmp_path / "party.toml"
    file.write_text('[party]\nmembers = "Yara"\n[characters.yara]\nname = "Yara"\n[edges.x]\nname = "X"\n')
    make(file, "Ann", *[""] * 6)
    assert read_party(file, Recipe("core")).members == ("yara", "ann")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([*TO_EDGES, "ace"], "Ace needs Agility d8."),
        ([*TO_EDGES, "dodge"], "Dodge needs Seasoned Rank and Agility d8."),
        ([*TO_EDGES, "great luck"], "Great Luck needs Luck."),
        ([*TO_EDGES, "menacing"], "Menacing needs Bloodthirsty, Mean, Ruthless or Ugly."),
        ([*TO_EDGES, "new powers"], "New Powers needs an Arcane Background."),
        (["", "", "faith d4, focus d4", "done", "miracles, gifted"], "needs no other Arcane Background."),
        (["", "", "focus d4", "done", "", "blast"], "Blast needs Seasoned Rank."),
        (["", "", "focus d4", "done", "", "bolt, stun"], "Edges give 1 power."),
        (["young major", "", "agility d12, vigor d8"], "cannot afford 6 points"),
        (
            ["", "agility d8", "", "", "ace", "back", "back", "agility d6", "", "", ""],
            "Name it to give it up",
        ),
    ],
)
def test_a_requirement_that_is_not_met_is_named(tmp_path, lines, words):
    assert words in make(tmp_path / "party.toml", "Ann", *lines)
    assert not (tmp_path / "party.toml").exists()


def test_a_caster_gets_a_step_for_powers_and_anyone_a_background(tmp_path):
    lines = ["Ann", "heroic", "", "", "faith d6", "", "miracles, new powers", "", "smite", "", ""]
    make(tmp_path / "party.toml", *lines, "pronouns she/her", 'background Rang "Big Tom".', "")
    ann = characters(tmp_path / "party.toml")["ann"]
    assert ann["powers"] == ["smite", "bolt", "healing", "protection", "entangle"]
    assert (ann["pronouns"], ann["text"]) == ("she/her", 'Rang "Big Tom".')


def test_brute_makes_athletics_cheaper(tmp_path):
    lines = ["Ann", "", "strength d10, vigor d8", "", "athletics d10", "done", "brute", "back"]
    output = make(tmp_path / "party.toml", *lines)
    assert output.index("Left: 6 points") < output.index("Left: 9 points")


def test_numbers_and_short_forms_mean_what_they_did_when_the_lists_were_short(tmp_path):
    lines = ["Ann", "4, hard, 9", "", "strength d6", "", "f d6", "", "2, bra", "", "12", "", ""]
    make(tmp_path / "party.toml", *lines)
    ann = characters(tmp_path / "party.toml")["ann"]
    assert ann["hindrances"] == ["clueless", "hard-of-hearing", "slow"]
    assert (ann["edges"], ann["weapons"], ann["skills"]["fighting"]) == (
        ["alertness", "brawny"],
        ["hunting-rifle"],
        "d6",
    )


def test_a_piped_line_can_take_an_archetype(tmp_path):
    make(tmp_path / "party.toml", "Ann", "archetype wiz", "")
    assert characters(tmp_path / "party.toml")["ann"]["powers"] == ["bolt", "entangle", "deflection"]


def test_the_files_own_edges_are_put_forward(tmp_path):
    file = tmp_path / "party.toml"
    file.write_text('[edges.block]\nname = "Eel Wrestler"\nparry = 1\n')
    output = make(file, "Ann", *TO_EDGES, "eel", "", "", "")
    assert output.index("Eel Wrestler") < output.index("One more Benny")
    assert characters(file)["ann"]["edges"] == ["block"] and "Parry 6" in output
