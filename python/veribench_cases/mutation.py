"""Small random changes to an input, some of which relate one argument to another."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from . import standard_values
from .drawing import Drawer
from .shapes import Shape, branch, fits, part_shapes
from .values import Args, Value, is_standard, items_of, order, with_items

SIZED = ("str", "bytes", "list", "tuples", "set", "dict")


def replaced(items: tuple, index: int, item: Any) -> tuple:
    return (*items[:index], item, *items[index + 1 :])


def _integer(number: int, draw: Drawer) -> int:
    if draw.chance(0.3):
        return draw.integer()
    return draw.pick((number + 1, number - 1, number + 1, number - 1, -number, 0, number * 2, number // 2, number + 2))


def _rearranged(items: list[Any], shape: Shape, draw: Drawer) -> list[Any]:
    i, j = sorted((draw.below(len(items)), draw.below(len(items))))
    move = draw.below(14)
    if move < 3:
        items.insert(draw.below(len(items) + 1), draw.element(shape))
    elif move < 5:
        del items[i if move == 3 else draw.pick((0, -1))]
    elif move < 7:
        items[draw.pick((i, j, -1))] = draw.element(shape) if move == 5 else items[j]
    elif move == 7:
        items[i], items[j] = items[j], items[i]
    elif move == 8:
        items.insert(draw.pick((i, j)), items[i])
    elif move == 9:
        return draw.pick((items[i : j + 1], items[:i] + items[j + 1 :], items[:j], items[i:]))
    elif move == 10:
        return draw.pick((items[::-1], sorted(items, key=order), items + items[-1 - draw.below(2) :: -1]))
    elif move == 11:
        new = draw.element(shape)
        return [new if item == items[i] else item for item in items]
    elif shape.tag == "str":
        word = draw.pick(draw.vocabulary.words)
        start = draw.pick((0, i, len(items)))
        items[start : draw.pick((start, j + 1))] = word if move == 12 else items[i].swapcase()
    else:
        items[j:j] = items[i:j]
    return items


def _retokened(text: str, draw: Drawer) -> str:
    """Works on whole numbers and words, so that well-formed text tends to stay so."""
    tokens = re.findall(r"[0-9]+|[^\W0-9]+|.", text, re.DOTALL)
    i = draw.below(len(tokens))
    move = draw.below(5)
    numbers = [j for j, token in enumerate(tokens) if token.isascii() and token.isdigit() and len(token) < 40]
    if move < 2 and numbers:
        i = draw.pick(numbers)
        number = draw.pick((_integer(int(tokens[i]), draw), draw.pick(draw.vocabulary.ints) + draw.below(3) - 1))
        tokens[i] = str(abs(number)).zfill(draw.pick((0, 0, 0, len(tokens[i]), len(tokens[i]), len(tokens[i]) + 1)))
    elif move < 3:
        tokens[i] = draw.pick(draw.vocabulary.words) if draw.chance(0.6) else draw.text(1 + draw.below(2))
    else:
        tokens[i : i + 2] = tokens[i : i + 2] * (0 if move == 3 else 2)
    return "".join(tokens)


def crossed(args: Args, other: Args, shapes: list[Shape], draw: Drawer) -> Args:
    """One argument comes from another input: instead of the first's, inside it, or as its ending."""
    place = draw.below(len(args))
    a, b, own = args[place], other[place], branch(args[place], shapes[place])
    if own.tag not in SIZED or own.choices or own != branch(b, shapes[place]):
        return replaced(args, place, b)
    first, second = items_of(a), items_of(b)
    i = draw.below(len(first) + 1)
    j = i if draw.chance(0.5) else draw.below(len(second) + 1)
    mixes = (first[:i] + second + first[i:], first + second, first[:i] + second[j:])
    return replaced(args, place, with_items(a, draw.pick(mixes)))


def mutated(value: Value, shape: Shape, draw: Drawer) -> Value:
    own = branch(value, shape)
    if own.choices or own.tag in ("none", "bool", "open") or (shape.tag == "union" and draw.chance(0.2)):
        return draw.value(shape, draw.length())
    if own.tag == "int":
        return _integer(value, draw)
    if own.tag == "float":
        return draw.pick((value + 0.5, value - 1, 0.0 - value, value / 2, draw.real()))
    if is_standard(value) and draw.chance(0.8):
        return standard_values.near(value, draw) if draw.chance(0.6) else draw.standard_value(value[1])
    items = items_of(value)
    if not items:
        return with_items(value, [draw.element(own)]) if own.tag in SIZED else value
    if own.tag == "str" and draw.chance(0.35):
        return _retokened(value, draw)
    if own.tag not in SIZED or (own.of and draw.chance(0.4)):
        i = draw.below(len(items))
        part = own.of[0] if own.tag in SIZED else list(part_shapes(own))[i]
        return with_items(value, replaced(items, i, mutated(items[i], part, draw)))
    return with_items(value, _rearranged(list(items), own, draw))


def _pieces(value: Value, draw: Drawer) -> Iterator[Value]:
    """The value itself, a slice, an element (and its pieces), an index, the length, a sum."""
    yield value
    if type(value) is int:
        yield from (value + 1, value - 1, value * draw.pick((2, 3, -1)))
    elif is_standard(value):
        yield from (standard_values.near(value, draw) for _ in range(2))
    elif type(value) in (str, bytes) or (type(value) is tuple and value[0] != "enum"):
        items = items_of(value)
        yield from (len(items) - draw.below(2), draw.below(len(items)))
        if items:
            i, j = sorted((draw.below(len(items)), draw.below(len(items)) + 1))
            yield from [items[i]] if type(value) is not tuple else _pieces(draw.pick(items), draw)
            if type(value) is not tuple or value[0] != "record":
                parts = (items[i:j], items[:j], items[i:], items[::-1], items[i:] + items[:i], items[:i] + items[j:])
                yield from (with_items(value, draw.pick(parts)) for _ in range(3))
            if all(type(item) is int for item in items):
                yield from (items[i], items[i] + items[j - 1], sum(items[i:j]))


def related(args: Args, shapes: list[Shape], draw: Drawer) -> Args:
    """One argument becomes, or gains, a piece of another."""
    target = draw.below(len(args))
    other = args[(target + 1 + draw.below(len(args) - 1)) % len(args)]
    pieces, own = list(_pieces(other, draw)), branch(args[target], shapes[target])
    options = [piece for piece in pieces if fits(piece, shapes[target])]
    if own.tag in SIZED and own.of:
        items = items_of(args[target])
        i = draw.below(len(items) + 1)
        gains = [piece for piece in pieces if fits(piece, own.of[0])][:2]
        options += [with_items(args[target], (*items[:i], piece, *items[i:])) for piece in gains]
    return replaced(args, target, draw.pick(options)) if options else args


def mutant(args: Args, shapes: list[Shape], draw: Drawer) -> Args:
    if len(args) > 1 and draw.chance(0.25):
        return related(args, shapes, draw)
    for _ in range(draw.pick((1, 1, 1, 2, 3)) if args else 0):
        i = draw.below(len(args))
        args = replaced(args, i, mutated(args[i], shapes[i], draw))
    return args
