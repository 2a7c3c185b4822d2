"""A computer player's worst choices, found by playing each option out.

Run it with: uv run python tests/benchmarks/regret.py [--player NAME] [--games N]

It takes a few decisions from each game of a shipped chase, battle or task. Each option is played to the end
on the same dice, and those that keep beating the player's choice are played more. What is left is measured
afresh, so that luck in the sifting does not count.
"""

import argparse
import multiprocessing
import random
from functools import cache
from statistics import mean

from solo.ai import NAMES, View, player
from solo.campaign import mapped
from solo.engine import Game, Start
from solo.model import RARE, Luck
from solo.packs import Recipe, load

PACKS = ("load-of-rain", "first-earlies", "thin-air", "long-road")
SIFTING = ((4, 0.2, 4), (12, 0.15, 2), (32, 0.1, 1))
"""Playouts, the lead that an option must have after them, and the most options that go on."""
MEASURING = 100
FAR_BELOW = 0.15
MOST_OPTIONS = 8
DECISIONS_A_GAME = 3
WORTH = {"success": 1.0, "timeout": 0.5, "failure": 0.0}

content = cache(lambda pack: load(Recipe(pack)))


def played_out(game, option, name, seed):
    """For the side that is to choose."""
    side, fork, both = game.decision.side, game.fork(Luck(seed)), player(name, seed)
    view = View(fork)
    fork.choose(option)
    while fork.decision:
        fork.choose(both.choose(view))
    worth = WORTH.get(fork.world.ending, 0.0)
    return worth if side == "party" else 1 - worth


def regret(game, chosen, name, chance):
    """The best other option that was found, and how much more often it wins."""
    others = [it for it in game.decision.options if it.id != chosen and (it.rarity != RARE or not it.detail)]
    others = [it.id for it in chance.sample(others, min(len(others), MOST_OPTIONS))]

    def leads(playouts):
        seeds = [chance.getrandbits(32) for _ in range(playouts)]
        usual = mean(played_out(game, chosen, name, seed) for seed in seeds)
        if usual == 1:
            return {}
        return {it: mean(played_out(game, it, name, seed) for seed in seeds) - usual for it in others}

    for playouts, least, most in SIFTING:
        found = leads(playouts)
        others = sorted((it for it in found if found[it] >= least), key=found.get, reverse=True)[:most]
        if not others:
            return None, 0.0
    return others[0], leads(MEASURING).get(others[0], 0.0)


def examine(job):
    name, seed = job
    chance = random.Random(seed)
    pack = content(chance.choice(PACKS))
    start = Start(chance.choice([*pack.chases, *pack.battles, *pack.tasks]))
    game, both = Game.start(mapped(pack, start, seed), start, Luck(seed), quiet=True), player(name, seed)
    moments = []
    while game.decision:
        chosen = both.choose(View(game))
        if game.world.fight or game.decision.kind == "task":
            moments.append((game.fork(Luck(0)), chosen))
        game.choose(chosen)
    found = []
    for game, chosen in chance.sample(moments, min(len(moments), DECISIONS_A_GAME)):
        better, by = regret(game, chosen, name, chance)
        where = f"{start.id}, seed {seed}, beat {game.world.beat}: {game.decision.actor.id}"
        found.append((by, f"{where} took {chosen}, and {better} wins {by:.0%} more"))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--player", choices=NAMES, default="search")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given, regrets = parser.parse_args(), []
    jobs = [(given.player, given.seed + number) for number in range(given.games)]
    with multiprocessing.Pool() as pool:
        for found in pool.imap_unordered(examine, jobs):
            regrets += [by for by, _ in found]
            print(*(f"{line}\n" for by, line in found if by >= FAR_BELOW / 2), sep="", end="", flush=True)
    bad = sum(by >= FAR_BELOW for by in regrets)
    print(f"{bad} of {len(regrets)} choices win {FAR_BELOW:.0%} less often than another, or worse.")


if __name__ == "__main__":
    main()
