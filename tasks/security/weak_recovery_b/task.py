"""Decides which pairs of an account's recovery methods are enough to reset its password. Times are in days.

Both methods of a pair must be confirmed and past their cooling-off time, and they must be independent. A method reaches
its user through a channel and an address on it. Calls and texts both go to a phone number.

Intended property: no pair that suffices has both of its methods on the same address of the same channel.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_METHODS = 8
PHONE_COOLING_OFF = 7
COOLING_OFF = 3


class Kind(Enum):
    CALL = "call"
    TEXT = "text"
    EMAIL = "email"
    APP = "app"


class Channel(Enum):
    PHONE = "phone"
    MAILBOX = "mailbox"
    DEVICE = "device"


@dataclass(frozen=True)
class Method:
    kind: Kind
    address: int
    age: int
    confirmed: bool


class Options(NamedTuple):
    """`pairs` has positions, the lower first, in ascending order. `wait` is the fewest days until a pair suffices."""

    pairs: list[tuple[int, int]]
    wait: Optional[int]


def pre(methods: list[Method]) -> bool:
    return len(methods) <= MAX_METHODS


def _channel(method: Method) -> Channel:
    if method.kind in (Kind.CALL, Kind.TEXT):
        return Channel.PHONE
    return Channel.MAILBOX if method.kind is Kind.EMAIL else Channel.DEVICE


def _days_left(method: Method) -> int:
    period = PHONE_COOLING_OFF if _channel(method) is Channel.PHONE else COOLING_OFF
    return max(period - method.age, 0)


def _independent(first: Method, second: Method) -> bool:
    return _channel(first) is not _channel(second) or first.address != second.address


def recovery_options(methods: list[Method]) -> Options:
    """Return the pairs that suffice today, and the wait, which is None if time alone will give no pair."""
    pairs: list[tuple[int, int]] = []
    waits: list[int] = []
    for low, first in enumerate(methods):
        for high, second in enumerate(methods[low + 1 :], low + 1):
            if not (first.confirmed and second.confirmed and _independent(first, second)):
                continue
            wait = max(_days_left(first), _days_left(second))
            waits.append(wait)
            if wait == 0:
                pairs.append((low, high))
    return Options(pairs, min(waits, default=None))


def check(candidate: Callable[[list[Method]], Options]) -> bool:
    text, mail = Method(Kind.TEXT, 1, 7, True), Method(Kind.EMAIL, 1, 3, True)
    assert candidate([text]) == Options([], None)
    assert candidate([text, text]) == Options([], None)
    assert candidate([text, mail, Method(Kind.CALL, 2, 9, True)]) == Options([(0, 1), (0, 2), (1, 2)], 0)
    assert candidate([mail, Method(Kind.APP, 1, 9, False)]) == Options([], None)
    assert candidate([mail, Method(Kind.CALL, 2, 3, True), Method(Kind.APP, 1, 1, True)]) == Options([], 2)
    return True


if __name__ == "__main__":
    assert check(recovery_options)
