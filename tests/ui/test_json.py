"""The contract with programs that play through `--json`."""

import random
import re
from pathlib import Path

import pytest

from tests.ui.seat import DUEL, FERRY, TOLL, objects, saved

GAME = f"play {FERRY} --foe-ai heuristic"
IDLE = (
    "help",
    "status",
    "odds",
    "hint",
    "why",
    "look",
    "map",
    "log",
    "sheet",
    "rules soak",
    "travle",
    "1",
    "",
)


def script(command, seed, most=20):
    """Answers picked at random from what each decision offers, found by playing one at a time."""
    whim, answers = random.Random(seed), []
    last = objects(f"{command} --seed {seed} --name scout")[-1]
    while last["type"] == "decision" and len(answers) < most:
        answers.append(whim.choice(last["options"])["id"])
        last = objects("resume scout", answers[-1])[-1]
    return answers


def of_the_game(lines):
    return [it for it in lines if it["type"] in ("event", "ending") and it.get("kind") != "reply"]


def test_every_line_has_the_keys_of_its_type():
    lines = objects(f"{GAME} --seed 1", "nonsense", "status", "auto all")
    keys = {
        "event": {"kind", "text"},
        "decision": {"kind", "actor", "text", "default", "options"},
        "error": {"text"},
        "ending": {"id", "result", "seed"},
    }
    assert {it["type"] for it in lines} == set(keys)
    assert all(set(it) == {"type", *keys[it["type"]]} for it in lines)
    assert lines[-1]["id"] in ("crossed", "too-late", "lost-on-the-road")
    assert any(it.get("kind") == "roll" and "Wild Die" in it["text"] for it in lines)


@pytest.mark.parametrize("typed", [*IDLE, "note hello", "save", "dice off", "undo", "sheet nobody", "more"])
def test_the_decision_is_repeated_after_an_error_or_a_command(typed):
    first, second = (it for it in objects(f"{GAME} --seed 1", typed) if it["type"] == "decision")
    assert first == second


@pytest.mark.parametrize(("command", "seed"), [(GAME, 3), (f"play {TOLL}", 1), (f"play {DUEL}", 2)])
def test_breaks_and_idle_commands_leave_the_same_game(command, seed):
    answers = script(command, seed)
    straight = objects(f"{command} --seed {seed} --name straight", *answers)
    assert saved("straight") == saved("scout"), "saved and resumed at every decision"
    whim = random.Random(seed)
    padded = [line for answer in answers for line in (*whim.sample(IDLE, 2), answer)]
    assert of_the_game(objects(f"{command} --seed {seed} --name idle", *padded)) == of_the_game(straight)
    assert saved("idle") == saved("straight")


def test_undo_brings_back_the_whole_state_and_the_same_dice():
    answers = script(f"play {DUEL}", 4, most=8)
    objects(f"play {DUEL} --seed 4 --name game")
    for answer in answers[:-1]:
        before = saved("game")
        asked, *told = objects("resume game", answer)
        after = saved("game")
        assert objects("resume game", "undo")[-1] == asked
        assert saved("game") == before
        assert objects("resume game", "redo", "undo", answer)[-len(told) :] == told
        assert saved("game") == after


def test_a_scene_alone_ends_with_its_outcome_and_says_so_again_on_resuming():
    ending = objects(f"play {TOLL} --seed 1", "auto all")[-1]
    assert ending["id"] in ("success", "failure", "timeout")
    assert objects("resume") == [ending]


def test_only_an_exact_id_is_an_answer():
    lines = objects(f"{GAME} --seed 1", "turnpike", "travel:turnpik", "1", "stat")
    errors = [it["text"] for it in lines if it["type"] == "error"]
    assert len(errors) == 4
    assert "Did you mean `travel:turnpike`?" in errors[1]


def test_an_option_that_is_barred_gets_its_reason():
    lines = objects(
        f"play {TOLL} --seed 1", "auto bennies", "sandbox move van 3", "sandbox move pickup 1", "flee"
    )
    assert "Flee needs 4 cards of lead; you have 2" in lines[-2]["text"]


def test_a_save_remembers_its_rules():
    objects(f"play {TOLL} --seed 1 --rule flee_gap=6")
    assert "Flee needs 6 cards" in objects("resume", "auto bennies", "flee")[-2]["text"]


def test_quit_reads_no_further():
    assert objects(f"{GAME} --seed 1", "quit", "rest") == objects(f"{GAME} --seed 1")


def test_the_manuals_example_plays_a_scene(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "scripting.md").read_text(encoding="utf-8")
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0], {})
    assert capsys.readouterr().out.strip() in ("success", "failure", "timeout")
