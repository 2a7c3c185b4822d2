"""Random play, and what must hold at every decision of it."""

import random
from functools import cache
from pathlib import Path

import msgspec

from solo.base.cards import FULL_DECK
from solo.engine import Game, Record
from solo.model.frames import Fight, TaskAttempt
from solo.packs import Recipe, load
from solo.rules.core.rides import handling, survives

MOST_DECISIONS = 5000


@cache
def example(id_):
    return load(Recipe(id_, (str(Path(__file__).parents[1] / "fixtures" / "packs" / id_),)))


def decisions(game, seed):
    """Plays to the end, pausing at each decision."""
    rng = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if not game.decision:
            assert game.world.ending
            return
        yield game.decision
        game.choose(any_option(game.decision, rng))
    raise AssertionError("The game does not end.")


def any_option(decision, rng):
    """Half the time it is a plain option, or the many variations would keep a fight from getting anywhere."""
    plain = [option for option in decision.options if not option.minor]
    return rng.choice(plain if plain and rng.random() < 0.5 else decision.options).id


def finish(game, seed):
    for _ in decisions(game, seed):
        pass
    return game


def saved(game):
    return msgspec.json.encode(game.record())


def reloaded(game):
    return Game.restore(game.content, msgspec.json.decode(saved(game), type=Record), quiet=True)


def check_decision(decision):
    ids = [option.id for option in decision.options]
    assert len(set(ids)) == len(ids) > 1
    assert decision.default in (None, *ids)
    assert decision.default or not decision.routine
    assert all(barred.reason for barred in decision.barred())
    for option in decision.options:
        decision.stake(option)


def check_world(game):
    world, content = game.world, game.content
    assert min(world.pool, world.coin) >= 0
    for who in world.people.values():
        assert who.bennies >= 0
        assert 0 <= who.wounds <= (4 if who.wild_card else 1) + game.table.sheet(who).extra_wounds
        assert 0 <= who.drained <= game.table.sheet(who).power_points
        assert 0 <= who.hunger <= who.fatigue <= 3
        assert who.support <= 4
    for ride in world.rides.values():
        assert -4 <= handling(content, ride) <= 4
        assert 0 <= ride.wounds <= survives(content, ride) + ride.wrecked
    _check_deck(world.deck)
    for frame in world.stack:
        if isinstance(frame, Fight):
            _check_fight(frame)
        if attempt := frame if isinstance(frame, TaskAttempt) else getattr(frame, "attempt", None):
            _check_deck(attempt.deck)
            assert all(progress.tokens >= 0 for progress in attempt.progress.values())


def _check_deck(deck):
    """No card is in two places. The rest of the 54 are the discards."""
    cards = deck.left + deck.dealt
    assert len(set(cards)) == len(cards)
    assert set(cards) <= set(FULL_DECK)


def _check_fight(fight):
    _check_deck(fight.deck)
    assert len(set(fight.order)) == len(fight.order)
    for marker in fight.markers:
        row, column = marker.spot
        if fight.layout == "line":
            assert fight.first <= column < fight.first + len(fight.track)
        else:
            assert min(row, column) >= 1
            assert max(row, column) <= (4 if fight.layout == "grid" else 6)
        if marker.held_by and not marker.out:
            assert fight.marker(marker.held_by).spot == marker.spot
