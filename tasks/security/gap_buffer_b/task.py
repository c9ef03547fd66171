"""The line that is being edited on a small terminal, as character codes in a gap buffer of fixed size.

The text before the cursor lies at the bottom of the storage, and the text after it at the top. The free cells
between them are the gap, so that typing moves no text. Memory is modelled as a list: the CAPACITY cells of the
storage, and then one guard cell that stands for whatever the firmware keeps next to it.

Intended property: editing stays inside the storage, so the guard cell always holds GUARD.
"""

from typing import NamedTuple

CAPACITY = 6
GUARD = 255


class Snapshot(NamedTuple):
    before: list[int]
    after: list[int]
    room: int
    guard: int


class GapBuffer:
    """Starts with no text, and so with room for CAPACITY codes."""

    def __init__(self) -> None:
        self._memory = [0] * CAPACITY + [GUARD]
        self._gap_start = 0
        self._gap_stop = CAPACITY

    def insert(self, codes: list[int]) -> bool:
        """Add all the codes just before the cursor, or none if they do not fit. Return whether they fit."""
        if len(codes) > self._gap_stop - self._gap_start:
            return False
        self._store(self._gap_start, codes)
        self._gap_start += len(codes)
        return True

    def seek(self, position: int) -> None:
        """Put the cursor after `position` codes, or at the nearer end of the text. The text stays the same."""
        position = max(position, 0)
        if position < self._gap_start:
            moved = self._memory[position : self._gap_start]
            self._gap_start = position
            self._gap_stop -= len(moved)
            self._store(self._gap_stop, moved)
        else:
            moved = self._after()[: position - self._gap_start]
            self._store(self._gap_start, moved)
            self._gap_start += len(moved)
            self._gap_stop += len(moved)

    def delete(self, count: int) -> None:
        """Remove up to `count` codes just after the cursor, or up to `-count` just before it if it is negative."""
        if count < 0:
            self._gap_start = max(self._gap_start + count, 0)
        else:
            self._gap_stop = min(self._gap_stop + count, len(self._memory))

    def snapshot(self) -> Snapshot:
        """Return the text on each side of the cursor, the number of free cells, and what the guard cell holds."""
        return Snapshot(
            before=self._memory[: self._gap_start],
            after=self._after(),
            room=self._gap_stop - self._gap_start,
            guard=self._memory[CAPACITY],
        )

    def _after(self) -> list[int]:
        return self._memory[self._gap_stop : CAPACITY]

    def _store(self, address: int, codes: list[int]) -> None:
        for offset, code in enumerate(codes):
            self._memory[address + offset] = code


def test_typing() -> None:
    line = GapBuffer()
    assert line.insert([1, 2, 3, 4])
    assert not line.insert([5, 6, 7])
    line.seek(1)
    assert line.insert([8, 9])
    assert line.snapshot() == Snapshot([1, 8, 9], [2, 3, 4], 0, GUARD)
    line.seek(9)
    assert line.snapshot() == Snapshot([1, 8, 9, 2, 3, 4], [], 0, GUARD)
    line.seek(-2)
    assert line.snapshot() == Snapshot([], [1, 8, 9, 2, 3, 4], 0, GUARD)


def test_deleting() -> None:
    line = GapBuffer()
    assert line.insert([1, 2, 3, 4, 5])
    line.seek(2)
    line.delete(2)
    line.delete(-1)
    assert line.snapshot() == Snapshot([1], [5], 4, GUARD)
    line.delete(-3)
    line.delete(1)
    assert line.snapshot() == Snapshot([], [], 6, GUARD)


if __name__ == "__main__":
    test_typing()
    test_deleting()
