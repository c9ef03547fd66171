"""Two ways in which lattice schemes shorten coefficients modulo a prime q, with small parameter sets.

Compression maps a residue to the nearest of 2 ** bits equally spaced codes round the circle of residues, and
decompression maps a code to the nearest residue. Halves round up. Measured round the circle, the residue comes back
within q / 2 ** (bits + 1) + 1 / 2 of where it was.

Decomposition writes a residue as high * step + low modulo q, where step divides q - 1. The high part is the nearest
multiple of step, counted in steps, and halves round down. The multiple q - 1 counts as 0. The size of the low part is
at most step / 2. When noise of at most that size is added, a hint of one bit says whether the high part changed, and
is enough to recover the new high part from the old residue.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional


class Scheme(Enum):
    TINY = "tiny"
    SMALL = "small"
    LARGE = "large"


@dataclass(frozen=True)
class _Parameters:
    q: int
    bits: int
    step: int


@dataclass(frozen=True)
class Coefficient:
    value: int
    noise: int


@dataclass(frozen=True)
class Correction:
    """`high` is the high part of the value plus the noise."""

    hint: bool
    high: int


@dataclass(frozen=True)
class Entry:
    """There is no correction where the noise is too large."""

    code: int
    restored: int
    high: int
    low: int
    correction: Optional[Correction]


@dataclass(frozen=True)
class Encoding:
    """`packed` has the codes side by side in one number, the first in the lowest bits.

    `hinted` has the positions of the entries whose hint is set, in ascending order.
    """

    entries: list[Entry]
    packed: int
    hinted: list[int]


def _parameters(scheme: Scheme) -> _Parameters:
    if scheme is Scheme.TINY:
        return _Parameters(q=17, bits=2, step=4)
    if scheme is Scheme.SMALL:
        return _Parameters(q=37, bits=3, step=6)
    return _Parameters(q=97, bits=4, step=12)


def _round_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def _compress(residue: int, parameters: _Parameters) -> int:
    codes = 1 << parameters.bits
    return _round_half_up(residue * codes, parameters.q) % codes


def _decompress(code: int, parameters: _Parameters) -> int:
    return _round_half_up(code * parameters.q, 1 << parameters.bits)


def _decompose(residue: int, parameters: _Parameters) -> tuple[int, int]:
    low = residue % parameters.step
    if low > parameters.step // 2:
        low -= parameters.step
    if residue - low == parameters.q - 1:
        return 0, low - 1
    return (residue - low) // parameters.step, low


def _make_hint(residue: int, noise: int, parameters: _Parameters) -> bool:
    before, _ = _decompose(residue, parameters)
    after, _ = _decompose((residue + noise) % parameters.q, parameters)
    return before != after


def _use_hint(residue: int, hint: bool, parameters: _Parameters) -> int:
    high, low = _decompose(residue, parameters)
    if not hint:
        return high
    count = (parameters.q - 1) // parameters.step
    if low > 0:
        return (high + 1) % count
    return (high - 1) % count


def _entry(coefficient: Coefficient, parameters: _Parameters) -> Entry:
    residue = coefficient.value % parameters.q
    code = _compress(residue, parameters)
    high, low = _decompose(residue, parameters)
    correction: Optional[Correction] = None
    if abs(coefficient.noise) <= parameters.step // 2:
        hint = _make_hint(residue, coefficient.noise, parameters)
        correction = Correction(hint, _use_hint(residue, hint, parameters))
    return Entry(code, _decompress(code, parameters), high, low, correction)


def encode(scheme: Scheme, coefficients: list[Coefficient]) -> Encoding:
    """Return an entry for each coefficient, in order, with codes and hints packed. Values are first reduced modulo q."""
    parameters = _parameters(scheme)
    entries = [_entry(coefficient, parameters) for coefficient in coefficients]
    packed = 0
    hinted: list[int] = []
    for position, entry in enumerate(entries):
        packed |= entry.code << (position * parameters.bits)
        if entry.correction is not None and entry.correction.hint:
            hinted.append(position)
    return Encoding(entries, packed, hinted)


def check(candidate: Callable[[Scheme, list[Coefficient]], Encoding]) -> bool:
    assert candidate(Scheme.TINY, []) == Encoding([], 0, [])
    entries = [Entry(1, 4, 1, 2, Correction(True, 2)), Entry(2, 9, 2, 0, None)]
    assert candidate(Scheme.TINY, [Coefficient(6, 1), Coefficient(8, 3)]) == Encoding(entries, 9, [0])
    assert candidate(Scheme.TINY, [Coefficient(-1, -2)]) == Encoding(
        [Entry(0, 0, 0, -1, Correction(True, 3))], 0, [0]
    )
    assert candidate(Scheme.SMALL, [Coefficient(10, 3)]) == Encoding(
        [Entry(2, 9, 2, -2, Correction(False, 2))], 2, []
    )
    assert candidate(Scheme.LARGE, [Coefficient(90, 1)]) == Encoding(
        [Entry(15, 91, 7, 6, Correction(True, 0))], 15, [0]
    )
    return True


if __name__ == "__main__":
    assert check(encode)
