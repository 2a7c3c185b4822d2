"""Action Cards, Jokers, and who has how many Bennies."""

import pytest

from solo.base.cards import Deck, code, parse
from tests.rules.trial import BATTLE, CHASE, TASK, Trial, edges, hindrances, party

FOUR = (BATTLE, party("hero", "pal", "mate"))


def next_round(t):
    round_ = t.fight.round
    while t.fight.round == round_:
        t.do("pass")
    return t


@pytest.mark.parametrize(
    ("cards", "order"),
    [
        ("2S AC RJ KS", ["mate", "pal", "rival-1", "hero"]),
        ("9C 9D 9H 9S", ["rival-1", "mate", "pal", "hero"]),
    ],
)
def test_jokers_go_first_then_ace_down_with_ties_by_suit(cards, order):
    t = next_round(Trial(*FOUR, cards=cards))
    assert [event.marker.id for event in t.told("turn-began")][:4] == order


@pytest.mark.parametrize(("cards", "dealt_from"), [("2S 3S 4S 5S", 50), ("2S 3S 4S RJ", 54)])
def test_the_deck_is_shuffled_only_after_a_round_with_a_joker(cards, dealt_from):
    t = Trial(*FOUR, cards=cards)
    assert len(t.fight.deck.left) == 50
    assert len(next_round(t).fight.deck.left) == dealt_from - 4


def test_a_deck_that_runs_out_takes_back_all_but_this_rounds_cards():
    t = Trial(*FOUR)
    t.fight.deck = Deck((parse("2S"),))
    assert len(next_round(t).fight.deck.left) == 50
    assert t["hero"].card == parse("2S")


def test_each_scene_starts_with_a_full_deck_and_a_full_pool():
    t = Trial(BATTLE, party("hero", "pal"), 'battles.brawl = { rounds = 1, on.timeout.then = "brawl" }')
    t.world.pool = 0
    t.do("pass").do("pass").do("pass")
    assert (t.verdict, len(t.fight.deck.left), t.world.pool) == ("timeout", 51, 2)


def test_a_joker_gives_two_on_trait_and_damage_rolls_for_that_round():
    t = Trial(BATTLE, cards="RJ")
    assert t.modifiers("strike:rival-1") == {"Joker": 2}
    assert t.damage("strike:rival-1").modifiers == (("Joker", 2),)
    assert next_round(t).modifiers("strike:rival-1") == {}


def test_heroes_have_three_bennies_foes_two_and_the_pool_one_a_hero():
    t = Trial(BATTLE, party("hero", "pal", "hand"))
    assert [t[id_].bennies for id_ in ("hero", "hand", "rival-1")] == [3, 0, 2]
    assert t.world.pool == 2


def test_the_bennies_key_overrides_a_characters_number():
    t = Trial(BATTLE, edges("luck"), "characters.hero.bennies = 1", "characters.rival.bennies = 5")
    assert (t["hero"].bennies, t["rival-1"].bennies) == (1, 5)


def test_an_enemy_extra_spends_from_the_pool():
    t = Trial(BATTLE, 'battles.brawl.foes = [{ crew = ["goon"], card = 3 }]', asks=["reroll"])
    t.do("pass").do("strike:hero", 2).do("reroll", 3)
    assert (t.world.pool, t.asked) == (0, ("action", "hero"))


@pytest.mark.parametrize(
    ("switch", "cards", "bennies", "pool"),
    [
        ("true", "RJ 2S 3S 4S", [4, 4, 0, 2], 2),
        ("true", "2S 3S RJ 4S", [3, 3, 0, 2], 2),
        ("true", "2S 3S 4S RJ", [3, 3, 0, 3], 3),
        ("false", "RJ 2S 3S BJ", [3, 3, 0, 2], 2),
    ],
    ids=["a hero's", "an allied Extra's", "an enemy's", "switched off"],
)
def test_jokers_wild(switch, cards, bennies, pool):
    t = Trial(BATTLE, party("hero", "pal", "hand"), f"rules.jokers_wild = {switch}", cards=cards)
    assert ([who.bennies for who in t.world.people.values()], t.world.pool) == (bennies, pool)


def test_a_benny_buys_another_card_after_the_deal_and_any_card_drawn_may_be_kept():
    t = Trial(BATTLE, cards="9S 8S", asks=["redraw"])
    assert t["rival-1"].card == parse("8S")
    t.do("redraw", cards="3S").do("keep:3S").do("redraw", cards="2S")
    assert t.options == ["keep:9S", "keep:3S", "keep:2S"]
    t.do("keep:9S")
    assert (code(t["hero"].card), t["hero"].bennies) == ("9S", 1)


def test_nobody_with_a_joker_is_offered_another_card():
    assert Trial(BATTLE, cards="RJ 8S", asks=["redraw"]).asked == ("redraw", "rival-1")


@pytest.mark.parametrize(("scene", "routine"), [(CHASE, False), (TASK, False), (BATTLE, True)])
def test_a_club_is_worth_asking_about_only_where_it_is_a_complication(scene, routine):
    assert Trial(scene, cards="9C", asks=["redraw"]).game.decision.routine == routine


def test_all_aboard_act_on_one_card_drawn_with_the_operators_edges_and_bennies():
    t = Trial(CHASE, party("hero", "pal"), edges("quick"), edges("level-headed", who="pal"), asks=["redraw"])
    t.do("drive:hero", cards="3S 9S 8S").do("redraw", cards="KS").do("keep:KS").do("keep").do("keep")
    assert [(code(t[id_].card), t[id_].bennies) for id_ in ("hero", "pal")] == [("KS", 2), ("KS", 3)]


def test_quick_redraws_five_or_less():
    assert code(Trial(BATTLE, edges("quick"), cards="5S 2H 6D")["hero"].card) == "6D"


def test_level_headed_keeps_either_of_two_cards():
    assert code(Trial(BATTLE, edges("level-headed"), cards="3S 9S").do("keep:3S")["hero"].card) == "3S"


@pytest.mark.parametrize(("kept", "drawn"), [("9S", ["3S", "9S"]), ("3S", ["3S", "9S", "KS"])])
def test_quick_comes_after_level_headed(kept, drawn):
    t = Trial(BATTLE, edges("quick", "level-headed"), cards="3S 9S KS").do(f"keep:{kept}")
    assert [code(card) for card in t.told("dealt")[0].drawn] == drawn


@pytest.mark.parametrize(("cards", "kept"), [("KS 3S", "3S"), ("3S RJ", "RJ")])
def test_hesitant_keeps_the_lower_card_unless_one_is_a_joker(cards, kept):
    assert code(Trial(BATTLE, hindrances("hesitant"), cards=cards)["hero"].card) == kept
