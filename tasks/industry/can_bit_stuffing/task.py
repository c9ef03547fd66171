"""A simplified model of the bit level of classical CAN: it leaves out timing, the CRC and error frames.

False is a dominant bit and True a recessive one. After five equal bits on the wire, the sender inserts one of
the other level, which counts towards the next run. So six equal bits never occur, and a receiver gets the data
back. Nodes that start together are sorted out bit by bit, since a dominant bit overrides recessive ones.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

RUN = 5
BASE_BITS = 11
EXTENSION_BITS = 18
FIELD_BITS = 32
MAX_BITS = 32
MAX_WIRE = 40
MAX_NODES = 8


class Status(Enum):
    OK = "ok"
    STUFF_ERROR = "stuff_error"
    TRUNCATED = "truncated"


@dataclass(frozen=True)
class Received:
    """`bits` is the data in the first `consumed` bits of the wire."""

    status: Status
    bits: list[bool]
    consumed: int


@dataclass(frozen=True)
class Frame:
    """Only the low 11 bits of the identifier count, or the low 29 in an extended frame."""

    identifier: int
    extended: bool
    remote: bool


def pre_stuff(bits: list[bool]) -> bool:
    return len(bits) <= MAX_BITS


def pre_destuff(wire: list[bool]) -> bool:
    return len(wire) <= MAX_WIRE


def pre_arbitrate(frames: list[Frame]) -> bool:
    return len(frames) <= MAX_NODES


def stuff(bits: list[bool]) -> list[bool]:
    """Return the bits as they go on the wire. A run of five at the very end gets its stuff bit too."""
    wire: list[bool] = []
    run = 0
    for bit in bits:
        run = run + 1 if wire and wire[-1] == bit else 1
        wire.append(bit)
        if run == RUN:
            wire.append(not bit)
            run = 1
    return wire


def destuff(wire: list[bool]) -> Received:
    """Take the stuff bits out. Stop before a sixth equal bit; a wire that ends where one is due is TRUNCATED."""
    bits: list[bool] = []
    level: Optional[bool] = None
    run = 0
    for position, bit in enumerate(wire):
        if run < RUN:
            bits.append(bit)
        elif bit == level:
            return Received(Status.STUFF_ERROR, bits, position)
        run = run + 1 if bit == level else 1
        level = bit
    status = Status.TRUNCATED if run == RUN else Status.OK
    return Received(status, bits, len(wire))


def _bits(value: int, width: int) -> list[bool]:
    return [(value >> shift) & 1 == 1 for shift in reversed(range(width))]


def _field(frame: Frame) -> list[bool]:
    """Base identifier, then RTR and IDE, padded with dominant bits; or SRR, IDE, extension and RTR."""
    if frame.extended:
        base = _bits(frame.identifier >> EXTENSION_BITS, BASE_BITS)
        extension = _bits(frame.identifier, EXTENSION_BITS)
        return base + [True, True] + extension + [frame.remote]
    field = _bits(frame.identifier, BASE_BITS) + [frame.remote, False]
    return field + [False] * (FIELD_BITS - len(field))


def arbitrate(frames: list[Frame]) -> list[Optional[int]]:
    """For each node, the bit of its field at which it backs off, or None if it wins. Stuff bits are not counted.

    The lowest base identifier wins; then a standard frame over an extended one, the lowest extension, and data
    over a remote request. Nodes with the same field win or lose together.
    """
    fields = [_field(frame) for frame in frames]
    lost_at: list[Optional[int]] = [None] * len(frames)
    sending = list(range(len(frames)))
    for position in range(FIELD_BITS):
        bus = all(fields[node][position] for node in sending)
        still_sending = []
        for node in sending:
            if fields[node][position] == bus:
                still_sending.append(node)
            else:
                lost_at[node] = position
        sending = still_sending
    return lost_at


def parse_field(word: int) -> Optional[Frame]:
    """The frame whose padded field is this 32-bit word, first bit highest, or None if there is no such frame.

    Its identifier has no bits beyond those that count.
    """
    if not 0 <= word < 1 << FIELD_BITS:
        return None
    base, rest = divmod(word, 1 << (FIELD_BITS - BASE_BITS))
    flags, tail = divmod(rest, 1 << (EXTENSION_BITS + 1))
    if flags == 0b11:
        extension, remote = divmod(tail, 2)
        return Frame(base << EXTENSION_BITS | extension, True, remote == 1)
    if flags == 0b01 or tail != 0:
        return None
    return Frame(base, False, flags == 0b10)


def check(
    send: Callable[[list[bool]], list[bool]],
    receive: Callable[[list[bool]], Received],
    contend: Callable[[list[Frame]], list[Optional[int]]],
    parse: Callable[[int], Optional[Frame]],
) -> bool:
    def levels(text: str) -> list[bool]:
        return [char == "1" for char in text]

    assert send([]) == []
    assert send(levels("111101")) == levels("111101")
    assert send(levels("1111111")) == levels("11111011")
    assert send(levels("000001111")) == levels("00000111110")
    assert receive(levels("00000111110")) == Received(Status.OK, levels("000001111"), 11)
    assert receive(levels("10000001")) == Received(Status.STUFF_ERROR, levels("100000"), 6)
    assert receive(levels("0000011111")) == Received(Status.TRUNCATED, levels("000001111"), 10)
    data, request = Frame(5, False, False), Frame(5, False, True)
    long = Frame(5 << 18, True, False)
    assert contend([]) == []
    assert contend([Frame(6, False, False), data, Frame(1024, False, False), data]) == [9, None, 0, None]
    assert contend([request, data, long]) == [11, None, 11]
    assert contend([long, request]) == [12, None]
    assert contend([Frame(5 << 18 | 1, True, False), long, Frame(5 << 18, True, True)]) == [30, None, 31]
    assert parse(5 << 21) == data
    assert parse(5 << 21 | 2 << 19) == request
    assert parse(5 << 21 | 3 << 19) == long
    assert parse(2**32 - 1) == Frame(2**29 - 1, True, True)
    for word in (-1, 1, 1 << 19, 2**32):
        assert parse(word) is None
    return True


if __name__ == "__main__":
    assert check(stuff, destuff, arbitrate, parse_field)
