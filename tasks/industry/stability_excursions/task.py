"""Reviews the temperature log of a shipment of medicine against the product's stability profile.

Temperatures are whole degrees, and every range includes its ends. An excursion is a run of readings that are all
below the storage range, or all above it, and that cannot be made longer. A missing reading ends an excursion.
Each reading outside the storage range is charged to the first band that contains it, if there is one.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_READINGS = 12


class Side(Enum):
    COLD = "cold"
    WARM = "warm"


class Decision(Enum):
    RELEASE = "release"
    HOLD = "hold"
    REJECT = "reject"


@dataclass(frozen=True)
class Reading:
    """The temperature for the next `minutes`, or None if the logger recorded nothing."""

    minutes: int
    degrees: Optional[int]


@dataclass(frozen=True)
class Band:
    low: int
    high: int
    budget: int


@dataclass(frozen=True)
class Profile:
    """The storage range, the bands, and the most minutes allowed for one excursion and for all missing readings."""

    low: int
    high: int
    bands: list[Band]
    longest_excursion: int
    missing_allowance: int


@dataclass(frozen=True)
class Excursion:
    """`first` and `last` are positions in the log. `peak` is the greatest distance from the storage range."""

    first: int
    last: int
    side: Side
    minutes: int
    peak: int


@dataclass(frozen=True)
class Review:
    """The excursions in order, and the minutes left of each band's budget, which are negative if it is overspent."""

    excursions: list[Excursion]
    remaining: list[int]
    decision: Decision


def pre(log: list[Reading], profile: Profile) -> bool:
    return len(log) <= MAX_READINGS and all(reading.minutes >= 0 for reading in log)


def _deviation(degrees: Optional[int], profile: Profile) -> Optional[tuple[Side, int]]:
    if degrees is None:
        return None
    if degrees < profile.low:
        return Side.COLD, profile.low - degrees
    if degrees > profile.high:
        return Side.WARM, degrees - profile.high
    return None


def _excursions(log: list[Reading], profile: Profile) -> list[Excursion]:
    found: list[Excursion] = []
    for position, reading in enumerate(log):
        deviation = _deviation(reading.degrees, profile)
        if deviation is None:
            continue
        side, distance = deviation
        if found and found[-1].last == position - 1 and found[-1].side is side:
            run = found.pop()
            found.append(Excursion(run.first, position, side, run.minutes + reading.minutes, max(run.peak, distance)))
        else:
            found.append(Excursion(position, position, side, reading.minutes, distance))
    return found


def _band_for(degrees: int, bands: list[Band]) -> Optional[int]:
    for number, band in enumerate(bands):
        if band.low <= degrees <= band.high:
            return number
    return None


def review_shipment(log: list[Reading], profile: Profile) -> Review:
    """Find the excursions, charge the bands and decide.

    Reject if a band is overspent, or a reading is outside the storage range and every band. Otherwise hold if an
    excursion is too long or too many minutes are missing. Otherwise release. If the ends of the storage range are
    reversed, a reading that is both below and above it counts as below.
    """
    remaining = [band.budget for band in profile.bands]
    missing = 0
    unsupported = False
    for reading in log:
        if reading.degrees is None:
            missing += reading.minutes
        elif _deviation(reading.degrees, profile) is not None:
            number = _band_for(reading.degrees, profile.bands)
            if number is None:
                unsupported = True
            else:
                remaining[number] -= reading.minutes
    excursions = _excursions(log, profile)
    if unsupported or any(minutes < 0 for minutes in remaining):
        decision = Decision.REJECT
    elif missing > profile.missing_allowance or any(run.minutes > profile.longest_excursion for run in excursions):
        decision = Decision.HOLD
    else:
        decision = Decision.RELEASE
    return Review(excursions, remaining, decision)


def check(candidate: Callable[[list[Reading], Profile], Review]) -> bool:
    profile = Profile(2, 8, [Band(0, 12, 10), Band(0, 25, 3)], 6, 2)
    assert candidate([], profile) == Review([], [10, 3], Decision.RELEASE)
    trip = [Reading(9, 8), Reading(4, 10), Reading(2, 15), Reading(1, 1)]
    runs = [Excursion(1, 2, Side.WARM, 6, 7), Excursion(3, 3, Side.COLD, 1, 1)]
    assert candidate(trip, profile) == Review(runs, [5, 1], Decision.RELEASE)
    assert candidate(trip + [Reading(2, 20)], profile).decision is Decision.REJECT
    assert candidate([Reading(1, -1)], profile).decision is Decision.REJECT
    assert candidate([Reading(4, 9), Reading(3, 9)], profile).decision is Decision.HOLD
    assert candidate([Reading(4, 9), Reading(2, None), Reading(3, 9)], profile).decision is Decision.RELEASE
    assert candidate([Reading(3, None)], profile) == Review([], [10, 3], Decision.HOLD)
    return True


if __name__ == "__main__":
    assert check(review_shipment)
