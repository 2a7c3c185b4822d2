import pytest

from solo.base.errors import UsageError
from solo.packs import PackError, Recipe, load
from solo.packs.party import read_party
from tests.packs.making import FIXTURES

FERRY_ROAD = Recipe("ferry-road", (str(FIXTURES / "ferry-road"),))

PARTY = """\
[party]
format = 1

[characters.Ines]
name = "Another Ines"
wild-card = true
weapons = ["Carbine", "crowbar"]

[characters.yara]
name = "Yara"

[weapons.carbine]
name = "Pop gun"
skill = "Shooting"
damage = "D4"
"""


def party(folder, text, recipe=FERRY_ROAD, encoding="utf-8"):
    (folder / "party.toml").write_text(text, encoding=encoding)
    return read_party(folder / "party.toml", recipe)


def test_a_party_never_takes_the_place_of_a_packs_own_entries(tmp_path):
    members, changes = party(tmp_path, PARTY.replace("\n", "\r\n"), encoding="utf-8-sig")
    content = load(Recipe(FERRY_ROAD.pack, FERRY_ROAD.paths, changes))
    assert members == ("my-ines", "yara")
    assert [content.weapons[id_].name for id_ in content.characters["my-ines"].weapons] == [
        "Pop gun",
        "Crowbar",
    ]
    assert (content.characters["ines"].name, content.weapons["carbine"].name) == ("Ines", "Carbine")


def test_members_pick_from_the_file_and_the_pack(tmp_path):
    assert party(tmp_path, PARTY.replace("format = 1", 'members = ["Bram", "ines"]')).members == (
        "bram",
        "my-ines",
    )


def test_without_a_recipe_every_id_is_kept_apart(tmp_path):
    assert party(tmp_path, PARTY.replace(', "crowbar"', ""), None).members == ("my-ines", "my-yara")


@pytest.mark.parametrize(
    ("good", "typed", "line", "words"),
    [
        ("format = 1", "format = 2", 2, "newer solo"),
        ("format = 1", 'members = ["yarra"]', 2, "Did you mean `yara`?"),
        ("format = 1", 'members = ["yara"]', 2, "needs a hero"),
        ("wild-card", "wildcard", 6, "Did you mean `wild_card`?"),
        ('"D4"', "D4", 15, 'Write: damage = "D4"'),
        ("[party]", "[rules]", 1, "not a table that this file can hold"),
        (PARTY, "\n", 1, "needs a hero"),
    ],
)
def test_faults_are_told_as_a_packs_are(tmp_path, good, typed, line, words):
    with pytest.raises(PackError) as caught:
        party(tmp_path, PARTY.replace(good, typed))
    [problem] = caught.value.problems
    assert (problem.file, problem.line) == ("party.toml", line)
    assert words in problem.message


def test_a_missing_file_is_wrong_usage(tmp_path):
    with pytest.raises(UsageError, match="no party file"):
        read_party(tmp_path / "none.toml")
