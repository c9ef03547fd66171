"""Reduces many numbers by one modulus with Barrett's method, which divides only once, to find a constant.

For a modulus of k bits the constant is 4**k divided by it, rounded down. A number from 0 to 4**k - 1 is narrow. Its
quotient is estimated by dropping its low k - 1 bits, multiplying by the constant, and dropping k + 1 more bits. The
estimate is never too high and at most 2 too low, and each correction subtracts the modulus once. Other numbers are
reduced k bits at a time. The code does not run in constant time.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_MODULUS = 65535
MAX_BATCH = 12


@dataclass(frozen=True)
class Reduction:
    """The value is quotient * modulus + residue, with the residue from 0 to modulus - 1.

    `centred` is the number congruent to it that is above -modulus / 2 and at most modulus / 2.
    `corrections` is how far the estimate was too low, for a narrow value only.
    """

    value: int
    quotient: int
    residue: int
    centred: int
    corrections: Optional[int]


@dataclass(frozen=True)
class Batch:
    """Has a reduction for each value, in order. `total` and `product` are the residues of their sum and product.

    `tally` counts the narrow values that took 0, 1 and 2 corrections.
    """

    bits: int
    constant: int
    reductions: list[Reduction]
    total: int
    product: int
    tally: list[int]


class _Context(NamedTuple):
    modulus: int
    bits: int
    constant: int


def pre(modulus: int, values: list[int]) -> bool:
    return 1 <= modulus <= MAX_MODULUS and len(values) <= MAX_BATCH


def _prepare(modulus: int) -> _Context:
    bits = modulus.bit_length()
    return _Context(modulus, bits, (1 << 2 * bits) // modulus)


def _narrow(context: _Context, value: int) -> tuple[int, int, int]:
    """Return the quotient, the residue and the number of corrections."""
    top = value >> (context.bits - 1)
    estimate = (top * context.constant) >> (context.bits + 1)
    residue = value - estimate * context.modulus
    corrections = 0
    while residue >= context.modulus:
        residue -= context.modulus
        corrections += 1
    return estimate + corrections, residue, corrections


def _limbs(magnitude: int, bits: int) -> list[int]:
    limbs: list[int] = []
    while magnitude:
        limbs.append(magnitude & ((1 << bits) - 1))
        magnitude >>= bits
    return limbs


def _wide(context: _Context, value: int) -> tuple[int, int]:
    quotient = residue = 0
    for limb in reversed(_limbs(abs(value), context.bits)):
        digit, residue, _ = _narrow(context, (residue << context.bits) + limb)
        quotient = (quotient << context.bits) + digit
    if value >= 0:
        return quotient, residue
    if residue == 0:
        return -quotient, 0
    return -quotient - 1, context.modulus - residue


def _reduce(context: _Context, value: int) -> Reduction:
    corrections: Optional[int] = None
    if 0 <= value < 1 << 2 * context.bits:
        quotient, residue, corrections = _narrow(context, value)
    else:
        quotient, residue = _wide(context, value)
    centred = residue - context.modulus if 2 * residue > context.modulus else residue
    return Reduction(value, quotient, residue, centred, corrections)


def _total(context: _Context, residues: list[int]) -> int:
    total = 0
    for residue in residues:
        total += residue
        if total >= context.modulus:
            total -= context.modulus
    return total


def _product(context: _Context, residues: list[int]) -> int:
    _, product, _ = _narrow(context, 1)
    for residue in residues:
        _, product, _ = _narrow(context, product * residue)
    return product


def _tally(reductions: list[Reduction]) -> list[int]:
    tally = [0, 0, 0]
    for reduction in reductions:
        if reduction.corrections is not None:
            tally[reduction.corrections] += 1
    return tally


def reduce_batch(modulus: int, values: list[int]) -> Batch:
    """Reduce each value, which may be negative and of any size."""
    context = _prepare(modulus)
    reductions = [_reduce(context, value) for value in values]
    residues = [reduction.residue for reduction in reductions]
    total, product = _total(context, residues), _product(context, residues)
    return Batch(context.bits, context.constant, reductions, total, product, _tally(reductions))


def check(candidate: Callable[[int, list[int]], Batch]) -> bool:
    assert candidate(1, []) == Batch(1, 4, [], 0, 0, [0, 0, 0])
    assert candidate(5, [7, 63]) == Batch(
        3, 12, [Reduction(7, 1, 2, 2, 1), Reduction(63, 12, 3, -2, 1)], 0, 1, [0, 2, 0]
    )
    assert candidate(5, [64, -7]).reductions == [Reduction(64, 12, 4, -1, None), Reduction(-7, -2, 3, -2, None)]
    assert candidate(4, [6, -8]).reductions == [Reduction(6, 1, 2, 2, 0), Reduction(-8, -2, 0, 0, None)]
    assert candidate(5, [55]).reductions == [Reduction(55, 11, 0, 0, 2)]
    assert candidate(3329, [3328, 3328]).product == 1
    return True


if __name__ == "__main__":
    assert check(reduce_batch)
