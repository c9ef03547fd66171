"""Translates a device's addresses to pages of memory, through a table and a cache of the translations that it has used.

Unmapping changes only the table. The cache is emptied in batches, by `flush`, and until then the device can still use
what it holds. A page is held from when it is mapped until a flush releases it for reuse. It may have several addresses.

Intended property: the device can only ever reach pages that are held.
"""

from typing import NamedTuple, Optional


class Mapping(NamedTuple):
    address: int
    page: int


class Snapshot(NamedTuple):
    """Each list is in order of arrival. `pending` has the page of each unmapping since the last flush."""

    table: list[Mapping]
    cache: list[Mapping]
    pending: list[int]
    held: list[int]


class DeviceMemory:
    """Starts with nothing mapped, cached or held."""

    def __init__(self) -> None:
        self._table: dict[int, int] = {}
        self._cache: dict[int, int] = {}
        self._pending: list[int] = []
        self._held: list[int] = []

    def attach(self, address: int, page: int) -> bool:
        """Map a positive address that is in neither the table nor the cache. Return whether that was done."""
        if address <= 0:
            return False
        if address in self._table or address in self._cache:
            return False
        self._table[address] = page
        if page not in self._held:
            self._held.append(page)
        return True

    def unmap(self, address: int) -> None:
        """Take the address out of the table, if it is there, and leave its page for the next flush to consider."""
        if address in self._table:
            self._pending.append(self._table.pop(address))

    def access(self, address: int) -> Optional[int]:
        """Return the page that the device reaches, from the cache or else the table, and cache the translation."""
        if address not in self._cache and address in self._table:
            self._cache[address] = self._table[address]
        return self._cache.get(address)

    def flush(self) -> list[int]:
        """Empty the cache, and release the pending pages that have no address left, in the order they were held."""
        unused = set(self._pending) - set(self._table.values())
        released = [page for page in self._held if page in unused]
        self._held = [page for page in self._held if page not in unused]
        self._cache.clear()
        self._pending.clear()
        return released

    def snapshot(self) -> Snapshot:
        """Show the state without changing it."""
        table = [Mapping(*entry) for entry in self._table.items()]
        cache = [Mapping(*entry) for entry in self._cache.items()]
        return Snapshot(table, cache, list(self._pending), list(self._held))


def test_stale_translation_lasts_until_the_flush() -> None:
    memory = DeviceMemory()
    assert memory.access(1) is None
    assert not memory.attach(0, 7)
    assert memory.attach(1, 7)
    assert not memory.attach(1, 8)
    assert memory.access(1) == 7
    memory.unmap(1)
    assert memory.access(1) == 7
    assert not memory.attach(1, 8)
    assert memory.snapshot() == Snapshot([], [Mapping(1, 7)], [7], [7])
    assert memory.flush() == [7]
    assert memory.access(1) is None


def test_batch() -> None:
    memory = DeviceMemory()
    for address, page in ((1, 5), (2, 4), (3, 5), (4, 6)):
        assert memory.attach(address, page)
    for address in (2, 1, 3, 9):
        memory.unmap(address)
    assert memory.flush() == [5, 4]
    assert memory.snapshot() == Snapshot([Mapping(4, 6)], [], [], [6])


if __name__ == "__main__":
    test_stale_translation_lasts_until_the_flush()
    test_batch()
