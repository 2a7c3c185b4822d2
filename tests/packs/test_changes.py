import re

import pytest

from solo.base.errors import UsageError
from solo.packs import Recipe, load, merged
from solo.packs.assignments import changes_from
from tests.packs.making import FIXTURES


def ferry_road(changes):
    return load(Recipe("ferry-road", (str(FIXTURES / "ferry-road"),), changes))


def test_rules_as_people_type_them():
    typed = ["wound-cap=on", "Jokers_Wild = OFF", "double_roles=true", "speed_bonus=0", "flee_gap=1"]
    rules = ferry_road(changes_from(typed, [])).rules
    assert (rules.wound_cap, rules.jokers_wild, rules.double_roles) == (True, False, True)
    assert (rules.speed_bonus, rules.flee_gap) == (False, 1)


def test_set_changes_one_value_for_one_load():
    typed = [
        "vehicles.Post_Van.top-speed=55.5",
        "chases.toll-run.foes.0.card=2",
        "characters.ines.skills.piloting=D10",
        "characters.ines.edges=luck,quick",
        "characters.tam.name=7",
        "weapons.carbine.range.2=99",
    ]
    content = ferry_road(changes_from([], typed))
    van, ines = content.vehicles["post-van"], content.characters["ines"]
    assert (van.top_speed, van.seats) == (55.5, 4)
    assert content.chases["toll-run"].foes[0].card == 2
    assert (str(ines.skills["piloting"]), ines.edges) == ("d10", ("luck", "quick"))
    assert (content.characters["tam"].name, content.weapons["carbine"].range) == ("7", (20, 40, 99))
    assert ferry_road({}).chases["toll-run"].foes[0].card == 1


@pytest.mark.parametrize(
    ("rule", "setting", "words"),
    [
        ("wound_cap", "", "NAME=VALUE"),
        ("wound_kap=on", "", "Did you mean `wound_cap`"),
        ("wound_cap=maybe", "", "true or false"),
        ("wound_cap.x=1", "", "single value"),
        ("flee_gap=0", "", "from 1 to 50"),
        ("", "vehicles=3", "name an entry"),
        ("", "vehicle.pickup.handling=1", "Did you mean `vehicles`"),
        ("", "vehicles.pikup.handling=1", "Did you mean `pickup`"),
        ("", "encounters.nowhere.weight=2", "no `nowhere`"),
        ("", "vehicles.pickup.handeling=1", "Did you mean `handling`"),
        ("", "vehicles.pickup.handling=7", "from -4 to 4"),
        ("", "vehicles.pickup.seats=1", "too big for `pickup`"),
        ("", "vehicles.pickup.skill=drivng", "Did you mean `driving`"),
        ("", "chases.toll-run.foes.1.card=2", "counted from 0"),
        ("", "chases.toll-run.foes.card=2", "such as 0"),
    ],
)
def test_wrong_flags_are_wrong_usage(rule, setting, words):
    with pytest.raises(UsageError, match=re.escape(words)):
        ferry_road(changes_from(filter(None, [rule]), filter(None, [setting])))


def test_changes_merge_key_by_key_and_may_add_entries():
    first = {"vehicles": {"pickup": {"top-speed": 1, "cover": 0}}}
    second = {"vehicles": {"Pickup": {"top_speed": 2}}, "items": {"rope": {"name": "Rope"}}}
    content = ferry_road(merged(first, second))
    pickup = content.vehicles["pickup"]
    assert (pickup.top_speed, pickup.cover, pickup.seats) == (2, 0, 3)
    assert content.items["rope"].name == "Rope"
    assert first == {"vehicles": {"pickup": {"top-speed": 1, "cover": 0}}}
