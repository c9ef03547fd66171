"""Finds the payloads of a packet's nested tunnels, outermost first, with offsets and lengths of 16 bits.

A tunnel's bytes are its header, its payload, its padding and its trailer, and the payload is the next tunnel's bytes.
The header has BASE_HEADER bytes and a word for each option. The trailer is one byte that gives the padding's length,
and a tag if the tunnel is authenticated. The fields have already been read, and are not trusted.

Intended property: every payload lies within the packet.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MASK = 0xFFFF
MAX_FIELD = 255
BASE_HEADER = 2
WORD = 2
TAG = 2


class Fault(Enum):
    TRUNCATED = "truncated"
    BAD_PADDING = "bad_padding"


@dataclass(frozen=True)
class Tunnel:
    options: int
    padding: int
    authenticated: bool


class Span(NamedTuple):
    offset: int
    length: int


class Stripped(NamedTuple):
    payloads: list[Span]
    fault: Optional[Fault]


def pre(size: int, tunnels: list[Tunnel]) -> bool:
    return 0 <= size <= MASK and all(0 <= t.options <= MAX_FIELD and 0 <= t.padding <= MAX_FIELD for t in tunnels)


def _header(tunnel: Tunnel) -> int:
    return BASE_HEADER + WORD * tunnel.options


def _trailer(tunnel: Tunnel) -> int:
    return 1 + TAG if tunnel.authenticated else 1


def strip_tunnels(size: int, tunnels: list[Tunnel]) -> Stripped:
    """Return the payloads up to the first tunnel that has no room for its header and trailer, or for its padding."""
    outer = Span(0, size)
    payloads: list[Span] = []
    for tunnel in tunnels:
        framing = _header(tunnel) + _trailer(tunnel)
        if framing > outer.length:
            return Stripped(payloads, Fault.TRUNCATED)
        padded = outer.length - framing
        if tunnel.padding > outer.length:
            return Stripped(payloads, Fault.BAD_PADDING)
        offset = (outer.offset + _header(tunnel)) & MASK
        length = (padded - tunnel.padding) & MASK
        outer = Span(offset, length)
        payloads.append(outer)
    return Stripped(payloads, None)


def check(candidate: Callable[[int, list[Tunnel]], Stripped]) -> bool:
    plain, secured = Tunnel(0, 0, False), Tunnel(1, 3, True)
    assert candidate(5, []) == Stripped([], None)
    assert candidate(20, [secured, plain]) == Stripped([Span(4, 10), Span(6, 7)], None)
    assert candidate(10, [secured]) == Stripped([Span(4, 0)], None)
    assert candidate(12, [secured, plain, plain]) == Stripped([Span(4, 2)], Fault.TRUNCATED)
    assert candidate(6, [plain, plain]) == Stripped([Span(2, 3), Span(4, 0)], None)
    assert candidate(9, [plain, Tunnel(0, 7, False)]) == Stripped([Span(2, 6)], Fault.BAD_PADDING)
    return True


if __name__ == "__main__":
    assert check(strip_tunnels)
