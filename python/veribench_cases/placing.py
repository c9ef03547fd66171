"""Puts a given number or text into an input: as an argument, as an element, or as a length."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterator

from . import standard_values
from .drawing import Drawer
from .mutation import SIZED, replaced
from .shapes import Shape, branch, fits, part_shapes
from .values import Value, is_standard, items_of, with_items


def _as_scalar(constant: Value, shape: Shape) -> Iterator[Value]:
    if is_standard(constant):
        yield from [constant] * (constant[1] == shape.name)
    elif fits(constant, shape) and shape.tag != "float":
        yield constant
    elif isinstance(constant, int):
        if shape.tag == "float" and abs(constant) <= 2**53:
            yield float(constant)
        if shape.tag == "bytes" and 0 <= constant < 256:
            yield bytes([constant])
        if shape.tag == "str" and not shape.choices:
            if 32 <= constant < 0xD800 or 0xE000 <= constant < 0x110000:
                yield chr(constant)
            yield str(constant)
    elif shape.tag == "bytes":
        yield constant.encode()


def placed(constant: Value, value: Value, shape: Shape, draw: Drawer, depth: int = 0) -> Iterator[Value]:
    """Versions of `value` that hold an integer, a text or a standard record, the most direct first."""
    own = branch(value, shape)
    for option in shape.of if shape.tag == "union" else (shape,):
        if option is not own and depth < 3:
            yield from placed(constant, draw.value(option, 1), option, draw, depth + 1)
    for scalar in _as_scalar(constant, own):
        yield scalar
        if own.tag in ("str", "bytes") and value and not own.choices:
            i = draw.below(len(value))
            yield from (value[:i] + scalar + value[i + draw.below(2) :], scalar + value, value + scalar)
    if depth >= 4 or type(value) is not tuple or own.tag == "enum":
        return
    if is_standard(value):
        yield from standard_values.holding(constant, value) if type(constant) is int else ()
        return
    items = value[2]
    if own.tag in SIZED:
        i = draw.below(len(items))
        for item in placed(constant, items[i] if items else draw.element(own), own.of[0], draw, depth + 1):
            yield with_items(value, [item])
            yield with_items(value, replaced(items, i, item) if len(items) > 1 else (*items, item))
    else:
        for i, part in enumerate(part_shapes(own)):
            for item in itertools.islice(placed(constant, items[i], part, draw, depth + 1), 2):
                yield with_items(value, replaced(items, i, item))


def with_length(length: int, value: Value, shape: Shape, draw: Drawer) -> Value | None:
    """None if the value has no length. Repeats what is there, or draws afresh."""
    own = branch(value, shape)
    if own.tag in ("record", "tuple"):
        places = [i for i, part in enumerate(part_shapes(own)) if part.tag in SIZED and not part.choices]
        if not places:
            return None
        i = draw.pick(places)
        return with_items(
            value, replaced(value[2], i, with_length(length, value[2][i], list(part_shapes(own))[i], draw))
        )
    if own.tag not in SIZED or own.choices:
        return None
    if own.tag in ("set", "dict") or own.make is collections.OrderedDict:
        return with_items(value, [draw.distinct(own.of[0], i) for i in range(length)])
    if items_of(value) and draw.chance(0.4):
        return with_items(value, itertools.islice(itertools.cycle(items_of(value)), length))
    return with_items(value, [draw.element(own) for _ in range(length)])
