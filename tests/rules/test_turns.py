"""What else a turn holds: Shaken, Tests, Support and Hold."""

import pytest

from solo.model.dice import Die
from tests.rules.trial import ALONGSIDE, ARMED, BATTLE, CHASE, Trial, party

WIN, RAISE, TIE = (5, 1, 4, 1), (7, 1, 3, 1), (5, 1, 5, 1)
SHAKING_BLOW = (6, 1, 5)
TAUNTS = 'characters.hero.skills.taunt = "d8"'
ATHLETES = 'characters.hero.skills.athletics = "d8"'


def shaken(*spirit, asks=()):
    """The hero's second turn begins Shaken."""
    return Trial(BATTLE, asks=asks).do("pass").do("strike:hero", *SHAKING_BLOW, *spirit)


def test_a_free_spirit_roll_ends_shaken_and_leaves_a_full_turn():
    t = shaken(4, 1)
    assert t.modifiers("strike:rival-1") == {}
    assert "multi:3" in t.options


def test_the_shaken_have_only_free_actions():
    t = shaken(3, 2)
    assert {option.verb for option in t.game.decision.options} == {"advance", "retreat", "yield", "pass"}
    assert t.barred["strike"] == "Hero is Shaken"


def test_a_benny_ends_shaken_and_none_is_offered_for_the_spirit_roll():
    t = shaken(3, 2, asks=["unshake"])
    assert t.asked == ("unshake", "hero")
    assert "strike:rival-1" in t.do("unshake").options
    assert t["hero"].bennies == 2


def test_a_shaken_operator_is_asked_once_and_may_still_change_position_for_free():
    t = Trial(CHASE, ARMED, asks=["unshake"]).idle("rival-1", "action")
    t["hero"].shaken = True
    t.do("pass", 3, 2).do("keep")
    assert [id_ for id_ in t.options if id_.startswith("change")] == ["change-position:free"]
    assert t.do("stay").asked == ("turn", "rival-1")


def test_a_benny_may_end_shaken_before_damage_is_rolled():
    t = Trial(BATTLE, asks=["unshake"])
    t["rival-1"].shaken = True
    t.do("strike:rival-1", 6, 1).do("unshake", 5, 4, 1)
    assert t["rival-1"].wounds == 0


def test_no_benny_is_offered_to_someone_shaken_after_their_last_action():
    t = Trial(CHASE, ALONGSIDE, asks=["unshake"]).do("stay")
    t.do("ram:van-1", *WIN, 1, 1, 1, 6, 1, 5, 4, 4, 5, 7, 1)
    assert (t["hero"].shaken, t.asked) == (True, ("turn", "rival-1"))


def test_being_shaken_between_declared_actions_costs_the_rest_or_a_benny():
    t = Trial(CHASE, ALONGSIDE, ARMED, asks=["unshake"]).do("stay").do("multi:2").do("ram:van-1")
    t.do("shoot:van-1:gun", 7, 1, 4, 1, 1, 1, 1, 6, 1, 5, 4, 4, 5, 7, 1)
    assert t.asked == ("unshake", "hero")
    assert len(t.do("keep").told("action-lost")) == 1


@pytest.mark.parametrize(
    ("skill", "attribute"), [("taunt", "Smarts"), ("intimidation", "Spirit"), ("athletics", "Agility")]
)
def test_a_test_is_opposed_by_the_skills_attribute(skill, attribute):
    assert Trial(BATTLE).stake(f"test:rival-1:{skill}").roll.against.trait == attribute


@pytest.mark.parametrize(("cards", "skills"), [(0, 3), (1, 2), (2, 2), (3, 0)])
def test_words_carry_two_cards_and_a_trick_needs_the_same_one(cards, skills):
    t = Trial(CHASE, f"chases.run.party.card = {1 + cards}").do("stay")
    assert sum(id_.startswith("test") for id_ in t.options) == skills


def test_a_lost_test_does_nothing():
    assert Trial(BATTLE, TAUNTS).do("test:rival-1:taunt", *TIE).asked == ("action", "rival-1")


def test_distracted_lasts_to_the_end_of_the_victims_next_turn():
    t = Trial(BATTLE, TAUNTS).do("test:rival-1:taunt", *WIN).do("distracted")
    assert t.modifiers("strike:hero") == {"Distracted": -2}
    assert not t.do("pass")["rival-1"].distracted


def test_vulnerable_helps_every_action_against_the_victim():
    t = Trial(BATTLE, TAUNTS, party("hero", "pal")).do("test:rival-1:taunt", *WIN).do("vulnerable")
    assert t.modifiers("strike:rival-1")["Vulnerable"] == t.modifiers("test:rival-1:taunt")["Vulnerable"] == 2


def test_a_raise_on_a_test_shakes_but_never_wounds():
    t = Trial(BATTLE, TAUNTS)
    t["rival-1"].shaken = True
    t.do("test:rival-1:taunt", *RAISE).do("distracted", 2, 2)
    assert (t["rival-1"].shaken, t["rival-1"].wounds) == (True, 0)


def test_shaking_an_operator_with_a_test_bumps_the_vehicle():
    t = Trial(CHASE, TAUNTS).do("stay").do("test:rival-1:taunt", *RAISE).do("distracted", 2, 2)
    assert t.card_of("van-1") == 0


def test_a_condition_gained_again_in_ones_own_turn_is_renewed():
    t = Trial(CHASE).do("change-position:action", 1, 1, 3, 4).idle("hero")
    t.do("change-position:action", 1, 1, 3, 4).idle("hero")
    assert t.modifiers("change-position:free") == {"Distracted": -2}
    assert t.idle("rival-1").idle("hero").modifiers("change-position:free") == {}


def test_a_passenger_supports_the_operator_for_the_next_turn_and_does_so_unasked():
    t = Trial(CHASE, party("hero", "pal")).do("drive:hero").idle("pal")
    assert (t.game.decision.default, t.game.decision.routine) == ("support:hero", True)
    assert t.roll("support:hero").die == Die(6)
    assert t.do("support:hero", 4, 1).idle("hero").modifiers("change-position:free") == {"Support": 1}


def test_support_lapses_when_the_helped_characters_turn_ends():
    t = Trial(BATTLE, party("hero", "pal")).do("support:pal", 2, 4)
    assert t.modifiers("strike:rival-1")["Support"] == 1
    assert t.do("pass")["pal"].support == 0


def test_support_reaches_one_card():
    far = 'battles.brawl.allies = [{ crew = ["pal"], card = 4 }, { crew = ["mate"], card = 5 }]'
    t = Trial(BATTLE, party("hero", "pal", "mate"), far)
    assert [id_ for id_ in t.options if id_.startswith("support")] == ["support:pal"]


@pytest.mark.parametrize(("dice", "first", "second"), [(WIN, "hero", "rival-1"), (TIE, "rival-1", "hero")])
def test_interrupting_a_foe_is_an_opposed_athletics_roll(dice, first, second):
    t = Trial(BATTLE, ATHLETES).do("hold")
    assert t.roll("interrupt").trait == "Athletics"
    assert t.do("interrupt", *dice[:2], 2, dice[2]).asked == ("action", first)
    assert (t.do("pass").asked, t.fight.round) == (("action", second), 1)


def test_in_a_chase_interrupting_takes_the_manoeuvring_skill():
    assert Trial(CHASE).do("hold").stake("interrupt").roll.against.trait == "Driving"


def test_going_before_a_friend_needs_no_roll():
    assert Trial(BATTLE, party("hero", "pal")).do("hold").do("interrupt").asked == ("action", "hero")


def test_a_hold_is_used_when_the_cards_run_out_or_it_lapses():
    t = Trial(BATTLE).do("hold").do("wait").do("pass")
    assert (t.asked, t.fight.round, "hold" in t.options) == (("action", "hero"), 1, False)
    assert not t.do("pass").marker("hero").holding


def test_foes_hold_too():
    assert Trial(BATTLE, cards="2S AS").do("hold").asked == ("interrupt", "rival-1")


def test_being_shaken_loses_the_hold():
    t = Trial(BATTLE).do("hold").do("wait").do("strike:hero", *SHAKING_BLOW, 4, 1)
    assert ([event.how for event in t.told("marker-changed")], t.fight.round) == (["hold-lost"], 2)


def test_a_benny_saves_the_hold():
    t = Trial(BATTLE, asks=["unshake"]).do("hold").do("wait").do("strike:hero", *SHAKING_BLOW).do("unshake")
    assert (t.asked, t.fight.round) == (("action", "hero"), 1)


def test_the_start_of_a_held_turn_happens_when_the_card_comes_up_and_only_then():
    t = Trial(CHASE).do("evade").idle("rival-1", "action").do("pass", 7, 1, cards="AC 2S").do("hold")
    assert t.marker("car").evading == 0
    t.do("wait").idle("hero")
    assert (t.fight.round, len(t.rolls("complication"))) == (2, 1)


def test_no_condition_runs_out_with_a_lost_hold():
    t = Trial(BATTLE)
    t["hero"].distracted = 1
    t.do("hold").do("wait").do("strike:hero", *SHAKING_BLOW, 6, 1, 1)
    assert (t.fight.round, t.modifiers("strike:rival-1")) == (2, {"Distracted": -2})


def test_one_target_cannot_be_tested_twice_in_a_turn():
    t = Trial(BATTLE).do("multi:2").do("test:rival-1:taunt")
    assert {option.verb for option in t.game.decision.options} == {"strike"}
