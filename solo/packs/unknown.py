"""Names on a hero's sheet that no pack has. In a party file they are kept, with no effect."""

from typing import Any

from solo.model.content.fields import ATTRIBUTES
from solo.packs.draft import Draft
from solo.packs.names import Label, as_id
from solo.packs.problems import Fault, clipped, warning
from solo.packs.spellings import items

KEPT = ("skills", "edges", "hindrances", "abilities", "powers")


def blank_entry(table: str, written: str) -> tuple[str, dict[str, Any]]:
    """An id and an entry that `written` will find, and that does nothing."""
    name = clipped(" ".join(written.split()))
    if table == "skills":
        return as_id(name), {"name": name, "attribute": "smarts", "inert": True}
    label = Label.of(name, hindrance=table == "hindrances")
    if label.severity:
        return as_id(f"{label.name} {label.severity}"), {"name": label.name, "severity": label.severity}
    return as_id(name), {"name": name}


def keep_unknown(draft: Draft) -> list[Fault]:
    """Add such entries to the draft's stack, as its topmost file's own, and give a warning for each."""
    stack, warnings = draft.stack, []
    complaints = {fault.keys: fault.message for fault in draft.faults}
    for table, written, keys in draft.references.unknown:
        if keys[0] != "characters" or table not in KEPT or keys not in complaints or not draft.owns(keys):
            continue
        id_, entry = blank_entry(table, written)
        if id_ and len(items(written)) == 1 and not (table == "skills" and id_ in ATTRIBUTES):
            stack.adopt(table, id_, entry)
            warnings.append(warning(keys, f"{complaints[keys]} For now it is kept, and has no effect."))
    return warnings
