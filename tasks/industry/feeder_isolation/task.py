"""Locates and isolates a fault on a distribution feeder whose breaker has tripped, and restores what it can.

The sections lie in a line, numbered from the substation. Each may have a fault indicator and a remote switch at its
head, the end nearer the substation. The head of section 0 is the breaker, which always counts as a switch and as a
tripped indicator. An open tie at the far end leads to another feeder. A position is the head of the section with
that number, or the far end if it is the number of sections. No section in which the fault may lie is given power.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_SECTIONS = 12
COLD_LOAD_FACTOR = 2


class Indicator(Enum):
    TRIPPED = "tripped"
    CLEAR = "clear"
    ABSENT = "absent"


class Supply(Enum):
    SUBSTATION = "substation"
    ISOLATED = "isolated"
    WAITING = "waiting"
    TIE = "tie"


@dataclass(frozen=True)
class Section:
    """A heating load draws COLD_LOAD_FACTOR times as much when its power returns."""

    indicator: Indicator
    switch: bool
    load: int
    heating: bool


@dataclass(frozen=True)
class Plan:
    """The fault lies between the last tripped indicator and the next clear one, or the far end if there is none.

    `upstream` and `downstream` are the nearest switches around that stretch. The tie feeds the sections from
    `tie_from` on: as many as a switch at or beyond `downstream` allows within its capacity. The far end stands in for
    either of these two if no switch will do. `unserved` is the ordinary load that is left without power.
    `suspects` counts the indicators between the breaker and the fault that are clear, and so have failed.
    """

    fault_start: int
    fault_stop: int
    upstream: int
    downstream: int
    tie_from: int
    supplies: list[Supply]
    unserved: int
    suspects: int


def pre(sections: list[Section], capacity: int) -> bool:
    return 0 < len(sections) <= MAX_SECTIONS and all(section.load >= 0 for section in sections)


def _locate(sections: list[Section]) -> tuple[int, int]:
    start = 0
    for number, section in enumerate(sections):
        if section.indicator is Indicator.TRIPPED:
            start = number
    stop = start + 1
    while stop < len(sections) and sections[stop].indicator is not Indicator.CLEAR:
        stop += 1
    return start, stop


def _suspects(sections: list[Section], start: int) -> int:
    passed = sections[1:start]
    return sum(1 for section in passed if section.indicator is Indicator.CLEAR)


def _isolate(sections: list[Section], start: int, stop: int) -> tuple[int, int]:
    upstream = start
    while upstream > 0 and not sections[upstream].switch:
        upstream -= 1
    downstream = stop
    while downstream < len(sections) and not sections[downstream].switch:
        downstream += 1
    return upstream, downstream


def _pickup(section: Section) -> int:
    if section.heating:
        return COLD_LOAD_FACTOR * section.load
    return section.load


def _tie_from(sections: list[Section], downstream: int, capacity: int) -> int:
    position = len(sections)
    demand = 0
    for number in reversed(range(downstream, len(sections))):
        demand += _pickup(sections[number])
        if demand > capacity:
            break
        if sections[number].switch:
            position = number
    return position


def _supply(number: int, upstream: int, downstream: int, tie_from: int) -> Supply:
    if number < upstream:
        return Supply.SUBSTATION
    if number < downstream:
        return Supply.ISOLATED
    if number < tie_from:
        return Supply.WAITING
    return Supply.TIE


def plan_restoration(sections: list[Section], capacity: int) -> Plan:
    """Plan the switching, given the load that the tie can take on."""
    start, stop = _locate(sections)
    upstream, downstream = _isolate(sections, start, stop)
    tie_from = _tie_from(sections, downstream, capacity)
    supplies = [_supply(number, upstream, downstream, tie_from) for number in range(len(sections))]
    unserved = 0
    for section, supply in zip(sections, supplies):
        if supply in (Supply.ISOLATED, Supply.WAITING):
            unserved += section.load
    return Plan(start, stop, upstream, downstream, tie_from, supplies, unserved, _suspects(sections, start))


def check(candidate: Callable[[list[Section], int], Plan]) -> bool:
    tripped, clear, absent = Indicator
    fed, isolated, waiting, tie = Supply
    assert candidate([Section(clear, False, 4, False)], 9) == Plan(0, 1, 0, 1, 1, [isolated], 4, 0)
    line = [
        Section(absent, False, 1, False),
        Section(clear, True, 2, False),
        Section(tripped, False, 3, True),
        Section(absent, True, 1, False),
        Section(clear, False, 1, False),
        Section(clear, True, 2, True),
        Section(absent, True, 3, False),
    ]
    assert candidate(line, 7) == Plan(2, 4, 1, 5, 5, [fed] + [isolated] * 4 + [tie, tie], 7, 1)
    assert candidate(line, 6) == Plan(2, 4, 1, 5, 6, [fed] + [isolated] * 4 + [waiting, tie], 9, 1)
    assert candidate(line, 2).tie_from == 7
    return True


if __name__ == "__main__":
    assert check(plan_restoration)
