import pytest

from solo.authoring.check import check
from tests.packs.making import FIXTURES, pack

ADVENTURE = 'adventures.a = { name = "A", party = ["hero"], start = "start" }\n'
WIN = '{ id = "win", label = "Win", then = "won" }'


def warnings(folder, story, paths=(), head=""):
    pack(folder, ADVENTURE + story, head=head)
    report = check(folder, paths, runs=0)
    assert not report.errors
    return [(problem.key, problem.message) for problem in report.problems]


def start(choice):
    return f'encounters.start.choices = [{WIN}, {{ id = "b", label = "B", {choice} }}]\n'


def locked(needs):
    return start(f'then = "behind", needs = {{ {needs} }}') + 'encounters.behind.then = "won"\n'


@pytest.mark.parametrize(
    ("story", "key", "words"),
    [
        (locked('flags = ["key"]'), "encounters.start.choices.1.needs.flags.0", "tested but never set"),
        (locked('no_flags = ["kee"]') + 'encounters.start.set = ["keep"]', "no_flags.0", "mean `keep`?"),
        (locked('any_of = [{ flags = ["key"] }]'), "any_of.0.flags.0", "never set"),
        (locked('items = ["key"]') + 'items.key.name = "Key"', "items.0", "can never be had"),
        (locked("at_least.clues = 2"), "at_least.clues", "never counted"),
        (locked('companions = ["thug"]'), "companions.0", "never in the party"),
        (locked('vehicle = "cart"'), "needs.vehicle", "can never be had"),
        (locked('tagged = ["rope"]'), "tagged.0", "No item has"),
        (locked('systems = ["radio"]'), "systems.0", "No vehicle has"),
        (start('then = "won", text = "{count:clues}"'), "choices.1.text", "never counted"),
        (locked('flags = ["key"]') + 'encounters.behind.set = ["key"]', "behind", "cannot be had first"),
        (start('then = "won"') + 'encounters.y.coin = 1\nencounters.x.then = "y"', ".x", "So is `y`."),
        (start('then = "won"') + 'endings.other.result = "loss"', "endings.other", "unreachable"),
        (start("coin = 1"), "encounters.start.choices.1", "dead end"),
        (start('roll.skill = "notice", on.success.then = "won"'), "choices.1", "dead end"),
        (
            start('then = "t"') + 'tasks.t = { name = "T", skills = ["repair"], on.success.then = "won" }',
            "tasks.t.on.failure",
            "dead end",
        ),
        (
            start('then = "p"') + 'places = { p.name = "P", q.name = "Q" }\n'
            'routes.r = { name = "R", from = "p", to = "q", days = 1 }',
            "places.q",
            "no ending can be reached",
        ),
        (
            start('then = "x"') + 'encounters.x.choices = [{ id = "a", label = "A", then = "x" }]',
            "encounters.x",
            "no ending can be reached",
        ),
        (
            start('then = "x"') + 'encounters.x = { then = "x", cases = [{ needs.coin = 1, then = "won" }] }',
            "encounters.x",
            "loop with no decision",
        ),
    ],
)
def test_one_flaw_gets_one_warning(tmp_path, story, key, words):
    [(where, message)] = warnings(tmp_path, story)
    assert where.endswith(key)
    assert words in message


def test_a_win_behind_a_lock_that_never_opens_is_no_way_to_win(tmp_path):
    story = """
encounters.start = { cases = [{ needs.flags = ["key"], then = "won" }], then = "lost" }
endings.lost.result = "loss"
"""
    [(where, message), _] = warnings(tmp_path, story)
    assert where == "adventures.a"
    assert "no way to win" in message


@pytest.mark.parametrize(
    "story",
    [
        'encounters.start.cases = [{ needs.coin = 1, then = "won" }, { then = "won" }]',
        'encounters.x.then = "start"\n'
        'encounters.start = { cases = [{ needs.not_met = ["x"], then = "x" }], then = "won" }',
        'encounters.start = { coin = 1, then = "start", cases = [{ needs.coin = 3, then = "won" }] }',
        'places.start = { name = "S", shop.key = 0 }\nitems.key.name = "Key"\n'
        'routes.r = { name = "R", from = "start", to = "end", days = 1, needs.items = ["key"] }\n'
        'places.end = { name = "E", then = "won" }',
        'places.start.name = "S"\nplaces.end = { name = "E", then = "won" }\nencounters.x.coin = 1\n'
        '[routes.r]\nname = "R"\nfrom = "end"\nto = "start"\nboth_ways = true\ndays = 1\nencounters = ["x"]',
        'encounters = { start.then = "won", x.coin = 1 }\n'
        'playthroughs.p = { play = "x", ending = "success" }',
    ],
)
def test_sound_stories_get_none(tmp_path, story):
    assert warnings(tmp_path, story) == []


def test_nothing_is_said_of_what_a_pack_only_inherits(tmp_path):
    pack(tmp_path / "base", 'encounters.unused.needs.flags = ["never"]', "base")
    paths = (str(tmp_path / "base"),)
    assert warnings(tmp_path / "top", start('then = "won"'), paths, 'requires = ["base"]') == []


@pytest.mark.parametrize("name", ["ferry-road", "duel"])
def test_the_example_packs_are_clean(name):
    assert check(FIXTURES / name, runs=0).problems == []
