"""Makes an aircraft's load sheet: its mass and moment without fuel, at take-off and at landing, and the limits broken.

An arm is a distance aft of the datum, and a moment is mass times arm. The centre of gravity is the total moment over
the total mass. It is compared with its limits exactly, by cross-multiplication, and may lie on them.
Tanks are filled in the order listed and emptied in the opposite order. Fuel that does not fit is left behind.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_TANKS = 6
MASS_PER_ARM = 4


class Phase(Enum):
    ZERO_FUEL = "zero_fuel"
    TAKE_OFF = "take_off"
    LANDING = "landing"


class Fault(Enum):
    OVERWEIGHT = "overweight"
    NOSE_HEAVY = "nose_heavy"
    TAIL_HEAVY = "tail_heavy"
    FUEL = "fuel"


class Load(NamedTuple):
    mass: int
    arm: int


@dataclass(frozen=True)
class Envelope:
    """Above the mass `knee`, the forward limit moves steadily aft, by one for every MASS_PER_ARM of mass."""

    max_zero_fuel: int
    max_take_off: int
    max_landing: int
    forward: int
    aft: int
    knee: int


class Fuel(NamedTuple):
    ordered: int
    trip: int
    reserve: int


class Point(NamedTuple):
    tanks: list[int]
    mass: int
    moment: int


@dataclass(frozen=True)
class Sheet:
    """The violations are in order of phase, then of fault.

    `underload` is the most mass that could be added within all three mass limits. It is negative if one is broken.
    """

    zero_fuel: Point
    take_off: Point
    landing: Point
    violations: list[tuple[Phase, Fault]]
    underload: int


def pre(loads: list[Load], tanks: list[Load], fuel: Fuel, envelope: Envelope) -> bool:
    masses = [load.mass for load in loads + tanks] + list(fuel)
    return len(tanks) <= MAX_TANKS and all(mass >= 0 for mass in masses)


def _point(loads: list[Load], tanks: list[Load], aboard: int) -> Point:
    contents: list[int] = []
    items = list(loads)
    for tank in tanks:
        amount = min(tank.mass, aboard)
        aboard -= amount
        contents.append(amount)
        items.append(Load(amount, tank.arm))
    return Point(contents, sum(item.mass for item in items), sum(item.mass * item.arm for item in items))


def _max_mass(envelope: Envelope, phase: Phase) -> int:
    if phase is Phase.ZERO_FUEL:
        return envelope.max_zero_fuel
    return envelope.max_take_off if phase is Phase.TAKE_OFF else envelope.max_landing


def _envelope_faults(envelope: Envelope, phase: Phase, point: Point) -> list[Fault]:
    faults: list[Fault] = []
    if point.mass > _max_mass(envelope, phase):
        faults.append(Fault.OVERWEIGHT)
    scaled_limit = MASS_PER_ARM * envelope.forward + max(point.mass - envelope.knee, 0)
    if MASS_PER_ARM * point.moment < scaled_limit * point.mass:
        faults.append(Fault.NOSE_HEAVY)
    if point.moment > envelope.aft * point.mass:
        faults.append(Fault.TAIL_HEAVY)
    return faults


def _fuel_fault(phase: Phase, fuel: Fuel, loaded: int) -> bool:
    """At take-off, the order did not fit. At landing, the fuel loaded does not cover the trip and the reserve."""
    if phase is Phase.TAKE_OFF:
        return loaded < fuel.ordered
    return phase is Phase.LANDING and loaded < fuel.trip + fuel.reserve


def load_sheet(loads: list[Load], tanks: list[Load], fuel: Fuel, envelope: Envelope) -> Sheet:
    """The loads include the empty aircraft. Each tank is given as the load that it is when full."""
    if not pre(loads, tanks, fuel, envelope):
        raise ValueError("a mass is negative, or there are too many tanks")
    loaded = min(fuel.ordered, sum(tank.mass for tank in tanks))
    points = [_point(loads, tanks, aboard) for aboard in (0, loaded, max(loaded - fuel.trip, 0))]
    violations: list[tuple[Phase, Fault]] = []
    margins: list[int] = []
    for phase, point in zip(Phase, points):
        for fault in _envelope_faults(envelope, phase, point):
            violations.append((phase, fault))
        if _fuel_fault(phase, fuel, loaded):
            violations.append((phase, Fault.FUEL))
        margins.append(_max_mass(envelope, phase) - point.mass)
    return Sheet(points[0], points[1], points[2], violations, min(margins))


def check(candidate: Callable[[list[Load], list[Load], Fuel, Envelope], Sheet]) -> bool:
    loads, tanks = [Load(8, 3), Load(2, 8)], [Load(3, 4), Load(4, 2)]
    sheet = candidate(loads, tanks, Fuel(5, 3, 2), Envelope(12, 16, 14, 3, 4, 13))
    assert sheet == Sheet(Point([0, 0], 10, 40), Point([3, 2], 15, 56), Point([2, 0], 12, 48), [], 1)
    sheet = candidate(loads, tanks, Fuel(9, 6, 2), Envelope(12, 16, 14, 3, 4, 13))
    assert sheet.violations == [
        (Phase.TAKE_OFF, Fault.OVERWEIGHT),
        (Phase.TAKE_OFF, Fault.NOSE_HEAVY),
        (Phase.TAKE_OFF, Fault.FUEL),
        (Phase.LANDING, Fault.FUEL),
    ]
    assert sheet.underload == -1
    sheet = candidate(loads, tanks, Fuel(7, 1, 0), Envelope(20, 20, 20, 0, 3, 20))
    assert sheet.violations == [(phase, Fault.TAIL_HEAVY) for phase in Phase]
    return True


if __name__ == "__main__":
    assert check(load_sheet)
