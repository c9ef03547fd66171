"""Keeps one line of memory coherent among the caches of three cores, by the MESI protocol on a snooping bus.

It has the four stable states only, and each bus request completes at once. While a core holds the line as MODIFIED
or EXCLUSIVE, no other holds it. Every read gives the value last written, and so does memory unless a copy is MODIFIED.
"""

from enum import Enum
from typing import NamedTuple


class Core(Enum):
    FIRST = 0
    SECOND = 1
    THIRD = 2


class State(Enum):
    MODIFIED = "M"
    EXCLUSIVE = "E"
    SHARED = "S"
    INVALID = "I"


class Source(Enum):
    OWN_CACHE = "own cache"
    OTHER_CACHE = "other cache"
    MEMORY = "memory"


class Request(Enum):
    SILENT = "silent"
    UPGRADE = "upgrade"
    READ_FOR_OWNERSHIP = "read for ownership"


class Load(NamedTuple):
    value: int
    source: Source


class Store(NamedTuple):
    request: Request
    invalidated: list[Core]


class Snapshot(NamedTuple):
    states: list[State]
    memory: int
    write_backs: int
    misses: int


class CacheLine:
    """Starts with 0 in memory and in no cache. Lists go in the order of the cores."""

    def __init__(self) -> None:
        self._states = {core: State.INVALID for core in Core}
        self._copies: dict[Core, int] = {}
        self._memory = 0
        self._write_backs = 0
        self._misses = 0

    def _other_holders(self, core: Core) -> list[Core]:
        return [other for other in Core if other is not core and other in self._copies]

    def _clean(self, core: Core) -> bool:
        if self._states[core] is not State.MODIFIED:
            return False
        self._memory = self._copies[core]
        self._write_backs += 1
        return True

    def _invalidate(self, core: Core) -> bool:
        written_back = self._clean(core)
        self._states[core] = State.INVALID
        self._copies.pop(core, None)
        return written_back

    def read(self, core: Core) -> Load:
        """Return the value, from the core's own cache, or else another's, or else memory.

        After a miss the line is EXCLUSIVE if no other core held it. Otherwise all its copies become SHARED, and a
        MODIFIED one is written back first.
        """
        if self._states[core] is not State.INVALID:
            return Load(self._copies[core], Source.OWN_CACHE)
        self._misses += 1
        holders = self._other_holders(core)
        if not holders:
            self._states[core] = State.EXCLUSIVE
            self._copies[core] = self._memory
            return Load(self._memory, Source.MEMORY)
        for holder in holders:
            self._clean(holder)
            self._states[holder] = State.SHARED
        self._states[core] = State.SHARED
        self._copies[core] = self._copies[holders[0]]
        return Load(self._copies[core], Source.OTHER_CACHE)

    def write(self, core: Core, value: int) -> Store:
        """Make the core's copy MODIFIED, and invalidate the others. One that was MODIFIED is written back first.

        The bus sees a read for ownership if the core had no copy, an upgrade if it was SHARED, and otherwise nothing.
        """
        request = Request.SILENT
        if self._states[core] is State.INVALID:
            request = Request.READ_FOR_OWNERSHIP
            self._misses += 1
        elif self._states[core] is State.SHARED:
            request = Request.UPGRADE
        holders = self._other_holders(core)
        for holder in holders:
            self._invalidate(holder)
        self._states[core] = State.MODIFIED
        self._copies[core] = value
        return Store(request, holders)

    def evict(self, core: Core) -> bool:
        """Drop the core's copy, and say whether it had to be written back. The other cores are not told."""
        return self._invalidate(core)

    def snapshot(self) -> Snapshot:
        """Return each core's state, the value in memory, and the numbers of write-backs and misses so far.

        A miss is a read or a write by a core that has no copy.
        """
        return Snapshot([self._states[core] for core in Core], self._memory, self._write_backs, self._misses)


def test_a_write_reaches_the_next_reader() -> None:
    line = CacheLine()
    assert line.read(Core.FIRST) == Load(0, Source.MEMORY)
    assert line.write(Core.FIRST, 7) == Store(Request.SILENT, [])
    assert line.snapshot() == Snapshot([State.MODIFIED, State.INVALID, State.INVALID], 0, 0, 1)
    assert line.read(Core.THIRD) == Load(7, Source.OTHER_CACHE)
    assert line.read(Core.FIRST) == Load(7, Source.OWN_CACHE)
    assert line.snapshot() == Snapshot([State.SHARED, State.INVALID, State.SHARED], 7, 1, 2)
    assert line.write(Core.SECOND, 8) == Store(Request.READ_FOR_OWNERSHIP, [Core.FIRST, Core.THIRD])


def test_eviction_keeps_the_value() -> None:
    line = CacheLine()
    line.write(Core.FIRST, 3)
    line.write(Core.SECOND, 4)
    assert line.snapshot().memory == 3
    assert line.evict(Core.SECOND)
    assert line.read(Core.FIRST) == Load(4, Source.MEMORY)
    line.read(Core.SECOND)
    assert not line.evict(Core.FIRST)
    assert line.write(Core.SECOND, 5) == Store(Request.UPGRADE, [])


if __name__ == "__main__":
    test_a_write_reaches_the_next_reader()
    test_eviction_keeps_the_value()
