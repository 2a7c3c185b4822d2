"""Lines of input, which may be anything at all."""

import sys

from solo.base.errors import UsageError
from solo.base.text import printable

LONGEST_LINE = 20_000
ENDS_OF_INPUT = ("\x04", "\x1a")
"""Ctrl-D and Ctrl-Z, which a Windows console can pass on as characters."""


def read_line() -> str:
    """The next line of standard input, or "" at the end. Of one that is too long, just enough to tell so."""
    line = rest = sys.stdin.readline(LONGEST_LINE + len("\r\n"))
    while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE + 1)
    return "" if line.lstrip().startswith(ENDS_OF_INPUT) else line


def too_long(line: str) -> bool:
    return len(line.removesuffix("\n").removesuffix("\r")) > LONGEST_LINE


def as_typed(line: str) -> str:
    """What a line says, made safe. Raises UsageError if it must not be taken for an answer."""
    if too_long(line):
        raise UsageError(f"A line may hold {LONGEST_LINE:,} characters at most, so nothing was done.")
    typed = printable(line).strip()
    if line.strip() and not typed:  # Or a stray key would be Enter, and play the default.
        raise UsageError("That line held only control keys, so nothing was done.")
    return typed
