"""Keeps an agency's records for as long as their schedule demands, and for as long as a legal hold covers them.

Time is counted in quarters from 0. A record's retention period starts at the end of the year in which it is filed.
A record is disposed of by the first call of `dispose` at which that period is over and no hold covers it, and never
otherwise. A hold does not move the date at which a record is due, and cannot bring back one that is disposed of.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional

QUARTERS = 4


class Category(Enum):
    TRANSITORY = "transitory"
    FINANCIAL = "financial"
    PERMANENT = "permanent"


RETENTION_YEARS = {Category.TRANSITORY: 0, Category.FINANCIAL: 1, Category.PERMANENT: 2}


class Stage(Enum):
    """A record is in the first of these stages that applies."""

    DISPOSED = "disposed"
    HELD = "held"
    DUE = "due"
    RETAINED = "retained"


@dataclass(frozen=True)
class Scope:
    """Covers the records filed at or after `since`, of the custodian and of the category where these are given."""

    custodian: Optional[int]
    category: Optional[Category]
    since: int


class Status(NamedTuple):
    """`matters` lists, in ascending order, those whose holds cover the record. It is empty after disposal."""

    stage: Stage
    due: int
    matters: list[int]


class Certificate(NamedTuple):
    """Permanent records are transferred and others destroyed. Deferred ones are held at or past their due date."""

    destroyed: list[int]
    transferred: list[int]
    deferred: list[int]


class _Record(NamedTuple):
    category: Category
    custodian: int
    filed: int


def _covers(scope: Scope, record: _Record) -> bool:
    if scope.custodian is not None and scope.custodian != record.custodian:
        return False
    if scope.category is not None and scope.category is not record.category:
        return False
    return record.filed >= scope.since


def _due(record: _Record) -> int:
    year_end = (record.filed // QUARTERS + 1) * QUARTERS
    return year_end + RETENTION_YEARS[record.category] * QUARTERS


class RecordStore:
    """Starts with no records and no holds."""

    def __init__(self) -> None:
        self._now = 0
        self._records: list[_Record] = []
        self._disposed: set[int] = set()
        self._holds: dict[int, Scope] = {}

    def advance(self, quarters: int) -> None:
        """Move the clock on, never back."""
        self._now += max(quarters, 0)

    def file(self, category: Category, custodian: int) -> int:
        """File a record and return its number. Numbers count up from 0 and are never used again."""
        self._records.append(_Record(category, custodian, self._now))
        return len(self._records) - 1

    def set_hold(self, matter: int, scope: Optional[Scope]) -> int:
        """Replace the matter's hold, or with no scope release it. Return how many records the matter now holds.

        A hold also covers records that are filed later.
        """
        if scope is None:
            self._holds.pop(matter, None)
            return 0
        self._holds[matter] = scope
        present = [record for number, record in enumerate(self._records) if number not in self._disposed]
        return sum(_covers(scope, record) for record in present)

    def status(self, number: int) -> Optional[Status]:
        """Describe the record, if one was filed under this number."""
        if not 0 <= number < len(self._records):
            return None
        return self._status(number)

    def dispose(self) -> Certificate:
        """Dispose of every record in the stage DUE. Each list of the certificate is in ascending order."""
        certificate = Certificate([], [], [])
        for number, record in enumerate(self._records):
            status = self._status(number)
            if status.stage is Stage.DUE:
                self._disposed.add(number)
                if record.category is Category.PERMANENT:
                    certificate.transferred.append(number)
                else:
                    certificate.destroyed.append(number)
            elif status.stage is Stage.HELD and status.due <= self._now:
                certificate.deferred.append(number)
        return certificate

    def _status(self, number: int) -> Status:
        record = self._records[number]
        due = _due(record)
        if number in self._disposed:
            return Status(Stage.DISPOSED, due, [])
        matters = sorted(matter for matter, scope in self._holds.items() if _covers(scope, record))
        if matters:
            return Status(Stage.HELD, due, matters)
        return Status(Stage.DUE if due <= self._now else Stage.RETAINED, due, [])


def test_records_follow_their_schedule() -> None:
    store = RecordStore()
    assert store.file(Category.PERMANENT, 7) == 0
    store.advance(3)
    assert store.file(Category.TRANSITORY, 7) == 1
    assert store.status(1) == Status(Stage.RETAINED, 4, [])
    store.advance(1)
    assert store.status(1) == Status(Stage.DUE, 4, [])
    assert store.dispose() == Certificate([1], [], [])
    store.advance(8)
    assert store.dispose() == Certificate([], [0], [])
    assert store.status(0) == Status(Stage.DISPOSED, 12, [])
    assert store.status(2) is None


def test_every_hold_must_be_released() -> None:
    store = RecordStore()
    assert store.set_hold(5, Scope(7, None, 0)) == 0
    store.file(Category.FINANCIAL, 7)
    store.file(Category.FINANCIAL, 8)
    assert store.set_hold(2, Scope(None, Category.FINANCIAL, 0)) == 2
    store.advance(8)
    assert store.status(0) == Status(Stage.HELD, 8, [2, 5])
    assert store.set_hold(2, Scope(None, None, 1)) == 0
    assert store.dispose() == Certificate([1], [], [0])
    assert store.set_hold(5, None) == 0
    assert store.dispose() == Certificate([0], [], [])
    assert store.set_hold(5, Scope(None, None, 0)) == 0


if __name__ == "__main__":
    test_records_follow_their_schedule()
    test_every_hold_must_be_released()
