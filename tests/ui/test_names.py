"""Names, amounts and directions in sentences."""

import pytest

from solo.base.text import so_many
from solo.model.names import says, the, with_articles
from solo.narration import narrate
from solo.ui.topics import topics
from tests.rules.trial import ALONGSIDE, CHASE, Trial, content_of


def van(keys):
    return f"vehicles.van = {{ {keys} }}"


def story(t):
    return " ".join(line.text for line in narrate(t.events, t.game))


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ('name = "Bessie"', "Bessie pulls ahead"),
        ('name = "Rustlers"', "The Rustlers pull ahead"),
        ('name = "Gladys"', "Gladys pulls ahead"),
        ('name = "Agnes", plural = false', "Agnes pulls ahead"),
        ('name = "Kittiwake", article = true', "The Kittiwake pulls ahead"),
        ('name = "Toll van", proper = false', "The toll van pulls ahead"),
        ('name = "Oxen", proper = false, plural = true', "The oxen pull ahead"),
        ('name = "The Furies"', "The Furies pull ahead"),
        ('name = "{Odd} [one]"', "{Odd} [one] pulls ahead"),
    ],
)
def test_a_name_goes_into_a_sentence_as_its_pack_says(keys, sentence):
    content = content_of(van(keys))
    assert says(content, content.vehicles["van"].name, "{who} [pull] ahead") == sentence


@pytest.mark.parametrize(
    ("name", "prose"),
    [
        ("Thug 2", "Thug 2"),
        ("Thug group", "the thug group"),
        ("Rival Thug", "the rival thug"),
        ("Outrider's pony", "the outrider's pony"),
        ("Hero's Nag", "Hero's Nag"),
    ],
)
def test_a_name_that_the_game_makes_follows_the_packs(name, prose):
    assert the(content_of(), name) == prose


def test_a_name_in_a_packs_text_gets_the_article_and_capital_that_its_place_calls_for():
    text = 'Cart creaked. "Cart!" said our Cart, to the Cart and Cart. the road ran on, to The Fold.'
    assert with_articles(content_of(), text, ["Cart", "the road", "The Fold"]) == (
        'The cart creaked. "The cart!" said our cart, to the cart and the cart. The road ran on, to the Fold.'
    )


def test_a_plural_marker_is_plural_in_the_story_and_in_reasons():
    t = Trial(CHASE, van('name = "Rustlers"')).do("stay")
    assert t.barred["ram"] == "Ram needs the same card; the Rustlers are 2 cards from Car"
    assert "The Rustlers start to weave" in story(t.do("pass").do("evade"))


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("marks", "mark"),
        ("coin", "coin"),
        ("pennies", "penny"),
        ("pies", "pie"),
        ("boxes", "box"),
        ("horses", "horse"),
        ("glasses", "glass"),
        ("brass", "brass"),
        ("pieces of eight", "piece of eight"),
    ],
)
def test_one_of_a_thing_is_singular(many, one):
    assert (so_many(1, many), so_many(2, many), so_many(1, many, "sou")) == (f"1 {one}", f"2 {many}", "1 sou")


def test_one_mark_is_one_mark_everywhere():
    t = Trial(
        'adventures.trial.currency = "marks"',
        'places.camp = { coin = 1, shop.tools = 1, choices = [{ id = "pay", label = "Pay", coin = -1 }] }',
    )
    assert t.game.decision.find("buy:tools").label == "Buy Tools (1 mark)"
    assert "1 mark," in story(t) and "marks" not in story(t.do("do:pay"))


def test_a_bump_on_a_grid_has_no_direction_even_once_the_chase_is_over():
    grid = """
    chases.run = { layout = "grid", rounds = 1, party.card = [1, 2] }
    """
    foes = 'chases.run.foes = [{ vehicle = "van", crew = ["rival"], card = [1, 2] }]'
    t = Trial(CHASE, ALONGSIDE, grid, foes).do("stay").do("force:van-1", 5, 1, 2, 2).do("to:1-3").idle()
    assert not t.fight and "Van is Bumped to row 1, column 3." in story(t)


def test_an_encounter_with_no_name_ends_in_a_whole_sentence():
    t = Trial('encounters.bare.text = "Rain."', play="bare")
    assert story(t) == "Rain. Won."


def test_the_tip_on_support_has_all_three_results_and_its_limit():
    tip = topics()["support"].tip
    assert all(fact in tip for fact in ("+1", "+2", "Critical Failure -2", "choose to make"))
