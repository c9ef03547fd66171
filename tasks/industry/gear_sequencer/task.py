"""Sequences an aircraft's landing gear and its doors, by one step of one of them in each tick.

The doors open, the gear travels, and the doors close. The gear moves only while the doors are fully open, and they stay
so while it is between its ends. The lever may change at any time, and the sequence then goes on from where it is.
With weight on the wheels the gear is wanted down, whatever the lever says. Nothing moves without hydraulic pressure,
except in a free fall, which lowers the gear and leaves the doors open.

With pressure, and no change of lever or sensors, the gear is where it is wanted and at rest within seven ticks.
"""

from enum import Enum
from typing import NamedTuple

DOORS_OPEN = 2
GEAR_UP = 3
WARNING_HEIGHT = 5


class Lever(Enum):
    DOWN = "down"
    UP = "up"
    FREE_FALL = "free fall"


class Motion(Enum):
    REST = "rest"
    OPEN_DOORS = "open doors"
    CLOSE_DOORS = "close doors"
    EXTEND = "extend"
    RETRACT = "retract"


class Light(Enum):
    OFF = "off"
    GREEN = "green"
    AMBER = "amber"
    RED = "red"


class Status(NamedTuple):
    """The doors are closed at 0, and the gear is down and locked at 0."""

    lever: Lever
    on_ground: bool
    pressure: bool
    doors: int
    gear: int


class Flight(NamedTuple):
    """The height is above the ground, in hundreds of feet."""

    height: int
    throttle_idle: bool
    landing_flaps: bool


def _about_to_land(flight: Flight) -> bool:
    if flight.landing_flaps:
        return True
    return flight.throttle_idle and flight.height < WARNING_HEIGHT


class GearSequencer:
    """Starts on the ground with pressure, with the lever and the gear down and the doors closed."""

    def __init__(self) -> None:
        self._lever = Lever.DOWN
        self._on_ground = True
        self._pressure = True
        self._doors = 0
        self._gear = 0

    def _wanted(self) -> int:
        return GEAR_UP if self._lever is Lever.UP and not self._on_ground else 0

    def _motion(self) -> Motion:
        falling = self._lever is Lever.FREE_FALL
        if not self._pressure and not falling:
            return Motion.REST
        if self._gear != self._wanted():
            if self._doors < DOORS_OPEN:
                return Motion.OPEN_DOORS
            return Motion.RETRACT if self._gear < self._wanted() else Motion.EXTEND
        if self._doors > 0 and not falling:
            return Motion.CLOSE_DOORS
        return Motion.REST

    def select(self, lever: Lever) -> None:
        """Move the lever. It cannot be put up on the ground, and it leaves free fall only on the ground."""
        if lever is Lever.UP and self._on_ground:
            return
        if self._lever is Lever.FREE_FALL and not self._on_ground:
            return
        self._lever = lever

    def sense(self, on_ground: bool, pressure: bool) -> None:
        """Take new readings of weight on the wheels and of hydraulic pressure."""
        self._on_ground = on_ground
        self._pressure = pressure

    def tick(self) -> Motion:
        """Make the next step, if there is one, and return it."""
        motion = self._motion()
        if motion is Motion.OPEN_DOORS:
            self._doors += 1
        elif motion is Motion.CLOSE_DOORS:
            self._doors -= 1
        elif motion is Motion.RETRACT:
            self._gear += 1
        elif motion is Motion.EXTEND:
            self._gear -= 1
        return motion

    def light(self, flight: Flight) -> Light:
        """Return red if the aircraft is set to land and the gear is not down, and otherwise amber while a step is due.

        At rest it is red if the gear is not where it is wanted, and otherwise green for down and off for up.
        """
        if _about_to_land(flight) and self._gear != 0:
            return Light.RED
        if self._motion() is not Motion.REST:
            return Light.AMBER
        if self._gear != self._wanted():
            return Light.RED
        return Light.GREEN if self._gear == 0 else Light.OFF

    def status(self) -> Status:
        """Return the lever, the last readings and the positions."""
        return Status(self._lever, self._on_ground, self._pressure, self._doors, self._gear)


def test_retraction_and_free_fall() -> None:
    gear = GearSequencer()
    gear.select(Lever.UP)
    assert gear.tick() is Motion.REST
    assert gear.light(Flight(0, False, False)) is Light.GREEN
    gear.sense(False, True)
    gear.select(Lever.UP)
    assert [gear.tick() for _ in range(7)] == [Motion.OPEN_DOORS] * 2 + [Motion.RETRACT] * 3 + [Motion.CLOSE_DOORS] * 2
    assert gear.light(Flight(5, True, False)) is Light.OFF
    assert gear.light(Flight(4, True, False)) is gear.light(Flight(9, False, True)) is Light.RED
    gear.sense(False, False)
    gear.select(Lever.DOWN)
    assert gear.light(Flight(0, False, False)) is Light.RED
    gear.select(Lever.FREE_FALL)
    gear.select(Lever.UP)
    assert [gear.tick() for _ in range(6)] == [Motion.OPEN_DOORS] * 2 + [Motion.EXTEND] * 3 + [Motion.REST]
    assert gear.status() == Status(Lever.FREE_FALL, False, False, 2, 0)


def test_touchdown_reverses_a_retraction() -> None:
    gear = GearSequencer()
    gear.sense(False, True)
    gear.select(Lever.UP)
    for _ in range(3):
        gear.tick()
    gear.sense(True, True)
    assert gear.light(Flight(0, False, False)) is Light.AMBER
    assert [gear.tick(), gear.tick()] == [Motion.EXTEND, Motion.CLOSE_DOORS]


if __name__ == "__main__":
    test_retraction_and_free_fall()
    test_touchdown_reverses_a_retraction()
