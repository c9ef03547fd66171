"""A virtual disk that is kept as a chain of layers, each of which records only what differs from those below it.

Writes and discards go to the top layer. A snapshot freezes that layer under a tag and starts an empty one, so the
snapshot goes on showing the disk as it was. A merge gives up the newest snapshot, by folding the top layer into it.
Merging never changes what is read from the live disk or from the other snapshots.
"""

from enum import Enum
from typing import Optional

MIN_BLOCKS = 3
MAX_BLOCKS = 8
MAX_SNAPSHOTS = 3
CLUSTER = 2


class Status(Enum):
    TAKEN = "taken"
    TAG_IN_USE = "tag in use"
    CHAIN_FULL = "chain full"


class _Layer:
    """A block is stored here, or marked as zero to hide the layers below, or left to those layers."""

    def __init__(self, is_base: bool) -> None:
        self._is_base = is_base
        self._stored: dict[int, int] = {}
        self._zeroed: set[int] = set()

    def put(self, block: int, value: int) -> None:
        if value != 0:
            self._zeroed.discard(block)
            self._stored[block] = value
            return
        self._stored.pop(block, None)
        if not self._is_base:
            self._zeroed.add(block)

    def get(self, block: int) -> Optional[int]:
        if block in self._zeroed:
            return 0
        return self._stored.get(block)

    def absorb(self, upper: "_Layer") -> None:
        for block in upper._zeroed:
            self.put(block, 0)
        for block, value in upper._stored.items():
            self.put(block, value)


def _resolve(layers: list[_Layer], block: int) -> int:
    for layer in reversed(layers):
        value = layer.get(block)
        if value is not None:
            return value
    return 0


class DiskImage:
    """Starts without snapshots, as a copy of the template that is cut or filled with zeros to the disk's size.

    The size is brought within its limits, and blocks count from 0.
    """

    def __init__(self, blocks: int, template: list[int]) -> None:
        self._blocks = min(max(blocks, MIN_BLOCKS), MAX_BLOCKS)
        self._layers = [_Layer(True)]
        self._tags: list[int] = []
        for block, value in enumerate(template[: self._blocks]):
            self._layers[0].put(block, value)

    def write(self, start: int, values: list[int]) -> bool:
        """Write consecutive blocks, and say whether it was done. A range that leaves the disk is refused whole."""
        if start < 0 or start + len(values) > self._blocks:
            return False
        top = self._layers[-1]
        for offset, value in enumerate(values):
            top.put(start + offset, value)
        return True

    def discard(self, start: int, count: int) -> None:
        """Zero each aligned cluster that lies wholly on the disk and within the `count` blocks from `start`."""
        first = max(start, 0)
        stop = min(start + count, self._blocks)
        first += -first % CLUSTER
        stop -= stop % CLUSTER
        for block in range(first, stop):
            self._layers[-1].put(block, 0)

    def snapshot(self, tag: int) -> Status:
        """Take a snapshot, unless one has this tag or, failing that, there are already MAX_SNAPSHOTS."""
        if tag in self._tags:
            return Status.TAG_IN_USE
        if len(self._tags) >= MAX_SNAPSHOTS:
            return Status.CHAIN_FULL
        self._tags.append(tag)
        self._layers.append(_Layer(False))
        return Status.TAKEN

    def merge(self) -> Optional[int]:
        """Give up the newest snapshot and return its tag, or None if there is no snapshot."""
        if not self._tags:
            return None
        top = self._layers.pop()
        self._layers[-1].absorb(top)
        return self._tags.pop()

    def read(self, block: int, tag: Optional[int]) -> Optional[int]:
        """Read from a snapshot, or from the live disk if the tag is None. An unknown block or tag gives None."""
        if not 0 <= block < self._blocks:
            return None
        if tag is None:
            return _resolve(self._layers, block)
        if tag not in self._tags:
            return None
        depth = self._tags.index(tag) + 1
        return _resolve(self._layers[:depth], block)


def test_merge_keeps_writes_and_discards() -> None:
    disk = DiskImage(4, [5, 6, 7])
    assert disk.snapshot(1) is Status.TAKEN
    assert disk.write(2, [8, 9])
    assert disk.snapshot(2) is Status.TAKEN
    disk.discard(-1, 4)
    assert [disk.read(block, 2) for block in range(4)] == [5, 6, 8, 9]
    assert disk.merge() == 2
    assert [disk.read(block, None) for block in range(4)] == [0, 0, 8, 9]
    assert [disk.read(block, 1) for block in range(4)] == [5, 6, 7, 0]
    assert disk.merge() == 1
    assert disk.read(0, None) == 0
    assert disk.read(0, 1) is None


def test_limits() -> None:
    disk = DiskImage(0, [])
    assert not disk.write(2, [1, 1])
    assert disk.read(2, None) == 0
    assert disk.read(3, None) is None
    assert disk.merge() is None
    for tag in (1, 2, 3):
        assert disk.snapshot(tag) is Status.TAKEN
    assert disk.snapshot(2) is Status.TAG_IN_USE
    assert disk.snapshot(4) is Status.CHAIN_FULL


if __name__ == "__main__":
    test_merge_keeps_writes_and_discards()
    test_limits()
