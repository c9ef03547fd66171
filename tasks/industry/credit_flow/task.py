"""Credit-based flow control on a link, with counters that wrap and updates that may be lost.

A packet takes one header credit, and a data credit for each unit of its size. It reaches the receiver's buffer at once.
The receiver reports its limit, which is its capacity plus all that it has freed, modulo MODULUS. Updates travel in
order. Since each gives a total, any that arrives makes up for those lost before it.

Although the counters wrap, the sender's credits are always the true limit at the time of the last update to arrive,
less all that it has sent. So the buffer never overflows, and would not even if the sender spent every credit.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MODULUS = 8
MAX_IN_FLIGHT = 3


class Outcome(Enum):
    BAD_SIZE = "bad_size"
    NO_HEADER_CREDIT = "no_header_credit"
    NO_DATA_CREDIT = "no_data_credit"
    SENT = "sent"


class Fate(Enum):
    ARRIVES = "arrives"
    REPEATS = "repeats"  # It arrives, and a copy of it is still on its way.
    LOST = "lost"
    ALL_LOST = "all_lost"  # It is lost, with every update behind it.


@dataclass(frozen=True)
class Credits:
    headers: int
    data: int


@dataclass(frozen=True)
class Status:
    """What the sender may still spend, what the buffer holds, and how many updates are on their way."""

    available: Credits
    occupied: Credits
    in_flight: int


def _plus_packet(counters: Credits, size: int) -> Credits:
    return Credits((counters.headers + 1) % MODULUS, (counters.data + size) % MODULUS)


class _Sender:
    def __init__(self, limit: Credits) -> None:
        self._limit = limit
        self._spent = Credits(0, 0)

    def _available(self) -> Credits:
        headers = (self._limit.headers - self._spent.headers) % MODULUS
        data = (self._limit.data - self._spent.data) % MODULUS
        return Credits(headers, data)

    def _spend(self, size: int) -> Outcome:
        available = self._available()
        if available.headers == 0:
            return Outcome.NO_HEADER_CREDIT
        if available.data < size:
            return Outcome.NO_DATA_CREDIT
        self._spent = _plus_packet(self._spent, size)
        return Outcome.SENT

    def _update(self, limit: Credits) -> None:
        self._limit = limit


def pre_Link(headers: int, data: int) -> bool:
    return 0 <= headers < MODULUS and 0 <= data < MODULUS


class Link:
    """Starts with an empty buffer of this capacity, all of which the sender may spend."""

    def __init__(self, headers: int, data: int) -> None:
        self._data_capacity = data
        self._limit = Credits(headers, data)
        self._sender = _Sender(self._limit)
        self._buffer: list[int] = []
        self._updates: list[Credits] = []

    def send(self, size: int) -> Outcome:
        """Send a packet, or give the first reason not to. A size is bad if it is negative or over the data capacity."""
        if not 0 <= size <= self._data_capacity:
            return Outcome.BAD_SIZE
        outcome = self._sender._spend(size)
        if outcome is Outcome.SENT:
            self._buffer.append(size)
        return outcome

    def consume(self) -> Optional[int]:
        """Free the oldest packet in the buffer and return its size, if there is one."""
        if not self._buffer:
            return None
        size = self._buffer.pop(0)
        self._limit = _plus_packet(self._limit, size)
        return size

    def report(self) -> Optional[Credits]:
        """Send an update and return what it says, unless MAX_IN_FLIGHT are already on their way."""
        if len(self._updates) >= MAX_IN_FLIGHT:
            return None
        self._updates.append(self._limit)
        return self._limit

    def deliver(self, fate: Fate) -> None:
        """Settle what becomes of the oldest update, if there is one."""
        if not self._updates:
            return
        if fate in (Fate.ARRIVES, Fate.REPEATS):
            self._sender._update(self._updates[0])
        if fate is Fate.ALL_LOST:
            self._updates.clear()
        elif fate is not Fate.REPEATS:
            del self._updates[0]

    def status(self) -> Status:
        occupied = Credits(len(self._buffer), sum(self._buffer))
        return Status(self._sender._available(), occupied, len(self._updates))


def test_credits_run_out() -> None:
    link = Link(2, 5)
    assert link.send(6) is Outcome.BAD_SIZE
    assert link.send(4) is Outcome.SENT
    assert link.send(2) is Outcome.NO_DATA_CREDIT
    assert link.send(0) is Outcome.SENT
    assert link.consume() == 4
    assert link.send(1) is Outcome.NO_HEADER_CREDIT
    assert link.status() == Status(Credits(0, 1), Credits(1, 0), 0)


def test_lost_update_is_made_up_for() -> None:
    link = Link(2, 7)
    link.send(3)
    link.send(4)
    link.consume()
    assert link.report() == Credits(3, 2)
    link.consume()
    assert link.consume() is None
    assert [link.report() for _ in range(3)] == [Credits(4, 6), Credits(4, 6), None]
    link.deliver(Fate.LOST)
    assert link.status().available == Credits(0, 0)
    link.deliver(Fate.REPEATS)
    link.deliver(Fate.ARRIVES)
    assert link.status() == Status(Credits(2, 7), Credits(0, 0), 1)
    link.report()
    link.deliver(Fate.ALL_LOST)
    assert link.status().in_flight == 0


if __name__ == "__main__":
    test_credits_run_out()
    test_lost_update_is_made_up_for()
