"""A game's packs laid one over another, still as raw data, with a record of which file gave what."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from solo.model import slug
from solo.model.content.pack import PACK_FORMAT, STORY_TABLES, Pack
from solo.packs.amending import AMEND, laid_over
from solo.packs.files import MANIFEST, Source, read_folder
from solo.packs.positions import Positions
from solo.packs.problems import (
    MOST_FAULTS,
    Fault,
    Keys,
    PackError,
    Problem,
    closest,
    dotted,
    first_of,
    hint,
)
from solo.packs.shapes import content_shape
from solo.packs.sheets import SHEET_TABLES, spelt_out
from solo.packs.syntax import SET_ASIDE, parse
from solo.packs.wording import key_name

_PLAIN_TABLES = ("pack", "party", "rules", "journey", "voice", "aliases")
ENTRY_TABLES = tuple(table for table in Pack.__struct_fields__ if table not in _PLAIN_TABLES)


class Stack:
    def __init__(self) -> None:
        self.data: dict[str, dict[str, Any]] = {}
        self.origins: dict[tuple[str, str], Source] = {}
        """The file of each entry, by table and id."""
        self.problems: list[Problem] = []
        self.whole = True
        """False if some text could not be read, so that anything may be missing."""
        self.manifest = Source(Path(), "")
        """The topmost pack's."""
        self.topmost: set[tuple[Path, str]] = set()
        """The folder and name of each file of the topmost pack, or of a party file over it."""
        self.tables: tuple[str, ...] = ()
        """Those that these files can hold."""
        self.losses: list[Fault] = []
        """Warnings of what their entries have dropped from those that they replace."""
        self.totals: dict[tuple[str, str], dict[str, int]] = {}
        """The Parry and Toughness that characters' sheets state."""
        self.replaced: set[Keys] = set()
        """The entries that stand over others."""
        self._positions: dict[str, Positions] = {}

    def add_pack(self, folder: Path) -> None:
        sources, problems = read_folder(folder)
        self._report(problems)
        self.whole &= not problems
        self.manifest = next(iter(sources), Source(folder, MANIFEST))
        for table in ("pack", "playthroughs"):
            self.data[table] = {}
            self.origins = {entry: source for entry, source in self.origins.items() if entry[0] != table}
        self.add_files(sources, tuple(field.name for field in content_shape().fields))
        adventures = self.data.get("adventures", {})
        self.data["adventures"] = {id_: adventures[id_] for id_ in self.own("adventures")} | adventures

    def add_files(self, sources: list[Source], tables: tuple[str, ...], amending: bool = False) -> None:
        """Files of one pack, between which no id may come twice. With `amending`, no entry need say that."""
        self.topmost, self.tables = {(source.folder, source.name) for source in sources}, tables
        self.losses = []
        seen: dict[tuple[str, str], tuple[str, Source]] = {}
        for source in sources:
            for table, written, entry in self._entries(source, tables):
                id_ = slug(written)
                kin = STORY_TABLES if table in STORY_TABLES else (table,)
                if (kin[0], id_) in seen:
                    self._duplicate(table, written, source, *seen[kin[0], id_])
                    continue
                seen[kin[0], id_] = table, source
                if table in ENTRY_TABLES and isinstance(entry, dict):
                    if amending and id_ in self.data.get(table, {}) and AMEND not in map(key_name, entry):
                        entry = entry | {AMEND: True}
                    entry = self._laid_over(table, written, entry, source)
                for other in kin:
                    if other != table:
                        self.data.get(other, {}).pop(id_, None)
                self.data.setdefault(table, {})[id_] = entry
                self.origins.pop((table, id_), None)
                self.origins[table, id_] = source

    def adopt(self, table: str, id_: str, entry: dict[str, Any]) -> None:
        """Add an entry as if the topmost manifest had it, unless its id is taken."""
        if id_ not in self.data.setdefault(table, {}):
            self.data[table][id_], self.origins[table, id_] = entry, self.manifest

    def own(self, table: str) -> list[str]:
        """The ids that the topmost files give a table, in their order."""
        origins = ((id_, source) for (name, id_), source in self.origins.items() if name == table)
        return [id_ for id_, source in origins if (source.folder, source.name) in self.topmost]

    def _laid_over(self, table: str, written: str, entry: dict[str, Any], source: Source) -> dict[str, Any]:
        others = self.data.get(table, {})
        if table in SHEET_TABLES:
            entry, self.totals[table, slug(written)], faults = spelt_out(table, written, entry)
            self._report([self.place(fault, source) for fault in faults])
        entry, fault = laid_over(table, written, entry, others)
        if slug(written) in others:
            self.replaced.add((table, slug(written)))
        if fault and fault.severity == "warning":
            self.losses.append(fault)
        elif fault:
            self._fault(source, fault.keys, fault.message)
        return entry

    def place(self, fault: Fault, source: Source | None = None) -> Problem:
        """A fault with its file and line."""
        source = source or self.origin(fault.keys) or self.manifest
        return source.problem(
            fault.message, self._line(source, fault.keys), dotted(fault.keys), fault.severity
        )

    def origin(self, keys: Keys) -> Source | None:
        return self.origins.get((str(keys[0]), slug(str(keys[1])))) if len(keys) > 1 else None

    def _line(self, source: Source, keys: Keys) -> int | None:
        if source.text not in self._positions:
            self._positions[source.text] = Positions(parse(source.text).text)
        return self._positions[source.text].line(keys) or (1 if source.text else None)

    def _entries(self, source: Source, tables: tuple[str, ...]) -> Iterator[tuple[str, str, Any]]:
        parsed = parse(source.text)
        self._report(parsed.problems(source))
        self.whole &= parsed.whole
        for written, entries in parsed.data.items():
            if written == SET_ASIDE and parsed.faults:
                continue
            table = key_name(written)
            if table == "pack" and table in tables and source.name != MANIFEST:
                self._fault(source, (written,), f"The [pack] table belongs in {MANIFEST}, and only there.")
                continue
            if table in ("pack", "party"):
                self._refuse_if_newer(table, entries, source)
            if not isinstance(entries, dict):
                example = table if table in tables else "characters"
                header = example if example in _PLAIN_TABLES else f"{example}.my-id"
                advice = f"Put it under a header in single brackets, such as [{header}]."
                self._fault(source, (written,), f"`{written}` is not a table of entries. {advice}")
                self.whole &= table not in tables
                continue
            if table not in tables:
                advice = _MISPLACED.get(table) or hint(table, tables, most=len(tables))
                self._fault(
                    source, (written,), f"`{written}` is not a table that this file can hold.{advice}"
                )
                if table in _MISPLACED or not (guess := closest(table, tables)):
                    continue
                self._positions[source.text].rename(written, table := guess)
            yield from ((table, id_, entry) for id_, entry in entries.items())

    def _refuse_if_newer(self, table: str, about: Any, source: Source) -> None:
        version = about.get("format") if isinstance(about, dict) else None
        if isinstance(version, int) and version > PACK_FORMAT:
            message = f"This needs a newer solo: this one reads formats up to {PACK_FORMAT}."
            raise PackError([self.place(Fault((table, "format"), message), source)])

    def _duplicate(self, table: str, id_: str, source: Source, first_table: str, first: Source) -> None:
        where = f"{first.name}, line {self._line(first, (first_table, id_))}"
        shared = "" if table == first_table else " Places, scenes and endings share one set of ids."
        message = (
            f"`{slug(id_)}` is already used, by [{first_table}] in {where}.{shared} Rename one of the two."
        )
        self._fault(source, (table, id_), message)

    def _fault(self, source: Source, keys: Keys, message: str) -> None:
        self._report([self.place(Fault(keys, message), source)])

    def _report(self, problems: list[Problem]) -> None:
        self.problems += problems
        if len(self.problems) > MOST_FAULTS:
            raise PackError(first_of(self.problems))


_MISPLACED = {"party": " If this is a party file, move it out of the pack's folder."}


def refusal(folder: Path, fault: Fault) -> PackError:
    """Of a pack that cannot be stacked at all."""
    stack = Stack()
    stack.add_pack(folder)
    return PackError([*stack.problems, stack.place(fault)])
