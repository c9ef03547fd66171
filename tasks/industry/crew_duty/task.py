"""Checks a crew member's roster against limits on rest, duty and flight time. It follows no particular regulation.

Times are whole hours from a midnight, and may be negative. A span includes its start and not its stop.
Flight time is checked in the window that ends with each flying duty. That is enough: if no such window is over the
limit, then no window of that length is, wherever it lies. An hour counts once, even if duties overlap.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_DUTIES = 6
HORIZON = 48
MAX_HOURS = 24
NIGHT_START = 22
NIGHT_STOP = 2


class Kind(Enum):
    FLYING = "flying"
    POSITIONING = "positioning"
    STANDBY = "standby"


class Rule(Enum):
    REST = "rest"
    DUTY_LENGTH = "duty length"
    FLIGHT_TIME = "flight time"


@dataclass(frozen=True)
class Duty:
    kind: Kind
    start: int
    hours: int


@dataclass(frozen=True)
class Limits:
    min_rest: int
    max_duty: int
    window: int
    max_flight: int


@dataclass(frozen=True)
class Breach:
    """The duty at this position breaks the rule by `excess` hours, in the span from `start` to `stop`."""

    duty: int
    rule: Rule
    start: int
    stop: int
    excess: int


def pre(limits: Limits, roster: list[Duty]) -> bool:
    if len(roster) > MAX_DUTIES or limits.window > MAX_HOURS:
        return False
    return all(abs(duty.start) <= HORIZON and duty.hours <= MAX_HOURS for duty in roster)


def _stop(duty: Duty) -> int:
    return duty.start + max(duty.hours, 0)


def _charged(duty: Duty) -> int:
    """Standby counts as half its length, rounded up."""
    hours = _stop(duty) - duty.start
    if duty.kind is Kind.STANDBY:
        return (hours + 1) // 2
    return hours


def _starts_at_night(duty: Duty) -> bool:
    hour = duty.start % 24
    return hour >= NIGHT_START or hour < NIGHT_STOP


def _duty_limit(limits: Limits, duty: Duty) -> int:
    """Positioning may last two hours longer than usual, and flying that starts at night an hour less."""
    if duty.kind is Kind.POSITIONING:
        return limits.max_duty + 2
    if duty.kind is Kind.FLYING and _starts_at_night(duty):
        return limits.max_duty - 1
    return limits.max_duty


def _flying_hours(roster: list[Duty]) -> set[int]:
    hours: set[int] = set()
    for duty in roster:
        if duty.kind is Kind.FLYING:
            hours.update(range(duty.start, _stop(duty)))
    return hours


def _rest(limits: Limits, position: int, previous: Duty, duty: Duty) -> Breach:
    """Rest must last the minimum, and as long as the previous duty counts. It is negative if the duty starts early."""
    owed = max(limits.min_rest, _charged(previous))
    rested = duty.start - _stop(previous)
    return Breach(position, Rule.REST, _stop(previous), duty.start, owed - rested)


def _duty_length(limits: Limits, position: int, duty: Duty) -> Breach:
    excess = _charged(duty) - _duty_limit(limits, duty)
    return Breach(position, Rule.DUTY_LENGTH, duty.start, _stop(duty), excess)


def _flight_time(limits: Limits, position: int, duty: Duty, flying: set[int]) -> Breach:
    """A negative window or limit counts as zero."""
    stop = _stop(duty)
    start = stop - max(limits.window, 0)
    flown = sum(1 for hour in flying if start <= hour < stop)
    return Breach(position, Rule.FLIGHT_TIME, start, stop, flown - max(limits.max_flight, 0))


def find_breaches(limits: Limits, roster: list[Duty]) -> list[Breach]:
    """Return every breach, in the order of the roster and, within a duty, in the order of Rule."""
    if not pre(limits, roster):
        raise ValueError("the roster or the window is too long")
    flying = _flying_hours(roster)
    findings: list[Breach] = []
    for position, duty in enumerate(roster):
        if position > 0:
            findings.append(_rest(limits, position, roster[position - 1], duty))
        findings.append(_duty_length(limits, position, duty))
        if duty.kind is Kind.FLYING:
            findings.append(_flight_time(limits, position, duty, flying))
    return [finding for finding in findings if finding.excess > 0]


def check(candidate: Callable[[Limits, list[Duty]], list[Breach]]) -> bool:
    limits = Limits(2, 4, 10, 6)
    early = Duty(Kind.FLYING, -4, 4)
    assert candidate(limits, []) == []
    assert candidate(limits, [early, Duty(Kind.FLYING, 4, 2)]) == []
    assert candidate(limits, [early, Duty(Kind.FLYING, 3, 3)]) == [
        Breach(1, Rule.REST, 0, 3, 1),
        Breach(1, Rule.FLIGHT_TIME, -4, 6, 1),
    ]
    assert candidate(limits, [Duty(Kind.STANDBY, 0, 9)]) == [Breach(0, Rule.DUTY_LENGTH, 0, 9, 1)]
    assert candidate(limits, [Duty(Kind.POSITIONING, -6, 1), early]) == [Breach(1, Rule.REST, -5, -4, 1)]
    assert candidate(limits, [early, early]) == [Breach(1, Rule.REST, 0, -4, 8)]
    assert candidate(limits, [Duty(Kind.FLYING, 22, 4)]) == [Breach(0, Rule.DUTY_LENGTH, 22, 26, 1)]
    assert candidate(limits, [Duty(Kind.POSITIONING, 0, 6)]) == []
    return True


if __name__ == "__main__":
    assert check(find_breaches)
