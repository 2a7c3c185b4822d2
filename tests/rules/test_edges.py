"""Edges and Hindrances. Those that touch cards, rerolls and repairs are tested beside those rules."""

import pytest

from solo.rules.core.traits import trait_roll
from solo.rules.fight.handling import pace
from tests.rules.trial import ALONGSIDE, ARMED, BATTLE, CHASE, Trial, edges, hindrances

ON_FOOT = "chases.run.party.on_foot = true"


def bonus(t, trait, *situations, penalty=0):
    """What the hero's Edges and Hindrances add to a roll."""
    roll = trait_roll(t.table, t["hero"], trait, "choice", [("test", penalty)], situations=situations)
    return sum(amount for label, amount in roll.modifiers if label not in ("unskilled", "test"))


@pytest.mark.parametrize(
    ("feature", "trait", "situations", "amount"),
    [
        (edges("woodsman"), "survival", (), 2),
        (edges("woodsman"), "stealth", ("wild",), 2),
        (edges("woodsman"), "stealth", (), 0),
        (edges("alertness"), "notice", (), 2),
        (edges("mr-fix-it"), "repair", (), 2),
        (edges("healer"), "healing", (), 2),
        (edges("healer"), "repair", (), 0),
        (edges("iron-jaw"), "vigor", (), 0),
        (edges("combat-reflexes"), "spirit", (), 0),
        (edges("free-runner"), "athletics", (), 0),
        (hindrances("bad-eyes"), "notice", (), -1),
        (hindrances("bad-eyes"), "notice", ("hearing",), 0),
        (hindrances("bad-eyes-major"), "notice", (), -2),
        (hindrances("hard-of-hearing"), "notice", ("hearing",), -4),
        (hindrances("hard-of-hearing"), "notice", (), 0),
        (hindrances("clueless"), "notice", (), -1),
        (hindrances("clueless"), "common-knowledge", (), -1),
        (hindrances("clumsy"), "athletics", (), -2),
        (hindrances("clumsy"), "stealth", (), -2),
        (hindrances("slow"), "athletics", (), 0),
        (hindrances("slow-major"), "athletics", (), -2),
    ],
)
def test_modifiers_on_rolls(feature, trait, situations, amount):
    assert bonus(Trial(feature), trait, *situations) == amount


@pytest.mark.parametrize("skill", ["boating", "driving", "piloting"])
@pytest.mark.parametrize(("penalty", "ignored"), [(0, 0), (-1, 1), (-2, 2), (-4, 2)])
def test_ace_ignores_two_points_of_penalties_but_not_being_unskilled(skill, penalty, ignored):
    assert bonus(Trial(edges("ace")), skill, penalty=penalty) == ignored


def test_ace_does_nothing_for_riding():
    assert bonus(Trial(edges("ace")), "riding", penalty=-2) == 0


@pytest.mark.parametrize(("feature", "bennies"), [(edges("luck"), 4), (hindrances("bad-luck"), 2)])
def test_luck_good_and_bad(feature, bennies):
    assert Trial(feature)["hero"].bennies == bennies


@pytest.mark.parametrize(
    ("feature", "wounds", "inches"),
    [
        ("", 0, 6),
        ("", 2, 4),
        (edges("nerves-of-steel"), 2, 5),
        (edges("fleet-footed"), 0, 8),
        (hindrances("slow"), 0, 5),
        (hindrances("slow-major"), 0, 4),
    ],
)
def test_pace(feature, wounds, inches):
    t = Trial(CHASE, ON_FOOT, feature)
    t["hero"].wounds = wounds
    assert pace(t.table, t.marker("hero")) == inches


@pytest.mark.parametrize(("wounds", "penalty"), [(1, 0), (3, -2)])
def test_nerves_of_steel(wounds, penalty):
    t = Trial(edges("nerves-of-steel"))
    t["hero"].wounds = wounds
    assert bonus(t, "driving") == penalty


def test_brawny_adds_a_size_and_so_toughness():
    t = Trial(edges("brawny"))
    sheet = t.table.sheet(t["hero"])
    assert (sheet.size, sheet.toughness) == (1, 6)


def test_free_runner_helps_in_a_chase_on_foot():
    assert Trial(CHASE, ON_FOOT, edges("free-runner")).modifiers("change-position:free") == {"Free Runner": 2}


def test_iron_jaw_helps_to_soak():
    t = Trial(BATTLE, edges("iron-jaw"), asks=["soak"]).do("pass").do("strike:hero", 6, 1, 6, 3)
    assert t.modifiers("soak") == {"Iron Jaw": 2}


def test_combat_reflexes_helps_to_end_shaken():
    t = Trial(BATTLE, edges("combat-reflexes")).do("pass").do("strike:hero", 6, 1, 5, 2, 1)
    assert not t["hero"].shaken


def test_steady_hands_has_no_unstable_platform():
    t = Trial(CHASE, ARMED, edges("steady-hands")).do("stay")
    assert t.modifiers("shoot:van-1:gun") == {"Scale": 2}


@pytest.mark.parametrize(("cover", "modifier"), [(0, {"Dodge": -2}), (2, {"cover": -2}), (4, {"cover": -4})])
def test_dodge_does_not_add_to_cover(cover, modifier):
    t = Trial(CHASE, ARMED, edges("dodge", who="rival"), f"vehicles.van.cover = {cover}").do("stay")
    assert t.modifiers("shoot:rival-1:gun") == {"Unstable Platform": -2, **modifier}


def test_dodge_does_nothing_in_melee():
    assert Trial(BATTLE, edges("dodge", who="rival")).modifiers("strike:rival-1") == {}


@pytest.mark.parametrize(
    ("hindrance", "where", "amount"),
    [
        ("one-eye", "chases.run.party.card = 2", 0),
        ("one-eye", "chases.run.party.card = 3", -2),
        ("bad-eyes", ALONGSIDE, -1),
    ],
)
def test_poor_sight_counts_on_shots(hindrance, where, amount):
    t = Trial(CHASE, ARMED, hindrances(hindrance), where).do("stay")
    assert t.roll("shoot:van-1:gun").modifier == amount


def test_a_pack_builds_its_own_edge_from_general_effects():
    t = Trial('edges.stout = { name = "Stout", parry = 1, toughness = 2, bennies = 2 }', edges("stout"))
    sheet = t.table.sheet(t["hero"])
    assert (sheet.parry, sheet.toughness, t["hero"].bennies) == (7, 7, 5)
