"""The pack format's own words: the docstrings of the model's tables and keys."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from msgspec import inspect as mi

from solo.model.content.fields import Entry


def table_note(kind: type) -> str:
    return " ".join((kind.__doc__ or "").split())


def key_note(kind: type, name: str) -> str:
    """A key that is overridden without a docstring keeps that of the table that it comes from."""
    notes = (
        _notes(base.__module__).get((base.__name__, name)) for base in kind.__mro__ if issubclass(base, Entry)
    )
    return next(filter(None, notes), "")


@cache
def _notes(module: str) -> dict[tuple[str, str], str]:
    notes = {}
    for table in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(table, ast.ClassDef):
            for pair in pairwise(table.body):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(
                        value=ast.Constant(value=str(note))
                    ):
                        notes[table.name, key] = " ".join(note.split())
    return notes


def tables_within(shape: mi.Type) -> dict[type, mi.StructType]:
    """Every kind of table in a shape, outermost first."""
    found: dict[type, mi.StructType] = {}
    waiting = [shape]
    for one in waiting:
        match one:
            case mi.StructType() if one.cls not in found:
                found[one.cls] = one
                waiting += [field.type for field in one.fields]
            case mi.UnionType():
                waiting += one.types
            case mi.VarTupleType():
                waiting.append(one.item_type)
            case mi.DictType():
                waiting.append(one.value_type)
    return found


def plain_default(field: mi.Field) -> bool | int | float | str | None:
    """A key's default, where it is more than "nothing"."""
    return field.default if isinstance(field.default, int | float | str) and field.default != "" else None
