"""A margin account for one futures contract, marked to market at each daily settlement.

The balance is the money paid in, less that taken out, plus the gain on every fill from its own price to the latest
settlement price, at POINT_VALUE for each point and contract. Margins are per contract held, long or short.

A settlement that leaves the balance below the maintenance margin calls for enough to restore the initial margin.
Only deposits reduce a call. If any of it is still due at the next settlement, the position is closed at that price.
A request that is refused changes nothing, and is answered with the first reason that applies.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

POINT_VALUE = 2
MAX_POSITION = 5
DAILY_LIMIT = 8


class Outcome(Enum):
    DONE = "done"
    BAD_AMOUNT = "bad_amount"
    BEYOND_DAILY_LIMIT = "beyond_daily_limit"
    BEYOND_POSITION_LIMIT = "beyond_position_limit"
    UNDER_CALL = "under_call"
    SHORT_OF_MARGIN = "short_of_margin"


class Settlement(NamedTuple):
    """`variation` is the change in the balance, and `closed` the position that was closed, or 0."""

    variation: int
    closed: int


@dataclass(frozen=True)
class Statement:
    """`due` is what remains of the call. `excess` is any balance above the initial margin, or 0 under a call."""

    balance: int
    position: int
    due: int
    excess: int


def pre_MarginAccount(initial: int, maintenance: int, price: int) -> bool:
    return 0 <= maintenance <= initial


class MarginAccount:
    """Starts with no money and no position. `price` is the latest settlement price. Prices may be negative."""

    def __init__(self, initial: int, maintenance: int, price: int) -> None:
        if not pre_MarginAccount(initial, maintenance, price):
            raise ValueError("the maintenance margin must lie between 0 and the initial margin")
        self._initial = initial
        self._maintenance = maintenance
        self._price = price
        self._balance = 0
        self._position = 0
        self._due = 0

    def deposit(self, amount: int) -> None:
        """Pay money in. An amount that is not positive is ignored."""
        if amount <= 0:
            return
        self._balance += amount
        self._due = max(self._due - amount, 0)

    def withdraw(self, amount: int) -> Outcome:
        """Take out a positive amount, of no more than the excess."""
        if amount <= 0:
            return Outcome.BAD_AMOUNT
        if self._due > 0:
            return Outcome.UNDER_CALL
        if amount > self._excess():
            return Outcome.SHORT_OF_MARGIN
        self._balance -= amount
        return Outcome.DONE

    def trade(self, quantity: int, price: int) -> Outcome:
        """Buy contracts, or sell if the quantity is negative, within DAILY_LIMIT of the latest settlement price.

        A trade that leaves more contracts held than before must keep within MAX_POSITION, is refused under a call,
        and must leave the initial margin covered.
        """
        if quantity == 0:
            return Outcome.BAD_AMOUNT
        if abs(price - self._price) > DAILY_LIMIT:
            return Outcome.BEYOND_DAILY_LIMIT
        position = self._position + quantity
        balance = self._balance + POINT_VALUE * quantity * (self._price - price)
        if abs(position) > abs(self._position):
            if abs(position) > MAX_POSITION:
                return Outcome.BEYOND_POSITION_LIMIT
            if self._due > 0:
                return Outcome.UNDER_CALL
            if balance < self._initial * abs(position):
                return Outcome.SHORT_OF_MARGIN
        self._position = position
        self._balance = balance
        return Outcome.DONE

    def settle(self, price: int) -> Settlement:
        """End the day at any price. The call is worked out anew, so a debt on a closed position is called too."""
        variation = POINT_VALUE * self._position * (price - self._price)
        self._balance += variation
        self._price = price
        closed = self._position if self._due > 0 else 0
        self._position -= closed
        self._due = self._shortfall()
        return Settlement(variation, closed)

    def statement(self) -> Statement:
        """Show the account as it stands."""
        return Statement(self._balance, self._position, self._due, self._excess())

    def _excess(self) -> int:
        if self._due > 0:
            return 0
        return max(self._balance - self._initial * abs(self._position), 0)

    def _shortfall(self) -> int:
        held = abs(self._position)
        if self._balance >= self._maintenance * held:
            return 0
        return self._initial * held - self._balance


def test_call_is_met() -> None:
    account = MarginAccount(10, 6, 5)
    account.deposit(22)
    assert account.trade(3, 5) is Outcome.SHORT_OF_MARGIN
    assert account.trade(2, 5) is Outcome.DONE
    assert account.settle(3) == Settlement(-8, 0)
    assert account.statement() == Statement(14, 2, 0, 0)
    assert account.settle(2) == Settlement(-4, 0)
    account.deposit(4)
    assert account.statement() == Statement(14, 2, 6, 0)
    assert account.withdraw(1) is Outcome.UNDER_CALL
    assert account.trade(1, 2) is Outcome.UNDER_CALL
    account.deposit(9)
    assert account.withdraw(4) is Outcome.SHORT_OF_MARGIN
    assert account.withdraw(3) is Outcome.DONE
    assert account.statement() == Statement(20, 2, 0, 0)


def test_call_is_not_met() -> None:
    account = MarginAccount(4, 3, 0)
    account.deposit(12)
    assert account.trade(-3, 0) is Outcome.DONE
    assert account.settle(1) == Settlement(-6, 0)
    assert account.trade(1, 2) is Outcome.DONE
    assert account.statement() == Statement(4, -2, 6, 0)
    assert account.settle(3) == Settlement(-8, -2)
    assert account.statement() == Statement(-4, 0, 4, 0)


def test_limits() -> None:
    account = MarginAccount(1, 1, 0)
    account.deposit(-5)
    account.deposit(9)
    assert account.withdraw(0) is Outcome.BAD_AMOUNT
    assert account.trade(0, 0) is Outcome.BAD_AMOUNT
    assert account.trade(1, -9) is Outcome.BEYOND_DAILY_LIMIT
    assert account.trade(6, 0) is Outcome.BEYOND_POSITION_LIMIT
    assert account.trade(5, 0) is Outcome.DONE
    assert account.statement() == Statement(9, 5, 0, 4)


if __name__ == "__main__":
    test_call_is_met()
    test_call_is_not_met()
    test_limits()
