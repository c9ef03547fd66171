"""Token-bucket rate limiting on a caller-supplied integer clock."""

from __future__ import annotations


class TokenBucket:
    """Allow bursts of up to ``capacity`` tokens, refilled at a steady rate.

    The bucket starts full and gains ``refill`` tokens at every multiple of
    ``interval`` ticks after ``start``. How often it is polled has no effect on
    the refill schedule. The balance always lies between zero and ``capacity``.
    Three refusals in a row lock the caller out for two intervals; requests made
    during a lockout are refused but do not count towards another.
    Passing a time earlier than one already seen raises ``ValueError``.
    """

    MAX_STRIKES = 3
    LOCKOUT_INTERVALS = 2

    def __init__(self, capacity: int, refill: int, interval: int, start: int = 0) -> None:
        if min(capacity, refill, interval) < 1:
            raise ValueError("capacity, refill and interval must be positive")
        self._capacity = capacity
        self._refill = refill
        self._interval = interval
        self._tokens = capacity
        self._refilled_at = start
        self._last_seen = start
        self._locked_until = start
        self._strikes_left = self.MAX_STRIKES

    @property
    def capacity(self) -> int:
        """The largest burst the bucket permits."""
        return self._capacity

    @property
    def locked(self) -> bool:
        """Whether a lockout was in force at the time most recently seen."""
        return self._last_seen < self._locked_until

    def available(self, now: int) -> int:
        """Return the balance at ``now``; it keeps refilling during a lockout."""
        self._advance(now)
        return self._tokens

    def try_acquire(self, now: int, cost: int = 1) -> bool:
        """Take ``cost`` tokens and return True, or take none and return False."""
        self._check_cost(cost)
        self._advance(now)
        if self.locked:
            return False
        if self._tokens < cost:
            self._strike(now)
            return False
        self._tokens -= cost
        self._forgive()
        return True

    def retry_after(self, now: int, cost: int = 1) -> int:
        """Return the shortest wait after which ``cost`` tokens can be taken."""
        self._check_cost(cost)
        self._advance(now)
        lockout = max(0, self._locked_until - now)
        missing = cost - self._tokens
        if missing <= 0:
            return lockout
        periods = (missing + self._refill - 1) // self._refill
        return max(lockout, self._refilled_at + periods * self._interval - now)

    def refund(self, cost: int) -> None:
        """Give back unused tokens; any that do not fit are discarded."""
        self._check_cost(cost)
        self._credit(cost)

    def _check_cost(self, cost: int) -> None:
        if not 1 <= cost <= self._capacity:
            raise ValueError(f"cost must be between 1 and {self._capacity}")

    def _strike(self, now: int) -> None:
        self._strikes_left -= 1
        if self._strikes_left == 0:
            self._locked_until = now + self.LOCKOUT_INTERVALS * self._interval
            self._forgive()

    def _forgive(self) -> None:
        self._strikes_left = self.MAX_STRIKES

    def _credit(self, tokens: int) -> None:
        self._tokens = min(self._capacity, self._tokens + tokens)

    def _advance(self, now: int) -> None:
        if now < self._last_seen:
            raise ValueError("time must not go backwards")
        self._last_seen = now
        elapsed = (now - self._refilled_at) // self._interval
        self._credit(elapsed * self._refill)
        self._refilled_at += elapsed * self._interval
