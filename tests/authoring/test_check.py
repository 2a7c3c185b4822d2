import shlex
import threading

import pytest
from click.testing import CliRunner

from solo.authoring import explore, watch
from solo.authoring.check import check
from solo.cli import solo
from tests.packs.making import FIXTURES, edit, ferry_road, pack

ADVENTURE = 'adventures.a = { name = "A", party = ["hero"], start = "start" }\n'
WIN = '{ id = "win", label = "Win", then = "won" }'
GATE = (
    ADVENTURE
    + """
endings.lost.result = "loss"
[[encounters.start.choices]]
id = "leave"
label = "Leave"
cases = [{ needs.flags = ["invited"], then = "won" }]
then = "lost"
[[encounters.start.choices]]
id = "climb"
label = "Climb"
roll.skill = "athletics"
on.success = { set = ["invited"], then = "won" }
on.failure.then = "lost"
[playthroughs.p]
play = "a"
"""
)


def test_random_play_reaches_all_of_a_sound_pack():
    report = check(FIXTURES / "ferry-road", runs=60)
    assert (report.problems, report.runs) == ([], 60)
    assert report.never_reached["scenes"] == report.never_reached["choices"] == []


def test_it_finds_the_end_of_a_story_that_blind_chance_would_not(tmp_path):
    doors = "".join(
        f'encounters.s{n}.choices = [{{ id = "a", label = "A", then = "lost" }}, '
        f'{{ id = "b", label = "B", then = "s{n + 1}" }}]\n'
        for n in range(30)
    )
    ends = 'encounters.start.then = "s0"\nencounters.s30.then = "won"\nendings.lost.result = "loss"'
    pack(tmp_path, ADVENTURE + doors + ends)
    assert check(tmp_path, runs=100).never_reached == {"scenes": [], "choices": [], "endings": []}


def test_what_it_never_reaches_is_listed_and_is_no_error(tmp_path):
    rich = '{ id = "rich", label = "R", needs.coin = 9, then = "club" }'
    ends = 'encounters.club.then = "rich"\nendings.rich.result = "win"'
    pack(tmp_path, f"{ADVENTURE}encounters.start.choices = [{WIN}, {rich}]\n{ends}")
    report = check(tmp_path, runs=5)
    assert report.never_reached == {"scenes": ["club"], "choices": ["start:rich"], "endings": ["rich"]}
    assert report.problems == []


def test_a_dead_end_comes_with_a_command_that_shows_it_again(tmp_path):
    toll = 'places.toll.name = "T"\nplaces.end = { name = "E", then = "won" }\n'
    toll += 'routes.r = { name = "R", from = "toll", to = "end", days = 1, needs.coin = 5 }\n'
    choices = f'encounters.start.choices = [{WIN}, {{ id = "go", label = "Go", then = "toll" }}]'
    pack(tmp_path / "my pack", ADVENTURE + toll + choices)
    [problem] = check(tmp_path / "my pack", runs=4, seed=7).problems
    assert (problem.severity, problem.key, problem.line) == ("error", "places.toll", 2)
    shown = CliRunner().invoke(solo, shlex.split(problem.message.split("shows it: solo ")[1]))
    assert shown.output.endswith("encounter start\n  chose go\nplace toll\nending core-end\n")


def test_a_route_that_opens_with_time_is_no_dead_end(tmp_path):
    story = 'places = { start.name = "S", end = { name = "E", then = "won" } }\n'
    story += 'routes.r = { name = "R", from = "start", to = "end", hours = 1, needs.after_days = 200 }'
    pack(tmp_path, ADVENTURE + story)
    assert check(tmp_path, runs=2).problems == []


def test_a_dead_end_that_is_both_foreseen_and_met_is_told_once(tmp_path):
    pack(tmp_path, f'{ADVENTURE}encounters.start.choices = [{WIN}, {{ id = "b", label = "B" }}]')
    [problem] = check(tmp_path, runs=4).problems
    assert (problem.severity, problem.key) == ("error", "encounters.start.choices.1")


def test_a_loop_that_only_play_can_prove_is_an_error(tmp_path):
    loop = 'encounters.start = { count.n = 1, then = "start", cases = [{ needs.coin = 1, then = "won" }] }'
    pack(tmp_path, ADVENTURE + loop)
    [problem] = check(tmp_path, runs=1).problems
    assert "loop with no decision" in problem.message


def test_a_fault_in_the_engine_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(explore.Game, "choose", lambda game, id_: 1 / 0)
    [problem] = check(FIXTURES / "duel", runs=2, seed=5).problems
    assert "ZeroDivisionError" in problem.message
    assert "Seed 5" in problem.message


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ('answers = ["Climb"]\ndice = [3, 5]\nending = "won"', None),
        ('answers = ["climb"]\ndice = [1, 1]\nending = "lost"', None),
        ('flags = ["invited"]\nending = "won"', None),
        ('answers = ["climb"]\ndice = [1, 1]\nending = "won"', "ended in `lost`, and should end in `won`"),
        ('answers = ["clim"]\nending = "lost"', "Did you mean `climb`?"),
    ],
)
def test_playthroughs_are_played(tmp_path, script, words):
    pack(tmp_path, GATE + script)
    report = check(tmp_path, runs=0)
    assert report.playthroughs == 1
    assert [words in problem.message for problem in report.problems] == ([True] if words else [])


def test_a_file_that_notepad_has_misnamed_is_pointed_out(tmp_path):
    ferry_road(tmp_path)
    (tmp_path / "more.toml.txt").write_text("")
    [problem] = check(tmp_path, runs=0).problems
    assert (problem.severity, problem.file) == ("warning", "more.toml.txt")


def test_watching_wakes_for_a_change_and_not_before(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "PAUSE", 0.005)
    ferry_road(tmp_path)
    saves = watch.saves([tmp_path])
    next(saves)
    waiting = threading.Thread(target=next, args=[saves], daemon=True)
    waiting.start()
    (tmp_path / ".road.toml.swp").write_text("")
    waiting.join(0.05)
    assert waiting.is_alive()
    edit(tmp_path / "road.toml", "days = 3", "days = 30")
    waiting.join(30)
    assert not waiting.is_alive()
