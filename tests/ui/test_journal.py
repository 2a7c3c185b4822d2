import json

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from msgspec.structs import replace

from solo.base.errors import SoloError
from solo.cli.saves import journal, saves
from solo.console.lines import Line
from solo.engine import Start
from solo.model.events import (
    Chose,
    RoundBegan,
    SceneClosed,
    Told,
)
from solo.narration.journal import entries_of, story_of
from solo.saves import Entry
from tests.saves.playing import begin, files, play, setup

STORY = [
    Entry("story", "Rain drums on the dock.\n\nTwo roads lead down."),
    Entry("mechanics", "Ines, Driving d8: 6. Success."),
    Entry("mechanics", "Ines draws Q♥."),
    Entry("note", "Ask about the ferry"),
    Entry("tale", "It began in the spring."),
]
MARKUP = [
    "[d8] <b>& *bold* _it_ `code` ~~gone~~ $x$ a|b",
    "# Heading #",
    "1. one",
    "2) two",
    "- dash",
    "+ plus",
    "===",
    "---",
    "> quote",
    "    indented",
    "```",
    "![image](x.png) [link]: x <https://example.org>",
    "&amp; &#35; back\\slash\\",
]


def run(command, folder, *arguments):
    return CliRunner().invoke(command, ["--saves", str(folder), *arguments], catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    with begin(tmp_path, setup(rules={"wound_cap": True}), "game") as save:
        save.commit(STORY)
    return tmp_path


def test_the_story_comes_with_or_without_its_mechanics(folder):
    rolls = "- Ines, Driving d8: 6. Success.\n- Ines draws Q♥.\n\n"
    whole = (
        "# The Last Ferry\n\n*With Ines, Odile, Bram and Tam.*\n\n## The start\n\n"
        f"Rain drums on the dock.\n\nTwo roads lead down.\n\n{rolls}"
        "> **Note:** Ask about the ferry\n\n> It began in the spring.\n\n---\n\n"
        "*Still under way on day 1: The depot. House rules: wound\\_cap=on. Seed 1.*\n"
    )
    assert run(journal, folder, "--mechanics").output == whole
    assert run(journal, folder, "game").output == whole.replace(rolls, "")


@pytest.mark.parametrize("kind", ["heading", "story", "mechanics", "note", "tale"])
def test_text_stays_text(tmp_path, kind):
    with begin(tmp_path) as save:
        save.commit([Entry(kind, text + "\x1b", gap=True) for text in MARKUP])
    reader = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    blocks = reader.parse(run(journal, tmp_path, "--mechanics").output)
    endings = [block.children[-1] for block in blocks if block.children][3:-1]
    assert [(end.type, end.content.strip()) for end in endings] == [("text", text.strip()) for text in MARKUP]


def test_it_is_written_to_a_file_but_never_over_a_save(folder):
    before = files(folder)
    for unfit, words in (("game.json", "part of a save"), ("nowhere/story.md", "cannot be written")):
        with pytest.raises(SoloError, match=words):
            run(journal, folder, "-o", str(folder / unfit))
    assert files(folder) == before
    run(journal, folder, "--mechanics", "-o", str(folder / "story.md"))
    assert (folder / "story.md").read_text("utf-8") == run(journal, folder, "--mechanics").output


def test_a_damaged_saves_story_is_told_with_a_warning(folder):
    (folder / "game.json").write_bytes(b"{")
    result = run(journal, folder)
    assert "Two roads" in result.stdout and "damaged" in result.stderr


def test_saves_are_listed_latest_first_whatever_state_they_are_in(folder):
    with begin(folder, setup("winch", 4), "over") as save:
        play(save, 200)
    (folder / "empty.json").write_bytes(b"")
    rows = {row["name"]: row for row in json.loads(run(saves, folder, "--json").output)["saves"]}
    assert [(name, row["state"], row["id"]) for name, row in rows.items() if name != "empty"] == [
        ("over", "ended", "winch"),
        ("game", "playing", "last-ferry"),
    ]
    assert (rows["empty"]["state"], rows["over"]["ending"]) == ("damaged", save.game.world.ending)
    told = run(saves, folder).output
    assert "The Last Ferry. Day 1: The depot." in told
    assert "The save empty is damaged (the file is empty)." in told
    assert told.endswith(f"solo resume game --saves {folder}\n")


def test_an_empty_folder_says_how_to_start(tmp_path):
    assert "There are no saves" in run(saves, tmp_path / "none").output


def test_a_turn_is_a_paragraph_and_the_packs_words_are_left_whole(tmp_path):
    lines = [
        Line("You choose: Run the barrier (2 hours)", "choice", Chose.__struct_config__.tag),
        Line("The pole snaps (at last).", "story", Told.__struct_config__.tag),
        Line("Round 1 of 5", "round", RoundBegan.__struct_config__.tag, gap=True),
        Line("The van weaves (Evade, -2).", "story"),
        Line("Ines, Driving d8: 6.", "dice"),
        Line("It gains a card.", "story"),
        Line("Tough, Driving d6: 2.", "dice", gap=True),
        Line("The pickup gains nothing.", "story"),
        Line("You have done it.", "round", SceneClosed.__struct_config__.tag, gap=True),
    ]
    with begin(tmp_path) as save:
        save.commit(entries_of(lines))
    assert run(journal, tmp_path).output.split("\n\n")[3:-2] == [
        "*You choose: Run the barrier*",
        "The pole snaps (at last).",
        "The van weaves. It gains a card.",
        "The pickup gains nothing.",
        "**You have done it.**",
    ]
    assert "**Round 1 of 5**\n\nThe van weaves (Evade, -2)." in run(journal, tmp_path, "--mechanics").output


@pytest.mark.parametrize(
    ("start", "where"),
    [
        (Start("last-ferry", at="toll-gang"), "The barrier"),
        (Start("last-ferry", at="toll-run"), "Running the toll, round 1"),
        (Start("toll-run"), "round 1"),
    ],
)
def test_a_listed_save_says_where_it_stands(tmp_path, start, where):
    with begin(tmp_path, replace(setup(), start=start)) as save:
        if save.game.decision.kind == "driver":
            play(save, 1)
    assert f"Day 1: {where}." in run(saves, tmp_path).output


def test_a_routine_line_is_kept_but_is_no_part_of_the_story():
    lines = [
        Line("The van gains.", "story", "moved", routine=True),
        Line("It is caught.", "story", "marker-out"),
    ]
    entries = list(entries_of(lines))
    assert [entry.text for entry in story_of(entries)] == ["It is caught."]
    assert len(entries) == 2
