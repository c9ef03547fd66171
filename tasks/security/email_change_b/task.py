"""Changes the email address of one account, after a recent password check and a code mailed to the new address.

Addresses are known by number. Codes stand for values that cannot be guessed: a new one is the number of the mail
that carries it, counted from 1. At most one change is pending, and a later request replaces it.

Intended property: a code confirms an address only if it was mailed to that address and to no other.
"""

from typing import NamedTuple, Optional

PASSWORD_SECONDS = 5
CODE_SECONDS = 8


class Mail(NamedTuple):
    address: int
    code: int


class Status(NamedTuple):
    """The times are the seconds for which the password check and the pending code still hold, or 0."""

    address: int
    password_time: int
    pending: Optional[Mail]
    code_time: int
    outbox: list[Mail]


class Account:
    """Starts with the address 0 and no password check."""

    def __init__(self) -> None:
        self._address = 0
        self._password_time = 0
        self._pending: Optional[Mail] = None
        self._code_time = 0
        self._outbox: list[Mail] = []

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back. A pending change is dropped when its time is up."""
        elapsed = max(seconds, 0)
        self._password_time = max(self._password_time - elapsed, 0)
        self._code_time = max(self._code_time - elapsed, 0)
        if self._code_time == 0:
            self._pending = None

    def check_password(self, correct: bool) -> None:
        """A correct password holds for PASSWORD_SECONDS, and a wrong one ends any earlier check."""
        self._password_time = PASSWORD_SECONDS if correct else 0

    def request(self, address: int) -> bool:
        """Mail a code, good for CODE_SECONDS, if the password check holds and the address is not the present one."""
        if self._password_time == 0 or address == self._address:
            return False
        code = self._pending.code if self._pending else len(self._outbox) + 1
        self._pending = Mail(address, code)
        self._code_time = CODE_SECONDS
        self._outbox.append(self._pending)
        return True

    def confirm(self, code: int) -> Optional[int]:
        """If this is the pending change's code, use it up, and return the address that the account now has."""
        if self._pending is None or code != self._pending.code:
            return None
        self._address = self._pending.address
        self._pending = None
        self._code_time = 0
        return self._address

    def status(self) -> Status:
        """Report the account, with all the mail sent so far, oldest first."""
        return Status(self._address, self._password_time, self._pending, self._code_time, list(self._outbox))


def test_change_needs_password_and_code() -> None:
    account = Account()
    assert not account.request(4)
    account.check_password(True)
    assert not account.request(0)
    assert account.request(4)
    account.advance(6)
    assert account.status() == Status(0, 0, Mail(4, 1), 2, [Mail(4, 1)])
    assert [account.confirm(code) for code in (2, 1, 1)] == [None, 4, None]
    assert account.status().address == 4


def test_codes_expire() -> None:
    account = Account()
    account.check_password(True)
    assert account.request(4)
    account.advance(8)
    assert account.confirm(1) is None
    account.check_password(True)
    assert account.request(5)
    account.check_password(False)
    assert not account.request(6)
    assert account.confirm(2) == 5


if __name__ == "__main__":
    test_change_needs_password_and_code()
    test_codes_expire()
