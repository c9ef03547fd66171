"""Merges the register intercepts of a host with those of a guest hypervisor, for a nested guest to run under.

An access that the guest hypervisor intercepts is passed on to it. Any other access that the host intercepts is
handled by the host. The rest go straight to the hardware. The processor's table covers the registers from 0 to
REGISTERS - 1, and an access outside it always goes to the guest hypervisor. The host intercepts writes to
CONTROL_REGISTER whether or not its ranges say so.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

REGISTERS = 12
CONTROL_REGISTER = 11
MAX_RANGES = 8


class Handler(Enum):
    HARDWARE = "hardware"
    HOST = "host"
    GUEST = "guest"


class Policy(NamedTuple):
    on_read: Handler
    on_write: Handler


@dataclass(frozen=True)
class Intercept:
    """Covers `count` registers from `first` on. Ranges may overlap, be empty, or reach outside the table."""

    first: int
    count: int
    reads: bool
    writes: bool


@dataclass(frozen=True)
class Span:
    """The registers from `first` up to, but not including, `stop`."""

    first: int
    stop: int
    policy: Policy


@dataclass(frozen=True)
class Access:
    register: int
    write: bool


@dataclass(frozen=True)
class Merged:
    """The spans ascend, and cover just those registers of the table for which some access is intercepted.

    Each is a longest run of registers with one policy. `handlers` has an entry for each access, in order.
    """

    spans: list[Span]
    handlers: list[Handler]


def pre(host: list[Intercept], guest: Optional[list[Intercept]], accesses: list[Access]) -> bool:
    return len(host) <= MAX_RANGES and (guest is None or len(guest) <= MAX_RANGES)


def _intercepts(ranges: list[Intercept], register: int, write: bool) -> bool:
    for entry in ranges:
        wanted = entry.writes if write else entry.reads
        if wanted and entry.first <= register < entry.first + entry.count:
            return True
    return False


def _handler(host: list[Intercept], guest: list[Intercept], register: int, write: bool) -> Handler:
    if _intercepts(guest, register, write):
        return Handler.GUEST
    if _intercepts(host, register, write):
        return Handler.HOST
    return Handler.HARDWARE


def _boundaries(ranges: list[Intercept]) -> list[int]:
    """List the places at which the policy can change, with both ends of the table."""
    points = {0, REGISTERS}
    for entry in ranges:
        for point in (entry.first, entry.first + entry.count):
            if 0 < point < REGISTERS:
                points.add(point)
    return sorted(points)


def _spans(host: list[Intercept], guest: list[Intercept]) -> list[Span]:
    points = _boundaries(host + guest)
    spans: list[Span] = []
    for first, stop in zip(points, points[1:]):
        policy = Policy(_handler(host, guest, first, False), _handler(host, guest, first, True))
        if policy == Policy(Handler.HARDWARE, Handler.HARDWARE):
            continue
        if spans and spans[-1].stop == first and spans[-1].policy == policy:
            first = spans.pop().first
        spans.append(Span(first, stop, policy))
    return spans


def _route(spans: list[Span], access: Access) -> Handler:
    if not 0 <= access.register < REGISTERS:
        return Handler.GUEST
    low, high = 0, len(spans)
    while low < high:
        middle = (low + high) // 2
        span = spans[middle]
        if access.register < span.first:
            high = middle
        elif access.register >= span.stop:
            low = middle + 1
        else:
            return span.policy.on_write if access.write else span.policy.on_read
    return Handler.HARDWARE


def merge_intercepts(host: list[Intercept], guest: Optional[list[Intercept]], accesses: list[Access]) -> Merged:
    """Build the merged table and route the accesses. A guest hypervisor without a table intercepts everything."""
    if guest is None:
        guest = [Intercept(0, REGISTERS, True, True)]
    always = Intercept(CONTROL_REGISTER, 1, False, True)
    spans = _spans(host + [always], guest)
    return Merged(spans, [_route(spans, access) for access in accesses])


def check(candidate: Callable[[list[Intercept], Optional[list[Intercept]], list[Access]], Merged]) -> bool:
    direct, outer, inner = Handler.HARDWARE, Handler.HOST, Handler.GUEST
    assert candidate([], [], [Access(0, True), Access(12, False), Access(-1, True)]).handlers == [direct, inner, inner]
    assert candidate([], None, [Access(3, False)]) == Merged([Span(0, 12, Policy(inner, inner))], [inner])
    host = [Intercept(-2, 4, True, True), Intercept(2, 3, True, True), Intercept(10, 9, False, True)]
    guest = [Intercept(4, 2, False, True), Intercept(8, 0, True, True)]
    merged = candidate(host, guest, [Access(4, False), Access(4, True), Access(7, True), Access(11, False)])
    assert merged.spans == [
        Span(0, 4, Policy(outer, outer)),
        Span(4, 5, Policy(outer, inner)),
        Span(5, 6, Policy(direct, inner)),
        Span(10, 12, Policy(direct, outer)),
    ]
    assert merged.handlers == [outer, inner, direct, direct]
    return True


if __name__ == "__main__":
    assert check(merge_intercepts)
