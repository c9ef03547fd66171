"""Builds the coupon schedule of a fixed-rate bond, on the Gregorian calendar.

The roll dates lie a whole number of coupon intervals before maturity, and those after the issue date are the coupon
dates. The first period starts at issue, and each other starts where the one before it ends. Days are counted by
30E/360 (the Eurobond basis), with no special rule for February. Dates are not moved for weekends or holidays.

Interest is rounded on the running total since issue, so that rounding errors do not add up. The days of the periods
sum to those from issue to maturity.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_YEARS = 4


class Frequency(Enum):
    """The value is the number of months between coupons."""

    MONTHLY = 1
    QUARTERLY = 3
    SEMIANNUAL = 6
    ANNUAL = 12


@dataclass(frozen=True)
class Date:
    year: int
    month: int
    day: int


@dataclass(frozen=True)
class Bond:
    """`annual` is the interest for 360 days, in cents."""

    issue: Date
    maturity: Date
    frequency: Frequency
    end_of_month: bool
    annual: int


@dataclass(frozen=True)
class Period:
    """A stub is a period that starts later than the roll date before its end."""

    start: Date
    stop: Date
    days: int
    interest: int
    stub: bool


def _is_leap(year: int) -> bool:
    if year % 100 == 0:
        return year % 400 == 0
    return year % 4 == 0


def _month_length(year: int, month: int) -> int:
    if month == 2:
        return 29 if _is_leap(year) else 28
    if month in (4, 6, 9, 11):
        return 30
    return 31


def _is_valid(date: Date) -> bool:
    if not 1 <= date.month <= 12:
        return False
    return 1 <= date.day <= _month_length(date.year, date.month)


def pre(bond: Bond) -> bool:
    dated = _is_valid(bond.issue) and _is_valid(bond.maturity)
    return dated and bond.maturity.year - bond.issue.year <= MAX_YEARS


def _month_number(date: Date) -> int:
    return 12 * date.year + date.month - 1


def _is_before(first: Date, second: Date) -> bool:
    return (_month_number(first), first.day) < (_month_number(second), second.day)


def _roll(bond: Bond, intervals: int) -> Date:
    """Go back from maturity, keeping its day as far as the month allows.

    Under the end-of-month rule, a maturity on the last day of a month gives the last day of every month.
    """
    maturity = bond.maturity
    number = _month_number(maturity) - intervals * bond.frequency.value
    year, month = number // 12, number % 12 + 1
    last = _month_length(year, month)
    if bond.end_of_month and maturity.day == _month_length(maturity.year, maturity.month):
        return Date(year, month, last)
    return Date(year, month, min(maturity.day, last))


def _days(start: Date, stop: Date) -> int:
    years = stop.year - start.year
    months = stop.month - start.month
    return 360 * years + 30 * months + min(stop.day, 30) - min(start.day, 30)


def _earned(bond: Bond, date: Date) -> int:
    """Return the interest from issue to this date, to the nearest cent, with halves rounded up."""
    return (bond.annual * _days(bond.issue, date) + 180) // 360


def _coupon_dates(bond: Bond) -> list[Date]:
    dates: list[Date] = []
    date = _roll(bond, 0)
    while _is_before(bond.issue, date):
        dates.append(date)
        date = _roll(bond, len(dates))
    dates.reverse()
    return dates


def coupon_schedule(bond: Bond) -> list[Period]:
    """Return the periods, earliest first. A bond that does not mature after its issue has none."""
    if not pre(bond):
        raise ValueError("a date does not exist, or the term is too long")
    dates = _coupon_dates(bond)
    periods: list[Period] = []
    start = bond.issue
    paid = 0
    for position, stop in enumerate(dates):
        interest = _earned(bond, stop) - paid
        stub = _is_before(_roll(bond, len(dates) - position), start)
        periods.append(Period(start, stop, _days(start, stop), interest, stub))
        paid += interest
        start = stop
    return periods


def check(candidate: Callable[[Bond], list[Period]]) -> bool:
    issue, leap, june = Date(2023, 12, 31), Date(2024, 2, 29), Date(2024, 6, 30)
    assert candidate(Bond(june, june, Frequency.ANNUAL, False, 100)) == []
    assert candidate(Bond(issue, june, Frequency.SEMIANNUAL, True, 101)) == [Period(issue, june, 180, 51, False)]
    assert candidate(Bond(issue, june, Frequency.QUARTERLY, False, 10)) == [
        Period(issue, Date(2024, 3, 30), 90, 3, True),
        Period(Date(2024, 3, 30), june, 90, 2, False),
    ]
    assert candidate(Bond(Date(2024, 2, 10), Date(2024, 3, 31), Frequency.MONTHLY, False, 360)) == [
        Period(Date(2024, 2, 10), leap, 19, 19, True),
        Period(leap, Date(2024, 3, 31), 31, 31, False),
    ]
    for year, last in ((2000, 29), (2100, 28)):
        periods = candidate(Bond(Date(year, 1, 1), Date(year + 1, 2, 28), Frequency.ANNUAL, True, 7))
        assert [period.stop for period in periods] == [Date(year, 2, last), Date(year + 1, 2, 28)]
    return True


if __name__ == "__main__":
    assert check(coupon_schedule)
