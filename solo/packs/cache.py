"""Content that has been read and checked before, kept so that a game starts without doing that again."""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import asdict
from platformdirs import user_cache_path

from solo import files
from solo.model import Content
from solo.model.content.fields import Entry
from solo.packs.loader import load
from solo.packs.recipe import Edition, Recipe, collector_paused, edition_of

MOST_KEPT = 12
_CODE = Path(__file__).resolve().parents[1]


@collector_paused()
def load_cached(recipe: Recipe, edition: Edition | None = None) -> Content:
    """The same as `load`. A cache that cannot be read or written costs only time."""
    edition = edition or edition_of(recipe)
    path = _entry(recipe, edition)
    with suppress(Exception):  # A damaged pickle can raise anything.
        if isinstance(content := pickle.loads(path.read_bytes()), Content):
            os.utime(path)
            return content
    content = load(recipe)
    if edition == edition_of(recipe):  # Or else an author has saved a file meanwhile.
        _store(path, content)
    return content


class _Sparing(pickle.Pickler):
    """It leaves out the keys that an entry does not give, which are most of them."""

    def reducer_override(self, it: object) -> Any:
        if not isinstance(it, Entry):
            return NotImplemented
        usual = dict(zip(it.__struct_fields__[::-1], it.__struct_defaults__[::-1], strict=False))
        given = {key: value for key, value in asdict(it).items() if value is not usual.get(key, NODEFAULT)}
        return _made, (type(it), given)


def _made(kind: type[Entry], given: dict[str, Any]) -> Entry:
    return kind(**given)


def _store(path: Path, content: Content) -> None:
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with files.replacing(path, sync=False, follow=False) as file:
            _Sparing(file).dump(content)
        for old in sorted(path.parent.glob("*.pickle"), key=lambda it: -it.stat().st_mtime)[MOST_KEPT:]:
            old.unlink()


def _entry(recipe: Recipe, edition: Edition) -> Path:
    """It is named for all that the content is made from, this program included."""
    code = (it for name in ("base", "model", "model/content", "packs") for it in os.scandir(_CODE / name))
    program = sorted((it.name, it.stat().st_size, it.stat().st_mtime_ns) for it in code if it.is_file())
    made_from = repr((sys.version, program, edition.layers, recipe.changes))
    name = hashlib.sha256(made_from.encode()).hexdigest()[:32]
    return user_cache_path("solo", appauthor=False) / "content" / f"{name}.pickle"
