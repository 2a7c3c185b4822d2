"""Whether a change to the code has slowed the engine: the same seeded games here and in another checkout.

Run it with: uv run python tests/benchmarks/same_speed.py OLD
"""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import median
from time import process_time

HERE = Path(__file__).resolve().parents[2]
DUEL = HERE / "tests" / "fixtures" / "packs" / "duel"
ADVENTURES = ("tutorial", "load-of-rain", "first-earlies", "thin-air")
WORK = {
    "The duel, random": (("quarry",), "random", 20),
    "The duel, scripted": (("quarry",), "scripted", 40),
    "The duel, heuristic": (("quarry",), "heuristic", 30),
    "The duel, search": (("quarry",), "search", 1),
    "The adventures, random": (ADVENTURES, "random", 3),
    "The adventures, scripted": (ADVENTURES, "scripted", 3),
    "The adventures, heuristic": (ADVENTURES, "heuristic", 2),
}


def serve():
    """Answer each name of some work with its decisions a second. It uses only the public names."""
    from solo.ai import View, player
    from solo.engine import Game, Start
    from solo.model.chance import Luck
    from solo.packs import Recipe, load

    content = cache(lambda id_: load(Recipe("duel", (str(DUEL),)) if id_ == "quarry" else Recipe(id_)))
    seen = {}
    for line in sys.stdin:
        ids, name, games = WORK[line.strip()]
        began, decisions = process_time(), 0
        played = seen[line] = seen.get(line, -games) + games  # Fresh games, as in a simulation.
        for id_ in ids:
            for seed in range(played, played + games):
                game, both = Game.start(content(id_), Start(id_), Luck(seed), quiet=True), player(name, seed)
                view = View(game)
                while game.decision:
                    game.choose(both.choose(view))
                    decisions += 1
        print(decisions / (process_time() - began), flush=True)


def server(checkout):
    environment = os.environ | {"PYTHONPATH": str(checkout), "PYTHONHASHSEED": "0"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, __file__, "--serve"], env=environment, text=True, **pipes)


def rate(process, work):
    print(work, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--turns", type=int, default=30)
    given = parser.parse_args()
    with ExitStack() as stack:
        both = [stack.enter_context(server(checkout)) for checkout in (given.checkout.resolve(), HERE)]
        for work in WORK:
            _, *turns = ([rate(process, work) for process in both] for _ in range(1 + given.turns))
            old, new = map(median, zip(*turns, strict=True))
            ratio = median(here / there for there, here in turns)
            print(f"{work}: {old:,.0f}/s there, {new:,.0f}/s here, {ratio:.2f} times")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
