"""What is wrong with a pack, and where."""

import sys
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Struct

from solo.model import SoloError, counted, printable, slug

Severity = Literal["error", "warning"]
Keys = tuple[str | int, ...]
"""The way to a value: `("chases", "pit", "foes", 0, "card")`."""

Intact = Callable[[Keys], bool]
"""Whether all at and under some keys is as its author meant it."""

MOST_NESTING = 32
TOO_DEEP = f"Tables and lists may be nested {MOST_NESTING} deep at most."

MOST_FAULTS = 200
WIDEST_QUOTE = 160
SHORTLIST, MOST_TO_GUESS_FROM = 100, 20_000


class Fault(NamedTuple):
    """A problem that knows its key. Its line is looked up only when somebody has to read about it."""

    keys: Keys
    message: str
    severity: Severity = "error"


def warning(keys: Keys, message: str) -> Fault:
    return Fault(keys, message, "warning")


class Problem(Struct, frozen=True):
    severity: Severity
    file: str
    """Within `folder`. Empty for a problem that lies in no file."""
    line: int | None
    message: str
    text: str = ""
    """The line as it was written."""
    key: str = ""
    folder: str = ""

    def __str__(self) -> str:
        path = "/".join(part for part in (self.folder, self.file) if part)
        where = f"{path}:{self.line}" if self.line else path
        head = ": ".join(part for part in (where, self.severity, self.key, self.message) if part)
        return printable(f"{head}\n{self.line:>6} | {self.text}" if self.text else head)


def warn(problem: Problem) -> None:
    """Tell the user of something that stops nothing. It goes to stderr, to keep out of a command's output."""
    print(problem, file=sys.stderr)


def first_of(problems: list[Problem]) -> list[Problem]:
    """As many problems as anyone would read."""
    if len(problems) <= MOST_FAULTS:
        return problems
    severity: Severity = "error" if any(p.severity == "error" for p in problems[MOST_FAULTS:]) else "warning"
    return [
        *problems[:MOST_FAULTS],
        Problem(severity, "", None, "There are more. Mend these and check again."),
    ]


class PackError(SoloError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.problems), f"{counted(len(self.problems), 'error')} to mend."])


def dotted(keys: Keys) -> str:
    return clipped(".".join(map(str, keys)))


def tidied(keys: Keys) -> Keys:
    return tuple([_slug(key) if isinstance(key, str) else key for key in keys])


_slug = lru_cache(maxsize=1024)(slug)


def clipped(text: str, width: int = WIDEST_QUOTE) -> str:
    return text if len(text) <= width else f"{text[:width]}..."


def closest(word: str, known: Collection[str]) -> str | None:
    from difflib import get_close_matches  # Late, since only a mistake needs it.

    word = word[:WIDEST_QUOTE]
    if len(known) > MOST_TO_GUESS_FROM:
        return None
    if len(known) > SHORTLIST:
        # difflib is slow, so it sees only those that have most pairs of letters in common.
        pairs = set(pairwise(word))
        known = nlargest(
            SHORTLIST, known, key=lambda name: (len(pairs.intersection(pairwise(name))), -len(name), name)
        )
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.7)), None)


def hint(word: str, known: Collection[str], most: int = 12) -> str:
    """A sentence, with a space before it, that helps someone who wrote `word` and meant one of `known`."""
    if guess := closest(word, known):
        return f" Did you mean `{guess}`?"
    return f" Choose from: {', '.join(sorted(known))}." if 0 < len(known) <= most else ""
