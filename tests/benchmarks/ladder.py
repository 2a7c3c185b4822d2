"""The computer's players against each other and against best play, and how long `search` thinks.

Run it with: uv run python tests/benchmarks/ladder.py [PART ...] [--games N]
"""

import argparse
import multiprocessing
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median
from time import process_time

from start_up import BARE, COMMANDS, seconds_to_prompt

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.model.rolls import Roller
from solo.odds.tasks import task_odds
from solo.packs import Recipe, load
from solo.packs.assignments import changes_from
from solo.playtest.runs import run_seed

PACKS = tuple(str(Path(__file__).parents[1] / "fixtures" / "packs" / name) for name in ("duel", "ferry-road"))
RIVALS = ("random", "scripted", "heuristic")
# The duel's cars and crews, with one running from the other.
LINE = (
    'chases.pit.layout="line"',
    "chases.pit.rounds=8",
    'chases.pit.party={ card = 3, goal = "escape" }',
    'chases.pit.foes=[{ vehicle = "stock-car", crew = ["driver", "gunner"], card = 1, goal = "stop" }]',
)


@cache
def content(scene, rules, sets):
    return load(Recipe("duel" if scene == "pit" else "ferry-road", PACKS, changes_from(rules, sets)))


def game(job):
    """The outcome, and the CPU seconds of each decision by `search`."""
    rules, sets, scene, party, foes, seed = job
    playing = Game.start(content(scene, rules, sets), Start(scene), Luck(seed), quiet=True)
    names, view, times = {"party": party, "foes": foes}, View(playing), []
    while playing.decision:
        name, began = names[playing.decision.side], process_time()
        answer = player(name, seed).choose(view)
        times += [process_time() - began] * (name == "search")
        playing.choose(answer)
    return playing.world.ending, times


def series(pool, games, *setting):
    results = pool.map(game, [(*setting, run_seed(1, number)) for number in range(games)], chunksize=5)
    return Counter(outcome for outcome, _ in results), [time for _, times in results for time in times]


def share(won, lost):
    decided = max(1, won + lost)
    error = 1.96 * (won * lost / decided**3) ** 0.5
    return f"{won / decided:.1%} ± {error * 100:.1f} of {won + lost}"


def contest(pool, games, sets, rivals):
    thinking = []
    for rival in rivals:
        first, times = series(pool, games // 2, (), sets, "pit", "search", rival)
        second, more = series(pool, games // 2, (), sets, "pit", rival, "search")
        thinking += times + more
        seats = (first["success"], first["failure"]), (second["failure"], second["success"])
        print(f"  search beats {rival}: {share(*map(sum, zip(*seats, strict=True)))} decided games", end="")
        print(f" (as the party {share(*seats[0])}; as the foes {share(*seats[1])})", flush=True)
    thinking.sort()
    usual, slow, slowest = (thinking[int(at * (len(thinking) - 1))] * 1000 for at in (0.5, 0.95, 1))
    print(f"  a search decision: median {usual:.1f} ms, 95% within {slow:.0f} ms, slowest {slowest:.0f} ms")
    bare = median(seconds_to_prompt(COMMANDS[BARE])[1] for _ in range(15))
    print(f"  a bare prompt starts in {bare * 1000:.0f} ms")


def tasks(pool, games):
    for die, bennies in ((6, 0), (8, 0), (6, 3), (8, 3)):
        for tokens, rounds in ((4, 3), (6, 4), (8, 5)):
            sets = (
                'adventures.last-ferry.party=["bram"]',
                f'characters.bram.skills.repair="d{die}"',
                f"characters.bram.bennies={bennies}",
                f"tasks.winch.tokens={tokens}",
                f"tasks.winch.rounds={rounds}",
            )
            outcomes, _ = series(pool, games, ("jokers_wild=off",), sets, "winch", "heuristic", "heuristic")
            best = float(task_odds(Roller(die, 6), tokens, rounds, bennies))
            made = share(outcomes["success"], outcomes["failure"])
            print(
                f"  d{die}, {bennies} Bennies, {tokens} in {rounds}: {made}; best play {best:.1%}", flush=True
            )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["duel", "line", "tasks"])
    parser.add_argument("--games", type=int, default=400, help="for each pairing; a task has 50 times more")
    parser.add_argument("--against", nargs="*", default=RIVALS)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    with multiprocessing.Pool(given.jobs) as pool:
        for part in given.parts:
            print(part)
            if part == "tasks":
                tasks(pool, given.games * 50)
            else:
                contest(pool, given.games, LINE if part == "line" else (), given.against)


if __name__ == "__main__":
    main()
