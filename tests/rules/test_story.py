"""Outcomes, conditions, choices and shops; deadlines, defeat, and scenes played alone."""

import pytest

from solo.base.errors import UsageError
from solo.engine import Game, Start
from solo.model.chance import Luck
from tests.rules.trial import BATTLE, CHASE, TASK, Trial, content_of, edges, party

DRIVEN = 'adventures.trial.vehicle = "car"'
FORK = """
adventures.trial.start = "fork"
encounters.fork.choices = [
    { id = "dare", label = "Dare", roll.skill = "driving", on = { success.coin = 1, failure.wounds = 1 } },
    { id = "leave", label = "Leave" },
]
"""


def after(outcome, *texts, **terms):
    """The world once a place's outcome has played."""
    return Trial(f"places.camp = {{ {outcome} }}", *texts, **terms).world


def reason(needs, *texts):
    """None if a choice is open; otherwise why it is locked, or "" if it is hidden."""
    t = Trial(f'places.camp.choices = [{{ id = "it", label = "It", needs = {{ {needs} }} }}]', *texts)
    return None if "do:it" in t.options else t.barred.get("it", "")


@pytest.mark.parametrize(
    ("outcome", "field", "value"),
    [
        ("coin = -5", "coin", 0),
        ("days = 1.5, hours = 2", "hours", 38),
        ('set = ["a", "b"], cases = [{ clear = ["a"] }]', "flags", ("b",)),
        ("count.rats = 2, cases = [{ count.rats = -3 }]", "counters", {"rats": -1}),
        ('gain = ["tools", "snares"], cases = [{ lose = ["tools", "spyglass"] }]', "items", ("snares",)),
        ('hire = ["hand", "hand"]', "party", ("hero", "hand")),
        ('dismiss = ["hero"]', "party", ("hero",)),
        ('vehicle = "van", escorts = ["nag"]', "fleet", ("van", "nag")),
        ('then = "lost", cases = [{ needs.coin = 1, then = "town" }, { then = "won" }]', "ending", "won"),
    ],
)
def test_an_outcomes_effects(outcome, field, value):
    assert getattr(after(outcome, DRIVEN), field) == value


@pytest.mark.parametrize(
    ("who", "fatigue"),
    [
        ("all", [1, 1, 1]),
        ("heroes", [1, 1, 0]),
        ("actor", [1, 0, 0]),
        ("pal", [0, 1, 0]),
        ("random", [0, 0, 1]),
    ],
)
def test_whom_an_outcome_touches(who, fatigue):
    world = after(f'who = "{who}", fatigue = 1', party("hero", "pal", "hand"), picks=[2])
    assert [member.fatigue for member in world.members] == fatigue


def test_a_weapon_goes_to_whoever_is_best_with_it():
    assert [who.weapons for who in after('arm = "gun"', party("pal", "hero")).members] == [(), ("gun",)]


def test_bleeding_out_outside_a_scene_is_settled_at_once():
    world = after('who = "pal", wounds = 4', party("hero", "pal"), dice=(2, 2, 1, 1, 2, 2, 2, 2))
    assert world.people["pal"].dead


@pytest.mark.parametrize(
    ("needs", "texts", "expected"),
    [
        ("coin = 5", ["adventures.trial.coin = 5"], None),
        ("coin = 5", [], "needs 5 coin (you have 0)"),
        ('items = ["tools", "tools"]', ['adventures.trial.items = ["tools"]'], "needs Tools x2"),
        ('tagged = ["tools"]', ['adventures.trial.items = ["tools"]'], None),
        ('flags = ["x"]', ['places.town.set = ["x"]'], ""),
        ('flags = ["x"], reason = "Not yet"', ['places.town.set = ["x"]'], "Not yet"),
        ('no_flags = ["x"]', ['places.camp.set = ["x"]'], ""),
        ("after_days = 1", [], "needs 1 day more to pass"),
        ("within_days = 1", ["places.camp.hours = 24"], None),
        ('skills.driving = "d8"', [], None),
        ('skills.driving = "d10"', [], "needs Driving d10"),
        ('edges = ["ace"]', [edges("ace")], None),
        ('companions = ["pal"]', [], ""),
        ("vehicle = true", [], "needs a working vehicle"),
        ('vehicle = "car"', [DRIVEN], None),
        ("damaged = true", [DRIVEN], "needs a damaged vehicle"),
        ('systems = ["radio"]', [DRIVEN], "needs a working radio"),
        ("hurt = true", [], "needs someone with a Wound"),
        ('met = ["town"]', [], ""),
        ("any_of = [{ coin = 5 }, { hurt = false }]", [], None),
    ],
)
def test_conditions_lock_a_choice_with_a_reason_or_hide_it(needs, texts, expected):
    assert reason(needs, *texts) == expected


def test_the_best_person_makes_a_choices_roll_unless_the_player_picks_another():
    t = Trial(FORK, party("pal", "hero"))
    assert (t.options, t.roll("dare").who.id) == (["dare", "dare:pal", "leave"], "hero")
    assert [who.wounds for who in t.do("dare:pal", 2, 2).world.members] == [1, 0]


def test_a_choice_that_needs_the_vehicle_is_locked_once_it_is_wrecked():
    t = Trial(FORK, DRIVEN, "encounters.fork.vehicle_wounds = 9")
    assert [event.choice for event in t.told("chose")] == ["leave"]


def test_a_once_only_choice_goes_when_it_is_taken():
    t = Trial('places.camp.choices = [{ id = "dig", label = "Dig", once = true, coin = 3 }]').do("do:dig")
    assert (t.world.coin, t.options) == (3, ["rest", "give-up"])


def test_nobody_is_asked_to_give_up_while_a_choice_leads_on():
    t = Trial(
        "encounters.ford.coin = 1", 'places.camp.choices = [{ id = "wade", label = "Wade", then = "ford" }]'
    )
    assert t.options == ["do:wade", "rest"]


def test_a_shop_sells_what_the_party_can_afford_and_buys_what_it_has():
    t = Trial(
        "adventures.trial.coin = 10", "places.camp = { shop = { tools = 8, snares = 3 }, buys.tools = 4 }"
    )
    assert (t.do("buy:tools").world.coin, t.barred) == (2, {"buy": "you have 2"})
    assert (t.do("sell:tools").world.coin, t.world.items) == (6, ())


def test_an_item_may_mount_a_weapon_on_the_vehicle():
    kit = """
        items.turret = { name = "Turret", weapon = "gun" }
        adventures.trial.items = ["turret"]
    """
    assert "shoot:van-1:gun" in Trial(CHASE, kit).do("stay").options


def test_a_deadline_strikes_once_and_without_then_play_goes_on():
    t = Trial("adventures.trial.deadline = { hours = 30, coin = 1 }")
    assert [t.do("rest").world.coin for _ in range(3)] == [0, 1, 1]


def test_a_deadline_comes_before_the_ending_that_was_reached_too_late():
    assert (
        after('days = 2, then = "won"', 'adventures.trial.deadline = { days = 1, then = "lost" }').ending
        == "lost"
    )


def knocked_out(*texts, **terms):
    t = Trial(BATTLE, party("hero", "hand"), "battles.brawl.on.failure.coin = 9", *texts, **terms)
    t["hero"].wounds = 3
    return t.idle("rival-1").do("strike:hero", 6, 1, 6, 3, 6, 1, 1, 1, 1)


def test_with_no_hero_standing_defeat_takes_the_place_of_the_scenes_outcome():
    world = knocked_out('adventures.trial.defeat.then = "lost"').world
    assert (world.ending, world.coin) == ("lost", 0)


def test_a_defeat_that_leads_to_a_place_brings_the_heroes_round():
    t = knocked_out('adventures.trial.defeat.then = "town"')
    assert (t.asked, t.world.place, t["hero"].wounds) == (("place", "hero"), "town", 3)


def test_a_scene_alone_ends_with_its_outcome_and_leads_nowhere():
    chase = Trial(CHASE, 'chases.run.on.timeout.then = "won"', play="run").idle()
    task = Trial(TASK, 'tasks.job.on.success.then = "won"', play="job", dice=(8, 8, 1, 1))
    encounter = Trial(FORK, play="fork").do("dare", 2, 2)
    assert [t.world.ending for t in (chase, task, encounter)] == ["timeout", "success", "failure"]


def test_a_scene_alone_knows_no_defeat_but_its_own_failure():
    assert knocked_out('adventures.trial.defeat.then = "lost"', play="brawl").world.ending == "failure"


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (Start("camp"), "camp is not an adventure"),
        (Start("trial", at="moon"), "no place or scene called moon"),
        (Start("trial", items=("moon",)), "no item called moon"),
        (Start("trial", party=("hand",)), "needs a hero"),
        (Start("core-bandits", at="camp"), "only an adventure"),
    ],
)
def test_a_start_that_cannot_be_made_says_why(start, message):
    with pytest.raises(UsageError, match=message):
        Game.start(content_of(), start, Luck(1))


def test_text_is_filled_in_and_passages_are_told_only_when_they_hold():
    text = 'places.camp.text = ["{hero} has {coin} at {place}.", { text = "Rich!", needs.coin = 9 }, "So."]'
    assert Trial(text).told("text")[0].text == "Hero has 0 at Camp. So."


def test_a_deadline_that_passes_during_an_encounter_strikes_after_its_choice():
    t = Trial(FORK, "encounters.fork.days = 2", 'adventures.trial.deadline = { days = 1, then = "lost" }')
    assert t.do("leave").world.ending == "lost"
