"""Ways to sit down at a game: through the command line in this process, or at a real terminal."""

import json
import os
import shlex
import sys
import time
from pathlib import Path

import pexpect
import pyte
from click.testing import CliRunner

from solo.cli import solo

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
        self._stream = pyte.Stream(self.screen)

    def __enter__(self):
        self.wait_for_prompt()
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def rows(self):
        """Those that have scrolled away, and then those in view."""
        columns = range(self.screen.columns)
        gone = ["".join(row[x].data for x in columns) for row in self.screen.history.top]
        return [row.rstrip() for row in (*gone, *self.screen.display)]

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

    def wait_until(self, condition, seconds=60):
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

    def wait_for_prompt(self, below=-1):
        self.wait_until(lambda: self.ended or (self.line == ">" and self.depth > below))

    def press(self, keys):
        """Send keys that end a line, and return what is shown before the next prompt."""
        depth = self.depth
        self.child.send(keys)
        self.wait_for_prompt(below=depth)
        return "\n".join(self.rows[depth + 1 : self.depth + self.ended])

    def type(self, line):
        return self.press(f"{line}\r")


_OF_THE_TERMINAL = ("NO_COLOR", "COLUMNS", "LINES", "PROMPT_TOOLKIT_NO_CPR")
