import subprocess
import sys

import msgspec
import pytest

from solo.base.errors import SoloError
from solo.packs import Recipe, installed, load
from tests.packs.making import FIXTURES, HEAD, edit, ferry_road, pack, problems, write


def over_ferry_road(folder, story):
    write(folder, {"pack.toml": HEAD.format(id="more") + 'requires = ["Ferry Road"]\n', "story.toml": story})
    return Recipe("more", (str(FIXTURES / "ferry-road"), str(folder)))


def test_every_shipped_pack_loads():
    assert all(load(Recipe(info.id)).pack.id == info.id for info in installed())


def test_a_later_entry_replaces_an_earlier_one_whole(tmp_path):
    content = load(over_ferry_road(tmp_path, 'characters.tam.name = "Tamsin"\nencounters.winch.coin = 1'))
    assert (content.characters["tam"].name, content.characters["tam"].skills) == ("Tamsin", {})
    assert "winch" not in content.tasks
    assert content.story["winch"].coin == 1


def test_rules_and_journey_merge_key_by_key(tmp_path):
    content = load(over_ferry_road(tmp_path, "rules.Wound-Cap = true\njourney.find.coin = 99"))
    assert content.rules.wound_cap
    assert (content.journey.find.coin, content.journey.predators) == (99, "core-predators")


def test_a_packs_own_adventures_come_first(tmp_path):
    recipe = over_ferry_road(tmp_path, 'adventures.back = { name = "B", party = ["ines"], start = "depot" }')
    assert list(load(recipe).adventures) == ["back", "last-ferry"]


def test_playthroughs_are_not_inherited_and_aliases_are(tmp_path):
    story = 'aliases = { oldest = "older", older = "thug" }\nplaythroughs.p = { play = "x", ending = "x" }'
    pack(tmp_path / "base", story, "base")
    pack(tmp_path / "top", 'encounters.e.hire = ["oldest"]', head='requires = ["base"]')
    content = load(Recipe("trial", (str(tmp_path / "base"), str(tmp_path / "top"))))
    assert content.aliases == {"oldest": "thug", "older": "thug"}
    assert content.encounters["e"].hire == ("thug",)
    assert content.playthroughs == {}


def test_a_changed_copy_of_core_cannot_take_away_what_the_rules_need(tmp_path):
    content = load(pack(tmp_path, "complications.hearts.bump = 3", "core"))
    assert content.complications["hearts"].bump == 3
    assert "out-of-control" in content.tables


def test_missing_and_circular_requirements_are_named(tmp_path):
    one = pack(tmp_path / "one", id_="one", head='requires = ["two"]')
    [problem] = problems(one)
    assert (problem.line, "no pack `two`" in problem.message) == (5, True)
    two = pack(tmp_path / "two", id_="two", head='requires = ["one"]')
    [problem] = problems(Recipe("one", one.paths + two.paths))
    assert "one > two > one" in problem.message
    with pytest.raises(SoloError, match="no pack `nowhere`"):
        load(Recipe("nowhere"))


def test_a_newer_format_gets_one_message_whatever_else_is_in_it(tmp_path):
    recipe = pack(tmp_path, "[spells.fire]\ncost = 3")
    edit(tmp_path / "pack.toml", "format = 1", "format = 2")
    [problem] = problems(recipe)
    assert "newer solo" in problem.message


@pytest.mark.parametrize(
    ("story", "line", "words"),
    [
        ('\n[characters.Thug]\nname = "Again"', 2, "by [characters] in cast.toml, line 5"),
        ('\n[places.won]\nname = "Again"', 2, "share one set of ids"),
        ('[items.a_b]\nname = "A"\n[items.a-b]\nname = "B"', 3, "already used"),
        ('[items.a]\nname = "A"\n[items.a]\nname = "B"', 3, "already used"),
        ('[pack]\nversion = "2"', 1, "belongs in pack.toml"),
        ('[[places]]\nname = "P"', 1, "[places.my-id]"),
        ('[party]\nmembers = ["hero"]', 1, "party file"),
    ],
)
def test_entries_out_of_place(tmp_path, story, line, words):
    [problem] = problems(pack(tmp_path, story))
    assert (problem.file, problem.line) == ("story.toml", line)
    assert words in problem.message


def test_a_recipe_survives_json(tmp_path):
    recipe = Recipe("ferry-road", ferry_road(tmp_path).paths, {"rules": {"flee_gap": 2}})
    assert load(msgspec.json.decode(msgspec.json.encode(recipe), type=Recipe)).rules.flee_gap == 2


def test_a_good_pack_loads_without_the_slow_libraries():
    script = "import sys, solo.packs as p; p.load(p.Recipe('core')); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "solo.packs" in modules
    assert not {"tomlkit", "rich"} & set(modules)
