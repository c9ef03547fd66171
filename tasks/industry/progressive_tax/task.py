"""Income tax for a payroll, under the rules of no particular country. Money is in cents, rates in percent.

Income above a personal allowance fills the bands from the bottom up. The allowance shrinks by one cent for
every full two of income above a threshold. No rate exceeds 50, so even then more pay never means less
take-home pay, and each net amount can be paid exactly.
"""

from dataclasses import dataclass
from typing import Callable

MAX_RATE = 50
MAX_BANDS = 6
MONTHS = 12


@dataclass(frozen=True)
class Band:
    width: int
    rate: int


@dataclass(frozen=True)
class Code:
    """`top_rate` applies above the last band. The `credit` is set against the tax, but is never paid out."""

    allowance: int
    taper_from: int
    bands: list[Band]
    top_rate: int
    credit: int


@dataclass(frozen=True)
class Assessment:
    """`slices` has the income in each band, and then that above them all. `relief` is the credit that was used.

    `effective_rate` is the tax in basis points of the income, rounded down, or 0 if there is no income.
    """

    slices: list[int]
    relief: int
    tax: int
    net: int
    effective_rate: int


@dataclass(frozen=True)
class Payslip:
    """A refund is a negative amount withheld. `arrears` is the tax due so far that is still unpaid."""

    withheld: int
    arrears: int


def _is_valid(code: Code) -> bool:
    if min(code.allowance, code.taper_from, code.credit) < 0 or len(code.bands) > MAX_BANDS:
        return False
    for band in code.bands:
        if band.width < 0 or not 0 <= band.rate <= MAX_RATE:
            return False
    return 0 <= code.top_rate <= MAX_RATE


def pre_assess(code: Code, gross: int) -> bool:
    return _is_valid(code) and gross >= 0


def pre_gross_up(code: Code, net: int) -> bool:
    return _is_valid(code) and net >= 0


def pre_withhold(code: Code, pays: list[int]) -> bool:
    return _is_valid(code) and len(pays) <= MONTHS and all(pay >= 0 for pay in pays)


def _taxable(code: Code, gross: int) -> int:
    excess = max(0, gross - code.taper_from)
    allowance = max(0, code.allowance - excess // 2)
    return max(0, gross - allowance)


def _slices(bands: list[Band], taxable: int) -> list[int]:
    slices = []
    left = taxable
    for band in bands:
        part = min(left, band.width)
        slices.append(part)
        left -= part
    return slices + [left]


def assess(code: Code, gross: int) -> Assessment:
    """The tax on a year's income. The charge is rounded once, to the nearest cent and halves up."""
    slices = _slices(code.bands, _taxable(code, gross))
    rates = [band.rate for band in code.bands] + [code.top_rate]
    hundredths = sum(part * rate for part, rate in zip(slices, rates))
    charge = (hundredths + 50) // 100
    relief = min(code.credit, charge)
    tax = charge - relief
    effective_rate = 10000 * tax // gross if gross else 0
    return Assessment(slices, relief, tax, gross - tax, effective_rate)


def gross_up(code: Code, net: int) -> int:
    """The least yearly income that leaves `net` after tax."""
    low, high = net, 2 * net
    while low < high:
        middle = (low + high) // 2
        if assess(code, middle).net < net:
            low = middle + 1
        else:
            high = middle
    return low


def withhold(code: Code, pays: list[int]) -> list[Payslip]:
    """Withhold tax from the first months' pay of a year, on a cumulative basis.

    The tax due so far is the elapsed share of the tax on a year at the average pay so far; that year's pay and
    the share are rounded down. Each month makes up the difference, but takes at most half of its own pay.
    """
    slips = []
    earned = 0
    paid = 0
    for month, pay in enumerate(pays, start=1):
        earned += pay
        projected = earned * MONTHS // month
        due = assess(code, projected).tax * month // MONTHS
        withheld = min(due - paid, pay // 2)
        paid += withheld
        slips.append(Payslip(withheld, due - paid))
    return slips


def check(
    tax: Callable[[Code, int], Assessment],
    gross: Callable[[Code, int], int],
    payroll: Callable[[Code, list[int]], list[Payslip]],
) -> bool:
    code = Code(allowance=100, taper_from=600, bands=[Band(100, 10), Band(300, 20)], top_rate=50, credit=5)
    assert tax(code, 90) == Assessment([0, 0, 0], 0, 0, 90, 0)
    assert tax(code, 125) == Assessment([25, 0, 0], 3, 0, 125, 0)
    assert tax(code, 300) == Assessment([100, 100, 0], 5, 25, 275, 833)
    assert tax(code, 700) == Assessment([100, 300, 250], 5, 190, 510, 2714)
    assert tax(code, 1000) == Assessment([100, 300, 600], 5, 365, 635, 3650)
    assert [gross(code, net) for net in (0, 125, 275, 510, 635)] == [0, 125, 300, 699, 1000]
    assert payroll(code, []) == []
    assert payroll(code, [100, 0, 0]) == [Payslip(38, 0), Payslip(-19, 0), Payslip(-8, 0)]
    assert sum(slip.withheld for slip in payroll(code, [25] * 12)) == 25
    flat = Code(0, 0, [], 50, 0)
    assert payroll(flat, [3, 3, 8]) == [Payslip(1, 0), Payslip(1, 1), Payslip(4, 1)]
    return True


if __name__ == "__main__":
    assert check(assess, gross_up, withhold)
