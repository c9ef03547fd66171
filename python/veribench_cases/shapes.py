"""The types of values (`PyType` in src/python/types.ts), and moving values into and out of them."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, Callable, NamedTuple

from . import standard, typed_dicts
from .values import Json, Value, identity, node, tag_of

COLLECTIONS = ("list", "tuples", "set", "dict")
_LITERALS = ("str", "int", "bool", "enum")


class Shape(NamedTuple):
    """Beside `PyType`'s tags there is "open": a part that the annotations leave to the tests."""

    tag: str
    # A dict has one part: the tuple of its key and value. A generic record's are its type arguments.
    of: tuple = ()
    # Of a record, enum or type variable; for "unsupported", the reason.
    name: str = ""
    # A `Literal`'s values, or an enum's members.
    choices: tuple = ()
    # The class to pass where it is not the usual one, such as `frozenset`. An `OrderedDict` is a list of pairs.
    make: Any = None


OPEN = Shape("open")
NONE = Shape("none")
INT = Shape("int")

# One process serves one module, so its classes are known by name.
CLASSES: dict[str, type] = {}
RECORDS: dict[str, dict[str, Shape]] = {name: dict.fromkeys(row, INT) for name, row in standard.FIELDS.items()}
# The classes with state, whose values are histories of calls (see `classes`), and what rebuilds an object from one.
OBJECTS: dict[type, Shape] = {}
REPLAYS: dict[str, Callable[[Value], Any]] = {}
# For records that no class of the module makes, by `base_name`.
BUILDERS: dict[str, Callable[[Value], Any]] = {}


def base_name(name: str) -> str:
    """Without type arguments."""
    return name if name in standard.FIELDS else name.partition("[")[0]


def unsupported(why: str) -> Shape:
    return Shape("unsupported", name=why)


def union(options: Iterable[Shape]) -> Shape:
    flat: list[Shape] = []
    for option in options:
        for part in option.of if option.tag == "union" else (option,):
            twins = [i for i, old in enumerate(flat) if old[:3] == part[:3] and part.tag in _LITERALS]
            if twins:
                old = flat[twins[0]].choices
                both = tuple(dict.fromkeys(old + part.choices)) if old and part.choices else ()
                flat[twins[0]] = part._replace(choices=both)
            elif part not in flat:
                flat.append(part)
    return flat[0] if len(flat) == 1 else Shape("union", tuple(flat))


def within(shapes: Iterable[Shape], seen: set[str] | None = None) -> Iterator[Shape]:
    """The shapes and all their parts."""
    seen = set() if seen is None else seen
    for shape in shapes:
        yield shape
        yield from within(shape.of, seen)
        if shape.tag == "record" and shape.name not in seen:
            seen.add(shape.name)
            yield from within(RECORDS[shape.name].values(), seen)


def part_shapes(shape: Shape) -> Iterable[Shape]:
    """The shapes of a node's items, in order; endless for a collection."""
    if shape.tag == "record":
        return RECORDS[shape.name].values()
    return itertools.repeat(shape.of[0]) if shape.tag in COLLECTIONS else shape.of


def node_tag(shape: Shape) -> str:
    return "tuple" if shape.tag == "tuples" else shape.tag


class Misfit(Exception):
    """The value is not of the shape."""


def _adopted(value: Value, shape: Shape) -> Value:
    """What `freeze` cannot know: that a dict is a `TypedDict`, an int a `Decimal`, or a `Box` a `Box[int]`."""
    if type(value) is int and shape.name in (standard.DECIMAL, standard.FRACTION):
        return ("record", shape.name, (value, int(shape.name == standard.FRACTION)))
    if type(value) is not tuple or value[0] == "enum":
        return value
    tag, name, items = value
    if tag == "record":
        return (tag, shape.name, items) if name != shape.name and name == base_name(shape.name) else value
    if name == "OrderedDict" and shape.tag != "list":
        tag = "dict"
    keys = typed_dicts.KEYS.get(base_name(shape.name)) if tag == "dict" else None
    fields = None if keys is None else typed_dicts.fields_of(items, keys)
    return (tag, "", items) if fields is None else ("record", shape.name, tuple(fields))


def conform(value: Value, shape: Shape, result: bool = False, frozen: bool = True) -> Value:
    """An int passes for a float. In a `result`, so do a bool for an int and one kind of sequence for another.

    Unless it is `frozen` straight from an object, the value must be written as the shape's values are.
    """
    if shape.tag == "union":
        for option in sorted(shape.of, key=lambda option: node_tag(option) != tag_of(value)):
            try:
                return conform(value, option, result, frozen)
            except Misfit:
                pass
        raise Misfit
    value = _adopted(value, shape) if frozen else value
    tag = tag_of(value)
    if type(value) is not tuple:
        if tag == shape.tag and (not shape.choices or value in shape.choices):
            return value
        if tag == "int" and shape.tag == "float" and abs(value) <= 2**53:
            return float(value)
        if result and tag == "bool" and shape.tag == "int":
            return int(value)
        raise Misfit
    wanted = node_tag(shape)
    if (tag != wanted and not (result and (tag, wanted) == ("tuple", "list"))) or value[1] != shape.name:
        raise Misfit
    if tag == "enum":
        if value[2][0] not in shape.choices:
            raise Misfit
        return value
    if shape.tag == "tuple" and len(value[2]) != len(shape.of):
        raise Misfit
    items = [conform(item, part, result, frozen) for item, part in zip(value[2], part_shapes(shape))]
    if shape.name in standard.FIELDS and not standard.exists(shape.name, items):
        raise Misfit
    if shape.make is collections.OrderedDict and len({identity(pair[2][0]) for pair in items}) < len(items):
        raise Misfit
    return node(wanted, items, value[1])


def refitted(value: Value, shape: Shape, result: bool = False) -> Value:
    """A frozen object as a value of the shape, or as it is if it is none."""
    try:
        return conform(value, shape, result)
    except Misfit:
        return value


def fits(value: Value, shape: Shape, result: bool = False) -> bool:
    try:
        conform(value, shape, result, frozen=result)
    except Misfit:
        return False
    return True


def branch(value: Value, shape: Shape) -> Shape:
    """The option of a union that holds the value."""
    if shape.tag != "union":
        return shape
    tag = tag_of(value)
    options = [option for option in shape.of if node_tag(option) == tag]
    return options[0] if len(options) == 1 else next((option for option in options if fits(value, option)), OPEN)


def thaw(value: Value, shape: Shape = OPEN, hashable: bool = False) -> Any:
    """A new Python object."""
    shape = branch(value, shape)
    if type(value) is not tuple:
        return shape.make(value) if shape.make else value
    tag, name, items = value
    if tag == "enum":
        return CLASSES[name][items[0]]
    if name in REPLAYS:
        return REPLAYS[name](value)
    if name in standard.FIELDS:
        return standard.build(name, items)
    if tag == "record":
        base = base_name(name)
        if base in BUILDERS:
            return BUILDERS[base](value)
        objects = {field: thaw(item, part, hashable) for (field, part), item in zip(RECORDS[name].items(), items)}
        keys = typed_dicts.KEYS.get(base)
        return CLASSES[base](**objects) if keys is None else typed_dicts.dict_of(objects, keys)
    if tag == "dict":
        key, held = shape.of[0].of if shape.tag == "dict" else (OPEN, OPEN)
        built = {thaw(pair[2][0], key, True): thaw(pair[2][1], held) for pair in items}
        if shape.make is collections.defaultdict:
            return collections.defaultdict(_factory(held), built)
        return shape.make(built) if shape.make else built
    parts = part_shapes(shape) if node_tag(shape) == tag else itertools.repeat(OPEN)
    inner = hashable or tag == "set"
    objects = [item if part is INT else thaw(item, part, inner) for item, part in zip(items, parts)]
    return frozenset(objects) if hashable and tag == "set" else (shape.make or _CLASSES[tag])(objects)


_CLASSES = {"list": list, "tuple": tuple, "set": set}
_EMPTY: dict[str, Value] = {
    **{tag_of(value): value for value in (None, False, 0, 0.0, "", b"")},
    **{tag: node(node_tag(Shape(tag)), []) for tag in COLLECTIONS},
    standard.DECIMAL: ("record", standard.DECIMAL, (0, 0)),
    standard.FRACTION: ("record", standard.FRACTION, (0, 1)),
    standard.TIMEDELTA: ("record", standard.TIMEDELTA, (0, 0, 0)),
}


def _factory(shape: Shape) -> Callable[[], Any] | None:
    """For a `defaultdict`: what the class of its values gives when it is called, as `int` and `list` do."""
    kind = shape.name or shape.tag
    return (lambda: thaw(_EMPTY[kind], shape)) if kind in _EMPTY else None


def shape_json(shape: Shape) -> Json:
    if isinstance(shape.make, type):
        return {**shape_json(shape._replace(make=None)), "class": shape.make.__name__}
    tag = shape.tag
    if tag == "dict":
        key, value = shape.of[0].of
        return {"t": tag, "key": shape_json(key), "value": shape_json(value)}
    if tag in COLLECTIONS:
        return {"t": tag, "of": shape_json(shape.of[0])}
    if tag in ("tuple", "union"):
        return {"t": tag, "of": [shape_json(part) for part in shape.of]}
    if tag == "record":
        return {"t": tag, "name": shape.name, **({"arguments": list(map(shape_json, shape.of))} if shape.of else {})}
    if tag == "enum":
        return {"t": tag, "name": shape.name, "members": list(shape.choices)}
    if tag == "unsupported":
        return {"t": tag, "why": shape.name}
    return {"t": tag, "choices": list(map(str, shape.choices))} if tag in ("str", "int") and shape.choices else {"t": tag}


def record_json(name: str) -> Json:
    keys = typed_dicts.KEYS.get(base_name(name), {})
    return [
        {"name": field, "type": shape_json(shape), **({"key": keys[field]} if keys else {})}
        for field, shape in RECORDS[name].items()
    ]
