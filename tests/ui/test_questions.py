"""What a person is asked, and what is settled for them."""

import re
from collections import Counter
from pathlib import Path

import pytest

from solo.engine import Game, Start
from solo.model import BENNY_KINDS, Luck
from solo.odds.traits import trait_odds
from solo.packs import Recipe, load
from solo.rules.core.traits import trait_roll
from solo.ui import counsel
from solo.ui.screens.stakes import enough_in_all
from tests.benchmarks import prompts
from tests.ui.seat import DUEL, FERRY, TOLL, objects, reply, saved, screen

CHASE = f"play {TOLL} --seed 1"
ROAD = f"play {FERRY} --seed 1 --foe-ai scripted"
READY = ("auto bennies", "auto off")
ALONGSIDE = ("sandbox move van 3", "sandbox move pickup 3")
ONE_BEHIND = ("sandbox move maudlin 5", "sandbox move tib 4", "sandbox move bunce 4")
WELL_AHEAD = ("sandbox move wagon 8", "sandbox move wain 1")
LOOKOUT_FAILS = "sandbox dice 4 4 4 4 4 2 2"


def rows(text):
    """The labels of the last menu."""
    found = re.findall(r"^ +(\d)  (.+?)(?: \[Enter\])?(?:  .*)?$", text, re.MULTILINE)
    first = max(at for at, (number, _) in enumerate(found) if number == "1")
    return [label for _, label in found[first:]]


def test_a_turn_is_one_answer_from_a_few_plans():
    *plans, more = rows(reply(CHASE, *READY, *ALONGSIDE))
    assert 2 <= len(plans) == len(set(plans)) <= 4 and more == "More..."
    told = reply(CHASE, *READY, *ALONGSIDE, "ram pickup")
    assert "Ines, Driving" in told and "What does" not in told.partition("Round 2")[0]


def test_a_plan_moves_and_then_acts():
    hunting, behind = "play washday --seed 1 --difficulty easy", (*READY, *ONE_BEHIND)
    [plan] = [row for row in rows(reply(hunting, *behind)) if "then seize" in row]
    told = reply(hunting, *behind, "sandbox dice 5 2", plan)
    assert re.search(r"one card.*(tried to get a hold on|closed with) Maudlin", told, re.DOTALL)


def test_the_parts_of_a_turn_are_under_more_and_ask_all():
    assert "Drop back one card" in rows(reply(CHASE, *READY, "more"))
    assert rows(reply(CHASE, *READY, "ask all"))[:3] == [
        "Pull ahead, and keep your action",
        "Pull ahead with everything (+2)",
        "Drop back one card",
    ]


def test_nobody_is_offered_a_plan_to_drop_back_in_a_race():
    content, labels = load(Recipe("thin-air")), []
    races = [id_ for id_, chase in content.chases.items() if chase.party.goal == "race"]
    for id_ in races:
        game = Game.start(content, Start(id_), Luck(1), quiet=True)
        while game.decision and game.world.fight:
            if game.decision.side == "party" and counsel.has_plans(game):
                labels += [plan.label for plan in counsel.plans(game)]
            game.choose(counsel.suggestion(game))
    assert len(labels) > 10 and not [label for label in labels if "drop back" in label.lower()]


def test_fleeing_is_folded_away_where_lasting_out_wins():
    chase = "play haymakers --seed 1 --difficulty easy"
    assert not any("flee" in row for row in rows(reply(chase, *READY, *WELL_AHEAD)))
    assert re.search("break for it|clean away", reply(chase, *READY, *WELL_AHEAD, "flee"))
    it_matters = f"{chase} --set chases.haymakers.on.timeout.hours=5"
    assert "flee" in rows(reply(it_matters, *READY, *WELL_AHEAD))[0]


def test_a_passenger_can_be_told_what_to_do_at_the_drivers_turn():
    assert "Odile will do that after the move" in reply(CHASE, *READY, "shoot boss")
    assert re.search("Odile .* Toll boss", reply(CHASE, *READY, "shoot boss", "stay"))


def test_a_stance_that_the_player_sets_is_kept():
    text = screen(CHASE, *READY, "steady", "", "", "")
    assert "Holding Steady" in text and "post van starts to weave" not in text


def test_an_order_for_one_scene_lapses_when_it_is_over():
    given = ("orders odile ask", "stay", "support ines!")
    text = screen(f"{ROAD} --at toll-run", *READY, *given, *[""] * 12)
    assert "The standing order for Odile has lapsed: that scene is over." in text


def test_an_order_to_shoot_is_passed_over_where_no_shot_could_tell():
    armoured = f"{CHASE} --set vehicles.pickup.toughness=60 --set vehicles.pickup.cover=8"
    assert "Odile, Shooting" in reply(CHASE, *READY, "orders odile shoot", "stay")
    assert "Odile, Shooting" not in reply(armoured, *READY, "orders odile shoot", "stay")


def test_a_leg_is_one_answer_unless_the_player_wants_the_roles():
    assert re.search(r"Guide \w+ \d+% · Scout \w+ \d+%", screen(ROAD))
    told = reply(ROAD, "sandbox dice " + "4 " * 8, "turnpike")
    assert "is Guide" in told and "gains a Benny" in told and "Who does what?" not in told
    assert "Who does what?" in reply(ROAD, "roles", "turnpike")


def test_healing_takes_no_answer():
    told = reply(ROAD, "sandbox wounds ines 2", "sandbox dice " + "4 " * 8, "turnpike")
    assert "Healing" in told and "has time to tend" not in told


def test_a_task_with_nothing_to_decide_asks_only_for_its_leader():
    told = reply("play ford --seed 1", "sandbox cards " + "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", "")
    assert re.search("(Won|Lost) after", told) and "'s turn" not in told


@pytest.mark.parametrize(
    ("policy", "words"),
    [("sensible", "spends a Benny to roll again"), ("thrifty", "spends a Benny"), ("ask", "wounds everyone")],
)
def test_a_failure_that_wounds_everyone_is_worth_a_benny(policy, words):
    told = reply(ROAD, f"bennies {policy}", LOOKOUT_FAILS, "turnpike")
    assert words in told
    assert ("Spend a Benny to roll again [Enter]" in told) == (policy == "ask")


def test_keep_trying_is_one_answer():
    typed = ("bennies ask", f"{LOOKOUT_FAILS} 2 2 2 2 5 5", "turnpike")
    assert re.search(r"Keep trying, with up to 3 Bennies +success \d+%", reply(ROAD, *typed))
    told = reply(ROAD, *typed, "keep trying")
    assert told.count("spends a Benny to roll again") == 3 and "Success" in told


def test_a_hopeless_roll_is_declined_and_that_is_said():
    hopeless = 'places.depot.choices=[{id="lift", label="Lift it", roll={skill="strength", modifier=-12}, '
    command = f"{ROAD} --set '{hopeless}on.failure={{wounds=1, who=\"ines\"}}}}]'"
    assert "saves a Benny: too long a shot." in reply(command, "sandbox dice 2 2", "lift")


def test_much_at_stake_is_asked_with_the_stakes_and_enter_spends():
    typed = ("sandbox bennies ines 1", "sandbox wounds ines 3", "sandbox dice 2 2", "lift")
    deadly = 'places.depot.choices=[{id="lift", label="Lift it", wounds=1, who="ines"}]'
    told = reply(f"{ROAD} --set '{deadly}'", *typed)
    assert "Spend a Benny to Soak [Enter]" in told and "would put Ines down" in told


def test_a_chase_can_be_settled_quickly_in_its_first_round():
    assert rows(reply(CHASE, *READY, "more"))[0].startswith("Settle it quickly")
    told = reply(f"{ROAD} --at toll-run", *READY, "auto bennies", "quick")
    assert "Successes and raises" in told and re.search("(Won|Lost): Running the toll", told)
    assert "only in its first round" in reply(CHASE, "auto bennies", "stay", "quick")


def test_a_quick_chase_survives_a_break():
    whole = (*READY, "bennies ask", "sandbox dice 2 2", "quick")
    screen(f"{CHASE} --name straight", *whole, "1")
    screen(f"{CHASE} --name broken", *whole)
    screen("resume broken", "1")
    assert saved("broken") == saved("straight")


def test_a_chase_that_is_handed_over_gets_a_short_account():
    told = reply(f"play {DUEL} --seed 4", "auto scene")
    assert "Round " not in told and "Wild Die" not in told and re.search("Wound|Wrecked", told)
    assert len(told) < len(reply("resume", "log 2000")) / 2


@pytest.mark.parametrize("seed", range(4))
def test_the_protocols_default_is_where_enter_begins(seed):
    game = f"play {TOLL} --seed {seed}"
    asked = objects(game, "auto bennies")[-1]
    [label] = [it["label"] for it in asked["options"] if it["id"] == asked["default"]]
    assert f"{label} [Enter]" in reply(game, "auto bennies", "ask all")


def test_the_rules_own_default_is_still_to_keep_a_roll():
    """Playthroughs take it, so it may not change."""
    game, defaults = Game.start(load(Recipe("tutorial")), Start("ford"), Luck(1, dice=(2,) * 40)), set()
    while game.decision:
        if game.decision.kind in BENNY_KINDS:
            defaults.add(game.decision.default)
        game.choose(game.decision.default or game.decision.options[0].id)
    assert defaults == {"keep"}


@pytest.mark.parametrize("adventure", prompts.ADVENTURES)
def test_a_person_gets_half_the_prompts_or_fewer(adventure):
    before, now = (
        sum((prompts.run(adventure, seed, as_a_person) for seed in range(6)), Counter())
        for as_a_person in (False, True)
    )
    assert 0 < 2 * now["run"] <= before["run"] and 0 < 2 * now["chases"] <= before["chases"]


def test_passengers_start_no_fight_in_a_race_unasked():
    race = f"{CHASE} --set chases.toll-run.party.goal=race --set chases.toll-run.finish=30"
    turn = ("stay", "pass")
    assert rows(reply(race, *READY, *turn))[-2].startswith("Hold fire, and ")
    assert "Odile, Shooting" not in screen(race, *READY, *turn, "hold fire", *turn * 3)
    at_war = screen(f"{race} --seed 5", "auto bennies", *turn, "", *turn * 2)
    assert at_war.count("What does Odile do?") == 1 < at_war.count("Odile, Shooting")


def test_one_roll_never_takes_the_last_benny_unasked():
    told = reply(ROAD, f"{LOOKOUT_FAILS} 2 2 2 2", "turnpike")
    assert told.count("spends a Benny") == 2 and "wounds everyone. 1 Benny left." in told


def test_the_chance_of_a_quick_encounter_counts_raises():
    game = Game.start(load(Recipe("tutorial")), Start("tutorial"), Luck(1))
    roll = trait_roll(game.table, game.world.people["nell"], "driving", "quick")
    success, raise_, _ = trait_odds(roll)
    assert enough_in_all([roll]) == success
    assert enough_in_all([roll, roll]) == success**2 + 2 * raise_ * (1 - success)


def test_a_rest_that_would_do_no_good_is_folded_away():
    assert "Rest for a day" not in rows(screen(ROAD))
    assert "Rest for a day" in rows(reply(ROAD, "sandbox bennies ines 0"))


def test_a_plan_to_hold_asks_nothing_more_until_the_turn_is_taken():
    Path("blades.txt").write_text(
        "Cutthroat\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6\n"
        "Skills: Fighting d6\nPace: 6; Parry: 5; Toughness: 5\n"
    )
    Path("one.toml").write_text(
        '[party]\nmembers = ["ann"]\n[characters.ann]\nname = "Ann"\nwild_card = true\n'
    )
    battle = "sandbox battle --party one.toml --foe blades.txt=2 --gap 3"
    seed = next(it for it in range(9) if "Hold, and let them come" in screen(f"{battle} --seed {it}", *READY))
    told = reply(f"{battle} --seed {seed}", *READY, "1")
    assert "Keep waiting" not in told and "Cutthroat" in told
