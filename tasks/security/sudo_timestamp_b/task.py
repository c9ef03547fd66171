"""Remembers for a short while that a user has given the password to run commands with raised privileges.

A correct password earns a ticket for that user on that terminal. The ticket lasts for the timeout, and using it does
not extend it. A terminal has at most one session at a time, and is used again by later sessions.

Intended property: a command is elevated without a password only if its user gave the correct one on that terminal,
in the same session, less than the timeout ago.
"""

from enum import Enum
from typing import Optional

MIN_TIMEOUT = 2
MAX_TIMEOUT = 8


class Outcome(Enum):
    NO_SESSION = "no session"
    CACHED = "cached"
    PROMPT = "prompt"
    VERIFIED = "verified"
    DENIED = "denied"


class ElevationCache:
    """Starts at time 0 with no sessions. The timeout is brought within its limits."""

    def __init__(self, timeout: int) -> None:
        self._timeout = min(max(timeout, MIN_TIMEOUT), MAX_TIMEOUT)
        self._now = 0
        self._sessions: dict[int, int] = {}
        self._tickets: dict[tuple[int, int], int] = {}

    def advance(self, minutes: int) -> None:
        """Move the clock on, never back."""
        self._now += max(minutes, 0)
        for key, issued in list(self._tickets.items()):
            if self._now - issued >= self._timeout:
                del self._tickets[key]

    def login(self, terminal: int, user: int) -> None:
        """Start a new session, after ending any that the terminal has."""
        self.logout(terminal)
        self._sessions[terminal] = user

    def logout(self, terminal: int) -> None:
        """End the terminal's session, if it has one."""
        if terminal not in self._sessions:
            return
        self._tickets.pop((terminal, self._sessions[terminal]), None)
        del self._sessions[terminal]

    def elevate(self, terminal: int, user: int, password_ok: Optional[bool]) -> Outcome:
        """Answer a request from the user's session. The password, None if not given, counts only without a ticket."""
        if self._sessions.get(terminal) != user:
            return Outcome.NO_SESSION
        if self.remaining(terminal, user) > 0:
            return Outcome.CACHED
        if password_ok is None:
            return Outcome.PROMPT
        if not password_ok:
            return Outcome.DENIED
        self._tickets[terminal, user] = self._now
        return Outcome.VERIFIED

    def remaining(self, terminal: int, user: int) -> int:
        """Return for how many more minutes the user needs no password here, or 0 if not logged in here."""
        issued = self._tickets.get((terminal, user))
        if issued is None or self._sessions.get(terminal) != user:
            return 0
        return issued + self._timeout - self._now


def test_ticket_runs_out() -> None:
    cache = ElevationCache(5)
    cache.login(1, 7)
    assert cache.elevate(1, 7, None) is Outcome.PROMPT
    assert cache.elevate(1, 7, False) is Outcome.DENIED
    assert cache.elevate(1, 7, True) is Outcome.VERIFIED
    cache.advance(3)
    assert cache.elevate(1, 7, None) is Outcome.CACHED
    assert cache.remaining(1, 7) == 2
    cache.advance(2)
    assert cache.elevate(1, 7, None) is Outcome.PROMPT


def test_ticket_is_for_one_user_on_one_terminal() -> None:
    cache = ElevationCache(9)
    cache.login(1, 7)
    cache.login(2, 7)
    assert cache.elevate(1, 7, True) is Outcome.VERIFIED
    assert cache.remaining(2, 7) == 0
    cache.logout(2)
    assert cache.elevate(2, 7, True) is Outcome.NO_SESSION
    assert cache.remaining(1, 7) == 8
    cache.login(1, 4)
    assert cache.elevate(1, 4, None) is Outcome.PROMPT
    assert cache.remaining(1, 7) == 0


if __name__ == "__main__":
    test_ticket_runs_out()
    test_ticket_is_for_one_user_on_one_terminal()
