"""The odds beside an option are those of what the rules will do."""

from fractions import Fraction as F

from solo.odds.damage import damage_odds
from solo.ui.screens.stakes import chances
from tests.rules.trial import ALONGSIDE, BATTLE, CHASE, Trial


def shown(t, option_id):
    return dict(chances(t.game, t.game.decision, t.game.decision.find(option_id)))


def test_a_ram_hurts_the_rammer_only_on_a_win_and_no_more_for_a_raise():
    t = Trial(CHASE, ALONGSIDE).do("stay")
    odds, taken = shown(t, "ram:van-1"), damage_odds(t.crash("ram:van-1")[1])
    assert odds["Wounds you"] == odds["hits"] * taken.wounds[0] < odds["Wounds them"]


def test_rerolled_damage_counts_a_second_shaken_as_a_wound():
    """A d6 reaches Toughness 5 one time in three."""
    t = Trial(BATTLE, asks=("reroll-damage",))
    t["rival-1"].shaken = True
    t.do("strike:rival-1", 7, 2, 3)
    assert shown(t, "reroll") == {"reaches Toughness": F(1, 3), "1 Wound": F(1, 3)}
