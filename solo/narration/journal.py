"""What goes into a game's journal, and the journal as Markdown."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from solo.console.lines import Line
from solo.model import listed, printable
from solo.saves import Entry, Listed
from solo.shelf import Summary

ROUND, VERDICT, CHOICE = "round-began", "scene-closed", "chose"
PROSE = ("text", "ended", "interlude")
"""The events whose words are the pack's."""
INTERLUDE = "interlude"
REMEMBERED = 800
"""The entries to read back for `recently_told`. It keeps half as many, since some are the player's."""
LONGEST_SENTENCE = 120
"""Anything longer is a paragraph by itself."""

_EMPHASIS = {ROUND: "**", VERDICT: "**", CHOICE: "*"}
_ASIDE = re.compile(r" \([^()]*\)(?=\.?$)")
_INLINE = re.compile(r"[\\`*_\[\]<>~|$#]|&(?=#?\w+;)")
_LINE_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")
_RESULTS = {"win": "a win", "loss": "a loss", "draw": "a draw"}


def entries_of(lines: Iterable[Line]) -> Iterator[Entry]:
    """What the journal keeps of narration."""
    for line in lines:
        if line.tone == "heading":
            yield Entry("heading", line.text, line.kind)
        elif line.tone != "title":
            yield Entry("story" if line.story else "mechanics", line.text, line.kind, line.gap, line.routine)


def recently_told(so_far: list[str], entries: Iterable[Entry]) -> list[str]:
    """The latest lines, which narration tries not to repeat. An empty one marks where a scene began."""
    fresh = [
        "" if entry.kind == "heading" else entry.text
        for entry in entries
        if entry.event and entry.kind != "tale"
    ]
    return [*so_far, *fresh][-REMEMBERED // 2 :]


def markdown(save: Listed, entries: Iterable[Entry], mechanics: bool = False) -> str:
    """The story, and with `mechanics` the rolls behind it."""
    title = save.summary.title if save.summary else save.name
    told = _tales_in_place(entries) if mechanics else story_of(entries)
    if told and (told[0].kind, told[0].text) == ("heading", title):
        del told[0]
    blocks = [f"# {_line(title)}", *_opening(save), *map(_block, _runs(told)), "---", _closing(save)]
    return "\n\n".join(blocks) + "\n"


def byline(summary: Summary) -> str:
    parted = f", and for part of the way {listed(list(summary.parted))}" if summary.parted else ""
    return f"With {listed(list(summary.party))}{parted}."


def story_of(entries: Iterable[Entry]) -> list[Entry]:
    """A chase or task is left as its turning points, and short sentences are gathered into paragraphs."""
    runs = _runs(_story_only(_tales_in_place(entries)))
    return [replace(run[0], text=" ".join(entry.text for entry in run), gap=True) for run in runs]


def _tales_in_place(entries: Iterable[Entry]) -> list[Entry]:
    """A tale for an Interlude is typed at the next prompt, which may be a day further on."""
    placed: list[Entry] = []
    for entry in entries:
        fireside = (at + 1 for at, it in enumerate(placed) if it.event == INTERLUDE)
        moves = entry.kind == "tale" and entry.event == INTERLUDE
        placed.insert(max(fireside, default=len(placed)) if moves else len(placed), entry)
    return placed


def _opening(save: Listed) -> Iterator[str]:
    if save.summary:
        yield f"*{_line(byline(save.summary))}*"
    if save.setup and save.setup.sandbox:
        yield "**Sandbox game:** its dice, cards or state may have been set by hand."


def _closing(save: Listed) -> str:
    facts = []
    if summary := save.summary:
        if summary.result:
            facts.append(f"Ended in {_RESULTS[summary.result]} on day {summary.day}.")
        else:
            where = f": {summary.where}" if summary.where else ""
            facts.append(f"Still under way on day {summary.day}{where}.")
    if setup := save.setup:
        rules = setup.recipe.changes.get("rules")
        if rules and isinstance(rules, dict):
            facts.append(f"House rules: {', '.join(_rule(*rule) for rule in rules.items())}.")
        facts.append(f"Seed {setup.seed}.")
    return f"*{_line(' '.join(facts))}*"


def _rule(name: str, value: object) -> str:
    return f"{name}={'on' if value is True else 'off' if value is False else value}"


def _story_only(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Without the rolls, or the rules and costs that the narrator puts in brackets."""
    gap = False
    for entry in entries:
        gap = gap or entry.gap
        if (entry.kind != "mechanics" and not entry.routine) or entry.event == VERDICT:
            narrated = entry.kind == "story" and entry.event not in PROSE
            yield replace(entry, text=_ASIDE.sub("", entry.text) if narrated else entry.text, gap=gap)
            gap = False


def _runs(entries: Iterable[Entry]) -> list[list[Entry]]:
    runs: list[list[Entry]] = []
    for entry in entries:
        if runs and _follows_on(runs[-1][-1], entry):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    return runs


def _follows_on(last: Entry, entry: Entry) -> bool:
    """Rolls make a list, and the short sentences of a turn make a paragraph."""
    if entry.kind != last.kind or {last.event, entry.event} & {ROUND, VERDICT, CHOICE}:
        return False
    short = max(len(last.text), len(entry.text)) <= LONGEST_SENTENCE
    return entry.kind == "mechanics" or (entry.kind == "story" and short and not entry.gap)


def _block(run: list[Entry]) -> str:
    kind, event, text = run[0].kind, run[0].event, " ".join(entry.text for entry in run)
    if kind == "heading":
        return f"## {_line(text)}"
    if kind in ("note", "tale"):
        return ("> **Note:** " if kind == "note" else "> ") + "\n>\n> ".join(_paragraphs(text))
    if event in _EMPHASIS:
        return f"{_EMPHASIS[event]}{_line(text)}{_EMPHASIS[event]}"
    if kind == "mechanics":
        return "\n".join(f"- {_line(entry.text)}" for entry in run)
    return "\n\n".join(_paragraphs(text))


def _paragraphs(text: str) -> list[str]:
    return [_line(paragraph) for paragraph in re.split(r"\n\s*\n", text) if paragraph.strip()]


def _line(text: str) -> str:
    """`text` on one line, with nothing in it that Markdown would take for markup."""
    return _LINE_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", " ".join(printable(text).split())))
