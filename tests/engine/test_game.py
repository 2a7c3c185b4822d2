"""Answering, forking, restoring and amending a game."""

import pytest
from msgspec.structs import replace

from solo.base.cards import parse
from solo.engine import Game, IllegalAnswer, Start, Stuck
from solo.model.chance import Luck
from tests.engine.playing import decisions, example, finish, reloaded, saved
from tests.rules.trial import CHASE, TASK, content_of


def ferry(seed=1, quiet=False):
    return Game.start(example("ferry-road"), Start("last-ferry"), Luck(seed), quiet)


def chase(*texts, **luck):
    """At the hero's first move."""
    luck = Luck(1, cards=(parse("AS"), parse("KS")), **luck)
    return Game.start(content_of(CHASE, *texts), Start("trial"), luck)


def mid_roll():
    """The hero has failed to Change Position, and is asked about a Benny."""
    game = chase(dice=(3, 2))
    for answer in ("keep", "keep", "change-position:free"):
        game.choose(answer)
    assert game.decision.kind == "reroll"
    return game


def test_the_same_seed_and_answers_give_the_same_game_whether_or_not_text_is_told():
    assert saved(finish(ferry(7), 7)) == saved(finish(ferry(7, quiet=True), 7)) != saved(finish(ferry(8), 7))


def test_an_answer_that_is_not_on_offer_changes_nothing():
    game = ferry()
    before = saved(game)
    with pytest.raises(IllegalAnswer, match="fly is not an option"):
        game.choose("fly")
    assert saved(game) == before


def test_a_finished_game_takes_no_answer_and_restores_as_finished():
    game = reloaded(finish(ferry(), 1))
    assert (game.decision, game.drifted) == (None, False)
    with pytest.raises(IllegalAnswer, match="over"):
        game.choose("rest")


def test_an_earlier_record_is_untouched_by_later_play():
    game = mid_roll()
    record, before = game.record(), saved(game)
    finish(game, 1)
    assert saved(Game.restore(game.content, record)) == before


def test_a_record_holds_one_beat_however_long_the_game():
    game = Game.start(example("duel"), Start("quarry"), Luck(3))
    sizes = [len(saved(game)) for _ in decisions(game, 3)]
    assert len(sizes) > 50
    assert max(sizes) < 5000


def test_a_fork_keeps_the_dice_already_thrown_and_uses_its_own_from_there():
    game = mid_roll()
    fork = game.fork(Luck(0, dice=(7, 1)))
    assert (fork.decision.about.total, fork.moment) == (3, game.moment)
    assert fork.choose("reroll")[1].result.total == 7
    assert game.world.people["hero"].bennies == 3


def test_forks_tell_nothing_of_the_real_dice_to_come():
    game = mid_roll()
    other = Game.restore(game.content, replace(game.record(), luck=Luck(99)))
    assert finish(game.fork(Luck(5)), 5).world == finish(other.fork(Luck(5)), 5).world


def test_after_a_change_of_content_the_answers_that_fit_are_kept_and_the_rest_asked_again():
    record = mid_roll().record()
    game = Game.restore(content_of(CHASE, "vehicles.car.handling = 1"), record)
    assert (game.drifted, game.decision.about.total) == (False, 4)
    game = Game.restore(content_of(CHASE), replace(record, answers=(("turn", "hero", "fly"),)))
    assert (game.drifted, game.decision.kind) == (True, "turn")


def test_faces_that_no_longer_fit_their_dice_are_thrown_afresh():
    game = Game.restore(content_of(CHASE, 'characters.hero.skills.driving = "d4"'), mid_roll().record())
    assert game.record().faces[0][0] == 4


def test_amending_changes_the_world_and_starts_the_beat_again():
    game = mid_roll()
    game.amend(lambda world: setattr(world.people["hero"], "wounds", 1))
    assert game.decision.kind == "turn"
    assert game.decision.stake(game.decision.options[0]).roll.modifiers == (("Wounds", -1),)


def own_dice():
    return Game.start(content_of(TASK, "characters.hero.bennies = 0"), Start("job"), Luck(1, own="party"))


def test_a_player_may_draw_their_own_cards_and_throw_their_own_dice():
    game = own_dice()
    assert (game.decision.kind, len(game.decision.options)) == ("card", 54)
    game.choose("QS")
    assert game.decision.prompt == "Hero, Driving: roll a d8."
    game.choose("8")
    game = reloaded(game)
    game.choose("3")
    events = game.choose("1")
    assert [event.kind for event in events][:2] == ["roll", "tokens-changed"]
    assert events[0].result.total == 11


def test_a_player_may_hand_the_dice_back_in_the_middle_of_a_roll():
    game = own_dice()
    game.choose("QS")
    game.choose("7")
    rolled = game.set_luck(Luck(1, dice=(2,)))[0].result
    assert (rolled.faces, rolled.wild) == (((7,),), (2,))


def test_a_whole_game_plays_with_typed_dice():
    game = Game.start(example("ferry-road"), Start("toll-run"), Luck(1, own="all"))
    kinds = {decision.kind for decision in decisions(game, 1)}
    assert {"die", "card", "turn"} <= kinds
    assert game.world.ending


def test_scenes_that_go_round_without_a_question_are_a_fault_with_a_name():
    content = content_of(
        'places.camp.then = "again"',
        'encounters.again.cases = [{ needs.coin = 1, then = "won" }, { then = "camp" }]',
    )
    with pytest.raises(Stuck, match="round in circles at"):
        Game.start(content, Start("trial"), Luck(1))
