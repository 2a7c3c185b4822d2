"""Writing lines and asking questions, on a terminal or off one."""

import os
import sys

from solo.console.basic import Console
from solo.console.terminal import Terminal


def open_console(plain: bool = False) -> Console:
    """The best console for this process."""
    basic = plain or os.environ.get("TERM") == "dumb" or os.environ.get("NO_COLOR")
    return Console(plain) if basic or not (sys.stdin.isatty() and sys.stdout.isatty()) else Terminal()
