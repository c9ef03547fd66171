"""Works out the quantities for a time-of-use electricity bill from a meter's interval readings.

Time goes in slots of three hours, counted from the start of a Monday. A reading may cover several slots, and its energy
is spread over them as evenly as whole watt-hours allow. Export is negative. The three bands together hold exactly the
energy that was metered. Demand is charged on the window of consecutive slots that took the most.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

SLOTS_PER_DAY = 8
DAYS_PER_WEEK = 7
WORKING_DAYS = 5
WINDOW = 3
MAX_READINGS = 8
MAX_SLOTS = 9


class Band(Enum):
    PEAK = "peak"
    SHOULDER = "shoulder"
    OFF_PEAK = "off-peak"


class Days(Enum):
    ALL = "all"
    WORKING = "working"
    WEEKEND = "weekend"


@dataclass(frozen=True)
class Period:
    """Covers the slots of a day from `start` up to but not including `stop`, over midnight if that is the smaller."""

    band: Band
    days: Days
    start: int
    stop: int


@dataclass(frozen=True)
class Reading:
    slots: int
    energy: int
    estimated: bool


class _Slot(NamedTuple):
    energy: int
    estimated: bool


class Demand(NamedTuple):
    """The offset is that of the window's first slot, from the start of the readings."""

    offset: int
    energy: int


class Bill(NamedTuple):
    peak: int
    shoulder: int
    off_peak: int
    demand: Optional[Demand]


def pre(tariff: list[Period], first_slot: int, readings: list[Reading]) -> bool:
    return len(readings) <= MAX_READINGS and all(1 <= reading.slots <= MAX_SLOTS for reading in readings)


def _spread(reading: Reading) -> list[_Slot]:
    """By the end of each slot, the even share of the energy so far has been given out, rounded down."""
    slots = []
    given = 0
    for elapsed in range(1, reading.slots + 1):
        due = reading.energy * elapsed // reading.slots
        slots.append(_Slot(due - given, reading.estimated))
        given = due
    return slots


def _covers(period: Period, time: int) -> bool:
    day, slot = divmod(time, SLOTS_PER_DAY)
    working = day % DAYS_PER_WEEK < WORKING_DAYS
    if period.days is Days.WORKING and not working:
        return False
    if period.days is Days.WEEKEND and working:
        return False
    if period.start <= period.stop:
        return period.start <= slot < period.stop
    return slot >= period.start or slot < period.stop


def _band_at(tariff: list[Period], time: int) -> Band:
    for period in tariff:
        if _covers(period, time):
            return period.band
    return Band.OFF_PEAK


def _highest_demand(profile: list[_Slot]) -> Optional[Demand]:
    best = None
    energy = 0
    measured = 0
    for position, slot in enumerate(profile):
        energy += slot.energy
        if position >= WINDOW:
            energy -= profile[position - WINDOW].energy
        measured = 0 if slot.estimated else measured + 1
        if measured >= WINDOW and (best is None or energy > best.energy):
            best = Demand(position - WINDOW + 1, energy)
    return best


def bill(tariff: list[Period], first_slot: int, readings: list[Reading]) -> Bill:
    """Return the energy in each band, and the highest demand, for readings that follow each other from `first_slot`.

    A slot has the band of the first period that covers it, and is otherwise off-peak. Only full windows with no
    estimated slot count for demand, so there may be none. Of equal windows the earliest is given.
    """
    profile = []
    for reading in readings:
        profile += _spread(reading)
    totals = {band: 0 for band in Band}
    for offset, slot in enumerate(profile):
        totals[_band_at(tariff, first_slot + offset)] += slot.energy
    return Bill(totals[Band.PEAK], totals[Band.SHOULDER], totals[Band.OFF_PEAK], _highest_demand(profile))


def check(candidate: Callable[[list[Period], int, list[Reading]], Bill]) -> bool:
    tariff = [Period(Band.PEAK, Days.WORKING, 5, 7), Period(Band.SHOULDER, Days.ALL, 6, 1)]
    assert candidate(tariff, 0, []) == Bill(0, 0, 0, None)
    assert candidate(tariff, 4, [Reading(6, 20, False)]) == Bill(7, 6, 7, Demand(0, 10))
    assert candidate(tariff, 44, [Reading(6, 20, False)]) == Bill(0, 10, 10, Demand(0, 10))
    mixed = [Reading(2, 50, False), Reading(1, 9, True), Reading(3, -4, False), Reading(1, 5, False)]
    assert candidate([], 0, mixed) == Bill(0, 0, 60, Demand(4, 3))
    assert candidate([Period(Band.PEAK, Days.WEEKEND, 0, 8)], -1, [Reading(2, 5, False)]) == Bill(2, 0, 3, None)
    return True


if __name__ == "__main__":
    assert check(bill)
