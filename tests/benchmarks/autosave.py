"""What an answer with its autosave costs late in a game, against early in one.

Run it as `python tests/benchmarks/autosave.py`. Both games are the same chase, over and over, so that only
their age differs. They are answered in alternation, so that a busy disk slows both alike.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from solo.engine import Start
from solo.narration import narrate
from solo.packs import Recipe
from solo.saves import Entry, Save, Setup

EARLY, LATE = 20, 2000
AROUND = 5
"""Answers timed on each side of the early turn."""
YOUNG_GAMES = 20
TARGET = 2

PACK = Path(__file__).parent.parent / "fixtures" / "packs" / "ferry-road"
ENDLESS = {
    "chases": {
        "toll-run": {"rounds": 20, "party": {"goal": "defeat"}, "on": {"timeout": {"then": "toll-run"}}}
    },
    "vehicles": {id_: {"toughness": 100, "wounds": 100} for id_ in ("post-van", "pickup")},
    "weapons": {id_: {"damage": "1"} for id_ in ("carbine", "crowbar")},
    "adventures": {"last-ferry": {"deadline": {"days": 1000}, "defeat": {"then": "toll-run"}}},
}
whims = Random(1)


def answer(save):
    """The seconds that it takes to play, tell and save one answer."""
    option = whims.choice([option for option in save.game.decision.options if not option.minor])
    started = perf_counter()
    lines = narrate(save.game.choose(option.id), save.game)
    save.commit([Entry("story" if line.story else "mechanics", line.text) for line in lines], prompt=True)
    return perf_counter() - started


def game_at(folder, turn, seed):
    recipe = Recipe(PACK.name, (str(PACK),), ENDLESS)
    save = Save.create(folder, Setup(recipe, Start("last-ferry", at="toll-run"), seed))
    for _ in range(turn):
        answer(save)
    return save


def main():
    early, late = [], []
    with TemporaryDirectory() as scratch, game_at(Path(scratch), LATE, 0) as old:
        for seed in range(1, YOUNG_GAMES + 1):
            with game_at(Path(scratch), EARLY - AROUND, seed) as young:
                for _ in range(2 * AROUND):
                    early.append(answer(young))
                    late.append(answer(old))
        for turn, save, times in ((EARLY, young, early), (LATE, old, late)):
            size = (save.folder / f"{save.name}.json").stat().st_size
            print(f"turn {turn}: {median(times) * 1000:.2f} ms (median of {len(times)}), {size:,} bytes")
    ratio = median(late) / median(early)
    print(f"ratio {ratio:.2f}, against a target of {TARGET} at most")
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())
