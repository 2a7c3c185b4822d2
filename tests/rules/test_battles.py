"""Battles, and Quick and Staged Encounters."""

import pytest

from tests.rules.trial import ARMED, BATTLE, Trial, party

APART = """
adventures.trial.start = "brawl"
battles.brawl = { name = "Brawl", foes = [{ crew = ["rival"] }], on.timeout.coin = 1 }
"""
QUICK = """
adventures.trial.start = "scuffle"
quick_encounters.scuffle = { name = "Scuffle", roll.skills = ["athletics", "fighting"] }
"""
DANGEROUS = "quick_encounters.scuffle.roll.dangerous = true"
KILL = (5, 1, 5, 4)


def test_the_sides_start_two_positions_apart_on_a_strip_of_six():
    t = Trial(APART)
    assert (t.card_of("hero"), t.card_of("rival-1"), t.fight.increment) == (2, 4, 5)
    assert [id_ for id_ in t.options if id_.startswith(("adv", "ret"))] == [
        "advance:1",
        "advance:2",
        "retreat:1",
    ]


@pytest.mark.parametrize(("steps", "modifiers"), [(1, {}), (2, {"running": -2})])
def test_one_position_is_free_and_two_are_minus_two_on_actions(steps, modifiers):
    t = Trial(APART, ARMED).do(f"advance:{steps}")
    assert (t.card_of("hero"), t.modifiers("shoot:rival-1:gun")) == (2 + steps, modifiers)


def test_a_battle_has_no_vehicles_manoeuvres_or_complications():
    t = Trial(BATTLE, ARMED, 'adventures.trial.vehicle = "car"', cards="AC 2S")
    assert (t.modifiers("shoot:rival-1:gun"), t.barred["ram"]) == ({}, "There are no manoeuvres in a battle")


def test_both_sides_withdraw_after_ten_rounds():
    closed = Trial(APART).idle().told("scene-closed")[0]
    assert (closed.verdict, closed.rounds) == ("timeout", 10)


@pytest.mark.parametrize(("way_out", "verdict"), [("withdraw", "timeout"), ("yield", "failure")])
def test_a_hero_withdraws_or_yields_for_the_whole_party(way_out, verdict):
    assert Trial(APART, party("hero", "pal")).do(way_out).verdict == verdict


def test_nobody_withdraws_from_a_melee():
    assert "withdraw" not in Trial(BATTLE).options


@pytest.mark.parametrize("way_out", ["withdraw", "yield"])
def test_only_a_foe_who_gives_up_leaves(way_out):
    assert way_out not in Trial(APART).do("pass").options
    t = Trial(APART, 'characters.rival.temperament = "gives-up"')
    assert t.do("pass").do(way_out).verdict == "success"


@pytest.mark.parametrize(("count", "verdict"), [(3, "success"), (4, None)])
def test_extras_break_when_most_of_their_side_is_down(count, verdict):
    t = Trial(
        BATTLE, ARMED, party("hero", "pal"), f'battles.brawl.foes = [{{ crew = ["goon"], count = {count} }}]'
    )
    assert t.do("shoot:goon-1:gun", *KILL).do("shoot:goon-2:gun", *KILL).verdict == verdict


def test_a_wild_card_fights_on_when_the_extras_break():
    foes = 'battles.brawl.foes = [{ crew = ["goon"], count = 4 }, { crew = ["rival"] }]'
    t = Trial(BATTLE, ARMED, party("hero", "pal"), foes)
    t["goon-4"].wounds = 1
    t.do("shoot:goon-1:gun", *KILL).do("shoot:goon-2:gun", *KILL)
    assert (t.marker("goon-1").out, t.asked) == ("broke", ("action", "rival-1"))


def test_each_hero_rolls_their_best_skill_with_the_scenes_modifier_and_no_cards():
    t = Trial(
        QUICK, party("hero", "mate", "hand"), "quick_encounters.scuffle.roll.modifier = -1", dice=[2] * 4
    )
    assert [(roll.trait, roll.modifier) for roll in t.rolls("quick")] == [("Fighting", -1), ("Athletics", -1)]
    assert not t.told("dealt")


@pytest.mark.parametrize(
    ("dice", "verdict"), [((4, 1, 4, 1), "success"), ((4, 1, 2, 1), "failure"), ((8, 1, 1, 2, 1), "success")]
)
def test_the_party_needs_as_many_successes_and_raises_as_heroes(dice, verdict):
    t = Trial(QUICK, party("hero", "pal"), dice=dice)
    assert (t.verdict, t["pal"].wounds, t["pal"].fatigue) == (verdict, 0, 0)


def test_no_reroll_is_offered_once_a_safe_encounter_is_won():
    assert Trial(QUICK, party("hero", "pal"), dice=(8, 1, 1, 2, 1), asks=["reroll"]).verdict == "success"


@pytest.mark.parametrize(
    ("dice", "fatigue", "wounds"), [((8, 1, 1), 0, 0), ((4, 1), 1, 0), ((3, 1), 0, 1), ((1, 1, 3), 0, 3)]
)
def test_what_a_dangerous_encounter_costs(dice, fatigue, wounds):
    hero = Trial(QUICK, DANGEROUS, dice=dice)["hero"]
    assert (hero.fatigue, hero.wounds) == (fatigue, wounds)


def test_its_wounds_may_be_soaked():
    assert Trial(QUICK, DANGEROUS, dice=(3, 1), asks=["soak"]).do("soak", 4, 1)["hero"].wounds == 0


def test_a_staged_encounter_is_a_chain_and_its_fatigue_stops_at_two():
    stages = """
        quick_encounters.scuffle.on.success = { count.stage = 1, cases = [
            { needs.at_least.stage = 3, then = "won" }, { then = "scuffle" },
        ] }
    """
    t = Trial(QUICK, DANGEROUS, stages, dice=(6, 1) * 3)
    assert (t.world.ending, t["hero"].fatigue) == ("won", 2)


def test_a_battle_with_quick_terms_is_settled_as_the_player_likes():
    terms = 'battles.brawl.quick.skills = ["fighting"]'
    assert Trial(BATTLE, terms).do("quick", 4, 1).verdict == "success"
    assert Trial(BATTLE, terms).do("battle").fight.layout == "battle"
