"""Names in running prose: `Ines`, but `the toll boss`, `the Kittiwake` and `the Rustlers`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solo.base.text import capital
from solo.model.content.cast import Character
from solo.model.content.nouns import Named
from solo.model.content.pack import Content
from solo.model.grammar import inflect

_ARTICLE = re.compile("^(The|An?) ")
_LOOKS_PLURAL = re.compile(r"[^\Waiosuy]s$")
_DETERMINER = r"(?P<determiner>\b(?i:the|an?|our|your|their|his|her|its) |['\u2019]s )?"
_SENTENCE_ENDS = re.compile(r"(^|[.!?]['\"\u2019\u201d]?\s+|\n\s*)['\"\u2018\u201c]?$")


class Noun(NamedTuple):
    text: str
    plural: bool = False


@lru_cache(maxsize=16)
def _named(content: Content) -> dict[str, Named]:
    fights = (*content.chases.values(), *content.battles.values())
    markers = (it for fight in fights for it in (fight.party, *fight.allies, *fight.foes))
    return {it.name: it for it in (*markers, *content.vehicles.values(), *content.characters.values())}


@lru_cache(maxsize=4096)
def noun(content: Content, name: str) -> Noun:
    """As the pack says; or, for a name that the game has made from one of the pack's, as that one is."""
    named = _named(content)
    if name in named:
        return _as_declared(name, named[name])
    stem, _, last = name.rpartition(" ")
    if last.isdigit():
        return Noun(name, noun(content, stem).plural)
    first, _, rest = name.partition(" ")
    if first in ("Rival", "Allied") and rest:
        theirs = noun(content, rest)
        return Noun(f"the {first.lower()} {theirs.text.removeprefix('the ')}", theirs.plural)
    if last == "group" and stem in named:
        return Noun(f"the {the(content, stem).removeprefix('the ')} group")
    rider, _, mount = name.partition("'s ")
    if rider not in named:
        return Noun(as_written(name))
    herd = next((it.name for it in content.vehicles.values() if it.name.casefold() == mount.casefold()), None)
    return Noun(f"{the(content, rider)}'s {mount}", bool(herd and noun(content, herd).plural))


def _as_declared(name: str, it: Named) -> Noun:
    plural = it.plural
    if plural is None:
        plural = not isinstance(it, Character) and bool(_LOOKS_PLURAL.search(name))
    if _ARTICLE.match(name):
        return Noun(as_written(name), plural)
    article = it.article if it.article is not None else plural or not it.proper
    text = name if it.proper else name[:1].lower() + name[1:]
    return Noun(f"the {text}" if article else text, plural)


def as_written(name: str) -> str:
    """But for the capital of a leading article."""
    return _ARTICLE.sub(lambda article: article[0].lower(), name)


def the(content: Content, name: str) -> str:
    return noun(content, name).text


@lru_cache(maxsize=4096)
def clause(content: Content, name: str, wording: str, **given: str) -> str:
    """`wording` about `{who}`, whose verbs agree with that name."""
    who = noun(content, name)
    return inflect(wording, who.plural).format(who=who.text, **given)


@lru_cache(maxsize=4096)
def says(content: Content, name: str, wording: str, **given: str) -> str:
    return capital(clause(content, name, wording, **given))


def with_articles(content: Content, text: str, names: Iterable[str]) -> str:
    """`text`, in which these names were filled in bare: `Who operates the van?`"""
    bare = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))

    def mend(found: re.Match[str]) -> str:
        name = the(content, found["name"])
        if found["determiner"]:
            return found["determiner"] + name.removeprefix("the ")
        return capital(name) if _SENTENCE_ENDS.search(text[: found.start()]) else name

    return re.sub(rf"{_DETERMINER}(?<!\w)(?P<name>{bare})(?!\w)", mend, text) if bare else text
