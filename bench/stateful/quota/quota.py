"""Usage allowances that renew every fixed period."""

from __future__ import annotations

from collections.abc import Mapping


class QuotaExceededError(Exception):
    """The request is larger than what is left in this period."""


class Quota:
    """Grant ``limit`` units per ``period`` ticks; unused units are lost.

    Periods start at multiples of ``period``. Time must not go backwards.
    """

    MAX_REFUNDS = 3

    def __init__(self, limit: int, period: int) -> None:
        if limit < 1 or period < 1:
            raise ValueError("limit and period must be positive")
        self._limit = limit
        self._period = period
        self._used = 0
        self._refunds = 0
        self._clock = 0

    @property
    def allowance(self) -> int:
        """The total granted for the period most recently seen."""
        return self._limit

    @property
    def resets_at(self) -> int:
        """The first tick after the period most recently seen."""
        return (self._clock // self._period + 1) * self._period

    def remaining(self, now: int) -> int:
        """Return the units left at ``now``, which is never negative."""
        self._advance(now)
        return self.allowance - self._used

    def consume(self, amount: int, now: int) -> None:
        """Use ``amount`` units, or use none and raise QuotaExceededError."""
        self._check_amount(amount)
        if amount > self.remaining(now):
            raise QuotaExceededError(f"quota renews at {self.resets_at}")
        self._used += amount

    def refund(self, amount: int, now: int) -> int:
        """Credit and return up to this period's usage, at most thrice a period."""
        self._check_amount(amount)
        self._advance(now)
        if self._used == 0 or self._refunds >= self.MAX_REFUNDS:
            return 0
        self._refunds += 1
        credited = min(amount, self._used)
        self._used -= credited
        return credited

    def _advance(self, now: int) -> None:
        if now < self._clock:
            raise ValueError("time must not be negative or go backwards")
        elapsed = now // self._period - self._clock // self._period
        if elapsed:
            self._renew(elapsed)
        self._clock = now

    def _renew(self, elapsed: int) -> None:
        self._used = self._refunds = 0

    @staticmethod
    def _check_amount(amount: int) -> None:
        if amount < 1:
            raise ValueError("amount must be positive")


class RolloverQuota(Quota):
    """A quota that carries up to ``max_carry`` unused units into each period.

    Carried units can be carried again, and wholly idle periods count as unused.
    """

    def __init__(self, limit: int, period: int, max_carry: int) -> None:
        super().__init__(limit, period)
        if max_carry < 0:
            raise ValueError("max_carry must not be negative")
        self._max_carry = max_carry
        self._carried = 0

    @classmethod
    def from_plan(cls, plan: Mapping[str, int]) -> RolloverQuota:
        """Build from ``limit``, ``period`` and ``max_carry`` (default: the limit)."""
        unknown = set(plan) - {"limit", "period", "max_carry"}
        if unknown:
            raise ValueError(f"unknown plan settings: {sorted(unknown)}")
        return cls(plan["limit"], plan["period"], plan.get("max_carry", plan["limit"]))

    @property
    def allowance(self) -> int:
        """The base limit plus whatever was carried in."""
        return super().allowance + self._carried

    def _renew(self, elapsed: int) -> None:
        unused = self.allowance - self._used + (elapsed - 1) * self._limit
        self._carried = min(unused, self._max_carry)
        super()._renew(elapsed)
