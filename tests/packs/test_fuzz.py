"""Whatever is typed, the parsers give a value or a message."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from solo.base.errors import UsageError
from solo.model import template
from solo.model.dice import MOST_DICE, Dice, Die
from solo.packs.assignments import changes_from
from solo.packs.syntax import parse

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def render(text, fill, pick):
    return "".join(
        ways[0].text for ways in template.Filler(lambda it: fill(it.id), pick).phrases(template.parse(text))
    )


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=9).map("".join)


dice = made_of("d", "D", "d6", "2d8", "d12", "str", "+", "-", " ", "0", "1", "99", "\N{MINUS SIGN}", "²", "٣")
texts = made_of("{", "}", "{{", "}}", "|", "{actor}", "{a|b}", "count:", "coin", " ", "x", ":", "\n")


@seeded
@given(dice)
def test_dice_are_refused_by_name_or_survive_being_written_out(text):
    for kind in (Die, Dice):
        try:
            parsed = kind.parse(text)
        except ValueError as error:
            assert repr(text) in str(error)
        else:
            assert kind.parse(str(parsed)) == parsed
            assert kind is Die or len(parsed.sides) <= MOST_DICE


@seeded
@given(texts)
def test_text_is_refused_or_can_be_filled_in(text):
    try:
        template.parse(text)
    except ValueError as error:
        assert re.search("brace|variants", str(error))
    else:
        assert len(render(text, lambda name: "", lambda count: count - 1)) <= len(text)


@seeded
@given(texts)
def test_doubled_braces_give_any_text_back(text):
    assert render(text.replace("{", "{{").replace("}", "}}"), str, int) == text


def test_a_variant_may_begin_or_end_with_a_name():
    text = "{{actor} swears|Silence falls on {actor}}."
    assert render(text, str.upper, lambda count: 0) == "ACTOR swears."
    assert render(text, str.upper, lambda count: 1) == "Silence falls on ACTOR."


@seeded
@given(
    made_of("a", " = ", '"', "'", "[", "]", "{", "}", "\n", ",", ".", "d8", "1", "#", "\N{EN DASH}", "[a]\n")
)
def test_syntax_faults_lie_on_lines_of_the_file(text):
    parsed = parse(text)
    assert all(1 <= line <= text.count("\n") + 1 for line, _ in parsed.faults)
    assert parsed.whole or parsed.faults


@seeded
@given(made_of("chases.c.", "foes.", "0.", "card", "rules.", "=", "=1", "[", "]", ",", ".", "on", "²", "{"))
def test_flags_are_taken_or_refused_by_name(text):
    try:
        assert changes_from([], [text])["set"]
    except UsageError as error:
        assert text in str(error)
