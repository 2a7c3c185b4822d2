"""From typed words to answers, without a terminal."""

import random

import pytest
from msgspec.structs import replace

from solo.base import cards
from solo.base.errors import UsageError
from solo.engine import Start
from solo.model.chance import Luck
from solo.packs import Recipe
from solo.saves import Save, Setup
from solo.ui import commands
from solo.ui.host import Host
from solo.ui.meanings import Answer, Back, Call
from solo.ui.menu import Menu
from solo.ui.parser import completions, interpret
from solo.ui.screens.layout import Layout
from tests.ui.seat import PACKS

ALONGSIDE = {"chases": {"toll-run": {"party": {"card": 1}}}}


@pytest.fixture
def sit(tmp_path):
    saves = []

    def sit(id_, changes=None, own=None):
        recipe = Recipe("ferry-road", (str(PACKS / "ferry-road"),), changes or {})
        luck = Luck(1, cards=() if own else (cards.parse("AS"), cards.parse("5H")), own=own)
        saves.append(Save.create(tmp_path, Setup(recipe, Start(id_), 1, "scripted"), luck=luck))
        host = Host(saves[-1], lambda lines: None, Layout())
        host.play_on()
        return host

    yield sit
    for save in saves:
        save.close()


def read(host, typed):
    meaning = interpret(typed, Menu.of(host.game, host.game.decision, host.layout), host)
    return replace(meaning, label="") if isinstance(meaning, Answer) else meaning


def refusal(host, typed):
    with pytest.raises(UsageError) as caught:
        read(host, typed)
    return str(caught.value)


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("", ["change-position:action"]),
        ("1", ["change-position:free"]),
        ("2", ["change-position:action"]),
        ("2.", ["change-position:action"]),
        ("pull", ["change-position:free"]),
        ("PULL every", ["change-position:action"]),
        ("drop back two", ["drop-back:2"]),
        ("back 1", ["drop-back:1"]),
        ("ev", ["evade"]),
        ("evade action", ["evade:action"]),
        ("hold steady", ["steady"]),
        ("stay", ["stay"]),
        ("ram pickup", ["stay", "ram:pickup-1"]),
        ("Ram the pick", ["stay", "ram:pickup-1"]),
    ],
)
def test_a_move_by_number_or_in_words(sit, typed, ids):
    assert read(sit("toll-run", ALONGSIDE), typed) == Answer(tuple(ids))


def test_a_vague_answer_asks_for_the_target_second(sit):
    host = sit("toll-run")
    host.answer("stay")
    assert read(host, "shoot boss") == Answer(("shoot:gang-boss-1:carbine",))
    targets = read(host, "sho")
    assert len([row for row in targets.rows if row.options]) == 3
    assert interpret("pickup", targets).ids == ("shoot:pickup-1:carbine",)
    assert interpret("", targets) == Back()
    assert read(host, "shoot boss head").ids[0].endswith(":head")
    assert read(host, "shoot boss!").always


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("flee", "Flee needs 4 cards of lead; you have 2."),
        ("ram pickup", "Ram needs the same card; Pickup is 2 cards from Post van."),
        ("evaed", "Did you mean `evade`?"),
        ("stauts", "Did you mean `status`?"),
        ("9", "Type a number from 1 to 5."),
        ("0", "Type a number from 1 to 5."),
        ("ste", None),
        ("sta", "That could be an option, or the command `status`."),
        ("xyzzy", "`xyzzy` is not an option."),
    ],
)
def test_what_cannot_be_done_says_why(sit, typed, words):
    host = sit("toll-run")
    assert refusal(host, typed).startswith(words) if words else read(host, typed) == Answer(("steady",))


def test_a_ware_that_is_too_dear_says_so_and_enter_needs_a_default(sit):
    host = sit("last-ferry", {"adventures": {"last-ferry": {"coin": 3}}})
    assert refusal(host, "buy map").endswith("you have 3.")
    assert refusal(host, "").startswith("There is no default")


def test_a_command_goes_by_any_clear_start_but_yields_to_a_choice_spelled_out(sit):
    choices = [{"id": "look", "label": "Look under the van", "text": "Oil."}]
    host = sit("last-ferry", {"places": {"depot": {"choices": choices}}})
    assert read(host, "inv") == read(host, "I") == Call(commands.COMMANDS["inventory"])
    assert read(host, "look") == Call(commands.COMMANDS["look"])
    assert read(host, "look under") == Answer(("do:look",))
    assert read(host, "note Rest for a day") == Call(commands.COMMANDS["note"], "Rest for a day")


def test_completion_offers_only_what_is_legal(sit):
    host = sit("toll-run", ALONGSIDE)
    assert {"ram", "evade", "undo"} <= set(completions("", host))
    assert "flee" not in completions("", host)
    assert completions("ram ", host) == ["pickup"]
    assert "odile" in completions("sheet o", host)
    assert completions("dice ", host) == ["on", "brief", "off"]


def test_own_cards_and_dice_are_typed_as_people_say_them(sit):
    host = sit("winch", own="party")
    host.answer(host.game.decision.default)
    for typed, code in (("qs", "QS"), ("Queen of Spades", "QS"), ("10 hearts", "10H"), ("7♣", "7C")):
        assert read(host, typed) == Answer((code,))
    assert read(host, "joker").ids[0] in ("RJ", "BJ")
    assert refusal(host, "1X").startswith("Type the card")
    host.answer("QS")
    assert "dealt since the last shuffle" in refusal(host, "qs")
    while host.game.decision.kind == "card":
        host.answer(host.game.decision.options[-3].id)
    assert read(host, "2") == Answer(("2",))
    assert refusal(host, "13").startswith("Type what the die shows")


def test_no_line_raises_anything_but_a_complaint(sit):
    host, whim = sit("toll-run", ALONGSIDE), random.Random(1)
    pieces = [*completions("", host), "!", ":", "²", "٣", "9" * 5000, "-1", "the", "é", "`", "[", "pickup"]
    understood = 0
    for _ in range(300):
        try:
            read(host, " ".join(whim.choices(pieces, k=whim.randint(1, 3))))
            understood += 1
        except UsageError as error:
            assert len(str(error)) < 400
    assert 0 < understood < 300
