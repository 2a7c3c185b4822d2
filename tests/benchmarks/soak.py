"""Scenes and whole games by the thousand, in search of an error or a hang.

Run it with: uv run python -m tests.benchmarks.soak [--scenes N] [--games N] [CHARACTER FILE ...]

Each batch draws a pack, a party and some house rules. The packs are those that ship and made-up ones; the
parties are a pack's own, the archetypes, and characters imported from the files given or from the fixtures.
"""

import argparse
import gc
import multiprocessing
import random
import subprocess
import sys
import traceback
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.ai import NAMES, View, player
from solo.campaign import mapped
from solo.engine import Game, Start
from solo.model import Luck
from solo.narration import narrate
from solo.packs import Recipe, load, merged
from solo.packs.house import examples, read_house
from solo.packs.party import read_party
from tests.benchmarks.parties import ARCHETYPES
from tests.engine.scenes import content_for

PACKS = ("tutorial", "load-of-rain", "first-earlies", "thin-air", "long-road")
IMPORTS = sorted((Path(__file__).parents[1] / "fixtures" / "imports").iterdir())
BATCH = {"scenes": 2500, "games": 80}
ONE_IN = {"scenes": 250, "games": 40}
"""So many are narrated, and played by any of the computer's players. The rest are played at random."""
A_PARTY = 12
"""Files that are imported together."""
MOST_DECISIONS = 50_000


def setting(chance, parties):
    """Content, and a function that draws a party for it."""
    pack, file = chance.choice(PACKS), chance.choice([None, parties[0], chance.choice(parties[1:])])
    members, heroes = read_party(file, Recipe(pack)) if file else ((), {})
    houses = [
        read_house(it, Recipe(pack)) for it in chance.sample(sorted(examples()), chance.choice([0, 0, 4]))
    ]
    content = load(Recipe(pack, changes=merged(*houses, heroes)))
    wild = [it for it in members if content.characters[it].wild_card]

    def party():
        others = chance.sample(members, min(len(members), chance.randint(0, 3)))
        return tuple(dict.fromkeys([chance.choice(wild), *others])) if members else ()

    return content, party


def play(content, start, seed, in_full):
    """Gives the number of decisions."""
    chance = random.Random(seed)
    game = Game.start(content, start, Luck(seed), quiet=not in_full)
    view, players = View(game), {side: player(chance.choice(NAMES), seed) for side in ("party", "foes")}
    for made in range(MOST_DECISIONS):
        if not (decision := game.decision):
            return made
        if in_full:
            narrate(game.choose(players[decision.side].choose(view)), game)
        else:
            game.choose(chance.choice(decision.options).id)
    raise TimeoutError(f"no ending after {MOST_DECISIONS:,} decisions")


def batch(parties, job):
    (kind, number), counts, faults = job, Counter(), []
    chance = random.Random(f"{kind} {number}")
    content, party = (
        (content_for(number), tuple) if kind == "scenes" and number % 4 == 0 else setting(chance, parties)
    )
    adventure = next(iter(content.adventures))
    ids = [*content.chases, *content.battles, *content.tasks] if kind == "scenes" else [adventure]
    for at in range(BATCH[kind]):
        seed = chance.getrandbits(32)
        try:
            if kind == "games" or at % 100 == 0:
                members = party()
                made = mapped(content, Start(adventure, party=members), seed)
            start = Start(chance.choice(ids), party=members)
            counts["decisions"] += play(made, start, seed, at % ONE_IN[kind] == 0)
        except Exception:
            faults.append(f"{kind}, batch {number}, number {at}: {start}\n{traceback.format_exc(-4)}")
        counts[kind] += 1
    return counts, faults


def party_files(folder, imports):
    ready, imported = folder / "ready.toml", folder / "imported.toml"
    heroes = ARCHETYPES.read_text(encoding="utf-8").replace("[archetypes.", "[characters.")
    ready.write_text(f"[party]\nformat = 1\n{heroes}", encoding="utf-8")
    files = [ready]
    for at in range(0, len(imports), A_PARTY):
        files.append(imported.with_stem(f"imported-{at}"))
        command = [sys.executable, "-m", "solo", "import", *imports[at : at + A_PARTY], "-o", files[-1]]
        subprocess.run(command, check=True, capture_output=True)
    return [str(it) for it in files if "wild_card = true" in it.read_text(encoding="utf-8")]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("imports", nargs="*", type=Path, default=IMPORTS)
    parser.add_argument("--scenes", type=int, default=1_000_000)
    parser.add_argument("--games", type=int, default=20_000)
    gc.set_threshold(100_000)
    given, total = parser.parse_args(), Counter()
    jobs = [
        (kind, it) for kind in ("games", "scenes") for it in range(-(-getattr(given, kind) // BATCH[kind]))
    ]
    random.Random(0).shuffle(jobs)
    with TemporaryDirectory() as folder, multiprocessing.Pool() as pool:
        for counts, faults in pool.imap_unordered(
            partial(batch, party_files(Path(folder), given.imports)), jobs
        ):
            total.update(counts, faults=len(faults))
            print(*faults[:2], sep="", end="")
            print(", ".join(f"{count:,} {name}" for name, count in sorted(total.items())), file=sys.stderr)
    return bool(total["faults"])


if __name__ == "__main__":
    sys.exit(main())
