"""How loading and the static checks grow with a pack: python tests/benchmarks/pack_size.py

Each figure is the least processor time of five runs, on a generated pack in one file. The faulty pack
has one misspelt id, so its time includes looking for a likely id and for the line.
"""

import sys
import tempfile
import time
from pathlib import Path

from solo.authoring.check import check
from solo.packs import Recipe, load
from solo.packs.syntax import parse

HEAD = """
[pack]
id = "milestones"
format = 1
name = "Milestones"

[adventures.milestones]
name = "Milestones"
party = ["walker"]
start = "scene-0"

[characters.walker]
name = "Walker"
wild_card = true
"""

SCENE = """
[encounters.scene-{n}]
name = "Milestone {n}"
text = "The road {{bends|climbs}} past another stone."

[[encounters.scene-{n}.choices]]
id = "look"
label = "Look behind it"
roll = {{ skill = "notice" }}
on.success = {{ coin = 1, set = ["seen-{n}"], then = "scene-{next}" }}
on.failure = {{ hours = 1, then = "scene-{next}" }}

[[encounters.scene-{n}.choices]]
id = "on"
label = "Walk on"
needs = {{ no_flags = ["seen-{n}"] }}
then = "scene-{next}"
"""


def pack_text(scenes):
    body = "".join(SCENE.format(n=n, next=n + 1) for n in range(scenes))
    return f'{HEAD}{body}\n[endings.scene-{scenes}]\nresult = "win"\n'


def least_time(action):
    times = []
    for _ in range(5):
        parse.cache_clear()
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return min(times)


def measure(scenes, folder):
    def checked(errors):
        assert len(check(folder, runs=0).problems) == errors

    text = pack_text(scenes)
    (folder / "pack.toml").write_text(text)
    times = {
        "load": least_time(lambda: load(Recipe("milestones", (str(folder),)))),
        "load and check": least_time(lambda: checked(0)),
    }
    (folder / "pack.toml").write_text(text.replace('start = "scene-0"', 'start = "scen-0"'))
    return times | {"the same, faulty": least_time(lambda: checked(1))}


def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(scenes, Path(folder)) for scenes in (500, 5_000))
    print(f"{'':18}{'500 scenes':>12}{'5,000 scenes':>14}{'ratio':>7}")
    for name in small:
        print(f"{name:18}{small[name]:>10.3f} s{large[name]:>12.3f} s{large[name] / small[name]:>7.1f}")


if __name__ == "__main__":
    sys.exit(main())
