"""Pack text with names to fill in, variants to pick and conditions to test.

`{actor} {swears|spits}{if wet: , and drips}.` Outside any of these, `{{` and `}}` are plain braces.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.base.text import slug, so_many
from solo.model import expressions
from solo.model.expressions import Expression, evaluate

NAMES = ("actor", "target", "hero", "vehicle", "place", "coin", "day", "tokens")
CASES = ("they", "them", "their")
"""The actor's pronouns; or, before a colon, those of whoever comes after it."""
DEEPEST = 8

_WORDS = re.compile(r"[^{}|]+")
_NAME = re.compile(r"\{([^{}|]*)\}")
_KIND = rf"\b(?:{'|'.join(expressions.KINDS)}):(?=\w)"
_HEAD = re.compile(rf"\{{\s*(?:if\s|(=))((?:{_KIND}|[^{{}}|:])*+)(?::\s?|(?=\}}))", re.IGNORECASE)
# In `{{actor} swears|Silence}` the doubled brace opens variants, and then a name.
_PLAIN_BRACE = re.compile(r"\{\{(?![^{}|]+\}(?!\}))|\}\}")


class Name(NamedTuple):
    """One of `NAMES`, a pronoun, or the id of a part, a resource or a table of phrases."""

    id: str
    case: str = ""


class Variants(NamedTuple):
    choices: tuple["Parts", ...]


class Condition(NamedTuple):
    test: Expression
    yes: "Parts"
    no: "Parts" = ()


class Number(NamedTuple):
    value: Expression
    nouns: tuple["Parts", ...] = ()
    """What it counts: the plural, or the singular and the plural."""


Part = str | Name | Variants | Condition | Number
Parts = tuple[Part, ...]


class Phrase(NamedTuple):
    text: str
    fixed: tuple[str, ...]
    """Its words apart from the names, by which it can be known again."""


def _name(text: str) -> Name | Number:
    kind, colon, id_ = map(slug, text.partition(":"))
    if kind == "count" and id_:
        return Number(expressions.Variable(kind, id_))
    if kind in CASES and (id_ or not colon):
        return Name(id_ or "actor", kind)
    if colon or not kind:
        raise ValueError(unknown_name(text))
    return Name(kind)


def unknown_name(text: str) -> str:
    known = ", ".join(
        f"{{{it}}}" for it in (*NAMES, "PART", "count:NAME", "their:ID", "= SUM", "if TEST: words")
    )
    return f"{{{text}}} is nothing to fill in: use {known}, {{one|other}}, or {{{{ for a brace"


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def parts(self, depth: int) -> Parts:
        """Up to the end, or within braces to the next `|` or `}`."""
        text, found = self.text, list[Part]()
        while self.at < len(text):
            mark = text[self.at]
            if not depth and _PLAIN_BRACE.match(text, self.at):
                found.append(mark)
                self.at += 2
            elif mark == "{":
                found.append(self.braces(depth + 1))
            elif depth and mark in "|}":
                return tuple(found)
            elif mark == "}":
                raise ValueError("a } closes nothing: write }} for a brace")
            else:
                found.append(words := match[0] if (match := _WORDS.match(text, self.at)) else mark)
                self.at += len(words)
        if depth:
            raise ValueError("a { is never closed: write {{ for a brace")
        return tuple(found)

    def branches(self, start: int, depth: int) -> tuple[Parts, ...]:
        self.at, found = start, list[Parts]()
        while not found or self.text[self.at - 1] == "|":
            found.append(self.parts(depth))
            self.at += 1
        return tuple(found)

    def braces(self, depth: int) -> Part:
        if depth > DEEPEST:
            raise ValueError(f"braces may be {DEEPEST} deep at most")
        name = _NAME.match(self.text, self.at)
        if head := _HEAD.match(self.text, self.at):
            try:
                expression = expressions.parse(head[2].strip())
            except ValueError as error:
                if name:  # With a `|`, such as `{if you like: tea|gin}`, it is a pair of variants.
                    raise ValueError(f"{name[0]} cannot be worked out: {error}") from error
            else:
                return _computed(head, expression, self.branches(head.end(), depth))
        if name:
            self.at = name.end()
            return _name(name[1])
        return Variants(self.branches(self.at + 1, depth))


def _computed(head: re.Match[str], expression: Expression, branches: tuple[Parts, ...]) -> Part:
    if expressions.has_dice(head[2].strip()):
        raise ValueError("text cannot roll dice: put them in a counter with `set_to`, and show that")
    if len(branches) > 2:
        raise ValueError(f"{head[0].strip()} takes one | at most: put variants in braces of their own")
    if head[1]:
        return Number(expression, tuple(filter(None, branches)))
    if not any(branches):
        raise ValueError(f"{head[0].strip()} has nothing to say: write {{if TEST: these words|or those}}")
    return Condition(expression, *branches)


@lru_cache(maxsize=4096)
def parse(text: str) -> Parts:
    """Raises ValueError, with the cause, for text that cannot be filled in."""
    return _Parser(text).parts(0)


def walk(parts: Parts) -> Iterator[Part]:
    """These, and all within them."""
    for part in parts:
        yield part
        match part:
            case Variants(inner) | Number(_, inner):
                yield from (it for branch in inner for it in walk(branch))
            case Condition(_, yes, no):
                yield from walk(yes + no)


class Filler(NamedTuple):
    """What it takes to fill text in."""

    name: Callable[[Name], str | Sequence[str]]
    """Its words, or the texts of its table of phrases."""
    pick: Callable[[int], int]
    """Which of so many variants comes first."""
    value: Callable[[expressions.Variable], int] = lambda _: 0
    reword: Callable[[str], str] = str
    """It is given the words between the names."""

    def phrases(self, parts: Parts) -> Iterator[tuple[Phrase, ...]]:
        """Each piece, with all its variants."""
        for part in parts:
            match part:
                case str():
                    yield (Phrase(words := self.reword(part), (words,)),)
                case Name() if isinstance(found := self.name(part), str):
                    yield (Phrase(found, ()),)
                case Name():
                    yield self._variants([parse(text) for text in found] or [()])
                case Variants():
                    yield self._variants(part.choices)
                case Condition():
                    yield from self.phrases(part.yes if evaluate(part.test, self.value) else part.no)
                case Number():
                    yield (Phrase(self._number(part), ()),)

    def _variants(self, choices: Sequence[Parts]) -> tuple[Phrase, ...]:
        first = self.pick(len(choices))
        return tuple(map(self._whole, (*choices[first:], *choices[:first])))

    def _whole(self, parts: Parts) -> Phrase:
        pieces = [ways[0] for ways in self.phrases(parts)]
        return Phrase("".join(it.text for it in pieces), tuple(words for it in pieces for words in it.fixed))

    def _number(self, part: Number) -> str:
        number, nouns = evaluate(part.value, self.value), [self._whole(it).text.strip() for it in part.nouns]
        return so_many(number, *reversed(nouns)) if nouns else str(number)
