"""A growable vector on a model heap, which lends out slices of itself without copying them.

A borrow is an address and a count. When the vector outgrows its block, it moves to a new one and frees the
old, whose cells then hold FREED. A move ends every borrow, and nothing else ends one.

Intended property: a borrow never shows freed memory. Whatever it reads is a run of the vector's items.
"""

from typing import NamedTuple, Optional

FIRST_CAPACITY = 2
FREED = -1


class Status(NamedTuple):
    """`handles` counts the borrows granted so far, ended or not."""

    items: list[int]
    capacity: int
    handles: int


class Vector:
    """Starts empty, with room for two items."""

    def __init__(self) -> None:
        self._heap = [0] * FIRST_CAPACITY
        self._base = 0
        self._capacity = FIRST_CAPACITY
        self._length = 0
        self._borrows: dict[int, tuple[int, int]] = {}
        self._handles = 0

    def extend(self, values: list[int]) -> None:
        """Add values at the end. If they do not fit, the capacity doubles, or grows to fit if that is more."""
        needed = self._length + len(values)
        if needed > 2 * self._capacity:
            self._move(needed)
            self._borrows.clear()
        elif needed > self._capacity:
            self._move(2 * self._capacity)
            self._borrows.clear()
        self._heap[self._base + self._length : self._base + needed] = values
        self._length = needed

    def borrow(self, start: int, stop: int) -> Optional[int]:
        """Lend the items from `start` up to `stop`, or give None unless 0 <= start <= stop <= length.

        Handles count up from 0, and are never used again.
        """
        if not 0 <= start <= stop <= self._length:
            return None
        handle = self._handles
        self._handles += 1
        self._borrows[handle] = (self._base + start, stop - start)
        return handle

    def read(self, handle: int) -> Optional[list[int]]:
        """Return the borrowed items, or None if the borrow has ended or was never granted."""
        if handle not in self._borrows:
            return None
        address, count = self._borrows[handle]
        return self._load(address, count)

    def status(self) -> Status:
        return Status(self._load(self._base, self._length), self._capacity, self._handles)

    def _load(self, address: int, count: int) -> list[int]:
        return self._heap[address : address + count]

    def _move(self, capacity: int) -> None:
        items = self._load(self._base, self._length)
        self._heap[self._base : self._base + self._capacity] = [FREED] * self._capacity
        self._base = len(self._heap)
        self._heap.extend(items + [0] * (capacity - self._length))
        self._capacity = capacity


def test_borrow_lasts_until_a_move() -> None:
    vector = Vector()
    vector.extend([7])
    assert vector.borrow(0, 1) == 0
    vector.extend([8])
    assert vector.read(0) == [7]
    vector.extend([9])
    assert vector.read(0) is None
    assert vector.borrow(1, 3) == 1
    assert vector.read(1) == [8, 9]
    assert vector.status() == Status([7, 8, 9], 4, 2)


def test_large_batch_and_bad_ranges() -> None:
    vector = Vector()
    vector.extend([1, 2, 3, 4, 5])
    assert vector.status() == Status([1, 2, 3, 4, 5], 5, 0)
    assert vector.borrow(-1, 2) is None
    assert vector.borrow(3, 2) is None
    assert vector.borrow(0, 6) is None
    assert vector.read(0) is None
    assert vector.borrow(5, 5) == 0
    assert vector.read(0) == []


if __name__ == "__main__":
    test_borrow_lasts_until_a_move()
    test_large_batch_and_bad_ranges()
