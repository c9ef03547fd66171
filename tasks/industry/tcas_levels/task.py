"""Classifies nearby aircraft and ranks them for a traffic display.

It takes from TCAS II only the ideas of sensitivity levels and of range and vertical tau tests. The thresholds are
rounded and the logic is not the standard's. Altitudes are in hundreds of feet, ranges in tenths of a nautical mile, and
times in whole steps of five seconds. Rates are per step, and are taken to stay constant.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional


class Limits(NamedTuple):
    """An intruder breaks these limits if it passes both tests, each now or at some step up to `tau`.

    The range test is that its range is at most `distance`. The vertical test is that it is within `height` of our
    altitude or has crossed it.
    """

    tau: int
    distance: int
    height: int


MAX_INTRUDERS = 10
MAX_SHOWN = 3
LOWEST_LEVEL = 2
DESCENT_FLOOR = 12
LEVEL_FLOORS = (10, 24, 50, 100)
TRAFFIC_LIMITS = {2: Limits(4, 3, 8), 3: Limits(5, 3, 8), 4: Limits(6, 5, 8), 5: Limits(8, 8, 8), 6: Limits(9, 10, 8)}
RESOLUTION_LIMITS = {3: Limits(3, 2, 6), 4: Limits(4, 4, 6), 5: Limits(5, 6, 6), 6: Limits(6, 8, 6)}
PROXIMATE_LIMITS = Limits(0, 60, 12)


class Kind(Enum):
    RESOLUTION = "resolution"
    TRAFFIC = "traffic"
    PROXIMATE = "proximate"


class Command(Enum):
    CLIMB = "climb"
    DESCEND = "descend"
    LEVEL_OFF = "level off"


@dataclass(frozen=True)
class Intruder:
    """The range falls at the rate `closure`. `above` and `climb` are relative to our aircraft.

    An intruder that reports no altitude passes every vertical test, but never causes a resolution advisory.
    """

    distance: int
    closure: int
    above: Optional[int]
    climb: int


@dataclass(frozen=True)
class Advisory:
    """`steps` is the first step at which the intruder passes the range test of the level's traffic limits, if any."""

    intruder: int
    kind: Kind
    steps: Optional[int]


@dataclass(frozen=True)
class Display:
    """There is a command only if the most urgent advisory is a resolution advisory.

    It is to climb, unless that intruder is above us. Then it is to descend, or to level off below DESCENT_FLOOR.
    """

    level: int
    shown: list[Advisory]
    hidden: int
    command: Optional[Command]


def pre(altitude: int, traffic_only: bool, intruders: list[Intruder]) -> bool:
    return len(intruders) <= MAX_INTRUDERS


def _level(altitude: int, traffic_only: bool) -> int:
    if traffic_only:
        return LOWEST_LEVEL
    return LOWEST_LEVEL + sum(altitude >= floor for floor in LEVEL_FLOORS)


def _steps_until(gap: int, closure: int, limit: int, tau: int) -> Optional[int]:
    if gap <= limit:
        return 0
    if closure <= 0:
        return None
    steps = (gap - limit + closure - 1) // closure
    return steps if steps <= tau else None


def _breaks(intruder: Intruder, limits: Limits) -> bool:
    if _steps_until(intruder.distance, intruder.closure, limits.distance, limits.tau) is None:
        return False
    if intruder.above is None:
        return True
    closure = -intruder.climb if intruder.above > 0 else intruder.climb
    return _steps_until(abs(intruder.above), closure, limits.height, limits.tau) is not None


def _kind(intruder: Intruder, level: int) -> Optional[Kind]:
    resolvable = level in RESOLUTION_LIMITS and intruder.above is not None
    if resolvable and _breaks(intruder, RESOLUTION_LIMITS[level]):
        return Kind.RESOLUTION
    if _breaks(intruder, TRAFFIC_LIMITS[level]):
        return Kind.TRAFFIC
    if _breaks(intruder, PROXIMATE_LIMITS):
        return Kind.PROXIMATE
    return None


def _rank(advisory: Advisory) -> tuple[int, bool, int, int]:
    severity = [Kind.RESOLUTION, Kind.TRAFFIC, Kind.PROXIMATE].index(advisory.kind)
    return severity, advisory.steps is None, advisory.steps or 0, advisory.intruder


def _command(altitude: int, intruders: list[Intruder], ranked: list[Advisory]) -> Optional[Command]:
    if not ranked or ranked[0].kind is not Kind.RESOLUTION:
        return None
    above = intruders[ranked[0].intruder].above
    if above is None or above <= 0:
        return Command.CLIMB
    return Command.DESCEND if altitude >= DESCENT_FLOOR else Command.LEVEL_OFF


def advise(altitude: int, traffic_only: bool, intruders: list[Intruder]) -> Display:
    """Show the MAX_SHOWN most urgent advisories, most urgent first, and count the others as hidden.

    The level rises by one at each floor that our altitude has reached, unless the crew has selected `traffic_only`.
    An intruder gets an advisory of the first kind whose limits it breaks, if any. Urgency goes by kind, then by fewest
    steps, with none last, and then by the intruder's place in the list.
    """
    level = _level(altitude, traffic_only)
    limits = TRAFFIC_LIMITS[level]
    advisories: list[Advisory] = []
    for number, intruder in enumerate(intruders):
        kind = _kind(intruder, level)
        if kind is not None:
            steps = _steps_until(intruder.distance, intruder.closure, limits.distance, limits.tau)
            advisories.append(Advisory(number, kind, steps))
    advisories.sort(key=_rank)
    return Display(level, advisories[:MAX_SHOWN], len(advisories[MAX_SHOWN:]), _command(altitude, intruders, advisories))


def check(candidate: Callable[[int, bool, list[Intruder]], Display]) -> bool:
    assert [candidate(altitude, False, []).level for altitude in (9, 10, 24, 99, 100)] == [2, 3, 4, 5, 6]
    head_on, leaving, far = Intruder(20, 4, 10, -1), Intruder(20, -1, -12, 0), Intruder(61, 1, 0, 0)
    assert candidate(30, False, [far, head_on]) == Display(4, [Advisory(1, Kind.RESOLUTION, 4)], 0, Command.DESCEND)
    assert candidate(30, True, [head_on]) == Display(2, [Advisory(0, Kind.PROXIMATE, None)], 0, None)
    silent, crossing = Intruder(2, 0, None, 0), Intruder(9, 2, -20, 40)
    assert candidate(0, False, [crossing]).shown == [Advisory(0, Kind.TRAFFIC, 3)]
    shown = [Advisory(3, Kind.RESOLUTION, 2), Advisory(2, Kind.RESOLUTION, 4), Advisory(1, Kind.TRAFFIC, 0)]
    assert candidate(30, False, [leaving, silent, head_on, crossing]) == Display(4, shown, 1, Command.CLIMB)
    assert candidate(100, False, [Intruder(0, 0, 13, 1)]) == Display(6, [], 0, None)
    assert candidate(11, False, [Intruder(1, 0, 2, 0)]).command is Command.LEVEL_OFF
    return True


if __name__ == "__main__":
    assert check(advise)
