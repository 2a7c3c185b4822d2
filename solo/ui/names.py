"""Names in running prose: `Ines`, but `the toll boss` and `the Kittiwake`."""

import re
from functools import lru_cache

import msgspec

from solo.model.content.pack import Content

_MID_SENTENCE = re.compile(r"[a-z,;] ([A-Z][^\W\d]*)")
_ADDED = ("Rival ", "Allied ")


@lru_cache(maxsize=8)
def _proper_words(content: Content) -> frozenset[str]:
    """Packs do not say which names are proper, but their prose shows it: those keep a capital."""
    prose = msgspec.json.encode((content.adventures, content.story, content.routes), enc_hook=str).decode()
    return frozenset(_MID_SENTENCE.findall(prose))


@lru_cache(maxsize=1024)
def the(content: Content, name: str) -> str:
    first, _, rest = name.partition(" ")
    if first in ("The", "A", "An") and rest:
        return f"{first.lower()} {rest}"
    if name[-1:].isdigit() or not first.istitle() or re.search("['\u2019]s$", first):
        return name
    if name.startswith(_ADDED):
        return f"the {first.lower()} {the(content, rest).removeprefix('the ')}"
    if _is_someone(content, name):
        return name
    proper = first in _proper_words(content) or rest.istitle()
    return f"the {name if proper else name[0].lower() + name[1:]}"


def is_plural(name: str) -> bool:
    """`name` is as `the` gives it."""
    return name.startswith("the ") and bool(re.search(r"\b[a-z]+[^siu]s$|men$", name))


def _is_someone(content: Content, name: str) -> bool:
    """A person's own name, unless it reads as a description or they are only ever a nameless foe."""
    namesakes = {id_: who for id_, who in content.characters.items() if who.name == name}
    words = name.split()
    if not namesakes:
        return len(words) > 1 and name.istitle()
    if len(words) > 1:
        return words[-1][0].isupper() or words[1] in ("the", "of")
    foes = {
        id_
        for scene in (*content.chases.values(), *content.battles.values())
        for entrant in scene.foes
        for id_ in entrant.crew
    }
    return name in _proper_words(content) or any(
        who.wild_card or id_ not in foes for id_, who in namesakes.items()
    )
