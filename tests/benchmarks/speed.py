"""The engine against its yardsticks, side by side, in CPU time.

Run it with: uv run --group bench python tests/benchmarks/speed.py
"""

import os
import random
import subprocess
import sys
from pathlib import Path
from time import process_time

import catanatron
import d20
import icepool

from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.model.dice import Die
from solo.model.people import Person
from solo.model.rolls import Roll
from solo.odds import traits
from solo.packs import Recipe, load
from solo.rules.core.rolling import throw

DUEL = Path(__file__).parents[1] / "fixtures" / "packs" / "duel"
TURNS = 5
ROLL = Roll(Person("a", "a", "A", "party", True), "choice", "Driving", Die(8), 6, (("Handling", 1),), 1)


def rates(ours, theirs, seconds=1.0):
    """Units of work a second for each, taking turns so that both meet the same load."""
    work, spent = [0, 0], [0.0, 0.0]
    for _ in range(TURNS):
        for side, job in enumerate((ours, theirs)):
            began = process_time()
            while process_time() - began < seconds:
                work[side] += job()
            spent[side] += process_time() - began
    return work[0] / spent[0], work[1] / spent[1]


def random_duel(content):
    game, decisions = Game.start(content, Start("quarry"), Luck(random.getrandbits(32)), quiet=True), 0
    while game.decision:
        game.choose(random.choice(game.decision.options).id)
        decisions += 1
    return decisions


class CountingPlayer(catanatron.RandomPlayer):
    decisions = 0

    def decide(self, game, playable_actions):
        self.decisions += len(playable_actions) > 1
        return super().decide(game, playable_actions)


def random_catan():
    players = [CountingPlayer(colour) for colour in catanatron.Color]
    catanatron.Game(players).play()
    return sum(player.decisions for player in players)


def our_rolls(luck):
    return len([throw(luck, ROLL).total for _ in range(500)])


def d20_rolls():
    return len([d20.roll("(1d8e8, 1d6e6)kh1 + 1").total for _ in range(50)])


def our_odds():
    """From nothing: no cache is left warm."""
    for cached in (traits.odds_of, traits.succeed, traits.reach, traits.critical):
        cached.cache_clear()
    return bool(traits.trait_odds(ROLL))


def icepool_odds():
    best = icepool.highest(icepool.d8.explode(), icepool.d6.explode())
    return bool((best.probability(">=", 3), best.probability(">=", 7), best.probability(1)))


def simulation(runs):
    """CPU seconds and peak megabytes of `solo sim`."""
    flags = [
        "--pack",
        DUEL,
        "--runs",
        str(runs),
        "--jobs",
        "1",
        "--ai",
        "random",
        "--foe-ai",
        "random",
        "--json",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "solo", "sim", "quarry", *flags], stdout=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    # First, while this process is small: a child's peak memory starts from its parent's.
    (few, small), (many, large) = simulation(300), simulation(3000)
    print(f"300 runs: {few:.1f} s, {small:.0f} MB; 3,000 runs: {many:.1f} s, {large:.0f} MB")
    random.seed(1)
    content, luck = load(Recipe("duel", (str(DUEL),))), Luck(1)
    for what, rival, target, (ours, theirs) in (
        ("Random decisions", "catanatron", 6, rates(lambda: random_duel(content), random_catan)),
        ("Trait rolls", "d20", 15, rates(lambda: our_rolls(luck), d20_rolls, 0.3)),
        ("A roll's exact odds", "icepool", 20, rates(our_odds, icepool_odds, 0.3)),
    ):
        print(f"{what}: {ours:,.0f}/s; {rival} {theirs:,.0f}/s; {ours / theirs:.1f} times (target {target})")


if __name__ == "__main__":
    main()
