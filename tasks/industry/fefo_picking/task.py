"""Picks lots of medicines for order lines, first expired, first out. Dates are day numbers.

A lot suits a line if it is of the line's product, is not reserved for another customer, has not expired, and has at
least the line's shelf life left. A lot expires at the start of its expiry day. Only released lots are picked.
Lots are numbered by their places in the list.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_LOTS = 12
MAX_LINES = 8


class Status(Enum):
    RELEASED = "released"
    QUARANTINED = "quarantined"
    RECALLED = "recalled"


class Outcome(Enum):
    FILLED = "filled"
    AWAITING_RELEASE = "awaiting release"
    SHORT = "short"


@dataclass(frozen=True)
class Lot:
    product: int
    expiry: int
    units: int
    status: Status
    reserved_for: Optional[int]


@dataclass(frozen=True)
class Line:
    customer: int
    product: int
    units: int
    shelf_life: int


@dataclass(frozen=True)
class Pick:
    lot: int
    units: int


@dataclass(frozen=True)
class Result:
    """`missing` is the number of units by which the suitable released stock falls short of the line, or 0.

    A line that is not filled awaits release if the suitable quarantined stock would make that up, and else is short.
    """

    outcome: Outcome
    picks: list[Pick]
    missing: int


@dataclass(frozen=True)
class Plan:
    """`remaining` is what is left of each lot. `write_off` is the number of units in expired or recalled lots."""

    results: list[Result]
    remaining: list[int]
    write_off: int


def pre(lots: list[Lot], lines: list[Line], today: int) -> bool:
    small = len(lots) <= MAX_LOTS and len(lines) <= MAX_LINES
    return small and all(lot.units >= 0 for lot in lots) and all(line.units >= 0 for line in lines)


def _suits(lot: Lot, line: Line, today: int) -> bool:
    if lot.product != line.product:
        return False
    if lot.reserved_for is not None and lot.reserved_for != line.customer:
        return False
    return lot.expiry - today >= max(line.shelf_life, 1)


def _candidates(lots: list[Lot], line: Line, today: int, status: Status) -> list[int]:
    numbers = [number for number, lot in enumerate(lots) if lot.status is status and _suits(lot, line, today)]
    return sorted(numbers, key=lambda number: lots[number].expiry)


def _picks(candidates: list[int], remaining: list[int], wanted: int) -> list[Pick]:
    picks: list[Pick] = []
    for number in candidates:
        units = min(remaining[number], wanted)
        if units > 0:
            picks.append(Pick(number, units))
            wanted -= units
    return picks


def _serve(lots: list[Lot], remaining: list[int], line: Line, today: int) -> Result:
    released = _candidates(lots, line, today, Status.RELEASED)
    missing = line.units - sum(remaining[number] for number in released)
    if missing <= 0:
        return Result(Outcome.FILLED, _picks(released, remaining, line.units), 0)
    quarantined = _candidates(lots, line, today, Status.QUARANTINED)
    if sum(remaining[number] for number in quarantined) >= missing:
        return Result(Outcome.AWAITING_RELEASE, [], missing)
    return Result(Outcome.SHORT, [], missing)


def _write_off(lots: list[Lot], today: int) -> int:
    units = 0
    for lot in lots:
        if lot.expiry <= today or lot.status is Status.RECALLED:
            units += lot.units
    return units


def plan_picks(lots: list[Lot], lines: list[Line], today: int) -> Plan:
    """Serve the lines in turn, each from what the earlier ones left, and each in full or not at all.

    A line's picks are in order of expiry, and then of lot number. None is empty, and a lot is picked only when every
    suitable released lot before it in that order is used up.
    """
    remaining = [lot.units for lot in lots]
    results: list[Result] = []
    for line in lines:
        result = _serve(lots, remaining, line, today)
        for pick in result.picks:
            remaining[pick.lot] -= pick.units
        results.append(result)
    return Plan(results, remaining, _write_off(lots, today))


def check(candidate: Callable[[list[Lot], list[Line], int], Plan]) -> bool:
    def released(expiry: int, units: int) -> Lot:
        return Lot(1, expiry, units, Status.RELEASED, None)

    def filled(*picks: tuple[int, int]) -> Result:
        return Result(Outcome.FILLED, [Pick(*pick) for pick in picks], 0)

    assert candidate([], [Line(7, 1, 0, 0)], 0) == Plan([filled()], [], 0)
    lots = [released(9, 5), released(4, 2), released(9, 3), released(2, 6)]
    plan = candidate(lots, [Line(7, 1, 4, 0), Line(7, 1, 7, 0), Line(8, 1, 4, 0)], 2)
    refused = Result(Outcome.SHORT, [], 1)
    assert plan == Plan([filled((1, 2), (0, 2)), refused, filled((0, 3), (2, 1))], [0, 0, 2, 6], 6)
    assert candidate(lots, [Line(7, 1, 1, 3), Line(7, 1, 1, 2)], 2).results == [filled((0, 1)), filled((1, 1))]
    held = [Lot(1, 9, 2, Status.QUARANTINED, None), Lot(1, 9, 1, Status.RELEASED, 7), Lot(1, 9, 4, Status.RECALLED, 8)]
    plan = candidate(held, [Line(7, 1, 3, 0), Line(8, 1, 3, 0), Line(7, 2, 1, 0)], 0)
    waiting = Result(Outcome.AWAITING_RELEASE, [], 2)
    assert plan == Plan([waiting, Result(Outcome.SHORT, [], 3), refused], [2, 1, 4], 4)
    return True


if __name__ == "__main__":
    assert check(plan_picks)
