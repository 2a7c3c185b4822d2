"""However deep a file goes, it gets a message with its line, and the process lives."""

import subprocess
import sys

import pytest
import tomli

from solo.packs import PackError
from solo.packs.library import SHIPPED
from solo.packs.party import read_party
from solo.packs.positions import places
from solo.packs.problems import TOO_DEEP
from solo.packs.syntax import parse
from tests.packs.making import pack, problems


def key(parts, part="a"):
    return ".".join([part] * parts)


TOWER = f"{key(900)} = {{ " * 60 + "a = 1" + " }" * 60
DEEP = {
    "long keys in braces": TOWER,
    "short keys in braces": f"{key(20)} = {{ " * 390 + "a = 1" + " }" * 390,
    "quoted keys": key(900, '"."') + " = 1",
    "a header": f"[{key(33)}]",
    "a header and a key": f"[{key(20)}] # a.b\n{key(20)} = 1",
    "lists": "a = " + "[" * 300 + "]" * 300,
    "lists never closed": "a = " + "[{a=" * 9_000,
    "many long keys": "\n".join(f"b{n}.{key(990)} = 1" for n in range(1_500)),
}


@pytest.mark.parametrize("name", DEEP)
def test_a_pack_and_a_party_file_get_the_limit_and_the_line(tmp_path, name):
    line = 4 if name == "a header and a key" else 3
    [problem] = problems(pack(tmp_path, f"\n\n{DEEP[name]}"))
    assert (problem.file, problem.line, problem.message) == ("story.toml", line, TOO_DEEP)
    with pytest.raises(PackError) as caught:
        read_party(tmp_path / "story.toml")
    assert caught.value.problems == (problem,)


def test_check_survives_what_once_overflowed_the_stack(tmp_path):
    pack(tmp_path, TOWER)
    done = subprocess.run([sys.executable, "-m", "solo", "check", tmp_path], capture_output=True, text=True)
    assert (done.returncode, TOO_DEEP in done.stdout) == (1, True)


@pytest.mark.parametrize("text", [f"{key(32)} = 1", f"{key(32)} = []", f'a = "{key(99)}" # {key(99)}'])
def test_what_is_within_the_limit_is_read(text):
    assert parse(text).data == tomli.loads(text)


AWKWARD = '''\
a = """
[not.a.header] \\""" ""x = 1"""""
"b.\\u0063" . 'd' = [ # ] =
  1.5, 1979-05-27 07:32:00,
  { e = \'\'\'}\'\'\'\', f.g = [[], "]"] },
]
[[h.i]]
[[h.i]]
[[h.i.j]]
[h.i.k]
l = "#"
'''


def leaves(value, keys=()):
    within = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return {leaf for at, item in within for leaf in leaves(item, (*keys, at))} or {keys}


def test_lines_are_found_in_awkward_text():
    lines = dict(places(AWKWARD))
    assert {keys: lines[keys] for keys in leaves(tomli.loads(AWKWARD))} == {
        ("a",): 1,
        ("b.c", "d", 0): 4,
        ("b.c", "d", 1): 4,
        ("b.c", "d", 2, "e"): 5,
        ("b.c", "d", 2, "f", "g", 0): 5,
        ("b.c", "d", 2, "f", "g", 1): 5,
        ("h", "i", 0): 7,
        ("h", "i", 1, "j", 0): 9,
        ("h", "i", 1, "k", "l"): 11,
    }


def test_every_shipped_value_has_a_line():
    texts = [path.read_text(encoding="utf-8") for path in SHIPPED.glob("*/*.toml")]
    assert texts
    for text in texts:
        assert leaves(tomli.loads(text)) <= dict(places(text)).keys()
