"""Frames packets on a serial line by consistent overhead byte stuffing (COBS), with blocks of 3 bytes instead of 254.

A packet is followed by its check value, and the two are stuffed as a series of blocks. A block is a code n from 1 to
FULL and then n - 1 bytes that are not zero. A code below FULL stands also for a zero after those bytes, except in
the last block. The last block's code is always below FULL, even if that block is then empty.

A frame's only zero is the delimiter that ends it, so a receiver recovers from any damage at the next zero.
Each packet has just one frame. Stuffing adds at most one byte, and one more for every BLOCK bytes that are stuffed.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

DELIMITER = 0
BLOCK = 3
FULL = BLOCK + 1
CHECK_MODULUS = 8
MAX_PACKET = 6


class Verdict(Enum):
    MALFORMED = "malformed"
    TOO_LONG = "too long"
    BAD_CHECK = "bad check"
    GOOD = "good"


class Frame(NamedTuple):
    """`packet` is empty unless the verdict is GOOD."""

    verdict: Verdict
    packet: list[int]


@dataclass(frozen=True)
class Reception:
    frames: list[Frame]
    pending: int


def pre_encode(packet: list[int]) -> bool:
    return all(0 <= byte < 256 for byte in packet)


def pre_receive(stream: list[int]) -> bool:
    return all(0 <= byte < 256 for byte in stream)


def _check_value(packet: list[int]) -> int:
    return sum(packet) % CHECK_MODULUS


def encode(packet: list[int]) -> list[int]:
    """Return the packet's frame, with the delimiter."""
    if not pre_encode(packet):
        raise ValueError("a packet must consist of bytes")
    frame = [1]
    code_at = 0
    for byte in packet + [_check_value(packet)]:
        if byte != DELIMITER:
            frame.append(byte)
            frame[code_at] += 1
        if byte == DELIMITER or frame[code_at] == FULL:
            code_at = len(frame)
            frame.append(1)
    return frame + [DELIMITER]


class _Decoder:
    """Decodes one frame byte by byte, in a buffer with room for the longest packet and its check value."""

    def __init__(self) -> None:
        self.seen = 0
        self._buffer: list[int] = []
        self._left_in_block = 0
        self._zero_follows = False
        self._bad_code = False
        self._overflowed = False

    def feed(self, byte: int) -> None:
        self.seen += 1
        if self._left_in_block > 0:
            self._left_in_block -= 1
            self._keep(byte)
        elif byte > FULL:
            self._bad_code = True
        else:
            if self._zero_follows:
                self._keep(0)
            self._left_in_block = byte - 1
            self._zero_follows = byte < FULL

    def finish(self) -> Frame:
        if self._bad_code or self._left_in_block > 0 or not self._zero_follows:
            return Frame(Verdict.MALFORMED, [])
        if self._overflowed:
            return Frame(Verdict.TOO_LONG, [])
        packet = self._buffer[:-1]
        if self._buffer[-1:] != [_check_value(packet)]:
            return Frame(Verdict.BAD_CHECK, [])
        return Frame(Verdict.GOOD, packet)

    def _keep(self, byte: int) -> None:
        if len(self._buffer) <= MAX_PACKET:
            self._buffer.append(byte)
        else:
            self._overflowed = True


def receive(stream: list[int]) -> Reception:
    """Report each frame that a delimiter ends, and count the bytes after the last delimiter as pending.

    A delimiter with no bytes of its own before it is ignored. A frame gets the first verdict that applies: it is
    not a series of blocks, its packet has more than MAX_PACKET bytes, or its check value is missing or wrong.
    """
    if not pre_receive(stream):
        raise ValueError("a stream must consist of bytes")
    frames: list[Frame] = []
    decoder = _Decoder()
    for byte in stream:
        if byte != DELIMITER:
            decoder.feed(byte)
        elif decoder.seen > 0:
            frames.append(decoder.finish())
            decoder = _Decoder()
    return Reception(frames, decoder.seen)


def check(send: Callable[[list[int]], list[int]], take: Callable[[list[int]], Reception]) -> bool:
    assert send([]) == [1, 1, 0]
    assert send([5, 0, 6]) == [2, 5, 3, 6, 3, 0]
    assert send([1, 2]) == [4, 1, 2, 3, 1, 0]
    assert send([1, 1, 1, 0, 255]) == [4, 1, 1, 1, 1, 3, 255, 2, 0]
    assert take([0, 2, 5, 3, 6, 3, 0, 0, 4, 1]) == Reception([Frame(Verdict.GOOD, [5, 0, 6])], 2)
    assert take([4, 1, 2, 3, 0, 5, 1, 0, 3, 1, 0]) == Reception([Frame(Verdict.MALFORMED, [])] * 3, 0)
    assert take([1, 0, 3, 1, 2, 0]) == Reception([Frame(Verdict.BAD_CHECK, [])] * 2, 0)
    assert take([1] * 8 + [0]) == Reception([Frame(Verdict.GOOD, [0] * 6)], 0)
    assert take([1] * 9 + [0]) == Reception([Frame(Verdict.TOO_LONG, [])], 0)
    return True


if __name__ == "__main__":
    assert check(encode, receive)
