"""Assigns a cruising level to each leg of an instrument flight. Levels are in thousands of feet.

The levels allowed on a track follow the semicircular table of ICAO Annex 2, with or without reduced vertical
separation (RVSM). Pressure settings and regional variants are ignored. A leg gets the legal level that is nearest to
the one wanted, and the lower of two that are equally near. It gets none only if no level is legal.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_LEGS = 8
LOWEST_LEVEL = 1
HIGHEST_LEVEL = 51
CLOSE_SPACING_TOP = 29
RVSM_TOP = 41
CLEARANCE = 10
MOUNTAIN_CLEARANCE = 20


class Objection(Enum):
    OUT_OF_RANGE = "out_of_range"
    TERRAIN = "terrain"
    WRONG_DIRECTION = "wrong_direction"
    BLOCKED = "blocked"


class Block(NamedTuple):
    """Closes the levels from `low` to `high`, both included."""

    low: int
    high: int


@dataclass(frozen=True)
class Leg:
    """Angles are in degrees, with easterly variation positive. `terrain` and the clearances are in hundreds of feet.

    On a one-way airway, the levels of both directions may be used.
    """

    true_track: int
    variation: int
    terrain: int
    mountainous: bool
    blocks: list[Block]
    requested: Optional[int]
    one_way: bool = False


class Aircraft(NamedTuple):
    ceiling: int
    rvsm: bool


class Assignment(NamedTuple):
    """`objection` is the first that applies to the level wanted, or None if that level is legal."""

    wanted: int
    objection: Optional[Objection]
    level: Optional[int]


def pre(legs: list[Leg], aircraft: Aircraft, filed: int) -> bool:
    return len(legs) <= MAX_LEGS


def _eastbound(leg: Leg) -> bool:
    magnetic = (leg.true_track - leg.variation) % 360
    return magnetic < 180


def _directions(leg: Leg) -> list[bool]:
    if leg.one_way:
        return [True, False]
    return [_eastbound(leg)]


def _suits_direction(level: int, eastbound: bool, rvsm: bool) -> bool:
    """Opposite directions alternate every thousand feet at first, and higher up every two thousand."""
    top = RVSM_TOP if rvsm else CLOSE_SPACING_TOP
    if level <= top:
        return level % 2 == (1 if eastbound else 0)
    return level % 4 == (1 if eastbound else 3)


def _clears_terrain(level: int, leg: Leg) -> bool:
    margin = MOUNTAIN_CLEARANCE if leg.mountainous else CLEARANCE
    return 10 * level >= leg.terrain + margin


def _blocked(level: int, leg: Leg) -> bool:
    for block in leg.blocks:
        if block.low <= level <= block.high:
            return True
    return False


def _objection(level: int, leg: Leg, aircraft: Aircraft) -> Optional[Objection]:
    if not LOWEST_LEVEL <= level <= min(aircraft.ceiling, HIGHEST_LEVEL):
        return Objection.OUT_OF_RANGE
    if not _clears_terrain(level, leg):
        return Objection.TERRAIN
    if not any(_suits_direction(level, eastbound, aircraft.rvsm) for eastbound in _directions(leg)):
        return Objection.WRONG_DIRECTION
    if _blocked(level, leg):
        return Objection.BLOCKED
    return None


def _nearest_legal(wanted: int, leg: Leg, aircraft: Aircraft) -> Optional[int]:
    centre = max(LOWEST_LEVEL, min(wanted, HIGHEST_LEVEL))
    for distance in range(HIGHEST_LEVEL):
        for level in (centre - distance, centre + distance):
            if _objection(level, leg, aircraft) is None:
                return level
    return None


def assign_levels(legs: list[Leg], aircraft: Aircraft, filed: int) -> list[Assignment]:
    """A leg wants the level that it requests, or else the last one assigned, or else the one filed."""
    assignments: list[Assignment] = []
    current = filed
    for leg in legs:
        wanted = current if leg.requested is None else leg.requested
        level = _nearest_legal(wanted, leg, aircraft)
        assignments.append(Assignment(wanted, _objection(wanted, leg, aircraft), level))
        if level is not None:
            current = level
    return assignments


def check(candidate: Callable[[list[Leg], Aircraft, int], list[Assignment]]) -> bool:
    east, west = Leg(90, 0, 0, False, [], None), Leg(5, 10, 0, False, [], None)
    modern, older = Aircraft(45, True), Aircraft(45, False)
    assert candidate([], modern, 9) == []
    assert candidate([east, west], modern, 35) == [
        Assignment(35, None, 35),
        Assignment(35, Objection.WRONG_DIRECTION, 34),
    ]
    assert candidate([east], older, 35) == [Assignment(35, Objection.WRONG_DIRECTION, 33)]
    assert candidate([west], modern, 60) == [Assignment(60, Objection.OUT_OF_RANGE, 43)]
    assert candidate([Leg(90, 0, 0, False, [], 32, True)], older, 1) == [Assignment(32, Objection.WRONG_DIRECTION, 31)]
    ridge, closed = Leg(180, 0, 41, True, [], 6), Leg(0, 0, 0, False, [Block(1, 9)], 3)
    assert candidate([ridge, closed, west], Aircraft(10, False), 2) == [
        Assignment(6, Objection.TERRAIN, 8),
        Assignment(3, Objection.BLOCKED, None),
        Assignment(8, None, 8),
    ]
    return True


if __name__ == "__main__":
    assert check(assign_levels)
