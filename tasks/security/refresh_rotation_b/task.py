"""Rotates refresh tokens, so that the theft of one is noticed when both the thief and the user present it.

Signing in opens a family of tokens. Each refresh spends the family's newest token and issues the next. A token is
modelled by its family and its generation alone: signatures and expiry times are left out.

Intended property: once any spent token has been presented for a refresh again, no token of its family is refreshed.
"""

from enum import Enum
from typing import NamedTuple, Optional

MAX_GENERATION = 4


class Status(Enum):
    UNKNOWN = "unknown"
    CURRENT = "current"
    SPENT = "spent"
    REVOKED = "revoked"


class Token(NamedTuple):
    family: int
    generation: int


class TokenStore:
    """Starts with no families. Users are known by number, and a family that is revoked stays so."""

    def __init__(self) -> None:
        self._newest: dict[int, int] = {}
        self._families_of: dict[int, list[int]] = {}
        self._revoked: set[int] = set()

    def _is_replay(self, token: Token) -> bool:
        if token.family not in self._newest or token.generation < 0:
            return False
        return token.generation < self._newest[token.family]

    def sign_in(self, user: int) -> Token:
        """Open the next family, counting from 0, and issue its token of generation 0."""
        family = len(self._newest)
        self._newest[family] = 0
        self._families_of.setdefault(user, []).append(family)
        return Token(family, 0)

    def refresh(self, token: Token) -> Optional[Token]:
        """Spend a current token below MAX_GENERATION, and issue its family's next generation. Refuse any other.

        A replay revokes the family. No other refusal changes anything.
        """
        if self._is_replay(token):
            self._revoked.add(token.family)
            return None
        if self.status(token) is not Status.CURRENT or token.generation >= MAX_GENERATION:
            return None
        self._newest[token.family] = token.generation + 1
        return Token(token.family, token.generation + 1)

    def sign_out(self, user: int) -> None:
        """Revoke every family that the user has opened so far."""
        for family in self._families_of.pop(user, []):
            self._revoked.add(family)

    def status(self, token: Token) -> Status:
        """A token is unknown until it is issued. All issued tokens of a revoked family are revoked, spent or not."""
        newest = self._newest.get(token.family)
        if newest is None or not 0 <= token.generation <= newest:
            return Status.UNKNOWN
        if token.family in self._revoked:
            return Status.REVOKED
        return Status.CURRENT if token.generation == newest else Status.SPENT


def test_replay_revokes_one_family() -> None:
    store = TokenStore()
    phone, laptop = store.sign_in(7), store.sign_in(7)
    assert (phone, laptop) == (Token(0, 0), Token(1, 0))
    assert store.refresh(phone) == Token(0, 1)
    assert store.status(phone) is Status.SPENT
    assert store.refresh(phone) is None
    assert store.status(Token(0, 1)) is Status.REVOKED
    assert store.refresh(Token(0, 1)) is None
    assert store.refresh(laptop) == Token(1, 1)


def test_family_runs_out() -> None:
    store = TokenStore()
    store.sign_in(1)
    assert store.refresh(Token(0, 1)) is None
    assert store.refresh(Token(0, -1)) is None
    for generation in range(MAX_GENERATION):
        assert store.refresh(Token(0, generation)) == Token(0, generation + 1)
    assert store.refresh(Token(0, 4)) is None
    assert store.status(Token(0, 4)) is Status.CURRENT
    assert store.status(Token(0, 5)) is Status.UNKNOWN


def test_sign_out() -> None:
    store = TokenStore()
    mine, theirs = store.sign_in(1), store.sign_in(2)
    store.sign_out(1)
    assert store.status(mine) is Status.REVOKED
    assert store.status(theirs) is Status.CURRENT
    assert store.refresh(store.sign_in(1)) == Token(2, 1)


if __name__ == "__main__":
    test_replay_revokes_one_family()
    test_family_runs_out()
    test_sign_out()
