"""Decides when items that have been unlinked from a shared structure may be freed, by epoch-based reclamation.

A reader pins itself before it looks at the structure. It may then hold any item that had not been retired by that time.
Each pin and each retirement is stamped with the global epoch. The epoch moves on only when every pinned reader has the
current one, and an item is ripe two epochs after its own. So nothing is freed while a pinned reader may hold it.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Optional

MAX_READERS = 3
MAX_DEPTH = 2
MAX_GARBAGE = 5
GRACE_EPOCHS = 2


class Entry(Enum):
    PINNED = "pinned"
    NESTED = "nested"
    TOO_DEEP = "too deep"
    NO_SLOT = "no slot"


class Retirement(Enum):
    QUEUED = "queued"
    DUPLICATE = "duplicate"
    FULL = "full"


@dataclass(frozen=True)
class Pin:
    """The reader may hold the items whose serial numbers are `horizon` or more."""

    reader: int
    depth: int
    epoch: int
    horizon: int


@dataclass(frozen=True)
class Garbage:
    """Retirements have serial numbers from 0."""

    item: int
    serial: int
    epoch: int


class Status(NamedTuple):
    epoch: int
    retired: int
    pins: list[Pin]
    garbage: list[Garbage]


class Reclaimer:
    """Starts in epoch 0 with no readers and no garbage."""

    def __init__(self) -> None:
        self._epoch = 0
        self._retired = 0
        self._pins: dict[int, Pin] = {}
        self._garbage: list[Garbage] = []

    def _try_advance(self) -> None:
        for pin in self._pins.values():
            if pin.epoch != self._epoch:
                return
        self._epoch += 1

    def _oldest_if_ripe(self) -> Optional[Garbage]:
        if self._garbage and self._garbage[0].epoch + GRACE_EPOCHS <= self._epoch:
            return self._garbage[0]
        return None

    def pin(self, reader: int) -> Entry:
        """Pin a reader if a slot is free. One that is pinned already goes a level deeper, and keeps its stamps."""
        held = self._pins.get(reader)
        if held is not None:
            if held.depth >= MAX_DEPTH:
                return Entry.TOO_DEEP
            self._pins[reader] = replace(held, depth=held.depth + 1)
            return Entry.NESTED
        if len(self._pins) >= MAX_READERS:
            return Entry.NO_SLOT
        self._pins[reader] = Pin(reader, 1, self._epoch, self._retired)
        return Entry.PINNED

    def unpin(self, reader: int) -> None:
        """Undo one level of a reader's pin, if it has one."""
        held = self._pins.get(reader)
        if held is None:
            return
        if held.depth > 1:
            self._pins[reader] = replace(held, depth=held.depth - 1)
        else:
            del self._pins[reader]

    def retire(self, item: int) -> Retirement:
        """Queue an unlinked item, unless it is queued already or, failing that, the queue is full."""
        if any(garbage.item == item for garbage in self._garbage):
            return Retirement.DUPLICATE
        if len(self._garbage) >= MAX_GARBAGE:
            return Retirement.FULL
        self._garbage.append(Garbage(item, self._retired, self._epoch))
        self._retired += 1
        return Retirement.QUEUED

    def collect(self, budget: int) -> list[Garbage]:
        """Move on by one epoch if possible. Then free and return the ripe items, oldest first, up to the budget."""
        self._try_advance()
        freed: list[Garbage] = []
        while len(freed) < budget:
            oldest = self._oldest_if_ripe()
            if oldest is None:
                break
            freed.append(oldest)
            del self._garbage[0]
        return freed

    def status(self) -> Status:
        """Return the epoch, the number of retirements, and the pins and the garbage, each oldest first."""
        return Status(self._epoch, self._retired, list(self._pins.values()), list(self._garbage))


def test_a_reader_holds_up_reclamation() -> None:
    reclaimer = Reclaimer()
    assert [reclaimer.pin(1) for _ in range(3)] == [Entry.PINNED, Entry.NESTED, Entry.TOO_DEEP]
    assert reclaimer.retire(7) is Retirement.QUEUED
    assert reclaimer.retire(7) is Retirement.DUPLICATE
    assert reclaimer.collect(5) == []
    reclaimer.unpin(1)
    reclaimer.pin(2)
    assert reclaimer.collect(5) == []
    reclaimer.unpin(1)
    assert reclaimer.collect(5) == [Garbage(7, 0, 0)]
    assert reclaimer.status() == Status(2, 1, [Pin(2, 1, 1, 1)], [])


def test_limits() -> None:
    reclaimer = Reclaimer()
    assert [reclaimer.retire(item) for item in range(6)][-1] is Retirement.FULL
    assert reclaimer.collect(0) == []
    assert [reclaimer.pin(reader) for reader in range(4)][-1] is Entry.NO_SLOT
    assert reclaimer.collect(2) == [Garbage(0, 0, 0), Garbage(1, 1, 0)]
    assert reclaimer.collect(-1) == []
    assert len(reclaimer.collect(9)) == 3


if __name__ == "__main__":
    test_a_reader_holds_up_reclamation()
    test_limits()
