"""Finds how often a loop `for (i = start; i TEST limit; i += step)` runs, and plans how to unroll it.

The counter is a mathematical integer, which does not wrap. The unrolled form has a main loop whose body is repeated
`factor` times, and then a remainder loop for the fewer than `factor` trips left. Together they give the body the same
values of the counter as the original does, in the same order.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_DISTANCE = 60
MAX_FACTOR = 8


class Comparison(Enum):
    LESS = "<"
    AT_MOST = "<="
    GREATER = ">"
    AT_LEAST = ">="
    UNEQUAL = "!="


@dataclass(frozen=True)
class Loop:
    start: int
    test: Comparison
    limit: int
    step: int


class Counted(NamedTuple):
    start: int
    step: int
    trips: int


class Strategy(Enum):
    """The first that applies: there is no trip, there are at most `factor`, there is no remainder, or there is one."""

    DELETE = "delete"
    FLATTEN = "flatten"
    MAIN_ONLY = "main only"
    WITH_REMAINDER = "with remainder"


class Bounds(NamedTuple):
    lowest: int
    highest: int


@dataclass(frozen=True)
class Plan:
    """`exit_value` is the counter after the loop, and `bounds` are those of the values that the body sees, if any.

    The copies of the body add the `offsets` to the main loop's counter. The remainder starts where that counter stops.
    """

    trips: int
    exit_value: int
    bounds: Optional[Bounds]
    strategy: Strategy
    main: Counted
    offsets: list[int]
    remainder: Counted


def pre(loop: Loop, factor: int) -> bool:
    return abs(loop.limit - loop.start) <= MAX_DISTANCE and 1 <= factor <= MAX_FACTOR


def _trips_below(distance: int, step: int) -> Optional[int]:
    """Count the trips of a counter that runs from 0 while it is below the distance."""
    if distance <= 0:
        return 0
    if step <= 0:
        return None
    return (distance + step - 1) // step


def _trips_until(distance: int, step: int) -> Optional[int]:
    """Count the trips of a counter that runs from 0 until it equals the distance."""
    if distance == 0:
        return 0
    if step == 0:
        return None
    trips, missed_by = divmod(distance, step)
    return trips if trips > 0 and missed_by == 0 else None


def _trips(loop: Loop) -> Optional[int]:
    distance = loop.limit - loop.start
    if loop.test is Comparison.LESS:
        return _trips_below(distance, loop.step)
    if loop.test is Comparison.AT_MOST:
        return _trips_below(distance + 1, loop.step)
    if loop.test is Comparison.GREATER:
        return _trips_below(-distance, -loop.step)
    if loop.test is Comparison.AT_LEAST:
        return _trips_below(1 - distance, -loop.step)
    return _trips_until(distance, loop.step)


def _bounds(loop: Loop, trips: int) -> Optional[Bounds]:
    if trips == 0:
        return None
    last = loop.start + (trips - 1) * loop.step
    return Bounds(min(loop.start, last), max(loop.start, last))


def _strategy(trips: int, factor: int) -> Strategy:
    if trips == 0:
        return Strategy.DELETE
    if trips <= factor:
        return Strategy.FLATTEN
    if trips % factor == 0:
        return Strategy.MAIN_ONLY
    return Strategy.WITH_REMAINDER


def plan_unrolling(loop: Loop, factor: int) -> Optional[Plan]:
    """Return the plan, or None if the loop never ends."""
    trips = _trips(loop)
    if trips is None:
        return None
    groups, left = divmod(trips, factor)
    main = Counted(loop.start, factor * loop.step, groups)
    offsets = [copy * loop.step for copy in range(factor)]
    remainder = Counted(main.start + main.trips * main.step, loop.step, left)
    exit_value = loop.start + trips * loop.step
    return Plan(trips, exit_value, _bounds(loop, trips), _strategy(trips, factor), main, offsets, remainder)


def check(candidate: Callable[[Loop, int], Optional[Plan]]) -> bool:
    assert candidate(Loop(1, Comparison.LESS, 10, 2), 2) == Plan(
        5, 11, Bounds(1, 9), Strategy.WITH_REMAINDER, Counted(1, 4, 2), [0, 2], Counted(9, 2, 1)
    )
    assert candidate(Loop(3, Comparison.AT_LEAST, 0, -1), 2) == Plan(
        4, -1, Bounds(0, 3), Strategy.MAIN_ONLY, Counted(3, -2, 2), [0, -1], Counted(-1, -1, 0)
    )
    assert candidate(Loop(0, Comparison.UNEQUAL, 6, 3), 3) == Plan(
        2, 6, Bounds(0, 3), Strategy.FLATTEN, Counted(0, 9, 0), [0, 3, 6], Counted(0, 3, 2)
    )
    assert candidate(Loop(2, Comparison.GREATER, 2, 0), 1) == Plan(
        0, 2, None, Strategy.DELETE, Counted(2, 0, 0), [0], Counted(2, 0, 0)
    )
    assert candidate(Loop(0, Comparison.UNEQUAL, 7, 3), 2) is None
    assert candidate(Loop(2, Comparison.AT_MOST, 2, -1), 2) is None
    return True


if __name__ == "__main__":
    assert check(plan_unrolling)
