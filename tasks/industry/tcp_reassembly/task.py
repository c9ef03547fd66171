"""The receiving half of a TCP connection: it puts segments in order and hands each byte to the reader once.

It follows RFC 9293 for the window, the cumulative acknowledgement and FIN, and RFC 2018 for what a selective block is.
It leaves out the handshake, resets and timers, has only SEQUENCE_SPACE sequence numbers, which wrap round, and lists
all blocks in stream order.

A sequence number stands for the first position that has it, from the first unread byte on. The buffer covers `capacity`
positions from that byte. A FIN takes the position after its segment's data, and since it needs no room it may lie just
past the buffer. Whatever first arrives for a position stays, be it a byte or a FIN.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

SEQUENCE_SPACE = 16
MAX_CAPACITY = 8
MAX_SEGMENT = 4


class Verdict(Enum):
    TOO_LONG = "too_long"
    CLOSED = "closed"
    IN_ORDER = "in_order"
    OUT_OF_ORDER = "out_of_order"
    NOTHING_NEW = "nothing_new"


@dataclass(frozen=True)
class Acknowledgement:
    number: int
    window: int
    closed: bool


@dataclass(frozen=True)
class Block:
    """`left` is the number of the block's first byte, and `right` the number that follows its last."""

    left: int
    right: int


def _runs(positions: list[int]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for position in sorted(positions):
        if runs and runs[-1][1] == position:
            runs[-1] = (runs[-1][0], position + 1)
        else:
            runs.append((position, position + 1))
    return runs


def pre_Receiver(initial: int, capacity: int) -> bool:
    return 0 <= capacity <= MAX_CAPACITY


class Receiver:
    """`initial` is the sequence number of the stream's first byte. Numbers are taken modulo SEQUENCE_SPACE."""

    def __init__(self, initial: int, capacity: int) -> None:
        self._initial = initial
        self._capacity = capacity
        self._consumed = 0
        self._ready: list[int] = []
        self._early: dict[int, int] = {}
        self._fins: set[int] = set()

    def receive(self, sequence: int, data: list[int], fin: bool) -> Verdict:
        """Keep the parts of a segment that fit, and give the first verdict that applies.

        A segment of more than MAX_SEGMENT bytes is dropped, as is any once the stream is closed. Otherwise it is in
        order if it fills the first position that lacks a byte, and out of order if it fills any other empty one.
        """
        if len(data) > MAX_SEGMENT:
            return Verdict.TOO_LONG
        if self._closed():
            return Verdict.CLOSED
        expected = self._expected()
        filled = []
        for index, byte in enumerate(data):
            position = self._vacancy(sequence + index, self._capacity)
            if position is not None:
                self._early[position] = byte
                filled.append(position)
        if fin:
            position = self._vacancy(sequence + len(data), self._capacity + 1)
            if position is not None:
                self._fins.add(position)
                filled.append(position)
        while self._expected() in self._early:
            self._ready.append(self._early.pop(self._expected()))
        if expected in filled:
            return Verdict.IN_ORDER
        return Verdict.OUT_OF_ORDER if filled else Verdict.NOTHING_NEW

    def read(self, limit: int) -> list[int]:
        """Take as many unread bytes as have arrived without a gap, up to `limit`. A negative limit takes none.

        Two reads in a row give what one read with the sum of their limits would, if neither limit is negative.
        """
        taken = self._ready[: max(limit, 0)]
        del self._ready[: len(taken)]
        self._consumed += len(taken)
        return taken

    def acknowledgement(self) -> Acknowledgement:
        """Name the first position that lacks a byte, and the room from there to the end of the buffer.

        If that position holds a FIN the stream is closed, and the number is one higher.
        """
        closed = self._closed()
        number = self._number(self._expected() + (1 if closed else 0))
        return Acknowledgement(number, self._capacity - len(self._ready), closed)

    def selective_blocks(self) -> list[Block]:
        """List each maximal run of bytes that lies beyond a gap, in stream order. A closed stream has none."""
        if self._closed():
            return []
        return [Block(self._number(start), self._number(end)) for start, end in _runs(list(self._early))]

    def _expected(self) -> int:
        return self._consumed + len(self._ready)

    def _closed(self) -> bool:
        return self._expected() in self._fins

    def _number(self, position: int) -> int:
        return (self._initial + position) % SEQUENCE_SPACE

    def _vacancy(self, number: int, reach: int) -> Optional[int]:
        """Give a number's position, if that is empty and among the first `reach` from the first unread byte."""
        offset = (number - self._number(self._consumed)) % SEQUENCE_SPACE
        if not len(self._ready) <= offset < reach:
            return None
        position = self._consumed + offset
        if position in self._early or position in self._fins:
            return None
        return position


def test_gaps_are_filled() -> None:
    receiver = Receiver(14, 8)
    assert receiver.receive(0, [3, 4], False) is Verdict.OUT_OF_ORDER
    assert receiver.receive(4, [7, 8, 9], False) is Verdict.OUT_OF_ORDER
    assert receiver.selective_blocks() == [Block(0, 2), Block(4, 6)]
    assert receiver.read(5) == []
    assert receiver.receive(14, [1, 2, 0], False) is Verdict.IN_ORDER
    assert receiver.acknowledgement() == Acknowledgement(2, 4, False)
    assert receiver.read(3) == [1, 2, 3]
    assert receiver.receive(15, [0, 0, 0], False) is Verdict.NOTHING_NEW
    assert receiver.read(-1) == []
    assert receiver.read(3) == [4]
    assert receiver.selective_blocks() == [Block(4, 6)]


def test_full_buffer() -> None:
    receiver = Receiver(0, 2)
    assert receiver.receive(0, [1, 2, 3, 4, 5], False) is Verdict.TOO_LONG
    assert receiver.receive(0, [1, 2, 3], True) is Verdict.IN_ORDER
    assert receiver.acknowledgement() == Acknowledgement(2, 0, False)
    assert receiver.receive(2, [], True) is Verdict.IN_ORDER
    assert receiver.acknowledgement() == Acknowledgement(3, 0, True)
    assert receiver.read(9) == [1, 2]


def test_early_fin() -> None:
    receiver = Receiver(1, 6)
    assert receiver.receive(2, [6], True) is Verdict.OUT_OF_ORDER
    assert receiver.receive(3, [7, 8], False) is Verdict.OUT_OF_ORDER
    assert receiver.selective_blocks() == [Block(2, 3), Block(4, 5)]
    assert receiver.receive(1, [5], False) is Verdict.IN_ORDER
    assert receiver.receive(4, [9], False) is Verdict.CLOSED
    assert receiver.selective_blocks() == []
    assert receiver.read(4) == [5, 6]
    assert receiver.acknowledgement() == Acknowledgement(4, 6, True)


if __name__ == "__main__":
    test_gaps_are_filled()
    test_full_buffer()
    test_early_fin()
