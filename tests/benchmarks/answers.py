"""How many answers a round of a chase asks of the player, with the party in one vehicle.

Run it as `python tests/benchmarks/answers.py`. The heuristic player stands in for the player and the foes.
"""

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, installed, load
from solo.saves import Setup
from solo.ui.autopilot import Autopilot
from solo.ui.preferences import Preferences

GAMES = 60
"""For each pack, shared among its chases."""


def answers_a_round(recipe, order):
    content, answers, rounds = load(recipe), 0, set()
    chases = list(content.chases)
    for seed in range(GAMES):
        setup = Setup(recipe, Start(chases[seed % len(chases)]), seed, foe_ai="heuristic")
        game, stand_in = Game.start(content, setup.start, Luck(seed)), player("heuristic", seed)
        autopilot = Autopilot(Preferences(orders=dict.fromkeys(game.world.party, order)))
        while decision := game.decision:
            fight, who = game.world.fight, autopilot.who_answers(game, decision, setup)
            if fight and fight.round and [marker.side for marker in fight.markers].count("party") == 1:
                rounds.add((seed, fight.scene, fight.round))
                answers += who == "player"
            game.choose(
                stand_in.choose(View(game))
                if who == "player"
                else autopilot.answer(game, decision, setup, who)
            )
    return answers / len(rounds)


if __name__ == "__main__":
    for pack in installed():
        if pack.adventures:
            unordered, ordered = (answers_a_round(Recipe(pack.id), order) for order in ("ask", "shoot"))
            print(f"| `{pack.id}` | {unordered:.1f} | {ordered:.1f} |")
