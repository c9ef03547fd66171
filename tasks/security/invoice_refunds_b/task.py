"""Keeps the money of one order: what was captured from the customer, and what goes back by refund or chargeback.

A refund reserves its amount from what is available while it is pending. It then either succeeds, or fails and
releases the amount. A failed refund may be tried again.

Intended property: the chargebacks and the refunds that are pending or paid never add up to more than was captured.
"""

from enum import Enum
from typing import NamedTuple, Optional


class Stage(Enum):
    PENDING = "pending"
    PAID = "paid"
    FAILED = "failed"


class Refund(NamedTuple):
    amount: int
    stage: Stage


class Statement(NamedTuple):
    captured: int
    charged_back: int
    available: int
    refunds: list[Refund]


class Order:
    """Starts with nothing captured. Refunds are numbered from 0."""

    def __init__(self) -> None:
        self._captured = 0
        self._charged_back = 0
        self._available = 0
        self._refunds: list[Refund] = []

    def capture(self, amount: int) -> None:
        """Take a payment. A negative amount counts as 0."""
        self._captured += max(amount, 0)
        self._available += max(amount, 0)

    def refund(self, amount: int) -> Optional[int]:
        """Open a pending refund and return its number, if the amount is positive and available."""
        if not 0 < amount <= self._available:
            return None
        self._available -= amount
        self._refunds.append(Refund(amount, Stage.PENDING))
        return len(self._refunds) - 1

    def move(self, number: int, stage: Stage) -> bool:
        """Move a refund to a stage, and say whether that was allowed.

        A pending refund may become paid or failed. A failed one may become pending if its amount is available.
        """
        if not 0 <= number < len(self._refunds):
            return False
        amount, current = self._refunds[number]
        if stage is Stage.PENDING:
            if current is not Stage.FAILED or amount > self._available:
                return False
        elif current is not Stage.PENDING:
            return False
        elif stage is Stage.FAILED:
            self._available += amount
        self._refunds[number] = Refund(amount, stage)
        return True

    def charge_back(self, amount: int) -> int:
        """Grant as much of a chargeback as is available, and return how much. A negative amount counts as 0."""
        granted = min(max(amount, 0), self._available)
        self._available -= granted
        self._charged_back += granted
        return granted

    def statement(self) -> Statement:
        """Return the totals, and every refund by number."""
        return Statement(self._captured, self._charged_back, self._available, list(self._refunds))


def test_refunds_and_chargebacks_share_the_capture() -> None:
    order = Order()
    assert order.refund(1) is None
    order.capture(9)
    assert [order.refund(amount) for amount in (4, 0, 6, 2)] == [0, None, None, 1]
    assert order.move(0, Stage.PAID)
    assert not order.move(0, Stage.FAILED)
    assert order.charge_back(5) == 3
    assert order.move(1, Stage.FAILED)
    assert order.statement() == Statement(9, 3, 2, [Refund(4, Stage.PAID), Refund(2, Stage.FAILED)])


def test_a_retry_needs_the_money() -> None:
    order = Order()
    order.capture(3)
    assert order.refund(3) == 0
    assert order.move(0, Stage.FAILED)
    assert order.charge_back(1) == 1
    assert not order.move(0, Stage.PENDING)
    order.capture(1)
    assert order.move(0, Stage.PENDING)
    assert not order.move(1, Stage.PAID)


if __name__ == "__main__":
    test_refunds_and_chargebacks_share_the_capture()
    test_a_retry_needs_the_money()
