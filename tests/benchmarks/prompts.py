"""How many prompts a run of each adventure puts to a person, and how often Enter wins it.

Run it with: uv run python tests/benchmarks/prompts.py [--runs N]

Each seed is played twice against `heuristic` foes. In one game `heuristic` answers every question that a
program is asked, which are those that release 1.0 asked at its prompt. In the other, it makes only the
choices of the story, and Enter answers the rest.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, load
from solo.saves import Setup
from solo.ui.autopilot import Autopilot
from solo.ui.menu import Menu
from solo.ui.preferences import Preferences
from solo.ui.screens.layout import Layout

ADVENTURES = ("tutorial", "load-of-rain", "first-earlies", "thin-air")
content_of = cache(lambda id_: load(Recipe(id_)))


def press_enter(game, autopilot, stand_in):
    """Returns the prompts that it took: a ware is two, if it is in a menu within the menu."""
    menu = Menu.of(game, game.decision, Layout(), autopilot.preferences, whole_turns=True)
    if not menu.default:
        chosen = game.decision.find(stand_in.choose(View(game)))
        game.choose(chosen.id)
        return 1 if any(row.options == (chosen,) for row in menu.rows) else 2
    if plan := menu.default.plan:
        autopilot.deputy.follow(game, plan)
    answers = plan.answers if plan else [menu.default.options[0].id]
    autopilot.deputy.heed(game, game.decision, game.decision.find(answers[0]))
    if menu.default.persists:
        autopilot.deputy.keep_trying(game)
    for id_ in answers:
        game.choose(id_)
    return 1


def run(id_, seed, as_a_person):
    setup = Setup(Recipe(id_), Start(id_), seed, foe_ai="heuristic")
    game, stand_in = (
        Game.start(content_of(id_), setup.start, Luck(seed), quiet=True),
        player("heuristic", seed),
    )
    autopilot, counts = Autopilot(Preferences(), as_a_person), Counter()
    while decision := game.decision:
        who, fight, prompts = autopilot.who_answers(game, decision, setup), game.world.fight, 1
        if not fight:
            autopilot.preferences.may_attack = None
        if who == "foe" or (who == "player" and not as_a_person):
            game.choose(stand_in.choose(View(game)))
        elif who == "player":
            prompts = press_enter(game, autopilot, stand_in)
        else:
            game.choose(autopilot.answer(game, decision, setup, who))
        if who == "player":
            counts.update(
                {"run": prompts, "chases": bool(fight and fight.ground.chase), decision.kind: prompts}
            )
    return counts + Counter(wins=won(game))


def won(game):
    return game.content.endings[game.world.ending].result == "win"


def heuristic_wins(id_, seed):
    game, both = Game.start(content_of(id_), Start(id_), Luck(seed), quiet=True), player("heuristic", seed)
    while game.decision:
        game.choose(both.choose(View(game)))
    return won(game)


def seed_counts(job):
    return run(*job, as_a_person=False), run(*job, as_a_person=True), heuristic_wins(*job)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--kinds", action="store_true", help="Also count each kind of prompt.")
    given = parser.parse_args()
    print("| Adventure | Prompts in a run | In its chases | Enter wins | `heuristic` wins |")
    with ProcessPoolExecutor() as pool:
        for id_ in ADVENTURES:
            before, now, wins = zip(
                *pool.map(seed_counts, [(id_, n) for n in range(given.runs)]), strict=True
            )
            before, now = sum(before, Counter()), sum(now, Counter())
            cells = [
                f"{now[it] / given.runs:.1f}, of {before[it] / given.runs:.1f} ({now[it] / before[it]:.0%})"
                for it in ("run", "chases")
            ]
            cells += [f"{count / given.runs:.0%}" for count in (now["wins"], sum(wins))]
            print(f"| `{id_}` | {' | '.join(cells)} |")
            if given.kinds:
                print({kind: round(count / given.runs, 1) for kind, count in now.most_common()})


if __name__ == "__main__":
    main()
