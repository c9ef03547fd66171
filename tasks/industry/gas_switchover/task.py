"""Blends piped oxygen and air for a patient, with a cylinder of oxygen in reserve. It is not for clinical use.

The cylinder is drawn on only while piped oxygen has failed. Whatever is delivered has at least the oxygen content
of air. An alarm is latched: it is on while its cause lasts, and after that until it is acknowledged.
"""

from enum import Enum
from typing import NamedTuple, Optional

PARTS = 8
FIRST_SETTING = 2
FAILS_BELOW = 3
RECOVERS_AT = 5
LOW_RESERVE = 2


class Alarm(Enum):
    OXYGEN_FAILED = "oxygen_failed"
    AIR_FAILED = "air_failed"
    RESERVE_LOW = "reserve_low"
    NO_OXYGEN = "no_oxygen"
    SHORTFALL = "shortfall"


class Delivery(NamedTuple):
    piped_oxygen: int
    cylinder_oxygen: int
    air: int
    oxygen_percent: Optional[int]


class Status(NamedTuple):
    setting: int
    oxygen_ok: bool
    air_ok: bool
    reserve: int
    alarms: list[Alarm]


def _healthy(was_ok: bool, pressure: int) -> bool:
    if pressure < FAILS_BELOW:
        return False
    if pressure >= RECOVERS_AT:
        return True
    return was_ok


def _oxygen_percent(oxygen: int, air: int) -> Optional[int]:
    """Round down, with air taken as 21% oxygen. Return None if there is no gas."""
    if oxygen + air == 0:
        return None
    return (100 * oxygen + 21 * air) // (oxygen + air)


class Blender:
    """Starts at FIRST_SETTING with both supplies in order. A negative reserve counts as 0."""

    def __init__(self, reserve: int) -> None:
        self._setting = FIRST_SETTING
        self._oxygen_ok = True
        self._air_ok = True
        self._reserve = max(reserve, 0)
        self._latched = self._causes()

    def _causes(self) -> set[Alarm]:
        causes = set()
        if not self._oxygen_ok:
            causes.add(Alarm.OXYGEN_FAILED)
        if not self._air_ok:
            causes.add(Alarm.AIR_FAILED)
        if self._reserve <= LOW_RESERVE:
            causes.add(Alarm.RESERVE_LOW)
        if not self._oxygen_ok and self._reserve == 0:
            causes.add(Alarm.NO_OXYGEN)
        return causes

    def _oxygen_wanted(self, volume: int) -> int:
        if not self._air_ok:
            return volume
        return (volume * self._setting + PARTS - 1) // PARTS

    def adjust(self, setting: int) -> None:
        """Ask for this many parts of pure oxygen in PARTS. A setting outside that range is ignored."""
        if 0 <= setting <= PARTS:
            self._setting = setting

    def sense(self, oxygen_pressure: int, air_pressure: int) -> None:
        """Read both pipelines. A supply fails below FAILS_BELOW, and is in order again from RECOVERS_AT."""
        self._oxygen_ok = _healthy(self._oxygen_ok, oxygen_pressure)
        self._air_ok = _healthy(self._air_ok, air_pressure)
        self._latched |= self._causes()

    def deliver(self, volume: int) -> Delivery:
        """Deliver one breath. A negative volume counts as 0.

        The oxygen wanted is the set share, rounded up, or the whole volume if air has failed. If the cylinder must
        give it and has too little, it gives what it has and the SHORTFALL alarm goes on. Air, unless it has failed,
        makes up the volume.
        """
        volume = max(volume, 0)
        wanted = self._oxygen_wanted(volume)
        if self._oxygen_ok:
            piped, drawn = wanted, 0
        else:
            piped, drawn = 0, min(wanted, self._reserve)
        self._reserve -= drawn
        oxygen = piped + drawn
        air = volume - oxygen if self._air_ok else 0
        if oxygen < wanted:
            self._latched.add(Alarm.SHORTFALL)
        self._latched |= self._causes()
        return Delivery(piped, drawn, air, _oxygen_percent(oxygen, air))

    def acknowledge(self) -> None:
        """Clear the alarms whose cause has gone. That of a shortfall ends with its breath."""
        self._latched = self._causes()

    def status(self) -> Status:
        """Return the state, with the alarms in the order of `Alarm`."""
        alarms = [alarm for alarm in Alarm if alarm in self._latched]
        return Status(self._setting, self._oxygen_ok, self._air_ok, self._reserve, alarms)


def test_switchover_to_the_cylinder() -> None:
    blender = Blender(5)
    assert blender.deliver(5) == Delivery(2, 0, 3, 52)
    blender.adjust(4)
    blender.adjust(9)
    blender.sense(2, 4)
    assert blender.deliver(6) == Delivery(0, 3, 3, 60)
    blender.sense(4, 5)
    assert blender.deliver(6) == Delivery(0, 2, 4, 47)
    blender.sense(5, 5)
    alarms = [Alarm.OXYGEN_FAILED, Alarm.RESERVE_LOW, Alarm.NO_OXYGEN, Alarm.SHORTFALL]
    assert blender.status() == Status(4, True, True, 0, alarms)
    blender.acknowledge()
    assert blender.status().alarms == [Alarm.RESERVE_LOW]


def test_loss_of_air() -> None:
    blender = Blender(3)
    blender.sense(5, 0)
    assert blender.deliver(4) == Delivery(4, 0, 0, 100)
    blender.acknowledge()
    assert blender.status().alarms == [Alarm.AIR_FAILED]
    blender.sense(0, 0)
    assert blender.deliver(4) == Delivery(0, 3, 0, 100)
    assert blender.deliver(4) == Delivery(0, 0, 0, None)


if __name__ == "__main__":
    test_switchover_to_the_cylinder()
    test_loss_of_air()
