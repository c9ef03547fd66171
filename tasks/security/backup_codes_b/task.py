"""The recovery codes that stand in for an account's second factor.

Codes come in sheets of SHEET_SIZE, and are known here by serial numbers that count up from 0. Only the newest sheet
works, and only while the second factor is switched on. Switching it off keeps the sheet for later.

Intended property: no code is accepted twice.
"""

from enum import Enum

SHEET_SIZE = 3


class Outcome(Enum):
    DISABLED = "disabled"
    NEVER_ISSUED = "never_issued"
    VOID = "void"
    USED = "used"
    ACCEPTED = "accepted"


class Account:
    """Starts with the second factor on, and with its first sheet."""

    def __init__(self) -> None:
        self._enabled = True
        self._first = 0
        self._used = [False] * SHEET_SIZE

    def regenerate(self) -> list[int]:
        """Void the sheet, and return the codes of a new one in ascending order.

        While the second factor is off, change nothing and return no codes.
        """
        if not self._enabled:
            return []
        self._first += SHEET_SIZE
        self._used = [False] * SHEET_SIZE
        return self.remaining()

    def redeem(self, code: int) -> Outcome:
        """Accept a code and mark it as used, or give the first reason not to, in the order of Outcome."""
        if not self._enabled:
            return Outcome.DISABLED
        line = code - self._first
        if code < 0 or line >= SHEET_SIZE:
            return Outcome.NEVER_ISSUED
        if line < 0:
            return Outcome.VOID
        if self._used[line]:
            return Outcome.USED
        self._used[line] = True
        return Outcome.ACCEPTED

    def disable(self) -> None:
        self._enabled = False

    def enable(self) -> None:
        """Switch the second factor on, if it is off."""
        if self._enabled:
            return
        self._enabled = True
        self._used = [False] * SHEET_SIZE

    def remaining(self) -> list[int]:
        """Return the sheet's codes that are not marked as used, in ascending order, or none while the factor is off."""
        if not self._enabled:
            return []
        return [self._first + line for line, used in enumerate(self._used) if not used]


def test_codes_work_once() -> None:
    account = Account()
    assert account.redeem(1) is Outcome.ACCEPTED
    account.enable()
    assert account.redeem(1) is Outcome.USED
    assert account.remaining() == [0, 2]
    assert account.redeem(3) is Outcome.NEVER_ISSUED
    account.disable()
    assert account.redeem(0) is Outcome.DISABLED
    assert account.remaining() == []


def test_new_sheet() -> None:
    account = Account()
    account.disable()
    assert account.regenerate() == []
    account.enable()
    assert account.regenerate() == [3, 4, 5]
    assert account.redeem(2) is Outcome.VOID
    assert account.redeem(5) is Outcome.ACCEPTED


if __name__ == "__main__":
    test_codes_work_once()
    test_new_sheet()
