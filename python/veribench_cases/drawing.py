"""Random values of a shape."""

from __future__ import annotations

import collections
import functools
import random
from typing import Any

from . import standard, standard_values
from .functions import is_function
from .shapes import RECORDS, Shape, fits, node_tag, part_shapes, within
from .values import Value, identity, node
from .vocabulary import Vocabulary

MAGNITUDES = (2**8, 2**16, 2**31, 2**32, 2**63, 2**64, 10**30)
UNICODE = "éÉßñİλЖ中文あ٣\u0301\u00a0😀𝒳"


@functools.lru_cache(maxsize=None)
def is_recursive(shape: Shape) -> bool:
    records = [part for part in within([shape]) if part.tag == "record"]
    return any(record in within(RECORDS[record.name].values()) for record in records)


class Drawer:
    """Draws one input. Its parts share a few numbers and characters, so that they often repeat and match.

    The scale is "tiny", "medium", "long", "unicode", or a magnitude for the integers.
    """

    def __init__(self, rng: random.Random, vocabulary: Vocabulary, scale: str | int) -> None:
        self.rng, self.vocabulary, self.scale = rng, vocabulary, scale
        self.mode = rng.random()
        self.numbers: list[int] = []
        self.palette: list[str] = []
        self.standard: dict[str, list[Value]] = {}

    def below(self, limit: int) -> int:
        return int(self.rng.random() * limit)

    def pick(self, items: Any) -> Any:
        return items[int(self.rng.random() * len(items))]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def length(self) -> int:
        return self.pick((0, 1, 2, 2, 3, 3, 3, 4, 4, 5) if self.scale != "medium" else (1, 2, 3, 4, 5, 6, 6, 7, 8, 9))

    def integer(self) -> int:
        if self.numbers and self.chance(0.08 if self.scale == "long" else 0.2):
            return self.pick(self.numbers) + (0 if self.scale == "tiny" else self.pick((0, 0, 1, -1)))
        self.numbers.append(self._new_integer())
        return self.numbers[-1]

    def _new_integer(self) -> int:
        scale, mode = self.scale, self.mode
        if isinstance(scale, int) and (not self.numbers or self.chance(0.6)):
            offset = self.pick((-1, 0, 1, self.below(100), self.below(scale)))
            return (scale + offset) * (-1 if mode < 0.4 and self.chance(0.7) else 1)
        if scale not in ("medium", "long") or mode < 0.1:
            return self.below(4) if mode < 0.3 else self.below(13) if mode < 0.6 else self.below(21) - 8
        if mode < 0.35:
            return self.pick(self.vocabulary.ints) + self.pick((0, 0, 1, -1))
        limit = self.pick((20, 40, 100) if mode < 0.75 else (100, 1000, 10_000, 1_000_000))
        return self.below(limit) * (-1 if int(mode * 100) % 2 and self.chance(0.4) else 1)

    def real(self) -> float:
        """Mostly exact in binary, so that rounding seldom decides a comparison."""
        if self.scale == "medium" and self.chance(0.3):
            return self.pick(self.vocabulary.floats)
        return max(-(2**40), min(2**40, self.integer())) / self.pick((1, 1, 2, 4))

    def standard_value(self, name: str) -> Value:
        """A decimal, a fraction, a date or a time: often at or near another in the input, or one in the module."""
        earlier = self.standard.setdefault(name, [])
        known = earlier if earlier and self.chance(0.35) else self.vocabulary.standard(name) if self.chance(0.3) else []
        value = self.pick(known) if known else standard_values.drawn(name, self)
        earlier.append(standard_values.near(value, self) if known and self.chance(0.65) else value)
        return earlier[-1]

    def function_result(self, args: Value, shape: Shape) -> Value:
        """For a case that a table lacks. Some functions give back their argument, as keys of sorted input must."""
        if self.mode < 0.2 and fits(args[2][0], shape):
            return args[2][0]
        return self.value(shape, self.length())

    def char(self) -> str:
        if not self.palette:
            self.palette = self._new_palette()
        return self.pick(self.palette)

    def _new_palette(self) -> list[str]:
        words = self.vocabulary
        sample = self.pick(words.samples) if words.samples else words.basic
        sources = (words.basic, words.special or words.basic, words.tested_chars, sample, sample, words.chars, None)
        source = self.pick(sources)
        count = self.pick((2, 2, 3, 4) if self.scale == "tiny" else (2, 3, 5, 8, 16))
        palette = [self.pick(source) if source else chr(32 + self.below(95)) for _ in range(count)]
        if self.chance(0.4):
            palette.append(self.pick(words.special or words.chars))
        return palette + [self.pick(UNICODE) for _ in range(count if self.scale == "unicode" else 0)]

    def text(self, size: int) -> str:
        words = self.vocabulary
        if self.scale == "unicode" or self.chance(0.7):
            return "".join([self.char() for _ in range(size)])
        if size <= 9 and self.chance(0.5):
            return self.pick(words.samples if words.samples and self.chance(0.5) else words.words)
        glue = self.pick(("", "", self.char(), self.pick(words.special or " ")))
        parts = [self.pick(words.words)]
        while len(glue.join(parts)) < size:
            parts.append(self.pick(words.words))
        return glue.join(parts)

    def byte(self) -> int:
        if self.mode < 0.25:
            return self.pick((0, 1, 2, 3, 127, 128, 255))
        return (
            self.integer() % 256 if self.mode < 0.5 else ord(self.char()) % 256 if self.mode < 0.8 else self.below(256)
        )

    def element(self, shape: Shape) -> Any:
        """For a string, bytes or a collection."""
        if shape.tag in ("str", "bytes"):
            return self.char() if shape.tag == "str" else self.byte()
        return self.value(shape.of[0], self.pick((0, 1, 1, 2, 2, 3)))

    def value(self, shape: Shape, size: int) -> Value:
        """`size` is the outermost length, or how many records a recursive one holds."""
        tag = shape.tag
        if shape.choices:
            return (tag, shape.name, (self.pick(shape.choices),)) if tag == "enum" else self.pick(shape.choices)
        if tag == "int":
            return self.integer()
        if tag in ("none", "bool", "float"):
            return None if tag == "none" else self.chance(0.5) if tag == "bool" else self.real()
        if tag == "str":
            return self.text(size)
        if tag == "union":
            options = (
                [option for option in shape.of if is_recursive(option) == (size > 0)] if is_recursive(shape) else []
            )
            option = self.pick(options or shape.of)
            return self.value(self.pick(shape.of) if option.tag == "none" and not options else option, size)
        if shape.name in standard.FIELDS:
            return self.standard_value(shape.name)
        if is_function(shape.name):
            size = min(size, 1)
        if tag in ("tuple", "record"):
            parts = list(part_shapes(shape))
            shares = self._shares(size - (tag == "record"), sum(map(is_recursive, parts)))
            own = self.length() if shares else size
            return node(tag, [self.value(p, shares.pop() if is_recursive(p) else own) for p in parts], shape.name)
        if tag == "bytes":
            return bytes(self._arranged([self.byte() for _ in range(size)]))
        part = shape.of[0]
        if shape.make is collections.OrderedDict:
            pairs = [self.distinct(part, i) if size > 9 else self.element(shape) for i in range(size)]
            self.rng.shuffle(pairs)
            return node(tag, {identity(pair[2][0]): pair for pair in pairs}.values())
        if is_recursive(part):
            return node(
                node_tag(shape), [self.value(part, n) for n in self._shares(size, min(size, 1 + self.below(3)))]
            )
        if tag in ("set", "dict") and size > 9:
            return node(tag, [self.distinct(part, i) for i in range(size)])
        if part.tag in ("list", "str") and self.chance(0.4):
            width = size if size <= 12 and self.chance(0.5) else 1 + self.below(3)
            return node(node_tag(shape), [self.value(part, width) for _ in range(size)])
        return node(node_tag(shape), self._arranged([self.element(shape) for _ in range(size)]))

    def distinct(self, shape: Shape, number: int) -> Value:
        """A set's element or a dict's pair that differs for each number, where the shape allows."""
        if shape.choices or shape.tag not in ("int", "str", "tuple") or (shape.tag == "tuple" and not shape.of):
            return self.value(shape, 2)
        if shape.tag == "tuple":
            return node("tuple", [self.distinct(shape.of[0], number), *(self.value(part, 2) for part in shape.of[1:])])
        return number if shape.tag == "int" else self.text(1) + str(number)

    def _shares(self, total: int, count: int) -> list[int]:
        cuts = [0, *sorted(self.below(max(total, 0) + 1) for _ in range(count - 1)), max(total, 0)]
        return [cuts[i + 1] - cuts[i] for i in range(count)]

    def _arranged(self, items: list[Any]) -> list[Any]:
        roll = self.rng.random()
        if roll < 0.15 and all(type(item) is int for item in items):
            return sorted(items, reverse=roll < 0.05)
        half = len(items) // 2
        return items[: len(items) - half] + items[:half][::-1] if roll > 0.95 else items
