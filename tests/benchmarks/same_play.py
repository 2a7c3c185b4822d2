"""Whether a change to the code has changed play: 200 seeded games over the JSON protocol, answered at random.

Record them in a checkout of the old code, and compare in the new:

    uv run python tests/benchmarks/same_play.py record FOLDER --checkout OLD
    uv run python tests/benchmarks/same_play.py compare FOLDER
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product, zip_longest
from pathlib import Path

ADVENTURES = ("tutorial", "load-of-rain", "first-earlies", "thin-air")
FOES = ("random", "scripted", "heuristic", "search")
SEEDS = range(1, 51)


def transcript(checkout, adventure, seed):
    """The seeds take turns through the foes' players, with and without the routine questions."""
    answers, lines = random.Random(seed), []
    typed = ["ask all"] if seed // len(FOES) % 2 else []
    with tempfile.TemporaryDirectory() as saves:
        flags = ["--json", "--seed", str(seed), "--foe-ai", FOES[seed % len(FOES)], "--saves", saves]
        command = [sys.executable, "-m", "solo", "play", adventure, *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=checkout, text=True, **pipes) as game:
            for line in game.stdout:
                lines.append(line)
                if options := json.loads(line).get("options"):
                    print(
                        typed.pop() if typed else answers.choice(options)["id"], file=game.stdin, flush=True
                    )
    assert game.returncode == 0, f"{adventure} failed on seed {seed}"
    return lines


def bare(lines):
    """Each decision with its options' ids, each Trait roll's dice, and the ending."""
    kept = []
    for it in map(json.loads, lines):
        if it["type"] == "decision":
            kept.append(f"{it['kind']} {it['actor']} {[option['id'] for option in it['options']]}\n")
        elif it["type"] == "ending" or (it.get("kind") == "roll" and re.search(r" d\d", it["text"])):
            kept.append(f"{it}\n")
    return kept


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=("record", "compare"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--checkout", type=Path, default=Path(__file__).parents[2])
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--reworded", action="store_true", help="Compare only decisions, dice and endings.")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    games, count, different = list(product(ADVENTURES, SEEDS)), 0, 0
    with ThreadPoolExecutor(given.jobs) as pool:
        played = pool.map(lambda game: transcript(given.checkout, *game), games)
        for (adventure, seed), lines in zip(games, played, strict=True):
            file, count = given.folder / f"{adventure}-{seed}.jsonl", count + len(lines)
            if given.job == "record":
                file.write_text("".join(lines), encoding="utf-8")
                continue
            recorded = file.read_text(encoding="utf-8").splitlines(keepends=True)
            if given.reworded:
                recorded, lines = bare(recorded), bare(lines)
            if lines != recorded:
                old, new = next(pair for pair in zip_longest(recorded, lines) if pair[0] != pair[1])
                print(f"{file.name}\n  was {old}  now {new}")
                different += 1
    print(f"{len(games)} games, {count:,} lines, {different} different")
    return bool(different)


if __name__ == "__main__":
    sys.exit(main())
