"""Narration as a person reads it: results before arithmetic, and a turn as one paragraph."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Literal

from msgspec.structs import replace

from solo.base.text import capital
from solo.console.lines import Line
from solo.model.grammar import fill

Detail = Literal["on", "brief", "off"]
"""How much is shown of the dice."""

SHORT = 120
"""A pack's words are a paragraph by themselves, if they are longer."""
SPENT, KEPT, CREW = "benny-spent", "benny-kept", "crew"
DEALT, CLOSED, RECKONED = "dealt", "scene-closed", "reckoned"
_EVENTFUL = (
    "state-changed", "wounds-changed", "fatigue-changed", "soaked", "ride-wounds-changed", "ride-changed",
    "marker-changed", "marker-out", "table-rolled",
)  # fmt: skip
_SUMMED_UP = ("coin-changed", "time-passed", "score-changed")
_GOODS = ("gained", "lost")
"""A reckoning has their routine lines, which are of items, and not those of vehicles or weapons."""


class Spending(Line, frozen=True):
    """A line that tells of one of the party's Bennies, with all that it takes to sum up several."""

    name: str = ""
    left: str = ""
    spending: str = ""
    """With `spender`, the game's wording of the phrase of that id."""
    spender: str = ""


def digest(lines: list[Line], dice: Detail, width: int) -> list[Line]:
    if dice == "on":
        stretches = _split(lines, lambda line: bool(line.gap or line.starts or line.kind == CLOSED))
        return [line for stretch in stretches for line in _results_first(stretch)]
    stretches = _split(_without_sums(lines), lambda line: _stands_alone(line) or _starts_a_paragraph(line))
    return [line for stretch in stretches for line in _condensed(stretch, dice == "brief", width)]


def account(lines: list[Line]) -> list[Line]:
    """Only the turning points of a scene, up to its end."""
    end = next((at for at, line in enumerate(lines) if line.kind == CLOSED), len(lines))
    turning = (line for line in lines[:end] if line.story and not line.routine)
    return [replace(line, gap=False, starts="") for line in turning] + lines[end:]


def _split(lines: list[Line], starts: Callable[[Line], bool]) -> list[list[Line]]:
    stretches: list[list[Line]] = []
    for line in lines:
        if not stretches or starts(line):
            stretches.append([])
        stretches[-1].append(line)
    return stretches


def _is_arithmetic(line: Line) -> bool:
    return line.tone == "dice" or line.kind in (SPENT, KEPT)


def _results_first(bout: list[Line]) -> list[Line]:
    ordered = sorted(bout, key=_is_arithmetic)
    return [replace(line, gap=bout[0].gap and not at) for at, line in enumerate(ordered)]


def _without_sums(lines: list[Line]) -> list[Line]:
    """What a scene's outcome gives and takes is said once, in its reckoning."""
    kept: list[Line] = []
    summing = False
    for line in reversed(lines):
        summing = line.kind == RECKONED or (summing and line.kind != CLOSED)
        if not (summing and (line.kind in _SUMMED_UP or (line.kind in _GOODS and line.routine))):
            kept.append(line)
    return kept[::-1]


def _stands_alone(line: Line) -> bool:
    return line.tone in ("title", "heading", "round", "choice", "quiet", "warning") or line.kind == CREW


def _starts_a_paragraph(line: Line) -> bool:
    return line.gap and line.starts != "bout"


def _condensed(stretch: list[Line], dice: bool, width: int) -> Iterator[Line]:
    head, theirs = stretch[0], stretch[0].starts == "their-turn"
    uneventful = theirs and not any(line.kind in _EVENTFUL for line in stretch)
    if _stands_alone(head):
        stretch = stretch[1:]
        if head.kind == "round-began" and stretch and stretch[0].kind == DEALT:
            head, stretch = replace(head, aside=stretch[0].brief), stretch[1:]
        yield replace(head, lead="  ", tone="ours") if head.kind == CREW else head
    prose = [line for line in stretch if not _is_arithmetic(line)]
    if uneventful and len(" ".join(line.text for line in prose)) > width:
        prose = _barest(prose)
    gap = head.gap and not head.starts and not _stands_alone(head)
    for at, paragraph in enumerate(_paragraphs(prose)):
        yield replace(paragraph, gap=gap and not at)
    yield from _spending(stretch)
    if dice and not uneventful:
        yield from _arithmetic([line for line in stretch if line.tone == "dice"], width)


def _barest(lines: list[Line]) -> list[Line]:
    """Without a Complication that came to nothing, or the pack's words for a move."""
    bouts = _split(lines, lambda line: bool(line.starts))
    kept = [it for bout in bouts if bout[0].kind != "complicated" or bout[-1].kind == "moved" for it in bout]
    moves = {at - 1 for at, line in enumerate(kept) if line.kind == "moved"}
    return [line for at, line in enumerate(kept) if line.kind != "text" or at not in moves] or lines


def _paragraphs(lines: list[Line]) -> list[Line]:
    paragraphs: list[Line] = []
    joins = False
    for line in lines:
        short = line.kind != RECKONED and len(line.text) <= SHORT and "\n" not in line.text
        if short and joins:
            paragraphs[-1] = replace(paragraphs[-1], text=f"{paragraphs[-1].text} {line.text}")
        else:
            paragraphs.append(line)
        joins = short
    return paragraphs


def _spending(stretch: list[Line]) -> Iterator[Line]:
    """The party's. The foes' Bennies show in their rolls."""
    spent = [line for line in stretch if isinstance(line, Spending)]
    counts, latest = Counter(it.name for it in spent), {it.name: it for it in spent}
    each = (
        fill(it.spender, {"name": name, "count": counts[name], "left": it.left})
        for name, it in latest.items()
    )
    spenders = ", ".join(filter(str.strip, each))
    summary = capital(fill(spent[0].spending, {"spenders": spenders})).strip() if spenders else ""
    if said := [*filter(None, [summary]), *(line.text for line in stretch if line.kind == KEPT)]:
        yield Line(" ".join(said), "ours", SPENT, lead="  ")


def _totals(rolls: list[Line]) -> str:
    """A reroll follows on from its roll, if that is there."""
    totals: list[str] = []
    for line in rolls:
        what, again, total = line.brief.partition(" again ")
        if again and totals and totals[-1].startswith(what):
            totals[-1] += f", then {total}"
        else:
            totals.append(line.brief)
    return capital("; ".join(totals))


def _arithmetic(rolls: list[Line], width: int) -> Iterator[Line]:
    """One line: in full if there is room, and otherwise the totals, as far as they go."""
    told = [line for line in rolls if line.brief]
    text = " ".join(line.text for line in told)
    if len(text) > width - 2:
        text = _totals(told) + "."
    if len(text) > width - 2:
        text = re.sub(r"'s [^;]+? (?=-?\d|Critical|again)", " ", text)  # Without the skills.
    if len(text) > width - 2:
        start = text[: width - 20].rpartition("; ")[0]
        text = start and f"{start}; more in `log`."
    if text:
        yield Line(text, "dice", told[0].kind)
