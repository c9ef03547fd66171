"""Pools the cash of a group's companies. At the end of each day their accounts are swept to or from a header account.

A company's position is what the header owes it for the sweeps so far. Sweeps neither make nor lose cash: the header
and the accounts together hold what was paid in, net. The header holds its own funds plus the sum of the positions,
and is never overdrawn.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

MAX_ACCOUNTS = 4
OVERDRAFT = 5
MIN_SURPLUS = 2
FREEZE_DAYS = 2


@dataclass(frozen=True)
class Account:
    """`short_days` counts the latest sweeps in a row that left the balance below the target."""

    target: int
    balance: int
    position: int
    short_days: int


class Posting(Enum):
    BOOKED = "booked"
    NO_SUCH_ACCOUNT = "no such account"
    FROZEN = "frozen"
    OVER_LIMIT = "over limit"


@dataclass(frozen=True)
class Statement:
    """`own_funds` is the net sum paid into the header, and `paid_in` that paid into the whole pool."""

    days: int
    header: int
    own_funds: int
    paid_in: int
    accounts: list[Account]


def _surplus(account: Account) -> int:
    surplus = account.balance - account.target
    return surplus if surplus >= MIN_SURPLUS else 0


def _plan(header: int, accounts: list[Account]) -> list[int]:
    transfers = [_surplus(account) for account in accounts]
    available = header + sum(transfers)
    for number, account in enumerate(accounts):
        if account.balance < account.target:
            funding = min(account.target - account.balance, available)
            transfers[number] = -funding
            available -= funding
    return transfers


def _swept(account: Account, transfer: int) -> Account:
    balance = account.balance - transfer
    short_days = account.short_days + 1 if balance < account.target else 0
    return Account(account.target, balance, account.position + transfer, short_days)


def _vet(account: Account, amount: int) -> Posting:
    if amount >= 0:
        return Posting.BOOKED
    if account.short_days >= FREEZE_DAYS:
        return Posting.FROZEN
    if account.balance + amount < -OVERDRAFT:
        return Posting.OVER_LIMIT
    return Posting.BOOKED


class Treasury:
    """Starts with an empty header and no accounts. Accounts are numbered from 0."""

    def __init__(self) -> None:
        self._days = 0
        self._header = 0
        self._own_funds = 0
        self._paid_in = 0
        self._accounts: list[Account] = []

    def open_account(self, target: int) -> Optional[int]:
        """Add an empty account and return its number, if the target is not negative and there is room."""
        if target < 0 or len(self._accounts) >= MAX_ACCOUNTS:
            return None
        self._accounts.append(Account(target, balance=0, position=0, short_days=0))
        return len(self._accounts) - 1

    def post(self, number: int, amount: int) -> Posting:
        """Book a receipt, or a payment if the amount is negative.

        A payment is refused if the account has been short for FREEZE_DAYS, or else if it would exceed the overdraft.
        """
        if not 0 <= number < len(self._accounts):
            return Posting.NO_SUCH_ACCOUNT
        account = self._accounts[number]
        posting = _vet(account, amount)
        if posting is Posting.BOOKED:
            self._accounts[number] = replace(account, balance=account.balance + amount)
            self._paid_in += amount
        return posting

    def fund(self, amount: int) -> bool:
        """Pay into or out of the header, unless that would overdraw it. Return whether it was done."""
        if self._header + amount < 0:
            return False
        self._header += amount
        self._own_funds += amount
        self._paid_in += amount
        return True

    def sweep(self) -> list[int]:
        """End the day, and return what each account sent to the header, which is negative if it received.

        First every surplus over the target is collected, if it is at least MIN_SURPLUS. Then the accounts below
        their targets are topped up, in order of number, as far as the header's cash goes.
        """
        transfers = _plan(self._header, self._accounts)
        self._accounts = [_swept(account, transfer) for account, transfer in zip(self._accounts, transfers)]
        self._header += sum(transfers)
        self._days += 1
        return transfers

    def statement(self) -> Statement:
        """Report the pool as it stands, with the number of days ended."""
        return Statement(self._days, self._header, self._own_funds, self._paid_in, list(self._accounts))


def test_surpluses_fund_deficits_in_order() -> None:
    pool = Treasury()
    assert [pool.open_account(target) for target in (2, -1, 3, 0)] == [0, None, 1, 2]
    assert pool.post(2, 4) is Posting.BOOKED
    assert pool.sweep() == [-2, -2, 4]
    assert pool.fund(3) and not pool.fund(-4)
    assert pool.post(2, 1) is Posting.BOOKED
    assert pool.sweep() == [0, -1, 0]
    assert pool.statement() == Statement(2, 2, 3, 8, [Account(2, 2, -2, 0), Account(3, 3, -3, 0), Account(0, 1, 4, 0)])


def test_payments_are_limited() -> None:
    pool = Treasury()
    assert pool.post(0, 1) is Posting.NO_SUCH_ACCOUNT
    assert pool.open_account(0) == 0
    assert [pool.post(0, amount) for amount in (-6, -3)] == [Posting.OVER_LIMIT, Posting.BOOKED]
    assert [pool.sweep(), pool.sweep()] == [[0], [0]]
    assert [pool.post(0, amount) for amount in (-1, 1)] == [Posting.FROZEN, Posting.BOOKED]


if __name__ == "__main__":
    test_surpluses_fund_deficits_in_order()
    test_payments_are_limited()
