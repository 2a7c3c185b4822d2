"""The longest that hard foes keep a player waiting, against the start of a bare prompt_toolkit prompt.

Run it with: uv run python tests/benchmarks/waiting.py

A wait is the processor time of the rules and the foes between two of the party's decisions.
"""

from statistics import median
from time import process_time

from start_up import BARE, COMMANDS, seconds_to_prompt

from solo.ai import View, player
from solo.campaign import mapped
from solo.engine import Game, Start
from solo.model import Luck
from solo.packs import Recipe, load
from solo.packs.party import Party
from solo.sandbox.plans import Foe, QuickBattle, QuickChase, pack_data

PACKS = ("tutorial", "load-of-rain", "first-earlies", "thin-air", "long-road")
SEEDS = 3


def longest_wait(content, scene):
    longest = 0
    for seed in range(SEEDS):
        game, waited = Game.start(content, Start(scene), Luck(seed), quiet=True), 0
        while decision := game.decision:
            ours, began = decision.side == "party", process_time()
            answer = player("scripted" if ours else "search", seed).choose(View(game))
            began = process_time() if ours else began
            game.choose(answer)
            waited = (0 if ours else waited) + process_time() - began
            longest = max(longest, waited)
    return longest


def crowds():
    stock, twenty = load(Recipe("core")), Party(("bounty-hunter", *["guard"] * 19), {})
    fifty = [Foe("thug", 24), Foe("guard", 24), Foe("bear", 2)]
    cars = pack_data(stock, QuickChase(goal="defeat"), None, [Foe("daredevil", 17)])
    yield "A chase against 17 cars", cars, "quick-chase"
    yield "A battle of 20 against 50", pack_data(stock, QuickBattle(), twenty, fifty), "quick-battle"


def main():
    bare = median(seconds_to_prompt(COMMANDS[BARE])[1] for _ in range(15))
    print(f"A bare prompt: {bare * 1000:.0f} ms")
    for pack in PACKS:
        content = load(Recipe(pack))
        content = mapped(content, Start(pack), 1)
        wait, scene = max((longest_wait(content, it), it) for it in (*content.chases, *content.battles))
        print(f"{pack}:{scene}: {wait * 1000:.0f} ms, {wait / bare:.1f}", flush=True)
    for name, changes, scene in crowds():
        wait = longest_wait(load(Recipe("core", changes=changes)), scene)
        print(f"{name}: {wait * 1000:.0f} ms, {wait / bare:.1f}", flush=True)


if __name__ == "__main__":
    main()
