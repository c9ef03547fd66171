"""Slows down password guessing, both against one account and from one source against many accounts.

A wrong password counts against the account and against the source, until it is WINDOW seconds old. While
either has reached its limit, attempts are turned away without a look at the password, and do not count.
Intended property: no source has more than SOURCE_LIMIT wrong passwords checked within a window.
"""

from enum import Enum
from typing import NamedTuple

WINDOW = 8
ACCOUNT_LIMIT = 2
SOURCE_LIMIT = 3


class Outcome(Enum):
    GRANTED = "granted"
    WRONG = "wrong"
    BLOCKED = "blocked"


class Counts(NamedTuple):
    account: int
    source: int


def _wait(times: list[int], limit: int, now: int) -> int:
    """Return how long it takes until fewer than `limit` of these failures, oldest first, still count."""
    if len(times) < limit:
        return 0
    return times[-limit] + WINDOW - now


class LoginThrottle:
    """Starts at time 0 with no failures. Accounts and sources are known by number."""

    def __init__(self) -> None:
        self._now = 0
        self._by_account: dict[int, list[int]] = {}
        self._by_source: dict[int, list[int]] = {}

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back, and forget the failures that no longer count."""
        self._now += max(seconds, 0)
        for table in (self._by_account, self._by_source):
            for key in list(table):
                table[key] = [time for time in table[key] if self._now - time < WINDOW]
                if not table[key]:
                    del table[key]

    def attempt(self, account: int, source: int, password_ok: bool) -> Outcome:
        """Answer a login. One that is granted gives the account a fresh start."""
        if self.retry_after(account, source) > 0:
            return Outcome.BLOCKED
        if password_ok:
            self._by_account.pop(account, None)
            self._by_source.pop(source, None)
            return Outcome.GRANTED
        self._by_account.setdefault(account, []).append(self._now)
        self._by_source.setdefault(source, []).append(self._now)
        return Outcome.WRONG

    def failures(self, account: int, source: int) -> Counts:
        """Return how many failures now count against the account, and how many against the source."""
        return Counts(len(self._by_account.get(account, [])), len(self._by_source.get(source, [])))

    def retry_after(self, account: int, source: int) -> int:
        """Return the fewest seconds that must pass before such an attempt is not blocked."""
        for_account = _wait(self._by_account.get(account, []), ACCOUNT_LIMIT, self._now)
        for_source = _wait(self._by_source.get(source, []), SOURCE_LIMIT, self._now)
        return max(for_account, for_source)


def test_account_is_locked_for_a_while() -> None:
    throttle = LoginThrottle()
    assert throttle.attempt(1, 10, False) is Outcome.WRONG
    throttle.advance(3)
    assert throttle.attempt(1, 11, False) is Outcome.WRONG
    assert throttle.attempt(1, 12, True) is Outcome.BLOCKED
    assert throttle.retry_after(1, 12) == 5
    throttle.advance(5)
    assert throttle.failures(1, 10) == Counts(1, 0)
    assert throttle.attempt(1, 12, True) is Outcome.GRANTED
    assert throttle.failures(1, 11) == Counts(0, 1)


def test_source_is_stopped_across_accounts() -> None:
    throttle = LoginThrottle()
    for account in (1, 2, 3):
        assert throttle.attempt(account, 10, False) is Outcome.WRONG
        throttle.advance(1)
    throttle.advance(-4)
    assert throttle.attempt(4, 10, False) is Outcome.BLOCKED
    assert throttle.failures(4, 10) == Counts(0, 3)
    assert throttle.retry_after(4, 10) == 5
    assert throttle.retry_after(4, 11) == 0


if __name__ == "__main__":
    test_account_is_locked_for_a_while()
    test_source_is_stopped_across_accounts()
