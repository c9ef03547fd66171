"""Converts integers to tiny floating-point formats, with flags and four rounding modes after IEEE 754.

A format is named for the bits of its exponent and fraction. With p bits of fraction, the size of a number is its
fraction if its exponent is 0, and otherwise (2 ** p + fraction) * 2 ** (exponent - 1). The highest exponent, with
fraction 0, stands for infinity. All finite numbers are thus integers, and there is no underflow. A fifth mode,
which the standard lacks, rounds away from zero.

A value is rounded to the nearest number on the side that the mode allows, and a tie goes to the even fraction. It
overflows if it would round to beyond the largest finite number were the exponent unbounded.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable


class Format(Enum):
    E2M1 = "e2m1"
    E2M2 = "e2m2"
    E2M3 = "e2m3"
    E3M1 = "e3m1"


class Mode(Enum):
    NEAREST_EVEN = "nearest_even"
    TOWARD_ZERO = "toward_zero"
    AWAY_FROM_ZERO = "away_from_zero"
    TOWARD_POSITIVE = "toward_positive"
    TOWARD_NEGATIVE = "toward_negative"


class _Direction(Enum):
    NEAREST = "nearest"
    INWARD = "inward"
    OUTWARD = "outward"


@dataclass(frozen=True)
class Control:
    """An overflow gives infinity, or the largest finite number if rounding is toward zero or `saturate` is set."""

    format: Format
    mode: Mode
    saturate: bool


@dataclass(frozen=True)
class Conversion:
    """It is inexact if the number differs from the value, as it does after any overflow. Zero is not negative."""

    negative: bool
    exponent: int
    fraction: int
    inexact: bool
    overflow: bool


@dataclass(frozen=True)
class Batch:
    """Each flag is set if it is set for some conversion."""

    conversions: list[Conversion]
    inexact: bool
    overflow: bool


def _widths(format: Format) -> tuple[int, int]:
    if format is Format.E2M1:
        return 2, 1
    if format is Format.E2M2:
        return 2, 2
    if format is Format.E2M3:
        return 2, 3
    return 3, 1


def _direction(mode: Mode, negative: bool) -> _Direction:
    if mode is Mode.NEAREST_EVEN:
        return _Direction.NEAREST
    if mode is Mode.AWAY_FROM_ZERO:
        return _Direction.OUTWARD
    if mode is Mode.TOWARD_POSITIVE and not negative:
        return _Direction.OUTWARD
    if mode is Mode.TOWARD_NEGATIVE and negative:
        return _Direction.OUTWARD
    return _Direction.INWARD


def _normalize(size: int, fraction_bits: int) -> tuple[int, int, bool, bool]:
    """Shift right until the significand fits. Return the shift, the significand, and the guard and sticky bits."""
    shift = 0
    guard = sticky = False
    while size >= 2 << fraction_bits:
        sticky = sticky or guard
        guard = size & 1 == 1
        size >>= 1
        shift += 1
    return shift, size, guard, sticky


def _increments(direction: _Direction, odd: bool, guard: bool, sticky: bool) -> bool:
    if direction is _Direction.NEAREST:
        return guard and (sticky or odd)
    return direction is _Direction.OUTWARD and (guard or sticky)


def _convert(value: int, control: Control) -> Conversion:
    exponent_bits, fraction_bits = _widths(control.format)
    direction = _direction(control.mode, value < 0)
    shift, significand, guard, sticky = _normalize(abs(value), fraction_bits)
    code = (shift << fraction_bits) + significand
    if _increments(direction, significand & 1 == 1, guard, sticky):
        code += 1
    infinity = ((1 << exponent_bits) - 1) << fraction_bits
    overflow = code >= infinity
    if overflow:
        finite = control.saturate or direction is _Direction.INWARD
        code = infinity - 1 if finite else infinity
    exponent, fraction = divmod(code, 1 << fraction_bits)
    return Conversion(value < 0, exponent, fraction, guard or sticky or overflow, overflow)


def convert_all(control: Control, values: list[int]) -> Batch:
    """Convert each value, in order, and gather the flags."""
    conversions = [_convert(value, control) for value in values]
    inexact = any(conversion.inexact for conversion in conversions)
    overflow = any(conversion.overflow for conversion in conversions)
    return Batch(conversions, inexact, overflow)


def check(candidate: Callable[[Control, list[int]], Batch]) -> bool:
    def one(format: Format, mode: Mode, value: int, saturate: bool = False) -> Conversion:
        return candidate(Control(format, mode, saturate), [value]).conversions[0]

    both = [Conversion(False, 0, 0, False, False), Conversion(True, 2, 0, True, False)]
    assert candidate(Control(Format.E3M1, Mode.NEAREST_EVEN, False), [0, -5]) == Batch(both, True, False)
    assert one(Format.E3M1, Mode.NEAREST_EVEN, 7) == Conversion(False, 3, 0, True, False)
    assert one(Format.E3M1, Mode.NEAREST_EVEN, 111) == Conversion(False, 6, 1, True, False)
    assert one(Format.E3M1, Mode.TOWARD_POSITIVE, 97) == Conversion(False, 7, 0, True, True)
    assert one(Format.E2M2, Mode.TOWARD_NEGATIVE, -9) == Conversion(True, 2, 1, True, False)
    assert one(Format.E2M2, Mode.TOWARD_ZERO, 15) == Conversion(False, 2, 3, True, False)
    assert one(Format.E2M2, Mode.TOWARD_ZERO, 16) == Conversion(False, 2, 3, True, True)
    assert one(Format.E2M2, Mode.NEAREST_EVEN, 15, True) == Conversion(False, 2, 3, True, True)
    assert one(Format.E2M1, Mode.AWAY_FROM_ZERO, -5) == Conversion(True, 2, 1, True, False)
    assert one(Format.E2M3, Mode.NEAREST_EVEN, 19) == Conversion(False, 2, 2, True, False)
    return True


if __name__ == "__main__":
    assert check(convert_all)
