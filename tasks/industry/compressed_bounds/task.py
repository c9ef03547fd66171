"""Capabilities whose bounds are stored in a few bits, relative to their address.

A simplified model in the manner of CHERI's compressed bounds. It has its own field widths, and leaves out tags,
permissions, sealing and wrap-around: addresses are plain integers.

Bounds are counted in granules of 2**exponent bytes. A region is representable if, for some exponent up to
MAX_EXPONENT, it starts on a granule boundary and is a whole number of granules, at most MAX_SIZE. Neither moving
nor narrowing a capability ever gives access to a byte that it did not cover.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, Optional

MAX_LENGTH = 1 << 16
MAX_EXPONENT = 13
MAX_SIZE = 15
WINDOW = 32
SLACK_BELOW = 8


class Status(Enum):
    OK = "ok"
    OUT_OF_BOUNDS = "out_of_bounds"
    INEXACT = "inexact"


@dataclass(frozen=True)
class Bounds:
    """The bytes from `base` up to, but not including, `top`."""

    base: int
    top: int


@dataclass(frozen=True)
class Capability:
    """`bottom` is the number of the first granule modulo WINDOW, and `size` is how many granules there are."""

    address: int
    exponent: int
    bottom: int
    size: int


@dataclass(frozen=True)
class Derivation:
    status: Status
    capability: Capability


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int


def _is_well_formed(cap: Capability) -> bool:
    return 0 <= cap.exponent <= MAX_EXPONENT and 0 <= cap.bottom < WINDOW and 0 <= cap.size <= MAX_SIZE


def pre_bounds_of(cap: Capability) -> bool:
    return _is_well_formed(cap)


def pre_compress(base: int, length: int) -> bool:
    return 0 <= length <= MAX_LENGTH


def pre_move(cap: Capability, address: int) -> bool:
    return _is_well_formed(cap)


def pre_narrow(cap: Capability, length: int, exact: bool) -> bool:
    return _is_well_formed(cap) and 0 <= length <= MAX_LENGTH


def pre_layout_for(length: int) -> bool:
    return 0 <= length <= MAX_LENGTH


def _correction(address_bits: int, bottom: int) -> int:
    """Compare both with the window's edge, to see if the upper bits of the base differ from the address's."""
    edge = (bottom - SLACK_BELOW) % WINDOW
    address_wrapped = address_bits < edge
    bottom_wrapped = bottom < edge
    if address_wrapped == bottom_wrapped:
        return 0
    return 1 if bottom_wrapped else -1


def _first_granule(cap: Capability) -> int:
    upper_bits, address_bits = divmod(cap.address >> cap.exponent, WINDOW)
    return (upper_bits + _correction(address_bits, cap.bottom)) * WINDOW + cap.bottom


def _granules(base: int, length: int, exponent: int) -> int:
    """Count the granules after rounding both ends outwards."""
    top = base + length
    beyond = top >> exponent
    if top & ((1 << exponent) - 1):
        beyond += 1
    return beyond - (base >> exponent)


def _exponent_for(base: int, length: int) -> int:
    """The length alone gives a lower limit. Rounding may then overflow the size, and call for more."""
    exponent = max(0, length.bit_length() - MAX_SIZE.bit_length())
    while _granules(base, length, exponent) > MAX_SIZE:
        exponent += 1
    return exponent


def bounds_of(cap: Capability) -> Bounds:
    """Decode the bounds.

    The address is taken to lie in the WINDOW granules that start SLACK_BELOW granules below the base.
    """
    first = _first_granule(cap)
    return Bounds(first << cap.exponent, (first + cap.size) << cap.exponent)


def compress(base: int, length: int) -> Capability:
    """Return a capability at `base` for the tightest representable region that covers `length` bytes from there.

    That region lies within every other one that does. It is stored with the least exponent that can hold it.
    """
    exponent = _exponent_for(base, length)
    bottom = (base >> exponent) % WINDOW
    return Capability(base, exponent, bottom, _granules(base, length, exponent))


def move(cap: Capability, address: int) -> Optional[Capability]:
    """Change the address alone, even to one out of bounds. Return None if the bounds would then decode otherwise."""
    offset = (address >> cap.exponent) - _first_granule(cap)
    if not -SLACK_BELOW <= offset < WINDOW - SLACK_BELOW:
        return None
    return replace(cap, address=address)


def narrow(cap: Capability, length: int, exact: bool) -> Derivation:
    """Derive the tightest capability for `length` bytes from the address, or return `cap` and why not.

    The request must lie within the bounds and then, if `exact` is set, be representable without rounding.
    """
    wanted = Bounds(cap.address, cap.address + length)
    allowed = bounds_of(cap)
    if wanted.base < allowed.base or wanted.top > allowed.top:
        return Derivation(Status.OUT_OF_BOUNDS, cap)
    child = compress(cap.address, length)
    if exact and bounds_of(child) != wanted:
        return Derivation(Status.INEXACT, cap)
    return Derivation(Status.OK, child)


def layout_for(length: int) -> Layout:
    """Tell an allocator how to pad and align an object, so that its bounds are exact and take in no neighbour.

    The alignment is the smallest granule of which MAX_SIZE hold the object, and the size is rounded up to it.
    """
    exponent = _exponent_for(0, length)
    alignment = 1 << exponent
    return Layout(_granules(0, length, exponent) * alignment, alignment)


def check(
    decode: Callable[[Capability], Bounds],
    encode: Callable[[int, int], Capability],
    relocate: Callable[[Capability, int], Optional[Capability]],
    derive: Callable[[Capability, int, bool], Derivation],
    plan: Callable[[int], Layout],
) -> bool:
    assert encode(37, 0) == Capability(37, 0, 5, 0)
    assert encode(100, 30) == Capability(100, 1, 18, 15)
    assert encode(101, 30) == Capability(101, 2, 25, 8)
    assert encode(1, MAX_LENGTH) == Capability(1, 13, 0, 9)
    assert decode(Capability(101, 2, 25, 8)) == Bounds(100, 132)
    assert decode(Capability(130, 2, 25, 8)) == Bounds(100, 132)
    assert decode(Capability(30, 0, 2, 4)) == Bounds(34, 38)
    buffer = Capability(101, 2, 25, 8)
    assert relocate(buffer, 68) == Capability(68, 2, 25, 8)
    assert relocate(buffer, 195) == Capability(195, 2, 25, 8)
    assert relocate(buffer, 67) is None
    assert relocate(buffer, 196) is None
    assert derive(buffer, 15, True) == Derivation(Status.OK, Capability(101, 0, 5, 15))
    assert derive(buffer, 17, False) == Derivation(Status.OK, Capability(101, 1, 18, 9))
    assert derive(buffer, 17, True) == Derivation(Status.INEXACT, buffer)
    assert derive(buffer, 31, False) == Derivation(Status.OK, buffer)
    assert derive(buffer, 32, True) == Derivation(Status.OUT_OF_BOUNDS, buffer)
    assert derive(Capability(99, 2, 25, 8), 2, False).status is Status.OUT_OF_BOUNDS
    assert [plan(length) for length in (0, 15, 17, 31)] == [Layout(0, 1), Layout(15, 1), Layout(18, 2), Layout(32, 4)]
    return True


if __name__ == "__main__":
    assert check(bounds_of, compress, move, narrow, layout_for)
