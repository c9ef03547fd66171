"""Raises a number to a secret power by fixed windows, and records each access to the table of small powers.

The record stands for what a process that shares the cache could observe. This is a model of the access pattern
only: it says nothing about the time that Python's arithmetic takes.

The table has a row for each of the powers 0 to 3 of the base, reduced by the modulus and cut into two limbs of a
byte. Limb `k` of row `r` is the word at address `k * ROWS + r`.

Intended property: the trace depends on the public width alone, and so tells nothing about the exponent.
"""

from enum import Enum
from typing import Callable, NamedTuple

WINDOW_BITS = 2
ROWS = 1 << WINDOW_BITS
LIMB_BITS = 8
LIMBS = 2
MAX_WIDTH = 5


class Op(Enum):
    READ = "read"
    WRITE = "write"


class Access(NamedTuple):
    op: Op
    address: int


class Run(NamedTuple):
    value: int
    trace: list[Access]


def pre(base: int, exponent: int, modulus: int, width: int) -> bool:
    return base >= 0 and exponent >= 0 and 1 <= modulus <= 1 << (LIMBS * LIMB_BITS) and 0 <= width <= MAX_WIDTH


def _build_table(base: int, modulus: int, trace: list[Access]) -> list[int]:
    table = [0] * (ROWS * LIMBS)
    power = 1 % modulus
    for row in range(ROWS):
        for limb in range(LIMBS):
            address = limb * ROWS + row
            table[address] = (power >> (limb * LIMB_BITS)) % (1 << LIMB_BITS)
            trace.append(Access(Op.WRITE, address))
        power = power * base % modulus
    return table


def _select(table: list[int], row: int, trace: list[Access]) -> int:
    """Read every word, and mask away those of the other rows."""
    value = 0
    for address, word in enumerate(table):
        trace.append(Access(Op.READ, address))
        limb, holder = divmod(address, ROWS)
        mask = -int(holder == row)
        value |= (word & mask) << (limb * LIMB_BITS)
    return value


def _digits(exponent: int, width: int) -> list[int]:
    return [(exponent >> (place * WINDOW_BITS)) % ROWS for place in reversed(range(width))]


def window_power(base: int, exponent: int, modulus: int, width: int) -> Run:
    """Return the power, reduced by the modulus, and the accesses in the order made.

    The exponent is held in `width` digits of base 4, and any higher digits are ignored. The table is written first,
    row by row and low limb first. A digit's row is then selected by reading the whole table in order of address.
    """
    trace: list[Access] = []
    table = _build_table(base, modulus, trace)
    value = 1 % modulus
    for digit in _digits(exponent, width):
        for _ in range(WINDOW_BITS):
            value = value * value % modulus
        value = value * _select(table, digit, trace) % modulus
    return Run(value, trace)


def check(candidate: Callable[[int, int, int, int], Run]) -> bool:
    writes = [Access(Op.WRITE, address) for address in (0, 4, 1, 5, 2, 6, 3, 7)]
    sweep = [Access(Op.READ, address) for address in range(8)]
    assert candidate(7, 5, 10, 0) == Run(1, writes)
    assert candidate(2, 3, 5, 1) == Run(3, writes + sweep)
    assert candidate(2, 9, 1000, 2) == Run(512, writes + sweep * 2)
    assert candidate(2, 16 + 9, 1000, 2).value == 512
    assert candidate(5, 6, 1, 2).value == 0
    assert candidate(40000, 731, 65521, 5).value == pow(40000, 731, 65521)
    assert candidate(65535, 27, 65536, 3).value == 65535
    assert candidate(3, 21, 97, 3).trace == candidate(8, 63, 89, 3).trace
    return True


if __name__ == "__main__":
    assert check(window_power)
