"""What a game's content is made from."""

import gc
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct

from solo.model import SoloError
from solo.packs.files import read_folder
from solo.packs.library import CORE, SHIPPED, Paths, folders, requires
from solo.packs.problems import Fault, hint

MOST_PACKS = 50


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


class Edition(Struct, frozen=True):
    """A recipe's packs as they are now."""

    homes: dict[str, Path]
    hashes: dict[str, str]
    """Of each one's files, which line endings and byte order marks do not change."""
    layers: tuple[tuple[str, int], ...]
    """Each one's hash, and how many of its files cannot be read."""


def edition_of(recipe: Recipe) -> Edition:
    homes = family(recipe.pack, recipe.paths)
    layers = {folder: _hashed(folder) for folder in _layers(homes)}
    return Edition(homes, {id_: layers[folder][0] for id_, folder in homes.items()}, tuple(layers.values()))


def _hashed(folder: Path) -> tuple[str, int]:
    sources, problems = read_folder(folder)
    texts = "\0".join(f"{source.name}\0{source.text}" for source in sources)
    return hashlib.sha256(texts.encode(errors="replace")).hexdigest()[:16], len(problems)


def layers_of(recipe: Recipe) -> list[Path]:
    return _layers(family(recipe.pack, recipe.paths))


def _layers(homes: dict[str, Path]) -> list[Path]:
    """Lowest first. The rules count on the shipped core's entries, so a changed copy is laid over them."""
    return list(dict.fromkeys([SHIPPED / CORE, *homes.values()]))


def family(pack: str, paths: Paths) -> dict[str, Path]:
    """A pack and all that it builds on, lowest first."""
    known = folders(paths)
    if pack not in known:
        raise SoloError(f"There is no pack `{pack}`.{hint(pack, known)} Add its folder with --pack PATH.")
    order: dict[str, Path] = {}

    def add(trail: tuple[str, ...]) -> None:
        for at, needed in enumerate(requires(known[trail[-1]])):
            if needed in trail:
                message = f"Packs require each other in a circle: {' > '.join((*trail, needed))}."
            elif needed not in known:
                advice = hint(needed, known, most=0) or " Install it, or add its folder with --pack PATH."
                message = f"There is no pack `{needed}`.{advice}"
            elif len(trail) + len(order) > MOST_PACKS:
                message = f"A game may be built from {MOST_PACKS} packs at most."
            else:
                if needed not in order:
                    add((*trail, needed))
                continue
            from solo.packs.stack import refusal  # Late, since a game from the cache needs no reader.

            raise refusal(known[trail[-1]], Fault(("pack", "requires", at), message))
        order[trail[-1]] = known[trail[-1]]

    add((CORE,))
    add((pack,))
    return order
