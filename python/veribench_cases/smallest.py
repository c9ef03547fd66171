"""Enumerates the very smallest values of a shape."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Iterator, Sequence

from . import standard, standard_values
from .functions import is_function
from .shapes import RECORDS, Shape, fits, node_tag, part_shapes
from .values import Value, node

_INTS = [0, 1, 2, -1, 3, 4, -2, 5, 6, -3, 7, 8, -4, 9, 10, -5, 11, 12, -6, -7, -8]
_SCALARS = {"none": [None], "bool": [False, True], "int": _INTS, "float": [0.0, 1.0, 0.5, -1.0, 2.0, -0.5, 1.5, 3.0]}
LIMIT = 40


def diagonal(columns: Sequence[Sequence[Value]]) -> Iterator[tuple]:
    """The product, those with early items in every column first."""
    start = (0,) * len(columns)
    waiting, seen = [(0, start)] if all(columns) else [], {start}
    while waiting:
        total, indexes = heapq.heappop(waiting)
        yield tuple(column[i] for column, i in zip(columns, indexes))
        for place, i in enumerate(indexes):
            following = (*indexes[:place], i + 1, *indexes[place + 1 :])
            if i + 1 < len(columns[place]) and following not in seen:
                seen.add(following)
                heapq.heappush(waiting, (total + 1, following))


def smallest(shape: Shape, chars: list[str], depth: int = 3) -> list[Value]:
    """`depth` bounds how often a record holds another."""
    tag = shape.tag
    if tag == "enum":
        return [(tag, shape.name, (member,)) for member in shape.choices]
    if shape.choices or tag in _SCALARS:
        return list(shape.choices or _SCALARS[tag])
    if tag == "union":
        options = [smallest(option, chars, depth) for option in sorted(shape.of, key=lambda o: o.tag != "none")]
        return [option[i] for i in range(LIMIT) for option in options if i < len(option)][:LIMIT]
    if shape.name in standard.FIELDS:
        return standard_values.smallest_of(shape.name)
    if is_function(shape.name):
        results = smallest(RECORDS[shape.name]["otherwise"], chars, depth)
        return [node(tag, [node("dict", []), result], shape.name) for result in results[:3]]
    if tag in ("tuple", "record"):
        if tag == "record" and depth == 0:
            return []
        columns = [smallest(part, chars, depth - (tag == "record")) for part in part_shapes(shape)]
        return [node(tag, row, shape.name) for row in itertools.islice(diagonal(columns), LIMIT)]
    elements = chars if tag == "str" else [0, 1, 255] if tag == "bytes" else smallest(shape.of[0], chars, depth)
    # The fourth integer is the first negative one.
    rows = [row for length in range(4) for row in itertools.product(elements[: 4 if length < 3 else 3], repeat=length)]
    if tag in ("str", "bytes"):
        return ["".join(row) if tag == "str" else bytes(row) for row in rows]
    values = dict.fromkeys(node(node_tag(shape), row) for row in rows)
    return [value for value in values if not shape.make or fits(value, shape)]
