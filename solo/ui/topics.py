"""The rules in brief and the game's own words, for tips and for `rules TOPIC`."""

import re
from functools import cache
from pathlib import Path

import msgspec
import tomli
from msgspec import Struct


class Topic(Struct, frozen=True):
    tip: str
    more: str
    also: tuple[str, ...] = ()
    """Other names for it."""


class Term(Struct, frozen=True):
    shows: str
    topic: str
    means: str = ""

    @property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.shows, re.MULTILINE)


@cache
def topics() -> dict[str, Topic]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), dict[str, Topic])


@cache
def terms() -> dict[str, Term]:
    text = Path(__file__).with_name("terms.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), dict[str, Term])
