"""Works out the requests that a link previewer makes as it follows redirects. Tables stand for the network.

The host is resolved afresh for every request. Its n-th lookup gives its n-th record, or its last if it has fewer.
An address is modelled by its first two octets. The first entry for a target in the redirect table counts.

Intended property: no request goes to an internal address or to a blocked port.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_REQUESTS = 4


class Address(NamedTuple):
    first: int
    second: int


class Target(NamedTuple):
    host: str
    port: int


class Request(NamedTuple):
    target: Target
    address: Address


class Outcome(Enum):
    DONE = "done"
    TOO_MANY = "too_many"
    UNRESOLVED = "unresolved"
    INTERNAL_ADDRESS = "internal_address"
    BLOCKED_PORT = "blocked_port"


class Trace(NamedTuple):
    requests: list[Request]
    outcome: Outcome


Records = list[tuple[str, Address]]
Redirects = list[tuple[Target, Target]]


def _is_internal(address: Address) -> bool:
    if address.first in (0, 10, 127) or address in (Address(169, 254), Address(192, 168)):
        return True
    return address.first == 172 and 16 <= address.second < 32


def _resolve(records: Records, host: str, earlier: list[Request]) -> Optional[Address]:
    answers = [address for name, address in records if name == host]
    lookups = sum(request.target.host == host for request in earlier)
    return answers[min(lookups, len(answers) - 1)] if answers else None


def follow(start: Target, redirects: Redirects, records: Records, blocked_ports: list[int]) -> Trace:
    """Return the requests made, at most MAX_REQUESTS, and why there are no more.

    That is DONE if the last was not redirected. Otherwise it is the first reason, in the order of `Outcome`, that
    the next one cannot be made.
    """
    requests: list[Request] = []
    target: Optional[Target] = start
    while target is not None:
        if len(requests) == MAX_REQUESTS:
            return Trace(requests, Outcome.TOO_MANY)
        address = _resolve(records, target.host, requests)
        if address is None:
            return Trace(requests, Outcome.UNRESOLVED)
        request = Request(target, address)
        vetted = any(earlier.target.host == target.host for earlier in requests)
        if not vetted:
            if _is_internal(address):
                return Trace(requests, Outcome.INTERNAL_ADDRESS)
            if target.port in blocked_ports:
                return Trace(requests, Outcome.BLOCKED_PORT)
        requests.append(request)
        target = next((location for source, location in redirects if source == request.target), None)
    return Trace(requests, Outcome.DONE)


def check(candidate: Callable[[Target, Redirects, Records, list[int]], Trace]) -> bool:
    a, b, c = Target("a", 80), Target("b", 80), Target("c", 25)
    one, two = Address(8, 1), Address(172, 32)
    records = [("a", one), ("b", Address(10, 0)), ("a", two), ("c", one)]
    first = Request(a, one)
    assert candidate(a, [(b, a)], records, [25]) == Trace([first], Outcome.DONE)
    assert candidate(a, [(a, c), (a, b)], records, []) == Trace([first, Request(c, one)], Outcome.DONE)
    assert candidate(a, [(a, c)], records, [25]) == Trace([first], Outcome.BLOCKED_PORT)
    assert candidate(a, [(a, b)], records, []) == Trace([first], Outcome.INTERNAL_ADDRESS)
    assert candidate(a, [(a, Target("d", 80))], records, []) == Trace([first], Outcome.UNRESOLVED)
    assert candidate(a, [(a, a)], records, []) == Trace([first] + [Request(a, two)] * 3, Outcome.TOO_MANY)
    for inside in (Address(0, 0), Address(127, 0), Address(169, 254), Address(172, 16), Address(192, 168)):
        assert candidate(c, [], [("c", inside)], [25]) == Trace([], Outcome.INTERNAL_ADDRESS)
    return True


if __name__ == "__main__":
    assert check(follow)
