import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from solo.cli.odds import odds


def run(line):
    return CliRunner().invoke(odds, line.split())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("trait d8", {"success": "13/16", "raise": "71/288", "critical_failure": "1/48"}),
        ("trait D4 --modifier -2", {"success": "31/96", "raise": "97/768", "critical_failure": "1/24"}),
        ("trait unskilled", {"success": "31/96", "raise": "97/768", "critical_failure": "1/24"}),
        ("trait d6 --extra", {"success": "1/2", "raise": "5/36", "critical_failure": "1/36"}),
    ],
)
def test_trait_fractions(line, expected):
    assert json.loads(run(line + " --json").output) == expected


def test_damage_fractions():
    answer = json.loads(run("damage 2d6+d8 --toughness 9 --armor 2 --ap 6 --json").output)
    assert (answer["shaken"], answer["wounds"][:2]) == ("67/72", ["563/864", "205/576"])


def test_a_task_shows_a_percentage_and_has_a_fraction():
    assert "70.04%" in run("task d6 --bennies 3").output
    assert round(Fraction(json.loads(run("task d6 --json").output)["success"]), 4) == Fraction("0.2867")


def test_a_tie_goes_to_the_defender():
    assert Fraction(json.loads(run("opposed d8 d8 --json").output)["success"]) < Fraction(1, 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trait d7", "not a Trait die"),
        ("damage str+d6 --toughness 5", "Strength die"),
        ("damage 2d1 --toughness 5", "2 to 100 sides"),
        ("damage 2d6 --toughness 5 --armor 6", "part of Toughness"),
        ("task d8 --rounds 500", "--rounds"),
    ],
)
def test_wrong_usage_names_the_cause(line, cause):
    result = run(line)
    assert result.exit_code == 2
    assert cause in result.output
