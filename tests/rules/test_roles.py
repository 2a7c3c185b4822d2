"""The four roles: who holds them, their circumstances, and every result."""

import pytest

from tests.rules.legs import CRITICAL, FAIL, OK, RAISE, at_the_roles, each, role_modifiers, set_out
from tests.rules.trial import edges, hindrances, party

WITH_HAND = party("hero", "pal", "mate", "kin", "hand")


def test_four_successes_are_a_quiet_leg_as_planned():
    t = set_out(*OK * 4)
    assert [roll.trait for roll in t.rolls("role")] == ["Common Knowledge", "Survival", "Survival", "Notice"]
    assert t.world.hours == 0
    t.do("pass")
    assert (t.world.place, t.world.hours, each(t, "wounds"), each(t, "fatigue")) == (
        "town",
        96,
        [0] * 4,
        [0] * 4,
    )


def test_a_guides_raise_gives_one_to_the_role_of_the_players_choice():
    t = set_out(*RAISE)
    assert t.options == ["boost:scout", "boost:hunter", "boost:lookout"]
    assert role_modifiers(t.do("boost:hunter", *OK * 3)) == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("answer", "hours", "modifiers"), [("longer", 192, [0, 0, 0, 0]), ("setback:lookout", 96, [0, 0, 0, -2])]
)
def test_a_guides_failure_doubles_the_time_or_hinders_one_role(answer, hours, modifiers):
    t = set_out(*FAIL).do(answer, *OK * 2, 6, 1, 1).do("pass")
    assert (t.world.hours, role_modifiers(t)) == (hours, modifiers)


def test_a_guides_critical_failure_triples_the_time_and_hinders_everyone():
    t = set_out(*CRITICAL, *(6, 1, 1) * 3).do("pass")
    assert (t.world.hours, role_modifiers(t)) == (288, [0, -2, -2, -2])


def test_a_scouts_raise_takes_a_quarter_off_after_the_guides_delay():
    assert set_out(*OK, *RAISE, *OK * 2).do("pass").world.hours == 3 * 24
    assert set_out(*FAIL).do("longer", *RAISE, *OK * 2).do("pass").world.hours == 6 * 24


@pytest.mark.parametrize(("dice", "fatigue", "wounds"), [(FAIL, 1, 0), (CRITICAL, 0, 1)])
def test_a_scouts_failure_costs_everyone_and_counts_on_the_later_rolls(dice, fatigue, wounds):
    t = set_out(*OK, *dice, *OK * 2)
    assert (each(t, "fatigue"), each(t, "wounds")) == ([fatigue] * 4, [wounds] * 4)
    assert role_modifiers(t) == [0, 0, -1, -1]


@pytest.mark.parametrize(("dice", "coin"), [(OK, 0), (RAISE, 15)])
def test_a_hunters_success_ends_hunger_and_a_raise_brings_a_find_to_sell_on_arrival(dice, coin):
    t = at_the_roles()
    for who in t.world.members:
        who.fatigue = who.hunger = 1
    t.do("accept", *OK * 2, *dice, *OK)
    assert (each(t, "fatigue"), t.world.coin) == ([0] * 4, 0)
    assert t.do("pass").world.coin == coin


def test_a_hunters_failure_is_hunger():
    t = set_out(*OK * 2, *FAIL, *OK)
    assert each(t, "fatigue") == each(t, "hunger") == [1] * 4


def test_a_hunters_critical_failure_is_hunger_and_predators_then_the_leg_goes_on():
    t = set_out(*OK * 2, *CRITICAL)
    assert (each(t, "hunger"), t.options) == ([1] * 4, ["quick", "battle"])
    t.do("quick", *(2, 6, 5) * 4, *OK)
    assert (t.verdict, t.asked[0]) == ("success", "interlude")


def test_a_lookouts_raise_offers_an_ambush_that_may_be_passed_up():
    t = set_out(*OK * 3, *RAISE)
    assert t.options == ["quick", "battle", "avoid"]
    assert t.do("avoid").asked[0] == "interlude"


def test_an_ambush_as_a_quick_encounter_is_plus_two_for_all_and_has_its_loot():
    t = set_out(*OK * 3, *RAISE).do("quick", *(2, 6, 1) * 4)
    assert ([roll.modifier for roll in t.rolls("quick")], t.world.coin) == ([2] * 4, 20)


def test_an_ambush_as_a_battle_gives_the_drop_on_one_attack_in_the_first_round():
    t = set_out(*OK * 3, *RAISE, texts=['characters.hero.weapons = ["gun"]']).do("battle")
    shot = "shoot:core-bandit-1:gun"
    assert t.roll(shot).modifiers == t.damage(shot).modifiers == (("The Drop", 4),)
    assert t.do("pass").idle("hero").modifiers("shoot:core-bandit-1:gun") == {}


def test_a_lookouts_failure_wounds_everyone_and_may_be_soaked():
    t = set_out(*OK * 3, *FAIL, asks=["soak"]).do("soak", 4, 1).do("take").do("take").do("take")
    assert each(t, "wounds") == [0, 1, 1, 1]


@pytest.mark.parametrize(
    ("items", "left", "coin"), [(["good-map", "spyglass"], ("good-map",), 20), ([], (), 5)]
)
def test_a_lookouts_critical_failure_wounds_and_loses_gear_or_else_coin(items, left, coin):
    t = set_out(*OK * 3, *CRITICAL, texts=[f"adventures.trial = {{ items = {items}, coin = 20 }}"])
    assert (each(t, "wounds"), t.world.items, t.world.coin) == ([1] * 4, left, coin)


CIRCUMSTANCES = {
    "guide": {"stranger": -1, "years-away": -1, "novice-guide": -1, "recent-maps": 1, "scout-reports": 1},
    "scout": {"unknown-lands": -1, "unfamiliar-terrain": -1, "home-ground": 1},
    "hunter": {"sparse-game": -1, "scant-lands": -1, "no-hunting-tools": -1, "rich-lands": 1},
    "lookout": {"unfamiliar-fauna": -1, "unfamiliar-locals": -1, "good-optics": 1},
}


def modifiers_with(*texts):
    """The modifier on each role's roll."""
    t, found = at_the_roles(*texts).do("assign"), {}
    for role, holder in zip(CIRCUMSTANCES, ("hero", "pal", "mate", "kin"), strict=True):
        found[role] = t.roll(f"give:{holder}").modifier
        if role != "lookout":
            t.do(f"give:{holder}")
    return {role: modifier for role, modifier in found.items() if modifier}


@pytest.mark.parametrize(
    ("role", "id_", "modifier"),
    [(role, *pair) for role, table in CIRCUMSTANCES.items() for pair in table.items()],
)
def test_every_circumstance(role, id_, modifier):
    assert modifiers_with(f'routes.road.circumstances = ["{id_}"]') == {role: modifier}


@pytest.mark.parametrize(
    ("texts", "modifiers"),
    [
        (['routes.road.circumstances = ["sparse-game", "scant-lands"]'], {"hunter": -2}),
        (['routes.road.circumstances = ["unknown-lands"]', edges("woodsman", who="pal")], {"scout": 1}),
        ([edges("woodsman", who="mate"), edges("alertness", who="kin")], {"hunter": 2, "lookout": 2}),
        (['routes.road.region = "fen"', 'characters.hero.homeland = "hill"'], {"guide": -1}),
        (['routes.road.region = "fen"', 'characters.pal.homeland = "fen"'], {"scout": 1}),
        (['routes.road.terrain = "bog"', 'characters.pal.terrains = ["moor"]'], {"scout": -1}),
        (['characters.hero.circumstances = ["novice-guide"]'], {"guide": -1}),
        (['adventures.trial.items = ["good-map", "good-map", "spyglass"]'], {"guide": 1, "lookout": 1}),
        (['routes.road.circumstances = ["no-hunting-tools"]', 'adventures.trial.items = ["snares"]'], {}),
        (['places.camp.learn = ["scout-reports"]'], {"guide": 1}),
        (
            ['circumstances.broke = { name = "x", role = "hunter", modifier = -3, needs.hurt = false }'],
            {"hunter": -3},
        ),
        ([hindrances("hard-of-hearing", "bad-eyes", who="kin")], {"lookout": -1}),
        (
            [hindrances("hard-of-hearing", "bad-eyes", who="kin"), "routes.road.heard_first = true"],
            {"lookout": -4},
        ),
        ([hindrances("one-eye", who="kin")], {"lookout": -2}),
    ],
)
def test_circumstances_add_up_from_the_route_the_person_and_the_partys_preparation(texts, modifiers):
    assert modifiers_with(*texts) == modifiers


def test_the_suggestion_gives_each_role_to_whoever_suits_it():
    t = at_the_roles(edges("alertness"), 'characters.kin.skills.common-knowledge = "d12"')
    holders = t.world.stack[-1].holders
    assert (holders["lookout"], holders["guide"], len(set(holders.values()))) == ("hero", "kin", 4)


def test_nobody_holds_two_roles():
    assert "give:hero" not in at_the_roles().do("assign").do("give:hero").options


def test_with_the_switch_one_person_holds_two_roles_at_minus_two_on_both():
    t = set_out(texts=["rules.double_roles = true"], holders=("hero", "hero", "mate", "kin"))
    assert role_modifiers(t.do("pass", *(6, 1, 1) * 4)) == [-2, -2, 0, 0]


def test_an_empty_role_is_a_plain_failure_and_cannot_take_the_guides_penalty():
    t = set_out(holders=("hero", "pal", None, "kin")).do("pass", *FAIL)
    assert t.options == ["setback:scout", "setback:lookout", "longer"]
    assert each(t.do("longer", *OK * 2), "hunger") == [1] * 4


def test_anyone_without_a_role_may_support_one():
    t = set_out(texts=[WITH_HAND]).do("support:scout", *OK, 4, *OK * 3)
    assert role_modifiers(t) == [0, 1, 0, 0]


def test_a_lookouts_helper_uses_the_same_sense():
    t = set_out(
        texts=[WITH_HAND, hindrances("hard-of-hearing", who="hand"), "routes.road.heard_first = true"]
    )
    assert t.modifiers("support:lookout") == {"Hard of Hearing": -4}


def test_an_extra_holds_a_role_without_a_wild_die_and_a_wound_lays_them_up_until_a_rest():
    t = set_out(
        *OK * 3, 3, texts=[party("hero", "pal", "mate", "hand")], holders=("hero", "pal", "mate", "hand")
    )
    assert (t["hand"].standing, t["hand"].dead) == (False, False)
    assert t.do("pass").do("rest", *FAIL * 3, 3)["hand"].standing


def test_a_role_fails_if_its_holder_is_down_by_then():
    holders = ("hero", "pal", "hand", "mate")
    t = set_out(*OK, *CRITICAL, 6, 1, 1, texts=[party(*holders)], holders=holders)
    assert [(event.role, event.grade) for event in t.told("role-played")][2] == ("hunter", "failure")
