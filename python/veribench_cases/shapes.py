"""The types of values (`PyType` in src/python/types.ts), and moving values into and out of them."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, Callable, NamedTuple

from .values import Json, Value, node, tag_of

COLLECTIONS = ("list", "tuples", "set", "dict")


class Shape(NamedTuple):
    """Beside `PyType`'s tags there is "open": a part that the annotations leave to the tests."""

    tag: str
    # A dict has one part: the tuple of its key and value.
    of: tuple = ()
    # Of a record, enum or type variable; for "unsupported", the reason.
    name: str = ""
    # A `Literal`'s values, or an enum's members.
    choices: tuple = ()
    # The class to pass where it is not the usual one, such as `frozenset`.
    make: Any = None


OPEN = Shape("open")
NONE = Shape("none")
INT = Shape("int")

# One process serves one module, so its classes are known by name.
CLASSES: dict[str, type] = {}
RECORDS: dict[str, dict[str, Shape]] = {}
# The classes with state, whose values are histories of calls (see `classes`), and what rebuilds an object from one.
OBJECTS: dict[type, Shape] = {}
REPLAYS: dict[str, Callable[[Value], Any]] = {}


def unsupported(why: str) -> Shape:
    return Shape("unsupported", name=why)


def union(options: Iterable[Shape]) -> Shape:
    flat: list[Shape] = []
    for option in options:
        for part in option.of if option.tag == "union" else (option,):
            twins = [i for i, old in enumerate(flat) if old.tag == part.tag and part.tag in ("str", "int", "bool")]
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


def conform(value: Value, shape: Shape, result: bool = False) -> Value:
    """An int passes for a float. In a `result`, so do a bool for an int and one kind of sequence for another."""
    tag = tag_of(value)
    if shape.tag == "union":
        for option in sorted(shape.of, key=lambda option: node_tag(option) != tag):
            try:
                return conform(value, option, result)
            except Misfit:
                pass
        raise Misfit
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
        return value
    if shape.tag == "tuple" and len(value[2]) != len(shape.of):
        raise Misfit
    return node(wanted, [conform(item, part, result) for item, part in zip(value[2], part_shapes(shape))], value[1])


def fits(value: Value, shape: Shape, result: bool = False) -> bool:
    try:
        conform(value, shape, result)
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
    if tag == "record":
        fields = RECORDS[name].items()
        return CLASSES[name](**{field: thaw(item, part, hashable) for (field, part), item in zip(fields, items)})
    if tag == "dict":
        key, held = shape.of[0].of if shape.tag == "dict" else (OPEN, OPEN)
        built = {thaw(pair[2][0], key, True): thaw(pair[2][1], held) for pair in items}
        return shape.make(built) if shape.make else built
    parts = part_shapes(shape) if node_tag(shape) == tag else itertools.repeat(OPEN)
    inner = hashable or tag == "set"
    objects = [item if part is INT else thaw(item, part, inner) for item, part in zip(items, parts)]
    return frozenset(objects) if hashable and tag == "set" else (shape.make or _CLASSES[tag])(objects)


_CLASSES = {"list": list, "tuple": tuple, "set": set}


def shape_json(shape: Shape) -> Json:
    tag = shape.tag
    if tag == "dict":
        key, value = shape.of[0].of
        return {"t": tag, "key": shape_json(key), "value": shape_json(value)}
    if tag in COLLECTIONS:
        return {"t": tag, "of": shape_json(shape.of[0])}
    if tag in ("tuple", "union"):
        return {"t": tag, "of": [shape_json(part) for part in shape.of]}
    if tag == "record":
        return {"t": tag, "name": shape.name}
    if tag == "enum":
        return {"t": tag, "name": shape.name, "members": list(shape.choices)}
    if tag == "unsupported":
        return {"t": tag, "why": shape.name}
    return {"t": tag, "choices": list(shape.choices)} if tag == "str" and shape.choices else {"t": tag}
