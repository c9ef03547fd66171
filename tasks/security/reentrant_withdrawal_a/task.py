"""A vault whose payouts hand control to the payee, who may call the vault again before the payout returns.

`withdraw` sends the cash and makes the call, and `finish` is the return from it. Only then is the account debited,
since the payee may turn the money down. Until then the amount is still in the balance, but is spoken for.

Intended property: no money is spent twice, so the vault never pays out more cash than it has.
"""

from typing import NamedTuple

MAX_DEPTH = 3


class Payout(NamedTuple):
    account: int
    amount: int


class Books(NamedTuple):
    cash: int
    balances: list[int]
    payouts: list[Payout]


class Vault:
    """Opens one account for each deposit, numbered from 0, and holds their sum in cash."""

    def __init__(self, deposits: list[int]) -> None:
        self._cash = sum(deposits)
        self._balances = list(deposits)
        self._payouts: list[Payout] = []

    def withdraw(self, account: int, amount: int) -> bool:
        """Start to pay a positive amount that the account can afford, unless MAX_DEPTH payouts are under way."""
        if account >= len(self._balances) or len(self._payouts) >= MAX_DEPTH:
            return False
        if not 0 < amount <= self._available(account):
            return False
        self._cash -= amount
        self._payouts.append(Payout(account, amount))
        return True

    def finish(self, accepted: bool) -> None:
        """Return from the innermost payout, if any: debit the account, or take the cash back if it was turned down."""
        if not self._payouts:
            return
        payout = self._payouts.pop()
        if accepted:
            self._balances[payout.account] -= payout.amount
        else:
            self._cash += payout.amount

    def transfer(self, source: int, target: int, amount: int) -> bool:
        """Move a positive amount that the source can afford to another account, and say whether it was moved."""
        if source == target or max(source, target) >= len(self._balances):
            return False
        if not 0 < amount <= self._balances[source]:
            return False
        self._balances[source] -= amount
        self._balances[target] += amount
        return True

    def books(self) -> Books:
        """Return the cash, the balances, and the payouts under way, the innermost first."""
        return Books(self._cash, list(self._balances), self._payouts[::-1])

    def _available(self, account: int) -> int:
        under_way = sum(payout.amount for payout in self._payouts if payout.account == account)
        return self._balances[account] - under_way


def pre_Vault(deposits: list[int]) -> bool:
    return all(deposit >= 0 for deposit in deposits)


def pre_Vault_withdraw(account: int) -> bool:
    return account >= 0


def pre_Vault_transfer(source: int, target: int) -> bool:
    return source >= 0 and target >= 0


def test_nested_payouts() -> None:
    vault = Vault([5, 2])
    assert vault.withdraw(0, 3)
    assert not vault.withdraw(0, 3)
    assert vault.withdraw(0, 1)
    assert vault.withdraw(1, 1)
    assert not vault.withdraw(1, 1)
    assert vault.books() == Books(2, [5, 2], [Payout(1, 1), Payout(0, 1), Payout(0, 3)])
    vault.finish(True)
    vault.finish(False)
    vault.finish(True)
    vault.finish(True)
    assert vault.books() == Books(3, [2, 1], [])


def test_transfers() -> None:
    vault = Vault([4, 0])
    assert not vault.transfer(0, 1, 5)
    assert not vault.transfer(0, 0, 1)
    assert not vault.transfer(0, 2, 1)
    assert not vault.withdraw(2, 1)
    assert vault.withdraw(0, 1)
    assert vault.transfer(0, 1, 3)
    vault.finish(True)
    assert vault.books() == Books(3, [0, 3], [])


if __name__ == "__main__":
    test_nested_payouts()
    test_transfers()
