"""The host's side of a ring of slots that it shares with an untrusted guest.

The guest fills slots and publishes a head index. The host takes items from its own tail index up to that head.
Both indices count modulo WRAP, and an index stands for the slot at its remainder by SLOTS. A head that is more
than SLOTS ahead of the tail is invalid.

Intended property: whatever the guest publishes, a batch reads only offsets inside the ring, and none of them twice.
"""

from typing import NamedTuple, Optional

SLOTS = 4
WRAP = 8


class Item(NamedTuple):
    offset: int
    value: int


class Status(NamedTuple):
    tail: int
    broken: bool
    pending: Optional[int]


def _distance(tail: int, head: int) -> Optional[int]:
    if head < tail:
        return head + WRAP - tail
    return head - tail if head - tail <= SLOTS else None


class SharedRing:
    """Starts with both indices at 0. Memory that was never written holds 0."""

    def __init__(self) -> None:
        self._memory: dict[int, int] = {}
        self._head = 0
        self._tail = 0
        self._broken = False

    def write(self, index: int, value: int) -> None:
        """The guest fills the slot that an index stands for."""
        self._memory[index % SLOTS] = value

    def publish(self, head: int) -> None:
        """The guest sets the head, which is taken modulo WRAP."""
        self._head = head % WRAP

    def status(self) -> Status:
        """`pending` is how far the head is ahead of the tail, or None if it is invalid or the ring is broken."""
        pending = None if self._broken else _distance(self._tail, self._head)
        return Status(self._tail, self._broken, pending)

    def take(self, limit: int) -> Optional[list[Item]]:
        """Read as many pending items as the limit allows, oldest first, and move the tail past them.

        If `pending` is None, so is the answer, and the ring is broken until it is reset.
        """
        pending = self.status().pending
        if pending is None:
            self._broken = True
            return None
        count = min(pending, max(limit, 0))
        start = self._tail % SLOTS
        before_end = min(count, SLOTS - start)
        offsets = list(range(start, start + before_end)) + list(range(count - before_end))
        self._tail = (self._tail + count) % WRAP
        return [Item(offset, self._memory.get(offset, 0)) for offset in offsets]

    def reset(self) -> None:
        """Put both indices back to 0 and clear `broken`. The slots keep their values."""
        self._head = 0
        self._tail = 0
        self._broken = False


def test_items_come_in_order_across_the_wrap() -> None:
    ring = SharedRing()
    ring.write(0, 5)
    ring.write(3, 6)
    ring.publish(4)
    assert ring.take(3) == [Item(0, 5), Item(1, 0), Item(2, 0)]
    ring.write(4, 7)
    ring.publish(7)
    assert ring.take(-1) == []
    assert ring.take(9) == [Item(3, 6), Item(0, 7), Item(1, 0), Item(2, 0)]
    ring.publish(9)
    assert ring.status() == Status(7, False, 2)
    assert ring.take(2) == [Item(3, 6), Item(0, 7)]
    assert ring.status() == Status(1, False, 0)


def test_an_invalid_head_breaks_the_ring() -> None:
    ring = SharedRing()
    ring.publish(5)
    assert ring.status() == Status(0, False, None)
    assert ring.take(1) is None
    ring.publish(1)
    assert ring.status() == Status(0, True, None)
    ring.reset()
    assert ring.status() == Status(0, False, 0)


if __name__ == "__main__":
    test_items_come_in_order_across_the_wrap()
    test_an_invalid_head_breaks_the_ring()
