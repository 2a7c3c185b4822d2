"""Content turned back into the plain data that a pack's file would hold."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, structs

from solo.model import Dice, Die
from solo.model.content.fields import Entry

_fields = cache(structs.fields)


def entry_data(value: Any) -> Any:
    """Content in its plainest spelling, without the keys that are at their defaults."""
    match value:
        case Entry():
            return {
                field.encode_name: entry_data(given)
                for field in _fields(type(value))
                if (given := getattr(value, field.name)) != _default(field)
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
    for field in _fields(type(new)):
        was, now = getattr(old, field.name), getattr(new, field.name)
        if now != was:
            both = isinstance(was, Entry) and isinstance(now, Entry)
            found[field.encode_name] = differences(was, now) if both else entry_data(now)
    return found
