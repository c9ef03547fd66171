"""Checks a fixed-time plan for the traffic signals of a junction, which repeats every `cycle` seconds.

Each signal group is green in its windows, which may run over the end of the cycle. Windows that touch or overlap make
one green period. Groups that conflict must never be green together, and after the green of the one ends, the intergreen
time must pass before that of the other begins. The times are examples, and follow no national standard.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_CYCLE = 30
MAX_ITEMS = 8
MAX_RED = 9
ENTERING_SPEED = 8


class Traffic(Enum):
    VEHICLES = "vehicles"
    CYCLISTS = "cyclists"
    PEDESTRIANS = "pedestrians"


MIN_GREEN = {Traffic.VEHICLES: 3, Traffic.CYCLISTS: 2, Traffic.PEDESTRIANS: 4}
AMBER = {Traffic.VEHICLES: 2, Traffic.CYCLISTS: 1, Traffic.PEDESTRIANS: 0}
CLEARING_SPEED = {Traffic.VEHICLES: 7, Traffic.CYCLISTS: 4, Traffic.PEDESTRIANS: 1}


@dataclass(frozen=True)
class Window:
    """The start is taken modulo the cycle. A window of length 0 or less is empty."""

    start: int
    length: int


@dataclass(frozen=True)
class Group:
    traffic: Traffic
    windows: list[Window]


@dataclass(frozen=True)
class Conflict:
    """One direction of a conflict: the positions of two groups, and the metres of each to the place where they meet."""

    clearing: int
    entering: int
    clearing_metres: int
    entering_metres: int


class Fault(Enum):
    SHORT_GREEN = 0
    LONG_RED = 1
    UNKNOWN_GROUP = 2
    BOTH_GREEN = 3
    SHORT_INTERGREEN = 4


class Finding(NamedTuple):
    """The position is that of a group for the first two faults, and that of a conflict for the others."""

    fault: Fault
    position: int


def pre(cycle: int, groups: list[Group], conflicts: list[Conflict]) -> bool:
    return 1 <= cycle <= MAX_CYCLE and len(groups) <= MAX_ITEMS and len(conflicts) <= MAX_ITEMS


def _green_seconds(cycle: int, group: Group) -> set[int]:
    return {(window.start + k) % cycle for window in group.windows for k in range(min(window.length, cycle))}


def _periods(cycle: int, green: set[int]) -> list[Window]:
    """List the green periods in order of start. A group that is always green, or never, has none."""
    periods = []
    for start in sorted(green):
        if (start - 1) % cycle in green:
            continue
        length = 1
        while (start + length) % cycle in green:
            length += 1
        periods.append(Window(start, length))
    return periods


def _gap(cycle: int, ending: Window, beginning: Window) -> int:
    return (beginning.start - ending.start - ending.length) % cycle


def _intergreen(traffic: Traffic, conflict: Conflict) -> int:
    """The amber, plus the time to clear rounded up, less the time to enter rounded down."""
    to_clear = -(-conflict.clearing_metres // CLEARING_SPEED[traffic])
    return AMBER[traffic] + to_clear - conflict.entering_metres // ENTERING_SPEED


def _group_faults(cycle: int, group: Group) -> list[Fault]:
    green = _green_seconds(cycle, group)
    periods = _periods(cycle, green)
    faults = []
    if any(period.length < MIN_GREEN[group.traffic] for period in periods):
        faults.append(Fault.SHORT_GREEN)
    reds = [_gap(cycle, period, following) for period, following in zip(periods, periods[1:] + periods[:1])]
    if not green or any(red > MAX_RED for red in reds):
        faults.append(Fault.LONG_RED)
    return faults


def _conflict_faults(cycle: int, groups: list[Group], conflict: Conflict) -> list[Fault]:
    if not (0 <= conflict.clearing < len(groups) and 0 <= conflict.entering < len(groups)):
        return [Fault.UNKNOWN_GROUP]
    first = _green_seconds(cycle, groups[conflict.clearing])
    second = _green_seconds(cycle, groups[conflict.entering])
    faults = [Fault.BOTH_GREEN] if first & second else []
    needed = _intergreen(groups[conflict.clearing].traffic, conflict)
    gaps = [_gap(cycle, ending, other) for ending in _periods(cycle, first) for other in _periods(cycle, second)]
    if any(gap < needed for gap in gaps):
        faults.append(Fault.SHORT_INTERGREEN)
    return faults


def review_plan(cycle: int, groups: list[Group], conflicts: list[Conflict]) -> list[Finding]:
    """Return every finding once, in order of fault and then of position.

    Besides the conflicts, it finds green periods below the minimum, and more than MAX_RED seconds on end without green.
    """
    findings = []
    for position, group in enumerate(groups):
        findings += [Finding(fault, position) for fault in _group_faults(cycle, group)]
    for position, conflict in enumerate(conflicts):
        findings += [Finding(fault, position) for fault in _conflict_faults(cycle, groups, conflict)]
    return sorted(findings, key=lambda finding: (finding.fault.value, finding.position))


def check(candidate: Callable[[int, list[Group], list[Conflict]], list[Finding]]) -> bool:
    road = Group(Traffic.VEHICLES, [Window(11, 3)])
    crossing = Group(Traffic.PEDESTRIANS, [Window(5, 2), Window(7, 2)])
    assert candidate(12, [road, crossing], [Conflict(0, 1, 7, 0), Conflict(1, 0, 3, 8)]) == []
    assert candidate(12, [road, crossing], [Conflict(0, 1, 8, 0), Conflict(1, 0, 3, 7)]) == [
        Finding(Fault.SHORT_INTERGREEN, 0),
        Finding(Fault.SHORT_INTERGREEN, 1),
    ]
    assert candidate(13, [road, crossing], []) == [Finding(Fault.LONG_RED, 0)]
    lane = Group(Traffic.CYCLISTS, [Window(0, 1)])
    assert candidate(6, [road, lane], [Conflict(1, 0, 0, 0), Conflict(0, 2, 0, 0)]) == [
        Finding(Fault.SHORT_GREEN, 1),
        Finding(Fault.UNKNOWN_GROUP, 1),
        Finding(Fault.BOTH_GREEN, 0),
    ]
    assert candidate(1, [Group(Traffic.CYCLISTS, []), lane], []) == [Finding(Fault.LONG_RED, 0)]
    return True


if __name__ == "__main__":
    assert check(review_plan)
