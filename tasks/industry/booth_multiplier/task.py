"""A radix-4 Booth multiplier for two's-complement words of `2 * pairs` bits.

Only the low bits of each operand are used. The multiplier is recoded as one digit from -2 to 2 for each pair of
bits, lowest first. Digit i has the weight 4**i, and the first k digits add up to the low 2k bits read as a signed
number. Each digit selects a partial product, which carry-save adders and one ripple adder then sum.
"""

from dataclasses import dataclass
from typing import Callable

MAX_PAIRS = 8

Bits = list[bool]


@dataclass(frozen=True)
class Cost:
    """A serial unit takes a cycle for each digit up to the last that is not 0. It adds for each positive digit and
    subtracts for each negative one."""

    cycles: int
    additions: int
    subtractions: int


@dataclass(frozen=True)
class Product:
    """`partials` has the multiplicand times each weighted digit, as an unsigned double word. They add up to the
    product, but for carries out of that word. `high` is the signed upper word of the exact product and `low` the
    unsigned lower one. `overflow` says that it does not fit a signed word, and `saturated` is the nearest that does."""

    digits: list[int]
    partials: list[int]
    high: int
    low: int
    overflow: bool
    saturated: int
    cost: Cost


def pre(multiplicand: int, multiplier: int, pairs: int) -> bool:
    return 1 <= pairs <= MAX_PAIRS


def _to_bits(value: int, width: int) -> Bits:
    return [value // 2**position % 2 == 1 for position in range(width)]


def _unsigned(bits: Bits) -> int:
    return sum(2**position for position, bit in enumerate(bits) if bit)


def _signed(bits: Bits) -> int:
    return _unsigned(bits) - (2 ** len(bits) if bits[-1] else 0)


def _shift_left(bits: Bits, places: int) -> Bits:
    return ([False] * places + bits)[: len(bits)]


def _full_adder(a: bool, b: bool, c: bool) -> tuple[bool, bool]:
    return a ^ b ^ c, (a and b) or (c and (a or b))


def _ripple_add(left: Bits, right: Bits, carry: bool) -> Bits:
    total: Bits = []
    for a, b in zip(left, right):
        bit, carry = _full_adder(a, b, carry)
        total.append(bit)
    return total


def _recode(bits: Bits) -> list[int]:
    digits: list[int] = []
    below = False
    for position in range(0, len(bits), 2):
        lower, upper = bits[position], bits[position + 1]
        digits.append(int(below) + int(lower) - 2 * int(upper))
        below = upper
    return digits


def _select(extended: Bits, digit: int) -> Bits:
    zero = [False] * len(extended)
    if digit == 0:
        return zero
    row = _shift_left(extended, 1) if abs(digit) == 2 else extended
    if digit < 0:
        return _ripple_add([not bit for bit in row], zero, True)
    return row


def _sum_rows(rows: list[Bits], width: int) -> Bits:
    sums, carries = [False] * width, [False] * width
    for row in rows:
        columns = [_full_adder(a, b, c) for a, b, c in zip(sums, carries, row)]
        sums = [bit for bit, _ in columns]
        carries = _shift_left([carry for _, carry in columns], 1)
    return _ripple_add(sums, carries, False)


def _saturate(low: Bits, high: Bits) -> tuple[bool, int]:
    if all(bit == low[-1] for bit in high):
        return False, _signed(low)
    limit = 2 ** (len(low) - 1)
    return True, -limit if high[-1] else limit - 1


def _cost(digits: list[int]) -> Cost:
    cycles = len(digits)
    while cycles > 0 and digits[cycles - 1] == 0:
        cycles -= 1
    return Cost(cycles, sum(digit > 0 for digit in digits), sum(digit < 0 for digit in digits))


def booth_multiply(multiplicand: int, multiplier: int, pairs: int) -> Product:
    """Multiply two signed words, and show the digits and partial products on the way."""
    if not pre(multiplicand, multiplier, pairs):
        raise ValueError("unsupported word size")
    width = 2 * pairs
    word = _to_bits(multiplicand, width)
    extended = word + [word[-1]] * width
    digits = _recode(_to_bits(multiplier, width))
    rows: list[Bits] = []
    for place, digit in enumerate(digits):
        rows.append(_shift_left(_select(extended, digit), 2 * place))
    total = _sum_rows(rows, 2 * width)
    low, high = total[:width], total[width:]
    overflow, saturated = _saturate(low, high)
    partials = [_unsigned(row) for row in rows]
    return Product(digits, partials, _signed(high), _unsigned(low), overflow, saturated, _cost(digits))


def check(candidate: Callable[[int, int, int], Product]) -> bool:
    assert candidate(3, 2, 2) == Product([-2, 1], [250, 12], 0, 6, False, 6, Cost(2, 1, 1))
    assert candidate(-8, -8, 2) == Product([0, -2], [0, 64], 4, 0, True, 7, Cost(2, 0, 1))
    assert candidate(-3, 7, 2) == Product([-1, 2], [3, 232], -2, 11, True, -8, Cost(2, 1, 1))
    assert candidate(5, 3, 1) == Product([-1], [15], -1, 3, False, -1, Cost(1, 0, 1))
    assert candidate(100, -77, 8).saturated == -7700
    assert candidate(9, 4, 4).cost == Cost(2, 1, 0)
    return True


if __name__ == "__main__":
    assert check(booth_multiply)
