"""Saves and a party file as release 1 wrote them. If one of these fails, mend the code, never the fixture."""

import json
import shutil
from typing import get_args

import pytest
from click.testing import CliRunner

from solo.cli.play import resume
from solo.model.decisions import Kind
from solo.packs import Recipe, load
from solo.packs.party import read_party
from solo.saves import Save, listing, read_journal
from solo.saves.format import decode
from solo.ui.preferences import Preferences
from tests.saves.playing import FERRY_ROAD, FIXTURES, answer, play_out

PACKS = tuple(str(FIXTURES / "packs" / id_) for id_ in ("drove-road", "duel", "ferry-road"))
FROZEN = [
    pytest.param(file.with_name(file.name.partition(".")[0]), name, expected, id=name)
    for file in sorted((FIXTURES / "saves").glob("*.expected.json"))
    for name, expected in json.loads(file.read_bytes()).items()
]


def facts(folder, name):
    """What a save holds before any rule is replayed, so that no correction to a rule can change it."""
    saved = decode((folder / f"{name}.json").read_bytes(), name)
    record, preferences = saved.now.record, Preferences.read(saved.settings)
    world, story = record.checkpoint, read_journal(folder, name)[1]
    return {
        "setup": [saved.setup.seed, saved.setup.side, saved.setup.sandbox, saved.setup.foe_ai],
        "luck": [record.luck.counter, record.luck.own, len(record.faces), len(record.answers)],
        "party": [world.hours, world.coin, *world.items, *world.flags, world.counters, world.ending],
        "people": [
            [who.name, who.bennies, who.wounds, who.fatigue, who.card] for who in world.people.values()
        ],
        "rides": [[ride.name, ride.wounds] for ride in world.rides.values()],
        "frames": [frame.__struct_config__.tag for frame in world.stack],
        "markers": [[marker.id, *marker.spot, marker.stance] for marker in world.fight.markers]
        if world.fight
        else [],
        "history": [len(saved.undo), len(saved.redo), len(story), story[-1].text],
        "preferences": [preferences.dice, preferences.tips, preferences.ask_everything, preferences.orders],
    }


def test_every_kind_of_prompt_has_a_frozen_save():
    assert {frozen.values[2]["asks"] for frozen in FROZEN} >= set(get_args(Kind))


@pytest.mark.usefixtures("packs_read_once")
@pytest.mark.parametrize(("folder", "name", "expected"), FROZEN)
def test_a_frozen_save_opens_whole_and_plays_on(tmp_path, folder, name, expected):
    assert facts(folder, name) == expected["holds"]
    for file in folder.glob(f"{name}.*"):
        shutil.copy(file, tmp_path)
    with Save.open(tmp_path, name, PACKS) as save:
        game, notices = save.game, save.take_notices()
        assert all("changed since" in notice or "asked again" in notice for notice in notices)
        # A corrected rule may lead this turn elsewhere, but then the player has to be told.
        assert notices if game.drifted else (game.decision and game.decision.kind) == expected["asks"]
        story = save.journal()
        assert save.undo() and save.redo()
        assert (save.game.record(), save.journal()) == (game.record(), story)
        if save.game.decision:
            answer(save)
    with Save.open(tmp_path, name, PACKS) as save:
        assert save.take_notices() == []
        assert play_out(save.game)
    arguments = [name, "--saves", str(tmp_path), *(f"--pack={pack}" for pack in PACKS)]
    shown = CliRunner().invoke(resume, arguments, input="", catch_exceptions=False)
    assert (shown.exit_code, listing(tmp_path)[0].summary.title in shown.output) == (0, True)


def test_the_frozen_party_file_gives_the_same_heroes():
    recipe = Recipe("ferry-road", (str(FERRY_ROAD),))
    members, changes = read_party(FIXTURES / "parties" / "format-1.toml", recipe)
    content = load(Recipe(recipe.pack, recipe.paths, changes))
    zoe, ines = (content.characters[id_] for id_ in members)
    assert (zoe.name, zoe.wild_card, zoe.edges) == ("Zoë O'Hara", True, ("level-headed",))
    assert (zoe.hindrances, zoe.weapons) == (("clueless", "slow"), ("hunting-rifle",))
    assert (str(zoe.attributes["smarts"]), str(zoe.skills["driving"])) == ("d8", "d8")
    assert (ines.name, ines.wild_card, content.weapons[ines.weapons[0]].name) == (
        "Young Ines",
        False,
        "Catapult",
    )


@pytest.mark.usefixtures("packs_read_once")
@pytest.mark.parametrize("file", sorted(FIXTURES.glob("saves/shipped-1/*.json")), ids=lambda file: file.stem)
def test_a_save_in_a_shipped_adventure_outlives_its_rewriting(tmp_path, file):
    shutil.copytree(file.parent, tmp_path, dirs_exist_ok=True)
    was = decode(file.read_bytes(), file.stem).now.record.checkpoint
    with Save.open(tmp_path, file.stem) as save:
        now = save.game.record().checkpoint
        assert all("changed since" in it or "asked again" in it for it in save.take_notices())
        kept = ("hours", "coin", "items", "flags", "party", "fleet", "place", "met")
        assert [getattr(now, key) for key in kept] == [getattr(was, key) for key in kept]
        assert now.counters.items() >= was.counters.items()
        assert play_out(save.game)
