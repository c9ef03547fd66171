"""Assesses which measurements can be relied on, given the calibration history of the instruments that made them.

Calibrations are done at the start of a day, and those of one day in the order listed. A measurement is opened by its
instrument's latest calibration on or before its day, and closed by the first one after its day.

At each test point a calibration records the reading as found, and the reading as left if the point was adjusted. An
error is a reading less the reference value, and is acceptable if its size is at most the tolerance. A measurement
depends on how the opening calibration left the instrument, and on how the closing one found it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_CALIBRATIONS = 12


class Status(Enum):
    """A measurement has the first of these that applies."""

    UNCALIBRATED = "uncalibrated"  # Nothing opens it.
    UNFIT = "unfit"  # The opening calibration has no points, or left an unacceptable error.
    SUSPECT = "suspect"  # The closing one found an unacceptable error, and its errors could change the result.
    OVERDUE = "overdue"  # It was made more days after the opening one than that one's interval and the grace.
    PROVISIONAL = "provisional"  # Nothing closes it yet.
    UNAFFECTED = "unaffected"  # The closing one found an unacceptable error, but the result stands.
    VALID = "valid"


@dataclass(frozen=True)
class Point:
    reference: int
    as_found: int
    as_left: Optional[int]


@dataclass(frozen=True)
class Calibration:
    instrument: int
    day: int
    interval: int
    points: list[Point]


@dataclass(frozen=True)
class Measurement:
    """The product conforms if the value is from `low` to `high`, both included."""

    instrument: int
    day: int
    value: int
    low: int
    high: int


@dataclass(frozen=True)
class Policy:
    tolerance: int
    grace: int


@dataclass(frozen=True)
class Finding:
    """`opening` and `closing` are positions in the history."""

    opening: Optional[int]
    closing: Optional[int]
    status: Status


def pre(history: list[Calibration], measurements: list[Measurement], policy: Policy) -> bool:
    return len(history) <= MAX_CALIBRATIONS


def _bracket(history: list[Calibration], measurement: Measurement) -> tuple[Optional[int], Optional[int]]:
    opening: Optional[int] = None
    for position in sorted(range(len(history)), key=lambda position: history[position].day):
        calibration = history[position]
        if calibration.instrument != measurement.instrument:
            continue
        if calibration.day > measurement.day:
            return opening, position
        opening = position
    return opening, None


def _left_fit(calibration: Calibration, tolerance: int) -> bool:
    for point in calibration.points:
        reading = point.as_found if point.as_left is None else point.as_left
        if abs(reading - point.reference) > tolerance:
            return False
    return len(calibration.points) > 0


def _result_stands(measurement: Measurement, errors: list[int]) -> bool:
    """Say whether the value, as it is and less each error, is always below, always within or always above limits."""
    least = measurement.value - max([0] + errors)
    greatest = measurement.value - min([0] + errors)
    if greatest < measurement.low or least > measurement.high:
        return True
    return measurement.low <= least and greatest <= measurement.high


def _status(
    measurement: Measurement, opening: Optional[Calibration], closing: Optional[Calibration], policy: Policy
) -> Status:
    if opening is None:
        return Status.UNCALIBRATED
    if not _left_fit(opening, policy.tolerance):
        return Status.UNFIT
    errors = [] if closing is None else [point.as_found - point.reference for point in closing.points]
    drifted = any(abs(error) > policy.tolerance for error in errors)
    if drifted and not _result_stands(measurement, errors):
        return Status.SUSPECT
    if measurement.day - opening.day > opening.interval + policy.grace:
        return Status.OVERDUE
    if closing is None:
        return Status.PROVISIONAL
    return Status.UNAFFECTED if drifted else Status.VALID


def assess(history: list[Calibration], measurements: list[Measurement], policy: Policy) -> list[Finding]:
    """Return a finding for each measurement, in the same order. The history may be in any order."""
    findings: list[Finding] = []
    for measurement in measurements:
        first, second = _bracket(history, measurement)
        opening = None if first is None else history[first]
        closing = None if second is None else history[second]
        findings.append(Finding(first, second, _status(measurement, opening, closing, policy)))
    return findings


def check(candidate: Callable[[list[Calibration], list[Measurement], Policy], list[Finding]]) -> bool:
    good, drifted = [Point(5, 6, None)], [Point(0, 0, None), Point(5, 8, 5)]
    history = [Calibration(1, 4, 2, drifted), Calibration(1, 1, 5, good), Calibration(1, 9, 3, good)]
    history += [Calibration(2, 3, 5, good), Calibration(2, 3, 5, [Point(5, 5, 7)])]

    def finding(instrument: int, day: int, value: int) -> list[Finding]:
        return candidate(history, [Measurement(instrument, day, value, 2, 8)], Policy(1, 1))

    assert candidate(history, [], Policy(1, 1)) == []
    assert finding(2, 2, 5) == [Finding(None, 3, Status.UNCALIBRATED)]
    assert finding(2, 3, 5) == [Finding(4, None, Status.UNFIT)]
    assert finding(1, 2, 4) == [Finding(1, 0, Status.SUSPECT)]
    assert finding(1, 2, 9) == [Finding(1, 0, Status.SUSPECT)]
    assert finding(1, 2, 5) == [Finding(1, 0, Status.UNAFFECTED)]
    assert finding(1, 7, 5) == [Finding(0, 2, Status.VALID)]
    assert finding(1, 8, 5) == [Finding(0, 2, Status.OVERDUE)]
    assert finding(1, 9, 5) == [Finding(2, None, Status.PROVISIONAL)]
    return True


if __name__ == "__main__":
    assert check(assess)
