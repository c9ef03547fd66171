"""Receives messages that are split over CAN frames, in the manner of ISO 15765-2 (ISO-TP).

It has that standard's kinds of frame and its flow control by blocks, but frames arrive decoded, the sizes and the range
of sequence numbers are smaller, and there are no wait frames or separation times. Bytes beyond those that a frame
should carry are padding. A message is delivered only whole, and an unfinished one never outgrows the buffer.
"""

from enum import Enum
from typing import NamedTuple, Optional

SEGMENT = 2
MAX_FRAME = 4
BUFFER = 9
BLOCK_SIZE = 2
SEQUENCE_NUMBERS = 4
TIMEOUT_TICKS = 3


class Verdict(Enum):
    IGNORED = "ignored"
    STORED = "stored"
    CLEAR_TO_SEND = "clear_to_send"
    OVERFLOW = "overflow"
    WRONG_SEQUENCE = "wrong_sequence"
    DELIVERED = "delivered"


class Reply(NamedTuple):
    """`message` is empty unless it is delivered. `aborted` says that the frame ended an unfinished transfer early."""

    verdict: Verdict
    message: list[int]
    aborted: bool


class Transfer(NamedTuple):
    """The length announced, the bytes so far, the consecutive frames taken, and the ticks since the last frame."""

    length: int
    data: list[int]
    frames: int
    idle: int


def _carries(data: list[int], needed: int) -> bool:
    return needed <= len(data) <= MAX_FRAME


class Reassembler:
    """Starts with no transfer. A frame of over MAX_FRAME bytes is ignored, and an ignored frame changes nothing."""

    def __init__(self) -> None:
        self._length = 0
        self._data: list[int] = []
        self._frames = 0
        self._idle = 0

    def _receiving(self) -> bool:
        return self._length > 0

    def _clear(self) -> bool:
        """Drop the transfer, and return whether there was one."""
        was_receiving = self._receiving()
        self._length = 0
        self._data = []
        self._frames = 0
        self._idle = 0
        return was_receiving

    def on_single(self, length: int, data: list[int]) -> Reply:
        """Deliver a message of 1 to SEGMENT bytes, in place of any transfer. Ignore a bad length or a short frame."""
        if not 1 <= length <= SEGMENT or not _carries(data, length):
            return Reply(Verdict.IGNORED, [], False)
        aborted = self._clear()
        return Reply(Verdict.DELIVERED, data[:length], aborted)

    def on_first(self, length: int, data: list[int]) -> Reply:
        """Start a longer message in place of any transfer, or only end that transfer if the message would not fit."""
        if length <= SEGMENT or not _carries(data, SEGMENT):
            return Reply(Verdict.IGNORED, [], False)
        aborted = self._clear()
        if length > BUFFER:
            return Reply(Verdict.OVERFLOW, [], aborted)
        self._length = length
        self._data = data[:SEGMENT]
        return Reply(Verdict.CLEAR_TO_SEND, [], aborted)

    def on_consecutive(self, sequence: int, data: list[int]) -> Reply:
        """Take the next segment. Sequence numbers run from 1 and wrap to 0, and a wrong one ends the transfer.

        A frame is ignored if there is no transfer or it is too short. After each full block the sender may go on.
        """
        due = min(SEGMENT, self._length - len(self._data))
        if not self._receiving() or not _carries(data, due):
            return Reply(Verdict.IGNORED, [], False)
        if sequence != (self._frames + 1) % SEQUENCE_NUMBERS:
            self._clear()
            return Reply(Verdict.WRONG_SEQUENCE, [], True)
        self._data.extend(data[:due])
        self._frames += 1
        self._idle = 0
        if len(self._data) == self._length:
            message = self._data
            self._clear()
            return Reply(Verdict.DELIVERED, message, False)
        if self._frames % BLOCK_SIZE == 0:
            return Reply(Verdict.CLEAR_TO_SEND, [], False)
        return Reply(Verdict.STORED, [], False)

    def tick(self) -> None:
        """Let a tick pass. A transfer is dropped after TIMEOUT_TICKS without a frame that it takes."""
        if not self._receiving():
            return
        self._idle += 1
        if self._idle >= TIMEOUT_TICKS:
            self._clear()

    def progress(self) -> Optional[Transfer]:
        """Show the unfinished transfer, if there is one."""
        if not self._receiving():
            return None
        return Transfer(self._length, list(self._data), self._frames, self._idle)


def test_long_message() -> None:
    receiver = Reassembler()
    assert receiver.on_consecutive(1, [1, 2]).verdict is Verdict.IGNORED
    assert receiver.on_first(9, [1, 2]) == Reply(Verdict.CLEAR_TO_SEND, [], False)
    assert receiver.on_consecutive(1, [3]).verdict is Verdict.IGNORED
    assert receiver.on_consecutive(1, [3, 4]).verdict is Verdict.STORED
    assert receiver.on_consecutive(2, [5, 6]).verdict is Verdict.CLEAR_TO_SEND
    assert receiver.on_consecutive(3, [7, 8, 0]).verdict is Verdict.STORED
    assert receiver.on_consecutive(0, [9, 0]) == Reply(Verdict.DELIVERED, [1, 2, 3, 4, 5, 6, 7, 8, 9], False)
    assert receiver.progress() is None


def test_transfers_that_end_early() -> None:
    receiver = Reassembler()
    receiver.on_first(3, [1, 2])
    assert receiver.on_single(1, [7, 0]) == Reply(Verdict.DELIVERED, [7], True)
    receiver.on_first(4, [1, 2])
    assert receiver.on_consecutive(2, [3, 4]) == Reply(Verdict.WRONG_SEQUENCE, [], True)
    assert receiver.on_first(10, [1, 2]) == Reply(Verdict.OVERFLOW, [], False)
    receiver.on_first(5, [1, 2])
    receiver.tick()
    receiver.tick()
    assert receiver.progress() == Transfer(5, [1, 2], 0, 2)
    receiver.tick()
    assert receiver.progress() is None


if __name__ == "__main__":
    test_long_message()
    test_transfers_that_end_early()
