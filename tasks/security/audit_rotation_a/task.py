"""A small audit log that rotates, and that stops an action which it cannot record.

When the log is full, the oldest record is overwritten, unless it is critical. The actions that it stood for
are counted as lost. As soon as shipping makes room, that count is itself logged, as a gap record.

Intended property: no action vanishes without trace. The actions performed always equal those that the
shipped records stand for, plus those that the held records stand for, plus those counted as lost.
"""

from enum import Enum
from typing import NamedTuple, Optional

CAPACITY = 3


class Kind(Enum):
    ROUTINE = "routine"
    CRITICAL = "critical"
    GAP = "gap"


class Record(NamedTuple):
    """`serial` is how many actions had been performed when it was written, and `actions` how many it stands for."""

    kind: Kind
    serial: int
    actions: int


class Status(NamedTuple):
    """The records held, oldest first, and three counts of actions."""

    records: list[Record]
    performed: int
    shipped: int
    lost: int


class AuditLog:
    """Starts empty, with every count at 0."""

    def __init__(self) -> None:
        self._records: list[Record] = []
        self._performed = 0
        self._shipped = 0
        self._lost = 0

    def perform(self, critical: bool) -> Optional[int]:
        """Record one action and return its serial, counting from 1. With no room, give None and change nothing."""
        if not self._make_room():
            return None
        self._performed += 1
        kind = Kind.CRITICAL if critical else Kind.ROUTINE
        self._records.append(Record(kind, self._performed, 1))
        return self._performed

    def ship(self, limit: int) -> list[Record]:
        """Hand over the oldest records, up to `limit` of them. Then log any loss, if there is room."""
        batch: list[Record] = []
        while self._records and len(batch) < limit:
            record = self._records.pop(0)
            self._shipped += record.actions
            batch.append(record)
        if self._lost > 0 and len(self._records) < CAPACITY:
            self._records.append(Record(Kind.GAP, self._performed, self._lost))
            self._lost = 0
        return batch

    def status(self) -> Status:
        return Status(list(self._records), self._performed, self._shipped, self._lost)

    def _make_room(self) -> bool:
        if len(self._records) < CAPACITY:
            return True
        if self._records[0].kind is Kind.CRITICAL:
            return False
        self._lost += self._records[0].actions
        del self._records[0]
        return True


def test_critical_record_stops_actions() -> None:
    log = AuditLog()
    assert [log.perform(critical) for critical in (True, False, False, False, True)] == [1, 2, 3, None, None]
    assert log.ship(1) == [Record(Kind.CRITICAL, 1, 1)]
    assert log.perform(True) == 4
    assert log.status().lost == 0


def test_loss_is_logged() -> None:
    log = AuditLog()
    for _ in range(5):
        log.perform(False)
    assert log.ship(0) == []
    assert log.status().lost == 2
    assert log.ship(2) == [Record(Kind.ROUTINE, 3, 1), Record(Kind.ROUTINE, 4, 1)]
    assert log.perform(False) == 6
    assert log.perform(False) == 7
    assert log.ship(9) == [Record(Kind.GAP, 5, 2), Record(Kind.ROUTINE, 6, 1), Record(Kind.ROUTINE, 7, 1)]
    assert log.status() == Status([Record(Kind.GAP, 7, 1)], 7, 6, 0)


if __name__ == "__main__":
    test_critical_record_stops_actions()
    test_loss_is_logged()
