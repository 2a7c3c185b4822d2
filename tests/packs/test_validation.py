import pytest

from solo.packs import load
from solo.packs.validation import circles
from tests.packs.making import pack, problems

CHASE = '[chases.c]\nname = "C"\n'
BATTLE = '[battles.b]\nname = "B"\n'
FOES = 'foes = [{ crew = ["thug"] }]\n'
TABLE = '[tables.t]\nname = "T"\n'
TASK = '[tasks.t]\nname = "T"\n'
ADVENTURE = '[adventures.a]\nname = "A"\nstart = "won"\n'
STEP = '{ id = "s", tokens = 1, skills = ["repair"] }'


@pytest.mark.parametrize(
    ("story", "words"),
    [
        (ADVENTURE + 'party = ["thug"]', "needs a hero"),
        (ADVENTURE + 'vehicle = "cart"\nparty = ["hero", "thug", "core-bandit"]', "room for 2"),
        (ADVENTURE + 'party = ["hero"]\ndeadline = { then = "won" }', "time allowed"),
        (CHASE + 'foes = [{ vehicle = "cart", crew = ["thug", "thug", "thug"] }]', "has 2 seats"),
        (CHASE + 'foes = [{ vehicle = "cart" }]', "Add `crew`"),
        (CHASE + FOES + "party = { card = 10 }", "from 1 to 9"),
        (CHASE + FOES + "party = { card = [1, 1] }", 'layout = "grid"'),
        (CHASE + FOES + 'layout = "grid"\nparty = { card = 3 }', "[row, column]"),
        (CHASE + FOES + 'layout = "grid"\nparty = { card = [1, 5] }', "off the grid"),
        (CHASE + FOES + 'layout = "grid"\nfinish = [5, 1]', "off the grid"),
        (CHASE + FOES + 'party = { card = [1, 1] }\nlayout = "square"', "not one of"),
        (BATTLE + FOES + "party = { card = 7 }", "from 1 to 6"),
        (CHASE + FOES + 'party = { goal = "race" }', "needs a finish"),
        (CHASE + FOES + 'party = { goal = "stop", quarry = "boss" }', "the other side"),
        (CHASE + FOES + 'party = { goal = "protect", protects = "mail" }', "this side"),
        (CHASE + 'party = { id = "x" }\nfoes = [{ id = "x", crew = ["thug"] }]', "also `x`"),
        (CHASE + 'foes = [{ vehicle = "cart", crew = ["thug"], count = 24 }]', "25 markers"),
        (BATTLE + "foes = [{ count = 24, crew = [" + '"thug",' * 9 + "] }]", "216 people"),
        (BATTLE + FOES + "task_decides = true", "no `task`"),
        ('[tasks.t]\nname = "T"', "needs `steps`, or skills"),
        (TASK + f"steps = [{STEP}, {STEP}]", "also `s`"),
        (TASK + 'skills = ["repair"]\nenough = 5', "Only 4 tokens"),
        ('[encounters.e]\nchoices = [{ id = "a", label = "A" }, { id = "A", label = "B" }]', "also `a`"),
        ('[encounters.e]\nchoices = [{ id = "a", label = "A", on.success.coin = 1 }]', "Without a roll"),
        ('[encounters.e]\nwho = "heros"', "Did you mean"),
        ('[encounters.e]\nthen = "e"', "loops for ever"),
        ('[encounters.scene-1]\nthen = "scene-11"', "Did you mean `scene-1`?"),
        ('places.p = { name = "P", then = "e" }\nencounters.e.then = "p"', "loops for ever"),
        (TABLE + 'dice = "d4"\nrows = [{ rolls = [1, 3], name = "R" }]', "total of 2 or 4"),
        (TABLE + 'dice = 1\nrows = [{ rolls = [1], name = "R" }, { rolls = [1], name = "S" }]', "Two rows"),
        (TABLE + 'dice = 1\nrows = [{ rolls = [1], name = "R", table = "t" }]', "circle"),
        (TABLE + 'rows = [{ rolls = [1], name = "R" }]\ndice = "str"', "`str`"),
        (
            'vehicles.v = { name = "V", skill = "riding", top_speed = 1, toughness = 3, armor = 4 }',
            "includes",
        ),
        ('weapons.w = { name = "W", skill = "shooting", damage = "d6", range = [9, 3, 6] }', "[3, 6, 9]"),
        ('places.p.name = "P"\nroutes.r = { name = "R", from = "p", to = "p" }', "`days` or `hours`"),
        ('aliases.old = "thugg"', "Did you mean `thug`?"),
        ('aliases.old = "old"', "circle"),
        ('playthroughs.p = { play = "core-bandits", ending = "wonn" }', "Did you mean `won`?"),
        ('playthroughs.p = { play = "core-bandits", ending = "won", cards = ["1X"] }', "not a card"),
    ],
)
def test_what_the_rules_cannot_play_is_refused(tmp_path, story, words):
    [problem] = problems(pack(tmp_path, story))
    assert words in problem.message
    assert problem.file == "story.toml"


@pytest.mark.parametrize(
    "story",
    [
        CHASE + FOES + 'party = { goal = "race", card = 9 }\nfinish = 14',
        CHASE + 'party = { goal = "stop", quarry = "x" }\nfoes = [{ id = "x", crew = ["thug"], count = 24 }]',
        '[encounters.e]\nthen = "e"\nchoices = [{ id = "a", label = "A", then = "won" }]',
        '[encounters.e]\nthen = "e"\ncoin = 1\ncases = [{ needs.coin = 3, then = "won" }]',
    ],
)
def test_their_lawful_neighbours_load(tmp_path, story):
    assert load(pack(tmp_path, story)).story.keys() & {"c", "e"}


def test_circles_are_found_once_each_and_without_recursion():
    chain = {str(n): [str(n + 1)] for n in range(5_000)}
    assert list(circles(chain)) == []
    leads = {"a": ["b"], "b": ["c", "d"], "c": ["b"], "d": ["d"]}
    assert list(circles(leads)) == [["b", "c", "b"], ["d", "d"]]
