"""Ways to sit down at a game: through the command line in this process, or at a real terminal."""

import json
import os
import shlex
import sys
import time
from itertools import pairwise
from pathlib import Path

import pexpect
import pyte
from click.testing import CliRunner

from solo.cli import solo
from solo.console.terminal import MORE

STARTS_READING, CURSOR_SHOWN, TOP_LEFT = "\x1b[?2004h", "\x1b[?25h", "\x1b[1;1H"

PACKS = Path(__file__).parents[1] / "fixtures" / "packs"
FERRY = f"last-ferry --pack {shlex.quote(str(PACKS / 'ferry-road'))}"
TOLL = f"toll-run --pack {shlex.quote(str(PACKS / 'ferry-road'))} --foe-ai scripted"
DUEL = f"duel --pack {shlex.quote(str(PACKS / 'duel'))} --foe-ai scripted"


def run(command, *typed):
    lines = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(solo, shlex.split(command), input=lines, catch_exceptions=False)


def screen(command, *typed):
    """All that a game prints off a terminal, where what is typed is echoed."""
    result = run(command, *typed)
    assert result.exit_code == 0, result.output
    return result.output


def reply(command, *typed):
    """What the last typed line brought."""
    return screen(command, *typed).split("\n> ")[len(typed)].partition("\n")[2]


def objects(command, *typed):
    return [json.loads(line) for line in screen(f"{command} --json", *typed).splitlines()]


def saved(name):
    """The moment that a save holds."""
    return json.loads((Path(os.environ["SOLO_SAVES"]) / f"{name}.json").read_bytes())["now"]["record"]


class Terminal:
    """The game in a pseudo-terminal, with its screen as a terminal would draw it."""

    def __init__(self, command, columns=80, rows=50, **environment):
        inherited = {name: value for name, value in os.environ.items() if name not in _OF_THE_TERMINAL}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "solo", *shlex.split(command)],
            env=inherited | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment,
            dimensions=(rows, columns),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.screen = pyte.HistoryScreen(columns, rows, history=10_000)
        self.screen.write_process_input = self.child.send
        self.raw, self.ended = "", False
        self.live = "--plain" not in command and not {"TERM", "NO_COLOR"} & set(environment)
        self.views = []
        """Each time that it has waited for a key: how many rows had scrolled away, and all the rows."""
        self._stream, self._gone = pyte.Stream(self.screen), []

    def __enter__(self):
        self.settle()
        self.read_on()
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def rows(self):
        """Those that have scrolled away, and then those in view."""
        for row in list(self.screen.history.top)[len(self._gone) :]:
            self._gone.append("".join(row[x].data for x in range(max(row, default=0) + 1)).rstrip())
        return self._gone + [row.rstrip() for row in self.screen.display]

    @property
    def view(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def line(self):
        """The one that the cursor is on."""
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[x].data for x in range(self.screen.columns)).rstrip()

    @property
    def depth(self):
        return len(self.screen.history.top) + self.screen.cursor.y

    def wait_until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert not self.ended and time.monotonic() < deadline, self.text
            try:
                data = self.child.read_nonblocking(65536, 0.05)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                self.ended = True
                self.child.wait()
            else:
                self.raw += data
                self._stream.feed(data)

    @property
    def paused(self):
        return self.line.startswith(MORE)

    def settle(self, since=0, below=-1):
        """Wait for a prompt or a pause that has come since so much was written, and keep the screen."""

        def waits():
            if not self.live:
                return self.line == ">" and self.depth > below
            fresh = self.raw[since:].rpartition(STARTS_READING)
            return bool(fresh[1]) and (self.paused or (self.line == ">" and fresh[2].endswith(CURSOR_SHOWN)))

        self.wait_until(lambda: self.ended or waits())
        self.views.append((len(self.screen.history.top), self.rows))

    def read_on(self):
        while self.paused and not self.ended:
            self.send("\r")

    def send(self, keys):
        since, depth = len(self.raw), self.depth
        self.child.send(keys)
        self.settle(since, depth)

    def press(self, keys):
        """Send keys that end a line, read through any pauses, and return all that is new."""
        before = self.rows[: self.depth]
        self.send(keys)
        self.read_on()
        return "\n".join(self.rows[first_change(before, self.rows) :]).rstrip()

    def type(self, line):
        return self.press(f"{line}\r")

    def resize(self, columns, rows):
        """pyte drops the rows that a real terminal would scroll away, so they are scrolled first."""
        over = max(0, self.screen.cursor.y + 2 - rows)
        x, y = self.screen.cursor.x, self.screen.cursor.y
        self._stream.feed(f"\x1b[{self.screen.lines};1H" + "\n" * over + f"\x1b[{y - over + 1};{x + 1}H")
        self.screen.lines = min(rows, self.screen.lines)
        self.screen.resize(rows, columns)
        since = len(self.raw)
        self.child.setwinsize(rows, columns)
        self.wait_until(
            lambda: (
                self.raw.endswith(CURSOR_SHOWN) and STARTS_READING in self.raw[since:].partition(TOP_LEFT)[2]
            )
        )
        self.views.append((0, self.rows))  # All that it has moved was on show before.

    def lost_unread(self):
        """Rows that had left the screen before the first chance to read them, apart from echoes."""
        lost = []
        for (_, before), (top, after) in pairwise([(0, []), *self.views]):
            lost += after[first_change(before, after) : top]
        return [row for row in lost if row and not row.startswith(">")]


def first_change(before, after):
    return next(
        (at for at, (old, new) in enumerate(zip(before, after, strict=False)) if old != new), len(before)
    )


_OF_THE_TERMINAL = ("NO_COLOR", "COLUMNS", "LINES", "PROMPT_TOOLKIT_NO_CPR")
