"""Every kind of scene, played at random."""

import random

import pytest

from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, installed, load
from tests.engine.playing import (
    any_option,
    check_decision,
    check_world,
    decisions,
    example,
    finish,
    reloaded,
    saved,
)
from tests.engine.scenes import content_for


def play_checking(content, start, seed):
    game = Game.start(content, Start(start), Luck(seed))
    for number, decision in enumerate(decisions(game, seed)):
        before = saved(game)
        check_decision(decision)
        check_world(game)
        if number % 5 == 0:
            again = reloaded(game)
            assert (saved(again), again.drifted) == (before, False)
            assert again.decision.options == decision.options
            fork = game.fork(Luck(number))
            assert fork.world == game.world
            fork.choose(decision.options[-1].id)
        assert saved(game) == before, "Looking at a game, or playing on in a fork, has changed it."
    check_world(game)
    return game


@pytest.mark.parametrize("seed", range(60))
def test_made_up_scenes_end_and_hold_the_invariants(seed):
    content = content_for(seed)
    for scene in ("line", "grid", "brawl", "job"):
        assert play_checking(content, scene, seed).world.ending in ("success", "failure", "timeout")
    assert play_checking(content, "trial", seed).world.ending in ("over", "core-defeat")


@pytest.mark.parametrize("pack", [pack for pack in installed() if pack.adventures], ids=lambda pack: pack.id)
def test_the_shipped_adventures_end_and_hold_the_invariants(pack):
    content = load(Recipe(pack.id))
    for adventure in pack.adventures:
        for seed in range(2):
            assert play_checking(content, adventure.id, seed).world.ending in content.endings


@pytest.mark.parametrize(
    ("pack", "adventure", "seeds", "endings"),
    [
        ("ferry-road", "last-ferry", 300, {"crossed", "too-late", "lost-on-the-road"}),
        ("duel", "quarry", 30, {"won", "lost", "drawn"}),
    ],
)
def test_an_example_plays_the_same_when_saved_and_reloaded_at_every_decision(pack, adventure, seeds, endings):
    reached = set()
    for seed in range(seeds):
        straight = finish(Game.start(example(pack), Start(adventure), Luck(seed)), seed)
        game, rng = Game.start(example(pack), Start(adventure), Luck(seed)), random.Random(seed)
        while game.decision:
            game = reloaded(game)
            game.choose(any_option(game.decision, rng))
        assert saved(game) == saved(straight)
        reached.add(game.world.ending)
    assert len(reached) > 1
    assert reached <= endings
