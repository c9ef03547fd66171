"""Shares out the counter values of one key among messages that are encrypted in counter mode.

Each counter value gives one block of key stream. A message uses one value to mask its tag, then enough to
cover its header, then enough to cover its body. The body starts on a fresh block, so that a relay can
decrypt the header alone. The last values under the key are kept for control messages, which change keys.

Intended property: no counter value is given out twice.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

BLOCK = 8
CONTROL_RESERVE = 2


class Kind(Enum):
    DATA = "data"
    CONTROL = "control"


@dataclass(frozen=True)
class Message:
    """`header` and `body` are lengths in bytes."""

    kind: Kind
    header: int
    body: int


@dataclass(frozen=True)
class Span:
    """The counter values from `start` up to, but without, `stop`."""

    start: int
    stop: int


@dataclass(frozen=True)
class Grant:
    tag: int
    header: Span
    body: Span


@dataclass(frozen=True)
class Plan:
    """A grant for each message, or None if it must wait for a new key, and where the next batch starts."""

    grants: list[Optional[Grant]]
    next_counter: int


def pre(first: int, limit: int, messages: list[Message]) -> bool:
    return first >= 0 and limit >= 0 and all(m.header >= 0 and m.body >= 0 for m in messages)


def _blocks(length: int) -> int:
    return (length + BLOCK - 1) // BLOCK


def _cost(message: Message) -> int:
    return 1 + _blocks(message.header + message.body)


def _ceiling(kind: Kind, limit: int) -> int:
    if kind is Kind.CONTROL:
        return limit
    return limit - CONTROL_RESERVE


def _lay_out(counter: int, message: Message) -> Grant:
    header = Span(counter + 1, counter + 1 + _blocks(message.header))
    body = Span(header.stop, header.stop + _blocks(message.body))
    return Grant(counter, header, body)


def assign_counters(first: int, limit: int, messages: list[Message]) -> Plan:
    """Serve the messages in order from the values `first` to `limit` - 1, leaving no gaps.

    A message that does not fit is passed over and uses nothing. A later one may still fit.
    """
    grants: list[Optional[Grant]] = []
    counter = first
    for message in messages:
        following = counter + _cost(message)
        if following <= _ceiling(message.kind, limit):
            grants.append(_lay_out(counter, message))
            counter = following
        else:
            grants.append(None)
    return Plan(grants, counter)


def check(candidate: Callable[[int, int, list[Message]], Plan]) -> bool:
    long, short = Message(Kind.DATA, 8, 17), Message(Kind.DATA, 5, 6)
    closing = Message(Kind.CONTROL, 3, 0)
    assert candidate(4, 9, []) == Plan([], 4)
    assert candidate(0, 20, [long, short]) == Plan(
        [Grant(0, Span(1, 2), Span(2, 5)), Grant(5, Span(6, 7), Span(7, 8))], 8
    )
    assert candidate(3, 8, [long, short, Message(Kind.DATA, 0, 0), closing, closing]) == Plan(
        [None, Grant(3, Span(4, 5), Span(5, 6)), None, Grant(6, Span(7, 8), Span(8, 8)), None], 8
    )
    assert candidate(9, 2, [closing]) == Plan([None], 9)
    return True


if __name__ == "__main__":
    assert check(assign_counters)
