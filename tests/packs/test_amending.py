"""Changing some keys of an entry in a pack beneath."""

import pytest
from msgspec.structs import asdict, replace

from solo.packs import Recipe, load
from solo.packs.party import read_party
from solo.packs.stack import ENTRY_TABLES
from tests.packs.making import HEAD, pack, problems, warnings, write

CORE = load(Recipe("core"))


def test_a_new_name_alone_gets_a_warning_whose_fixes_work(tmp_path):
    story = '[edges.luck]\nname = "Fortune"\n'
    [warning] = warnings(pack(tmp_path, story))
    assert (warning.line, "`bennies` is gone" in warning.message) == (1, True)
    assert load(pack(tmp_path, story)).edges["luck"].bennies == 0
    for fix, bennies in (("amend = true", 1), ("amend = false", 0)):
        recipe = pack(tmp_path, story + fix)
        luck = load(recipe).edges["luck"]
        assert (fix in warning.message, warnings(recipe), luck.name, luck.bennies) == (
            True,
            [],
            "Fortune",
            bennies,
        )


def test_an_entry_that_is_written_afresh_gets_none(tmp_path):
    sabre = 'weapons.sabre = { name = "S", skill = "fighting", damage = "d8" }\n'
    assert warnings(pack(tmp_path, sabre + 'edges.luck = { name = "L", parry = 1, pace = 1 }')) == []


def test_a_key_that_is_missing_from_a_replacement_points_to_amend(tmp_path):
    found = problems(pack(tmp_path, 'weapons.sabre.name = "Cutlass"'))
    assert ["`amend = true`" in problem.message for problem in found] == [True, True]


def test_every_table_of_entries_can_be_amended(tmp_path):
    base = load(
        first := pack(
            tmp_path / "base",
            'house_rules.grit.name = "Grit"',
            head='requires = ["long-road", "load-of-rain"]',
        )
    )
    tables = [table for table in ENTRY_TABLES if table not in ("playthroughs", "phrases")]
    changes = {"scales": ("wounds", 9), "complications": ("bump", 9), "parts": ("worst", "notice")}
    changes["pieces"] = ("modifier", 3)
    lines, expected = [], {}
    for table in tables:
        id_, old = next(iter(getattr(base, table).items()))
        key, value = changes.get(table, ("name", "Changed"))
        lines.append(f"{table}.{id_} = {{ Amend = true, {key} = {value!r} }}")
        expected[table] = getattr(base, table) | {id_: replace(old, **{key: value})}
    write(
        tmp_path / "more",
        {"pack.toml": HEAD.format(id="more") + 'requires = ["trial"]', "a.toml": "\n".join(lines)},
    )
    content = asdict(load(Recipe("more", (*first.paths, str(tmp_path / "more")))))
    assert {table: content[table] for table in tables} == expected


def test_tables_merge_and_lists_are_replaced(tmp_path):
    story = 'edges.ace = { amend = true, ignore-penalties.Driving = 3, soaks_for_vehicle = ["riding"] }'
    ace = load(pack(tmp_path, story)).edges["ace"]
    assert ace.ignore_penalties == {"boating": 2, "driving": 3, "piloting": 2}
    assert ace.soaks_for_vehicle == ("riding",)


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ('[edges.lucky]\namend = true\nname = "L"', "Did you mean `luck`?"),
        ('[edges.luck]\namend = "partly"', "true or false"),
    ],
)
def test_an_amendment_that_cannot_be_made(tmp_path, story, words):
    [problem] = problems(pack(tmp_path, story))
    assert (problem.line, words in problem.message) == (2, True)


def test_a_party_files_entries_change_nothing_for_anyone_else(tmp_path):
    text = """
    edges.luck = { amend = true, name = "Fortune" }
    hindrances.jinx = { name = "Jinx", excludes = ["luck"] }
    skills.driving = { name = "Motoring", attribute = "smarts" }
    [characters.yara]
    name = "Yara"
    wild_card = true
    edges = "Fortune"
    hindrances = "Jinx"
    skills = "Driving d8"
    """
    told = []
    _, changes = read_party(write(tmp_path, {"party.toml": text}) / "party.toml", Recipe("core"), told.append)
    content = load(Recipe("core", changes=changes))
    assert content.characters["yara"].edges == content.hindrances["jinx"].excludes == ("my-luck",)
    assert content.edges["my-luck"] == replace(CORE.edges["luck"], name="Fortune")
    assert (content.edges["luck"], content.skills) == (CORE.edges["luck"], CORE.skills)
    assert list(content.characters["yara"].skills) == ["driving"]
    assert [problem.key for problem in told] == ["skills.driving", "characters.yara.edges"]
