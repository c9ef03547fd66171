"""Fills in the hours for which a continuous emission monitor gave no valid reading.

An hour is measured if the plant was operating and the reading is from 0 to the ceiling. Any other operating hour is
missing. A gap is all the missing hours between two measured ones, or before the first or after the last. Hours in which
the plant was off neither count toward a gap nor end it.

The longer the gap and the worse the monitor's record, the more cautious the rule for the substitute.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_HOURS = 16
SHORT_GAP = 2
LONG_GAP = 5
LOOK_BACK = 3


class Method(Enum):
    """An hour has the first of these that applies."""

    OFF = "off"  # The amount is 0.
    MEASURED = "measured"  # The amount is the reading.
    CEILING = "ceiling"  # The gap is LONG_GAP or more, or none or under half of earlier operating hours are measured.
    MEAN = "mean"  # The gap is at most SHORT_GAP and a measured hour ends it: its neighbours' mean, rounded up.
    LOOK_BACK = "look_back"  # The highest of the last LOOK_BACK measured readings.


@dataclass(frozen=True)
class Hour:
    operating: bool
    reading: Optional[int]


@dataclass(frozen=True)
class Value:
    method: Method
    amount: int


@dataclass(frozen=True)
class Report:
    """`availability` is the percentage of operating hours measured, rounded down, or 100 if there are none.

    `exceedances` has the hours whose amount is over three quarters of the ceiling, if that is positive, in order.
    """

    values: list[Value]
    total: int
    availability: int
    exceedances: list[int]


@dataclass(frozen=True)
class _Gap:
    length: int
    after: Optional[int]


def pre(hours: list[Hour], ceiling: int) -> bool:
    return len(hours) <= MAX_HOURS


def _measured(hour: Hour, ceiling: int) -> Optional[int]:
    if not hour.operating or hour.reading is None:
        return None
    return hour.reading if 0 <= hour.reading <= ceiling else None


def _gap_from(hours: list[Hour], start: int, ceiling: int) -> _Gap:
    length = 0
    for hour in hours[start:]:
        reading = _measured(hour, ceiling)
        if reading is not None:
            return _Gap(length, reading)
        if hour.operating:
            length += 1
    return _Gap(length, None)


def _substitute(gap: _Gap, readings: list[int], operated: int, ceiling: int) -> Value:
    if gap.length >= LONG_GAP:
        return Value(Method.CEILING, ceiling)
    if not readings or 2 * len(readings) < operated:
        return Value(Method.CEILING, ceiling)
    if gap.length <= SHORT_GAP and gap.after is not None:
        return Value(Method.MEAN, (readings[-1] + gap.after + 1) // 2)
    return Value(Method.LOOK_BACK, max(readings[-LOOK_BACK:]))


def _percentage(part: int, whole: int) -> int:
    if whole == 0:
        return 100
    return 100 * part // whole


def _exceedances(values: list[Value], ceiling: int) -> list[int]:
    if ceiling <= 0:
        return []
    return [position for position, value in enumerate(values) if 4 * value.amount > 3 * ceiling]


def fill_gaps(hours: list[Hour], ceiling: int) -> Report:
    """Return a value for each hour, in order, with the sum of their amounts and the monitor's availability."""
    values: list[Value] = []
    readings: list[int] = []
    operated = 0
    gap: Optional[_Gap] = None
    for position, hour in enumerate(hours):
        if not hour.operating:
            values.append(Value(Method.OFF, 0))
            continue
        reading = _measured(hour, ceiling)
        if reading is not None:
            values.append(Value(Method.MEASURED, reading))
            readings.append(reading)
            gap = None
        else:
            if gap is None:
                gap = _gap_from(hours, position, ceiling)
            values.append(_substitute(gap, readings, operated, ceiling))
        operated += 1
    total = sum(value.amount for value in values)
    return Report(values, total, _percentage(len(readings), operated), _exceedances(values, ceiling))


def check(candidate: Callable[[list[Hour], int], Report]) -> bool:
    def amounts(readings: list[Optional[int]]) -> list[int]:
        return [value.amount for value in candidate([Hour(True, reading) for reading in readings], 9).values]

    assert candidate([], 9) == Report([], 0, 100, [])
    values = [Value(Method.MEASURED, 2), Value(Method.OFF, 0), Value(Method.MEAN, 4), Value(Method.MEASURED, 5)]
    assert candidate([Hour(True, 2), Hour(False, 7), Hour(True, 10), Hour(True, 5)], 9) == Report(values, 11, 66, [])
    assert amounts([None, 3, -1]) == [9, 3, 3]
    assert amounts([8, 6, 1, 2, None, None, None, 0]) == [8, 6, 1, 2, 6, 6, 6, 0]
    assert amounts([8, 6, None, None, 0]) == [8, 6, 3, 3, 0]
    assert amounts([4, None, None, None, 1]) == [4, 4, 4, 9, 1]
    assert candidate([Hour(True, 6), Hour(True, 7)], 8).exceedances == [1]
    assert amounts([4, None, None, None, None, None]) == [4, 9, 9, 9, 9, 9]
    return True


if __name__ == "__main__":
    assert check(fill_gaps)
