"""Rewrites an IPv6 address, given as tokens, in its canonical form.

It follows RFC 5952 on the use of "::", and on ending an IPv4-mapped address with a dotted quad. Groups are numbers
here, so the rules on case and leading zeros do not arise. Zones and prefix lengths are left out.

The first longest run of two or more zero groups becomes "::", and no other group is left out. The canonical form
stands for the same eight groups as the form that was given.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

GROUPS = 8
MAPPED_PREFIX = [0, 0, 0, 0, 0, 0xFFFF]


class Kind(Enum):
    UNSPECIFIED = "unspecified"
    LOOPBACK = "loopback"
    MAPPED = "mapped"
    MULTICAST = "multicast"
    LINK_LOCAL = "link_local"
    UNIQUE_LOCAL = "unique_local"
    OTHER = "other"


@dataclass(frozen=True)
class Quad:
    a: int
    b: int
    c: int
    d: int


@dataclass(frozen=True)
class Form:
    """A token is a 16-bit group, or None for "::". A quad gives the last two groups as four bytes."""

    tokens: list[Optional[int]]
    quad: Optional[Quad]


@dataclass(frozen=True)
class Address:
    """`gap` is the position of the first group that "::" stands for in the canonical `form`."""

    groups: list[int]
    gap: Optional[int]
    form: Form
    kind: Kind


def _in_range(form: Form) -> bool:
    quad = form.quad
    if quad is not None and not all(0 <= byte <= 0xFF for byte in (quad.a, quad.b, quad.c, quad.d)):
        return False
    return all(token is None or 0 <= token <= 0xFFFF for token in form.tokens)


def _expand(form: Form) -> Optional[list[int]]:
    groups = [token for token in form.tokens if token is not None]
    gaps = len(form.tokens) - len(groups)
    if form.quad is not None:
        groups.append(form.quad.a * 256 + form.quad.b)
        groups.append(form.quad.c * 256 + form.quad.d)
    missing = GROUPS - len(groups)
    if gaps == 0:
        return groups if missing == 0 else None
    if gaps > 1 or missing < 1:
        return None
    position = form.tokens.index(None)
    return groups[:position] + [0] * missing + groups[position:]


def _longest_run(groups: list[int]) -> Optional[tuple[int, int]]:
    """Return the start and length of the run to leave out."""
    best: Optional[tuple[int, int]] = None
    length = 0
    for position, group in enumerate(groups):
        length = length + 1 if group == 0 else 0
        if length >= 2 and (best is None or length > best[1]):
            best = (position + 1 - length, length)
    return best


def _classify(groups: list[int]) -> Kind:
    if groups == [0] * GROUPS:
        return Kind.UNSPECIFIED
    if groups == [0] * (GROUPS - 1) + [1]:
        return Kind.LOOPBACK
    if groups[:6] == MAPPED_PREFIX:
        return Kind.MAPPED
    if groups[0] >= 0xFF00:
        return Kind.MULTICAST
    if 0xFE80 <= groups[0] < 0xFEC0:
        return Kind.LINK_LOCAL
    if 0xFC00 <= groups[0] < 0xFE00:
        return Kind.UNIQUE_LOCAL
    return Kind.OTHER


def _write(groups: list[int], run: Optional[tuple[int, int]], dotted: bool) -> Form:
    tokens: list[Optional[int]] = list(groups)
    if run is not None:
        start, length = run
        tokens[start : start + length] = [None]
    if not dotted:
        return Form(tokens, None)
    return Form(tokens[:-2], Quad(groups[6] // 256, groups[6] % 256, groups[7] // 256, groups[7] % 256))


def canonicalize(form: Form) -> Optional[Address]:
    """Return the address that a form stands for, or None if it is not valid.

    A valid form has its groups and bytes in range, and makes eight groups with at most one "::", which stands for one
    or more zero groups.
    """
    groups = _expand(form) if _in_range(form) else None
    if groups is None:
        return None
    run = _longest_run(groups)
    kind = _classify(groups)
    return Address(groups, None if run is None else run[0], _write(groups, run, kind is Kind.MAPPED), kind)


def check(candidate: Callable[[Form], Optional[Address]]) -> bool:
    def gives(form: Form, canonical: Form, kind: Kind) -> bool:
        address = candidate(form)
        return address is not None and address.form == canonical and address.kind is kind

    assert candidate(Form([None], None)) == Address([0] * 8, 0, Form([None], None), Kind.UNSPECIFIED)
    assert gives(Form([0, None], Quad(0, 0, 0, 1)), Form([None, 1], None), Kind.LOOPBACK)
    assert gives(Form([1, 0, 0, 2, None, 3, 4], None), Form([1, None, 2, 0, 0, 3, 4], None), Kind.OTHER)
    assert gives(Form([0xFE80, None, 2, 0, 0, 0, 3], None), Form([0xFE80, 0, 0, 2, None, 3], None), Kind.LINK_LOCAL)
    full = Form([0xFF00, 0, 2, 3, 4, 5, 6, 7], None)
    assert gives(Form([0xFF00, None, 2, 3, 4, 5, 6, 7], None), full, Kind.MULTICAST)
    assert gives(full, full, Kind.MULTICAST)
    assert gives(Form([None, 0xFFFF, 258, 3], None), Form([None, 0xFFFF], Quad(1, 2, 0, 3)), Kind.MAPPED)
    assert candidate(Form([None, 1, None], None)) is None
    assert candidate(Form([1, 2, 3, 4, 5, 6, None], Quad(1, 2, 3, 4))) is None
    assert candidate(Form([None, 0x10000], None)) is None
    assert gives(Form([0xFC00, 0, None], None), Form([0xFC00, None], None), Kind.UNIQUE_LOCAL)
    return True


if __name__ == "__main__":
    assert check(canonicalize)
