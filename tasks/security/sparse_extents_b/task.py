"""Plans a read from a sparse file in an archive, after checking the file's untrusted extent map.

The archive stores only the bytes of the extents, one extent straight after another, in the order of the map.
Any other part of the file is a hole, which reads as zeros.

Intended property: every byte that a plan takes from the archive lies within the file's stored data.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_EXTENTS = 8
MAX_READ = 32


class Fault(Enum):
    BAD_EXTENT = "an extent has no bytes, or is not inside the file"
    DISORDER = "an extent starts before the end of an earlier one"
    SHORT_DATA = "the stored data is too short for the extents"
    BAD_RANGE = "the read has a negative start"


@dataclass(frozen=True)
class Extent:
    offset: int
    length: int


@dataclass(frozen=True)
class Plan:
    """`sources` gives, for each byte that is read, its offset in the stored data, or None in a hole."""

    fault: Optional[Fault]
    sources: list[Optional[int]]


def pre(extents: list[Extent], size: int, stored: int, start: int, count: int) -> bool:
    return len(extents) <= MAX_EXTENTS and count <= MAX_READ


def _map_fault(extents: list[Extent], size: int, stored: int) -> Optional[Fault]:
    for extent in extents:
        if extent.offset < 0 or extent.length <= 0 or extent.offset + extent.length > size:
            return Fault.BAD_EXTENT
    for earlier, later in zip(extents, extents[1:]):
        if later.offset < earlier.offset + earlier.length:
            return Fault.DISORDER
    used = 0
    for extent in extents:
        if used + extent.length > stored:
            return Fault.SHORT_DATA
        used += extent.length
    return None


def _source(extents: list[Extent], position: int) -> Optional[int]:
    used = 0
    for extent in extents:
        if extent.offset <= position < extent.offset + extent.length:
            return used + position - extent.offset
        used += extent.length
    return None


def plan_read(extents: list[Extent], size: int, stored: int, start: int, count: int) -> Plan:
    """Plan to read up to `count` bytes from `start`, in a file of `size` bytes of which `stored` are in the archive.

    The read stops at the end of the file. If there are faults, report the one listed first in Fault, and read nothing.
    """
    fault = _map_fault(extents, size, stored)
    if fault is not None:
        return Plan(fault, [])
    if start < 0:
        return Plan(Fault.BAD_RANGE, [])
    stop = min(start + count, size)
    return Plan(None, [_source(extents, position) for position in range(start, stop)])


def check(candidate: Callable[[list[Extent], int, int, int, int], Plan]) -> bool:
    extents = [Extent(1, 2), Extent(4, 1), Extent(5, 1)]
    assert candidate(extents, 7, 4, 0, 9) == Plan(None, [None, 0, 1, None, 2, 3, None])
    assert candidate(extents, 6, 5, 2, 3) == Plan(None, [1, None, 2])
    assert candidate([], 2, 0, 1, 4) == Plan(None, [None])
    assert candidate(extents, 7, 4, 8, 2) == Plan(None, [])
    assert candidate(extents, 5, 4, 0, 1) == Plan(Fault.BAD_EXTENT, [])
    assert candidate([Extent(1, 2), Extent(2, 1)], 7, 4, 0, 1) == Plan(Fault.DISORDER, [])
    assert candidate(extents, 7, 2, 0, 1) == Plan(Fault.SHORT_DATA, [])
    assert candidate([Extent(0, 3)], 7, 2, 0, 1) == Plan(Fault.SHORT_DATA, [])
    assert candidate(extents, 7, 4, -1, 2) == Plan(Fault.BAD_RANGE, [])
    return True


if __name__ == "__main__":
    assert check(plan_read)
