"""A payment account with authorisation holds. Amounts are integer cents."""

from __future__ import annotations

from dataclasses import dataclass


class InsufficientFundsError(Exception):
    """The request would take the account past its overdraft limit."""


@dataclass
class _Hold:
    amount: int
    captures: int = 0


class Account:
    """Track a posted balance and the funds held against it.

    ``available`` is never negative, so an open hold can always be captured.
    A call that raises leaves the account unchanged.
    """

    MAX_OPEN_HOLDS = 4
    MAX_CAPTURES = 3

    def __init__(self, balance: int = 0, overdraft_limit: int = 0) -> None:
        if balance < 0 or overdraft_limit < 0:
            raise ValueError("balance and overdraft limit must not be negative")
        self._balance = balance
        self._overdraft_limit = overdraft_limit
        self._holds: dict[int, _Hold] = {}
        self._last_id = 0

    @property
    def balance(self) -> int:
        """The posted balance, which is negative when overdrawn."""
        return self._balance

    @property
    def held(self) -> int:
        """The total still reserved by open holds."""
        return sum(hold.amount for hold in self._holds.values())

    @property
    def available(self) -> int:
        """What may still be spent, counting the overdraft."""
        return self._balance + self._overdraft_limit - self.held

    def deposit(self, amount: int) -> None:
        """Credit ``amount`` to the balance."""
        self._require_positive(amount)
        self._balance += amount

    def withdraw(self, amount: int) -> None:
        """Debit ``amount`` without touching funds that are on hold."""
        self._require_funds(amount)
        self._balance -= amount

    def place_hold(self, amount: int) -> int:
        """Reserve ``amount`` and return a hold id that is never reused."""
        self._require_funds(amount)
        if len(self._holds) >= self.MAX_OPEN_HOLDS:
            raise ValueError("too many open holds")
        self._last_id += 1
        self._holds[self._last_id] = _Hold(amount)
        return self._last_id

    def capture(self, hold_id: int, amount: int, final: bool = True) -> None:
        """Debit part or all of a hold; raise KeyError if it is not open.

        A final capture frees the remainder. Otherwise it stays on hold.
        The third capture against a hold is always final.
        """
        self._require_positive(amount)
        hold = self._holds[hold_id]
        if amount > hold.amount:
            raise ValueError("cannot capture more than is held")
        self._balance -= amount
        hold.amount -= amount
        hold.captures += 1
        if final or hold.amount == 0 or hold.captures >= self.MAX_CAPTURES:
            del self._holds[hold_id]

    def release(self, hold_id: int) -> int:
        """Close a hold and return the amount freed; KeyError if it is not open."""
        return self._holds.pop(hold_id).amount

    def set_overdraft_limit(self, limit: int) -> None:
        """Change the limit, provided it still covers existing debt and holds."""
        if limit < 0:
            raise ValueError("overdraft limit must not be negative")
        if self._balance + limit < self.held:
            raise InsufficientFundsError("limit does not cover current commitments")
        self._overdraft_limit = limit

    def _require_funds(self, amount: int) -> None:
        self._require_positive(amount)
        if amount > self.available:
            raise InsufficientFundsError(f"need {amount}, have {self.available}")

    @staticmethod
    def _require_positive(amount: int) -> None:
        if amount <= 0:
            raise ValueError("amount must be positive")
