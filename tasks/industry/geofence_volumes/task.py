"""Checks a drone's flight plan against keep-in and keep-out volumes.

Waypoints lie on an integer grid. The drone leaves its start at second 0 and flies each leg in a straight line at
a steady speed. Its exact position is checked at every whole second up to and including its arrival, and nowhere
in between. It breaches the fence if it is in an active keep-out volume, or if it strays: some keep-in volume is
active and it is in no active one. A volume includes its boundary. Volumes are known by position, from 0.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_LEGS = 6
MAX_LEG_SECONDS = 20


@dataclass(frozen=True)
class Point:
    x: int
    y: int
    altitude: int


@dataclass(frozen=True)
class Leg:
    """A leg takes `seconds`, or one second if that is more."""

    target: Point
    seconds: int


@dataclass(frozen=True)
class Wall:
    """The inner side of a wall is where a * x + b * y <= c."""

    a: int
    b: int
    c: int


@dataclass(frozen=True)
class Volume:
    """The convex space inside all the walls and between floor and ceiling.

    It is active from the second `opens` until just before `closes`. None means that there is no such limit.
    """

    keep_in: bool
    walls: list[Wall]
    floor: Optional[int]
    ceiling: Optional[int]
    opens: int
    closes: Optional[int]


class Report(NamedTuple):
    breach: Optional[int]
    strayed: bool
    intruded: list[int]
    safe_legs: int
    exposure: list[int]


class _Fix(NamedTuple):
    """A position whose coordinates have been multiplied by `scale`, so that they are whole."""

    x: int
    y: int
    altitude: int
    scale: int


def pre(start: Point, legs: list[Leg], volumes: list[Volume]) -> bool:
    return len(legs) <= MAX_LEGS and all(leg.seconds <= MAX_LEG_SECONDS for leg in legs)


def _duration(leg: Leg) -> int:
    return max(leg.seconds, 1)


def _track(start: Point, legs: list[Leg]) -> list[_Fix]:
    fixes = []
    here = start
    for leg in legs:
        scale = _duration(leg)
        for flown in range(scale):
            x = here.x * (scale - flown) + leg.target.x * flown
            y = here.y * (scale - flown) + leg.target.y * flown
            altitude = here.altitude * (scale - flown) + leg.target.altitude * flown
            fixes.append(_Fix(x, y, altitude, scale))
        here = leg.target
    fixes.append(_Fix(here.x, here.y, here.altitude, 1))
    return fixes


def _active(volume: Volume, second: int) -> bool:
    return volume.opens <= second and (volume.closes is None or second < volume.closes)


def _contains(volume: Volume, fix: _Fix) -> bool:
    if volume.floor is not None and fix.altitude < volume.floor * fix.scale:
        return False
    if volume.ceiling is not None and fix.altitude > volume.ceiling * fix.scale:
        return False
    return all(wall.a * fix.x + wall.b * fix.y <= wall.c * fix.scale for wall in volume.walls)


def _legs_before(legs: list[Leg], second: int) -> int:
    arrival = 0
    for number, leg in enumerate(legs):
        arrival += _duration(leg)
        if arrival >= second:
            return number
    return len(legs)


def check_plan(start: Point, legs: list[Leg], volumes: list[Volume]) -> Report:
    """Report the first second at which the plan breaches the fence, if there is one.

    `strayed` and `intruded`, the keep-out volumes in ascending order, say what is wrong at that second. Without a
    breach they are False and empty. `safe_legs` counts the legs that end before any breach. `exposure` gives, for
    each volume, the number of checks in the whole flight at which it is active and the drone is in it.
    """
    breach, strayed = None, False
    intruded: list[int] = []
    exposure = [0] * len(volumes)
    for second, fix in enumerate(_track(start, legs)):
        active = [number for number, volume in enumerate(volumes) if _active(volume, second)]
        inside = [number for number in active if _contains(volumes[number], fix)]
        for number in inside:
            exposure[number] += 1
        if breach is None:
            confined = any(volumes[number].keep_in for number in active)
            strayed = confined and not any(volumes[number].keep_in for number in inside)
            intruded = [number for number in inside if not volumes[number].keep_in]
            if strayed or intruded:
                breach = second
    safe_legs = len(legs) if breach is None else _legs_before(legs, breach)
    return Report(breach, strayed, intruded, safe_legs, exposure)


def check(candidate: Callable[[Point, list[Leg], list[Volume]], Report]) -> bool:
    home = Point(0, 0, 0)
    plan = [Leg(Point(0, 0, 4), 2), Leg(Point(5, 0, 4), 3)]
    field = Volume(True, [Wall(1, 0, 3), Wall(-1, 0, 0)], 0, 4, 0, None)
    annex = Volume(True, [Wall(-1, 0, -3)], None, None, 0, None)
    mast = Volume(False, [Wall(1, 1, 2), Wall(-1, 0, -1)], 3, None, 0, None)
    assert candidate(home, [], []) == Report(None, False, [], 0, [])
    assert candidate(home, plan, [field]) == Report(4, True, [], 1, [4])
    assert candidate(home, plan, [field, annex]) == Report(None, False, [], 2, [4, 2])
    assert candidate(home, plan, [field, mast, mast]) == Report(3, False, [1, 2], 1, [4, 1, 1])
    assert candidate(home, plan, [Volume(False, [], None, None, 2, 4)]) == Report(2, False, [0], 0, [2])
    assert candidate(home, plan, [Volume(True, [], None, 3, 0, 2)]) == Report(None, False, [], 2, [2])
    assert candidate(home, [Leg(Point(4, 0, 0), 0)], [field]) == Report(1, True, [], 0, [1])
    return True


if __name__ == "__main__":
    assert check(check_plan)
