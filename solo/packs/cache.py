"""Content that has been read and checked before, kept so that a game starts without doing that again."""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from solo import files
from solo.model import Content
from solo.packs.files import read_folder
from solo.packs.loader import load
from solo.packs.recipe import Recipe, collector_paused, layers_of

MOST_KEPT = 12
_CODE = Path(__file__).resolve().parents[1]


@collector_paused()
def load_cached(recipe: Recipe) -> Content:
    """The same as `load`. A cache that cannot be read or written costs only time."""
    path = _entry(recipe)
    with suppress(Exception):  # A damaged pickle can raise anything.
        if isinstance(content := pickle.loads(path.read_bytes()), Content):
            os.utime(path)
            return content
    content = load(recipe)
    if path == _entry(recipe):  # Or else an author has saved a file meanwhile.
        _store(path, content)
    return content


def _store(path: Path, content: Content) -> None:
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.write(path, pickle.dumps(content), sync=False, follow=False)
        for old in sorted(path.parent.glob("*.pickle"), key=lambda it: -it.stat().st_mtime)[MOST_KEPT:]:
            old.unlink()


def _entry(recipe: Recipe) -> Path:
    """It is named for all that the content is made from, this program included."""
    folders = (read_folder(folder) for folder in layers_of(recipe))
    packs = [([(it.name, it.text) for it in sources], len(problems)) for sources, problems in folders]
    code = (it for name in ("base", "model", "model/content", "packs") for it in os.scandir(_CODE / name))
    edition = sorted((it.name, it.stat().st_size, it.stat().st_mtime_ns) for it in code if it.is_file())
    made_from = repr((sys.version, edition, recipe.changes)).encode() + msgspec.msgpack.encode(packs)
    name = hashlib.sha256(made_from).hexdigest()[:32]
    return user_cache_path("solo", appauthor=False) / "content" / f"{name}.pickle"
