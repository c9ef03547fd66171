"""Reno congestion control for a TCP sender, counted in whole segments, which are numbered from 0.

It follows the slow start, congestion avoidance, fast retransmit and fast recovery of RFC 5681, with limited transmit.
It departs from it in that the receiver's window is fixed, there is no restart after an idle time, and all segments in
flight count towards the threshold after a loss. The caller keeps the timer and does the retransmissions.
"""

from enum import Enum
from typing import NamedTuple, Optional

INITIAL_WINDOW = 2
INITIAL_THRESHOLD = 4
MIN_THRESHOLD = 2
RECEIVER_WINDOW = 8
DUPLICATE_LIMIT = 3
MAX_TIMER = 8


class Ack(Enum):
    IGNORED = "ignored"
    NEW = "new"
    DUPLICATE = "duplicate"
    RETRANSMIT = "retransmit"


class Status(NamedTuple):
    """`credit` counts segments acknowledged towards the next step of congestion avoidance.

    `timer` is the retransmission timeout in seconds. Fast recovery lasts while `duplicates` is at least the limit.
    """

    acked: int
    sent: int
    window: int
    threshold: int
    credit: int
    duplicates: int
    timer: int


class RenoSender:
    """Starts with nothing sent, the initial window and threshold, and a timer of 1."""

    def __init__(self) -> None:
        self._acked = 0
        self._sent = 0
        self._window = INITIAL_WINDOW
        self._threshold = INITIAL_THRESHOLD
        self._credit = 0
        self._duplicates = 0
        self._timer = 1

    def _flight(self) -> int:
        return self._sent - self._acked

    def _recovering(self) -> bool:
        return self._duplicates >= DUPLICATE_LIMIT

    def _note_loss(self) -> None:
        self._threshold = max(self._flight() // 2, MIN_THRESHOLD)
        self._credit = 0

    def _open_window(self, segments: int) -> None:
        """New data ends fast recovery. Otherwise the window grows by one: at once if it is below the threshold,
        or else when a window's worth is acknowledged, which uses up all the credit."""
        if self._recovering():
            self._window = self._threshold
        elif self._window < self._threshold:
            self._window += 1
        else:
            self._credit += segments
            if self._credit >= self._window:
                self._credit = 0
                self._window += 1

    def send(self, wanted: int) -> int:
        """Send as many of the wanted segments as keep the flight within both windows, and return how many.

        Each duplicate before fast recovery allows one segment beyond the congestion window.
        """
        allowed = self._window
        if not self._recovering():
            allowed += self._duplicates
        room = min(allowed, RECEIVER_WINDOW) - self._flight()
        count = max(min(wanted, room), 0)
        self._sent += count
        return count

    def on_ack(self, number: int) -> Ack:
        """Take an acknowledgment of all segments below `number`. It is ignored if it is old, covers unsent data,
        or comes with nothing in flight. New data resets the duplicates and the timer.

        The third duplicate asks for a retransmission and starts fast recovery. Each later one widens the window.
        """
        if not self._acked <= number <= self._sent or self._flight() == 0:
            return Ack.IGNORED
        if number > self._acked:
            self._open_window(number - self._acked)
            self._acked = number
            self._duplicates = 0
            self._timer = 1
            return Ack.NEW
        self._duplicates += 1
        if self._duplicates == DUPLICATE_LIMIT:
            self._note_loss()
            self._window = self._threshold + DUPLICATE_LIMIT
            return Ack.RETRANSMIT
        if self._recovering():
            self._window += 1
        return Ack.DUPLICATE

    def on_timeout(self) -> Optional[int]:
        """If data is in flight, restart from a window of 1, double the timer, and return the segment to resend."""
        if self._flight() == 0:
            return None
        self._note_loss()
        self._window = 1
        self._duplicates = 0
        self._timer = min(2 * self._timer, MAX_TIMER)
        return self._acked

    def status(self) -> Status:
        """Return the counters. The window is never below 1, nor the flight above the receiver's window."""
        return Status(
            self._acked, self._sent, self._window, self._threshold, self._credit, self._duplicates, self._timer
        )


def test_growth_and_fast_recovery() -> None:
    sender = RenoSender()
    assert sender.on_ack(0) is Ack.IGNORED
    for number, count in ((2, 2), (5, 3), (9, 4)):
        assert sender.send(9) == count
        assert sender.on_ack(number) is Ack.NEW
    assert sender.send(9) == 5
    assert sender.on_ack(10) is Ack.NEW
    assert sender.status() == Status(10, 14, 5, 4, 1, 0, 1)
    assert sender.on_ack(10) is Ack.DUPLICATE
    assert sender.send(9) == 2
    assert sender.on_ack(10) is Ack.DUPLICATE
    assert sender.on_ack(10) is Ack.RETRANSMIT
    assert sender.on_ack(10) is Ack.DUPLICATE
    assert sender.status() == Status(10, 16, 7, 3, 0, 4, 1)
    assert sender.on_ack(16) is Ack.NEW
    assert sender.status() == Status(16, 16, 3, 3, 0, 0, 1)


def test_timeout() -> None:
    sender = RenoSender()
    assert sender.on_timeout() is None
    assert sender.send(5) == 2
    assert sender.on_ack(3) is Ack.IGNORED
    assert sender.on_timeout() == 0
    assert sender.send(1) == 0
    assert sender.status() == Status(0, 2, 1, 2, 0, 0, 2)


if __name__ == "__main__":
    test_growth_and_fast_recovery()
    test_timeout()
