"""What a message says to write is written, and has to work."""

import re

import pytest
from msgspec.structs import replace

from solo.packs import PackError, Recipe, load
from solo.packs.party import read_party
from tests.packs.making import pack, problems, warnings
from tests.packs.spelling import entry
from tests.rules.trial import Trial


def added(message):
    """The entry that a message says to add."""
    header, keys = re.search(r"as (\[.*?\]) with (.*)", message).groups()
    return "\n".join(["", header, *re.findall("`(.*?)`", keys), ""])


def hero(line):
    return f'[characters.yara]\nname = "Yara"\nwild_card = true\n{line}\n'


@pytest.mark.parametrize(
    ("line", "table", "name"),
    [
        ('edges = ["Juggler"]', "edges", "Juggler"),
        ('edges = ["Arcane Background (Tea)"]', "edges", "Arcane Background (Tea)"),
        ('edges = ["Juggler (Imp)"]', "edges", "Juggler (Imp)"),
        ('hindrances = ["Curfew (Major: home by dusk)"]', "hindrances", "Curfew"),
        ('hindrances = ["Bad Luck (minor)"]', "hindrances", "Bad Luck"),
        ('skills = { "Language (Polish)" = "d6" }', "skills", "Language (Polish)"),
        ('skills = "Język d6"', "skills", "Język"),
        ("weapons = ['Colt \"Peacemaker\" (.45)']", "weapons", 'Colt "Peacemaker" (.45)'),
    ],
)
def test_what_a_party_file_lacks_can_be_added_to_it(tmp_path, line, table, name):
    file = tmp_path / "party.toml"
    file.write_text(hero(line), encoding="utf-8")
    found = []
    if table == "weapons":
        with pytest.raises(PackError) as raised:
            read_party(file)
        found += raised.value.problems
    else:
        read_party(file, warn=found.append)
    [problem] = found
    file.write_text(hero(line) + added(problem.message), encoding="utf-8")
    (yara,), changes = read_party(file, Recipe("core"), pytest.fail)
    content = load(Recipe("core", changes=changes))
    [id_] = getattr(content.characters[yara], table)
    assert getattr(content, table)[id_].name == name
    if table == "hindrances":
        assert content.hindrances[id_].severity in line.lower()


def test_a_party_file_is_not_told_to_add_what_it_cannot_hold(tmp_path):
    (tmp_path / "party.toml").write_text(hero('circumstances = ["xyzzy"]'))
    with pytest.raises(PackError, match=r"`xyzzy`\. Name another\.\n"):
        read_party(tmp_path / "party.toml")


@pytest.mark.parametrize(
    "story",
    [
        'encounters.e.hire = ["Xyzzy"]',
        'encounters.e.gain = ["Xyzzy"]',
        'encounters.e.learn = ["Xyzzy"]',
        'encounters.e.vehicle = "Xyzzy"',
        'encounters.e.then = "Xyzzy\'s end."',
        'journey.predators = "Xyzzy"',
        'places.p.name = "P"\nroutes.r = { name = "R", from = "p", to = "Xyzzy", days = 1 }',
        'battles.b = { name = "B", foes = [{ crew = ["thug"] }], task = "Xyzzy" }',
        'tasks.t = { name = "T", skills = ["Xyzzy"] }',
        'tables.t = { name = "T", dice = "d2", rows = [{ rolls = [1, 2], name = "R", table = "Xyzzy" }] }',
        'tables.t = { name = "T", dice = "d2", rows = [{ rolls = [1, 2], name = "R", injury = "Xyzzy" }] }',
    ],
)
def test_what_a_pack_lacks_can_be_added_to_it(tmp_path, story):
    [problem] = problems(pack(tmp_path, story))
    assert load(pack(tmp_path, story + added(problem.message))).pack.id == "trial"


@pytest.mark.parametrize(
    ("table", "typed"),
    [
        ("weapons", "range = 12/24/48"),
        ("vehicles", "toughness = 9 (2)"),
        ("vehicles", "top_speed = 60 mph"),
        ("vehicles", "seats = 1+3"),
        ("characters", "edges = Ace, Luck"),
        ("characters", "hindrances = [Bad Luck (major), Slow]"),
        ("characters", "skills = { Common Knowledge = d6, driving = 8 }"),
        ("characters", f"text = {'long ' * 50}story"),
    ],
    ids=lambda text: text[:30],
)
def test_a_sheets_line_without_quotes_is_mended(tmp_path, table, typed):
    [problem] = problems(pack(tmp_path, entry(table, typed)))
    assert "it" in getattr(load(pack(tmp_path, entry(table, problem.message.split("Write: ")[1]))), table)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ('join = ["thug"]', "hire"),
        ('join = "thug"', "hire"),
        ("join = 5", "coin"),
        ('leave = ["thug"]', "dismiss"),
        ('goto = "won"', "then"),
        ("gold = 5", "coin"),
        ('flags = ["a"]', "set"),
        ('give = ["tools"]', "gain"),
        ("if = { coin = 1 }", "needs"),
        ('description = "Wet."', "text"),
    ],
)
def test_another_programs_key_gets_ours(tmp_path, typed, key):
    [problem] = problems(pack(tmp_path, entry("encounters", typed)))
    assert problem.message.endswith(f"Did you mean `{key}`?")
    assert getattr(
        load(pack(tmp_path, entry("encounters", key + typed[typed.index(" ") :]))).encounters["it"], key
    )


@pytest.mark.parametrize(
    ("text", "makes_it_true"),
    [
        ("{met_miller: yes|no}", 'set = ["met-miller"]'),
        ("{not lost:no|yes}", 'set = ["lost"]'),
        ("@{lost yes|no}", 'set = ["lost"]'),
        ("{rats > 2: yes|no}", "count.rats = 3"),
        ("{rats <= 2: no|yes}", "count.rats = 3"),
        ("@{(rats == 2) yes|no}", "count.rats = 2"),
    ],
)
def test_a_foreign_condition_is_shown_in_our_form(tmp_path, text, makes_it_true):
    [warning] = warnings(pack(tmp_path, entry("encounters", f'text = "{text}"')))
    ours = '"' + re.search(r"Write `(.*)`", warning.message)[1] + '"'
    for change, told in ((makes_it_true, "yes"), ("coin = 1", "no")):
        t = Trial(
            f'places.camp = {{ {change}, then = "e" }}\nencounters.e = {{ text = {ours}, then = "won" }}',
            f"places.town.{makes_it_true}",
        )
        assert [event.text for event in t.events if type(event).__name__ == "Told"] == [told]


@pytest.mark.parametrize(
    ("line", "refused", "words"),
    [
        ('text = "Hello, ${name}."', True, "`{hero}` for the leader's name, or `{count:name}`"),
        ('text = "{lost: Oh.}"', True, "Write `{if lost: Oh.}`"),
        ('text = "Hello, ${hero}."', False, "Write `{hero}`"),
        ('text = "{~wet|dry}"', False, "`{wet|dry}`"),
        ('text = "{a and b: x|y}"', False, "Write `{if a and b:`"),
        ('text = "{if coin = 1: x|y}"', False, "write `==`"),
        ('text = "Off you go. -> old_mill"', False, 'then = "old-mill"'),
        ('text = "*goto mill"', False, 'then = "mill"'),
        ('text = "[[Go on|mill]]"', False, "then = "),
        ('text = [{ text = "{lost: x|y}" }]', False, "`{if lost: x|y}`"),
        ('choices = [{ id = "a", label = "{lost: x|y}" }]', False, "`{if lost: x|y}`"),
    ],
)
def test_foreign_text_is_refused_only_if_it_cannot_be_told(tmp_path, line, refused, words):
    [problem] = (problems if refused else warnings)(pack(tmp_path, entry("encounters", line)))
    assert (problem.line, words in problem.message) == (2, True), problem.message


@pytest.mark.parametrize(
    "text",
    ["${coin} and ${count:debt}", "{She says: go|Silence}", "{12:30|noon}", "{{flag: a|b}}", "*set* it down"],
)
def test_our_own_text_is_left_in_peace(tmp_path, text):
    assert warnings(pack(tmp_path, entry("encounters", f'text = "{text}"'))) == []


def choice(keys):
    return entry("encounters", f'choices = [{{ id = "a", label = "A", {keys} }}]')


@pytest.mark.parametrize(
    "needs", ["once = true", "needs.coin = 9", "needs.any_of = [{ coin = 10 }, { hurt = true }]"]
)
def test_a_cost_that_nothing_guards_gets_a_warning(tmp_path, needs):
    [warning] = warnings(pack(tmp_path, choice(f"coin = -10, {needs}")))
    guarded, meant = re.findall("`(.*?)`", warning.message)
    assert warning.key == "encounters.it.choices.0.coin"
    assert warnings(pack(tmp_path, choice(f"coin = -10, {guarded}"))) == []
    assert warnings(pack(tmp_path, choice(meant))) == []


def test_so_does_a_fare(tmp_path):
    route = (
        'places.p.name = "P"\n[routes.r]\nname = "R"\nfrom = "p"\nto = "p"\ndays = 1\non.depart.coin = -3\n'
    )
    [warning] = warnings(pack(tmp_path, route))
    assert warnings(pack(tmp_path, route + re.search("`(.*?)`", warning.message)[1])) == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('edges = ["quick"]\nhindrances = ["hesitant"]', "forbid Quick with Hesitant"),
        ('edges = ["luck", "Luck"]', "Luck only once"),
        ('hindrances = ["slow", "slow-major"]', "Slow only once"),
    ],
)
def test_a_forbidden_build_gets_a_warning_and_still_plays(tmp_path, capsys, line, words):
    recipe = pack(tmp_path / "pack", hero(line))
    [warning] = warnings(recipe)
    assert (warning.line, words in warning.message) == (4, True)
    (tmp_path / "party.toml").write_text(hero(line))
    (yara,), changes = read_party(tmp_path / "party.toml", recipe)
    out, err = capsys.readouterr()
    assert (out, err.count("warning"), "party.toml:4" in err, words in err) == ("", 1, True, True)
    content = load(replace(recipe, changes=changes))
    assert content.characters[yara] == content.characters["yara"]


def test_pronouns_must_be_those_of_a_character(tmp_path):
    [problem] = problems(pack(tmp_path, entry("encounters", 'text = "{they:thugg} left."')))
    assert problem.message.endswith("`thugg`, who is not a character. Did you mean `thug`?")
    assert warnings(pack(tmp_path, entry("encounters", 'text = "{they:thug} left."'))) == []
