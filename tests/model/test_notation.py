"""Dice, cards and words as people write them."""

import pytest

from solo.base import cards
from solo.base.text import duration, listed, printable, slug
from solo.model.dice import Dice, Die


@pytest.mark.parametrize(
    ("text", "die"),
    [("d8", Die(8)), ("D8", Die(8)), ("1d4", Die(4)), ("d12 + 1", Die(12, 1)), ("d4\u22122", Die(4, -2))],
)
def test_a_traits_die(text, die):
    assert Die.parse(text) == die == Die.parse(str(die))


@pytest.mark.parametrize("text", ["", "8", "d7", "2d6", "d1 2", "d20", "d8+"])
def test_what_is_not_a_traits_die(text):
    with pytest.raises(ValueError, match="not a Trait die"):
        Die.parse(text)


def test_steps_down_go_through_the_bonus_and_stop_at_d4():
    die, steps = Die(12, 1), []
    for _ in range(6):
        steps.append(str(die := die.stepped(-1)))
    assert steps == ["d12", "d10", "d8", "d6", "d4", "d4"]


@pytest.mark.parametrize(
    ("text", "tidy"), [("2D6 + 1", "2d6+1"), ("d6+STR", "str+d6"), ("d6+d8+d6-2", "2d6+d8-2"), ("3", "3")]
)
def test_dice_to_add_up(text, tidy):
    assert str(Dice.parse(text)) == tidy


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("2d", "not a roll"),
        ("d6-d4", "takes dice away"),
        ("str+str", "twice"),
        ("d1", "sides"),
        ("101d6", "100 dice"),
    ],
)
def test_faulty_dice_say_what_is_wrong(text, fault):
    with pytest.raises(ValueError, match=fault):
        Dice.parse(text)


def test_strength_is_filled_in_with_its_bonus():
    assert str(Dice.parse("str+d6").wielded(Die(12, 2))) == "d12+d6+2"


def test_every_card_reads_back_from_its_code():
    assert [cards.parse(cards.code(card)) for card in cards.FULL_DECK] == list(range(54))
    assert [cards.code(cards.parse(text)) for text in (" q s", "10♥", "Joker")] == ["QS", "10H", "RJ"]
    with pytest.raises(ValueError, match="not a card"):
        cards.parse("1S")


def test_a_deck_has_thirteen_of_each_suit_and_two_jokers():
    suits = [cards.suit(card) for card in cards.FULL_DECK]
    assert [suits.count(suit) for suit in (*cards.SUITS, "joker")] == [13, 13, 13, 13, 2]
    assert sum(map(cards.is_club, cards.FULL_DECK)) == 13


@pytest.mark.parametrize(
    ("hours", "words"), [(0, "0 hours"), (1, "1 hour"), (24, "1 day"), (50, "2 days 2 hours")]
)
def test_durations(hours, words):
    assert duration(hours) == words


def test_lists_ids_and_untrusted_text():
    assert (listed(["a"]), listed(["a", "b", "c"], "or")) == ("a", "a, b or c")
    assert slug(" Common_Knowledge ") == "common-knowledge"
    assert printable("[d8]\t<b>\x1b[2J\u202e\n") == "[d8] <b>[2J\n"
