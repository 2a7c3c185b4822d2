"""The campaign has more scenes than a check's games can reach, so each is started here by itself."""

import re
from functools import cache

import pytest

from solo.ai import View, player
from solo.authoring.check import check
from solo.campaign import mapped
from solo.engine import Game, Start
from solo.model import Luck
from solo.model.events import Told
from solo.packs import Recipe, load
from tests.content.test_adventures import CONTENT

ROAD = cache(lambda: load(Recipe("long-road")))


def test_it_checks_clean():
    assert check(CONTENT / "long-road", runs=6).problems == []


def test_it_is_full_length():
    content = ROAD()
    assert sum(len(it.choices) > 1 for it in content.encounters.values()) >= 150
    assert len(content.regions) >= 6 and sum(id_.startswith("after-") for id_ in content.phrases) >= 12
    assert all(sum(bool(it.pieces) for it in each.values()) >= 15 for each in (content.chases, content.tasks))


@pytest.mark.parametrize("seed", range(2))
def test_every_choice_that_is_open_can_be_taken_and_is_told_in_whole_words(seed):
    content, taken = mapped(ROAD(), Start("long-road"), seed), 0
    for id_ in ROAD().encounters:
        game = Game.start(content, Start("long-road", at=id_), Luck(seed))
        events = list(game.events)
        for option in game.decision.options if game.decision and game.decision.kind == "choice" else ():
            (fork := game.fork(Luck(seed))).choose(option.id)
            events += fork.events
            taken += 1
        assert not [it.text for it in events if isinstance(it, Told) and re.search("[{}]|  | ,", it.text)]
    assert taken > 500


@pytest.mark.parametrize("seed", [5, 6])
def test_a_thirsty_crew_takes_free_water(seed):
    """Though some choices are open only to the thirsty."""
    content = mapped(ROAD(), Start("long-road"), seed)
    well = next(id_ for id_, it in content.places.items() if it.supplies.get("water") == 0)
    game = Game.start(content, Start("long-road", at=well, counters=(("water", 1),)), Luck(seed))
    heuristic = player("heuristic", seed)
    while game.decision.kind != "place":
        game.choose(heuristic.choose(View(game)))
    assert {it.id: rating.total for it, rating in heuristic.rate(View(game))}["buy:water:fill"] > 0


def test_a_crew_that_cannot_live_off_the_land_is_given_hands_who_can():
    parties = (
        Game.start(mapped(ROAD(), start, 1), start, Luck(1)).world.party
        for start in (Start("long-road"), Start("long-road", party=("marit", "perpetua", "jory", "ilse")))
    )
    assert ["keziah" in it for it in parties] == [False, True]
