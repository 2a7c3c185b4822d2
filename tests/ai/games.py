"""Games for the computer's players to play."""

from functools import cache
from pathlib import Path

from solo.ai import View, player
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, load
from solo.packs.assignments import changes_from

PACKS = Path(__file__).parents[1] / "fixtures" / "packs"
FOE = 'chases.pit.foes=[{{ vehicle = "stock-car", crew = ["driver", "gunner"], {} }}]'


@cache
def content(pack, *sets):
    paths = (str(PACKS / pack),) if (PACKS / pack).exists() else ()
    return load(Recipe(pack, paths, changes_from([], sets)))


def on_a_line(party, foes, rounds=6):
    """The duel's two cars, with these keys for each side."""
    sets = ('chases.pit.layout="line"', f"chases.pit.rounds={rounds}", f"chases.pit.party={{ {party} }}")
    return content("duel", *sets, FOE.format(foes))


def start(content, id_, seed=1, **luck):
    return Game.start(content, Start(id_), Luck(seed, **luck), quiet=True)


def answers(game, party, foes, seed=1):
    """Plays to the end, giving each decision with its answer just before that is made."""
    players, view = {"party": player(party, seed), "foes": player(foes, seed)}, View(game)
    while decision := game.decision:
        answer = players[decision.side].choose(view)
        yield decision, answer
        game.choose(answer)


def ending(content, id_, party, foes, seed):
    game = start(content, id_, seed)
    for _ in answers(game, party, foes, seed):
        pass
    return game.world.ending


def until(game, wanted):
    """Takes the usual answers up to a decision that is `wanted`."""
    while not wanted(decision := game.decision):
        game.choose(decision.default or "stay" * bool(decision.find("stay")) or decision.options[-1].id)
    return game


def choice(game, name="heuristic"):
    return player(name, 1).choose(View(game))
