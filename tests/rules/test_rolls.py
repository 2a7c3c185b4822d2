"""Trait rolls, rerolls, opposed rolls and Support."""

import pytest

from solo.model.dice import Die
from solo.model.rolls import ANY, Contest
from solo.rules.core.rolling import make, opposed
from solo.rules.core.support import support
from solo.rules.core.traits import trait_roll
from tests.rules.trial import Trial, edges, party


def broke(*texts):
    """Three people with no Bennies, so that nothing is asked."""
    t = Trial(party("hero", "pal", "hand"), *texts)
    t["hero"].bennies = t["pal"].bennies = 0
    return t


def driving(t, who="hero", modifier=0, purpose="choice", **terms):
    return trait_roll(t.table, t[who], "driving", purpose, [("test", modifier)], **terms)


def notice(t, who, modifier=0, **terms):
    return trait_roll(t.table, t[who], "notice", "choice", [("test", modifier)], **terms)


@pytest.mark.parametrize(
    ("dice", "total", "successes"),
    [
        ((3, 2), 3, 0),
        ((4, 1), 4, 1),
        ((2, 5), 5, 1),
        ((7, 1), 7, 1),
        ((8, 1, 1), 9, 2),
        ((8, 8, 8, 2, 1), 26, 6),
        ((3, 6, 6, 2), 14, 3),
    ],
)
def test_a_wild_card_keeps_the_higher_of_two_acing_dice(dice, total, successes):
    t = broke()
    result = t.run(make(t.table, driving(t)), *dice)
    assert (result.total, result.successes) == (total, successes)


def test_modifiers_come_after_the_aces():
    t = broke()
    assert t.run(make(t.table, driving(t, modifier=-2)), 8, 3, 1).total == 9
    assert t.run(make(t.table, driving(t, modifier=2)), 6, 1).total == 8


def test_a_trait_above_d12_adds_to_the_total():
    t = broke('characters.hero.skills.driving = "d12+2"')
    assert t.run(make(t.table, driving(t)), 2, 1).total == 4


def test_an_extra_has_no_wild_die_but_a_group_has():
    t = broke()
    assert t.run(make(t.table, notice(t, "hand")), 3).total == 3
    assert t.run(make(t.table, notice(t, "hand", group=True)), 3, 5).total == 5


def test_unskilled_is_a_d4_with_minus_two_on_the_wild_die_too():
    t = broke()
    roll = trait_roll(t.table, t["hero"], "piloting", "choice")
    assert (roll.die, roll.modifiers) == (Die(4), (("unskilled", -2),))
    assert t.run(make(t.table, roll), 2, 5).total == 3


def test_double_ones_fail_whatever_the_modifiers():
    t = broke()
    result = t.run(make(t.table, driving(t, modifier=10)), 1, 1)
    assert (result.grade, result.successes) == ("critical_failure", 0)


@pytest.mark.parametrize(("further", "grade"), [(1, "critical_failure"), (2, "success")])
def test_an_extras_one_is_critical_only_if_a_further_d6_shows_one(further, grade):
    t = broke()
    assert t.run(make(t.table, notice(t, "hand", 3)), 1, further).grade == grade


@pytest.mark.parametrize(
    ("dice", "critical"),
    [((1, 1, 2), False), ((1, 5, 1), True), ((1, 5, 5, 1), False), ((1, 1, 5, 1), True)],
)
def test_with_several_dice_more_than_half_must_be_ones_the_wild_die_among_them(dice, critical):
    t = broke()
    assert t.run(make(t.table, driving(t, dice=len(dice) - 1)), *dice).critical == critical


def test_the_wild_die_replaces_one_of_several_dice_and_adds_none():
    t = broke()
    assert t.run(make(t.table, driving(t, dice=2)), 4, 7, 5).totals == (7, 5)


def test_a_critical_failure_cannot_be_rerolled():
    t = Trial()
    assert t.run(make(t.table, driving(t)), 1, 1).critical
    assert t["hero"].bennies == 3


def test_a_reroll_keeps_the_best_total():
    t = Trial()
    assert t.run(make(t.table, driving(t)), 3, 1, 2, 2, answers=["reroll", "keep"]).total == 3
    assert t["hero"].bennies == 2


def test_a_critical_failure_on_a_reroll_stands():
    t = Trial()
    assert t.run(make(t.table, driving(t, raises=1)), 5, 1, 1, 1, answers=["reroll"]).critical


def test_rerolls_go_on_until_the_bennies_are_gone():
    t = Trial()
    t.run(make(t.table, driving(t)), *[2, 2] * 4, answers=["reroll"] * 3)
    assert t["hero"].bennies == 0


@pytest.mark.parametrize(("raises", "dice"), [(0, (4, 1)), (1, (8, 1, 1))])
def test_no_reroll_is_offered_when_no_total_could_do_more(raises, dice):
    t = Trial()
    assert t.run(make(t.table, driving(t, raises=raises)), *dice).successes == raises + 1


def test_elan_adds_two_to_each_bought_reroll_and_nothing_to_a_free_one():
    t = Trial(edges("elan", "reliable"))
    roll = driving(t, raises=ANY, situations=("support",))
    t.run(make(t.table, roll), *[3, 2] * 5, answers=["reroll"] * 3 + ["reroll:free"])
    assert [event.result.total for event in t.told("roll")] == [3, 5, 5, 5, 3]


def test_reliable_gives_one_free_reroll_on_support_only():
    t = broke(edges("reliable"))
    t.run(make(t.table, driving(t, situations=("support",))), 2, 2, 3, 3, answers=["reroll:free"])
    assert t.run(make(t.table, driving(t)), 2, 2).total == 2


@pytest.mark.parametrize(
    ("dice", "successes"),
    [
        ((3, 1), 0),  # The defender does not even roll.
        ((5, 1, 5, 1), 0),
        ((5, 1, 4, 1), 1),
        ((7, 1, 4, 1), 1),
        ((7, 1, 3, 1), 2),
        ((8, 3, 1, 2, 1), 3),
    ],
)
def test_an_opposed_roll_needs_four_loses_ties_and_counts_raises_from_the_loser(dice, successes):
    t = broke()
    contest = Contest(driving(t), driving(t, "pal"))
    assert t.run(opposed(t.table, contest), *dice)[0].successes == successes


def test_the_actor_finishes_rerolling_before_the_defender_rolls():
    t = Trial(party("hero", "pal"))
    contest = Contest(driving(t, raises=ANY), driving(t, "pal"))
    answers = ["reroll", "keep", "reroll"]
    assert not t.run(opposed(t.table, contest), 4, 1, 5, 1, 2, 1, 5, 1, answers=answers)[0].successes
    assert [event.who.id for event in t.told("benny-spent")] == ["hero", "pal"]


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [
        (0, (3, 2), 0),
        (0, (4, 2), 1),
        (0, (8, 1, 2), 2),
        (0, (8, 8, 1, 2), 2),
        (0, (1, 1), -2),
        (3, (8, 1, 2), 4),
    ],
)
def test_support_gives_one_or_two_and_four_at_most(before, dice, after):
    t = broke()
    t["pal"].support = before
    t.run(support(t.table, driving(t, purpose="support", raises=1), t["pal"]), *dice)
    assert t["pal"].support == after


def test_no_benny_is_offered_for_support_that_has_no_room():
    t = Trial(party("hero", "pal"))
    t["pal"].support = 3
    t.run(support(t.table, driving(t, purpose="support", raises=1), t["pal"]), 4, 1)
    t.run(support(t.table, driving(t, purpose="support", raises=1), t["pal"]), 2, 1)
    assert t["pal"].support == 4


def test_support_goes_on_the_next_roll_that_one_chooses_to_make():
    t = broke()
    t["hero"].support = 2
    assert t.run(make(t.table, driving(t, purpose="control")), 3, 2).total == 3
    assert t.run(make(t.table, driving(t, purpose="manoeuvre")), 3, 2).total == 5
    assert t.run(make(t.table, driving(t, purpose="manoeuvre")), 3, 2).total == 3


@pytest.mark.parametrize(
    ("state", "amount", "modifiers"),
    [
        ("wounds", 1, {"Wounds": -1}),
        ("wounds", 3, {"Wounds": -3}),
        ("wounds", 4, {"Wounds": -3}),
        ("fatigue", 1, {"Fatigue": -1}),
        ("fatigue", 2, {"Fatigue": -2}),
        ("distracted", 1, {"Distracted": -2}),
        ("card", 53, {"Joker": 2}),
    ],
)
def test_a_persons_state_is_named_on_every_roll(state, amount, modifiers):
    t = Trial()
    setattr(t["hero"], state, amount)
    assert dict(driving(t).modifiers) == modifiers


def test_an_items_bonus_counts_once_however_many_are_carried():
    t = Trial("""
        items.gloves = { name = "Gloves", bonuses = [{ modifier = 1, traits = ["driving"] }] }
        adventures.trial.items = ["gloves", "gloves"]
    """)
    assert (driving(t).modifiers, notice(t, "hero").modifiers) == ((("Gloves", 1),), ())
