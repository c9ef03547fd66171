"""The track-and-trace ledger of a packing line for medicines, which records the case that each serialised unit is in.

A unit is in at most one case. A case holds at most `case_size` units, all of one lot. Units are shipped only by the
case, so a shipped unit is always in a full case whose units are all shipped.

A call that is refused changes nothing, and gives the first reason that holds, in the order of its description.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_UNITS = 8


class Status(Enum):
    ACTIVE = "active"
    DECOMMISSIONED = "decommissioned"
    SHIPPED = "shipped"


class Outcome(Enum):
    ACCEPTED = "accepted"
    BAD_SCAN = "bad_scan"
    UNKNOWN_UNIT = "unknown_unit"
    NOT_ACTIVE = "not_active"
    ALREADY_PACKED = "already_packed"
    CASE_SHIPPED = "case_shipped"
    MIXED_LOTS = "mixed_lots"
    OVERFULL = "overfull"
    EMPTY_CASE = "empty_case"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Record:
    serial: int
    lot: int
    case: Optional[int]
    status: Status


def pre_Ledger(case_size: int, lots: list[int]) -> bool:
    return case_size >= 1 and len(lots) <= MAX_UNITS


class Ledger:
    """The unit with serial number n belongs to the lot `lots[n]`. All start active and loose, and all cases empty."""

    def __init__(self, case_size: int, lots: list[int]) -> None:
        self._case_size = case_size
        self._lots = list(lots)
        self._status = [Status.ACTIVE for _ in lots]
        self._case_of: dict[int, int] = {}
        self._contents: dict[int, list[int]] = {}
        self._shipped: set[int] = set()

    def pack(self, case: int, serials: list[int]) -> Outcome:
        """Add the scanned units to a case.

        The scan must name some units, each once. They must be known, active and loose. The case must not have been
        shipped, and must end up with a single lot and within its size.
        """
        if not serials or len(set(serials)) < len(serials):
            return Outcome.BAD_SCAN
        if not all(self._known(serial) for serial in serials):
            return Outcome.UNKNOWN_UNIT
        if not self._all_active(serials):
            return Outcome.NOT_ACTIVE
        if any(serial in self._case_of for serial in serials):
            return Outcome.ALREADY_PACKED
        if case in self._shipped:
            return Outcome.CASE_SHIPPED
        contents = self._contents.get(case, []) + serials
        if len({self._lots[serial] for serial in contents}) > 1:
            return Outcome.MIXED_LOTS
        if len(contents) > self._case_size:
            return Outcome.OVERFULL
        self._contents[case] = contents
        for serial in serials:
            self._case_of[serial] = case
        return Outcome.ACCEPTED

    def unpack(self, case: int) -> Outcome:
        """Make all the units of a case loose. It must hold some, and not have been shipped."""
        if case not in self._contents:
            return Outcome.EMPTY_CASE
        if case in self._shipped:
            return Outcome.CASE_SHIPPED
        for serial in self._contents.pop(case):
            del self._case_of[serial]
        return Outcome.ACCEPTED

    def decommission(self, serial: int) -> Outcome:
        """Withdraw a known, active unit. It stays in its case, if it has one, until that is unpacked."""
        if not self._known(serial):
            return Outcome.UNKNOWN_UNIT
        if self._status[serial] is not Status.ACTIVE:
            return Outcome.NOT_ACTIVE
        self._status[serial] = Status.DECOMMISSIONED
        return Outcome.ACCEPTED

    def ship(self, case: int) -> Outcome:
        """Ship all the units of a case. It must hold some, not have been shipped, be full and hold only active ones."""
        if case not in self._contents:
            return Outcome.EMPTY_CASE
        if case in self._shipped:
            return Outcome.CASE_SHIPPED
        contents = self._contents[case]
        if len(contents) != self._case_size:
            return Outcome.INCOMPLETE
        if not self._all_active(contents):
            return Outcome.NOT_ACTIVE
        self._shipped.add(case)
        for serial in contents:
            self._status[serial] = Status.SHIPPED
        return Outcome.ACCEPTED

    def report(self) -> list[Record]:
        """Describe every unit, in order of serial number."""
        return [Record(n, lot, self._case_of.get(n), self._status[n]) for n, lot in enumerate(self._lots)]

    def _known(self, serial: int) -> bool:
        return 0 <= serial < len(self._lots)

    def _all_active(self, serials: list[int]) -> bool:
        return all(self._status[serial] is Status.ACTIVE for serial in serials)


def test_packing() -> None:
    ledger = Ledger(2, [7, 7, 7, 8])
    assert ledger.pack(1, []) is Outcome.BAD_SCAN
    assert ledger.pack(1, [0, 0]) is Outcome.BAD_SCAN
    assert ledger.pack(1, [0, 4]) is Outcome.UNKNOWN_UNIT
    assert ledger.pack(1, [0]) is Outcome.ACCEPTED
    assert ledger.pack(2, [1, 0]) is Outcome.ALREADY_PACKED
    assert ledger.pack(1, [3]) is Outcome.MIXED_LOTS
    assert ledger.pack(1, [1, 2]) is Outcome.OVERFULL
    assert ledger.ship(1) is Outcome.INCOMPLETE
    assert [record.case for record in ledger.report()] == [1, None, None, None]


def test_a_damaged_unit_is_replaced_before_shipping() -> None:
    ledger = Ledger(2, [7, 7, 7])
    assert ledger.pack(1, [0, 1]) is Outcome.ACCEPTED
    assert ledger.decommission(1) is Outcome.ACCEPTED
    assert ledger.ship(1) is Outcome.NOT_ACTIVE
    assert ledger.unpack(1) is Outcome.ACCEPTED
    assert ledger.unpack(1) is Outcome.EMPTY_CASE
    assert ledger.pack(1, [0, 1]) is Outcome.NOT_ACTIVE
    assert ledger.pack(1, [2, 0]) is Outcome.ACCEPTED
    assert ledger.ship(1) is Outcome.ACCEPTED
    assert ledger.report() == [
        Record(0, 7, 1, Status.SHIPPED),
        Record(1, 7, None, Status.DECOMMISSIONED),
        Record(2, 7, 1, Status.SHIPPED),
    ]


def test_a_shipped_case_is_closed() -> None:
    ledger = Ledger(1, [7, 7])
    assert ledger.ship(3) is Outcome.EMPTY_CASE
    assert ledger.pack(3, [0]) is Outcome.ACCEPTED
    assert ledger.ship(3) is Outcome.ACCEPTED
    assert ledger.ship(3) is Outcome.CASE_SHIPPED
    assert ledger.pack(3, [1]) is Outcome.CASE_SHIPPED
    assert ledger.unpack(3) is Outcome.CASE_SHIPPED
    assert ledger.decommission(0) is Outcome.NOT_ACTIVE
    assert ledger.decommission(-1) is Outcome.UNKNOWN_UNIT


if __name__ == "__main__":
    test_packing()
    test_a_damaged_unit_is_replaced_before_shipping()
    test_a_shipped_case_is_closed()
