"""Small packs written on the spot."""

import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from solo.packs import PackError, Recipe, load
from solo.packs.doubts import doubts
from solo.packs.draft import Draft, stacked

FIXTURES = Path(__file__).parent.parent / "fixtures" / "packs"

HEAD = """\
[pack]
id = "{id}"
format = 1
name = "A trial"
"""

CAST = """\
[characters.hero]
name = "Hero"
wild_card = true

[characters.thug]
name = "Thug"

[vehicles.cart]
name = "Cart"
skill = "riding"
top_speed = 10
toughness = 8
seats = 2

[endings.won]
result = "win"
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return folder


def pack(folder, story="", id_="trial", head=""):
    """A pack with a hero, a thug, a cart and an ending, and with `story` as story.toml."""
    write(folder, {"pack.toml": HEAD.format(id=id_) + head, "cast.toml": CAST, "story.toml": story})
    return Recipe(id_, (str(folder),))


def ferry_road(folder):
    shutil.copytree(FIXTURES / "ferry-road", folder, dirs_exist_ok=True)
    return Recipe("ferry-road", (str(folder),))


def edit(path, old, new):
    """Replaces the first `old`, and gives the number of its line."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text.count("\n", 0, text.index(old)) + 1


def problems(recipe):
    with pytest.raises(PackError) as caught:
        load(recipe)
    return caught.value.problems


def warnings(recipe):
    """Those about a pack that loads, leaving its story aside."""
    draft = Draft(stacked(recipe), {})
    assert not draft.problems, draft.problems
    return draft.placed(doubts(draft))
