"""Lends to one account against collateral that is valued at a time-weighted average price.

The price of a tick is the spot price when that tick ended. The average is over the WINDOW ticks before the present
one, and the limit is half the collateral's value at that average. Both are rounded down.

Intended property: price moves within the present tick, however many, do not change the borrowing limit.
"""

from typing import NamedTuple

WINDOW = 4
OPENING_PRICE = 2


class Position(NamedTuple):
    collateral: int
    debt: int
    average: int
    limit: int


class Lender:
    """Starts at tick 0 without collateral or debt. The price has always been OPENING_PRICE until then."""

    def __init__(self) -> None:
        self._now = 0
        self._spot = OPENING_PRICE
        self._price_until: dict[int, int] = {}
        self._collateral = 0
        self._debt = 0

    def _price_of(self, tick: int) -> int:
        later = [changed for changed in self._price_until if changed > tick]
        if not later:
            return self._spot
        return self._price_until[min(later)]

    def _average(self) -> int:
        total = 0
        for tick in range(self._now - WINDOW, self._now):
            total += self._price_of(tick)
        return total // WINDOW

    def advance(self, ticks: int) -> None:
        """Move the clock on, never back."""
        self._now += max(ticks, 0)

    def update(self, price: int) -> None:
        """Set the spot price. One that is not positive is ignored."""
        if price <= 0:
            return
        self._price_until.setdefault(self._now, self._spot)
        self._spot = price

    def deposit(self, units: int) -> None:
        """Add collateral. A negative amount is ignored."""
        self._collateral += max(units, 0)

    def borrow(self, amount: int) -> bool:
        """Lend a positive amount if the debt then stays within the limit, and say whether it was lent."""
        if amount <= 0 or self._debt + amount > self.position().limit:
            return False
        self._debt += amount
        return True

    def position(self) -> Position:
        """Describe the account at the present tick."""
        average = self._average()
        return Position(self._collateral, self._debt, average, self._collateral * average // 2)


def test_a_new_price_counts_gradually() -> None:
    lender = Lender()
    lender.deposit(3)
    lender.update(6)
    assert lender.position() == Position(3, 0, 2, 3)
    lender.advance(1)
    assert lender.position() == Position(3, 0, 3, 4)
    lender.advance(2)
    lender.update(1)
    lender.update(0)
    lender.advance(1)
    assert lender.position().average == 4


def test_borrowing() -> None:
    lender = Lender()
    lender.deposit(5)
    lender.deposit(-1)
    assert [lender.borrow(amount) for amount in (0, 3, 3, 2)] == [False, True, False, True]
    assert lender.position() == Position(5, 5, 2, 5)


if __name__ == "__main__":
    test_a_new_price_counts_gradually()
    test_borrowing()
