"""Keeps the `state` values of OAuth logins, from the redirect to a provider until the browser comes back.

Each sign-in and each sign-out ends a browser's session and starts another. States are numbered in this model, and
the property does not rely on their being secret.

Intended property: a flow is accepted only from the browser that began it, in the same session and so for the same
user, the first time that this browser presents it, and less than LIFETIME seconds after it began.
"""

from enum import Enum
from typing import NamedTuple, Optional

LIFETIME = 6


class Refusal(Enum):
    UNKNOWN = "unknown"
    OTHER_BROWSER = "other browser"
    REPLAYED = "replayed"
    EXPIRED = "expired"
    OTHER_SESSION = "other session"


class Grant(NamedTuple):
    provider: int
    user: Optional[int]


class Answer(NamedTuple):
    refusal: Optional[Refusal]
    grant: Optional[Grant]


class _Flow(NamedTuple):
    browser: int
    session: int
    provider: int
    began: int


class LoginFlows:
    """Starts with no flows and nobody signed in. Browsers, users and providers are known by number."""

    def __init__(self) -> None:
        self._now = 0
        self._users: dict[int, int] = {}
        self._sessions: dict[int, int] = {}
        self._flows: list[_Flow] = []
        self._presented: set[int] = set()

    def advance(self, seconds: int) -> None:
        """Move the clock on, never back."""
        self._now += max(seconds, 0)

    def sign_in(self, browser: int, user: int) -> None:
        self._users[browser] = user
        self._sessions[browser] = self._sessions.get(browser, 0) + 1

    def sign_out(self, browser: int) -> None:
        self._users.pop(browser, None)
        self._sessions[browser] = self._sessions.get(browser, 0) + 1

    def begin(self, browser: int, provider: int) -> int:
        """Start a flow, whether or not anyone is signed in. Its state is the number of flows begun before it."""
        self._flows.append(_Flow(browser, self._sessions.get(browser, 0), provider, self._now))
        return len(self._flows) - 1

    def finish(self, browser: int, state: int) -> Answer:
        """Give the first refusal that applies, or else the flow's provider and the browser's user, if it has one.

        A flow is used up once its own browser has presented it, whatever the answer.
        """
        if not 0 <= state < len(self._flows):
            return Answer(Refusal.UNKNOWN, None)
        flow = self._flows[state]
        if flow.browser != browser:
            return Answer(Refusal.OTHER_BROWSER, None)
        if state in self._presented:
            return Answer(Refusal.REPLAYED, None)
        self._presented.add(state)
        if self._now - flow.began >= LIFETIME:
            return Answer(Refusal.EXPIRED, None)
        if flow.session != self._sessions.get(browser, 0):
            return Answer(Refusal.OTHER_SESSION, None)
        return Answer(None, Grant(flow.provider, self._users.get(browser)))


def test_a_flow_works_once_in_its_browser() -> None:
    flows = LoginFlows()
    assert flows.finish(1, 0) == Answer(Refusal.UNKNOWN, None)
    assert flows.begin(1, 4) == 0
    assert flows.begin(2, 5) == 1
    flows.advance(5)
    assert flows.finish(2, 0) == Answer(Refusal.OTHER_BROWSER, None)
    assert flows.finish(1, 0) == Answer(None, Grant(4, None))
    assert flows.finish(1, 0) == Answer(Refusal.REPLAYED, None)
    flows.advance(1)
    assert flows.finish(2, 1) == Answer(Refusal.EXPIRED, None)


def test_a_flow_ends_with_its_session() -> None:
    flows = LoginFlows()
    flows.sign_in(1, 7)
    assert flows.begin(1, 4) == 0
    flows.sign_in(1, 8)
    assert flows.begin(1, 4) == 1
    assert flows.begin(1, 5) == 2
    flows.sign_out(2)
    assert flows.finish(1, 0) == Answer(Refusal.OTHER_SESSION, None)
    assert flows.finish(1, 1) == Answer(None, Grant(4, 8))
    flows.sign_out(1)
    assert flows.finish(1, 2) == Answer(Refusal.OTHER_SESSION, None)


if __name__ == "__main__":
    test_a_flow_works_once_in_its_browser()
    test_a_flow_ends_with_its_session()
