"""JSON Schema for pack files, with which editors complete keys and explain them.

msgspec's own schema would not do: it has no keys' docstrings, allows nulls that TOML lacks, and
requires a `[pack]` table of every file.
"""

import json
from typing import Any

from msgspec import inspect as mi

from solo.authoring.notes import key_note, plain_default, table_note, tables_within
from solo.model import TRAIT_SIDES, Die
from solo.model.content.pack import Pack

Schema = dict[str, Any]

SCHEMA_FILE = "pack.schema.json"


def schema() -> Schema:
    tables = {kind.__name__: _table(shape) for kind, shape in tables_within(mi.type_info(Pack)).items()}
    top = tables.pop(Pack.__name__)
    del top["required"]
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, "title": "solo pack", **top, "definitions": tables}


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _table(shape: mi.StructType) -> Schema:
    return {
        "description": table_note(shape.cls),
        "type": "object",
        "properties": {field.encode_name: _key(shape.cls, field) for field in shape.fields},
        "required": [field.encode_name for field in shape.fields if field.required],
        "additionalProperties": False,
    }


def _key(kind: type, field: mi.Field) -> Schema:
    value = _value(field.type)
    # In this draft, whatever stands beside a $ref is ignored.
    value = {"allOf": [value]} if "$ref" in value else value
    return _given(description=key_note(kind, field.name), **value, default=plain_default(field))


def _value(shape: mi.Type) -> Schema:
    match shape:
        case mi.StructType():
            return {"$ref": f"#/definitions/{shape.cls.__name__}"}
        case mi.UnionType():
            options = [_value(one) for one in shape.types if not isinstance(one, mi.NoneType)]
            return options[0] if len(options) == 1 else {"anyOf": options}
        case mi.DictType():
            item = _value(shape.value_type)
            if isinstance(shape.key_type, mi.LiteralType):
                keys = dict.fromkeys(shape.key_type.values, item)
                return {"type": "object", "properties": keys, "additionalProperties": False}
            return {"type": "object", "additionalProperties": item}
        case mi.VarTupleType():
            items = _value(shape.item_type)
            return _given(type="array", items=items, minItems=shape.min_length, maxItems=shape.max_length)
        case mi.TupleType():
            size = len(shape.item_types)
            return _given(type="array", items=_value(shape.item_types[0]), minItems=size, maxItems=size)
        case mi.IntType() | mi.FloatType():
            kind = "integer" if isinstance(shape, mi.IntType) else "number"
            return _given(type=kind, minimum=shape.ge, exclusiveMinimum=shape.gt, maximum=shape.le)
        case mi.LiteralType():
            return {"type": "string", "enum": list(shape.values)}
        case mi.CustomType() if shape.cls is Die:
            return {"type": "string", "examples": [f"d{sides}" for sides in TRAIT_SIDES]}
        case mi.CustomType():
            return {"type": ["string", "integer"], "examples": ["2d6", "str+d6"]}
    return {"type": "boolean" if isinstance(shape, mi.BoolType) else "string"}


def _given(**keys: Any) -> Schema:
    return {key: value for key, value in keys.items() if value is not None}
