"""A heap of GRANULES granules with memory tagging. Addresses and sizes are counted in granules.

A pointer carries a tag, and may touch a granule only if that is allocated and has the same tag. Live blocks never
overlap, and two that touch never share a tag. So a run of accesses from the start of a block is stopped exactly
at its end. Freed granules lose their tag at once.
"""

from enum import Enum
from typing import NamedTuple, Optional

GRANULES = 8
UNTAGGED = 0
LARGE_BLOCK = 4
LARGE_ALIGNMENT = 2


class Outcome(Enum):
    FREED = "freed"
    INTERIOR = "interior"
    TAG_FAULT = "tag_fault"
    NOT_ALLOCATED = "not_allocated"
    OUTSIDE_HEAP = "outside_heap"


class Block(NamedTuple):
    start: int
    size: int
    tag: int


def _tag_at(tags: list[int], address: int) -> int:
    return tags[address] if 0 <= address < GRANULES else UNTAGGED


def _paint(tags: list[int], start: int, end: int, tag: int) -> None:
    for address in range(start, end):
        tags[address] = tag


def _first_fit(tags: list[int], size: int) -> Optional[int]:
    alignment = LARGE_ALIGNMENT if size >= LARGE_BLOCK else 1
    run = 0
    for address, tag in enumerate(tags):
        run = run + 1 if tag == UNTAGGED else 0
        start = address + 1 - size
        if run >= size and start % alignment == 0:
            return start
    return None


def _lowest_tag(avoid: set[int]) -> int:
    tag = 1
    while tag in avoid:
        tag += 1
    return tag


class TaggedHeap:
    """Starts with nothing allocated."""

    def __init__(self) -> None:
        self._tags = [UNTAGGED] * GRANULES
        self._last_given = [UNTAGGED] * GRANULES
        self._sizes: dict[int, int] = {}

    def _permits(self, address: int, tag: int) -> bool:
        return tag != UNTAGGED and _tag_at(self._tags, address) == tag

    def allocate(self, size: int) -> Optional[Block]:
        """Place a block at the lowest address where it fits. Return None if there is none or `size` is not positive.

        A block of LARGE_BLOCK granules or more starts at a multiple of LARGE_ALIGNMENT.
        The tag is the lowest positive one that differs from those of the granules on either side, and from the
        tag that its first granule was last allocated with.
        """
        if size < 1:
            return None
        start = _first_fit(self._tags, size)
        if start is None:
            return None
        end = start + size
        tag = _lowest_tag({_tag_at(self._tags, start - 1), _tag_at(self._tags, end), self._last_given[start]})
        _paint(self._tags, start, end, tag)
        _paint(self._last_given, start, end, tag)
        self._sizes[start] = size
        return Block(start, size, tag)

    def free(self, address: int, tag: int) -> Outcome:
        """Free the block that starts at the pointer.

        Nothing changes if its granule is outside the heap, is not allocated, has another tag, or is further
        into a block. The first of these is reported.
        """
        if not 0 <= address < GRANULES:
            return Outcome.OUTSIDE_HEAP
        if self._tags[address] == UNTAGGED:
            return Outcome.NOT_ALLOCATED
        if self._tags[address] != tag:
            return Outcome.TAG_FAULT
        if address not in self._sizes:
            return Outcome.INTERIOR
        size = self._sizes.pop(address)
        _paint(self._tags, address, address + size, UNTAGGED)
        return Outcome.FREED

    def shrink(self, address: int, tag: int, size: int) -> None:
        """Cut the block that has this start and tag down to a smaller, positive size. Otherwise do nothing."""
        if not self._permits(address, tag) or address not in self._sizes:
            return
        if 0 < size < self._sizes[address]:
            _paint(self._tags, address + size, address + self._sizes[address], UNTAGGED)
            self._sizes[address] = size

    def reach(self, address: int, tag: int) -> int:
        """Return how many granules a pointer can touch, going up from its address, before the first fault."""
        touched = 0
        while self._permits(address + touched, tag):
            touched += 1
        return touched

    def blocks(self) -> list[Block]:
        """Return the live blocks, newest first."""
        live = []
        for start, size in reversed(self._sizes.items()):
            live.append(Block(start, size, self._tags[start]))
        return live


def test_neighbours_differ() -> None:
    heap = TaggedHeap()
    assert heap.allocate(0) is None
    assert heap.allocate(2) == Block(0, 2, 1)
    assert heap.allocate(3) == Block(2, 3, 2)
    assert heap.allocate(4) is None
    assert heap.allocate(3) == Block(5, 3, 1)
    assert heap.reach(0, 1) == 2
    assert heap.reach(6, 1) == 2
    assert heap.reach(2, 1) == 0
    assert heap.free(3, 2) is Outcome.INTERIOR
    assert heap.free(2, 2) is Outcome.FREED
    assert heap.free(2, 2) is Outcome.NOT_ALLOCATED
    assert heap.free(0, 2) is Outcome.TAG_FAULT
    assert heap.free(8, 1) is Outcome.OUTSIDE_HEAP
    assert heap.allocate(3) == Block(2, 3, 3)
    assert heap.free(0, 1) is Outcome.FREED
    assert heap.allocate(2) == Block(0, 2, 2)
    assert heap.free(2, 3) is Outcome.FREED
    assert heap.allocate(3) == Block(2, 3, 4)


def test_shrinking() -> None:
    heap = TaggedHeap()
    heap.allocate(8)
    assert heap.reach(0, 1) == 8
    heap.shrink(0, 2, 1)
    heap.shrink(0, 1, 3)
    heap.shrink(0, 1, 5)
    assert heap.reach(3, 0) == 0
    assert heap.allocate(4) == Block(4, 4, 2)
    assert heap.blocks() == [Block(4, 4, 2), Block(0, 3, 1)]


if __name__ == "__main__":
    test_neighbours_differ()
    test_shrinking()
