"""Guards a site's forms against forged requests, with tokens that are bound to a browser's session.

Each form gets a new token, which may be sent any number of times. A session keeps its newest KEPT tokens, so that
several tabs can be open. Sessions are anonymous until login, and anonymous ones have forms too. Tokens are serial
numbers here, in place of random values.

Intended property: a request that changes something is allowed only with a token that was issued to its session
since the session's last login or logout.
"""

from enum import Enum
from typing import NamedTuple, Optional

KEPT = 2


class Method(Enum):
    GET = "GET"
    POST = "POST"
    DELETE = "DELETE"


class Verdict(Enum):
    ALLOWED = "allowed"
    MISSING = "missing"
    INVALID = "invalid"


class Decision(NamedTuple):
    """`user` is the one on whose behalf the request runs. It is None if the request is anonymous or refused."""

    verdict: Verdict
    user: Optional[int]


class CsrfGuard:
    """Starts with every session anonymous and without tokens."""

    def __init__(self) -> None:
        self._serial = 0
        self._tokens: dict[int, list[int]] = {}
        self._users: dict[int, int] = {}

    def issue(self, session: int) -> int:
        """Return a token for a new form. Tokens are numbered from 1, across all sessions."""
        self._serial += 1
        tokens = self._tokens.setdefault(session, [])
        tokens.append(self._serial)
        if len(tokens) > KEPT:
            del tokens[0]
        return self._serial

    def newest(self, session: int) -> Optional[int]:
        """Return the session's newest token, if it has one, for a script that sends requests without a form."""
        tokens = self._tokens.get(session)
        return tokens[-1] if tokens else None

    def login(self, session: int, user: int) -> None:
        """Give the session to this user, in place of any other."""
        self.logout(session)
        self._users[session] = user

    def logout(self, session: int) -> None:
        """Make the session anonymous, and drop its tokens."""
        self._users.pop(session, None)
        self._tokens.pop(session, None)

    def submit(self, session: int, method: Method, token: Optional[int]) -> Decision:
        """Judge a request. A GET changes nothing and is always allowed. Any other needs one of the session's tokens."""
        if method is not Method.GET:
            if token is None:
                return Decision(Verdict.MISSING, None)
            if token not in self._tokens.get(session, []):
                return Decision(Verdict.INVALID, None)
        return Decision(Verdict.ALLOWED, self._users.get(session))


def test_session_keeps_its_newest_tokens() -> None:
    guard = CsrfGuard()
    assert [guard.issue(5), guard.issue(5), guard.issue(6)] == [1, 2, 3]
    assert guard.submit(5, Method.POST, 1) == Decision(Verdict.ALLOWED, None)
    assert guard.submit(5, Method.POST, 3) == Decision(Verdict.INVALID, None)
    assert guard.issue(5) == 4
    assert (guard.newest(5), guard.newest(9)) == (4, None)
    assert guard.submit(5, Method.POST, 1) == Decision(Verdict.INVALID, None)
    assert guard.submit(5, Method.DELETE, 2) == Decision(Verdict.ALLOWED, None)


def test_tokens_do_not_pass_between_users() -> None:
    guard = CsrfGuard()
    guard.login(5, 7)
    assert guard.issue(5) == 1
    assert guard.submit(5, Method.POST, 1) == Decision(Verdict.ALLOWED, 7)
    assert guard.submit(5, Method.POST, None) == Decision(Verdict.MISSING, None)
    guard.login(5, 8)
    assert guard.submit(5, Method.POST, 1) == Decision(Verdict.INVALID, None)
    assert guard.submit(5, Method.GET, None) == Decision(Verdict.ALLOWED, 8)
    assert guard.issue(5) == 2
    guard.logout(5)
    assert guard.submit(5, Method.DELETE, 2) == Decision(Verdict.INVALID, None)


if __name__ == "__main__":
    test_session_keeps_its_newest_tokens()
    test_tokens_do_not_pass_between_users()
