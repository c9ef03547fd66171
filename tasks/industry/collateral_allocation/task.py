"""Meets a margin call from an inventory of cash and securities. Money is in cents.

Each eligible holding counts at its price less a haircut. Whole units are pledged, from the holding that is
cheapest to fund on to the dearest, until the call is covered or nothing more may be pledged. So a holding is
touched only when all cheaper ones are used up, and each unit was still needed when it was pledged.
The haircuts are illustrative.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_HOLDINGS = 20
ROUNDING = 10
SHORT_YEARS = 1
MEDIUM_YEARS = 5
CURRENCY_HAIRCUT = 8
EQUITY_HAIRCUT = 15


class Asset(Enum):
    CASH = "cash"
    GOVERNMENT = "government"
    CORPORATE = "corporate"
    EQUITY = "equity"


@dataclass(frozen=True)
class Holding:
    """`price` is for one unit, `years` is the time to maturity, and `spread` the funding cost in basis points."""

    asset: Asset
    issuer: int
    foreign: bool
    years: int
    price: int
    units: int
    spread: int


@dataclass(frozen=True)
class Terms:
    """`poster` is the party that pledges. No one security may count for more than `concentration` cents."""

    poster: int
    threshold: int
    minimum_transfer: int
    max_years: int
    concentration: int


@dataclass(frozen=True)
class Allocation:
    """`units` has an entry for each holding. `posted` is what they count for after haircuts."""

    call: int
    units: list[int]
    posted: int
    shortfall: int


def pre(holdings: list[Holding], terms: Terms, exposure: int) -> bool:
    return len(holdings) <= MAX_HOLDINGS


def _call(terms: Terms, exposure: int) -> int:
    """The exposure above the threshold, rounded up. Nothing is called if, unrounded, it is below the minimum."""
    uncovered = exposure - terms.threshold
    if uncovered <= 0 or uncovered < terms.minimum_transfer:
        return 0
    return -(-uncovered // ROUNDING) * ROUNDING


def _haircut(holding: Holding) -> int:
    """In percent."""
    mismatch = CURRENCY_HAIRCUT if holding.foreign else 0
    if holding.asset is Asset.CASH:
        return mismatch
    if holding.asset is Asset.EQUITY:
        return EQUITY_HAIRCUT + mismatch
    if holding.years <= SHORT_YEARS:
        base = 1
    elif holding.years <= MEDIUM_YEARS:
        base = 2
    else:
        base = 4
    return (2 * base if holding.asset is Asset.CORPORATE else base) + mismatch


def _unit_value(holding: Holding) -> int:
    return max(0, holding.price * (100 - _haircut(holding)) // 100)


def _capacity(holding: Holding, terms: Terms) -> int:
    """The units that may be pledged: none of what is worthless, the poster's own paper, or too long a bond."""
    value = _unit_value(holding)
    if value == 0 or holding.units <= 0:
        return 0
    if holding.asset is Asset.CASH:
        return holding.units
    if holding.issuer == terms.poster:
        return 0
    if holding.asset is not Asset.EQUITY and holding.years > terms.max_years:
        return 0
    return min(holding.units, max(0, terms.concentration) // value)


def _rate(holding: Holding) -> int:
    """The funding cost in basis points of the value after the haircut, rounded down."""
    return holding.price * holding.spread // _unit_value(holding)


def allocate(holdings: list[Holding], terms: Terms, exposure: int) -> Allocation:
    """Work out the call and what to pledge. Of holdings with the same rate, the one listed first goes first."""
    call = _call(terms, exposure)
    capacities = [_capacity(holding, terms) for holding in holdings]
    eligible = [position for position, capacity in enumerate(capacities) if capacity > 0]
    units = [0] * len(holdings)
    posted = 0
    for position in sorted(eligible, key=lambda position: _rate(holdings[position])):
        if posted >= call:
            break
        value = _unit_value(holdings[position])
        wanted = -((posted - call) // value)
        units[position] = min(wanted, capacities[position])
        posted += units[position] * value
    return Allocation(call, units, posted, max(0, call - posted))


def check(candidate: Callable[[list[Holding], Terms, int], Allocation]) -> bool:
    terms = Terms(poster=9, threshold=100, minimum_transfer=50, max_years=10, concentration=300)
    cash = Holding(Asset.CASH, 9, False, 0, 1, 500, 40)
    gilt = Holding(Asset.GOVERNMENT, 1, False, 3, 100, 5, 10)
    bond = Holding(Asset.CORPORATE, 2, True, 7, 100, 2, 9)
    stock = Holding(Asset.EQUITY, 3, False, 99, 20, 1, 1)
    own = Holding(Asset.CORPORATE, 9, False, 1, 100, 5, 0)
    distant = Holding(Asset.GOVERNMENT, 1, False, 11, 100, 5, 0)
    assert candidate([cash], terms, 149) == Allocation(0, [0], 0, 0)
    assert candidate([cash, cash], terms, 701) == Allocation(610, [500, 110], 610, 0)
    assert candidate([cash, gilt], terms, 250) == Allocation(150, [0, 2], 196, 0)
    assert candidate([cash, gilt, stock], terms, 500) == Allocation(400, [89, 3, 1], 400, 0)
    assert candidate([bond, gilt], terms, 300) == Allocation(200, [2, 1], 266, 0)
    assert candidate([own, distant, stock], terms, 200) == Allocation(100, [0, 0, 1], 17, 83)
    return True


if __name__ == "__main__":
    assert check(allocate)
