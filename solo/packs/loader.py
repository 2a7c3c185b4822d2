"""From a recipe to the content of one game."""

import gc
import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from solo.model import UsageError, slug
from solo.model.content.pack import Content
from solo.packs.amending import OR_AMEND
from solo.packs.changes import SET, applied
from solo.packs.files import read_folder
from solo.packs.library import CORE, SHIPPED
from solo.packs.problems import MOST_FAULTS, Fault, Keys, PackError, Problem, dotted, first_of, tidied
from solo.packs.references import References
from solo.packs.shapes import Reader, content_shape
from solo.packs.stack import ENTRY_TABLES, Stack, family
from solo.packs.validation import Validator
from solo.packs.voice import voice_faults


class Recipe(Struct, frozen=True):
    """All that it takes to load the same content again. Saves hold one."""

    pack: str
    paths: tuple[str, ...] = ()
    """Pack folders besides the installed ones."""
    changes: dict[str, Any] = {}
    """Data in the shape of a pack, merged over the packs key by key."""


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles. Searching them again and again nearly doubles its time."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@collector_paused()
def load(recipe: Recipe) -> Content:
    draft = Draft(stacked(recipe), recipe.changes)
    if not draft.problems:
        return draft.content
    if SET in recipe.changes:
        load(replace(recipe, changes={key: value for key, value in recipe.changes.items() if key != SET}))
        raise UsageError("\n".join(f"With --set, {dotted(it.keys)}: {it.message}" for it in draft.faults))
    raise PackError(draft.problems)


def digests(recipe: Recipe) -> dict[str, str]:
    """A hash of each pack's files, which line endings and byte order marks do not change."""
    hashes = {}
    for id_, folder in family(recipe.pack, recipe.paths).items():
        texts = "\0".join(f"{source.name}\0{source.text}" for source in read_folder(folder)[0])
        hashes[id_] = hashlib.sha256(texts.encode(errors="replace")).hexdigest()[:16]
    return hashes


def layers_of(recipe: Recipe) -> list[Path]:
    """Lowest first. The rules count on the shipped core's entries, so a changed copy is laid over them."""
    return list(dict.fromkeys([SHIPPED / CORE, *family(recipe.pack, recipe.paths).values()]))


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
