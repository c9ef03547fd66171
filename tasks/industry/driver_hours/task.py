"""Checks a tachograph's record against a limit on driving between breaks. Daily and weekly limits are left out.

Time is in whole units from 0. Resting activities that follow each other make one pause, which is known by the position
of its last activity. A pause is a break if it lasts FULL_BREAK. It is also one if it lasts SECOND_PART and there has
been another pause, of any length, since the last break. So a break may be split into short and then long, but not into
long and then short. Only a break sets the continuous driving time back to 0: other work does not.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_ACTIVITIES = 14
DRIVING_LIMIT = 9
FULL_BREAK = 3
SECOND_PART = 2
SERIOUS_EXCESS = 2
VERY_SERIOUS_EXCESS = 4


class Kind(Enum):
    DRIVING = "driving"
    WORK = "work"
    AVAILABLE = "available"
    REST = "rest"


class Severity(Enum):
    MINOR = "minor"
    SERIOUS = "serious"
    VERY_SERIOUS = "very_serious"


@dataclass(frozen=True)
class Activity:
    """A length below 1 counts as 1."""

    kind: Kind
    length: int


@dataclass(frozen=True)
class Infringement:
    """A driving activity at whose end the continuous driving time is `excess` over the limit.

    `began` is the time from which that activity was over the limit.
    """

    position: int
    began: int
    excess: int
    severity: Severity


@dataclass(frozen=True)
class Report:
    """Breaks and infringements are in order. `driving_left` is how long the driver may still drive without a break."""

    breaks: list[int]
    infringements: list[Infringement]
    driving_left: int
    total_driving: int


@dataclass
class _Stint:
    driven: int = 0
    paused: int = 0
    has_first_part: bool = False


def pre(activities: list[Activity], crewed: bool) -> bool:
    return len(activities) <= MAX_ACTIVITIES


def _resting(activity: Activity, crewed: bool) -> bool:
    if activity.kind is Kind.AVAILABLE:
        return crewed
    return activity.kind is Kind.REST


def _ends_pause(activities: list[Activity], position: int, crewed: bool) -> bool:
    if not _resting(activities[position], crewed):
        return False
    return position + 1 == len(activities) or not _resting(activities[position + 1], crewed)


def _completes_break(stint: _Stint) -> bool:
    if stint.has_first_part:
        return stint.paused >= SECOND_PART
    return stint.paused >= FULL_BREAK


def _severity(excess: int) -> Severity:
    if excess >= VERY_SERIOUS_EXCESS:
        return Severity.VERY_SERIOUS
    if excess >= SERIOUS_EXCESS:
        return Severity.SERIOUS
    return Severity.MINOR


def review(activities: list[Activity], crewed: bool) -> Report:
    """Go through the activities, which follow each other without gaps. In a crew, being available counts as resting."""
    breaks: list[int] = []
    infringements: list[Infringement] = []
    stint = _Stint()
    now = 0
    total_driving = 0
    for position, activity in enumerate(activities):
        length = max(activity.length, 1)
        now += length
        if activity.kind is Kind.DRIVING:
            stint.driven += length
            total_driving += length
            excess = stint.driven - DRIVING_LIMIT
            if excess > 0:
                infringements.append(Infringement(position, now - min(excess, length), excess, _severity(excess)))
        elif _resting(activity, crewed):
            stint.paused += length
        if not _ends_pause(activities, position, crewed):
            continue
        if _completes_break(stint):
            breaks.append(position)
            stint = _Stint()
        else:
            stint = _Stint(stint.driven, 0, True)
    return Report(breaks, infringements, max(DRIVING_LIMIT - stint.driven, 0), total_driving)


def check(candidate: Callable[[list[Activity], bool], Report]) -> bool:
    drive, work = Activity(Kind.DRIVING, 4), Activity(Kind.WORK, 5)
    short, long, waiting = Activity(Kind.REST, 0), Activity(Kind.REST, 2), Activity(Kind.AVAILABLE, 1)
    assert candidate([], False) == Report([], [], 9, 0)
    assert candidate([drive, short, drive, long, drive], False) == Report([3], [], 5, 12)
    late = [Infringement(4, 12, 3, Severity.SERIOUS), Infringement(6, 20, 7, Severity.VERY_SERIOUS)]
    assert candidate([drive, long, drive, short, drive, work, drive], False) == Report([], late, 0, 16)
    assert candidate([drive, long, waiting, drive, long], True) == Report([2], [], 5, 8)
    assert candidate([drive, long, waiting, drive], False) == Report([], [], 1, 8)
    assert candidate([Activity(Kind.DRIVING, 10)], False) == Report([], [Infringement(0, 9, 1, Severity.MINOR)], 0, 10)
    return True


if __name__ == "__main__":
    assert check(review)
