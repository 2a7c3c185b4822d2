"""A game's journal as Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from solo.model.text import listed, printable
from solo.saves import Entry, Listed

_INLINE = re.compile(r"[\\`*_\[\]<>~|$#]|&(?=#?\w+;)")
_LINE_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")
_RESULTS = {"win": "a win", "loss": "a loss", "draw": "a draw"}


def markdown(save: Listed, entries: Iterable[Entry], mechanics: bool = False) -> str:
    """The story, and with `mechanics` the rolls behind it."""
    title = save.summary.title if save.summary else save.name
    told = [entry for entry in entries if mechanics or entry.kind != "mechanics"]
    if told[:1] == [Entry("heading", title)]:
        del told[0]
    blocks = [f"# {_line(title)}", *_opening(save), *_blocks(told), "---", _closing(save)]
    return "\n\n".join(blocks) + "\n"


def _opening(save: Listed) -> Iterator[str]:
    if save.summary:
        yield f"*With {_line(listed(list(save.summary.party)))}.*"
    if save.setup and save.setup.sandbox:
        yield "**Sandbox game:** its dice, cards or state may have been set by hand."


def _closing(save: Listed) -> str:
    facts = []
    if summary := save.summary:
        if summary.result:
            facts.append(f"Ended in {_RESULTS[summary.result]} on day {summary.day}.")
        else:
            facts.append(f"Still under way on day {summary.day}{f': {summary.where}' * bool(summary.where)}.")
    if setup := save.setup:
        rules = setup.recipe.changes.get("rules")
        if rules and isinstance(rules, dict):
            facts.append(f"House rules: {', '.join(_rule(*rule) for rule in rules.items())}.")
        facts.append(f"Seed {setup.seed}.")
    return f"*{_line(' '.join(facts))}*"


def _rule(name: str, value: object) -> str:
    return f"{name}={'on' if value is True else 'off' if value is False else value}"


def _blocks(entries: list[Entry]) -> Iterator[str]:
    for kind, run in groupby(entries, key=lambda entry: entry.kind):
        texts = [entry.text for entry in run]
        if kind == "mechanics":
            yield "\n".join(f"- {_line(text)}" for text in texts)
        elif kind == "heading":
            yield from (f"## {_line(text)}" for text in texts)
        elif kind == "story":
            yield from (paragraph for text in texts for paragraph in _paragraphs(text))
        else:
            lead = "> **Note:** " if kind == "note" else "> "
            yield from (lead + "\n>\n> ".join(_paragraphs(text)) for text in texts)


def _paragraphs(text: str) -> list[str]:
    return [_line(paragraph) for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


def _line(text: str) -> str:
    """`text` on one line, with nothing in it that Markdown would take for markup."""
    return _LINE_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", " ".join(printable(text).split())))
