"""Rebuilds a number from its residues by Garner's method, after a computation was split over small moduli.

The number is found digit by digit in a mixed radix: with moduli m0, m1, ... it is d0 + m0 * (d1 + m1 * (...)),
where each digit is below its modulus. One more channel repeats the computation under a redundant modulus. It takes
no part in the recombination, and a number that disagrees with it is reported as a fault.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_CHANNELS = 6
MAX_MODULUS = 64


@dataclass(frozen=True)
class Channel:
    """The residue need not be reduced, and may be negative."""

    modulus: int
    residue: int


class Verdict(Enum):
    CONSISTENT = "consistent"
    FAULT = "fault"
    BAD_MODULUS = "bad modulus"
    SHARED_FACTOR = "shared factor"


@dataclass(frozen=True)
class Number:
    """`span` is the product of the moduli, and `value` the number from 0 to span - 1 that has all the residues.

    `digits` are its mixed-radix digits, lowest first. `signed` is the value if that is below half the span, and
    otherwise the value less the span.
    """

    span: int
    value: int
    digits: list[int]
    signed: int


@dataclass(frozen=True)
class Clash:
    """Two moduli in range, and their greatest common divisor, which is above 1."""

    first: int
    second: int
    divisor: int


@dataclass(frozen=True)
class Outcome:
    """The lists hold every modulus out of range and every clash, in order of position with the redundant one first."""

    verdict: Verdict
    number: Optional[Number]
    bad_moduli: list[int]
    clashes: list[Clash]


def pre(channels: list[Channel], redundant: Channel) -> bool:
    return len(channels) <= MAX_CHANNELS


def _euclid(a: int, b: int) -> tuple[int, int]:
    """Return the greatest common divisor, and a factor that takes `a` to it modulo `b`."""
    factor, next_factor = 1, 0
    while b != 0:
        quotient, remainder = divmod(a, b)
        a, b = b, remainder
        factor, next_factor = next_factor, factor - quotient * next_factor
    return a, factor


def _partition(moduli: list[int]) -> tuple[list[int], list[int]]:
    usable: list[int] = []
    bad: list[int] = []
    for modulus in moduli:
        if 1 <= modulus <= MAX_MODULUS:
            usable.append(modulus)
        else:
            bad.append(modulus)
    return usable, bad


def _clashes(moduli: list[int]) -> list[Clash]:
    clashes: list[Clash] = []
    for index, first in enumerate(moduli):
        for second in moduli[index + 1 :]:
            divisor, _ = _euclid(first, second)
            if divisor != 1:
                clashes.append(Clash(first, second, divisor))
    return clashes


def _digits(channels: list[Channel]) -> list[int]:
    digits: list[int] = []
    for channel in channels:
        digit = channel.residue % channel.modulus
        for earlier, known in zip(channels, digits):
            _, inverse = _euclid(earlier.modulus, channel.modulus)
            digit = (digit - known) * inverse % channel.modulus
        digits.append(digit)
    return digits


def _reduce(digits: list[int], moduli: list[int], target: int) -> int:
    """Return the residue under a further modulus, without forming the whole number."""
    residue = 0
    for digit, modulus in zip(reversed(digits), reversed(moduli)):
        residue = (residue * modulus + digit) % target
    return residue


def _assemble(digits: list[int], moduli: list[int]) -> Number:
    value, weight = 0, 1
    for digit, modulus in zip(digits, moduli):
        value += digit * weight
        weight *= modulus
    signed = value if 2 * value < weight else value - weight
    return Number(weight, value, digits, signed)


def recombine(channels: list[Channel], redundant: Channel) -> Outcome:
    """Return the number and whether it agrees with the redundant channel.

    There is no number if some modulus is not from 1 to MAX_MODULUS or, failing that, if two have a common factor.
    Both rules include the redundant modulus.
    """
    moduli = [channel.modulus for channel in channels]
    usable, bad = _partition([redundant.modulus] + moduli)
    clashes = _clashes(usable)
    if bad or clashes:
        return Outcome(Verdict.BAD_MODULUS if bad else Verdict.SHARED_FACTOR, None, bad, clashes)
    digits = _digits(channels)
    expected = _reduce(digits, moduli, redundant.modulus)
    agrees = expected == redundant.residue % redundant.modulus
    return Outcome(Verdict.CONSISTENT if agrees else Verdict.FAULT, _assemble(digits, moduli), [], [])


def check(candidate: Callable[[list[Channel], Channel], Outcome]) -> bool:
    three = [Channel(3, 2), Channel(5, 3), Channel(7, 2)]
    assert candidate(three, Channel(11, 1)) == Outcome(Verdict.CONSISTENT, Number(105, 23, [2, 2, 1], 23), [], [])
    assert candidate(three, Channel(11, 2)) == Outcome(Verdict.FAULT, Number(105, 23, [2, 2, 1], 23), [], [])
    pair = [Channel(4, -1), Channel(9, 17)]
    assert candidate(pair, Channel(5, 0)) == Outcome(Verdict.CONSISTENT, Number(36, 35, [3, 8], -1), [], [])
    assert candidate([Channel(2, 1)], Channel(3, 4)) == Outcome(Verdict.CONSISTENT, Number(2, 1, [1], -1), [], [])
    assert candidate([], Channel(64, 0)) == Outcome(Verdict.CONSISTENT, Number(1, 0, [], 0), [], [])
    assert candidate(pair, Channel(6, 5)) == Outcome(Verdict.SHARED_FACTOR, None, [], [Clash(6, 4, 2), Clash(6, 9, 3)])
    assert candidate(pair, Channel(0, 5)) == Outcome(Verdict.BAD_MODULUS, None, [0], [])
    assert candidate([Channel(65, 1)], Channel(5, 1)) == Outcome(Verdict.BAD_MODULUS, None, [65], [])
    return True


if __name__ == "__main__":
    assert check(recombine)
