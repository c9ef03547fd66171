"""Tracks the guest pages that virtual CPUs write, so that a hypervisor can copy only what has changed.

Pages start write-protected. A write to a protected page is logged in the ring of the vCPU that makes it, and the page
stays writable for all vCPUs until that ring is harvested into a bitmap. So no page is in the rings twice.
A page is dirty from the time that it is written until it is next reported, however often it is harvested in between.
"""

from enum import Enum
from typing import NamedTuple, Optional

VCPUS = 3
PAGES = 8
RING_SIZE = 3
WORD_BITS = 4


class Outcome(Enum):
    LOGGED = "logged"
    ALREADY_LOGGED = "already logged"
    STOPPED = "stopped"
    INVALID = "invalid"


class Backlog(NamedTuple):
    dirty: int
    lowest: Optional[int]
    highest: Optional[int]
    room: list[int]


class _Ring:
    def __init__(self) -> None:
        self._slots = [0] * RING_SIZE
        self._pushed = 0
        self._fetched = 0

    def room(self) -> int:
        return RING_SIZE - (self._pushed - self._fetched)

    def push(self, page: int) -> None:
        self._slots[self._pushed % RING_SIZE] = page
        self._pushed += 1

    def drain(self) -> list[int]:
        pages = [self._slots[index % RING_SIZE] for index in range(self._fetched, self._pushed)]
        self._fetched = self._pushed
        return pages


class _Bitmap:
    def __init__(self) -> None:
        self._words = [0] * ((PAGES + WORD_BITS - 1) // WORD_BITS)

    def has(self, page: int) -> bool:
        word, bit = divmod(page, WORD_BITS)
        return self._words[word] >> bit & 1 == 1

    def add(self, page: int) -> None:
        word, bit = divmod(page, WORD_BITS)
        self._words[word] |= 1 << bit

    def remove(self, page: int) -> None:
        word, bit = divmod(page, WORD_BITS)
        self._words[word] &= ~(1 << bit)


class DirtyPageLog:
    """Starts with empty rings and no dirty page. Pages and vCPUs are numbered from 0."""

    def __init__(self) -> None:
        self._rings = [_Ring() for _ in range(VCPUS)]
        self._writable = _Bitmap()
        self._harvested = _Bitmap()

    def write(self, vcpu: int, page: int) -> Outcome:
        """Let a vCPU write a page. Nothing is written if the outcome is INVALID or STOPPED.

        The write is invalid if the vCPU or the page does not exist. Otherwise a vCPU whose ring is full is stopped,
        even if the page is writable.
        """
        if not (0 <= vcpu < VCPUS and 0 <= page < PAGES):
            return Outcome.INVALID
        if self._rings[vcpu].room() == 0:
            return Outcome.STOPPED
        if self._writable.has(page):
            return Outcome.ALREADY_LOGGED
        self._rings[vcpu].push(page)
        self._writable.add(page)
        return Outcome.LOGGED

    def harvest(self, vcpu: int) -> list[int]:
        """Empty a vCPU's ring and return its pages, oldest first. A vCPU that does not exist has none."""
        if not 0 <= vcpu < VCPUS:
            return []
        pages = self._rings[vcpu].drain()
        for page in pages:
            self._harvested.add(page)
            self._writable.remove(page)
        return pages

    def report(self, start: int, stop: int) -> list[int]:
        """Harvest every ring, and return the dirty pages from `start` to before `stop`, in ascending order."""
        for vcpu in range(VCPUS):
            self.harvest(vcpu)
        pages: list[int] = []
        for page in range(max(start, 0), min(stop, PAGES)):
            if self._harvested.has(page):
                self._harvested.remove(page)
                pages.append(page)
        return pages

    def backlog(self) -> Backlog:
        """Return how many pages are dirty, the lowest and highest of them, and how many entries each ring has free."""
        dirty: list[int] = []
        for page in range(PAGES):
            if self._writable.has(page) or self._harvested.has(page):
                dirty.append(page)
        room = [ring.room() for ring in self._rings]
        if not dirty:
            return Backlog(0, None, None, room)
        return Backlog(len(dirty), dirty[0], dirty[-1], room)


def test_a_page_is_reported_once() -> None:
    log = DirtyPageLog()
    assert log.write(0, 5) is Outcome.LOGGED
    assert log.write(1, 5) is Outcome.ALREADY_LOGGED
    assert log.harvest(0) == [5]
    assert log.write(1, 5) is Outcome.LOGGED
    assert log.write(2, 1) is Outcome.LOGGED
    assert log.backlog() == Backlog(2, 1, 5, [3, 2, 2])
    assert log.report(-2, 5) == [1]
    assert log.harvest(1) == []
    assert log.report(0, 20) == [5]
    assert log.report(0, 8) == []
    assert log.backlog() == Backlog(0, None, None, [3, 3, 3])


def test_a_full_ring_stops_its_vcpu() -> None:
    log = DirtyPageLog()
    for page in (7, 0, 3):
        assert log.write(1, page) is Outcome.LOGGED
    assert log.write(1, 4) is Outcome.STOPPED
    assert log.write(1, 7) is Outcome.STOPPED
    assert log.write(1, 8) is Outcome.INVALID
    assert log.write(3, 0) is Outcome.INVALID
    assert log.harvest(-1) == []
    assert log.harvest(1) == [7, 0, 3]
    assert log.write(1, 2) is Outcome.LOGGED
    assert log.report(0, 8) == [0, 2, 3, 7]


if __name__ == "__main__":
    test_a_page_is_reported_once()
    test_a_full_ring_stops_its_vcpu()
