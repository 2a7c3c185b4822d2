"""A game's packs read and checked: content as far as it could be made out, with its faults."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from solo.model import slug
from solo.model.content.pack import Content
from solo.packs.amending import OR_AMEND
from solo.packs.changes import applied
from solo.packs.problems import MOST_FAULTS, Fault, Keys, Problem, first_of, tidied
from solo.packs.recipe import Recipe, collector_paused, layers_of
from solo.packs.references import References
from solo.packs.shapes import Reader, content_shape
from solo.packs.stack import ENTRY_TABLES, Stack
from solo.packs.validation import Validator
from solo.packs.voice import voice_faults


def stacked(recipe: Recipe) -> Stack:
    stack = Stack()
    for folder in layers_of(recipe):
        stack.add_pack(folder)
    return stack


class Draft:
    """Content as far as it could be read, with its faults. It is fit to play only if there are none."""

    def __init__(self, stack: Stack, changes: dict[str, Any]) -> None:
        self.stack = stack
        data = applied(stack.data, changes) if changes else stack.data
        aliases = _followed(data.get("aliases", {}))
        self.references = References(
            {table: data.get(table, {}) for table in ENTRY_TABLES}, aliases, stack.tables
        )
        reader = Reader(self.references)
        content: Content = reader.read(data, content_shape())
        self.content = replace(content, aliases=aliases)
        self.uses, self.entries = reader.uses, reader.entries
        self.texts, self.unheeded = reader.texts, reader.unheeded
        self.lost = {tidied(keys) for keys in reader.lost}
        self._around_lost = {keys[:length] for keys in self.lost for length in range(len(keys) + 1)}
        unamended = {keys for keys in reader.missing if keys[:-1] in stack.replaced}
        self.faults = [
            it._replace(message=f"{it.message} {OR_AMEND}") if it.keys in unamended else it
            for it in reader.faults
        ]
        self.faults += [*voice_faults(self.content, self.intact), *self._namesakes()]
        if stack.whole:
            self.faults += Validator(self.content, self.intact).faults(reader)
        else:
            # What seems to be missing may be in the text that could not be read.
            self.faults = [fault for fault in self.faults if fault.keys not in reader.absences]

    def _namesakes(self) -> Iterator[Fault]:
        """Only within one pack, or a new part would break the packs and parties that are laid over it."""
        for id_ in filter(self.content.characters.__contains__, self.content.parts):
            part, character = (self.stack.origin((table, id_)) for table in ("parts", "characters"))
            if part and character and part.folder == character.folder:
                yield Fault(("parts", id_), f"`{id_}` is also a character. Choose another id.")

    def intact(self, keys: Keys) -> bool:
        """Whether all at and under `keys` is as its author meant it, as far as anyone can tell."""
        if not self.lost:
            return True
        keys = tidied(keys)
        return keys not in self._around_lost and not any(keys[:n] in self.lost for n in range(len(keys)))

    def owns(self, keys: Keys) -> bool:
        """Whether `keys` lie in the topmost pack or party file, and not in a pack that it builds on."""
        source = self.stack.origin(keys)
        return source is not None and (source.folder, source.name) in self.stack.topmost

    @cached_property
    def problems(self) -> list[Problem]:
        return self.placed(self.faults, self.stack.problems)

    @collector_paused()
    def placed(self, faults: list[Fault], others: Iterable[Problem] = ()) -> list[Problem]:
        """Faults with their files and lines, in the order of those."""
        errors_first = sorted(faults, key=lambda fault: fault.severity)[: MOST_FAULTS + 1]
        problems = [*others, *map(self.stack.place, errors_first)]
        return first_of(sorted(problems, key=lambda it: (it.folder, it.file, it.line or 0)))


def _followed(aliases: dict[str, Any]) -> dict[str, str]:
    """Each old id with its newest one, however often it has been renamed."""
    step = {slug(old): slug(new) for old, new in aliases.items() if isinstance(new, str)}
    newest: dict[str, str] = {}
    for old in step:
        trail: dict[str, None] = {}
        while old in step and old not in newest and old not in trail:
            trail[old] = None
            old = step[old]
        newest |= dict.fromkeys(trail, newest.get(old, old))
    return newest
