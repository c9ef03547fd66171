"""A small heap of shared values, managed by strong and weak reference counts.

A block holds one value. The value lives exactly as long as some strong handle refers to the block. The block itself
stays in use until the last handle of either kind is released, so a weak handle never comes to refer to another value.
Once a weak handle has failed to upgrade because its value was dropped, it never upgrades.

Handles are numbered from 0 as they are given out, and no number is used twice. A request that is refused changes
nothing, and is answered with the first reason that applies.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional

MAX_BLOCKS = 4
MAX_COUNT = 3


class Outcome(Enum):
    DONE = "done"
    UNKNOWN_HANDLE = "unknown_handle"
    DROPPED = "dropped"
    COUNT_FULL = "count_full"
    NOT_STRONG = "not_strong"
    SHARED = "shared"


class Grant(NamedTuple):
    outcome: Outcome
    handle: Optional[int]


class Release(NamedTuple):
    """The value that a release dropped, if any, and whether it freed the block."""

    dropped: Optional[int]
    freed: bool


class Block(NamedTuple):
    """A block in use: its value unless that was dropped, and how many handles of each kind refer to it."""

    value: Optional[int]
    strong: int
    weak: int


@dataclass
class _Cell:
    """`pins` counts the weak handles, and one more for all the strong handles together. A free cell has none."""

    value: Optional[int] = None
    strong: int = 0
    pins: int = 0


def _weak(cell: _Cell) -> int:
    return cell.pins - 1 if cell.strong > 0 else cell.pins


def pre_Heap(capacity: int) -> bool:
    return 0 <= capacity <= MAX_BLOCKS


class Heap:
    """Starts with `capacity` free blocks."""

    def __init__(self, capacity: int) -> None:
        self._cells = [_Cell() for _ in range(capacity)]
        self._handles: dict[int, tuple[int, bool]] = {}
        self._next = 0

    def allocate(self, value: int) -> Optional[int]:
        """Put a value in the lowest free block and return a strong handle to it, or None if no block is free."""
        for index, cell in enumerate(self._cells):
            if cell.pins == 0:
                self._cells[index] = _Cell(value, 1, 1)
                return self._give(index, True)
        return None

    def share(self, handle: int, strong: bool) -> Grant:
        """Make a further handle, strong or weak, from one of either kind. To make a strong from a weak is to upgrade.

        A strong one needs a value that still lives. A block has at most MAX_COUNT handles of each kind.
        """
        if handle not in self._handles:
            return Grant(Outcome.UNKNOWN_HANDLE, None)
        index, _ = self._handles[handle]
        cell = self._cells[index]
        if strong and cell.strong == 0:
            return Grant(Outcome.DROPPED, None)
        if (cell.strong if strong else _weak(cell)) >= MAX_COUNT:
            return Grant(Outcome.COUNT_FULL, None)
        if strong:
            cell.strong += 1
        else:
            cell.pins += 1
        return Grant(Outcome.DONE, self._give(index, strong))

    def write(self, handle: int, value: int) -> Outcome:
        """Replace a value, through a strong handle that is the only handle of either kind to its block."""
        if handle not in self._handles:
            return Outcome.UNKNOWN_HANDLE
        index, strong = self._handles[handle]
        cell = self._cells[index]
        if not strong:
            return Outcome.NOT_STRONG
        if cell.strong > 1 or cell.pins > 1:
            return Outcome.SHARED
        cell.value = value
        return Outcome.DONE

    def release(self, handle: int) -> Optional[Release]:
        """Give up a handle and say what went with it. Return None if there is no such handle, or no longer."""
        if handle not in self._handles:
            return None
        index, strong = self._handles.pop(handle)
        cell = self._cells[index]
        dropped = None
        if strong:
            cell.strong -= 1
            if cell.strong > 0:
                return Release(None, False)
            dropped, cell.value = cell.value, None
        cell.pins -= 1
        return Release(dropped, cell.pins == 0)

    def blocks(self) -> list[Optional[Block]]:
        """Describe each block, with None for a free one."""
        return [Block(cell.value, cell.strong, _weak(cell)) if cell.pins > 0 else None for cell in self._cells]

    def _give(self, index: int, strong: bool) -> int:
        handle = self._next
        self._next += 1
        self._handles[handle] = (index, strong)
        return handle


def test_block_outlives_its_value() -> None:
    heap = Heap(1)
    assert heap.allocate(7) == 0
    assert heap.share(0, False) == Grant(Outcome.DONE, 1)
    assert heap.share(1, True) == Grant(Outcome.DONE, 2)
    assert heap.blocks() == [Block(7, 2, 1)]
    assert heap.release(0) == Release(None, False)
    assert heap.release(2) == Release(7, False)
    assert heap.share(1, True) == Grant(Outcome.DROPPED, None)
    assert heap.allocate(8) is None
    assert heap.blocks() == [Block(None, 0, 1)]
    assert heap.release(1) == Release(None, True)
    assert heap.allocate(8) == 3
    assert heap.release(1) is None
    assert heap.share(0, True) == Grant(Outcome.UNKNOWN_HANDLE, None)


def test_only_a_sole_owner_writes() -> None:
    heap = Heap(2)
    heap.allocate(1)
    heap.allocate(2)
    heap.share(1, False)
    assert heap.write(1, 5) is Outcome.SHARED
    assert heap.write(2, 5) is Outcome.NOT_STRONG
    assert heap.write(3, 5) is Outcome.UNKNOWN_HANDLE
    assert heap.write(0, 5) is Outcome.DONE
    assert heap.release(0) == Release(5, True)
    assert heap.blocks() == [None, Block(2, 1, 1)]


def test_counts_are_limited() -> None:
    heap = Heap(1)
    heap.allocate(4)
    for strong in (True, True, False, False, False):
        assert heap.share(0, strong).outcome is Outcome.DONE
    assert heap.share(0, True) == Grant(Outcome.COUNT_FULL, None)
    assert heap.share(0, False) == Grant(Outcome.COUNT_FULL, None)
    assert heap.blocks() == [Block(4, 3, 3)]


if __name__ == "__main__":
    test_block_outlives_its_value()
    test_only_a_sole_owner_writes()
    test_counts_are_limited()
