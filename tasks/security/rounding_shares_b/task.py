"""A vault that pools its holders' assets and gives them shares in return.

The price of a share is (assets + 1) / (shares + 1), so an empty vault has a price too. Assets and shares are
whole numbers, and each conversion gives the whole number next to the exact one on the vault's side.
A negative amount counts as 0.

Intended property: no holder gets more than they give, at the price before the call. The shares minted are worth at
most the deposit, and the shares burnt are worth at least the payment.
"""

from typing import NamedTuple


class Position(NamedTuple):
    assets: int
    shares: int
    held: int


class Withdrawal(NamedTuple):
    paid: int
    burnt: int


class Vault:
    """Starts without assets or shares. Holders are known by number."""

    def __init__(self) -> None:
        self._assets = 0
        self._shares = 0
        self._held: dict[int, int] = {}

    def _to_shares(self, amount: int, round_up: bool = False) -> int:
        shares, remainder = divmod(amount * (self._shares + 1), self._assets + 1)
        return shares + 1 if round_up and remainder else shares

    def _worth(self, holder: int) -> int:
        return self._held.get(holder, 0) * (self._assets + 1) // (self._shares + 1)

    def _adjust(self, holder: int, change: int) -> None:
        self._shares += change
        self._held[holder] = self._held.get(holder, 0) + change
        if self._held[holder] == 0:
            del self._held[holder]

    def deposit(self, holder: int, amount: int) -> int:
        """Take the amount in, and return the number of shares minted for the holder."""
        amount = max(amount, 0)
        minted = self._to_shares(amount)
        self._assets += amount
        self._adjust(holder, minted)
        return minted

    def withdraw(self, holder: int, amount: int) -> Withdrawal:
        """Pay out the amount, or what the holder's shares are worth if that is less, and burn shares for it."""
        paid = min(max(amount, 0), self._worth(holder))
        burnt = self._to_shares(paid)
        self._assets -= paid
        self._adjust(holder, -burnt)
        return Withdrawal(paid, burnt)

    def earn(self, amount: int) -> None:
        """Add income to the assets, without minting shares."""
        self._assets += max(amount, 0)

    def renounce(self, holder: int) -> None:
        """Burn all the holder's shares without payment."""
        self._adjust(holder, -self._held.get(holder, 0))

    def position(self, holder: int) -> Position:
        """Return the vault's assets, all its shares, and the holder's shares."""
        return Position(self._assets, self._shares, self._held.get(holder, 0))


def test_income_raises_the_price() -> None:
    vault = Vault()
    assert vault.deposit(1, 3) == 3
    vault.earn(4)
    assert vault.deposit(2, 4) == 2
    assert vault.withdraw(1, 2) == Withdrawal(2, 1)
    assert vault.withdraw(2, 9) == Withdrawal(4, 2)
    assert vault.position(1) == Position(5, 2, 2)
    assert vault.deposit(2, 3) == 1


def test_nothing_without_shares() -> None:
    vault = Vault()
    assert vault.deposit(1, -2) == 0
    assert vault.deposit(1, 5) == 5
    assert vault.withdraw(2, 1) == Withdrawal(0, 0)
    vault.renounce(1)
    assert vault.position(1) == Position(5, 0, 0)


if __name__ == "__main__":
    test_income_raises_the_price()
    test_nothing_without_shares()
