"""Names in running prose: `Ines`, but `the toll boss` and `the Kittiwake`."""

import re
from collections.abc import Iterable
from functools import lru_cache

import msgspec

from solo.console.lines import capital
from solo.model import Content
from solo.packs.library import CORE

_ADDED = ("Rival ", "Allied ")
_CRAFT = ("boating", "piloting")


@lru_cache(maxsize=8)
def _prose(content: Content) -> str:
    return msgspec.json.encode((content.adventures, content.story, content.routes), enc_hook=str).decode()


def _is_proper(content: Content, name: str) -> bool:
    """Packs do not say which names are proper, but their prose shows it: those keep a capital."""
    return bool(re.search(rf"(?<=[a-z,;] ){re.escape(name)}\b", _prose(content)))


def _is_christened(content: Content, name: str) -> bool:
    """A boat or an aircraft with a name of its own, which the prose may never use."""
    craft = (it for it in content.vehicles.values() if it.skill in _CRAFT and content.pack.id != CORE)
    named = " " not in name and any(it.name == name for it in craft)
    return named and not re.search(rf"\b(?:[Tt]he|[Aa]n?) {re.escape(name.lower())}\b", _prose(content))


@lru_cache(maxsize=1024)
def the(content: Content, name: str) -> str:
    first, _, rest = name.partition(" ")
    if first in ("The", "A", "An") and rest:
        return f"{first.lower()} {rest}"
    if name[-1:].isdigit() or not first.partition("-")[0].istitle() or re.search("['\u2019]s$", first):
        return name
    if name.startswith(_ADDED):
        return f"the {first.lower()} {the(content, rest).removeprefix('the ')}"
    if _is_someone(content, name):
        return name
    proper = rest.istitle() or _is_proper(content, name) or _is_christened(content, name)
    return f"the {name if proper else name[0].lower() + name[1:]}"


def with_articles(content: Content, text: str, names: Iterable[str]) -> str:
    """`text`, in which these names were filled in bare: `Who operates the van?`"""
    bare = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))

    def mend(found: re.Match[str]) -> str:
        if found["owner"]:
            return found[0]
        opens = found.start() == 0 or text[: found.start()].endswith((". ", "! ", "? "))
        return capital(the(content, found[0])) if opens else the(content, found[0])

    owner = r"(?P<owner>\b(?i:the|an?|our|your|their|his|her) |'s )?"
    return re.sub(rf"{owner}(?<!\w)(?:{bare})(?!\w)", mend, text) if bare else text


def place_name(name: str) -> str:
    """As written, but for the capital of a leading `The`."""
    return re.sub("^The ", "the ", name)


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
    return _is_proper(content, name) or any(it.wild_card or id_ not in foes for id_, it in namesakes.items())
