"""A packet filter that judges each fragment on its own, and the host behind it that reassembles those that pass.

A simplified model of IP fragmentation: there is one datagram, offsets are in bytes, and the header is just
a source port and a destination port, of two bytes each, high byte first.
Intended property: no datagram for a blocked port is ever delivered.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

PORT_AT = 2
HEADER_SIZE = 4
MAX_DATAGRAM = 16
MAX_FRAGMENTS = 24


class Verdict(Enum):
    PASSED = "passed"
    MALFORMED = "malformed"
    BLOCKED = "blocked"


class Fragment(NamedTuple):
    """`more` is false on a final fragment, which ends where the datagram does."""

    offset: int
    data: bytes
    more: bool


class Delivery(NamedTuple):
    verdicts: list[Verdict]
    datagram: Optional[bytes]


def pre(blocked: list[int], fragments: list[Fragment]) -> bool:
    return len(fragments) <= MAX_FRAGMENTS and all(fragment.offset >= 0 for fragment in fragments)


def _judge(blocked: list[int], fragment: Fragment) -> Verdict:
    """A fragment must hold data and fit in a datagram. A first one must show the whole header."""
    if not fragment.data or fragment.offset + len(fragment.data) > MAX_DATAGRAM:
        return Verdict.MALFORMED
    if fragment.offset > 0:
        # There are no ports to look at, but it must not replace those that were checked.
        return Verdict.PASSED if fragment.offset >= HEADER_SIZE else Verdict.MALFORMED
    if len(fragment.data) < HEADER_SIZE:
        return Verdict.MALFORMED
    port = fragment.data[PORT_AT] * 256 + fragment.data[PORT_AT + 1]
    return Verdict.BLOCKED if port in blocked else Verdict.PASSED


def _reassemble(fragments: list[Fragment]) -> Optional[bytes]:
    received: dict[int, int] = {}
    size = None
    for fragment in fragments:
        for position, byte in enumerate(fragment.data, fragment.offset):
            received[position] = byte
        if not fragment.more:
            size = fragment.offset + len(fragment.data)
    if size is None or any(position not in received for position in range(size)):
        return None
    return bytes(received[position] for position in range(size))


def deliver(blocked: list[int], fragments: list[Fragment]) -> Delivery:
    """Return a verdict on each fragment, and what the host makes of those that pass, once all have arrived.

    Where they overlap, the later arrival wins. The last final fragment fixes the size, and data beyond it is
    dropped. There is no datagram if no final fragment passes, or if a byte is missing.
    """
    verdicts = [_judge(blocked, fragment) for fragment in fragments]
    passed = [fragment for fragment, verdict in zip(fragments, verdicts) if verdict is Verdict.PASSED]
    return Delivery(verdicts, _reassemble(passed))


def check(candidate: Callable[[list[int], list[Fragment]], Delivery]) -> bool:
    passed, malformed = Verdict.PASSED, Verdict.MALFORMED
    web = Fragment(0, bytes([9, 9, 0, 80, 1]), True)
    telnet = Fragment(0, bytes([9, 9, 0, 23]), True)
    tail = Fragment(4, bytes([2, 3]), False)
    assert candidate([], []) == Delivery([], None)
    assert candidate([23], [web, tail]) == Delivery([passed, passed], bytes([9, 9, 0, 80, 2, 3]))
    assert candidate([23], [tail, web, telnet]) == Delivery(
        [passed, passed, Verdict.BLOCKED], bytes([9, 9, 0, 80, 1, 3])
    )
    assert candidate([23], [telnet, tail]) == Delivery([Verdict.BLOCKED, passed], None)
    assert candidate([23], [web, Fragment(6, bytes([7]), False)]) == Delivery([passed, passed], None)
    assert candidate([], [web, tail, Fragment(0, bytes([1, 2, 3, 4]), False)]).datagram == bytes([1, 2, 3, 4])
    for offset, data in ((0, [9, 9, 0]), (1, [9]), (2, [0, 23]), (5, []), (15, [1, 2])):
        assert candidate([23], [web, Fragment(offset, bytes(data), False)]) == Delivery([passed, malformed], None)
    return True


if __name__ == "__main__":
    assert check(deliver)
