"""Lines that must not be taken for an answer, and what Windows does differently."""

import sys

import colorama
import oslex
import pytest

from solo.console.reading import LONGEST_LINE
from solo.console.terminal import Terminal
from solo.ui.commands.tampering import MOST_FORCED
from tests.ui.seat import TOLL, objects, run, saved, screen


@pytest.fixture
def untouched():
    screen(f"play {TOLL} --seed 1 --name game")
    return saved("game")


@pytest.mark.parametrize("key", ["\x04", "\x1a"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_ctrl_d_as_a_character_leaves(untouched, key, form):
    shown = screen(f"resume game {form}", key, "auto all")
    assert saved("game") == untouched
    assert "error" not in shown if form else shown.endswith("solo resume game\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("\x1b", "only control keys"),
        ("sandbox dice" + " 6" * 100_000, "20,000 characters at most"),
        ("note " + "x" * (LONGEST_LINE - 4), "20,000 characters at most"),
        ("sandbox dice" + " 6" * (MOST_FORCED + 1), "1,000 dice at most"),
        ("sandbox cards" + " AS" * (MOST_FORCED + 1), "1,000 cards at most"),
    ],
    ids=["escape", "100,000 dice", "note", "dice", "cards"],
)
def test_it_is_refused_once_and_play_goes_on(untouched, line, words):
    shown = screen("resume game", line, "note still here")
    assert (shown.count(words), shown.count("Noted")) == (1, 1)
    [error] = [it for it in objects("resume game", line) if it["type"] == "error"]
    assert words in error["text"] and saved("game") == untouched


def test_a_long_line_is_not_matched_against_the_menu(untouched):
    assert "100 words at most" in screen("resume game", "drive " * 101)
    assert saved("game") == untouched


@pytest.mark.parametrize("end", ["", "\r"])
def test_the_longest_line_is_read_whole(untouched, end):
    screen("resume game", f"note {'x' * (LONGEST_LINE - 5)}{end}")
    assert "x" * (LONGEST_LINE - 5) in run("journal game").output


def test_a_windows_terminal_has_its_escape_codes_switched_on(monkeypatch):
    calls = []
    monkeypatch.setattr(colorama, "just_fix_windows_console", lambda: calls.append(sys.stdout))
    monkeypatch.setattr(sys, "platform", "win32")
    Terminal()
    assert calls == [sys.stdout]


def test_a_printed_command_is_quoted_for_the_systems_shell(tmp_path, monkeypatch):
    folder = tmp_path / "my saves"
    screen(f"play {TOLL} --name 'my game' --saves '{folder}'")
    monkeypatch.setattr(oslex, "join", oslex.join_ms)
    monkeypatch.setattr(oslex, "quote", oslex.quote_ms)
    assert f'solo resume "my game" --saves "{folder}"' in screen(f"saves --saves '{folder}'")
    assert f'solo check "{tmp_path / "my pack"}" --watch' in screen(f"new '{tmp_path / 'my pack'}'")
