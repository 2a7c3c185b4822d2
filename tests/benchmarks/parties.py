"""How often parties of one to six ready heroes win each adventure.

Run it with: uv run python tests/benchmarks/parties.py [--runs N] [--sizes 1 6] [ADVENTURE...]

Each run draws its heroes at random from the archetypes, and `heuristic` plays both sides.
"""

import argparse
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, load
from solo.packs.party import read_party

ADVENTURES = ("load-of-rain", "first-earlies", "thin-air")
ARCHETYPES = Path(__file__).parents[2] / "content" / "core" / "archetypes.toml"


@cache
def with_archetypes(id_):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "party.toml")
        heroes = ARCHETYPES.read_text(encoding="utf-8").replace("[archetypes.", "[characters.")
        file.write_text(f"[party]\nformat = 1\n{heroes}", encoding="utf-8")
        members, changes = read_party(str(file), Recipe(id_))
    return load(Recipe(id_, changes=changes)), members


def wins(id_, size, seed):
    content, members = with_archetypes(id_)
    party = tuple(random.Random(seed).sample(members, size))
    game = Game.start(content, Start(id_, party=party), Luck(seed), quiet=True)
    both = player("heuristic", seed)
    while game.decision:
        game.choose(both.choose(View(game)))
    return content.endings[game.world.ending].result == "win"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("adventures", nargs="*", default=ADVENTURES)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--sizes", type=int, nargs="+", default=range(1, 7))
    given = parser.parse_args()
    runs = given.runs
    print(f"| Heroes | {' | '.join(map(str, given.sizes))} |")
    with ProcessPoolExecutor() as pool:
        for id_ in given.adventures:
            won = [sum(pool.map(wins, [id_] * runs, [size] * runs, range(runs))) for size in given.sizes]
            print(f"| `{id_}` | {' | '.join(f'{it / runs:.0%}' for it in won)} |", flush=True)


if __name__ == "__main__":
    main()
