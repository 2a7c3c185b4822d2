import json
from itertools import product

import pytest
from click.testing import CliRunner

from solo.base.errors import UsageError
from solo.cli.author import check
from solo.cli.play import resume
from solo.cli.sandbox import sandbox, wizard
from solo.cli.saves import journal
from solo.console.basic import Console
from solo.engine import Game, Start
from solo.model.chance import Luck
from solo.packs import Recipe, load
from solo.sandbox.plans import QuickChase, pack_data, widest_gap
from solo.sandbox.wizard import READY_MADE
from solo.saves import Save
from tests.saves.playing import play_out

IDLING = "keep\nstay\npass\ntake\n" * 3
"""Whichever of these is on offer is taken, and the rest are refused."""
STOCK = load(Recipe("core"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "saves"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "saves"


def run(command, line="", typed=""):
    return CliRunner().invoke(command, line.split(), input=typed, catch_exceptions=False)


def started(folder, line, typed=""):
    assert run(sandbox, f"{line} --seed 2 --foe-ai scripted", typed).exit_code == 0
    with Save.open(folder) as save:
        return save


def game_of(plan):
    content = load(Recipe("core", changes=pack_data(STOCK, plan)))
    return Game.start(content, Start(content.adventures["sandbox"].start), Luck(1))


class Typist(Console):
    def __init__(self, *lines):
        super().__init__()
        self.lines = list(lines)

    def read(self, *_, **__):
        return self.lines.pop(0) if self.lines else ""


@pytest.mark.parametrize(
    "plan", [*READY_MADE.values(), *(QuickChase(vehicle=id_) for id_ in [*STOCK.vehicles, "foot"])]
)
def test_every_stock_vehicle_and_ready_made_scene_plays_to_an_end(plan):
    assert play_out(game_of(plan)) in ("success", "failure", "timeout")


@pytest.mark.parametrize(
    ("goal", "layout"), list(product(["escape", "stop", "defeat", "race"], ["line", "grid"]))
)
def test_the_sides_start_as_far_apart_as_asked(goal, layout):
    widest = widest_gap(QuickChase(goal=goal, layout=layout))
    for gap in (0, 3, widest):
        game = game_of(QuickChase(goal=goal, layout=layout, gap=gap))
        ours, theirs = (marker.spot for marker in game.world.fight.markers)
        assert sum(ours) - sum(theirs) == (-gap if goal == "stop" else gap)
        assert game.world.fight.finish not in (ours, theirs)


def test_flags_set_up_a_chase(folder):
    flags = "--vehicle Gun-Truck --die D10 --crew 3 --bennies 1 --foe-vehicle motorbike --foe-die d4 --foes 2"
    save = started(folder, f"{flags} --foe-crew 1 --goal defeat --rounds 7 --side both --rule wound_cap=on")
    content, fight = save.game.content, save.game.world.fight
    assert [(marker.ride, len(marker.crew)) for marker in fight.markers] == [
        ("gun-truck", 3),
        ("motorbike-1", 1),
        ("motorbike-2", 1),
    ]
    assert [str(content.characters[id_].skills["driving"]) for id_ in ("robin", "vesper")] == ["d10", "d4"]
    assert (content.characters["marlow"].bennies, content.chases["quick-chase"].rounds) == (1, 7)
    assert (save.setup.side, content.rules.wound_cap) == ("both", True)


def test_a_tasks_flags_are_enough_to_mean_a_task(folder):
    save = started(folder, "--tokens 6 --rounds 4 --skill Vigor --die d12 --mode each --crew 2 --modifier -1")
    task = save.game.content.tasks["quick-task"]
    assert (task.tokens, task.rounds, task.skills, task.mode, task.modifier) == (6, 4, ("vigor",), "each", -1)
    assert str(save.game.content.characters["marlow"].attributes["vigor"]) == "d12"


@pytest.mark.parametrize(
    ("side", "actors"), [("party", {"robin"}), ("foes", {"crake-1"}), ("both", {"robin", "crake-1"})]
)
def test_the_player_is_asked_for_the_side_that_they_took(side, actors):
    output = run(sandbox, f"--vehicle horse --side {side} --seed 2 --foe-ai scripted --json", IDLING).output
    lines = map(json.loads, output.splitlines())
    assert {line["actor"] for line in lines if line["type"] == "decision"} == actors


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--vehicle hrose", "Did you mean `horse`"),
        ("--vehicle roadster --crew 3", "Roadster has 2 seats"),
        ("--gap 9", "room for 8"),
        ("--skill repiar", "Did you mean `repair`"),
        ("task --gap 2 --side foes", "A task has no use for --gap and --side"),
        ("chase --tokens 2", "A chase has no use for --tokens"),
        ("--party party.toml --die d6", "leave out --die"),
        ("chase --set vehicles.saloon.armor=50 --write-pack out", "armor"),
    ],
)
def test_what_cannot_be_set_up_says_why_and_writes_nothing(tmp_path, line, words):
    with pytest.raises(UsageError, match=words):
        run(sandbox, line)
    assert not any(tmp_path.iterdir())


def test_it_resumes_and_is_marked_in_the_journal():
    before = run(sandbox, "chase --seed 2 --foe-ai scripted --json", IDLING).output.splitlines()[-1]
    assert run(resume, "--json").output.splitlines()[-1] == before
    told = run(journal, "--mechanics").output
    assert "**Sandbox game:**" in told and "**Round 2 of 5**" in told


def test_a_party_file_takes_the_heroes_place_whatever_they_are_called(tmp_path, folder):
    (tmp_path / "party.toml").write_text('[characters.crake]\nname = "Yara"\nwild_card = true\n')
    world = started(folder, "chase --party party.toml").game.world
    assert [[world.people[id_].name for id_ in marker.crew] for marker in world.fight.markers] == [
        ["Yara"],
        ["Crake", "Henchman"],
    ]


def test_one_enter_starts_a_chase(folder):
    assert started(folder, "", "\n").game.world.fight
    setup = wizard(Typist())
    assert (setup.start.id, setup.sandbox, setup.side) == ("quick-chase", True, "party")


def test_the_questions_give_the_same_scenes_as_the_flags(folder, capsys):
    typed = [
        "own chase",
        "hrose",
        "Hor",
        "on foot",
        "9",
        "2",
        "d7",
        "10",
        "",
        "stop",
        "grid",
        "3",
        "",
        "both",
    ]
    chase = wizard(Typist(*typed))
    assert "Did you mean `horse`?" in capsys.readouterr().out
    flags = "--vehicle horse --foe-vehicle foot --foes 2 --die d10 --goal stop --layout grid --gap 3"
    assert (chase.recipe, chase.side) == (started(folder, flags).setup.recipe, "both")
    task = wizard(Typist("own task", "2", "d6", "3", "anyone"))
    assert task.recipe == started(folder, "--tokens 6 --rounds 4 --die d6 --crew 3 --mode pool").setup.recipe


@pytest.mark.parametrize(
    "line",
    [
        "--goal race --layout grid --foes 2 --rule flee_gap=3",
        "--foe-vehicle gun-truck --set vehicles.saloon.handling=2 --set weapons.pistol.damage=3d6",
        "task --crew 2",
    ],
)
def test_a_scene_written_as_a_pack_is_sound_and_the_same_game(tmp_path, folder, line):
    setup = started(folder, line).setup
    assert (
        f"solo sim my-trial:{setup.start.id} --pack My_Trial"
        in run(sandbox, f"{line} --write-pack My_Trial").output
    )
    assert json.loads(run(check, "My_Trial --json").output)["problems"] == []
    recipes = (setup.recipe, Recipe("my-trial", (str(tmp_path / "My_Trial"),)))
    games = [Game.start(load(recipe), setup.start, Luck(5)) for recipe in recipes]
    assert play_out(games[0]) == play_out(games[1])
    assert games[0].record() == games[1].record()
    with pytest.raises(UsageError, match="already there"):
        run(sandbox, f"{line} --write-pack My_Trial")
