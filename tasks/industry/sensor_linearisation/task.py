"""Turns the raw counts of an analogue input into measured values, by a calibration table.

Between two neighbouring knots the value lies on the line that joins them, rounded to the nearest whole number, with
halves rounded up. Beyond either end of the table it is that end's value. So it is exact at each knot, and a higher
count never gives a lower value. A count outside the wiring limits is a fault, and gives no value.
"""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_KNOTS = 8
MAX_SAMPLES = 12
ALARM_RUN = 3


class Knot(NamedTuple):
    raw: int
    value: int


class Wiring(NamedTuple):
    shorted_below: int
    open_above: int


class Table(Enum):
    """A table needs a knot, strictly ascending counts, and values that never fall. The first rule broken counts."""

    SOUND = "sound"
    EMPTY = "empty"
    UNSORTED = "unsorted"
    FALLING = "falling"


class Status(Enum):
    """A count has the first status that applies. The ends of the table and the wiring limits are within range."""

    SHORT_CIRCUIT = "short circuit"
    OPEN_CIRCUIT = "open circuit"
    BELOW_TABLE = "below table"
    ABOVE_TABLE = "above table"
    IN_RANGE = "in range"


class Reading(NamedTuple):
    raw: int
    status: Status
    value: Optional[int]


class Extremes(NamedTuple):
    lowest: int
    highest: int


@dataclass(frozen=True)
class Report:
    """There is a reading for each sample if the table is sound, and otherwise none.

    `alarm` is the index at which the first run of ALARM_RUN faults in a row begins.
    `extremes` has the lowest and the highest value, if any reading has a value.
    """

    table: Table
    readings: list[Reading]
    alarm: Optional[int]
    extremes: Optional[Extremes]


def pre(knots: list[Knot], wiring: Wiring, samples: list[int]) -> bool:
    return len(knots) <= MAX_KNOTS and len(samples) <= MAX_SAMPLES


def _inspect(knots: list[Knot]) -> Table:
    if not knots:
        return Table.EMPTY
    verdict = Table.SOUND
    for left, right in zip(knots, knots[1:]):
        if right.raw <= left.raw:
            return Table.UNSORTED
        if right.value < left.value:
            verdict = Table.FALLING
    return verdict


def _interpolate(left: Knot, right: Knot, raw: int) -> int:
    width = right.raw - left.raw
    rise, remainder = divmod((raw - left.raw) * (right.value - left.value), width)
    if 2 * remainder >= width:
        rise += 1
    return left.value + rise


def _read(knots: list[Knot], wiring: Wiring, raw: int) -> Reading:
    if raw < wiring.shorted_below:
        return Reading(raw, Status.SHORT_CIRCUIT, None)
    if raw > wiring.open_above:
        return Reading(raw, Status.OPEN_CIRCUIT, None)
    if raw < knots[0].raw:
        return Reading(raw, Status.BELOW_TABLE, knots[0].value)
    if raw > knots[-1].raw:
        return Reading(raw, Status.ABOVE_TABLE, knots[-1].value)
    index = bisect_right([knot.raw for knot in knots], raw) - 1
    if knots[index].raw == raw:
        return Reading(raw, Status.IN_RANGE, knots[index].value)
    return Reading(raw, Status.IN_RANGE, _interpolate(knots[index], knots[index + 1], raw))


def _alarm(readings: list[Reading]) -> Optional[int]:
    start = 0
    for index, reading in enumerate(readings):
        if reading.value is not None:
            start = index + 1
        elif index + 1 - start == ALARM_RUN:
            return start
    return None


def _extremes(readings: list[Reading]) -> Optional[Extremes]:
    values = [reading.value for reading in readings if reading.value is not None]
    return Extremes(min(values), max(values)) if values else None


def linearise(knots: list[Knot], wiring: Wiring, samples: list[int]) -> Report:
    """Check the table, and convert the samples in order."""
    table = _inspect(knots)
    if table is not Table.SOUND:
        return Report(table, [], None, None)
    readings = [_read(knots, wiring, raw) for raw in samples]
    return Report(table, readings, _alarm(readings), _extremes(readings))


def check(candidate: Callable[[list[Knot], Wiring, list[int]], Report]) -> bool:
    knots, wiring = [Knot(2, -1), Knot(6, 1), Knot(9, 8)], Wiring(1, 11)
    report = candidate(knots, wiring, [1, 2, 3, 5, 6, 7, 8, 9, 11])
    assert [reading.value for reading in report.readings] == [-1, -1, 0, 1, 1, 3, 6, 8, 8]
    assert report.readings[0].status is Status.BELOW_TABLE and report.readings[-1].status is Status.ABOVE_TABLE
    assert report.extremes == Extremes(-1, 8)
    faulty = candidate(knots, wiring, [0, 4, 12, 0, 13, 14])
    assert faulty.readings[:2] == [Reading(0, Status.SHORT_CIRCUIT, None), Reading(4, Status.IN_RANGE, 0)]
    assert faulty.readings[2].status is Status.OPEN_CIRCUIT and faulty.alarm == 2
    assert candidate([], wiring, [3]) == Report(Table.EMPTY, [], None, None)
    assert candidate([Knot(1, 5), Knot(2, 4)], wiring, [3]).table is Table.FALLING
    assert candidate([Knot(1, 5), Knot(2, 4), Knot(2, 6)], wiring, [3]).table is Table.UNSORTED
    return True


if __name__ == "__main__":
    assert check(linearise)
