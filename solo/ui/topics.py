"""The rules in brief, for tips and for `rules TOPIC`."""

from functools import cache
from pathlib import Path

import msgspec
import tomli
from msgspec import Struct

from solo.console.lines import Line
from solo.model import Content, UsageError
from solo.model.wording import source_text
from solo.packs.problems import clipped
from solo.rules.fight.actions import FightAction
from solo.ui.matching import respelled, words_of


class Topic(Struct, frozen=True):
    tip: str
    more: str
    also: tuple[str, ...] = ()
    """Other names for it."""


@cache
def topics() -> dict[str, Topic]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return msgspec.convert(tomli.loads(text), dict[str, Topic])


def explain(content: Content, typed: str) -> list[Line]:
    """A topic, an action, an Edge or a Hindrance. With nothing typed, the list of topics."""
    if not typed:
        return [Line(f"Type `rules` and the name of an action or an Edge, or one of: {', '.join(topics())}.")]
    pages = {
        " ".join(words_of(name)): [id_.replace("-", " ").title(), topic.tip, *topic.more.splitlines()]
        for id_, topic in topics().items()
        for name in (id_, *topic.also)
    }
    for feature in (*content.edges.values(), *content.hindrances.values()):
        pages[" ".join(words_of(feature.name))] = [feature.name, source_text(content, feature)]
    for action in FightAction.known:
        name = " ".join(words_of(action.verb))
        about = [name.title(), " ".join((action.__doc__ or "").split())]
        fuller = next((page for title, page in pages.items() if title in (name, f"{name}s")), None)
        pages.setdefault(name, fuller or about)
    for wanted in filter(None, (" ".join(words_of(typed)), respelled(typed, " ".join(pages).split()))):
        if page := pages.get(wanted) or next((pages[it] for it in pages if it.startswith(wanted)), None):
            return [Line(page[0], "round"), *(Line(text) for text in page[1:] if text)]
    raise UsageError(f"There is nothing on `{clipped(typed)}`. `rules` lists the topics.")
