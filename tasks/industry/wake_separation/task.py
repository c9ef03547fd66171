"""Times a fixed sequence of landings and take-offs on one runway. Times are in steps of 20 seconds.

Each flight must keep its separation from every flight before it, not only the last: a take-off between two landings
does not remove the wake of the first. It may not use the runway before it is ready, or during a closure.
The separations are examples, and follow no published table.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_FLIGHTS = 8
MAX_TIME = 120
LANDING_GAP = 3
TAKE_OFF_GAP = 2
MIXED_GAP = 1


class Wake(Enum):
    LIGHT = 0
    MEDIUM = 1
    HEAVY = 2
    SUPER = 3


@dataclass(frozen=True)
class Flight:
    """`latest` is the last time that its fuel or its departure slot allows, if there is such a limit."""

    wake: Wake
    landing: bool
    ready: int
    latest: Optional[int]


@dataclass(frozen=True)
class Closure:
    """The runway is closed from `start` on, and is open again at `stop`."""

    start: int
    stop: int


@dataclass(frozen=True)
class Runway:
    low_visibility: bool
    wet: bool
    closures: list[Closure]


@dataclass(frozen=True)
class Schedule:
    """Each flight has a time and a delay, which is how long it waits once it is ready.

    `late` holds, in ascending order, the positions of the flights whose time is after their latest. They keep their
    places in the sequence.
    """

    times: list[int]
    delays: list[int]
    late: list[int]


def pre(runway: Runway, flights: list[Flight]) -> bool:
    if len(flights) > MAX_FLIGHTS:
        return False
    if any(closure.stop > MAX_TIME for closure in runway.closures):
        return False
    return all(abs(flight.ready) <= MAX_TIME for flight in flights)


def _wake_gap(leader: Wake, follower: Wake) -> int:
    """Return the extra time for the leader's wake to fade."""
    classes = leader.value - follower.value
    if classes > 0:
        return 2 * classes
    if classes == 0 and leader in (Wake.HEAVY, Wake.SUPER):
        return 1
    return 0


def _separation(runway: Runway, leader: Flight, follower: Flight) -> int:
    """Wake matters only between flights of the same kind.

    A landing needs a step more before it in low visibility, and a step more after it on a wet runway.
    """
    if leader.landing != follower.landing:
        gap = MIXED_GAP
    elif leader.landing:
        gap = LANDING_GAP + _wake_gap(leader.wake, follower.wake)
    else:
        gap = TAKE_OFF_GAP + _wake_gap(leader.wake, follower.wake)
    if runway.low_visibility and follower.landing:
        gap += 1
    if runway.wet and leader.landing:
        gap += 1
    return gap


def _next_open(closures: list[Closure], time: int) -> int:
    for closure in sorted(closures, key=lambda closure: closure.start):
        if closure.start > time:
            break
        time = max(time, closure.stop)
    return time


def _times(runway: Runway, flights: list[Flight]) -> list[int]:
    times: list[int] = []
    for flight in flights:
        earliest = flight.ready
        for leader, time in zip(flights, times):
            earliest = max(earliest, time + _separation(runway, leader, flight))
        times.append(_next_open(runway.closures, earliest))
    return times


def _late(flights: list[Flight], times: list[int]) -> list[int]:
    late: list[int] = []
    for position, flight in enumerate(flights):
        if flight.latest is not None and times[position] > flight.latest:
            late.append(position)
    return late


def schedule_runway(runway: Runway, flights: list[Flight]) -> Schedule:
    """Give each flight in turn the earliest time that the rules allow."""
    if not pre(runway, flights):
        raise ValueError("too many flights, or a time beyond the planning horizon")
    times = _times(runway, flights)
    delays = [time - flight.ready for flight, time in zip(flights, times)]
    return Schedule(times, delays, _late(flights, times))


def check(candidate: Callable[[Runway, list[Flight]], Schedule]) -> bool:
    clear = Runway(False, False, [])
    heavy, light = Flight(Wake.HEAVY, True, 0, None), Flight(Wake.LIGHT, True, 2, 6)
    leaving = Flight(Wake.MEDIUM, False, 0, 1)
    assert candidate(clear, []) == Schedule([], [], [])
    assert candidate(clear, [heavy, leaving, light]) == Schedule([0, 1, 7], [0, 1, 5], [2])
    assert candidate(clear, [light, heavy, heavy]) == Schedule([2, 5, 9], [0, 5, 9], [])
    assert candidate(clear, [Flight(Wake.SUPER, False, 1, None), leaving]) == Schedule([1, 7], [0, 7], [1])
    assert candidate(Runway(True, False, []), [leaving, heavy]) == Schedule([0, 2], [0, 2], [])
    assert candidate(Runway(False, True, []), [heavy, leaving]) == Schedule([0, 2], [0, 2], [1])
    works = Runway(False, False, [Closure(4, 6), Closure(2, 4), Closure(8, 9)])
    assert candidate(works, [light, leaving]) == Schedule([6, 7], [4, 7], [1])
    return True


if __name__ == "__main__":
    assert check(schedule_runway)
