"""Lends out the blocks of a small pool as buffers, and wipes a block when it comes back.

A buffer is known by a handle, which is the number of its block. Its length may change during a lease, up to
CAPACITY. Shortening it erases nothing, so the cells show again if it grows. A call that changes a buffer is
ignored if the handle is not on lease, or if the length or offset is out of range.

Intended property: nothing passes from one lease to the next. A newly acquired buffer holds only zeros, however
far it is then grown.
"""

from typing import Optional

BLOCKS = 2
CAPACITY = 3


def _fits(length: int) -> bool:
    return 0 <= length <= CAPACITY


def _wipe(block: list[int], count: int) -> None:
    for offset in range(count):
        block[offset] = 0


class BufferPool:
    """Starts with every block free and full of zeros."""

    def __init__(self) -> None:
        self._blocks = [[0] * CAPACITY for _ in range(BLOCKS)]
        self._lengths: dict[int, int] = {}

    def _first_free(self) -> Optional[int]:
        for handle in range(BLOCKS):
            if handle not in self._lengths:
                return handle
        return None

    def acquire(self, length: int) -> Optional[int]:
        """Lease the free block with the lowest number. Return None if there is none, or the length does not fit."""
        if not _fits(length):
            return None
        handle = self._first_free()
        if handle is not None:
            self._lengths[handle] = length
        return handle

    def write(self, handle: int, offset: int, value: int) -> None:
        """Store a value in one cell within the buffer's length."""
        length = self._lengths.get(handle)
        if length is None:
            return
        if 0 <= offset < length:
            self._blocks[handle][offset] = value

    def resize(self, handle: int, length: int) -> None:
        """Give the buffer a new length."""
        if handle in self._lengths and _fits(length):
            self._lengths[handle] = length

    def release(self, handle: int) -> None:
        """End the lease and wipe the block."""
        if handle not in self._lengths:
            return
        _wipe(self._blocks[handle], self._lengths[handle])
        del self._lengths[handle]

    def read(self, handle: int) -> Optional[list[int]]:
        """Return the cells within the buffer's length, or None if the handle is not on lease."""
        length = self._lengths.get(handle)
        if length is None:
            return None
        return self._blocks[handle][:length]


def test_blocks_are_reused() -> None:
    pool = BufferPool()
    assert pool.acquire(4) is None
    assert pool.acquire(2) == 0
    assert pool.acquire(3) == 1
    assert pool.acquire(1) is None
    pool.write(0, 1, 7)
    pool.write(0, 2, 8)
    assert pool.read(0) == [0, 7]
    pool.release(0)
    assert pool.read(0) is None
    assert pool.acquire(3) == 0
    assert pool.read(0) == [0, 0, 0]


def test_resizing_keeps_the_cells() -> None:
    pool = BufferPool()
    assert pool.acquire(3) == 0
    pool.write(0, 2, 5)
    pool.resize(0, 1)
    assert pool.read(0) == [0]
    pool.resize(0, 3)
    pool.resize(0, -1)
    assert pool.read(0) == [0, 0, 5]


if __name__ == "__main__":
    test_blocks_are_reused()
    test_resizing_keeps_the_cells()
