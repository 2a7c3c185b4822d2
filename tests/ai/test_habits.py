"""How each player behaves, where it is plain what it should do."""

from collections import Counter

import pytest

from solo.ai import View, player
from solo.ai.task.best_play import Plan, Terms
from solo.base.cards import parse
from solo.model.rolls import Result, Roller
from solo.odds.tasks import task_odds
from tests.ai.games import FOE, answers, choice, content, on_a_line, start, until

PARTY_FIRST = {"cards": (parse("KS"), parse("5H"))}
FOES_FIRST = {"cards": (parse("5H"), parse("KS"))}


def turn_of(side):
    return lambda decision: decision.kind == "turn" and decision.side == side


def test_scripted_evades_moves_and_rerolls_every_failure():
    seen = Counter()
    for seed in range(10):
        for decision, answer in answers(start(content("duel"), "pit", seed), "scripted", "scripted"):
            seen[answer] += 1
            if decision.kind == "turn":
                assert answer == ("evade" if decision.find("evade") else "change-position:free")
            if isinstance(decision.about, Result):
                assert answer == ("keep" if decision.about.successes else "reroll")
    assert seen["evade"] and seen["reroll"] and seen["shoot:stock-car:rifle"]


@pytest.mark.parametrize("name", ["scripted", "heuristic", "search"])
def test_a_quarry_far_ahead_flees(name):
    game = start(on_a_line('card = 9, goal = "escape"', 'card = 1, goal = "stop"'), "pit", **PARTY_FIRST)
    until(game, turn_of("party")).choose("stay")
    assert choice(game, name) == "flee"


@pytest.mark.parametrize("name", ["scripted", "heuristic"])
def test_a_pursuer_who_has_overshot_drops_back(name):
    game = start(on_a_line('card = 3, goal = "escape"', 'card = 5, goal = "stop"'), "pit", **FOES_FIRST)
    until(game, turn_of("foes"))
    if choice(game, name) in ("evade", "steady"):
        game.choose(choice(game, name))
    assert choice(game, name) == "drop-back:2"


@pytest.mark.parametrize("seed", range(8))
def test_search_takes_the_long_shot_when_held(seed):
    game = start(on_a_line('card = 3, goal = "escape"', 'card = 3, goal = "stop"'), "pit", **PARTY_FIRST)
    until(game, turn_of("party"))

    def board(world):
        world.fight.markers[0].held_by = world.fight.markers[1].id

    game.amend(board)
    assert player("search", seed).choose(View(game)).startswith("change-position")


def test_a_racer_goes_for_the_finish():
    race = ('chases.pit.party.goal="race"', "chases.pit.finish=[1, 3]", FOE.format("card = [4, 1]"))
    game = until(start(content("duel", *race), "pit", dice=(7, 1), **PARTY_FIRST), turn_of("party"))
    game.choose("change-position:free")
    assert choice(until(game, lambda decision: decision.kind == "move")) == "to:1-3"


def foes_answers(temperament):
    scene = content("duel", FOE.format(f'card = [4, 4], goal = "defeat", temperament = "{temperament}"'))
    games = (answers(start(scene, "pit", seed), "heuristic", "heuristic") for seed in range(25))
    return Counter(it.split(":")[0] for game in games for decision, it in game if decision.side == "foes")


def test_temperament_shows():
    reckless, cautious = foes_answers("reckless"), foes_answers("cautious")
    assert reckless["ram"] > 2 * cautious["ram"]
    assert cautious["evade"] > 2 * reckless["evade"]


@pytest.mark.parametrize("name", ["scripted", "heuristic", "search"])
def test_one_who_gives_up_runs_only_once_hurt(name):
    scene = content("duel", FOE.format('card = [4, 4], goal = "defeat", temperament = "gives-up"'))
    game = until(start(scene, "pit", **FOES_FIRST), turn_of("foes"))
    game.choose("stay")
    assert choice(game, name) != "flee"
    game.world.rides[game.world.fight.side("foes")[0].ride].wounds = 1
    assert choice(game, name) == "flee"


@pytest.mark.parametrize(("tokens", "rounds"), [(4, 3), (6, 4), (8, 5)])
@pytest.mark.parametrize(("sides", "bennies"), [(6, 0), (8, 0), (6, 3), (8, 3)])
def test_a_task_is_planned_as_best_play_would(sides, bennies, tokens, rounds):
    plan = Plan(Terms(Roller(sides, 6), 4, tokens, 0, 0, 0, club_fails=True, jokers_wild=False))
    best = float(task_odds(Roller(sides, 6), tokens, rounds, bennies))
    assert plan.waiting(rounds, tokens, bennies) == pytest.approx(best, abs=0.01)


def lone_task(tokens, rounds):
    sets = ('adventures.last-ferry.party=["bram"]', "characters.bram.bennies=0")
    return content("ferry-road", *sets, f"tasks.winch.tokens={tokens}", f"tasks.winch.rounds={rounds}")


@pytest.mark.parametrize("name", ["heuristic", "search"])
@pytest.mark.parametrize(("rounds", "answer"), [(1, "roll"), (4, "pass")])
def test_a_club_is_risked_only_when_time_is_short(name, rounds, answer):
    assert choice(start(lone_task(1, rounds), "winch", cards=(parse("9C"),)), name) == answer


def at_the_depot(*sets, hours=0):
    game = start(content("ferry-road", "adventures.last-ferry.coin=0", *sets), "last-ferry")
    game.world.hours = hours
    for who in game.world.members:
        who.fatigue = 2
    return game


def test_a_tired_party_rests_only_if_there_is_time():
    assert choice(at_the_depot()) == "rest"
    assert choice(at_the_depot(hours=5 * 24)) == "travel:turnpike"


def test_a_key_is_bought_if_it_opens_a_door():
    key = ("items.survey-map.circumstances=[]", "places.depot.shop.survey-map=5")
    door = 'places.landing.cases=[{ needs = { no_items = ["survey-map"] }, then = "too-late" }]'
    assert choice(start(content("ferry-road", *key, door), "last-ferry")) == "buy:survey-map"
    assert choice(start(content("ferry-road", *key), "last-ferry")).startswith("travel:")


def test_a_choice_that_ends_badly_is_passed_over():
    trap = 'places.depot.choices=[{ id = "nap", label = "Nap", coin = 100, then = "too-late" }]'
    assert choice(start(content("ferry-road", trap), "last-ferry")) != "do:nap"


def test_bennies_go_more_freely_when_nothing_is_to_come():
    def spent(then):
        scene = content(
            "ferry-road", f'tasks.winch.on={{ success.then = "{then}", failure.then = "too-late" }}'
        )
        total = 0
        for seed in range(40):
            game = start(scene, "winch", seed)
            game.world.alone = None
            for decision, answer in answers(game, "heuristic", "heuristic"):
                if decision.kind in ("place", "heal"):
                    break
                total += answer in ("reroll", "redraw")
        return total

    assert spent("crossed") > spent("depot")


@pytest.mark.parametrize("hunters", range(1, 9))
def test_a_pursuer_boards_however_many_are_with_it(hunters):
    swarm = ", ".join(['{ vehicle = "stock-car", crew = ["driver"], card = 3, goal = "stop" }'] * hunters)
    line = ('layout="line"', "rounds=3", 'party={ card = 3, goal = "escape" }', f"foes=[{swarm}]")
    game = start(content("duel", *(f"chases.pit.{it}" for it in line)), "pit", cards=(parse("2D"),))
    until(game, turn_of("foes")).choose("stay")
    assert choice(game) == "board:stock-car"
