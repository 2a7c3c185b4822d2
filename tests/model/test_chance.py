"""The source of chance."""

from collections import Counter

import pytest

from solo.base.cards import FULL_DECK
from solo.model.chance import Luck, Wanted, mix
from solo.model.people import Person

HERO, FOE = Person("a", "a", "A", "party", True), Person("b", "b", "B", "foes", True)


def test_the_stream_is_splitmix64():
    assert [mix(0, counter) for counter in (1, 2, 3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


@pytest.mark.parametrize("seed", [0, 1, -5, 2**64 - 1, 2**70 + 3])
@pytest.mark.parametrize("start", [0, 31, 10**12])
def test_dice_and_picks_follow_that_stream_from_any_seed_and_counter(seed, start):
    picks, dice, counters = Luck(seed, start), Luck(seed, start), range(start + 1, start + 100)
    assert [picks.pick(2**64) for _ in counters] == [mix(seed, counter) for counter in counters]
    assert [dice.die(6, None, "") for _ in counters] == [mix(seed, counter) % 6 + 1 for counter in counters]


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_dice_are_fair(sides):
    luck = Luck(sides)
    counts = Counter(luck.die(sides, None, "") for _ in range(1000 * sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())


def test_a_forced_face_waits_for_a_die_that_can_show_it():
    luck = Luck(1, dice=(8,))
    assert luck.die(6, None, "") <= 6
    assert (luck.die(8, None, ""), luck.dice) == (8, ())


def test_a_forced_card_waits_until_it_is_in_the_deck():
    luck = Luck(1, cards=(53,))
    assert luck.card(FULL_DECK[:10], None, "") < 10
    assert luck.card(FULL_DECK, None, "") == 53


def test_a_player_throws_the_partys_dice_or_everyones():
    assert 1 <= Luck(1, own="party").die(6, FOE, "") <= 6
    for own, who in (("party", HERO), ("party", None), ("all", FOE)):
        with pytest.raises(Wanted):
            Luck(1, own=own).die(6, who, "")
