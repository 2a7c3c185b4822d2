"""A manoeuvre is one class. The menu, the parser, `rules` and the computer's players ask it for the rest."""

import pytest

from solo.rules.fight.actions import FightAction
from solo.rules.fight.actions.manoeuvres import Manoeuvre, tussle
from solo.rules.fight.consequences import Afflict, Bump, Mishap, Shake
from solo.rules.fight.track import operator
from tests.ai.games import choice
from tests.rules.trial import CHASE, Trial
from tests.ui.seat import DUEL, objects, reply, screen

ALONGSIDE = f"play {DUEL} --seed 9 --set 'chases.pit.party.card=[4, 4]'"
AT_THE_WHEEL = ("stay",)


@pytest.fixture(autouse=True)
def sideswipe(monkeypatch):
    monkeypatch.setattr(FightAction, "known", FightAction.known)

    def on_wheels(turn):
        return None if turn.marker.ride else "A Sideswipe needs a vehicle"

    class Sideswipe(Manoeuvre):
        """Clip a rival's back wheel, and send it into a spin."""

        verb, words = "sideswipe", "clip spin"
        label, heading = "Sideswipe {target}", "Sideswipe"
        needs = (*Manoeuvre.needs, on_wheels)
        because = "It will spin them round."
        tells = ("{who} [swing] at the tail of {target}.",)
        misses = ("{who} [swing] too late.",)

        def stake(self, turn, target):
            driver = operator(turn.table, target)
            win = [Bump(target, turn.who), Mishap(target), Afflict(driver, "distracted")]
            return tussle(turn, target, win, raise_=[Shake(driver, turn.who)])


def test_it_is_in_the_menu_with_the_odds_of_all_that_follows():
    menu = " ".join(reply(ALONGSIDE, *AT_THE_WHEEL).split())
    odds = "Bumps them 45% · mishap 45% · leaves them Distracted 45% · and Shakes them 21%"
    assert f"4 Sideswipe Rival Stock car [Enter] {odds}" in menu


@pytest.mark.parametrize("typed", ["sideswipe", "clip the stock car", "spin", "sideswipe:stock-car-1"])
def test_it_is_understood_in_words_and_narrated(typed):
    assert "swings at the tail of" in reply(ALONGSIDE, *AT_THE_WHEEL, typed)


def test_it_is_part_of_a_plan():
    assert "Stay, and sideswipe Rival Stock car" in screen(ALONGSIDE)


def test_it_is_played():
    t = Trial(CHASE, "chases.run.party.card = 1").do("stay")
    t.do("sideswipe:van-1", 7, 1, 5, 1, 4, 5)
    assert (t.card_of("van-1"), len(t.told("table-rolled")), t["rival-1"].shaken) == (0, 1, False)
    assert t["rival-1"].distracted


def test_it_says_why_not():
    assert "Sideswipe needs the same card" in reply(f"play {DUEL} --seed 1", "sideswipe")


def test_rules_explains_it():
    assert "Clip a rival's back wheel, and send it into a spin." in reply(ALONGSIDE, "rules sideswipe")


def test_scripts_are_offered_it():
    assert "sideswipe:stock-car-1" in [
        it["id"] for it in objects(ALONGSIDE, "drive:driver", "stay")[-1]["options"]
    ]


@pytest.mark.parametrize("player", ["heuristic", "search"])
@pytest.mark.parametrize(("van", "verb"), [("toughness = 30", "sideswipe"), ("toughness = 3", "ram")])
def test_the_computer_chooses_it_when_it_pays(player, van, verb):
    t = Trial(CHASE, 'chases.run.party = { card = 1, goal = "defeat" }', f"vehicles.van.{van}").do("stay")
    assert choice(t.game, player) == f"{verb}:van-1"


def test_a_hint_gives_its_reason():
    assert "It will spin them round." in reply(ALONGSIDE, *AT_THE_WHEEL, "hint")
