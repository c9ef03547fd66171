"""Checks the validity periods of a chain of certificates, whose time stamps are in local time.

Instants are minutes since the start of the year 2000 in UTC, by the Gregorian calendar. A stamp gives a year, a day of
that year from 1, a minute of that day from 0, and its zone's offset from UTC as a sign, hours and minutes. Local time
is behind UTC by the whole offset in a western zone, and ahead by it otherwise. A two-digit year is from 1950 to 2049.

Intended property: a chain is valid only at instants that lie within the period of each certificate, ends included.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MINUTES_A_DAY = 1440


class Verdict(Enum):
    VALID = "valid"
    MALFORMED = "malformed"
    EXPIRED = "expired"
    PREMATURE = "premature"


@dataclass(frozen=True)
class Stamp:
    two_digit: bool
    year: int
    day: int
    minute: int
    western: bool
    zone_hours: int
    zone_minutes: int


Period = tuple[Stamp, Stamp]


def _full_year(stamp: Stamp) -> int:
    if not stamp.two_digit:
        return stamp.year
    return stamp.year + (2000 if stamp.year < 50 else 1900)


def _days_before(year: int) -> int:
    """Count the days from the start of 2000 to the start of this year."""
    years = year - 2000
    return 365 * years + (years + 3) // 4 - (years + 99) // 100 + (years + 399) // 400


def _well_formed(stamp: Stamp) -> bool:
    year = _full_year(stamp)
    if not 0 <= stamp.year < (100 if stamp.two_digit else 10000):
        return False
    if not 1 <= stamp.day <= _days_before(year + 1) - _days_before(year):
        return False
    return 0 <= stamp.minute < MINUTES_A_DAY and 0 <= stamp.zone_hours < 24 and 0 <= stamp.zone_minutes < 60


def _instant(stamp: Stamp) -> int:
    local = (_days_before(_full_year(stamp)) + stamp.day - 1) * MINUTES_A_DAY + stamp.minute
    sign = -1 if stamp.western else 1
    offset = sign * (stamp.zone_hours * 60 + stamp.zone_minutes)
    return local - offset


def check_chain(periods: list[Period], now: int) -> tuple[Verdict, Optional[int]]:
    """Return the verdict and, for a valid chain only, the most minutes that can pass with it still valid.

    A chain is malformed if it is empty or a stamp has a field out of range. Failing that, it is expired if some period
    has ended, and else premature if some period has not begun.
    """
    if not periods or not all(_well_formed(start) and _well_formed(end) for start, end in periods):
        return Verdict.MALFORMED, None
    last = min(_instant(end) for _, end in periods)
    if last < now:
        return Verdict.EXPIRED, None
    if any(now < _instant(start) for start, _ in periods):
        return Verdict.PREMATURE, None
    return Verdict.VALID, last - now


def check(candidate: Callable[[list[Period], int], tuple[Verdict, Optional[int]]]) -> bool:
    start, end = Stamp(True, 0, 1, 0, False, 0, 0), Stamp(False, 2000, 1, 9, False, 0, 0)
    assert candidate([], 0) == (Verdict.MALFORMED, None)
    assert candidate([(start, end)], 9) == (Verdict.VALID, 0)
    assert candidate([(start, end)], 10) == (Verdict.EXPIRED, None)
    assert candidate([(start, end)], -1) == (Verdict.PREMATURE, None)
    old, east = Stamp(True, 50, 365, 0, True, 3, 0), Stamp(True, 0, 1, 335, False, 5, 30)
    assert candidate([(start, end), (old, east)], 2) == (Verdict.VALID, 3)
    assert candidate([(old, Stamp(True, 99, 365, 1439, True, 1, 0))], 0) == (Verdict.VALID, 59)
    assert candidate([(old, Stamp(True, 0, 366, 0, False, 0, 0))], 0) == (Verdict.VALID, 525600)
    assert candidate([(old, Stamp(False, 2100, 366, 0, False, 0, 0))], 0) == (Verdict.MALFORMED, None)
    return True


if __name__ == "__main__":
    assert check(check_chain)
