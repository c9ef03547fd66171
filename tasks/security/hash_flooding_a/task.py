"""A hash table for keys that a client chooses, and may choose to collide.

A key belongs to the chain numbered by its remainder modulo the number of chains. Each chain is kept in order of key.
The table refuses any change that would make a chain longer than CHAIN_LIMIT.

Intended property: no lookup looks at more than CHAIN_LIMIT entries.
"""

from bisect import insort
from typing import NamedTuple, Optional

CHAIN_LIMIT = 2
MIN_CHAINS = 2
MAX_CHAINS = 8

Chain = list[tuple[int, int]]


class Lookup(NamedTuple):
    value: Optional[int]
    probes: int


def _rehash(chains: list[Chain], count: int) -> list[Chain]:
    fresh: list[Chain] = [[] for _ in range(count)]
    for chain in chains:
        for key, value in chain:
            insort(fresh[key % count], (key, value))
    return fresh


def _within_limit(chains: list[Chain]) -> bool:
    return all(len(chain) <= CHAIN_LIMIT for chain in chains)


class Table:
    """Starts empty, with MIN_CHAINS chains."""

    def __init__(self) -> None:
        self._chains: list[Chain] = [[] for _ in range(MIN_CHAINS)]

    def put(self, key: int, value: int) -> bool:
        """Store the value, unless the key is new and its chain is full. Return whether it was stored."""
        chain = self._chains[key % len(self._chains)]
        for index, (present, _) in enumerate(chain):
            if present == key:
                chain[index] = (key, value)
                return True
        if len(chain) >= CHAIN_LIMIT:
            return False
        insort(chain, (key, value))
        return True

    def remove(self, key: int) -> None:
        """Forget the key, if it is there."""
        chain = self._chains[key % len(self._chains)]
        chain[:] = [entry for entry in chain if entry[0] != key]

    def get(self, key: int) -> Lookup:
        """Return the key's value and the number of entries looked at. The search stops at a key that is not lower."""
        chain = self._chains[key % len(self._chains)]
        for probes, (present, value) in enumerate(chain, start=1):
            if present >= key:
                return Lookup(value if present == key else None, probes)
        return Lookup(None, len(chain))

    def grow(self) -> None:
        """Double the number of chains, unless it is MAX_CHAINS."""
        if len(self._chains) < MAX_CHAINS:
            self._chains = _rehash(self._chains, 2 * len(self._chains))

    def shrink(self) -> bool:
        """Halve the number of chains, if it is above MIN_CHAINS and the limit allows. Return whether that was done."""
        if len(self._chains) <= MIN_CHAINS:
            return False
        merged = _rehash(self._chains, len(self._chains) // 2)
        if not _within_limit(merged):
            return False
        self._chains = merged
        return True


def test_a_full_chain_refuses_new_keys() -> None:
    table = Table()
    assert [table.put(key, 7) for key in (4, 0, 2, 1)] == [True, True, False, True]
    assert table.put(4, 8)
    assert [table.get(key) for key in (0, 4, 2, 6)] == [Lookup(7, 1), Lookup(8, 2), Lookup(None, 2), Lookup(None, 2)]
    table.grow()
    assert table.put(2, 9)
    assert table.get(2) == Lookup(9, 1)


def test_shrinking_keeps_the_entries() -> None:
    table = Table()
    assert not table.shrink()
    table.grow()
    assert all(table.put(key, key) for key in (0, 2, 4))
    table.remove(0)
    assert table.shrink()
    assert table.get(4) == Lookup(4, 2)
    assert table.get(1) == Lookup(None, 0)


if __name__ == "__main__":
    test_a_full_chain_refuses_new_keys()
    test_shrinking_keeps_the_entries()
