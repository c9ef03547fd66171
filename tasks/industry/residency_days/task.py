"""Applies a short-stay rule of the form "90 days in any 180", with smaller numbers. It follows no particular law.

Days are numbered. A day counts if it is within a stay, past or booked, and not within a residence permit. It counts
once, however many stays hold it. A day that counts is an overstay if more than ALLOWANCE days count among the WINDOW
days that end with it. A new trip is lawful if, once it is added, there is no overstay on any day whose window holds
a day of the trip.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

ALLOWANCE = 3
WINDOW = 6
MAX_TRIP = 5
LOOKAHEAD = 8
MAX_PERIODS = 6
MAX_STAY = 20


class Period(NamedTuple):
    """Includes both its days. One whose last day is before its first is empty."""

    first: int
    last: int


class Standing(Enum):
    """The first that applies to a day."""

    ABSENT = "absent"
    RESIDENT = "resident"
    OVERSTAYING = "overstaying"
    VISITING = "visiting"


@dataclass(frozen=True)
class Assessment:
    """`used` is the number of days that count in the window that ends today.

    `remaining` is what that leaves of the allowance, or 0. `overstays` has every overstay, ascending.
    `longest_trip` is the length of the longest lawful trip that starts today, up to MAX_TRIP, or 0 if there is none.
    `wait` is the fewest days, below LOOKAHEAD, after which a lawful trip of ALLOWANCE days can start.
    `empty_stays` has the indices of the stays that hold no day, ascending.
    """

    standing: Standing
    used: int
    remaining: int
    overstays: list[int]
    longest_trip: int
    wait: Optional[int]
    empty_stays: list[int]


def pre(stays: list[Period], permits: list[Period], today: int) -> bool:
    short = all(stay.last - stay.first < MAX_STAY for stay in stays)
    return short and len(stays) <= MAX_PERIODS and len(permits) <= MAX_PERIODS


def _within(periods: list[Period], day: int) -> bool:
    return any(period.first <= day <= period.last for period in periods)


def _counted_days(stays: list[Period], permits: list[Period]) -> list[int]:
    days: set[int] = set()
    for stay in stays:
        for day in range(stay.first, stay.last + 1):
            if not _within(permits, day):
                days.add(day)
    return sorted(days)


def _overstays(counted: list[int]) -> list[int]:
    recent: deque[int] = deque()
    overstays: list[int] = []
    for day in counted:
        recent.append(day)
        while recent[0] <= day - WINDOW:
            recent.popleft()
        if len(recent) > ALLOWANCE:
            overstays.append(day)
    return overstays


def _lawful(stays: list[Period], permits: list[Period], start: int, length: int) -> bool:
    trip = Period(start, start + length - 1)
    for day in _overstays(_counted_days(stays + [trip], permits)):
        if trip.first <= day < trip.last + WINDOW:
            return False
    return True


def _longest_trip(stays: list[Period], permits: list[Period], today: int) -> int:
    length = 0
    while length < MAX_TRIP and _lawful(stays, permits, today, length + 1):
        length += 1
    return length


def _wait(stays: list[Period], permits: list[Period], today: int) -> Optional[int]:
    for wait in range(LOOKAHEAD):
        if _lawful(stays, permits, today + wait, ALLOWANCE):
            return wait
    return None


def _standing(stays: list[Period], permits: list[Period], today: int, used: int) -> Standing:
    if not _within(stays, today):
        return Standing.ABSENT
    if _within(permits, today):
        return Standing.RESIDENT
    if used > ALLOWANCE:
        return Standing.OVERSTAYING
    return Standing.VISITING


def assess(stays: list[Period], permits: list[Period], today: int) -> Assessment:
    """Assess a traveller's record, and the trips still open to them."""
    counted = _counted_days(stays, permits)
    used = sum(1 for day in counted if today - WINDOW < day <= today)
    return Assessment(
        standing=_standing(stays, permits, today, used),
        used=used,
        remaining=max(ALLOWANCE - used, 0),
        overstays=_overstays(counted),
        longest_trip=_longest_trip(stays, permits, today),
        wait=_wait(stays, permits, today),
        empty_stays=[index for index, stay in enumerate(stays) if stay.last < stay.first],
    )


def check(candidate: Callable[[list[Period], list[Period], int], Assessment]) -> bool:
    assert candidate([], [], 0) == Assessment(Standing.ABSENT, 0, 3, [], 3, 0, [])
    untidy = [Period(0, 1), Period(1, 1), Period(5, 4)]
    assert candidate(untidy, [], 3) == Assessment(Standing.ABSENT, 2, 1, [], 1, 2, [2])
    assert candidate([Period(0, 4)], [], 4) == Assessment(Standing.OVERSTAYING, 5, 0, [3, 4], 0, 4, [])
    assert candidate([Period(0, 4)], [Period(1, 8)], 4) == Assessment(Standing.RESIDENT, 1, 2, [], 5, 0, [])
    assert candidate([Period(0, 0), Period(4, 5)], [], 0) == Assessment(Standing.VISITING, 1, 2, [], 1, 4, [])
    assert candidate([Period(0, 15)], [], 0).wait is None
    return True


if __name__ == "__main__":
    assert check(assess)
