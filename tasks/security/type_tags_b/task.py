"""An integer array as a script engine keeps it, with an inline cache that remembers how its slots are to be read.

While all elements are small, each slot holds the element itself. Once one is not, every slot holds the address of a
box. Boxes are numbered from BOX_BASE in order of first use, and equal elements share one. A load that finds the cache
empty puts the array's kind there, and reads the slot as the cache says. A change of kind empties the cache.

Intended property: the cache never holds another kind than the array's, so a load gives the element that was stored,
and never an address.
"""

from enum import Enum
from typing import NamedTuple, Optional

SMALL_MIN = -4
SMALL_MAX = 3
BOX_BASE = 8


class Kind(Enum):
    SMALL = "small"
    BOXED = "boxed"


class Info(NamedTuple):
    kind: Kind
    cached: Optional[Kind]


def _is_small(value: int) -> bool:
    return SMALL_MIN <= value <= SMALL_MAX


class TaggedArray:
    """Starts with no elements and an empty cache."""

    def __init__(self) -> None:
        self._kind = Kind.SMALL
        self._slots: list[int] = []
        self._boxes: list[int] = []
        self._cached: Optional[Kind] = None

    def _encode(self, value: int) -> int:
        if self._kind is Kind.SMALL:
            return value
        if value not in self._boxes:
            self._boxes.append(value)
        return BOX_BASE + self._boxes.index(value)

    def _box_all(self) -> None:
        self._kind = Kind.BOXED
        self._slots = [self._encode(value) for value in self._slots]

    def push(self, value: int) -> None:
        """Add an element at the end."""
        if self._kind is Kind.SMALL and not _is_small(value):
            self._box_all()
            self._cached = None
        self._slots.append(self._encode(value))

    def concat(self, values: list[int]) -> None:
        """Add several elements at the end."""
        if self._kind is Kind.SMALL and not all(_is_small(value) for value in values):
            self._box_all()
            self._cached = None
        self._slots += [self._encode(value) for value in values]

    def clear(self) -> None:
        """Drop the elements and their boxes, and empty the cache."""
        self._kind = Kind.SMALL
        self._slots = []
        self._boxes = []
        self._cached = None

    def load(self, index: int) -> Optional[int]:
        """Return the element at an index from 0, or None if there is none. The cache is filled in either case."""
        if self._cached is None:
            self._cached = self._kind
        if not 0 <= index < len(self._slots):
            return None
        slot = self._slots[index]
        return slot if self._cached is Kind.SMALL else self._boxes[slot - BOX_BASE]

    def inspect(self) -> Info:
        """Return the array's kind and what the cache holds."""
        return Info(self._kind, self._cached)


def test_push_changes_the_kind() -> None:
    array = TaggedArray()
    array.concat([-4, 3])
    assert array.inspect() == Info(Kind.SMALL, None)
    assert array.load(1) == 3
    array.push(0)
    assert array.inspect() == Info(Kind.SMALL, Kind.SMALL)
    array.push(4)
    assert array.inspect() == Info(Kind.BOXED, None)
    assert [array.load(index) for index in range(-1, 5)] == [None, -4, 3, 0, 4, None]


def test_clear_starts_again() -> None:
    array = TaggedArray()
    array.concat([1, -5, 1])
    assert array.load(2) == 1
    array.concat([7])
    assert array.inspect() == Info(Kind.BOXED, Kind.BOXED)
    array.clear()
    assert array.inspect() == Info(Kind.SMALL, None)
    assert array.load(0) is None


if __name__ == "__main__":
    test_push_changes_the_kind()
    test_clear_starts_again()
