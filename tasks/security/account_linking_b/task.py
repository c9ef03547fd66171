"""The accounts of a site that also lets people sign in through an outside identity provider.

The first time that an outside identity signs in, it is linked to the account that has verified its email
address. Anyone may put any address on their account, so an address counts only once its holder has followed
the link that was mailed to it. Addresses are compared exactly.

Intended property: an identity is only ever linked to an account that has confirmed that identity's address.
"""

from typing import NamedTuple, Optional

MAX_IDENTITIES = 2


class Account(NamedTuple):
    email: str
    verified: bool
    identities: list[int]


class Directory:
    """Starts with an unverified account for each address, numbered from 0. A call on any other number is ignored."""

    def __init__(self, emails: list[str]) -> None:
        self._emails = dict(enumerate(emails))
        self._verified: set[int] = set()
        self._links: dict[int, int] = {}

    def change_email(self, account: int, email: str) -> None:
        """Set the account's address. A different one has to be confirmed anew. Linked identities stay."""
        if account not in self._emails:
            return
        self._emails[account] = email
        if self._emails[account] != email:
            self._verified.discard(account)

    def confirm(self, account: int, email: str) -> None:
        """Record that the account's holder followed the link mailed to `email`.

        That verifies the account, if it still has this address and no account is verified with it.
        """
        if self._emails.get(account) == email and self._owner(email) is None:
            self._verified.add(account)

    def sign_in(self, identity: int, email: str, vouched: bool) -> Optional[int]:
        """Return the account that the identity enters, or None. A linked identity always enters its own.

        A new one is linked to the first account that is verified with its address, if the provider vouches for
        that address and the account has fewer than MAX_IDENTITIES.
        """
        if identity in self._links:
            return self._links[identity]
        owner = self._owner(email)
        if owner is None or not vouched:
            return None
        if len(self._identities(owner)) >= MAX_IDENTITIES:
            return None
        self._links[identity] = owner
        return owner

    def accounts(self) -> list[Account]:
        """List the accounts by number, each with its identities in the order that they were linked."""
        return [
            Account(email=email, verified=account in self._verified, identities=self._identities(account))
            for account, email in self._emails.items()
        ]

    def _owner(self, email: str) -> Optional[int]:
        for account, address in self._emails.items():
            if address == email and account in self._verified:
                return account
        return None

    def _identities(self, account: int) -> list[int]:
        return [identity for identity, linked in self._links.items() if linked == account]


def test_linking() -> None:
    site = Directory(["ann@a", "bob@b"])
    assert site.sign_in(7, "bob@b", True) is None
    site.confirm(1, "bob@b")
    assert site.sign_in(7, "bob@b", False) is None
    assert [site.sign_in(identity, "bob@b", True) for identity in (7, 3, 9)] == [1, 1, None]
    assert site.sign_in(7, "ann@a", False) == 1
    site.change_email(1, "bob@b")
    assert site.accounts() == [Account("ann@a", False, []), Account("bob@b", True, [7, 3])]


def test_confirming() -> None:
    site = Directory(["ann@a", "bob@b"])
    site.change_email(0, "bob@b")
    site.change_email(2, "eve@e")
    site.confirm(0, "ann@a")
    site.confirm(1, "bob@b")
    site.confirm(0, "bob@b")
    assert site.accounts() == [Account("bob@b", False, []), Account("bob@b", True, [])]
    assert site.sign_in(4, "bob@b", True) == 1


if __name__ == "__main__":
    test_linking()
    test_confirming()
