"""Hits on vehicles and mounts, both vehicle tables, mishaps and wrecks."""

import pytest

from solo.rules.core.rides import handling, survives, top_speed
from solo.rules.fight.wrecks import mishap
from tests.rules.trial import ARMED, CHASE, Trial, edges, party

HIT, IN_CONTROL, CHASSIS, LURCH = (5, 1), (7, 1), (3, 4), (3, 4)
FITTED = 'vehicles.car = { weapons = ["machine-gun"], systems = ["radio"] }'
MOUNTED = 'adventures.trial.vehicle = "nag"'
ON_FOOT = "chases.run.party.on_foot = true"


def two_dice(total):
    return max(1, total - 6), min(6, total - 1)


def under_fire(*texts, **terms):
    t = Trial(CHASE, ARMED, *texts, **terms)
    return (t.do("drive:hero") if t.asked[0] == "driver" else t).idle("rival-1", "action")


def shot(*dice, texts=(), at="shoot:car:gun", **terms):
    """The rival hits the car. `dice` start with the damage."""
    return under_fire(*texts, **terms).do(at, *HIT, *dice)


def state(t):
    car, content = t["car"], t.table.content
    return {
        "wounds": car.wounds,
        "handling": handling(content, car),
        "mph": top_speed(content, car),
        "lost": car.lost_weapons + car.lost_systems,
        "distracted": bool(t["hero"].distracted),
        "vulnerable": bool(t["hero"].vulnerable and t.marker("car").vulnerable),
    }


SOUND = {"wounds": 0, "handling": 0, "mph": 50, "lost": (), "distracted": False, "vulnerable": False}
DENTED = SOUND | {"wounds": 1, "handling": -1}


def test_damage_below_toughness_does_nothing():
    t = shot(6, 5)
    assert (state(t), t.card_of("car")) == (SOUND, 3)


def test_damage_that_reaches_toughness_bumps_and_calls_for_a_control_roll():
    t = shot(6, 6, *IN_CONTROL, texts=["vehicles.car.handling = 1"])
    assert (t["car"].wounds, t["car"].shaken, t.card_of("car")) == (0, False, 2)
    assert t.rolls("control")[0].modifier == 1


def test_two_raises_are_two_wounds_one_critical_hit_and_a_control_roll_with_the_handling_left():
    t = shot(10, 10, *CHASSIS, *IN_CONTROL, texts=["vehicles.car.handling = 1"])
    assert (t["car"].wounds, len(t.told("table-rolled")), t.card_of("car")) == (2, 1, 2)
    assert t.rolls("control")[0].modifiers == (("Handling", -1),)


def test_a_failed_control_roll_is_out_of_control_and_its_wounds_call_for_no_other():
    t = shot(6, 6, 3, 2, 1, 2, *CHASSIS)
    assert (t["car"].wounds, len(t.rolls("control"))) == (1, 1)


def test_one_attacker_bumps_once_a_turn_though_each_hit_calls_for_control():
    t = under_fire("chases.run.party.card = 2").do("multi:2").do("shoot:car:gun")
    t.do("shoot:car:gun", *(7, 1, 6, 6, *IN_CONTROL) * 2)
    assert (t.card_of("car"), len(t.rolls("control"))) == (1, 2)


@pytest.mark.parametrize(
    ("total", "effect"),
    [
        (2, {}),
        (3, {"handling": -2}),
        (4, {"mph": 45}),
        (5, {"mph": 45}),
        (6, {}),
        (7, {}),
        (8, {}),
        (11, {"lost": ("machine-gun",)}),
        (12, {"lost": ("radio",)}),
    ],
)
def test_the_critical_hit_table(total, effect):
    assert state(shot(8, 8, *two_dice(total), *IN_CONTROL, texts=[FITTED])) == DENTED | effect


@pytest.mark.parametrize("total", [11, 12])
def test_a_hit_on_a_weapon_or_system_that_is_not_there_is_on_the_chassis(total):
    assert state(shot(8, 8, *two_dice(total), *IN_CONTROL)) == DENTED


@pytest.mark.parametrize("total", [9, 10])
def test_a_crew_hit_gives_a_random_occupant_the_damage_less_the_vehicles_armor(total):
    t = under_fire(party("hero", "pal"))
    t.do("shoot:car:gun", *HIT, 9, 9, *two_dice(total), *IN_CONTROL, 5, 1, picks=[1])
    assert (t.told("damage")[-1].total, t["hero"].wounds, t["pal"].wounds) == (16, 0, 2)


def test_locomotion_stops_at_sixty_percent_and_handling_at_minus_four():
    t = Trial(CHASE)
    t["car"].locomotion_hits = t["car"].guidance_hits = 6
    assert state(t) == SOUND | {"mph": 30, "handling": -4}


@pytest.mark.parametrize(
    ("part", "penalty", "effect"),
    [
        ("locomotion", -2, {"mph": 45}),
        ("guidance", -2, {"handling": -2}),
        ("weapon", -4, {"lost": ("machine-gun",)}),
        ("system", -4, {"lost": ("radio",)}),
    ],
)
def test_a_called_shot_at_a_part_takes_the_place_of_the_critical_hit_roll(part, penalty, effect):
    t = under_fire(FITTED).do(f"shoot:car:gun:{part}", 8, 1, 1, 8, 8, *IN_CONTROL)
    assert (t.rolls("attack")[0].modifier, state(t)) == (penalty, DENTED | effect)


def test_a_destroyed_weapon_cannot_be_fired():
    t = shot(8, 8, 5, 6, *IN_CONTROL, texts=[FITTED]).do("stay")
    assert not [id_ for id_ in t.options if "machine-gun" in id_]


@pytest.mark.parametrize(
    ("total", "more", "effect"),
    [
        (2, (3, 2, 2), {"wounds": 3, "handling": -3, "mph": 45, "distracted": True}),
        *((total, (2, 2), DENTED | {"mph": 45}) for total in (3, 4)),
        *((total, (), {"distracted": True}) for total in range(5, 10)),
        *((total, (), {"vulnerable": True}) for total in (10, 11)),
        (12, (4, 5, 5, 5, 2, 2), {"mph": 45}),
    ],
)
def test_the_out_of_control_table(total, more, effect):
    t = Trial(CHASE)
    t.run(mishap(t.table, t.fight, t.marker("car")), *two_dice(total), *more)
    assert (state(t), t["hero"].shaken) == (SOUND | effect, False)


@pytest.mark.parametrize(
    ("face", "effect"), [(1, "turn"), (2, "turn"), (3, "mount"), (4, "mount"), (5, "rider"), (6, "rider")]
)
def test_the_mounted_mishap_table(face, effect):
    t = Trial(CHASE, MOUNTED).do("change-position:free", 1, 1, face)
    lost_turn = t.asked[1] != "hero"
    assert [lost_turn, t["nag"].fatigue, t["hero"].fatigue] == [
        effect == it for it in ("turn", "mount", "rider")
    ]


@pytest.mark.parametrize("face", range(1, 7))
def test_the_mishap_table_on_foot(face):
    t = Trial(CHASE, ON_FOOT).do("change-position:free", 1, 1, face)
    assert (t.asked[1], t["hero"].fatigue) == (("hero", 1) if face % 2 else ("rival-1", 0))


def test_a_mounts_fatigue_counts_on_riding():
    t = Trial(CHASE, MOUNTED)
    t["nag"].fatigue = 1
    assert t.modifiers("change-position:free")["mount's Fatigue"] == -1


def test_a_third_level_of_fatigue_in_a_chase_incapacitates():
    t = Trial(CHASE, ON_FOOT)
    t["hero"].fatigue = 2
    assert t.do("change-position:free", 1, 1, 1).world.ending == "core-defeat"


def test_a_mount_is_shaken_and_bumped_with_no_control_roll():
    t = under_fire(MOUNTED).do("shoot:nag:gun", 6, 1, 4, 3)
    assert (t["nag"].shaken, t.card_of("nag")) == (True, 2)


def test_a_mount_that_goes_down_throws_its_rider_for_2d6():
    t = under_fire(MOUNTED).do("shoot:nag:gun", 6, 1, 6, 5, 5, 4)
    assert (t["nag"].wrecked, t["hero"].wounds, t.verdict) == (True, 1, "failure")


@pytest.mark.parametrize(("victim", "card"), [("hero", 2), ("pal", 3)])
def test_hurting_the_operator_bumps_the_vehicle_and_hurting_a_passenger_does_not(victim, card):
    t = under_fire(party("hero", "pal"), "vehicles.car.cover = 0").do(f"shoot:{victim}:gun", 6, 1, 3, 2, 5, 1)
    assert t.card_of("car") == card


def test_a_passenger_takes_over_from_a_fallen_operator_and_goes_out_of_control():
    foes = 'chases.run.foes = [{ vehicle = "van", crew = ["goon", "rival"], card = 1 }]'
    t = (
        Trial(CHASE, ARMED, foes, "vehicles.van.cover = 0")
        .do("stay")
        .do("shoot:goon-1:gun", 6, 1, 5, 4, *LURCH)
    )
    assert (t.asked, t["rival-1"].distracted) == (("turn", "rival-1"), 1)


@pytest.mark.parametrize(
    ("size", "wounds"), [(-2, 3), (-1, 3), (3, 3), (4, 4), (7, 4), (8, 5), (11, 5), (12, 6)]
)
def test_the_wounds_that_a_vehicle_survives(size, wounds):
    t = Trial(CHASE, f"vehicles.car.size = {size}")
    assert survives(t.table.content, t["car"]) == wounds


@pytest.mark.parametrize(("mph", "dice"), [(60, 3), (61, 5)])
def test_one_wound_too_many_is_a_wreck_that_hurts_everyone_aboard(mph, dice):
    t = under_fire(party("hero", "pal"), f"vehicles.car.top_speed = {mph}")
    t["car"].wounds = 4
    t.do("shoot:car:gun", *HIT, 8, 8, *[3] * dice, *[1] * dice)
    assert (t["car"].wrecked, t["hero"].wounds, t["pal"].wounds) == (True, 1 if dice == 3 else 2, 0)


def test_wrecked_foes_are_not_offered_a_soak():
    t = Trial(CHASE, ARMED, "vehicles.van.wounds = 0", asks=["soak"]).do("stay")
    assert t.do("shoot:van-1:gun", *HIT, 8, 8, 5, 5, 5).verdict == "success"


@pytest.mark.parametrize("where", ["vehicles.car", "chases.run"])
def test_a_pack_may_put_a_scene_in_place_of_a_wrecks_damage(where):
    scenes = f"""
        {where}.wreck.then = "swim"
        encounters.swim.set = ["wet"]
        chases.run.on.failure.cases = [{{ needs.flags = ["wet"], then = "lost" }}]
    """
    t = shot(8, 8, texts=["vehicles.car.wounds = 0", scenes])
    assert (t["hero"].wounds, t.world.ending) == (0, "lost")


def test_an_ace_soaks_for_the_vehicle_with_the_manoeuvring_skill():
    t = shot(8, 8, texts=[edges("ace")], asks=["soak"])
    assert (t.game.decision.about.ride.id, t.roll("soak").trait) == ("car", "Driving")
    t.do("soak", 4, 1, *IN_CONTROL)
    assert (state(t), t.card_of("car"), t["hero"].bennies) == (SOUND, 2, 2)


def test_nobody_else_soaks_for_a_vehicle():
    assert shot(8, 8, *CHASSIS, *IN_CONTROL, asks=["soak"])["car"].wounds == 1


def test_damage_lasts_from_scene_to_scene():
    again = 'chases.run = { rounds = 1, on.timeout.then = "run" }'
    t = shot(8, 8, *CHASSIS, *IN_CONTROL, texts=[again])
    assert (t.verdict, t.modifiers("change-position:free")) == ("timeout", {"Handling": -1})


def test_an_aces_soak_ignores_handling():
    assert (
        shot(8, 8, texts=[edges("ace"), "vehicles.car.handling = 2"], asks=["soak"]).modifiers("soak") == {}
    )


def test_a_third_level_of_fatigue_drops_a_mount():
    t = Trial(CHASE, MOUNTED)
    t["nag"].fatigue = 2
    assert t.do("change-position:free", 1, 1, 3, 1, 1)["nag"].wrecked


def test_a_shaken_mount_is_wounded_by_the_next_hit_but_recovers_after_its_turn():
    t = under_fire(MOUNTED).do("shoot:nag:gun", 6, 1, 4, 3)
    assert not t.idle("rival-1")["nag"].shaken
    t["nag"].shaken = True
    assert t.do("stay").do("shoot:nag:gun", 6, 1, 4, 3, 1, 1)["nag"].wounds == 1
