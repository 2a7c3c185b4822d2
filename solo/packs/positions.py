"""The line on which a key stands. Only needed once something is wrong, so toml-rs is imported late."""

import re
from typing import Any

from solo.model.text import slug
from solo.packs.problems import Keys

_HEADER = re.compile(r"\s*\[([^\[\]=]+)\]\s*(#.*)?$")


class Positions:
    def __init__(self, text: str) -> None:
        import toml_rs

        self._lines: dict[Keys, int] = {}
        for number, line in enumerate(text.split("\n"), 1):
            # toml-rs places keys, but not the headers of tables.
            if header := _HEADER.match(line):
                self._note(tuple(slug(part.strip(" \t\"'")) for part in header[1].split(".")), number)
        try:
            self._walk((), toml_rs.load_with_metadata(text, toml_version="1.1.0").meta["nodes"])
        except (ValueError, RecursionError):
            return  # It is stricter than tomli in a few corners; headers alone must do.

    def line(self, keys: Keys) -> int | None:
        """The line of `keys`, or of the nearest table around it that is written down."""
        keys = tuple(slug(key) if isinstance(key, str) else key for key in keys)
        return next((self._lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self._lines), None)

    def rename(self, written: str, meant: str) -> None:
        """Lets the keys under a misspelt table be found by its right name."""
        moved = {(slug(meant), *keys[1:]): n for keys, n in self._lines.items() if keys[0] == slug(written)}
        self._lines = moved | self._lines

    def _note(self, keys: Keys, line: int) -> None:
        for length in range(1, len(keys) + 1):
            self._lines[keys[:length]] = min(line, self._lines.get(keys[:length], line))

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
                    self._walk((*keys, slug(key)), child)
