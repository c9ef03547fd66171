"""The receiving side of a TCP connection, with sequence numbers that wrap around at SPACE.

It treats resets as section 3.2 of RFC 5961 does, without a limit on challenges. Data that arrives early is dropped.
The window is the free room in the buffer, and covers that many sequence numbers from the expected one on.

Intended property: a reset ends the connection only if it has exactly the expected sequence number.
"""

from enum import Enum
from typing import NamedTuple

SPACE = 8
BUFFER = 4
MAX_SEGMENT = 6


class Reaction(Enum):
    DROPPED = "dropped"
    CHALLENGED = "challenged"
    RESET = "reset"


class Status(NamedTuple):
    expected: int
    window: int
    connected: bool


class Receiver:
    """Starts connected, with an empty buffer, and expects sequence number 0."""

    def __init__(self) -> None:
        self._expected = 0
        self._buffered = 0
        self._connected = True

    def _window(self) -> int:
        return BUFFER - self._buffered

    def on_data(self, sequence: int, length: int) -> int:
        """Take the new bytes of a segment as far as they fit, and return how many. After a reset, take none.

        A segment that starts less than half of SPACE before the expected number has its old bytes cut off.
        One that is longer than MAX_SEGMENT is dropped.
        """
        if length > MAX_SEGMENT:
            return 0
        old = (self._expected - sequence) % SPACE
        if not self._connected or old >= SPACE // 2:
            return 0
        taken = max(min(length - old, self._window()), 0)
        self._expected = (self._expected + taken) % SPACE
        self._buffered += taken
        return taken

    def read(self, wanted: int) -> int:
        """Hand up to `wanted` buffered bytes to the application, even after a reset, and return how many."""
        count = max(min(wanted, self._buffered), 0)
        self._buffered -= count
        return count

    def on_reset(self, sequence: int) -> Reaction:
        """An inexact reset is challenged if it is in the window, and dropped if not. Once closed, all are dropped."""
        if not self._connected:
            return Reaction.DROPPED
        offset = (sequence - self._expected) % SPACE
        if offset > 0 and self._window() > 0:
            return Reaction.CHALLENGED if offset < self._window() else Reaction.DROPPED
        self._connected = False
        return Reaction.RESET

    def status(self) -> Status:
        """Return the expected number, the window, and whether the connection is still up."""
        return Status(self._expected, self._window(), self._connected)


def test_data_wraps_around() -> None:
    receiver = Receiver()
    assert receiver.on_data(1, 2) == 0
    assert receiver.on_data(0, 3) == 3
    assert receiver.on_data(1, 7) == 0
    assert receiver.on_data(1, 6) == 1
    assert receiver.read(9) == 4
    assert receiver.on_data(4, 4) == 4
    assert receiver.status() == Status(0, 0, True)
    assert receiver.on_reset(8) is Reaction.RESET


def test_resets() -> None:
    receiver = Receiver()
    assert receiver.on_data(0, 1) == 1
    assert receiver.on_reset(3) is Reaction.CHALLENGED
    assert receiver.on_reset(4) is Reaction.DROPPED
    assert receiver.on_reset(0) is Reaction.DROPPED
    assert receiver.on_reset(1) is Reaction.RESET
    assert receiver.on_reset(1) is Reaction.DROPPED
    assert receiver.on_data(1, 1) == 0
    assert receiver.read(2) == 1


if __name__ == "__main__":
    test_data_wraps_around()
    test_resets()
