"""`--rule NAME=VALUE` and `--set PATH=VALUE`, as changes to a game's packs."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import inspect as mi

from solo.model import UsageError, slug
from solo.packs.changes import SET
from solo.packs.problems import dotted, hint
from solo.packs.shapes import Reader, content_shape
from solo.packs.spellings import TRUTHS
from solo.packs.syntax import parse
from solo.packs.wording import key_name


def changes_from(rules: Iterable[str] = (), sets: Iterable[str] = ()) -> dict[str, Any]:
    """The changes that `--rule NAME=VALUE` and `--set PATH=VALUE` ask for."""
    changes: dict[str, Any] = {}
    for rule in rules:
        (_, name), value = _assignment("--rule", rule, ("rules",))
        changes.setdefault("rules", {})[name] = value
    for setting in sets:
        keys, value = _assignment("--set", setting, ())
        changes.setdefault(SET, {})[".".join(keys)] = value
    return changes


def _assignment(flag: str, text: str, within: tuple[str, ...]) -> tuple[list[str], Any]:
    path, equals, written = (part.strip() for part in text.partition("="))
    if not (path and equals and written):
        example = "wound_cap=on" if within else "vehicles.van.handling=2"
        raise UsageError(f"{flag} {text}: write it as NAME=VALUE, such as {example}.")
    shape: mi.Type = content_shape()
    keys: list[str] = []
    for part in (*within, *path.split(".")):
        key, shape = _step(shape, part, f"{flag} {text}")
        keys.append(key)
    if len(keys) < 2:
        raise UsageError(f"{flag} {text}: name an entry and its key, such as vehicles.van.handling=2.")
    faults = []
    for value in _readings(written):
        reader = Reader()
        reader.read(value, shape, tuple(keys))
        if not reader.faults:
            return keys, value
        faults.append(reader.faults[0])
    where = f"{dotted(below)}: " if (below := faults[0].keys[len(keys) :]) else ""
    raise UsageError(f"{flag} {text}: {where}{faults[0].message}")


def _step(shape: mi.Type, part: str, flag: str) -> tuple[str, mi.Type]:
    """One part of a path, tidied, with the shape that it leads to."""
    for option in shape.types if isinstance(shape, mi.UnionType) else (shape,):
        match option:
            case mi.StructType():
                fields = {field.encode_name: field.type for field in option.fields}
                if key_name(part) not in fields:
                    raise UsageError(f"{flag}: there is no `{part}`.{hint(key_name(part), fields, most=40)}")
                return key_name(part), fields[key_name(part)]
            case mi.DictType():
                return slug(part), option.value_type
            case mi.VarTupleType() if part.isdecimal() and len(part) < 5:
                return part, option.item_type
            case mi.TupleType() if part.isdecimal() and len(part) < 5:
                return part, option.item_types[0]
            case mi.VarTupleType() | mi.TupleType():
                raise UsageError(f"{flag}: `{part}` stands where a place in a list goes, such as 0.")
    raise UsageError(f"{flag}: what comes before `{part}` is a single value, with no keys.")


def _readings(written: str) -> list[Any]:
    """What a value on the command line may mean, where the shell has eaten its quotes."""
    readings: list[Any] = [TRUTHS[written.lower()]] if written.lower() in TRUTHS else []
    with suppress(TypeError):  # A date, which a save could not hold.
        parsed = parse(f"value = {written}")
        readings[:0] = [] if parsed.faults else [json.loads(json.dumps(parsed.data["value"]))]
    words = [word.strip() for word in written.strip("[]").split(",")]
    return [
        *readings,
        written,
        [int(word) if word.isdecimal() and len(word) < 10 else word for word in words],
    ]
