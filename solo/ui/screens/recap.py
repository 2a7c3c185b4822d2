"""How a sitting opens and closes."""

import shlex

from solo.saves import Save
from solo.saves.summary import summarise
from solo.ui.lines import Line, apart
from solo.ui.screens import reports
from solo.ui.screens.layout import Layout

LOOK_BACK = 200
LAST_LINES = 4
LAST_NOTES = 3


def recap(save: Save, layout: Layout) -> list[Line]:
    """Where the player left off, with their latest notes."""
    summary, entries = summarise(save.game), save.journal(LOOK_BACK)
    story = [entry.text for entry in entries if entry.kind in ("story", "tale")][-LAST_LINES:]
    notes = [entry.text for entry in entries if entry.kind == "note"][-LAST_NOTES:]
    lines = [Line(layout.joined(summary.title, summary.where), "title", gap=True)]
    lines += [Line("When you left off:", "quiet")] * bool(story)
    lines += [Line(text, "story") for text in story] + [Line(text, lead="Your note: ") for text in notes]
    return lines if summary.ending else lines + apart(reports.status(save.game, layout))


def ending(save: Save, layout: Layout) -> list[Line]:
    result, sandbox = summarise(save.game).result, " A sandbox game." * save.setup.sandbox
    assert result
    last = f"Seed {save.setup.seed}.{sandbox} For the whole story: solo journal {shlex.quote(save.name)}"
    return [*reports.summing_up(save.game, result, layout), Line(last, "quiet")]


def farewell(save: Save) -> Line:
    if not save.safe:
        return Line("The game could not be saved. Any earlier save is unharmed.", "warning")
    return Line(f"Saved. To go on: solo resume {shlex.quote(save.name)}", "quiet")
