"""A chase's ground, and moving on it: Change Position, Flee, the stances and Complications."""

import pytest

from solo.ai import View, player
from solo.base.cards import parse
from solo.model.dice import Die
from tests.rules.trial import ALONGSIDE, ARMED, CHASE, Trial, party

GRID = """
[chases.run]
layout = "grid"
party.card = [2, 2]
foes = [{ vehicle = "van", crew = ["rival"], card = [4, 4] }]
"""
HUNT = """
[chases.run]
party = { card = 1, goal = "stop" }
foes = [{ vehicle = "van", crew = ["rival"], card = 3 }]
"""


def on_card(number):
    return f"chases.run.party.card = {number}"


def test_a_line_has_nine_cards_from_a_deck_of_its_own_and_grows_at_either_end():
    t = Trial(CHASE, on_card(9))
    assert (len(t.fight.track), len(t.fight.deck.left)) == (9, 52)
    t.do("change-position:free", 4, 1).idle("rival-1").do("drop-back:2")
    assert (t.card_of("car"), t.card_of("van-1"), t.fight.first) == (10, -1, -1)
    assert len(set(t.fight.track)) == 12


def test_a_grid_has_sixteen_cards_walls_and_no_diagonals():
    t = Trial(CHASE, GRID, "chases.run.party.card = [1, 1]")
    assert len(t.fight.track) == 16
    assert "drop-back" in t.barred
    assert t.do("change-position:free", 4, 1).options == ["to:1-2", "to:2-1", "stay"]


def test_a_raise_on_a_grid_goes_up_to_two_cards_in_any_direction():
    t = Trial(CHASE, GRID).do("change-position:free", 8, 1, 1)
    assert set(t.options) == {
        "stay",
        *(f"to:{to}" for to in ["1-1", "1-2", "1-3", "2-1", "2-3", "2-4", "3-1", "3-2", "3-3", "4-2"]),
    }
    assert t.do("to:1-1").marker("car").spot == (1, 1)


@pytest.mark.parametrize(
    ("keys", "inches"),
    [
        ("", 5),
        ('vehicles.car.skill = "piloting"', 25),
        ('vehicles.van = { skill = "boating", increment = 25 }', 25),
        ('vehicles.car = { skill = "piloting", increment = 50 }', 50),
        ("chases.run.increment = 10", 10),
    ],
)
def test_the_range_increment(keys, inches):
    assert Trial(CHASE, keys).fight.increment == inches


@pytest.mark.parametrize(
    ("vehicle", "skill"),
    [
        ("bicycle", "Athletics"),
        ("horse", "Riding"),
        ("wagon", "Riding"),
        ("saloon", "Driving"),
        ("sloop", "Boating"),
        ("jet", "Piloting"),
    ],
)
def test_the_manoeuvring_skill(vehicle, skill):
    t = Trial(CHASE, f'adventures.trial.vehicle = "{vehicle}"')
    assert t.roll("change-position:free").trait == skill


def test_a_driver_without_driving_is_unskilled():
    roll = Trial(CHASE, party("mate")).roll("change-position:free")
    assert (roll.die, roll.modifiers) == (Die(4), (("unskilled", -2),))


def test_the_player_picks_who_drives_and_the_best_is_the_default():
    t = Trial(CHASE, party("pal", "hero"))
    assert t.game.decision.default == "drive:hero"
    assert t.do("drive:pal").asked == ("turn", "pal")


@pytest.mark.parametrize(("dice", "card"), [((3, 2), 3), ((4, 2), 4)])
def test_change_position_gains_a_card_on_a_success_and_a_failure_holds_the_position(dice, card):
    assert Trial(CHASE).do("change-position:free", *dice).card_of("car") == card


@pytest.mark.parametrize("cards", [1, 2])
def test_a_raise_gains_up_to_two_cards(cards):
    assert Trial(CHASE).do("change-position:free", 8, 1, 1).do(f"ahead:{cards}").card_of("car") == 3 + cards


def test_change_position_as_an_action_is_plus_two_and_uses_the_action():
    t = Trial(CHASE, ARMED, "vehicles.car.handling = 1")
    assert t.modifiers("change-position:action") == {"Handling": 1, "action": 2}
    assert t.do("change-position:action", 1, 2).asked == ("turn", "rival-1")


def test_a_second_change_position_is_not_offered():
    t = Trial(CHASE, ARMED).do("change-position:free", 2, 2)
    assert t.asked == ("action", "hero")
    assert not [id_ for id_ in t.options + t.do("multi:2").options if id_.startswith(("change", "drop"))]


def test_an_attack_declared_with_change_position_is_lost_if_the_move_falls_short():
    t = Trial(CHASE, HUNT).do("change-position:action+1").do("strike:rival-1", 4, 1)
    assert (t.told("roll")[0].result.total, t.card_of("car"), len(t.told("action-lost"))) == (4, 2, 1)


def test_an_attack_declared_with_change_position_is_made_on_getting_there():
    t = Trial(CHASE, HUNT).do("change-position:action+1").do("strike:rival-1", 8, 1, 1).do("ahead:2", 2, 2)
    assert dict(t.rolls("attack")[0].modifiers) == {"cover": -4, "multi-action": -2}


@pytest.mark.parametrize(
    ("mph", "switch", "bonus"),
    [(50, "true", 0), (51, "true", 1), (99, "true", 1), (100, "true", 2), (100, "false", 0)],
)
def test_the_speed_bonus(mph, switch, bonus):
    t = Trial(CHASE, f"vehicles.car.top_speed = {mph}", f"rules.speed_bonus = {switch}")
    assert t.roll("change-position:free").modifier == bonus


@pytest.mark.parametrize(("mph", "bonus"), [(4, 0), (5, 1), (8, 2)])
def test_pace_is_one_and_a_half_times_mph_and_the_fastest_opponent_counts(mph, bonus):
    foes = 'chases.run.foes = [{ crew = ["goon"] }, { crew = ["rival"] }]'
    t = Trial(CHASE, foes, "characters.goon.pace = 2", f"vehicles.car.top_speed = {mph}")
    assert t.roll("change-position:free").modifier == bonus


@pytest.mark.parametrize("cards", [1, 2])
def test_dropping_back_needs_no_roll(cards):
    assert Trial(CHASE).do(f"drop-back:{cards}").card_of("car") == 3 - cards


@pytest.mark.parametrize(
    ("gap", "card", "modifier"), [(4, 5, -4), (4, 6, -2), (4, 7, 0), (4, 9, 0), (2, 3, -4), (2, 5, 0)]
)
def test_flee_is_easier_the_longer_the_lead(gap, card, modifier):
    t = Trial(CHASE, on_card(card), f"rules.flee_gap = {gap}").do("stay")
    assert t.roll("flee").modifier == modifier


def test_flee_is_not_offered_three_cards_ahead_and_both_prompts_say_why():
    t = Trial(CHASE, ARMED, on_card(4))
    assert t.barred["flee"] == "Flee needs 4 cards of lead; you have 3"
    assert "flee" not in t.do("stay").options
    assert t.barred["flee"] == "Flee needs 4 cards of lead; you have 3"


def test_one_may_flee_from_between_two_opponents():
    foes = 'chases.run.foes = [{ crew = ["goon"], card = 1 }, { crew = ["rival"], card = 9 }]'
    assert "flee" in Trial(CHASE, on_card(5), foes).do("stay").options


def test_on_a_grid_distance_is_enough_to_flee():
    assert Trial(CHASE, GRID).do("stay").roll("flee").modifier == -4


@pytest.mark.parametrize(
    ("goal", "may"), [("escape", True), ("protect", True), ("stop", False), ("defeat", False)]
)
def test_flee_is_put_forward_only_for_a_side_that_escapes_or_protects(goal, may):
    t = Trial(CHASE, on_card(7), f'chases.run.party.goal = "{goal}"').do("stay")
    assert t.game.decision.find("flee").minor != may


@pytest.mark.parametrize(("temperament", "may"), [("gives-up", True), ("cautious", False)])
def test_a_hurt_foe_who_gives_up_flees_whatever_the_goal(temperament, may):
    foes = f'chases.run.foes = [{{ crew = ["rival"], card = 9, temperament = "{temperament}" }}]'
    t = Trial(CHASE, foes).idle("rival-1").do("stay")
    t["rival-1"].wounds = 1
    assert (player("heuristic", 1).choose(View(t.game)) == "flee") == may


def test_a_passenger_shoots_at_minus_four_while_the_driver_evades_for_free():
    t = Trial(CHASE, ARMED, party("hero", "pal")).do("drive:hero").do("evade").do("stay").do("pass")
    assert t.modifiers("shoot:van-1:gun") == {"Scale": 2, "Evade": -2, "Unstable Platform": -2}


@pytest.mark.parametrize(
    ("stance", "own", "theirs"),
    [
        ("evade", {"Evade": -2, "Unstable Platform": -2}, {"target Evading": -2}),
        ("evade:action", {"Evade": -4, "Unstable Platform": -2, "multi-action": -2}, {"target Evading": -4}),
        ("steady", {}, {"target Holding Steady": 2}),
    ],
)
def test_a_stance_counts_on_attacks_both_ways_and_stands_until_changed(stance, own, theirs):
    t = Trial(CHASE, ARMED).do(stance)
    for _ in range(2):
        assert t.do("stay").modifiers("shoot:van-1:gun") == {"Scale": 2, **own}
        t.idle("rival-1", "action")
        assert t.modifiers("shoot:car:gun") == {"Scale": 2, "Unstable Platform": -2, **theirs}
        assert t.modifiers("shoot:hero:gun") == {"cover": -4, "Unstable Platform": -2, **theirs}
        t.do("pass")
    assert t.do("straight").do("stay").modifiers("shoot:van-1:gun") == {"Scale": 2, "Unstable Platform": -2}


def test_a_free_change_position_suffers_nothing_from_evading_as_an_action():
    t = Trial(CHASE).do("evade:action")
    assert t.modifiers("change-position:free") == {}
    assert t.modifiers("change-position:action") == {"action": 2, "multi-action": -2}
    assert "steady" not in t.options


def test_holding_steady_does_not_add_to_vulnerable():
    t = Trial(CHASE, ARMED).do("steady").idle("rival-1", "action")
    t.marker("car").vulnerable = 1
    assert t.modifiers("shoot:car:gun") == {"Scale": 2, "Unstable Platform": -2, "Vulnerable": 2}


def complication(chase_card, *dice):
    """The hero, on card 5, is dealt a Club."""
    return Trial(CHASE, on_card(5), cards="AC 2S", picks=[0] * 4 + [parse(chase_card) - 4], dice=dice)


@pytest.mark.parametrize(
    ("chase_card", "modifier", "mishap", "bumped"),
    [("9S", 0, True, 0), ("9C", -2, True, 0), ("9H", 0, False, 1), ("9D", -2, False, 1)],
)
def test_the_chase_card_sets_the_terms_of_a_complication(chase_card, modifier, mishap, bumped):
    failed = complication(chase_card, 3, 2, *(3, 4) * mishap)
    assert failed.rolls("complication")[0].modifier == modifier
    assert (bool(failed["hero"].distracted), failed.card_of("car")) == (mishap, 5 - bumped)
    passed = complication(chase_card, 6, 2)
    assert (passed["hero"].distracted, passed.card_of("car")) == (0, 5)


def test_a_joker_underfoot_is_plus_two_and_bumps_two_cards():
    t = Trial(CHASE, on_card(5), "vehicles.car.handling = -2", cards="2C AS", picks=[0] * 4 + [48])
    t.do("stay").do("pass", 3, 2)
    assert (dict(t.rolls("complication")[0].modifiers)["Complication"], t.card_of("car")) == (2, 3)


def test_a_critical_failure_on_any_manoeuvring_roll_is_a_mishap():
    assert complication("9H", 1, 1, 3, 4)["hero"].distracted
    assert Trial(CHASE).do("change-position:free", 1, 1, 3, 4)["hero"].distracted
    assert Trial(CHASE, on_card(7)).do("stay").do("flee", 1, 1, 3, 4)["hero"].distracted
    assert Trial(CHASE, ALONGSIDE).do("stay").do("force:van-1", 1, 1, 3, 4)["hero"].distracted
    assert Trial(CHASE, ALONGSIDE).do("stay").do("force:van-1", 4, 1, 1, 1, 3, 4)["rival-1"].distracted


@pytest.mark.parametrize(
    ("goal", "own", "other", "after"),
    [
        ("escape", 3, 1, 2),
        ("escape", 3, 6, 4),
        ("escape", 3, 3, 2),
        ("stop", 3, 6, 2),
        ("stop", 3, 1, 4),
        ("stop", 3, 3, 2),
        ("race", 3, 1, 2),
    ],
)
def test_the_way_that_a_bump_goes_on_a_line(goal, own, other, after):
    t = Trial(
        CHASE,
        f'chases.run.party = {{ card = {own}, goal = "{goal}" }}',
        f'chases.run.foes = [{{ vehicle = "van", crew = ["rival"], card = {other} }}]',
        "chases.run.finish = 9" if goal == "race" else "",
        cards="AC 2S",
        dice=(3, 2),
    )
    assert t.card_of("car") == after


def test_on_a_grid_the_other_side_picks_where_a_bump_goes():
    t = Trial(CHASE, GRID, cards="AC 2S", dice=(3, 2))
    assert (t.asked, t.options) == (("bump", "rival-1"), ["to:1-2", "to:2-1", "to:2-3", "to:3-2"])
    assert t.do("to:3-2").marker("car").spot == (3, 2)
