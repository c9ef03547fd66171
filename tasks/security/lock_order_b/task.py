"""Plans the locks that a batch of bank transfers takes before it runs.

A batch takes its locks one by one, waits for any that is busy, and holds them all until it ends. It locks
each account once, in the strongest mode that it needs, so that it never has to upgrade a lock.

Intended property: every plan follows one global order, that of the accounts' fields compared in turn. So no
two batches lock two accounts in opposite orders, which could leave each waiting for the other for ever.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_BATCH = 8
EXCHANGE_NUMBER = 0


class Mode(Enum):
    SHARED = "shared"
    EXCLUSIVE = "exclusive"


@dataclass(frozen=True)
class Account:
    """A customer's number has a separate account for each currency, which is given by a numeric code."""

    branch: int
    number: int
    currency: int


@dataclass(frozen=True)
class Transfer:
    source: Account
    target: Account
    amount: int
    guarantor: Optional[Account]


@dataclass(frozen=True)
class Lock:
    account: Account
    mode: Mode


def pre(transfers: list[Transfer]) -> bool:
    return len(transfers) <= MAX_BATCH


def _needs(transfer: Transfer) -> list[Lock]:
    """List what one transfer reads and writes.

    It writes both ends, unless it moves nothing, and reads its guarantor. Money that changes currency passes
    through the source branch's exchange account in each of the two currencies.
    """
    source, target = transfer.source, transfer.target
    moves = transfer.amount != 0 and source != target
    mode = Mode.EXCLUSIVE if moves else Mode.SHARED
    needs = [Lock(source, mode), Lock(target, mode)]
    if moves and source.currency != target.currency:
        for currency in (source.currency, target.currency):
            needs.append(Lock(Account(source.branch, EXCHANGE_NUMBER, currency), Mode.EXCLUSIVE))
    if transfer.guarantor is not None:
        needs.append(Lock(transfer.guarantor, Mode.SHARED))
    return needs


def _strongest_modes(transfers: list[Transfer]) -> dict[Account, Mode]:
    modes: dict[Account, Mode] = {}
    for transfer in transfers:
        for need in _needs(transfer):
            if modes.get(need.account) is not Mode.EXCLUSIVE:
                modes[need.account] = need.mode
    return modes


def _rank(account: Account) -> tuple[int, ...]:
    return account.branch, account.number


def plan_locks(transfers: list[Transfer]) -> list[Lock]:
    """Return a lock for each account that the batch needs, in ascending order of account.

    A lock is exclusive if some transfer writes the account, and shared otherwise.
    """
    modes = _strongest_modes(transfers)
    return [Lock(account, modes[account]) for account in sorted(modes, key=_rank)]


def check(candidate: Callable[[list[Transfer]], list[Lock]]) -> bool:
    def reads(account: Account) -> Lock:
        return Lock(account, Mode.SHARED)

    def writes(account: Account) -> Lock:
        return Lock(account, Mode.EXCLUSIVE)

    ann, ben, cleo = Account(1, 5, 1), Account(1, 7, 1), Account(2, 3, 2)
    assert candidate([]) == []
    assert candidate([Transfer(ann, ben, 9, None)]) == [writes(ann), writes(ben)]
    assert candidate([Transfer(ben, ann, 9, cleo)]) == [writes(ann), writes(ben), reads(cleo)]
    assert candidate([Transfer(ann, ann, 9, None)]) == [reads(ann)]
    assert candidate([Transfer(cleo, ann, 0, None)]) == [reads(ann), reads(cleo)]
    probe = Transfer(ben, cleo, 0, ann)
    assert candidate([probe, Transfer(ann, ben, 4, None), probe]) == [writes(ann), writes(ben), reads(cleo)]
    exchange = [writes(Account(1, 0, 1)), writes(Account(1, 0, 2))]
    assert candidate([Transfer(ann, cleo, 9, None)]) == exchange + [writes(ann), writes(cleo)]
    return True


if __name__ == "__main__":
    assert check(plan_locks)
