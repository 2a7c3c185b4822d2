"""Each example in the cookbook checks clean, and does what its heading says."""

import re
from pathlib import Path

import pytest

from solo.engine import Game, Start
from solo.model import Luck
from solo.packs import Recipe, load
from tests.authoring.desk import DOCS, run
from tests.packs.making import edit

pytestmark = pytest.mark.usefixtures("empty_folder")
PAGE = (DOCS / "cookbook.md").read_text(encoding="utf-8")
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])


def cook(heading):
    run("solo new errand")
    for text in re.findall(r"```toml\n(.*?)```", SECTIONS[heading], re.DOTALL):
        file = Path("errand/pack.toml" if "# in pack.toml" in text else "errand/story.toml")
        file.write_text(f"{file.read_text()}\n{text}")


class Errand:
    def __init__(self, seed=1, **luck):
        self.game = Game.start(load(Recipe("errand", ("errand",))), Start("errand"), Luck(seed, **luck))
        self.world, self.events = self.game.world, list(self.game.events)

    def do(self, *answers):
        for answer in answers:
            self.events += self.game.choose(answer)
        return self

    def until(self, option_id):
        """Other decisions take their default."""
        while (asked := self.game.decision) and not asked.find(option_id):
            self.do(asked.default or asked.options[0].id)
        return self

    @property
    def options(self):
        return {option.id: option.label for option in self.game.decision.options}

    @property
    def text(self):
        return " ".join(event.text for event in self.events if event.kind == "text")


@pytest.mark.parametrize("heading", SECTIONS)
def test_it_checks_clean(heading):
    cook(heading)
    assert run("solo check errand --runs 5").output.endswith("errand: 0 errors, 0 warnings.\n")


def test_water_runs_out_unless_it_is_topped_up():
    cook("Something to ration")
    dry, wet = Errand().do("rest", "rest"), Errand().do("do:pump", "rest", "rest")
    assert (dry.world.counters["water"], wet.world.counters["water"]) == (0, 4)
    assert "nothing to drink" in dry.text and "The last skin is flat" in dry.text
    assert dry.do("buy:water").world.coin == 9


def test_sums_are_worked_out_and_dice_thrown():
    cook("Dice and sums")
    errand = Errand(dice=(3, 2))
    assert errand.options["do:sacks"] == "Shift sacks, at 2 coin a head"
    errand.do("do:sacks")
    assert (errand.world.coin, errand.world.hours, errand.world.counters) == (21, 2, {"favours": 1})


def test_the_loft_holds_each_of_its_things():
    cook("One of several things")
    found = [Errand(seed).do("do:loft").world for seed in range(20)]
    assert {("rope" in it.items, it.coin > 10) for it in found} == {(0, 0), (1, 0), (0, 1)}


def test_text_knows_the_first_time_from_the_second():
    cook("Text that changes")
    errand = Errand().do("do:count")
    assert errand.text.endswith('," says Wren. It comes to 10 pence, which will not go far.')
    assert errand.options["do:count"] == "Count it again"
    assert "It still comes to 10 pence" in errand.do("do:count").text


def test_parts_go_to_whoever_fits():
    cook("Whoever fits the part")
    assert Errand().options["do:stone"] == "Let Osk try to lift the old millstone"
    assert "do:till" not in Errand().options
    edit(Path("errand/cast.toml"), 'name = "Wren"', 'name = "Wren"\nhindrances = ["greedy"]')
    assert Errand().do("do:till").world.people["wren"].bennies == 4


def test_a_leg_always_brings_something_from_a_pool():
    cook("Encounters from a pool")
    met = [Errand(seed).do("travel:hill-path").until("jump").world.met for seed in range(12)]
    assert {("bull" in it, "brambles" in it) for it in met} == {(True, False), (False, True)}


def test_the_miller_is_talked_out():
    cook("A conversation")
    errand = Errand().do("do:talk")
    assert list(errand.options) == ["road", "letter", "end-talk"]
    assert list(errand.do("letter", "yes").options) == ["road", "luck"]
    assert errand.do("luck").game.decision.kind == "place"


def test_fog_slows_the_leg_and_blinds_the_lookout():
    cook("Weather")
    errand = Errand().do("travel:hill-path").until("jump")
    rolls = [it.result.roll for it in errand.events if it.kind == "roll"]
    assert [dict(it.modifiers).get("Fog") for it in rolls if it.trait_id == "notice"] == [-2]
    assert "The hill goes out like a lamp." in errand.text


def test_the_cook_takes_the_place_of_hunter_and_lookout():
    cook("A role of your own")
    errand = Errand().do("travel:hill-path").until("jump")
    assert [it.role for it in errand.events if it.kind == "role-played"] == ["guide", "scout", "cook"]


def test_the_cake_is_eaten_once():
    cook("An item to use")
    errand = Errand().do("do:cake", "use:seed-cake:eat")
    assert "seed-cake" not in errand.world.items and "use:seed-cake:eat" not in errand.options


def test_the_sluice_can_be_oiled_for_a_price():
    cook("Ways to go about a task")
    errand = Errand().do("do:sluice").until("approach:oil")
    assert list(errand.options) == ["usual", "approach:kick", "approach:oil"]
    assert errand.do("approach:oil").world.coin == 7


def test_the_gleaners_sometimes_get_the_windfalls():
    cook("A race with the foes")
    games = [Errand(seed).do("do:windfalls").until("do:windfalls") for seed in range(20)]
    assert 0 < sum("the wasps" in it.text for it in games) < 20


def test_the_chute_is_on_the_second_card():
    cook("Things on the Chase Cards")
    games = (Errand(seed).do("do:goat").until("short-cut") for seed in range(10))
    assert any(it.game.decision for it in games)


def test_the_pack_words_setting_out():
    cook("The game's own sentences")
    answers = run("solo play errand --json", "travel:hill-path\n")
    assert "You shoulder the bags. It is 2 days to the fair." in answers.output


def test_a_playthrough_fails_when_its_numbers_move():
    cook("Holding the numbers still")
    edit(Path("errand/story.toml"), "count = { debt = 6 }", "count = { debt = 7 }")
    assert "debt 12" in run("solo check errand --runs 0").output
