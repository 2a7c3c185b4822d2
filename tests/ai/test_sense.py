"""Moves that would make an opponent look foolish."""

import pytest

from solo.ai import View, player
from solo.model import Blow
from tests.rules.trial import ALONGSIDE, ARMED, BATTLE, CHASE, TASK, Trial, party

THINKERS = ["heuristic", "search"]
RACE = 'chases.run = { finish = 9, party.goal = "race" }'


def choice(t, name):
    return player(name, 1).choose(View(t.game))


@pytest.mark.parametrize("name", ["scripted", *THINKERS])
@pytest.mark.parametrize("calm", [(), (ARMED, "chases.run.peaceful = true")])
def test_nobody_evades_where_nobody_can_shoot(name, calm):
    assert choice(Trial(CHASE, RACE, *calm), name).startswith("change-position")


@pytest.mark.parametrize("name", THINKERS)
def test_a_hopeless_shot_waits_for_a_better_aim(name):
    far = 'battles.brawl = { light = "dark", party.card = 1, foes = [{ crew = ["rival"], card = 6 }] }'
    t = Trial(BATTLE, ARMED, far).idle("hero", "action")
    assert t.roll("shoot:rival-1:gun").modifier <= -6
    assert not choice(t, name).startswith(("shoot", "multi"))


@pytest.mark.parametrize("name", THINKERS)
def test_an_extra_spends_one_of_the_shared_bennies_on_a_roll(name):
    goon = 'battles.brawl.foes = [{ crew = ["goon"], card = 3 }]'
    brute = 'characters.goon = { attributes.strength = "d12+4", skills.fighting = "d12" }'
    t = Trial(BATTLE, goon, brute, "rules.pool_bennies = 9", asks=["reroll"]).idle("goon-1", "action")
    assert choice(t.do("strike:hero", 2), name) == "reroll"
    assert choice(t.do("reroll", 2), name) == "keep"


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("wounds", [1, 3])
def test_a_passenger_who_matters_little_to_the_chase_still_soaks(name, wounds):
    t = Trial(CHASE, ARMED, party("hero", "pal", "mate"), "vehicles.car.cover = 0", asks=["soak"])
    while t.asked != ("action", "rival-1"):
        t.do(next(it for it in ("stay", "pass", "wait", t.options[0]) if it in t.options))
    t.do("shoot:mate:gun", 7, 1, 4 * wounds - 1, 6)
    assert t.game.decision.about == Blow(wounds) and choice(t, name) == "soak"


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(("fighting", "shooting", "closes"), [("d10", "d4", True), ("d4", "d10", False)])
def test_a_brawler_closes_and_a_marksman_stands_off(name, fighting, shooting, closes):
    skills = f'characters.hero.skills = {{ fighting = "{fighting}", shooting = "{shooting}" }}'
    t = Trial(BATTLE, ARMED, skills, "battles.brawl.party.card = 2")
    assert choice(t, name).startswith("advance") == closes


@pytest.mark.parametrize("name", THINKERS)
def test_a_sure_hand_takes_two_actions_and_a_poor_one_does_not(name):
    for die, several in (("d12+4", True), ("d4", False)):
        t = Trial(BATTLE, f'characters.hero.skills.fighting = "{die}"')
        assert choice(t, name).startswith("multi") == several


@pytest.mark.parametrize("name", THINKERS)
def test_a_long_shot_is_aimed_first(name):
    far = 'battles.brawl = { light = "dim", party.card = 1, foes = [{ crew = ["rival"], card = 6 }] }'
    assert choice(Trial(BATTLE, ARMED, far, 'battles.brawl.party.goal = "protect"'), name) == "aim"


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(("heroes", "defends"), [(("mate", "hero"), True), (("mate",), False)])
def test_someone_outmatched_defends_if_a_friend_can_win_the_fight(name, heroes, defends):
    t = Trial(BATTLE, party(*heroes), 'characters.rival.attributes.strength = "d12"')
    assert (choice(t.idle("mate", "action"), name) == "defend") == defends


@pytest.mark.parametrize("name", THINKERS)
def test_a_swordsman_lets_the_foe_cross_the_ground_and_then_strikes_first(name):
    t = Trial(BATTLE, 'battles.brawl = { party.card = 1, foes = [{ crew = ["rival"], card = 4 }] }')
    assert choice(t, name) == "hold" and choice(t.do("hold"), name) == "wait"
    t.do("wait").do("advance:2").do("pass")
    assert t.asked == ("action", "hero") and choice(t, name) == "advance:1"


@pytest.mark.parametrize("name", THINKERS)
def test_nobody_holds_under_fire(name):
    apart = 'battles.brawl = { party.card = 1, foes = [{ crew = ["rival"], card = 4 }] }'
    assert choice(Trial(BATTLE, apart, 'characters.rival.weapons = ["gun"]'), name).startswith("advance")


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(("wounds", "rivals", "leaves"), [(3, 3, True), (0, 3, False), (2, 0, False)])
def test_a_battered_party_withdraws_from_a_lost_fight(name, wounds, rivals, leaves):
    foes = f'[{{ crew = ["goon"], card = 5 }}, {{ crew = ["rival"], count = {rivals}, card = 5 }}]'
    t = Trial(BATTLE, ARMED, f"battles.brawl.foes = {foes}", play="brawl")
    t["hero"].wounds = wounds
    assert (choice(t, name) == "withdraw") == leaves


@pytest.mark.parametrize("name", THINKERS)
def test_a_poor_hand_does_not_stake_everyones_work_on_a_club(name):
    skilled = [f'characters.{id_}.skills.driving = "d10"' for id_ in ("hero", "pal", "mate")]
    job = 'tasks.job = { mode = "pool", tokens = 6, rounds = 2 }'
    t = Trial(TASK, job, party("hand", "hero", "pal", "mate"), *skilled, cards="5C")
    assert t.asked == ("task", "hand") and choice(t, name) != "roll"


@pytest.mark.parametrize("name", THINKERS)
def test_a_move_stops_short_for_the_sake_of_a_short_cut(name):
    cut = 'chases.run.landmarks = [{ name = "lane", kind = "short-cut", at = [4], cards = 5, modifier = 2 }]'
    t = Trial(CHASE, RACE, cut, "chases.run.foes = [{ vehicle = 'van', crew = ['rival'], card = 6 }]")
    assert choice(t.do("change-position:free", 8, 1, 1), name) == "ahead:1"


def test_a_sharp_tongue_keeps_its_action_in_a_race():
    wit = 'characters.hero.skills.taunt = "d12+2"'
    t = Trial(CHASE, RACE, ALONGSIDE, wit, 'characters.hero.skills.driving = "d12"')
    assert choice(t, "search") == "change-position:free"


@pytest.mark.parametrize("name", THINKERS)
def test_blades_stand_by_a_friends_gun_and_do_not_wait_under_a_foes(name):
    apart = 'battles.brawl = { party.card = 1, foes = [{ crew = ["rival"], card = 5 }] }'
    t = Trial(BATTLE, apart, party("hero", "pal"), 'characters.pal.weapons = ["gun"]', cards="5H 4H KS")
    assert t.asked == ("action", "rival-1") and choice(t, name).startswith("advance")
    assert not choice(t.idle("hero", "action"), name).startswith(("advance", "retreat"))


@pytest.mark.parametrize("name", THINKERS)
def test_an_extra_spends_one_of_the_shared_bennies_on_a_card(name):
    goon = 'chases.run.foes = [{ vehicle = "van", crew = ["goon"], card = 3 }]'
    t = Trial(CHASE, goon, "rules.pool_bennies = 99", cards="KS 5C", asks=["redraw"]).do("keep")
    assert choice(t, name) == "redraw"
    assert choice(t.do("redraw", cards="6C").do("keep:6C"), name) == "keep"


SHOOT_OUT = (CHASE, ARMED, "vehicles.car.toughness = 6", "vehicles.van.toughness = 6")


@pytest.mark.parametrize(("cards", "answer"), [("2H 5S", "redraw"), ("6H 5S", "keep"), ("2H AS", "keep")])
def test_a_benny_buys_a_fair_chance_of_the_first_shot(cards, answer):
    assert choice(Trial(*SHOOT_OUT, cards=cards, asks=["redraw"]), "search") == answer


def test_nobody_draws_for_the_first_shot_more_than_twice_or_with_no_gun():
    t = Trial(*SHOOT_OUT, cards="2H 5S", asks=["redraw"]).do("redraw", cards="3H").do("keep:3H")
    assert choice(t, "search") == "redraw"
    assert choice(t.do("redraw", cards="4H").do("keep:4H"), "search") == "keep"
    assert choice(Trial(CHASE, cards="2H 5S", asks=["redraw"]), "search") == "keep"


@pytest.mark.parametrize(("card", "first"), [(3, True), (1, False)])
def test_a_passenger_fires_before_the_getaway_spoils_the_range(card, first):
    crew = f'chases.run.party = {{ card = {card}, crew = ["hero", "pal"] }}'
    t = Trial(CHASE, party("hero", "pal"), 'characters.pal.weapons = ["gun"]', crew)
    assert (choice(t.do("steady"), "search") == "first:pal") == first
