"""What is wrong with a pack, and where."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from solo.model.errors import SoloError
from solo.model.text import counted, printable, slug

Severity = Literal["error", "warning"]
Keys = tuple[str | int, ...]
"""The way to a value: `("chases", "pit", "foes", 0, "card")`."""

Intact = Callable[[Keys], bool]
"""Whether all at and under some keys is as its author meant it."""

MOST_FAULTS = 200
WIDEST_QUOTE = 160


class Fault(NamedTuple):
    """A problem that knows its key. Its line is looked up only when somebody has to read about it."""

    keys: Keys
    message: str
    severity: Severity = "error"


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


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:WIDEST_QUOTE], known, n=1, cutoff=0.7)), None)


def hint(word: str, known: Iterable[str], most: int = 12) -> str:
    """A sentence, with a space before it, that helps someone who wrote `word` and meant one of `known`."""
    names = sorted(known)
    if guess := closest(word, names):
        return f" Did you mean `{guess}`?"
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= most else ""
