"""Chooses the baud rate generator's setting for a serial port.

The port divides its clock by a prescaler, then by a divisor, and takes several of the resulting ticks for each bit.
The rate is seldom exactly the one wanted. A setting is usable if its error and the clock's drift together stay within
the tolerance of the frame. Errors are relative to the wanted rate, in parts per million, rounded down.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MILLION = 1_000_000
MAX_DIVISOR = 64


class Prescaler(Enum):
    BY_1 = 1
    BY_2 = 2
    BY_8 = 8


class Oversampling(Enum):
    TIMES_4 = 4
    TIMES_8 = 8
    TIMES_16 = 16


class Word(Enum):
    SEVEN = 7
    EIGHT = 8
    NINE = 9


@dataclass(frozen=True)
class Port:
    clock_hz: int
    drift_ppm: int
    prescalers: list[Prescaler]
    oversamplings: list[Oversampling]
    max_divisor: int


@dataclass(frozen=True)
class Line:
    baud: int
    word: Word
    parity: bool


class Setting(NamedTuple):
    prescaler: Prescaler
    oversampling: Oversampling
    divisor: int


class Plan(NamedTuple):
    setting: Setting
    actual_baud: int
    error_ppm: int
    usable: bool
    register: int


def pre(port: Port, line: Line) -> bool:
    return port.clock_hz >= 0 and port.drift_ppm >= 0 and 0 <= port.max_divisor <= MAX_DIVISOR and line.baud > 0


def _min_divisor(oversampling: Oversampling) -> int:
    """At four ticks a bit, the input filter needs a divisor of at least 2."""
    return 2 if oversampling is Oversampling.TIMES_4 else 1


def _frame_bits(line: Line) -> int:
    """Count the bits from the start bit to the first stop bit."""
    bits = 1 + line.word.value + 1
    return bits + 1 if line.parity else bits


def _tolerance_ppm(line: Line, oversampling: Oversampling) -> int:
    """Over a frame, the two ends may move apart by half a bit less one tick. This end may use half of that."""
    ticks = oversampling.value
    margin = ticks // 2 - 1
    return MILLION * margin // (2 * ticks * _frame_bits(line))


def _register(line: Line, setting: Setting) -> int:
    """Pack the control register. From the top: word length, parity, oversampling, prescaler, and the divisor less 1."""
    fields = [
        (line.word.value - Word.SEVEN.value, 2),
        (int(line.parity), 1),
        (setting.oversampling.value // 8, 2),
        (setting.prescaler.value.bit_length() - 1, 2),
        (setting.divisor - 1, 6),
    ]
    register = 0
    for value, width in fields:
        register = (register << width) + value
    return register


def _assess(port: Port, line: Line, setting: Setting) -> Plan:
    cycles = setting.prescaler.value * setting.oversampling.value * setting.divisor
    ideal_clock = line.baud * cycles
    error = MILLION * abs(port.clock_hz - ideal_clock) // ideal_clock
    nearest_baud = (2 * port.clock_hz + cycles) // (2 * cycles)
    usable = error + port.drift_ppm <= _tolerance_ppm(line, setting.oversampling)
    return Plan(setting, nearest_baud, error, usable, _register(line, setting))


def _nearest_divisors(port: Port, line: Line, prescaler: Prescaler, oversampling: Oversampling) -> list[int]:
    """The error falls as the divisor nears the exact ratio, so only the two beside that ratio need to be tried."""
    lowest = _min_divisor(oversampling)
    if port.max_divisor < lowest:
        return []
    below = port.clock_hz // (line.baud * prescaler.value * oversampling.value)
    return [min(max(divisor, lowest), port.max_divisor) for divisor in (below, below + 1)]


def _rank(plan: Plan) -> tuple[bool, int, int, int, int]:
    prescaler, oversampling, divisor = plan.setting
    return not plan.usable, plan.error_ppm, -oversampling.value, -prescaler.value, divisor


def choose_setting(port: Port, line: Line) -> Optional[Plan]:
    """Return the best of all the settings that the port supports, or None if it supports none.

    A usable setting is better than one that is not. After that the least error decides, then the highest oversampling,
    the largest prescaler, and the smallest divisor. The actual rate is rounded to the nearest whole number, halves up.
    """
    best: Optional[Plan] = None
    for prescaler in port.prescalers:
        for oversampling in port.oversamplings:
            for divisor in _nearest_divisors(port, line, prescaler, oversampling):
                plan = _assess(port, line, Setting(prescaler, oversampling, divisor))
                if best is None or _rank(plan) < _rank(best):
                    best = plan
    return best


def check(candidate: Callable[[Port, Line], Optional[Plan]]) -> bool:
    by1, by2, by8 = Prescaler
    x4, x8, x16 = Oversampling
    slow, fast = Line(9600, Word.EIGHT, False), Line(115200, Word.EIGHT, True)
    crystal = Port(1843200, 50, [by1, by2, by8], [x8, x16], 16)
    assert candidate(crystal, slow) == Plan(Setting(by2, x16, 6), 9600, 0, True, 2629)
    assert candidate(crystal, fast) == Plan(Setting(by1, x16, 1), 115200, 0, True, 3584)
    internal = Port(16000000, 0, [by1], [x16], 12)
    assert candidate(internal, fast) == Plan(Setting(by1, x16, 9), 111111, 35493, False, 3592)
    assert candidate(Port(100, 0, [by1], [x4, x8], 30), Line(1, Word.SEVEN, False)) == Plan(
        Setting(by1, x4, 25), 1, 0, True, 24
    )
    assert candidate(Port(100, 0, [by8], [x4], 1), slow) is None
    assert candidate(Port(100, 0, [], [x8], 5), slow) is None
    assert candidate(Port(51, 0, [by1], [x8], 4), Line(2, Word.NINE, True)) == Plan(
        Setting(by1, x8, 3), 2, 62500, False, 5378
    )
    return True


if __name__ == "__main__":
    assert check(choose_setting)
