"""Content turned back into the plain data that a pack's file would hold."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, structs

from solo.model import Dice, Die
from solo.model.content.fields import Entry


@cache
def _fields(kind: type[Entry]) -> list[tuple[str, str, object]]:
    """Each one's name, its key in a file, and its default."""
    return [(it.name, it.encode_name, _default(it)) for it in structs.fields(kind)]


def entry_data(value: Any) -> Any:
    """Content in its plainest spelling, without the keys that are at their defaults."""
    match value:
        case Entry():
            return {
                key: entry_data(given)
                for name, key, default in _fields(type(value))
                if (given := getattr(value, name)) != default
            }
        case dict():
            return {key: entry_data(item) for key, item in value.items()}
        case tuple():
            return [entry_data(item) for item in value]
    return str(value) if isinstance(value, Die | Dice) else value


def _default(field: structs.FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def differences(old: Entry, new: Entry) -> dict[str, Any]:
    """What to lay over the data of `old`, key by key, to have that of `new`."""
    found = {}
    for name, key, _ in _fields(type(new)):
        was, now = getattr(old, name), getattr(new, name)
        if now != was:
            both = isinstance(was, Entry) and isinstance(now, Entry)
            found[key] = differences(was, now) if both else entry_data(now)
    return found
