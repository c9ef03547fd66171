"""Lends database connections to numbered clients, one each, from a pool with SIZE places.

A place is vacant, or holds a connection that is idle or on loan. Connections are opened only when none is idle.
One that comes back in a failed transaction is closed, and any other is kept for the next client.

Intended property: no place is ever lost. The vacant places, the idle connections and the clients that hold a
connection always add up to SIZE.
"""

from enum import Enum
from typing import NamedTuple, Optional

SIZE = 3


class Phase(Enum):
    READY = "ready"
    IN_TRANSACTION = "in_transaction"
    FAILED = "failed"


class Event(Enum):
    BEGIN = "begin"
    ERROR = "error"
    END = "end"


class Grant(Enum):
    REUSED = "reused"
    OPENED = "opened"
    REFUSED = "refused"


class Gauge(NamedTuple):
    idle: int
    vacant: int


class Pool:
    """Starts with every place vacant."""

    def __init__(self) -> None:
        self._open = 0
        self._idle = 0
        self._loans: dict[int, Phase] = {}

    def borrow(self, client: int) -> Grant:
        """Lend a ready connection, unless the client has one or there is neither an idle one nor a vacant place."""
        if client in self._loans or (self._idle == 0 and self._open == SIZE):
            return Grant.REFUSED
        self._loans[client] = Phase.READY
        if self._idle > 0:
            self._idle -= 1
            return Grant.REUSED
        self._open += 1
        return Grant.OPENED

    def record(self, client: int, event: Event) -> None:
        """Note an event on the client's connection, if it has one.

        BEGIN starts a transaction if there is none, ERROR fails the one in progress, and END leaves any transaction.
        """
        phase = self._loans.get(client)
        if phase is Phase.READY and event is Event.BEGIN:
            self._loans[client] = Phase.IN_TRANSACTION
        elif phase is Phase.IN_TRANSACTION and event is Event.ERROR:
            self._loans[client] = Phase.FAILED
        elif phase is not None and event is Event.END:
            self._loans[client] = Phase.READY

    def give_back(self, client: int) -> None:
        """End the client's loan, if it has one."""
        phase = self._loans.pop(client, None)
        if phase is Phase.FAILED:
            self._open -= 1
        elif phase is not None:
            self._idle += 1

    def phase(self, client: int) -> Optional[Phase]:
        """Return the phase of the client's connection, or None if it holds none."""
        return self._loans.get(client)

    def gauge(self) -> Gauge:
        """Return the numbers of idle connections and of vacant places."""
        return Gauge(self._idle, SIZE - self._open)


def test_lending() -> None:
    pool = Pool()
    assert pool.borrow(1) is Grant.OPENED
    assert pool.borrow(1) is Grant.REFUSED
    assert pool.borrow(2) is Grant.OPENED
    assert pool.borrow(3) is Grant.OPENED
    assert pool.borrow(4) is Grant.REFUSED
    pool.give_back(2)
    pool.give_back(2)
    assert pool.gauge() == Gauge(1, 0)
    assert pool.borrow(4) is Grant.REUSED


def test_transactions() -> None:
    pool = Pool()
    pool.borrow(1)
    pool.record(1, Event.ERROR)
    assert pool.phase(1) is Phase.READY
    pool.record(1, Event.BEGIN)
    pool.record(1, Event.ERROR)
    assert pool.phase(1) is Phase.FAILED
    pool.record(1, Event.END)
    pool.record(1, Event.BEGIN)
    assert pool.phase(1) is Phase.IN_TRANSACTION
    pool.give_back(1)
    assert pool.phase(1) is None
    assert pool.gauge() == Gauge(1, 2)


if __name__ == "__main__":
    test_lending()
    test_transactions()
