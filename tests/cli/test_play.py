"""`solo play` and `solo resume` as processes: pipes, encodings, exit statuses and kills."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from solo.ai import NAMES
from solo.cli.play import FOE_AIS
from tests.packs.making import edit, ferry_road
from tests.ui.seat import FERRY, TOLL


@pytest.fixture
def solo(tmp_path):
    def start(command, **environment):
        folders = {"SOLO_SAVES": str(tmp_path / "saves"), "XDG_DATA_HOME": str(tmp_path)}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        words = [sys.executable, "-m", "solo", *shlex.split(command)]
        return subprocess.Popen(words, env=os.environ | folders | environment, **pipes)

    return start


def finish(process, typed=b""):
    out, errors = process.communicate(typed, timeout=120)
    assert b"Traceback" not in errors
    return process.returncode, out, errors.decode()


def test_a_pipe_means_the_same_however_its_lines_end(solo, tmp_path):
    ways = (b"buy map\nstatus\n", b"buy map\nstatus", b"\xef\xbb\xbfbuy map\r\nstatus\r\n")
    games = [solo(f"play {FERRY} --seed 1", SOLO_SAVES=str(tmp_path / str(at))) for at in range(len(ways))]
    results = {finish(game, typed) for game, typed in zip(games, ways, strict=True)}
    ((status, out, errors),) = results
    assert (status, errors) == (0, "")
    assert b"You part with 20 coin" in out and b"Ines: unhurt" in out and b"\x1b" not in out
    assert out.splitlines()[-1] == b"Saved. To go on: solo resume last-ferry"


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_an_old_encoding_gets_cards_as_letters(solo, encoding):
    game = solo(f"play {TOLL} --seed 1 --set characters.ines.name=Inés", PYTHONIOENCODING=encoding)
    status, out, _ = finish(game, b"sandbox cards QH\n\xff\xfe\nhelp\nauto all\n")
    text = out.decode(encoding)
    assert status == 0
    assert ("Inés QH" if encoding == "cp1252" else "In?s QH") in text
    assert "v Post van" in text


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("play nowhere", 2, "no adventure or scene `nowhere`"),
        (f"play {FERRY} --rule nonsense=1", 2, "nonsense"),
        (f"play {FERRY} --at nowhere", 2, "no place or scene called nowhere"),
        (f"play {FERRY} --name ../out", 2, "cannot have that name"),
        (f"play {FERRY} --difficulty easy --foe-ai random", 2, "Choose one"),
        (f"play {FERRY} --seed {10**30}", 2, "--seed"),
        ("--plain saves", 2, "after the command"),
        ("resume --json", 1, "There are no saves"),
    ],
)
def test_what_cannot_be_done_gets_a_message_and_a_status(solo, command, status, words):
    got, out, errors = finish(solo(command))
    assert (got, out) == (status, b"")
    assert words in errors


def test_a_faulty_pack_gives_status_1(solo, tmp_path):
    ferry_road(tmp_path / "road")
    edit(tmp_path / "road" / "pack.toml", "party =", "partee =")
    status, _, errors = finish(solo(f"play last-ferry --pack {shlex.quote(str(tmp_path / 'road'))}"))
    assert status == 1
    assert "pack.toml" in errors and "`party`" in errors


def test_a_killed_game_resumes_at_the_decision_that_it_had_written(solo):
    def next_decision(game):
        return next(it for it in map(json.loads, game.stdout) if it["type"] == "decision")

    with solo(f"play {FERRY} --seed 2 --name run --json") as game:
        for _ in range(3):
            game.stdin.write(next_decision(game)["options"][0]["id"].encode() + b"\n")
            game.stdin.flush()
        last = next_decision(game)
        status, _, errors = finish(solo("resume run --json"))
        assert status == 1 and "open in another game" in errors
        game.kill()
    status, out, _ = finish(solo("resume run --json"))
    assert (status, list(map(json.loads, out.splitlines()))) == (0, [last])


def test_a_reader_that_goes_away_causes_no_traceback(solo):
    with solo(f"play {TOLL} --seed 1") as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"auto all\n")
        game.stdin.close()
        assert game.stderr.read() == b""


def test_every_player_can_be_chosen_for_the_foes():
    assert FOE_AIS == NAMES
