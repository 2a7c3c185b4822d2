"""Changes laid over a game's packs without editing them: house rules, `--set`, a party file."""

from typing import Any

from solo.model import UsageError, slug
from solo.packs.problems import hint
from solo.packs.spellings import bands, items

SET = "set"
"""In changes, the table of dotted paths with their values. Unlike the rest, it can add no entries."""


def merged(*changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merged key by key, however their keys are spelt. Later values win; none is changed."""
    result: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for change in changes:
        earlier = dict(spellings)
        for written, value in change.items():
            key = earlier.get(slug(written), written)
            spellings[slug(written)] = key
            both_tables = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged(result[key], value) if both_tables else value
    return result


def applied(data: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    old = data.get("adventures", {})
    data = merged(data, {table: change for table, change in changes.items() if table != SET})
    if new := {id_: data["adventures"][id_] for id_ in changes.get("adventures", ()) if id_ not in old}:
        data["adventures"] = new | data["adventures"]  # The first lends its party to a lone scene.
    for path, value in changes.get(SET, {}).items():
        keys = path.split(".")
        entries = data.get(keys[0], {})
        if keys[0] not in ("rules", "journey", "voice") and keys[1] not in entries:
            raise UsageError(f"--set {path}: there is no `{keys[1]}` in [{keys[0]}].{hint(keys[1], entries)}")
        data = _with(data, keys, value, path)
    return data


def _with(node: Any, keys: list[str], value: Any, path: str) -> Any:
    if not keys:
        return value
    key, *rest = keys
    if isinstance(node, str) and key.isdecimal():
        node = bands(node) if node[:1].isdecimal() else items(node)
    if isinstance(node, list) or (key.isdecimal() and not isinstance(node, dict)):
        values = list(node) if isinstance(node, list) else [] if node is None else [node]
        if not key.isdecimal() or int(key) >= len(values):
            raise UsageError(f"--set {path}: that list holds {len(values)}, and they are counted from 0.")
        values[int(key)] = _with(values[int(key)], rest, value, path)
        return values
    table = node if isinstance(node, dict) else {}
    key = next((written for written in table if slug(written) == slug(key)), key)
    return table | {key: _with(table.get(key), rest, value, path)}
