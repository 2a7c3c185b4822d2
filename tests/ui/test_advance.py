"""Heroes taken on from an adventure's ending."""

import os
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from solo.cli.advance import advance
from solo.cli.options import chosen
from solo.cli.parties import note_party_file
from solo.engine import Start
from solo.model import Cue, SoloError
from solo.packs import Recipe, load
from solo.packs.party import read_party
from solo.saves import Save, Setup
from tests.ui.seat import Terminal, objects, screen

FILE = Path("party.toml")
OWN = """\
[characters.nell]  # Not the tutorial's.
name = "Nell"
wild_card = true
skills = "Driving d8, Fighting d6"
weapons = ["knife", "rock-cake"]
toughness = 5

[characters.bo]
name = "Bo"
wild_card = true
"""


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ended(name="game", party=None, seed=1, id_="tutorial", fate=lambda people: None, **setup):
    """A save at an adventure's first winning ending. `fate` is given its people by name."""
    recipe, id_, members = chosen(id_, party=party)
    folder = Path(os.environ["SOLO_SAVES"])
    with Save.create(folder, Setup(recipe, Start(id_, party=members), seed, **setup), name) as save:
        won = next(id_ for id_, it in save.game.content.endings.items() if it.result == "win")

        def finish(world):
            world.stack = [Cue(won)]
            fate({who.name: who for who in world.people.values() if not members or who.character in members})

        save.game.amend(finish)
        if party:
            note_party_file(save, Path(party))
        assert save.commit()


def take_on(arguments="", *typed):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(advance, arguments.split(), input=lines, catch_exceptions=False).output


def heroes(file=FILE):
    return tomllib.loads(file.read_text("utf-8"))["characters"]


def test_the_cast_go_on_with_their_gear_into_another_adventure():
    ended()
    take_on("", "", "driving, athletics", "later")
    nell, osk, wick = (heroes()[id_] for id_ in ("nell", "osk", "wick"))
    assert (
        nell["advances"] == ["Agility d10", "Driving d10 and Athletics d8"] and "unspent_advances" not in nell
    )
    assert (osk["unspent_advances"], "unspent_advances" in wick) == (2, False)
    assert wick["record"][0].startswith("The Wedding Cake (seed 1): won.")
    content = load(Recipe("thin-air", (), read_party(FILE, Recipe("thin-air")).changes))
    assert [content.weapons[id_].name for id_ in content.characters["prue"].weapons] == ["Rock cake"]


@pytest.mark.parametrize("adventure", ["load-of-rain", "first-earlies", "thin-air"])
def test_any_cast_needs_only_the_core_afterwards(adventure):
    ended(id_=adventure)
    take_on()
    warnings = []
    assert read_party(FILE, warn=warnings.append).members and not warnings


def test_an_ending_is_cashed_once_but_the_same_seed_can_be_played_again():
    ended()
    take_on()
    before = FILE.read_bytes()
    assert "already" in take_on("game -o party.toml") and "already" in take_on()
    assert FILE.read_bytes() == before
    ended("again", party="party.toml")
    take_on("again")
    assert "already" in take_on("game")
    assert (heroes()["nell"]["unspent_advances"], len(heroes())) == (4, 4)


def test_a_party_file_gains_what_happened_and_keeps_what_was_written_meanwhile():
    def fate(people):
        people["Nell"].weapons, people["Nell"].lasting = ("rock-cake", "sabre"), ("leg",)
        people["Nell"].injuries, people["Bo"].dead = ("leg", "arm"), True

    FILE.write_text(OWN)
    ended(party="party.toml", fate=fate)
    FILE.write_text(OWN.replace("Driving d8", "Driving d10"))
    assert "died" in take_on("", "vigor", "fighting")
    nell, bo = heroes().values()
    assert (nell["weapons"], nell["injuries"]) == (["rock-cake", "sabre"], ["leg"])
    assert (nell["skills"], nell["toughness"]) == ("Driving d10, Fighting d8", 6)
    assert "died" in bo["record"][0] and "unspent_advances" not in bo
    assert "# Not the tutorial's." in FILE.read_text()
    assert read_party(FILE, Recipe("core")).members == ("nell",)


def test_the_cast_do_not_take_over_a_namesake_or_the_usual_file():
    FILE.write_text(OWN)
    ended()
    take_on()
    assert FILE.read_text() == OWN and "osk" in heroes(Path("party-2.toml"))
    take_on("game -o party.toml")
    assert "record" not in heroes()["nell"] and heroes()["nell-2"]["unspent_advances"] == 2


def test_advances_can_be_spent_later_and_taken_back():
    FILE.write_text('[characters.bo]\nname = "Bo"\nwild_card = true\nunspent_advances = 2\n')
    assert "needs Seasoned Rank" in take_on("party.toml", "dodge", "luck", "undo", "alertness")
    assert (heroes()["bo"]["edges"], heroes()["bo"]["unspent_advances"]) == (["alertness"], 1)
    take_on("-o party.toml", "skills", "riding", "boating")
    assert heroes()["bo"]["skills"] == {"riding": "d4", "boating": "d4"}
    assert "Nobody" in take_on("party.toml")


def test_a_sandbox_game_is_marked():
    ended(sandbox=True)
    take_on()
    assert "a sandbox game" in heroes()["nell"]["record"][0]


def test_what_earns_nothing_says_why_and_writes_nothing():
    def all_die(people):
        for who in people.values():
            who.dead = who.wild_card

    screen("play tutorial --name early")
    assert "Advance" not in screen("play high-street --name alone", "auto all")
    ended(fate=all_die)
    for name, words in {
        "early": "not over",
        "alone": "one scene",
        "game": "No hero came",
        "": "No adv",
    }.items():
        with pytest.raises(SoloError, match=words):
            take_on(name)
    assert not FILE.exists()


def test_a_pipe_is_told_the_command_and_json_nothing():
    assert "earns 2 Advances. To take them on: solo advance" in screen(
        "play tutorial --seed 1", "auto all", "", ""
    )
    assert "Advance" not in str(objects("play tutorial --seed 1", "auto all"))
    assert not FILE.exists()


def test_from_the_title_menu_a_party_is_made_wins_and_grows():
    with Terminal("", rows=24) as terminal:
        for line in ("heroes", "Yara", "", "she", "", "Bo", "wizard", "", "", "", "set out", ""):
            terminal.type(line)
        assert [hero["edges"][0] for hero in heroes().values()] == ["ace", "arcane-background-magic"]
        assert heroes()["yara"]["pronouns"] == "she"
        terminal.type("auto all")
        if "Enter goes on" in terminal.view:
            terminal.type("")
        assert "Take these heroes on" in terminal.view and "record" not in heroes()["yara"]
        for line in ("yes", "", "later", "later"):
            terminal.type(line)
        assert heroes()["yara"]["advances"] == ["Agility d10"]
        assert "▸ 2  First Earlies" in terminal.type("set out")
