"""The computer prices what the rules will do, and keeps no terms of its own."""

import pytest

from solo.ai import View, player
from solo.ai.story.judge import StoryJudge
from tests.rules.legs import FAIL, OK, RAISE, set_out

DEN = """
battles.den = { name = "Den", foes = [{ crew = ["goon"] }] }
routes.road.bandits = "den"
"""


def test_a_quick_encounter_on_default_terms_costs_what_the_same_terms_written_out_do():
    def worth(*texts):
        game = set_out(*OK * 3, *RAISE, texts=[DEN, *texts]).game
        return StoryJudge(View(game)).worth(game.decision.find("quick"))

    safe = "battles.core-bandits.quick.dangerous = false"
    written = 'battles.den.quick = { skills = ["fighting", "shooting"], dangerous = true }'
    usual = 'battles.core-bandits.quick = { skills = ["fighting", "shooting"], dangerous = true }'
    assert worth(usual) == worth(written) < worth(safe)


@pytest.mark.parametrize(("replace", "answer"), [("false", "reroll"), ("true", "keep")])
def test_a_result_that_the_route_replaces_is_not_feared(replace, answer):
    harsh = "roles.guide.on.failure = { wounds = 2 }\nroles.guide.on.raise = { time = 1.0, boost = 0 }"
    instead = f'routes.road.on.guide.failure = {{ text = "No matter.", replace = {replace} }}'
    t = set_out(*FAIL, texts=[harsh, instead], asks=("reroll",))
    assert player("heuristic", 1).choose(View(t.game)) == answer
