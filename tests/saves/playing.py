"""Saved games played by a player whose answers depend only on where the game stands."""

import json
import shutil
from pathlib import Path

from solo.engine import Start
from solo.model.chance import mix
from solo.packs import Recipe
from solo.saves import Entry, Save, Setup

FIXTURES = Path(__file__).parent.parent / "fixtures"
FERRY_ROAD = FIXTURES / "packs" / "ferry-road"


def setup(id_="last-ferry", seed=1, pack=FERRY_ROAD, **changes):
    return Setup(Recipe(pack.name, (str(pack),), changes), Start(id_), seed)


def long_setup(seed=1):
    """A chase that nobody can win for a hundred rounds."""
    vehicles = {id_: {"toughness": 100, "cover": 8} for id_ in ("post-van", "pickup")}
    chases = {"toll-run": {"rounds": 100, "party": {"goal": "defeat"}}}
    weapons = {id_: {"damage": "1"} for id_ in ("carbine", "crowbar")}
    return setup("toll-run", seed, vehicles=vehicles, chases=chases, weapons=weapons)


def own_pack(tmp_path):
    """A copy of the ferry road that a test may change."""
    return Path(shutil.copytree(FERRY_ROAD, tmp_path / "packs" / "ferry-road"))


def begin(folder, chosen=None, name=None):
    save = Save.create(folder, chosen or setup(), name)
    assert save.commit([Entry("heading", "The start")], prompt=True)
    return save


def whim(game):
    options = game.decision.options
    beat, answers = game.moment
    thrown = len(game.record().faces) if game.luck.own else 0  # Or a die that aced once would ace for ever.
    return options[mix(game.luck.seed + thrown, beat * 100 + answers) % len(options)].id


def answer(save, option=None):
    """Gives the journal's new entry."""
    option = option or whim(save.game)
    save.game.choose(option)
    entry = Entry("story", f"{option} led to {save.game.moment}")
    save.commit([entry], prompt=save.game.decision is not None)
    return entry


def play(save, answers):
    return [answer(save) for _ in range(answers) if save.game.decision]


def play_out(game, most=5000):
    for _ in range(most):
        if not game.decision:
            break
        game.choose(whim(game))
    return game.world.ending


def state(save):
    game = save.game
    options = game.decision and [option.id for option in game.decision.options]
    return game.record(), game.world.copy(), options, save.journal()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def rewrite(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data), encoding="utf-8")
