"""Every player but `random` finds a use for each power, and for the Edges that take an action."""

import pytest

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model import Luck
from tests.rules.trial import BATTLE, content_of, party

PLAYERS = ["scripted", "heuristic", "search"]
MOB = 'battles.brawl = { party.card = 2, foes = [{ crew = ["goon"], count = 4 }, { crew = ["rival"] }] }'
CASTER = """
[characters.hero]
attributes = { smarts = "d12", strength = "d4" }
skills = { spellcasting = "d12", fighting = "d4", battle = "d12" }
"""
BLADES = """
weapons.blade = { name = "Blade", skill = "fighting", damage = "str+d6" }
characters = { pal.weapons = ["blade"], goon.weapons = ["blade"], hand.weapons = ["blade"] }
"""


def takes(name, wanted, *texts):
    content = content_of(BATTLE, MOB, BLADES, party("hero", "pal", "hand"), *texts)
    for seed in range(20):
        game = Game.start(content, Start("brawl"), Luck(seed), quiet=True)
        game.amend(lambda world: setattr(world.people["hero"], "fatigue", int(wanted == "relief")))
        while game.decision:
            answer = player(name, seed).choose(View(game))
            if game.decision.actor.id == "hero" and wanted in answer.split(":"):
                return True
            game.choose(answer)
    return False


def knows(*edges, powers=()):
    return f"characters.hero = {{ edges = {list(edges)}, powers = {list(powers)} }}"


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize("power", list(content_of().powers))
def test_each_power_is_cast(name, power):
    assert takes(name, power, CASTER, knows("arcane-background-magic", powers=[power]))


@pytest.mark.parametrize("name", PLAYERS)
def test_power_points_are_bought_back(name):
    few = "characters.hero = { power_points = 3, bennies = 9, armor = 9 }"
    assert takes(name, "use", CASTER, knows("arcane-background-magic", powers=["bolt"]), few)


@pytest.mark.parametrize("name", PLAYERS)
def test_followers_are_inspired(name):
    assert takes(name, "inspire", CASTER, knows("command", "inspire"), party("hero", "hand", "goon"))


@pytest.mark.parametrize("name", PLAYERS)
def test_a_crowd_is_swept(name):
    assert takes(name, "sweep", knows("sweep"), 'characters.hero.weapons = ["blade"]')
