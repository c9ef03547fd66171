"""A processor's store buffer, which holds stores on their way to a memory of four-byte words.

Stores reach memory in the order in which they were accepted. A load takes each byte from the youngest entry that has
it, and otherwise from memory, which starts as all zeros. So a load always sees the latest accepted store of each byte,
however the buffer has merged and drained. The buffer never has more entries than its capacity.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

LANES = 4
MAX_CAPACITY = 4


class Outcome(Enum):
    NOTHING_TO_WRITE = "nothing_to_write"
    MISALIGNED = "misaligned"
    MERGED = "merged"
    QUEUED = "queued"
    FULL = "full"


class Source(Enum):
    BUFFER = "buffer"
    MEMORY = "memory"


@dataclass(frozen=True)
class Entry:
    """`lanes` has an item for each byte of the word, which is None where the byte is not written."""

    word: int
    lanes: list[Optional[int]]
    volatile: bool


@dataclass(frozen=True)
class Byte:
    value: int
    source: Source


def _select(mask: int, data: list[int]) -> list[Optional[int]]:
    lanes: list[Optional[int]] = [None] * LANES
    for lane, value in enumerate(data[:LANES]):
        if (mask >> lane) & 1:
            lanes[lane] = value & 0xFF
    return lanes


def _aligned(entry: Entry) -> bool:
    """Say whether the entry writes one byte, one half of the word or all of it."""
    written = [lane for lane, value in enumerate(entry.lanes) if value is not None]
    return len(written) in (1, LANES) or written in ([0, 1], [2, 3])


def _can_merge(old: Entry, new: Entry) -> bool:
    if old.volatile or new.volatile:
        return False
    return old.word == new.word


def _merge(old: Entry, new: Entry) -> Entry:
    lanes = list(old.lanes)
    for lane, value in enumerate(new.lanes):
        if value is not None:
            lanes[lane] = value
    return Entry(new.word, lanes, False)


def pre_StoreBuffer(capacity: int) -> bool:
    return 0 <= capacity <= MAX_CAPACITY


class StoreBuffer:
    """Starts empty, with room for `capacity` entries."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: list[Entry] = []
        self._memory: dict[tuple[int, int], int] = {}

    def store(self, word: int, mask: int, data: list[int], volatile: bool) -> Outcome:
        """Write the low eight bits of data[i] to byte i, for each byte that has data and whose bit in the mask is set.

        A store is refused if it writes nothing, or is volatile and not aligned. Any other merges into the youngest
        entry if that is for the same word and neither is volatile.
        Otherwise it needs an entry of its own, and is refused if the buffer is full.
        """
        entry = Entry(word, _select(mask, data), volatile)
        if all(value is None for value in entry.lanes):
            return Outcome.NOTHING_TO_WRITE
        if volatile and not _aligned(entry):
            return Outcome.MISALIGNED
        if self._entries and _can_merge(self._entries[0], entry):
            self._entries[0] = _merge(self._entries[0], entry)
            return Outcome.MERGED
        if len(self._entries) >= self._capacity:
            return Outcome.FULL
        self._entries.insert(0, entry)
        return Outcome.QUEUED

    def load(self, word: int) -> list[Byte]:
        """Return the word's bytes, each with where it came from."""
        return [self._load_byte(word, lane) for lane in range(LANES)]

    def drain(self) -> Optional[Entry]:
        """Move the oldest entry to memory and return it, if there is one."""
        if not self._entries:
            return None
        entry = self._entries.pop()
        for lane, value in enumerate(entry.lanes):
            if value is not None:
                self._memory[entry.word, lane] = value
        return entry

    def flush(self, word: int) -> None:
        """Drain just until no entry for this word is left."""
        while any(entry.word == word for entry in self._entries):
            self.drain()

    def pending(self) -> list[Entry]:
        """Return the entries, youngest first."""
        return [Entry(entry.word, list(entry.lanes), entry.volatile) for entry in self._entries]

    def _load_byte(self, word: int, lane: int) -> Byte:
        for entry in self._entries:
            value = entry.lanes[lane]
            if entry.word == word and value is not None:
                return Byte(value, Source.BUFFER)
        return Byte(self._memory.get((word, lane), 0), Source.MEMORY)


def test_merging_and_forwarding() -> None:
    buffer = StoreBuffer(2)
    assert buffer.store(1, 4, [7, 8], False) is Outcome.NOTHING_TO_WRITE
    assert buffer.store(1, 3, [7, 8, 9], False) is Outcome.QUEUED
    assert buffer.store(1, 6, [1, 2, -1], False) is Outcome.MERGED
    assert buffer.store(1, 6, [1, 2, 3], True) is Outcome.MISALIGNED
    assert buffer.store(1, 1, [5], True) is Outcome.QUEUED
    assert buffer.store(1, 1, [6], False) is Outcome.FULL
    assert buffer.drain() == Entry(1, [7, 2, 255, None], False)
    assert buffer.load(1) == [Byte(5, Source.BUFFER)] + [Byte(value, Source.MEMORY) for value in (2, 255, 0)]


def test_flush() -> None:
    buffer = StoreBuffer(3)
    assert buffer.drain() is None
    for word in (1, 2, 3):
        buffer.store(word, 8, [0, 0, 0, word], False)
    buffer.flush(2)
    assert buffer.pending() == [Entry(3, [None, None, None, 3], False)]
    assert buffer.load(1)[3] == Byte(1, Source.MEMORY)


if __name__ == "__main__":
    test_merging_and_forwarding()
    test_flush()
