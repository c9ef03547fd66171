"""Summarises the trace of a continuous glucose monitor. It is a model and follows no clinical standard.

The trace has one slot for every five minutes, numbered from 0, with None where the sensor gave no reading.
An episode of hypoglycaemia is a run of at least MIN_SLOTS consecutive readings in the two lowest bands that
cannot be made longer. A slot without a reading breaks a run, and counts towards no band and no average.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_SLOTS = 24
MIN_SLOTS = 3
SEVERE_SLOTS = 2
VERY_LOW, LOW, IN_RANGE, HIGH, VERY_HIGH = BANDS = range(5)


class Limits(NamedTuple):
    """A reading is in the first band that fits: below `very_low`, below `low`, up to `high`, up to `very_high`, any."""

    very_low: int
    low: int
    high: int
    very_high: int


class Ending(Enum):
    RECOVERED = "recovered"
    SIGNAL_LOST = "signal lost"
    ONGOING = "ongoing"


@dataclass(frozen=True)
class Episode:
    """Covers the slots from `start` up to but not including `stop`, and `ending` tells what is found at `stop`.

    The nadir is its least reading. It is severe if it has SEVERE_SLOTS very low readings in a row.
    """

    start: int
    stop: int
    nadir: int
    severe: bool
    ending: Ending


@dataclass(frozen=True)
class Report:
    """`counts` and `percents` have an entry for each band, lowest first. The mean is rounded down.

    `longest_gap` is the greatest number of consecutive slots without a reading.
    """

    counts: list[int]
    percents: list[int]
    mean: Optional[int]
    longest_gap: int
    episodes: list[Episode]


def pre(trace: list[Optional[int]], limits: Limits) -> bool:
    return len(trace) <= MAX_SLOTS


def _band(reading: int, limits: Limits) -> int:
    if reading < limits.very_low:
        return VERY_LOW
    if reading < limits.low:
        return LOW
    if reading <= limits.high:
        return IN_RANGE
    return HIGH if reading <= limits.very_high else VERY_HIGH


def _percents(counts: list[int]) -> list[int]:
    total = max(sum(counts), 1)
    percents: list[int] = []
    remainder = 0
    for count in counts:
        share, remainder = divmod(100 * count + remainder, total)
        percents.append(share)
    return percents


def _longest_gap(trace: list[Optional[int]]) -> int:
    longest = 0
    missing = 0
    for reading in trace:
        missing = missing + 1 if reading is None else 0
        longest = max(longest, missing)
    return longest


def _is_severe(run: list[int], limits: Limits) -> bool:
    streak = 0
    for reading in run:
        streak = streak + 1 if _band(reading, limits) == VERY_LOW else 0
        if streak == SEVERE_SLOTS:
            return True
    return False


def _close(run: list[int], stop: int, ending: Ending, limits: Limits) -> list[Episode]:
    if len(run) < MIN_SLOTS:
        return []
    return [Episode(stop - len(run), stop, min(run), _is_severe(run, limits), ending)]


def _episodes(trace: list[Optional[int]], limits: Limits) -> list[Episode]:
    episodes: list[Episode] = []
    run: list[int] = []
    for slot, reading in enumerate(trace):
        if reading is not None and _band(reading, limits) < IN_RANGE:
            run.append(reading)
            continue
        ending = Ending.SIGNAL_LOST if reading is None else Ending.RECOVERED
        episodes += _close(run, slot, ending, limits)
        run = []
    return episodes + _close(run, len(trace), Ending.ONGOING, limits)


def glucose_report(trace: list[Optional[int]], limits: Limits) -> Report:
    """Report the time in each band, the mean reading if there is one, and the episodes in order of time.

    The percentages up to any band add up to those bands' share of the readings, rounded down. So all five add up
    to 100, unless there is no reading: then they are 0.
    """
    readings = [reading for reading in trace if reading is not None]
    counts = [0] * len(BANDS)
    for reading in readings:
        counts[_band(reading, limits)] += 1
    mean = sum(readings) // len(readings) if readings else None
    return Report(counts, _percents(counts), mean, _longest_gap(trace), _episodes(trace, limits))


def check(candidate: Callable[[list[Optional[int]], Limits], Report]) -> bool:
    limits = Limits(54, 70, 180, 250)
    assert candidate([None], limits) == Report([0] * 5, [0] * 5, None, 1, [])
    assert candidate([70, 250, None, 251], limits) == Report([0, 0, 1, 1, 1], [0, 0, 33, 33, 34], 190, 1, [])
    assert candidate([60, 60, None, 60, 180], limits).episodes == []
    assert candidate([90, 53, 54, 50, 70], limits).episodes == [Episode(1, 4, 50, False, Ending.RECOVERED)]
    assert candidate([69, 50, 45, None, 60, 61, 62, 63], limits).episodes == [
        Episode(0, 3, 45, True, Ending.SIGNAL_LOST),
        Episode(4, 8, 60, False, Ending.ONGOING),
    ]
    assert candidate([None, None, 90, None], limits).longest_gap == 2
    return True


if __name__ == "__main__":
    assert check(glucose_report)
