"""Converts between pressure altitude, as a level in hundreds of feet, and the Gillham code of a Mode C reply.

It covers the twelve data pulses only, without framing or timing. From the lowest level up, levels form bands of five.
Eight pulses give the band in reflected binary code, and three the step within it, counted downwards in odd bands.
Decoding and encoding undo each other, and the codes of neighbouring levels differ in exactly one pulse.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional


class Pulse(Enum):
    """In order of transmission. Each has the position of its digit in a `Code`, and its weight in that digit."""

    C1 = (2, 1)
    A1 = (0, 1)
    C2 = (2, 2)
    A2 = (0, 2)
    C4 = (2, 4)
    A4 = (0, 4)
    B1 = (1, 1)
    D1 = (3, 1)
    B2 = (1, 2)
    D2 = (3, 2)
    B4 = (1, 4)
    D4 = (3, 4)


class Harness(Enum):
    """The wires that an encoder has. The value is the highest level that they can carry."""

    NINE_WIRE = 307
    TEN_WIRE = 627
    ELEVEN_WIRE = 1267


class Fault(Enum):
    NOT_OCTAL = "not octal"
    D1_PRESENT = "D1 present"
    BAD_STEP = "bad step"


class Code(NamedTuple):
    a: int
    b: int
    c: int
    d: int


class Decoded(NamedTuple):
    """Has either the first fault that applies, or a level. `pulses` are those present, if the digits are octal."""

    fault: Optional[Fault]
    level: Optional[int]
    pulses: list[Pulse]


LOWEST_LEVEL = -12
BAND_PULSES = [Pulse.D2, Pulse.D4, Pulse.A1, Pulse.A2, Pulse.A4, Pulse.B1, Pulse.B2, Pulse.B4]
STEP_PULSES = [Pulse.C1, Pulse.C2, Pulse.C4]
STEP_PATTERNS = [0b001, 0b011, 0b010, 0b110, 0b100]


def _pulses(code: Code) -> list[Pulse]:
    present: list[Pulse] = []
    for pulse in Pulse:
        position, weight = pulse.value
        if code[position] & weight:
            present.append(pulse)
    return present


def _code(present: list[Pulse]) -> Code:
    digits = [0, 0, 0, 0]
    for pulse in present:
        position, weight = pulse.value
        digits[position] += weight
    return Code(*digits)


def _gather(present: list[Pulse], order: list[Pulse]) -> int:
    bits = 0
    for pulse in order:
        bits = 2 * bits + (pulse in present)
    return bits


def _scatter(bits: int, order: list[Pulse]) -> list[Pulse]:
    return [pulse for shift, pulse in enumerate(reversed(order)) if bits >> shift & 1]


def _from_reflected(bits: int) -> int:
    number = 0
    while bits:
        number ^= bits
        bits >>= 1
    return number


def encode(level: int, harness: Harness) -> Optional[Code]:
    """Return the level's code, or None if it is below LOWEST_LEVEL or too high for the harness."""
    if not LOWEST_LEVEL <= level <= harness.value:
        return None
    band, step = divmod(level - LOWEST_LEVEL, 5)
    if band % 2 == 1:
        step = 4 - step
    coarse = _scatter(band ^ (band >> 1), BAND_PULSES)
    fine = _scatter(STEP_PATTERNS[step], STEP_PULSES)
    return _code(coarse + fine)


def decode(code: Code) -> Decoded:
    """Return the level that has this code, or the reason why none has."""
    if not all(0 <= digit <= 7 for digit in code):
        return Decoded(Fault.NOT_OCTAL, None, [])
    present = _pulses(code)
    if Pulse.D1 in present:
        return Decoded(Fault.D1_PRESENT, None, present)
    pattern = _gather(present, STEP_PULSES)
    if pattern not in STEP_PATTERNS:
        return Decoded(Fault.BAD_STEP, None, present)
    band = _from_reflected(_gather(present, BAND_PULSES))
    step = STEP_PATTERNS.index(pattern)
    if band % 2 == 1:
        step = 4 - step
    return Decoded(None, LOWEST_LEVEL + 5 * band + step, present)


def check(encoder: Callable[[int, Harness], Optional[Code]], decoder: Callable[[Code], Decoded]) -> bool:
    assert encoder(-10, Harness.NINE_WIRE) == Code(0, 0, 2, 0)
    assert encoder(0, Harness.NINE_WIRE) == Code(0, 6, 2, 0)
    assert encoder(-13, Harness.ELEVEN_WIRE) is None
    assert encoder(308, Harness.NINE_WIRE) is None
    assert encoder(308, Harness.TEN_WIRE) == Code(1, 0, 4, 4)
    assert encoder(1267, Harness.ELEVEN_WIRE) == Code(0, 0, 4, 2)
    assert decoder(Code(0, 6, 2, 0)) == Decoded(None, 0, [Pulse.C2, Pulse.B2, Pulse.B4])
    assert decoder(Code(1, 0, 4, 4)).level == 308
    assert decoder(Code(0, 8, 2, 0)) == Decoded(Fault.NOT_OCTAL, None, [])
    assert decoder(Code(0, 0, 0, 1)) == Decoded(Fault.D1_PRESENT, None, [Pulse.D1])
    assert decoder(Code(0, 0, 5, 0)) == Decoded(Fault.BAD_STEP, None, [Pulse.C1, Pulse.C4])
    return True


if __name__ == "__main__":
    assert check(encode, decode)
