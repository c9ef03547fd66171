"""A fixed-size FIFO buffer over preallocated storage."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, TypeVar, cast

T = TypeVar("T")


class BufferFullError(Exception):
    """The buffer is full and was told not to overwrite."""


class RingBuffer(Generic[T]):
    """Keep up to ``capacity`` items, iterated and indexed oldest first."""

    def __init__(self, capacity: int, overwrite: bool = True) -> None:
        if capacity < 1:
            raise ValueError("capacity must be positive")
        self._slots: list[T | None] = [None] * capacity
        self._overwrite = overwrite
        self._head = 0
        self._size = 0
        self._dropped = 0

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        return (self.peek(index) for index in range(self._size))

    @property
    def full(self) -> bool:
        """Whether every slot is occupied."""
        return self._size == len(self._slots)

    @property
    def dropped(self) -> int:
        """Items lost to overwriting or shrinking since construction or the last ``clear``."""
        return self._dropped

    def push(self, item: T) -> None:
        """Append ``item``; when full, drop the oldest or raise BufferFullError."""
        if self.full:
            if not self._overwrite:
                raise BufferFullError(f"all {self._size} slots are in use")
            self.pop()
            self._dropped += 1
        self._slots[self._slot(self._size)] = item
        self._size += 1

    def pop(self) -> T:
        """Remove and return the oldest item; raise IndexError when empty."""
        item = self.peek()
        self._slots[self._head] = None
        self._head = self._slot(1)
        self._size -= 1
        return item

    def peek(self, index: int = 0) -> T:
        """Return an item in place; negative indexes count back from the newest."""
        position = index + self._size if index < 0 else index
        if not 0 <= position < self._size:
            raise IndexError("ring buffer index out of range")
        return cast(T, self._slots[self._slot(position)])

    def drain(self, limit: int) -> list[T]:
        """Remove and return up to ``limit`` items, oldest first."""
        if limit < 0:
            raise ValueError("limit must not be negative")
        return [self.pop() for _ in range(min(limit, self._size))]

    def resize(self, capacity: int) -> None:
        """Change the capacity, keeping the newest items in order.

        A buffer that may not overwrite raises BufferFullError rather than lose any.
        """
        if capacity < 1:
            raise ValueError("capacity must be positive")
        if capacity < self._size and not self._overwrite:
            raise BufferFullError(f"{self._size} items do not fit in {capacity} slots")
        items = list(self)
        kept = items[-capacity:]
        self._dropped += len(items) - len(kept)
        self._slots = [*kept, *[None] * (capacity - len(kept))]
        self._head, self._size = 0, len(kept)

    def clear(self) -> None:
        """Discard every item and zero the dropped count."""
        self._slots = [None] * len(self._slots)
        self._head = self._size = self._dropped = 0

    def _slot(self, offset: int) -> int:
        return (self._head + offset) % len(self._slots)
