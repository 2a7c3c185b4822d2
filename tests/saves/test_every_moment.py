"""The checks that guard against damage and changed packs must never refuse, or mend, a true save."""

import msgspec
import pytest

from solo.engine import Game, Record, Start
from solo.model.chance import Luck
from solo.packs import Recipe, installed
from solo.saves.packs import SavedPacks
from solo.saves.summary import summarise
from tests.saves.playing import FERRY_ROAD, whim

PATHS = (str(FERRY_ROAD), str(FERRY_ROAD.with_name("duel")))
MOST_ANSWERS = 150


@pytest.mark.parametrize("pack", [pack.id for pack in installed(PATHS) if pack.adventures])
def test_every_moment_comes_back_as_it_was(pack):
    shelf = SavedPacks(Recipe(pack, PATHS))
    content = shelf.content
    for id_ in (*content.adventures, *content.chases, *content.battles, *content.tasks):
        game = Game.start(content, Start(id_), Luck(1))
        for _ in range(MOST_ANSWERS):
            record = game.record()
            revived, notices = shelf.revive(msgspec.json.decode(msgspec.json.encode(record), type=Record))
            assert (revived.record(), revived.drifted, notices) == (record, False, [])
            assert summarise(revived).title
            if not game.decision:
                break
            game.choose(whim(game))
