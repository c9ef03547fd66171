"""The physical memory map of a virtual machine.

A board describes its memory as regions that may overlap: firmware over RAM, a device window over both.
Each address from 0 up to, but not including, `limit` belongs to the enabled region of highest priority that
covers it, and among equals to the one listed last. Whatever lies outside those addresses is cut off.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, Optional

MAX_REGIONS = 24


class Kind(Enum):
    RAM = "ram"
    ROM = "rom"
    DEVICE = "device"


class Route(Enum):
    UNMAPPED = "unmapped"
    DIRECT = "direct"
    EMULATED = "emulated"
    READ_ONLY = "read_only"


@dataclass(frozen=True)
class Region:
    """Shows `size` bytes of a host block, from `offset` on, at `start`. It is empty unless `size` is positive."""

    start: int
    size: int
    priority: int
    enabled: bool
    kind: Kind
    block: int
    offset: int


@dataclass(frozen=True)
class Span:
    """The addresses from `start` up to, but not including, `stop` show a host block from `offset` on."""

    start: int
    stop: int
    kind: Kind
    block: int
    offset: int


@dataclass(frozen=True)
class Access:
    """`run` counts the bytes from the address to the end of its span."""

    route: Route
    block: int
    offset: int
    run: int


def pre_flatten(regions: list[Region], limit: int) -> bool:
    return len(regions) <= MAX_REGIONS


def pre_resolve(regions: list[Region], limit: int, address: int, write: bool) -> bool:
    return len(regions) <= MAX_REGIONS


def _extent(region: Region, limit: int) -> tuple[int, int]:
    return max(region.start, 0), min(region.start + region.size, limit)


def _owner(regions: list[Region], limit: int, address: int) -> Optional[Region]:
    best = None
    for region in regions:
        low, high = _extent(region, limit)
        if not (region.enabled and low <= address < high):
            continue
        if best is None or region.priority >= best.priority:
            best = region
    return best


def _continues(first: Span, second: Span) -> bool:
    if first.stop != second.start or first.kind is not second.kind or first.block != second.block:
        return False
    return first.offset + (first.stop - first.start) == second.offset


def flatten(regions: list[Region], limit: int) -> list[Span]:
    """Return the map as non-empty spans that ascend and do not overlap.

    Neighbours of one kind that show consecutive bytes of one block are a single span, even if they come from
    different regions. So two boards that look the same to the guest have the same map.
    """
    edges = sorted({edge for region in regions for edge in _extent(region, limit)})
    spans: list[Span] = []
    for low, high in zip(edges, edges[1:]):
        owner = _owner(regions, limit, low)
        if owner is None:
            continue
        span = Span(low, high, owner.kind, owner.block, owner.offset + low - owner.start)
        if spans and _continues(spans[-1], span):
            spans[-1] = replace(spans[-1], stop=high)
        else:
            spans.append(span)
    return spans


def _find(spans: list[Span], address: int) -> Optional[Span]:
    low, high = 0, len(spans)
    while low < high:
        middle = (low + high) // 2
        if address < spans[middle].start:
            high = middle
        elif address >= spans[middle].stop:
            low = middle + 1
        else:
            return spans[middle]
    return None


def _route(kind: Kind, write: bool) -> Route:
    if kind is Kind.DEVICE:
        return Route.EMULATED
    if kind is Kind.ROM and write:
        return Route.READ_ONLY
    return Route.DIRECT


def resolve(regions: list[Region], limit: int, address: int, write: bool) -> Access:
    """Say which host byte is behind an address, and how to serve it. An unmapped address gives zeros.

    Devices are emulated, a write to ROM is refused, and all else goes directly to the host's memory.
    """
    span = _find(flatten(regions, limit), address)
    if span is None:
        return Access(Route.UNMAPPED, 0, 0, 0)
    return Access(_route(span.kind, write), span.block, span.offset + address - span.start, span.stop - address)


def check(
    flat: Callable[[list[Region], int], list[Span]], find: Callable[[list[Region], int, int, bool], Access]
) -> bool:
    ram = Region(0, 16, 0, True, Kind.RAM, 1, 0)
    rom = Region(4, 4, 1, True, Kind.ROM, 2, 0)
    uart = Region(6, 3, 1, True, Kind.DEVICE, 3, 0)
    board = [rom, uart, ram]
    assert flat([], 8) == []
    assert flat(board, 12) == [
        Span(0, 4, Kind.RAM, 1, 0),
        Span(4, 6, Kind.ROM, 2, 0),
        Span(6, 9, Kind.DEVICE, 3, 0),
        Span(9, 12, Kind.RAM, 1, 9),
    ]
    assert flat([ram, replace(rom, enabled=False)], 20) == [Span(0, 16, Kind.RAM, 1, 0)]
    assert flat([ram, replace(ram, start=16, offset=16)], 20) == [Span(0, 20, Kind.RAM, 1, 0)]
    assert flat([ram, replace(ram, start=16)], 20) == [Span(0, 16, Kind.RAM, 1, 0), Span(16, 20, Kind.RAM, 1, 0)]
    assert flat([replace(rom, start=-1), uart], 8) == [Span(0, 3, Kind.ROM, 2, 1), Span(6, 8, Kind.DEVICE, 3, 0)]
    assert find(board, 12, 10, True) == Access(Route.DIRECT, 1, 10, 2)
    assert find(board, 12, 5, True) == Access(Route.READ_ONLY, 2, 1, 1)
    assert find(board, 12, 4, False) == Access(Route.DIRECT, 2, 0, 2)
    assert find(board, 12, 7, False) == Access(Route.EMULATED, 3, 1, 2)
    assert find(board, 12, 12, False) == Access(Route.UNMAPPED, 0, 0, 0)
    return True


if __name__ == "__main__":
    assert check(flatten, resolve)
