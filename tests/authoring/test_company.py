"""Who joins and leaves the party: what the check foresees, and what the rules then do."""

import pytest

from solo.authoring.check import check, check_path
from solo.engine import Game, Start
from solo.model import Luck
from solo.model.events import Overtaken
from solo.narration import narrate
from solo.packs import PackError, load
from solo.packs.party import read_party
from solo.rules.story.party import hire
from solo.saves.sanity import sane
from tests.packs.making import pack, problems, write
from tests.rules.trial import Trial, party

CROWD = [f"p{n}" for n in range(25)]
PEOPLE = "".join(f'characters.{id_} = {{ name = "{id_}", wild_card = true }}\n' for id_ in CROWD)


def story(outcome, members=("hero",)):
    return (
        f'adventures.a = {{ name = "A", party = {list(members)}, start = "start" }}\n'
        f"encounters.start = {{ {outcome} }}\n"
        'encounters.next.choices = [{ id = "a", label = "A" }, { id = "b", label = "B" }]\n'
        'encounters.next.then = "won"\n'
    )


@pytest.mark.parametrize("members", [("hero",), ("hero", "thug")])
def test_dismissing_the_last_hero_is_an_error_and_the_defeat(tmp_path, members):
    recipe = pack(tmp_path, story('dismiss = ["hero"], then = "next"', members))
    [problem] = check(tmp_path, runs=2).problems
    assert (problem.severity, problem.key) == ("error", "encounters.start.dismiss")
    game = Game.start(load(recipe), Start("a"), Luck(1))
    assert (game.world.ending, Overtaken("defeat") in game.events) == ("core-defeat", True)
    assert sane(game.record()).checkpoint.party


@pytest.mark.parametrize(
    "outcome",
    [
        'dismiss = ["hero"], then = "won", cases = [{ needs.coin = 1, then = "next" }]',
        'dismiss = ["hero"], hire = ["p0"], then = "next"',
        'dismiss = ["thug"], then = "next"',
    ],
)
def test_a_dismissal_that_ends_the_story_or_leaves_a_hero_is_no_fault(tmp_path, outcome):
    pack(tmp_path, PEOPLE + story(outcome))
    assert check(tmp_path, runs=0).problems == []


def test_heroes_who_leave_one_by_one_bring_the_defeat():
    t = Trial('places.camp = { dismiss = ["pal"], cases = [{ dismiss = ["hero"] }] }', party("hero", "pal"))
    assert t.world.ending == "core-defeat"


@pytest.mark.parametrize("heir", ["pal", "hero"])
def test_a_defeat_can_bring_a_hero_to_go_on(heir):
    defeat = f'adventures.trial.defeat = {{ hire = ["{heir}"], then = "town" }}'
    world = Trial('places.camp.dismiss = ["hero"]', defeat).world
    assert (world.ending, world.party, world.place) == (None, (heir,), "town")
    assert world.people["hero"].wild_card


def test_hires_stop_at_24_as_the_check_foresees(tmp_path):
    recipe = pack(tmp_path, PEOPLE + story(f'hire = {CROWD[:24]}, then = "next"'))
    [problem] = check(tmp_path, runs=0).problems
    assert (problem.severity, "passes 24" in problem.message) == ("warning", True)
    game = Game.start(load(recipe), Start("a"), Luck(1))
    assert game.world.party == ("hero", *CROWD[:23])
    assert "No room for p23: a party may be 24 strong at most." in [
        it.text for it in narrate(game.events, game)
    ]
    hire(game.table, "p23", leaving=("p0",))
    assert game.world.party[-1] == "p23"


def test_a_party_of_24_is_no_fault(tmp_path):
    pack(tmp_path, PEOPLE + story(f'hire = {CROWD[:24]}, then = "next"', CROWD[:2]))
    assert check(tmp_path, runs=0).problems == []


def test_none_sets_out_25_strong(tmp_path):
    [problem] = problems(pack(tmp_path / "pack", PEOPLE + story('then = "next"', CROWD)))
    assert "1 to 24" in problem.message
    with pytest.raises(PackError, match="24 strong at most, not 25"):
        read_party(write(tmp_path, {"party.toml": PEOPLE}) / "party.toml")
    write(tmp_path, {"party.toml": f"{PEOPLE}party.members = {CROWD[:24]}"})
    assert len(read_party(tmp_path / "party.toml").members) == 24


@pytest.mark.parametrize(("edge", "severity"), [("quick", "warning"), ("xyzzy", "warning"), ("a,b", "error")])
def test_a_party_file_can_be_checked(tmp_path, edge, severity):
    text = f'characters.y = {{ name = "Y", wild_card = true, edges = ["{edge}"], hindrances = ["hesitant"] }}'
    [problem] = check_path(str(write(tmp_path, {"party.toml": text}) / "party.toml")).problems
    assert (problem.severity, problem.file, problem.line) == (severity, "party.toml", 1)


def test_a_file_of_a_pack_still_stands_for_the_pack(tmp_path):
    pack(tmp_path, story('then = "next"'))
    assert check_path(str(tmp_path / "cast.toml"), runs=0).pack == "trial"
