"""Every id in a world, found by the marks on its types (`solo.model.ids`), and what each may name."""

from collections.abc import Callable, Container
from functools import cache, partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec import inspect as mi
from msgspec.structs import replace

from solo.model import SHARED, Content, Fight, TaskAttempt, World

VERDICTS = ("success", "failure", "timeout")
GONE: Any = object()


class Reference(NamedTuple):
    id: str
    kind: str
    owner: Any
    """The person, vehicle, marker, frame or world that holds it. Its earlier fields have been visited."""
    listed: bool
    """It stands in a list, and so can be dropped."""
    quiet: bool


Visitor = Callable[[Reference], Any]
_shape = cache(mi.type_info)


def rewrite(world: Struct, visit: Visitor) -> None:
    """Put what `visit` returns in place of each id. `GONE` drops whatever in a list holds it."""
    _rewritten(world, _shape(type(world)), visit, world, listed=False)


def _rewritten(value: Any, shape: mi.Type, visit: Visitor, owner: Any, listed: bool) -> Any:
    part, each = (partial(_rewritten, visit=visit, owner=owner, listed=it) for it in (listed, True))

    match shape:
        case mi.Metadata(extra={"ref": kind, **marks}):
            return visit(Reference(value, kind, owner, listed, "quiet" in marks))
        case mi.UnionType() if value is not None:
            fitting = (it for it in shape.types if not isinstance(it, mi.StructType) or type(value) is it.cls)
            return part(value, next(fitting))
        case mi.VarTupleType() | mi.ListType():
            return type(value)(it for item in value if (it := each(item, shape.item_type)) is not GONE)
        case mi.DictType():
            pairs = ((each(key, shape.key_type), each(item, shape.value_type)) for key, item in value.items())
            return dict(pair for pair in pairs if GONE not in pair)
        case mi.TupleType():
            parts = tuple(map(part, value, shape.item_types))
            return GONE if GONE in parts else parts
        case mi.StructType() if value.__struct_config__.frozen:
            fields = {it.name: part(getattr(value, it.name), it.type) for it in shape.fields}
            new = GONE if GONE in fields.values() else replace(value, **fields)
            return value if new == value else new  # A default is left out of a save only while it is itself.
        case mi.StructType():
            for it in shape.fields:
                setattr(value, it.name, _rewritten(getattr(value, it.name), it.type, visit, value, False))
    return value


def in_world(world: World) -> dict[str, Container[str]]:
    """What each kind of id that points into the world itself may name."""
    markers = {marker.id for frame in world.stack if isinstance(frame, Fight) for marker in frame.markers}
    people = {*world.people}
    return {"people": people, "owners": people | {SHARED}, "rides": {*world.rides}, "markers": markers}


def in_pack(content: Content, reference: Reference) -> Container[str] | None:
    """What an id may name, or None if the pack has no table of its kind."""
    match reference.kind:
        case "fights":
            return content.chases if reference.owner.ground.chase else content.battles
        case "endings" if reference.owner.alone:
            return {*VERDICTS, *content.endings}
        case "traits":
            return content.trait_names
    table: Container[str] | None = getattr(content, reference.kind, None)
    return table


def attempts(world: World) -> list[TaskAttempt]:
    frames = (frame.attempt if isinstance(frame, Fight) else frame for frame in world.stack)
    return [side for frame in frames if isinstance(frame, TaskAttempt) for side in frame.both]
