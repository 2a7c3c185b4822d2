"""Foes at a Dramatic Task of their own."""

import msgspec
import pytest

from solo.ai import NAMES, View, player
from solo.campaign import mapped
from solo.engine import Game, Record, Start
from solo.model import SHARED, Luck
from solo.narration import narrate
from solo.packs import Recipe, load
from solo.saves.sanity import sane
from solo.saves.vetting import Vetting
from tests.rules.trial import ARMED, BATTLE, CHASE, TASK, Trial, content_of, party

RACE = 'tasks.job.race = { crew = ["rival"], tokens = 2, won = { set = ["beaten-to-it"] } }'
GANG = 'tasks.job.race = { crew = ["goon", "goon", "rival"] }'
IN_A_BATTLE = (TASK, BATTLE, 'battles.brawl = { task = "job", task_decides = true }')


def test_foes_who_finish_first_end_the_task():
    t = Trial(TASK, RACE, cards="5H KS", dice=[8, 1, 1])
    assert t.verdict == "failure" and "beaten-to-it" in t.world.flags
    assert [it.who.id for it in t.told("tokens-changed")] == ["rival-1"]
    assert set(t.world.people) == {"hero"} and not t.world.pool


def test_the_higher_card_goes_first_and_can_win_the_round():
    t = Trial(TASK, RACE, "tasks.job.tokens = 2", cards="KS 5H", dice=[8, 1, 1])
    assert t.verdict == "success" and "beaten-to-it" not in t.world.flags


def test_foes_whom_a_club_undoes_leave_the_party_to_it():
    t = Trial(TASK, RACE, cards="5H KC").do("roll", 2, 2, 4, 1, 8, 4, 1)
    assert t.verdict == "success" and len(t.rolls("token")) == 3


def test_the_likeliest_foe_leads_and_the_rest_can_support():
    t = Trial(TASK, GANG, cards="2H 3H 4H KS")
    assert t.world.top.rivals.leader == "rival-1" and t.options == ["support:rival-1", "pass"]
    assert [t[id_].name for id_ in t.world.top.rivals.crew] == ["Goon 1", "Goon 2", "Rival"]


def test_in_a_fight_a_foe_spends_an_action_on_it():
    t = Trial(*IN_A_BATTLE, RACE).idle("rival-1", "action").do("roll", 4, 1)
    assert t.fight.attempt.rivals.progress[SHARED].tokens == 1
    assert t.fight.attempt.progress[SHARED].tokens == 0
    assert t.idle("rival-1", "action").do("roll", 4, 1).verdict == "failure"


def test_foes_who_finish_as_the_fight_ends_have_still_won():
    t = Trial(TASK, CHASE, 'chases.run = { task = "job", party.card = 9 }', RACE).idle("rival-1", "action")
    t.do("multi:2").do("roll", 8, 2, 1, 8, 2, 1)  # The only other action is to Flee.
    assert "beaten-to-it" in t.world.flags and set(t.world.people) == {"hero"}


@pytest.mark.parametrize("name", ["heuristic", "search"])
def test_a_helper_shoots_the_foe_who_is_racing(name):
    foes = 'battles.brawl.foes = [{ crew = ["mate"], card = 4 }, { crew = ["rival"], card = 4 }]'
    t = Trial(*IN_A_BATTLE, RACE, ARMED, party("hero", "pal"), foes, 'tasks.job.crew = ["hero"]')
    shots = player(name, 1).rate(View(t.idle("pal", "action").game))
    worth = {it.id: rating.total for it, rating in shots}
    assert worth["shoot:rival-1:gun"] > worth["shoot:mate-1:gun"]


def test_a_race_with_someone_who_is_not_in_the_fight_is_a_fault():
    with pytest.raises(AssertionError, match="`goon`, who is not here"):
        content_of(*IN_A_BATTLE, 'tasks.job.race.crew = ["goon"]')


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("scene", [(TASK,), IN_A_BATTLE, (TASK, BATTLE, 'battles.brawl.task = "job"')])
def test_every_player_races_and_every_moment_can_be_saved(name, scene):
    content, tokens = content_of(*scene, GANG, party("hero", "pal")), set()
    for seed in range(6):
        game = Game.start(content, Start("brawl" if scene[1:] else "job"), Luck(seed))
        while game.decision:
            saved = sane(msgspec.json.decode(msgspec.json.encode(game.record()), type=Record))
            assert not Game.restore(content, saved).drifted
            events = game.choose(player(name, seed).choose(View(game)))
            tokens |= {it.who.side for it in events if it.kind == "tokens-changed" and narrate([it], game)}
    assert tokens >= ({"party"} if name == "random" else {"party", "foes"})


def test_a_saved_race_opens_after_the_pack_has_dropped_it():
    world = Trial(TASK, GANG, cards="2H 3H 4H KS").world.copy()
    assert Vetting(content_of(TASK), world).notices == ["Job is no longer a race."]
    assert set(world.people) == {"hero"} and not world.top.rivals


def test_the_long_roads_rival_races_with_their_crew():
    start = Start("rival-abandon-ship")
    content = mapped(load(Recipe("long-road")), start, 1)
    game = Game.start(content, start, Luck(1))
    foes = tuple(who.character for who in game.world.people.values() if who.side == "foes")
    assert foes == content.adventures["long-road"].rival.crew


def test_a_race_with_nobody_is_a_fault():
    with pytest.raises(AssertionError, match="Say who races"):
        content_of(TASK, "tasks.job.race.tokens = 3")
