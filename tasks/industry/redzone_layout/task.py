"""Lays out a stack frame with red zones, in the manner of an address sanitiser, and checks accesses to it.

Variables keep their order. The frame starts with a red zone, and each variable is followed by one that no other
variable overlaps. Each takes the first aligned offset that allows this. A shadow byte describes a granule: 0 if all its
bytes are addressable, k if only the first k are, and POISONED if none is. The addressable bytes are exactly those of
the variables that are in scope.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

GRANULE = 4
WIDE_ALIGNMENT = 8
LEFT_RED_ZONE = 4
POISONED = -1
MAX_VARIABLES = 6
MAX_SIZE = 24


@dataclass(frozen=True)
class Variable:
    """It is aligned to a granule, or to WIDE_ALIGNMENT if it is `wide`."""

    size: int
    wide: bool
    in_scope: bool


class Access(NamedTuple):
    address: int
    width: int


@dataclass(frozen=True)
class Frame:
    """`size` is the end of the last red zone, rounded up to WIDE_ALIGNMENT. `shadow` covers the whole frame.

    `faults` has for each access its first byte that is not addressable, or None. No byte beyond the frame is.
    `overhead` is the frame's size less the sizes of all its variables.
    """

    offsets: list[int]
    size: int
    shadow: list[int]
    faults: list[Optional[int]]
    overhead: int


def pre(variables: list[Variable], accesses: list[Access]) -> bool:
    sized = all(0 <= variable.size <= MAX_SIZE for variable in variables)
    short = all(access.address >= 0 and 0 <= access.width <= MAX_SIZE for access in accesses)
    return len(variables) <= MAX_VARIABLES and sized and short


def _red_zone(size: int) -> int:
    """Larger variables tend to be overrun by more."""
    if size <= GRANULE:
        return 2
    if size <= 3 * GRANULE:
        return 4
    return 8


def _round_up(offset: int, alignment: int) -> int:
    return (offset + alignment - 1) // alignment * alignment


def _alignment(variable: Variable) -> int:
    return WIDE_ALIGNMENT if variable.wide else GRANULE


def _place(variables: list[Variable]) -> tuple[list[int], int]:
    offsets: list[int] = []
    cursor = LEFT_RED_ZONE
    for variable in variables:
        offset = _round_up(cursor, _alignment(variable))
        offsets.append(offset)
        cursor = offset + variable.size + _red_zone(variable.size)
    return offsets, _round_up(cursor, WIDE_ALIGNMENT)


def _unpoison(shadow: list[int], offset: int, size: int) -> None:
    first = offset // GRANULE
    whole, tail = divmod(size, GRANULE)
    for granule in range(first, first + whole):
        shadow[granule] = 0
    if tail > 0:
        shadow[first + whole] = tail


def _shadow(variables: list[Variable], offsets: list[int], size: int) -> list[int]:
    shadow = [POISONED] * (size // GRANULE)
    for variable, offset in zip(variables, offsets):
        if variable.in_scope:
            _unpoison(shadow, offset, variable.size)
    return shadow


def _addressable_bytes(shadow: list[int], granule: int) -> int:
    if granule >= len(shadow) or shadow[granule] == POISONED:
        return 0
    if shadow[granule] == 0:
        return GRANULE
    return shadow[granule]


def _first_fault(shadow: list[int], access: Access) -> Optional[int]:
    """Go through the access a granule at a time."""
    address = access.address
    stop = access.address + access.width
    while address < stop:
        granule = address // GRANULE
        base = granule * GRANULE
        limit = base + _addressable_bytes(shadow, granule)
        if limit < min(stop, base + GRANULE):
            return max(address, limit)
        address = base + GRANULE
    return None


def instrument_frame(variables: list[Variable], accesses: list[Access]) -> Frame:
    """Addresses count bytes from the start of the frame."""
    if not pre(variables, accesses):
        raise ValueError("too many variables, or a size or address out of range")
    offsets, size = _place(variables)
    shadow = _shadow(variables, offsets, size)
    faults = [_first_fault(shadow, access) for access in accesses]
    overhead = size - sum(variable.size for variable in variables)
    return Frame(offsets, size, shadow, faults, overhead)


def check(candidate: Callable[[list[Variable], list[Access]], Frame]) -> bool:
    assert candidate([], [Access(0, 0), Access(9, 1)]) == Frame([], 8, [-1, -1], [None, 9], 8)
    variables = [Variable(6, False, True), Variable(2, False, False), Variable(4, True, True)]
    accesses = [Access(4, 6), Access(7, 4), Access(11, 1), Access(16, 1), Access(24, 4), Access(23, 2)]
    frame = candidate(variables, accesses)
    assert (frame.offsets, frame.size) == ([4, 16, 24], 32)
    assert frame.shadow == [-1, 0, 2, -1, -1, -1, 0, -1]
    assert frame.faults == [None, 10, 11, 16, None, 23]
    assert candidate([Variable(13, False, True)], []) == Frame([4], 32, [-1, 0, 0, 0, 1, -1, -1, -1], [], 19)
    return True


if __name__ == "__main__":
    assert check(instrument_frame)
