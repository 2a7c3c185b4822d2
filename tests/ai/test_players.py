"""What holds for all four players."""

from itertools import islice

import pytest
from msgspec.structs import replace

from solo.ai import NAMES, View, player
from solo.engine import Game
from solo.model.chance import Luck
from tests.ai.games import answers, content, ending, on_a_line, start

QUICK = [name for name in NAMES if name != "search"]
ADVENTURES = ["tutorial", "first-earlies", "load-of-rain", "thin-air"]


@pytest.mark.parametrize("name", NAMES)
def test_each_takes_a_party_through_an_adventure(name):
    road = content("ferry-road")
    assert {ending(road, "last-ferry", name, name, seed) for seed in range(4)} <= road.endings.keys()


@pytest.mark.parametrize("pack", ADVENTURES)
@pytest.mark.parametrize("name", QUICK)
def test_each_finishes_the_shipped_adventures(name, pack):
    assert ending(content(pack), pack, name, name, 1) in content(pack).endings


@pytest.mark.parametrize("pack", ADVENTURES)
@pytest.mark.parametrize("name", ["scripted", "heuristic"])
def test_each_has_an_answer_and_a_reason_wherever_random_play_leads(name, pack):
    for id_ in (pack, *content(pack).chases, *content(pack).battles, *content(pack).tasks):
        game = start(content(pack), id_)
        for decision, _ in answers(game, "random", "random"):
            advice = player(name, 1).advise(View(game))
            assert decision.find(advice.option)
            assert advice.reason.endswith(".")


@pytest.mark.parametrize("pack", ADVENTURES)
def test_search_has_an_answer_in_every_shipped_fight(pack):
    for id_ in (*content(pack).chases, *content(pack).battles):
        game = start(content(pack), id_)
        moves = (it for it, _ in answers(game, "random", "random") if it.kind in ("turn", "action"))
        for decision in islice(moves, 1, 2):
            assert decision.find(player("search", 1).choose(View(game)))


@pytest.mark.parametrize("name", NAMES)
def test_nobody_sees_the_dice_to_come(name):
    for scene, id_ in ((content("duel"), "pit"), (content("ferry-road"), "last-ferry")):
        game = start(scene, id_, seed=3)
        for _ in islice(answers(game, "heuristic", "heuristic"), 14):
            record = game.record()
            futures = (record.luck, Luck(99), Luck(5, dice=(1,) * 50, cards=(0, 4, 8)))
            games = [Game.restore(scene, replace(record, luck=luck)) for luck in futures]
            assert len({player(name, 7).advise(View(each)) for each in games}) == 1


@pytest.mark.parametrize("name", NAMES)
def test_thinking_leaves_the_game_as_it_was(name):
    game = start(on_a_line('card = 3, goal = "escape"', 'card = 2, goal = "stop"'), "pit")
    for _ in islice(answers(game, "heuristic", "heuristic"), 16):
        before = game.record()
        advice = player(name, 1).advise(View(game))
        assert advice.option == player(name, 1).choose(View(game))
        assert game.record() == before


def test_the_heuristic_player_outdoes_habit_and_chance():
    def lead(rival):
        first = [ending(content("duel"), "pit", "heuristic", rival, seed) for seed in range(50)]
        second = [ending(content("duel"), "pit", rival, "heuristic", seed) for seed in range(50)]
        won = first.count("success") + second.count("failure")
        return won / (won + first.count("failure") + second.count("success"))

    assert lead("random") > 0.85
    assert lead("scripted") > 0.55
