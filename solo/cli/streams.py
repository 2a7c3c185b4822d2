"""The standard streams, which may be closed, full, or in any encoding."""

import io
import sys
from contextlib import suppress

import click

from solo.base.text import printable


def prepare() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The shell has closed it.
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace")


def complain(message: str) -> None:
    """A message may quote the user's text. If it cannot be written either, the exit status has to do."""
    with suppress(OSError):
        click.echo(printable(message), err=True)


def let_go() -> None:
    """Python would try a failed stream again as it exits, with a warning and an exit status of its own."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()
