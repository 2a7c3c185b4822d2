"""Values written as a character sheet writes them."""

import pytest
from msgspec.structs import replace

from solo.authoring.check import check
from solo.packs import load
from solo.packs.assignments import changes_from
from tests.packs.making import pack, problems, warnings
from tests.packs.spelling import EXTRAS, SAME, entry


@pytest.fixture(scope="module")
def both_ways(tmp_path_factory):
    entries = (
        entry(table, lines).replace(".it]", f".{way}-{at}]")
        for at, (table, *pair) in enumerate(SAME)
        for way, lines in zip(("plain", "sheet"), pair, strict=True)
    )
    folder = tmp_path_factory.mktemp("pack")
    (folder / "extras.toml").write_text(EXTRAS)
    recipe = pack(folder, "".join(entries))
    assert warnings(recipe) == []
    return load(recipe)


@pytest.mark.parametrize("at", range(len(SAME)), ids=[sheet for _, _, sheet in SAME])
def test_a_sheets_spelling_means_the_same(both_ways, at):
    table = getattr(both_ways, SAME[at][0])
    assert table[f"sheet-{at}"] == table[f"plain-{at}"]


@pytest.mark.parametrize(
    ("table", "line", "words"),
    [
        ("weapons", 'range = "12/24"', "exactly 3"),
        ("weapons", 'range = "Cone"', "a list of 3 numbers"),
        ("weapons", 'rof = "1-3"', "whole number"),
        ("weapons", 'damage = "1-3d6"', "takes dice away"),
        ("vehicles", 'toughness = "9 (2)"\narmor = 3', "gives armor 2, but `armor` is 3"),
        ("vehicles", 'top_speed = "1,200"', "a number"),
        ("vehicles", 'top_speed = "20/40"', "a number"),
        ("vehicles", 'handling = "+9"', "from -4 to 4, not 9"),
        ("encounters", 'coin = "1.000"', "whole number"),
        ("encounters", 'hours = "2 days"', "whole number"),
        ("characters", 'toughness = "tough"', '"9 (2)"'),
        ("characters", 'wild_card = "maybe"', "true or false"),
        ("characters", 'skills = "Driving, Notice d6"', 'a name and a die, such as "Driving d8"'),
        ("characters", 'skills = "Notice d6, Notice d8"', "given twice"),
        ("characters", 'skills = { "Notice." = 6, notice = 8 }', "given twice"),
        ("characters", 'skills = "Driving (lorries) d8"', "no skill `Driving (lorries)`"),
        ("characters", 'edges = ["Ace, Luck"]', "its own quotes"),
        ("characters", 'hindrances = ["Slow (M)"]', "one severity"),
        ("characters", 'hindrances = ["Slow (minor/major)"]', "one severity"),
        ("characters", 'agility = "d8"', 'attributes.agility = "d8"'),
    ],
)
def test_what_is_in_doubt_gets_one_message_on_its_line(tmp_path, table, line, words):
    [problem] = problems(pack(tmp_path, entry(table, line)))
    assert (problem.line, words in problem.message) == (2, True), problem.message


@pytest.mark.parametrize(
    ("written", "guess"),
    [
        ("Bad Lick (major)", "bad-luck"),
        ("Bad Eys (major)", "bad-eyes-major"),
        ("Bad Eys (minor)", "bad-eyes"),
        ("Bad Luck (minor)", None),
        ("Bad Lick (minor)", None),
        ("hesitant-major", None),
    ],
)
def test_a_suggestion_never_changes_the_severity(tmp_path, written, guess):
    [problem] = problems(pack(tmp_path, entry("characters", f'hindrances = ["{written}"]')))
    assert f"Did you mean `{guess}`?" in problem.message if guess else "Did you mean" not in problem.message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('toughness = "9 (2)"', "makes this 7, not 9"),
        ('edges = ["Ace (boats)"]', "`boats` changes nothing"),
        ('edges = ["Level Headed (Ish)"]', "`Ish` changes nothing"),
    ],
)
def test_what_a_sheet_says_in_vain_gets_a_warning(tmp_path, line, words):
    [warning] = warnings(pack(tmp_path, entry("characters", line)))
    assert (warning.line, words in warning.message) == (2, True)


def test_set_changes_one_part_of_a_sheets_line(tmp_path):
    story = entry("characters", 'skills = "Driving d8, Notice d6"\nedges = "Ace, Luck"')
    story += entry("vehicles", 'toughness = "9 (2)"')
    sets = ["characters.it.skills.driving=10", "characters.it.edges.0=quick", "vehicles.it.toughness=12"]
    content = load(replace(pack(tmp_path, story), changes=changes_from([], sets)))
    assert {id_: die.sides for id_, die in content.characters["it"].skills.items()} == {
        "driving": 10,
        "notice": 6,
    }
    assert content.characters["it"].edges == ("quick", "luck")
    assert (content.vehicles["it"].toughness, content.vehicles["it"].armor) == (12, 2)


def test_requires_may_be_one_line(tmp_path):
    one, two = (pack(tmp_path / id_, f'items.{id_}.name = "It"', id_) for id_ in ("one", "two"))
    top = pack(tmp_path / "top", head='requires = "one, two"')
    assert {"one", "two"} <= load(replace(top, paths=one.paths + two.paths + top.paths)).items.keys()


def test_no_total_is_worked_out_from_a_file_that_was_read_only_in_part(tmp_path):
    pack(tmp_path, entry("characters", 'toughness = 9\nedges = ["xyzzy"]\nsize ='))
    assert [problem.line for problem in check(tmp_path, runs=0).problems] == [4]
