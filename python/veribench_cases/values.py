"""Immutable copies of Python values, and their JSON form (`PyValue` in src/python/types.ts).

None, bool, int, float, str and bytes stand for themselves. All else is a node: the plain tuple (tag, name, items).
A dict's items are "tuple" nodes of key and value; an enum's one item is the member's name.
A list or a dict that was just frozen is named after its class if that is one of `collections`; `conform` drops the name.
"""

from __future__ import annotations

import collections
import enum
import math
from collections.abc import Iterable, Iterator
from typing import Any, Callable

from . import standard

Value = Any
Args = tuple
Json = Any

MAX_NODES = 5000
MAX_BITS = 6644  # 2,000 digits
_RANK = {type(None): 0, bool: 1, int: 2, float: 2, str: 3, bytes: 4}
# For the classes with state: an object's fields are not its value.
FREEZERS: dict[type, Callable[[Any], Value]] = {}
COLLECTION_CLASSES: dict[str, type] = {
    cls.__name__: cls
    for cls in (collections.deque, collections.Counter, collections.OrderedDict, collections.defaultdict)
}


class Inexpressible(Exception):
    """The object is too large, or of a kind that has no `PyValue`."""


def order(value: Value) -> tuple:
    if type(value) is tuple:
        items = standard.without_trailing_zeros(*value[2]) if value[1] == standard.DECIMAL else value[2]
        return (5, value[0], value[1], [order(item) for item in items])
    return (_RANK[type(value)], 0 if value is None else value)


def identity(value: Value) -> Value:
    """Equal for values that are one key in Python, as `Decimal("1.0")` and `Decimal("1")` are."""
    if type(value) is not tuple:
        return value
    if value[1] == standard.DECIMAL:
        return (*value[:2], standard.without_trailing_zeros(*value[2]))
    return (*value[:2], tuple(map(identity, value[2])))


def node(tag: str, items: Iterable[Value], name: str = "") -> Value:
    """Sets and dicts lose repeats and take their canonical order."""
    if tag == "set":
        items = sorted({identity(item): item for item in reversed(list(items))}.values(), key=order)
    elif tag == "dict":
        items = sorted({identity(pair[2][0]): pair for pair in items}.values(), key=order)
    return (tag, name, tuple(items))


def tag_of(value: Value) -> str:
    if type(value) is tuple:
        return value[0]
    return "none" if value is None else type(value).__name__


def is_standard(value: Value) -> bool:
    return type(value) is tuple and value[1] in standard.FIELDS


def items_of(value: Value) -> Any:
    """The elements of a string, bytes or node."""
    return value[2] if type(value) is tuple else value


def with_items(value: Value, items: Iterable[Any]) -> Value:
    if type(value) is tuple:
        return node(value[0], standard.nearest(value[1], list(items)) if is_standard(value) else items, value[1])
    return "".join(items) if type(value) is str else bytes(items)


def leaves(values: Iterable[Value]) -> Iterator[Value]:
    for value in values:
        if type(value) is not tuple:
            yield value
        elif value[0] != "enum":
            yield from leaves(value[2])


def field_names(cls: type) -> list[str] | None:
    """None unless `cls` is a dataclass or a named tuple."""
    if hasattr(cls, "__dataclass_fields__"):
        import dataclasses

        return [field.name for field in dataclasses.fields(cls)]
    return list(cls._fields) if issubclass(cls, tuple) and hasattr(cls, "_fields") else None


def freeze(obj: Any) -> Value:
    try:
        return _freeze(obj, [MAX_NODES])
    except RecursionError:
        raise Inexpressible("it is nested too deeply") from None


def _freeze(obj: Any, room: list[int], depth: int = 0) -> Value:
    cls = type(obj)
    room[0] -= 1 + len(obj) if cls is str or cls is bytes else 1
    if room[0] < 0 or depth > 400 or (cls is int and obj.bit_length() > MAX_BITS):
        raise Inexpressible("it is too large")
    if cls is str and not obj.isascii() and any("\ud800" <= char <= "\udfff" for char in obj):
        raise Inexpressible("it holds a lone surrogate")
    if cls in _RANK:
        return (obj or 0.0) if cls is float else obj  # -0.0 equals 0.0
    if cls in FREEZERS:
        return FREEZERS[cls](obj)
    if cls in standard.NAMES:
        try:
            return standard.record_of(obj)
        except ValueError as error:
            raise Inexpressible(str(error)) from None
    if cls is collections.OrderedDict:
        return node("list", [_freeze(pair, room, depth + 1) for pair in obj.items()], cls.__name__)
    if isinstance(obj, enum.Enum):
        if obj.name not in cls.__members__:
            raise Inexpressible(f"it is a combination of `{cls.__name__}` flags")
        return ("enum", cls.__name__, (obj.name,))
    names = None if cls is list else field_names(cls)
    if names is not None:
        return ("record", cls.__name__, tuple([_freeze(getattr(obj, name), room, depth + 1) for name in names]))
    for tag, classes in _CONTAINERS:
        if isinstance(obj, classes):
            items = [_freeze(item, room, depth + 1) for item in (obj.items() if tag == "dict" else obj)]
            return node(tag, items, cls.__name__ if COLLECTION_CLASSES.get(cls.__name__) is cls else "")
    if cls is bytearray:
        return _freeze(bytes(obj), room)
    raise Inexpressible(f"values of type `{cls.__name__}` are not supported")


_CONTAINERS = (("list", (list, collections.deque, range)), ("tuple", tuple), ("set", (set, frozenset)), ("dict", dict))


def size_of(value: Value) -> float:
    """The same measure as `sizeOf` in src/python/size.ts."""
    cls = type(value)
    if cls is tuple:
        return 0 if value[0] == "enum" else len(value[2]) + sum(map(size_of, value[2]))
    if cls is int:
        return math.log2(1 + abs(value)) + (0.5 if value < 0 else 0)
    if cls is float:
        if not math.isfinite(value):
            return 1025
        return math.log2(1 + abs(value)) + (0.5 if value < 0 else 0) + (0 if value.is_integer() else 1)
    return len(value) if cls is str or cls is bytes else int(bool(value))


def to_json(value: Value) -> Json:
    cls = type(value)
    if cls is int:
        return {"t": "int", "v": str(value)}
    if cls is tuple:
        tag, name, items = value
        if tag == "enum":
            return {"t": tag, "name": name, "v": items[0]}
        if tag == "dict":
            return {"t": tag, "v": [[to_json(part) for part in pair[2]] for pair in items]}
        parts = [to_json(item) for item in items]
        return {"t": tag, "name": name, "v": parts} if tag == "record" else {"t": tag, "v": parts}
    if value is None:
        return {"t": "none"}
    return {"t": cls.__name__, "v": _float_text(value) if cls is float else list(value) if cls is bytes else value}


def from_json(data: Json) -> Value:
    tag, content = data["t"], data.get("v")
    if tag in _SCALARS:
        return _SCALARS[tag](content)
    if tag == "enum":
        return (tag, data["name"], (content,))
    if tag == "dict":
        return node(tag, [node("tuple", map(from_json, pair)) for pair in content])
    return node(tag, map(from_json, content), data.get("name", ""))


_SCALARS = {"int": int, "str": str, "bool": bool, "float": float, "bytes": bytes, "none": lambda _: None}


def _float_text(number: float) -> str:
    """As JavaScript writes it."""
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"
    if number <= 0:
        return "0" if number == 0 else "-" + _float_text(-number)
    mantissa, _, exponent = repr(number).partition("e")
    if not exponent:
        return mantissa.removesuffix(".0")
    power, digits = int(exponent), mantissa.replace(".", "")
    if 0 < power < 21:
        return digits.ljust(power + 1, "0")
    return "0." + "0" * (-power - 1) + digits if -7 < power < 0 else f"{mantissa}e{power:+d}"
