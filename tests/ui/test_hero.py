import os
import random
import tomllib

import pytest
from click.testing import CliRunner

from solo.base.errors import SoloError
from solo.builder.dialogue import HeroBuilder
from solo.cli.hero import hero
from solo.console.basic import Console
from solo.packs import Recipe, load
from solo.packs.party import read_party
from solo.rules.core import making
from tests.mishaps import full_disk

CORE = load(Recipe("core"))
ENTER_THROUGH = [""] * 7


@pytest.fixture
def file(tmp_path):
    return tmp_path / "party.toml"


def make(file, *lines, newline="\n"):
    typed = newline.join(lines) + newline
    return CliRunner().invoke(hero, [str(file)], input=typed, catch_exceptions=False).output


def characters(file):
    return tomllib.loads(file.read_text("utf-8-sig"))["characters"]


def hindrance_points_owed(made):
    """Worked out apart from the rules' own purse."""
    steps = sum(die.sides // 2 - 2 for die in made.attributes.values())
    points = 0
    for id_, die in made.skills.items():
        skill = CORE.skills[id_]
        attribute = "strength" if id_ == "athletics" and "brute" in made.edges else skill.attribute
        for sides in range(6 if skill.core else 4, die.sides + 1, 2):
            points += 2 if sides > made.attributes[attribute].sides else 1
    young, very_young, old, blind = (
        it in made.hindrances for it in ("young", "young-major", "elderly", "blind")
    )
    steps += young + 2 * very_young
    points += 2 * (young or very_young) - 5 * old
    return 2 * max(0, steps - 5) + max(0, points - 12) + 2 * max(0, len(made.edges) - 1 - blind)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_hero_is_written_as_typed(file, newline):
    steps = ["Zoë O'Hara", "clueless, bad eyes", "", "Agility D10, smarts 8", "vigor", ""]
    steps += ["driving d10 common knowledge d6", "done", "ace", "", "pistol", "", ""]
    output = make(file, *steps, newline=newline)
    assert "Unspent: 7 skill points and 1 Hindrance point." in output
    assert characters(file) == {
        "zoe-ohara": {
            "name": "Zoë O'Hara",
            "wild_card": True,
            "edges": ["ace"],
            "hindrances": ["clueless", "bad-eyes"],
            "weapons": ["pistol"],
            "attributes": {"agility": "d10", "smarts": "d8", "spirit": "d4", "strength": "d4", "vigor": "d6"},
            "skills": {"driving": "d10", "common-knowledge": "d6"},
        }
    }


def test_enter_alone_makes_a_rounded_hero_and_then_another(file):
    for _ in range(2):
        assert "Unspent" not in make(file, *ENTER_THROUGH)
    assert read_party(file, Recipe("core")).members == ("robin", "marlow")
    assert characters(file)["robin"]["weapons"] == ["hunting-rifle"]


def test_enter_spends_what_is_left_and_keeps_what_was_chosen(file):
    assert "Unspent" not in make(
        file, "Yara", "", "agility d8", "", "riding d8, notice d8", "", "", "none", ""
    )
    yara = characters(file)["yara"]
    assert list(yara["attributes"].values()) == ["d8", "d6", "d6", "d4", "d6"]
    assert (yara["skills"]["riding"], yara["skills"]["notice"], "weapons" in yara) == ("d8", "d8", False)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["clueless, clumsy, slow"], "may come to 4 points"),
        (["slow, slow major"], "Slow can be taken only once"),
        (["", "agility d12, vigor d8"], "cannot afford 6 points"),
        (["", "agility d7"], "There is no d7"),
        (["", "agility d12+1"], "from d4 to d12"),
        (["", "", "drivng d8"], "Did you mean Driving?"),
        (["", "", "driving d12, shooting d10"], "cannot afford 14 points"),
        (["", "", "", "alertness, luck"], "cannot afford 2 more Edges"),
        (["clumsy", "", "agility d12, vigor d8", "back", "none", ""], "Give something up"),
    ],
)
def test_what_is_not_allowed_says_why(file, lines, words):
    output = make(file, "Yara", *lines)
    assert words in output and "nothing was written" in output
    assert not file.exists()


class Monkey(Console):
    def __init__(self, seed):
        super().__init__()
        self.whims, self.left = random.Random(seed), 80

    def read(self, completions=None, boards=None):
        pick = self.whims.choice
        self.left -= 1
        word = pick([word for word in completions("") if word != "quit"])
        if self.left < 0 and boards:
            return ""
        if self.left < 0:
            return pick(["", "", "none"])
        return pick([word, word, word, f"{word} d{pick([4, 7, 8, 12])}", "", "back", "\\", "=,", "²", "0"])


@pytest.mark.parametrize("seed", range(60))
def test_whatever_is_typed_the_hero_is_legal(seed):
    made = HeroBuilder(Monkey(seed), CORE, at_a_keyboard=seed % 2 == 0).run()
    earned = sum(2 if CORE.hindrances[id_].severity == "major" else 1 for id_ in made.hindrances)
    assert hindrance_points_owed(made) <= earned <= 4
    assert not making.unearned(CORE, made)


@pytest.mark.parametrize("id_", CORE.archetypes)
def test_an_archetype_is_a_legal_novice_with_nothing_unspent(id_):
    made = CORE.archetypes[id_]
    assert hindrance_points_owed(made) == 4
    assert not (making.forbidden(CORE, made) or making.unearned(CORE, made))
    points = making.purse(CORE, made)
    assert (points.spare, points.powers, max(points.attributes, points.skills, points.edges)) == (0, 0, 0)


@pytest.mark.parametrize("name", ['[d8] <b>& "x" \\', "旅人", "A\x1b[31mB", "members"])
def test_any_name_reads_back_as_text(file, name):
    make(file, name, *ENTER_THROUGH)
    [entry] = read_party(file).changes["characters"].values()
    assert entry["name"] == name.replace("\x1b", "")


def test_two_heroes_cannot_share_a_name(file):
    make(file, "Yara", *ENTER_THROUGH)
    assert "has a yara already" in make(file, "yara", "Yára", *ENTER_THROUGH)
    assert list(characters(file)) == ["yara", "yara-2"]


YARA = '[characters.yara]  # mine\nname = "Yara"\nwild_card = true'


@pytest.mark.parametrize(
    "text",
    [
        YARA,
        "\ufeff" + YARA.replace("\n", "\r\n") + "\r\n",
        f'[party]\nmembers = ["yara"]\n{YARA}\n',
        f'[party]\n# members = []\nmembers = [\n  "yara",  # first [of many]\n]\n{YARA}\n',
    ],
)
def test_a_hero_joins_a_file_whose_own_text_is_kept(file, text):
    file.write_bytes(text.encode())
    make(file, *ENTER_THROUGH)
    assert read_party(file, Recipe("core")).members == ("yara", "robin")
    written = iter(file.read_bytes().decode())
    assert all(letter in written for letter in text)
    assert ("\n" in file.read_bytes().decode().replace("\r\n", "")) == ("\r\n" not in text)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'[pack]\nid = "mine"\n', "not a party file"),
        (b"[characters.yara]\nname = Yara\n", "party.toml"),
        (YARA.encode("utf-16"), "UTF-8"),
        (b'characters = { yara = { name = "Yara" } }\n', "as it is laid out"),
    ],
)
def test_a_file_that_cannot_take_a_hero_is_refused_first_and_left_alone(file, data, words):
    file.write_bytes(data)
    with pytest.raises(SoloError, match=words):
        make(file, "quit")
    assert file.read_bytes() == data


def test_a_hero_who_cannot_be_written_is_printed(file, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: full_disk())
    result = CliRunner().invoke(hero, [str(file)], input="\n" * 7)
    assert "cannot be written" in str(result.exception)
    assert tomllib.loads(result.output.partition("party file:")[2])["characters"]["hero"]["name"] == "Robin"
