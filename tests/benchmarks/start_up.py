"""How long the first prompt takes, against a bare prompt_toolkit prompt.

Run it as `python tests/benchmarks/start_up.py`. Each command starts in a pseudo-terminal, in turn with the
others so that a busy machine slows all alike, and is timed until its first screen is there to read, and until
its prompt is drawn.
"""

import os
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pexpect

ROUNDS = 15
TARGETS = {"solo": 1.3}
TARGET = 1.5
BARE = "a bare prompt"
ASK = "from prompt_toolkit import prompt; prompt('> ')"
RULES = "import solo.cli, gc; gc.set_threshold(100_000); import solo.packs.cache, solo.rules.flow"
COMMANDS = {
    BARE: ["-c", ASK],
    "the rules, and a prompt": ["-c", f"{RULES}; {ASK}"],
    "solo": ["-m", "solo"],
    "solo play tutorial": ["-m", "solo", "play", "tutorial", "--seed", "1"],
    "solo resume": ["-m", "solo", "resume"],
    "solo play first-earlies": ["-m", "solo", "play", "first-earlies", "--seed", "1"],
    "solo play long-road": ["-m", "solo", "play", "long-road", "--seed", "1"],
}
PROMPT = r"\x1b\[\?2004h[^>]*(>|Enter for more)"
"""prompt_toolkit switches bracketed paste on as it draws. A long opening waits for a key first."""


def seconds_to_prompt(words, **variables):
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "PYTHONDONTWRITEBYTECODE")}
    environment = inherited | {"TERM": "xterm"} | variables
    started = perf_counter()
    with pexpect.spawn(sys.executable, words, env=environment, encoding="utf-8") as child:
        child.expect(r"[a-z]{4}" if "solo" in words else "")
        screen = perf_counter() - started
        child.expect(PROMPT)
        return screen, perf_counter() - started


def main():
    times = {name: [] for name in COMMANDS}
    for _ in range(1 + ROUNDS):
        with TemporaryDirectory() as saves:
            for name, words in COMMANDS.items():
                times[name].append(seconds_to_prompt(words, SOLO_SAVES=saves))
    # The first round fills the caches.
    screens, medians = ({name: median(it[at] for it in times[name][1:]) for name in times} for at in (0, 1))
    for name, taken in medians.items():
        screen = f"; screen {screens[name] / medians[BARE]:.2f}" * name.startswith("solo")
        print(f"{name:<24} {taken * 1000:4.0f} ms  {taken / medians[BARE]:.2f}{screen}")
    print(f"The target is {TARGETS['solo']} or less for the title menu, and {TARGET} for the rest.")
    ours = (name for name in medians if name.startswith("solo"))
    return int(any(medians[name] > TARGETS.get(name, TARGET) * medians[BARE] for name in ours))


if __name__ == "__main__":
    sys.exit(main())
