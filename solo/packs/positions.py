"""The line on which a key stands. Only needed once something is wrong, so toml-rs is imported late."""

import re
from contextlib import suppress
from typing import Any

from solo.model import slug
from solo.packs.problems import Keys, tidied

_HEADER = re.compile(r"\s*\[([^\[\]=]+)\]\s*(#.*)?$")


class Positions:
    def __init__(self, text: str) -> None:
        import toml_rs

        self._lines: dict[Keys, int] = {}
        self._as_written: dict[Keys, int] = {}
        """Tells apart two keys that differ only in spelling."""
        for number, line in enumerate(text.split("\n"), 1):
            # toml-rs places keys, but not the headers of tables.
            if header := _HEADER.match(line):
                self._note(tuple(part.strip(" \t\"'") for part in header[1].split(".")), number)
        # It is stricter than tomli in a few corners, where headers alone must do.
        with suppress(ValueError, RecursionError):
            self._walk((), toml_rs.load_with_metadata(text, toml_version="1.1.0").meta["nodes"])

    def line(self, keys: Keys) -> int | None:
        """The line of `keys`, or of the nearest table around it that is written down."""
        tidy = tidied(keys)
        around = (self._lines.get(tidy[:length]) for length in range(len(keys), 0, -1))
        return self._as_written.get(keys) or next(filter(None, around), None)

    def rename(self, written: str, meant: str) -> None:
        """Lets the keys under a misspelt table be found by its right name."""
        moved = {(slug(meant), *keys[1:]): n for keys, n in self._lines.items() if keys[0] == slug(written)}
        self._lines = moved | self._lines

    def _note(self, keys: Keys, line: int) -> None:
        self._as_written.setdefault(keys, line)
        keys = tidied(keys)
        while keys and line < self._lines.get(keys, line + 1):
            self._lines[keys] = line
            keys = keys[:-1]

    def _walk(self, keys: Keys, node: Any) -> None:
        if isinstance(node, list):
            for index, item in enumerate(node):
                self._walk((*keys, index), item)
        elif isinstance(node, dict):
            line = node.get("key_line", node.get("value_line"))
            if isinstance(line, int | tuple):
                self._note(keys, line if isinstance(line, int) else line[0])
                self._walk(keys, node.get("value"))
            else:
                for key, child in node.items():
                    self._walk((*keys, key), child)
