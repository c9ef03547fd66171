"""Lays out a slab for objects of one size, and checks accesses against it, as a hardened allocator does.

A slab is a run of pages that starts with a header. Slots of one size class follow without gaps, from the first aligned
address after the header. Each holds an object and then a red zone. Addresses count bytes from the start of the slab.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

PAGE_SHIFT = 4
PAGE = 1 << PAGE_SHIFT
HEADER = 3
RED_ZONE = 1
MIN_SLOTS = 2
QUANTUM = 2
LARGEST_CLASS = 32


class Verdict(Enum):
    VALID = "valid"
    METADATA = "metadata"
    FREED = "freed"
    OVERFLOW = "overflow"
    PADDING = "padding"
    MISALIGNED = "misaligned"
    UNUSED = "unused"
    OUTSIDE = "outside"


class Access(NamedTuple):
    address: int
    width: int


class Finding(NamedTuple):
    """`slot` is the one that holds the address, if any does."""

    slot: Optional[int]
    verdict: Verdict


@dataclass(frozen=True)
class Slab:
    """It has the fewest pages that hold MIN_SLOTS slots, and as many slots as fit in them."""

    stride: int
    first: int
    pages: int
    slots: int


def pre(size: int, shift: int, live: list[int], accesses: list[Access]) -> bool:
    natural = all(access.address >= 0 and access.width >= 0 for access in accesses)
    return size >= 0 and 0 <= shift <= PAGE_SHIFT and natural


def _size_classes() -> list[int]:
    """Classes are QUANTUM apart at first, and then come four to each doubling."""
    classes: list[int] = []
    size, spacing = QUANTUM, QUANTUM
    while size <= LARGEST_CLASS:
        classes.append(size)
        if size == 8 * spacing:
            spacing *= 2
        size += spacing
    return classes


def _least_class(size: int, alignment: int) -> Optional[int]:
    for stride in _size_classes():
        if stride >= size + RED_ZONE and stride % alignment == 0:
            return stride
    return None


def _geometry(stride: int, alignment: int) -> Slab:
    first = (HEADER + alignment - 1) // alignment * alignment
    pages = (first + MIN_SLOTS * stride + PAGE - 1) // PAGE
    return Slab(stride, first, pages, (pages * PAGE - first) // stride)


def _inspect(slab: Slab, size: int, live: list[int], access: Access) -> Finding:
    if access.address < slab.first:
        return Finding(None, Verdict.METADATA)
    if access.address >= slab.pages * PAGE:
        return Finding(None, Verdict.OUTSIDE)
    slot, offset = divmod(access.address - slab.first, slab.stride)
    if slot >= slab.slots:
        return Finding(None, Verdict.UNUSED)
    if slot not in live:
        return Finding(slot, Verdict.FREED)
    if offset >= size:
        return Finding(slot, Verdict.PADDING)
    if offset + access.width > size:
        return Finding(slot, Verdict.OVERFLOW)
    if access.width in (2, 4, 8) and access.address % access.width != 0:
        return Finding(slot, Verdict.MISALIGNED)
    return Finding(slot, Verdict.VALID)


def inspect_slab(
    size: int, shift: int, live: list[int], accesses: list[Access]
) -> Optional[tuple[Slab, list[Finding]]]:
    """Use the least class that holds an object with its red zone and is a multiple of the alignment, 2 ** shift.

    Return None if there is no such class. Otherwise return the slab and a finding for each access, in order.
    An access is valid if it starts and ends within the object of one of the `live` slots. One of 2, 4 or 8 bytes
    must also be aligned to its width.
    """
    if not pre(size, shift, live, accesses):
        raise ValueError("a negative size or address, or an alignment beyond a page")
    alignment = 1 << shift
    stride = _least_class(size, alignment)
    if stride is None:
        return None
    slab = _geometry(stride, alignment)
    findings: list[Finding] = []
    for access in accesses:
        findings.append(_inspect(slab, size, live, access))
    return slab, findings


def check(candidate: Callable[[int, int, list[int], list[Access]], Optional[tuple[Slab, list[Finding]]]]) -> bool:
    assert candidate(32, 0, [], []) is None
    assert candidate(0, 0, [], []) == (Slab(2, 3, 1, 6), [])
    assert candidate(16, 3, [], []) == (Slab(24, 8, 4, 2), [])
    assert candidate(5, 2, [0], [Access(9, 1), Access(5, 2)]) == (
        Slab(8, 4, 2, 3),
        [Finding(0, Verdict.PADDING), Finding(0, Verdict.MISALIGNED)],
    )
    accesses = [Access(3, 1), Access(4, 4), Access(6, 4), Access(12, 1), Access(28, 1), Access(32, 1)]
    assert candidate(5, 2, [0, 2], accesses) == (
        Slab(8, 4, 2, 3),
        [
            Finding(None, Verdict.METADATA),
            Finding(0, Verdict.VALID),
            Finding(0, Verdict.OVERFLOW),
            Finding(1, Verdict.FREED),
            Finding(None, Verdict.UNUSED),
            Finding(None, Verdict.OUTSIDE),
        ],
    )
    return True


if __name__ == "__main__":
    assert check(inspect_slab)
