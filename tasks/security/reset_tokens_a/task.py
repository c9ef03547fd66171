"""Issues the tokens with which the owner of an account resets a forgotten password, and decides which still work.

A token is mailed to the account's address. It works until it is LIFETIME seconds old, or until the account gets a
new address or a new password, whichever comes first. A serial number stands for the token's secret.

Intended property: a token never works again once its account's address or password has changed.
"""

from dataclasses import dataclass
from typing import NamedTuple, Optional

LIFETIME = 6
MAX_MAILS = 2


class Mail(NamedTuple):
    address: str
    token: int


@dataclass(frozen=True)
class _Ticket:
    account: int
    address: str
    generation: int
    expires: int


class ResetTokens:
    """Accounts are known by number. Each starts with the empty address, to which nothing can be mailed."""

    def __init__(self) -> None:
        self._now = 0
        self._issued = 0
        self._addresses: dict[int, str] = {}
        self._generations: dict[int, int] = {}
        self._tickets: dict[int, _Ticket] = {}

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back."""
        self._now += max(seconds, 0)
        self._tickets = {token: ticket for token, ticket in self._tickets.items() if self._now < ticket.expires}

    def change_address(self, account: int, address: str) -> None:
        """Set the account's address. To give the one that it already has is no change."""
        if address != self._addresses.get(account, ""):
            self._addresses[account] = address

    def change_password(self, account: int) -> None:
        """Record that the owner has logged in and chosen a new password."""
        self._next_generation(account)

    def request(self, account: int) -> Optional[Mail]:
        """Return the mail that carries a new token. Tokens are numbered from 1 across all accounts.

        There is none if the address is empty, or if MAX_MAILS of the account's tokens, working or not, are less than
        LIFETIME seconds old.
        """
        address = self._addresses.get(account, "")
        recent = sum(ticket.account == account for ticket in self._tickets.values())
        if not address or recent >= MAX_MAILS:
            return None
        self._issued += 1
        generation = self._generations.get(account, 0)
        self._tickets[self._issued] = _Ticket(account, address, generation, self._now + LIFETIME)
        return Mail(address, self._issued)

    def redeem(self, token: int) -> Optional[int]:
        """If the token works, give its account a new password and return that account."""
        ticket = self._tickets.get(token)
        if ticket is None or ticket.address != self._addresses[ticket.account]:
            return None
        if ticket.generation != self._generations.get(ticket.account, 0):
            return None
        self._next_generation(ticket.account)
        return ticket.account

    def _next_generation(self, account: int) -> None:
        self._generations[account] = self._generations.get(account, 0) + 1


def test_a_reset_ends_every_token_of_the_account() -> None:
    resets = ResetTokens()
    assert resets.request(7) is None
    resets.change_address(7, "ann")
    resets.change_address(8, "ben")
    assert resets.request(7) == Mail("ann", 1)
    assert resets.request(8) == Mail("ben", 2)
    assert resets.request(7) == Mail("ann", 3)
    assert resets.redeem(4) is None
    assert resets.redeem(3) == 7
    assert resets.redeem(3) is None
    assert resets.redeem(1) is None
    assert resets.redeem(2) == 8


def test_changes_end_tokens() -> None:
    resets = ResetTokens()
    resets.change_address(7, "ann")
    assert resets.request(7) == Mail("ann", 1)
    resets.change_address(7, "anna")
    assert resets.redeem(1) is None
    assert resets.request(7) == Mail("anna", 2)
    resets.change_password(7)
    assert resets.redeem(2) is None
    assert resets.request(7) is None


def test_tokens_expire() -> None:
    resets = ResetTokens()
    resets.change_address(7, "ann")
    assert resets.request(7) == Mail("ann", 1)
    resets.advance(1)
    assert resets.request(7) == Mail("ann", 2)
    resets.change_address(7, "ann")
    resets.advance(-3)
    resets.advance(5)
    assert resets.redeem(1) is None
    assert resets.redeem(2) == 7
    assert resets.request(7) == Mail("ann", 3)


if __name__ == "__main__":
    test_a_reset_ends_every_token_of_the_account()
    test_changes_end_tokens()
    test_tokens_expire()
