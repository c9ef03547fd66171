"""A payment gateway that lets a merchant repeat a request safely, by giving it a key.

Each merchant has keys of its own. The first request that is charged or declined binds its key to that customer and
amount. A declined request may be tried again until it has been declined MAX_DECLINES times. A repeat of one that was
charged gets the same receipt, and moves no money. No customer's balance falls below zero.

Intended property: at most one charge is ever made under one key of one merchant.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional

MAX_DECLINES = 2


class Outcome(Enum):
    INVALID = "invalid"
    MISMATCH = "mismatch"
    REPLAYED = "replayed"
    EXHAUSTED = "exhausted"
    DECLINED = "declined"
    CHARGED = "charged"


class Reply(NamedTuple):
    outcome: Outcome
    receipt: Optional[int]


@dataclass
class _Record:
    customer: int
    amount: int
    declines: int = 0
    receipt: Optional[int] = None


class Gateway:
    """Starts with no money and no keys. Merchants, customers and keys are known by number."""

    def __init__(self) -> None:
        self._balances: dict[int, int] = {}
        self._takings: dict[int, int] = {}
        self._open: dict[tuple[int, int], _Record] = {}
        self._settled: dict[tuple[int, int], _Record] = {}
        self._receipts = 0

    def top_up(self, customer: int, amount: int) -> None:
        """Add to a customer's balance. A negative amount is ignored."""
        self._balances[customer] = self.balance(customer) + max(amount, 0)

    def charge(self, merchant: int, key: int, customer: int, amount: int) -> Reply:
        """Move a positive amount from the customer to the merchant, or decline if the balance is too low.

        The reply has the first outcome that applies, in the order of `Outcome`. Charges get receipts numbered from 0.
        """
        if amount <= 0:
            return Reply(Outcome.INVALID, None)
        scope = (merchant, key)
        record = self._settled.get(scope) or self._open.get(scope) or _Record(customer, amount)
        if (record.customer, record.amount) != (customer, amount):
            return Reply(Outcome.MISMATCH, None)
        if record.receipt is not None:
            return Reply(Outcome.REPLAYED, record.receipt)
        if record.declines >= MAX_DECLINES:
            return Reply(Outcome.EXHAUSTED, None)
        if self.balance(customer) < amount:
            record.declines += 1
            self._open[scope] = record
            return Reply(Outcome.DECLINED, None)
        self._balances[customer] -= amount
        self._takings[merchant] = self.takings(merchant) + amount
        record.receipt = self._receipts
        self._receipts += 1
        if scope in self._open:
            del self._open[scope]
        self._settled[scope] = record
        return Reply(Outcome.CHARGED, record.receipt)

    def balance(self, customer: int) -> int:
        """Return what the customer has paid in, less what was charged."""
        return self._balances.get(customer, 0)

    def takings(self, merchant: int) -> int:
        """Return the sum of the merchant's charges."""
        return self._takings.get(merchant, 0)


def test_a_repeat_moves_no_money() -> None:
    gateway = Gateway()
    gateway.top_up(7, 10)
    gateway.top_up(7, -3)
    assert gateway.charge(1, 5, 7, 0) == Reply(Outcome.INVALID, None)
    assert gateway.charge(1, 5, 7, 4) == Reply(Outcome.CHARGED, 0)
    assert gateway.charge(2, 5, 7, 6) == Reply(Outcome.CHARGED, 1)
    assert gateway.charge(1, 5, 7, 4) == Reply(Outcome.REPLAYED, 0)
    assert gateway.charge(1, 5, 7, 3) == Reply(Outcome.MISMATCH, None)
    assert (gateway.balance(7), gateway.takings(1), gateway.takings(2)) == (0, 4, 6)


def test_a_declined_request_is_tried_again() -> None:
    gateway = Gateway()
    assert gateway.charge(1, 5, 7, 4) == Reply(Outcome.DECLINED, None)
    assert gateway.charge(1, 5, 8, 4) == Reply(Outcome.MISMATCH, None)
    assert gateway.charge(1, 6, 7, 2) == Reply(Outcome.DECLINED, None)
    assert gateway.charge(1, 6, 7, 2) == Reply(Outcome.DECLINED, None)
    gateway.top_up(7, 9)
    assert gateway.charge(1, 6, 7, 2) == Reply(Outcome.EXHAUSTED, None)
    assert gateway.charge(1, 5, 7, 4) == Reply(Outcome.CHARGED, 0)
    assert gateway.balance(7) == 5


if __name__ == "__main__":
    test_a_repeat_moves_no_money()
    test_a_declined_request_is_tried_again()
