"""A store of encryption keys that can be rotated, revoked, backed up and restored.

Keys are known by serial numbers, issued from 0 and never reused. The current key encrypts and decrypts. A retired key
only decrypts. The list of revocations and the count of serial numbers are kept apart from the backup.

Intended property: a key that has been revoked is never again current or retired.
"""

from dataclasses import dataclass
from typing import Optional

MAX_RETIRED = 2


@dataclass(frozen=True)
class Ring:
    """The keys that work. The retired ones are listed newest first."""

    current: Optional[int]
    retired: list[int]


def _without(ring: Ring, keys: set[int]) -> Ring:
    current = None if ring.current in keys else ring.current
    return Ring(current, [key for key in ring.retired if key not in keys])


class KeyStore:
    """Starts with no keys and no backup."""

    def __init__(self) -> None:
        self._issued = 0
        self._current: Optional[int] = None
        self._retired: list[int] = []
        self._revoked: set[int] = set()
        self._backup: Optional[Ring] = None

    def rotate(self) -> int:
        """Issue a new current key and return it. Any old one is retired, and only the newest MAX_RETIRED are kept."""
        if self._current is not None:
            self._retired.insert(0, self._current)
            del self._retired[MAX_RETIRED:]
        self._current = self._issued
        self._issued += 1
        return self._current

    def revoke(self, key: int) -> None:
        """Withdraw a key. Nothing takes its place. A number that has not been issued is ignored."""
        if not 0 <= key < self._issued:
            return
        if key == self._current:
            self._current = None
        if key in self._retired:
            self._retired.remove(key)
        self._revoked.add(key)

    def snapshot(self) -> None:
        """Replace the backup with the keys as they are now."""
        self._backup = self.ring()

    def restore(self) -> None:
        """Replace the keys with those of the backup that are not on the list of revocations, if there is a backup."""
        if self._backup is None:
            return
        ring = _without(self._backup, self._revoked)
        self._current = ring.current
        self._retired = ring.retired

    def ring(self) -> Ring:
        return Ring(self._current, list(self._retired))


def test_rotation_and_revocation() -> None:
    store = KeyStore()
    store.revoke(0)
    assert [store.rotate() for _ in range(4)] == [0, 1, 2, 3]
    assert store.ring() == Ring(3, [2, 1])
    store.revoke(2)
    store.revoke(3)
    assert store.ring() == Ring(None, [1])
    assert store.rotate() == 4
    assert store.ring() == Ring(4, [1])


def test_restore() -> None:
    store = KeyStore()
    store.rotate()
    store.rotate()
    store.restore()
    store.snapshot()
    store.rotate()
    store.restore()
    assert store.ring() == Ring(1, [0])
    store.revoke(1)
    store.restore()
    assert store.ring() == Ring(None, [0])
    assert store.rotate() == 3


if __name__ == "__main__":
    test_rotation_and_revocation()
    test_restore()
