"""Real screens, read from a pseudo-terminal."""

import re
import sys

import pytest

from tests.ui.seat import FERRY, TOLL, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a pseudo-terminal")

CTRL_C, CTRL_D, TAB, UP = "\x03", "\x04", "\t", "\x1b[A"


@pytest.mark.parametrize("columns", [40, 80, 120])
def test_a_chase_can_be_read_at_any_width(columns):
    with Terminal(f"play {TOLL} --seed 1", columns) as terminal:
        for line in ("auto bennies", "sandbox move van 7", "sandbox move pickup 2"):
            terminal.type(line)
        rows = terminal.type("look").splitlines()
        at = next(at for at, row in enumerate(rows) if "▼" in row)
        van, numbers, cards, pickup = rows[at : at + 4]
        assert "Post van" in van and "Pickup" in pickup
        assert (numbers[van.index("▼")], numbers[pickup.index("▲")]) == ("7", "2")
        assert re.fullmatch(r"( +(\w+[♣♦♥♠]|Jkr))+", cards) and len(cards) == len(numbers)
        assert "5 cards behind" in " ".join(rows) and "81%" in " ".join(rows)
        terminal.type("help")
        assert max(map(len, terminal.rows[: terminal.depth])) < columns, "no line runs over"
        terminal.wait_until(lambda: re.match(" .*Benn", terminal.rows[-1]))


def test_two_keys_start_an_adventure():
    with Terminal("") as terminal:
        terminal.type("")
        assert "The bakery door" in terminal.type("")


def test_a_newcomer_plays_the_tutorial_through_a_chase_and_a_task_to_an_ending():
    """The deadline is put off, so that no run of bad dice can end the game before the task."""
    with Terminal("play tutorial --seed 1 --set adventures.tutorial.deadline.days=99") as terminal:
        shown = terminal.text
        for _ in range(200):
            if "For the whole story" in shown:
                break
            shown = terminal.type("" if "[Enter]" in shown else "1")
        text = terminal.text
        assert re.search(r"Down the High Street · round \d of \d", text) and "▼" in text
        assert re.search(r"Carrying the cake over(.|\n)*\d of 4 tiers", text)
        assert re.search(r"You have (won|lost).*(.|\n)*Seed \d+", text)


def test_the_keys_of_the_prompt():
    with Terminal(f"play {FERRY} --seed 1") as terminal:
        terminal.child.send(f"inv{TAB}")
        terminal.wait_until(lambda: terminal.line == "> inventory")
        assert "Mailbags" in terminal.type("")
        terminal.child.send(UP)
        terminal.wait_until(lambda: terminal.line == "> inventory")
        assert terminal.press(CTRL_C) == ""
        assert "You part with 20 coin" in terminal.type("buy map")
        terminal.wait_until(lambda: "10 coin" in terminal.rows[-1])
        assert "Saved." in terminal.press(CTRL_D)
        assert terminal.child.exitstatus == 0
    with Terminal("resume") as terminal:
        assert "Day 1, 9 days left · 10 coin" in terminal.text


@pytest.mark.parametrize(
    ("flag", "setting"), [("", {"TERM": "dumb"}), ("", {"NO_COLOR": "1"}), ("--plain", {})]
)
def test_a_plain_terminal_gets_no_escape_codes(flag, setting):
    with Terminal(f"play {TOLL} --seed 1 {flag}", **setting) as terminal:
        terminal.press(CTRL_C)
        assert "Ines: " in terminal.type("status")
        assert "Saved." in terminal.press(CTRL_D)
        assert "\x1b" not in terminal.raw and terminal.child.exitstatus == 0


def test_a_name_is_never_markup_in_the_toolbar():
    with Terminal(f"play {FERRY} --set 'characters.ines.name=[d8] <b>&'", 120) as terminal:
        terminal.wait_until(lambda: "Bennies: [d8] <b>& 3" in terminal.rows[-1])
        assert "[d8] <b>&: unhurt" in terminal.type("status")


def test_the_toolbar_and_status_show_the_vehicle_that_a_chase_puts_the_party_in():
    with Terminal("play infernal-machine --seed 3", 120) as terminal:
        terminal.type("1")
        terminal.wait_until(lambda: "Bennies" in terminal.rows[-1])
        assert "Stop Press unhurt" in terminal.rows[-1]
        assert "Stop Press: unhurt" in terminal.type("status")
