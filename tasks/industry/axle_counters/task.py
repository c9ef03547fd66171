"""Train detection on a single line by counting axles.

Section s lies between counting heads s and s + 1, so neighbours share a head. What leaves one section enters the
next: until a section is reset, the counts add up to the axles that came onto the line less those that left it.

The evaluator fails safe. A section is disturbed once one of its heads reports a failure, or its count falls below
zero or exceeds MAX_AXLES, and only a reset ends that. A reset never clears a section by itself: a train must first
sweep it. That has happened once the count is zero although the net movement past the heads since the reset is not,
so a train that enters and then backs out the same way proves nothing.
"""

from dataclasses import dataclass
from enum import Enum

MAX_SECTIONS = 6
MAX_AXLES = 8


class State(Enum):
    CLEAR = "clear"
    OCCUPIED = "occupied"
    AWAITING_SWEEP = "awaiting_sweep"
    DISTURBED = "disturbed"


class Direction(Enum):
    UNKNOWN = "unknown"
    UP = "up"
    DOWN = "down"


class Outcome(Enum):
    ACCEPTED = "accepted"
    UNKNOWN_SECTION = "unknown_section"
    HEAD_FAILED = "head_failed"
    LAST_COUNT_INWARD = "last_count_inward"


@dataclass(frozen=True)
class Report:
    """`axles` is those counted in less those counted out since the last reset, whatever the state.

    `direction` is that of the latest count at either head, and unknown if there has been none since the last reset.
    """

    state: State
    axles: int
    direction: Direction


@dataclass
class _Section:
    """`lower` and `upper` are the net axles that have passed each head going up the line."""

    lower: int = 0
    upper: int = 0
    direction: Direction = Direction.UNKNOWN
    disturbed: bool = False
    awaiting_sweep: bool = False
    last_inward: bool = False


def _move(section: _Section, lower: int, upper: int) -> None:
    section.lower += lower
    section.upper += upper
    section.direction = Direction.UP if lower + upper > 0 else Direction.DOWN
    section.last_inward = lower > upper
    inside = section.lower - section.upper
    if not 0 <= inside <= MAX_AXLES:
        section.disturbed = True
    if inside == 0 and section.lower != 0:
        section.awaiting_sweep = False


def _describe(section: _Section) -> Report:
    inside = section.lower - section.upper
    if section.disturbed:
        return Report(State.DISTURBED, inside, section.direction)
    if section.awaiting_sweep:
        return Report(State.AWAITING_SWEEP, inside, section.direction)
    return Report(State.CLEAR if inside == 0 else State.OCCUPIED, inside, section.direction)


def pre_Evaluator(sections: int) -> bool:
    return 0 <= sections <= MAX_SECTIONS


class Evaluator:
    """Starts with every section clear and every head healthy. Messages from unknown heads are ignored."""

    def __init__(self, sections: int) -> None:
        self._sections = [_Section() for _ in range(sections)]
        self._failed: set[int] = set()

    def count(self, head: int, axles: int) -> None:
        """Axles pass a head: up the line if positive, down if negative. A count of zero is ignored.

        Counting goes on at a failed head and in a disturbed section.
        """
        if axles == 0:
            return
        if self._exists(head):
            _move(self._sections[head], axles, 0)
        if self._exists(head - 1):
            _move(self._sections[head - 1], 0, axles)

    def supervise(self, head: int, healthy: bool) -> None:
        """Record a head's self-test. A failure disturbs the sections on both sides, and recovery leaves them so."""
        if healthy:
            self._failed.discard(head)
            return
        self._failed.add(head)
        for number in (head - 1, head):
            if self._exists(number):
                self._sections[number].disturbed = True

    def reset(self, number: int) -> Outcome:
        """Zero a section's count and have it await a sweep, or give the first reason to change nothing.

        Neither head may have failed its latest self-test. Nor may the section's latest count have been inward,
        since a train is then likely to be inside.
        """
        if not self._exists(number):
            return Outcome.UNKNOWN_SECTION
        if number in self._failed or number + 1 in self._failed:
            return Outcome.HEAD_FAILED
        if self._sections[number].last_inward:
            return Outcome.LAST_COUNT_INWARD
        self._sections[number] = _Section(awaiting_sweep=True)
        return Outcome.ACCEPTED

    def report(self) -> list[Report]:
        """Describe each section. Being disturbed comes before awaiting a sweep, and that before the count."""
        return [_describe(section) for section in self._sections]

    def _exists(self, number: int) -> bool:
        return 0 <= number < len(self._sections)


def test_train_runs_through() -> None:
    line = Evaluator(2)
    line.count(0, 4)
    line.count(1, 3)
    line.count(7, 1)
    assert line.report() == [Report(State.OCCUPIED, 1, Direction.UP), Report(State.OCCUPIED, 3, Direction.UP)]
    line.count(1, 1)
    line.count(2, 4)
    assert line.report() == [Report(State.CLEAR, 0, Direction.UP)] * 2


def test_impossible_counts() -> None:
    line = Evaluator(2)
    line.count(1, 2)
    line.count(1, -2)
    line.count(2, -8)
    assert line.report() == [Report(State.DISTURBED, 0, Direction.DOWN), Report(State.OCCUPIED, 8, Direction.DOWN)]
    line.count(2, -1)
    assert line.report()[1] == Report(State.DISTURBED, 9, Direction.DOWN)


def test_reset_and_sweep() -> None:
    line = Evaluator(1)
    line.count(0, 4)
    line.supervise(1, False)
    assert line.reset(1) is Outcome.UNKNOWN_SECTION
    assert line.reset(0) is Outcome.HEAD_FAILED
    line.supervise(1, True)
    line.count(1, 0)
    assert line.reset(0) is Outcome.LAST_COUNT_INWARD
    line.count(1, 3)
    assert line.report() == [Report(State.DISTURBED, 1, Direction.UP)]
    assert line.reset(0) is Outcome.ACCEPTED
    assert line.report() == [Report(State.AWAITING_SWEEP, 0, Direction.UNKNOWN)]
    line.count(0, 2)
    line.count(0, -2)
    assert line.report() == [Report(State.AWAITING_SWEEP, 0, Direction.DOWN)]
    line.count(1, -2)
    line.count(0, -2)
    assert line.report() == [Report(State.CLEAR, 0, Direction.DOWN)]


if __name__ == "__main__":
    test_train_runs_through()
    test_impossible_counts()
    test_reset_and_sweep()
