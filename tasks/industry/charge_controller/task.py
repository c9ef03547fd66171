"""Controls a battery charger through precharge, constant current and constant voltage.

Readings are in the sensors' own steps, and time is counted in samples. The charger asks for current only in
answer to a sample whose voltage and temperature are safe, and no cycle goes on charging once its time is up.
"""

from enum import Enum
from typing import NamedTuple

FAST_FROM = 3
RECHARGE_AT = 6
FULL_AT = 8
HIGHEST_VOLTAGE = 9
TRICKLE_CURRENT = 1
WARM_CURRENT = 2
FAST_CURRENT = 4
TAPER_CURRENT = 1
COLDEST = 0
WARM_FROM = 5
HOTTEST = 8
RESUME_MARGIN = 1
PRECHARGE_TIME = 3
CYCLE_TIME = 6


class Phase(Enum):
    OFF = "off"
    PRECHARGE = "precharge"
    CONSTANT_CURRENT = "constant_current"
    CONSTANT_VOLTAGE = "constant_voltage"
    DONE = "done"
    TIMED_OUT = "timed_out"
    OVERVOLTAGE = "overvoltage"


CHARGING = (Phase.PRECHARGE, Phase.CONSTANT_CURRENT, Phase.CONSTANT_VOLTAGE)


class Status(NamedTuple):
    """`elapsed` counts the charging samples of the latest cycle, and `delivered` adds up their positive currents."""

    phase: Phase
    paused: bool
    elapsed: int
    delivered: int


def _progress(phase: Phase, voltage: int, current: int) -> Phase:
    if phase is Phase.PRECHARGE and voltage >= FAST_FROM:
        return Phase.CONSTANT_CURRENT
    if phase is Phase.CONSTANT_CURRENT and voltage >= FULL_AT:
        return Phase.CONSTANT_VOLTAGE
    if phase is Phase.CONSTANT_VOLTAGE and current <= TAPER_CURRENT:
        return Phase.DONE
    return phase


def _time_allowed(phase: Phase) -> int:
    return PRECHARGE_TIME if phase is Phase.PRECHARGE else CYCLE_TIME


def _demand(phase: Phase, voltage: int, temperature: int) -> int:
    """Return the current to ask for. At constant voltage it is no more than the steps left to HIGHEST_VOLTAGE."""
    if phase is Phase.PRECHARGE:
        return TRICKLE_CURRENT
    ceiling = WARM_CURRENT if temperature >= WARM_FROM else FAST_CURRENT
    if phase is Phase.CONSTANT_VOLTAGE:
        return min(ceiling, HIGHEST_VOLTAGE - voltage)
    return ceiling


class Charger:
    """Starts off, not paused, and with both counts at 0."""

    def __init__(self) -> None:
        self._phase = Phase.OFF
        self._paused = False
        self._elapsed = 0
        self._delivered = 0

    def _start_cycle(self) -> None:
        self._phase = Phase.PRECHARGE
        self._elapsed = 0
        self._delivered = 0

    def _watch_temperature(self, temperature: int) -> None:
        if not COLDEST <= temperature <= HOTTEST:
            self._paused = True
        elif COLDEST + RESUME_MARGIN <= temperature <= HOTTEST - RESUME_MARGIN:
            self._paused = False

    def _charge(self, voltage: int, current: int) -> None:
        self._elapsed += 1
        self._delivered += max(current, 0)
        self._phase = _progress(self._phase, voltage, current)
        if self._phase in CHARGING and self._elapsed >= _time_allowed(self._phase):
            self._phase = Phase.TIMED_OUT

    def plug(self) -> None:
        """Start a cycle if the charger is off."""
        if self._phase is Phase.OFF:
            self._start_cycle()

    def unplug(self) -> None:
        """Turn off. Nothing else clears a time-out or an overvoltage."""
        self._phase = Phase.OFF

    def sample(self, voltage: int, current: int, temperature: int) -> int:
        """Take in the readings, and return the current to supply until the next: 0 unless charging and not paused.

        In any phase, a temperature outside the limits pauses the charger until one is RESUME_MARGIN inside them.
        While charging or done, a voltage above the highest is a fault, even in a pause. Otherwise a battery that
        is done and has fallen to RECHARGE_AT starts a new cycle, and a charging sample that is not paused is
        counted and moves on by at most one phase, after which the timer is checked.
        """
        self._watch_temperature(temperature)
        if self._phase is Phase.DONE or self._phase in CHARGING:
            if voltage > HIGHEST_VOLTAGE:
                self._phase = Phase.OVERVOLTAGE
            elif self._phase is Phase.DONE:
                if voltage <= RECHARGE_AT:
                    self._start_cycle()
            elif not self._paused:
                self._charge(voltage, current)
        if self._paused or self._phase not in CHARGING:
            return 0
        return _demand(self._phase, voltage, temperature)

    def status(self) -> Status:
        """Return the phase, whether the temperature has paused the charger, and the counts."""
        return Status(self._phase, self._paused, self._elapsed, self._delivered)


def test_full_cycle_and_recharge() -> None:
    charger = Charger()
    assert charger.sample(2, 0, 3) == 0
    charger.plug()
    assert charger.sample(2, 0, 3) == 1
    assert charger.sample(3, 1, 3) == 4
    assert charger.sample(5, 4, 5) == 2
    assert charger.sample(8, 2, 3) == 1
    assert charger.sample(8, 1, 3) == 0
    assert charger.status() == Status(Phase.DONE, False, 5, 8)
    assert charger.sample(7, 0, 3) == 0
    assert charger.sample(6, 0, 3) == 1
    assert charger.status() == Status(Phase.PRECHARGE, False, 0, 0)


def test_pause_and_faults() -> None:
    charger = Charger()
    charger.plug()
    assert [charger.sample(1, 1, heat) for heat in (9, 8, 7, 8, 3)] == [0, 0, 1, 1, 0]
    charger.plug()
    assert charger.status() == Status(Phase.TIMED_OUT, False, 3, 3)
    charger.unplug()
    charger.plug()
    assert [charger.sample(4, 1, 3) for _ in range(6)] == [4, 4, 4, 4, 4, 0]
    charger.unplug()
    charger.plug()
    assert charger.sample(10, 1, -1) == 0
    assert charger.status() == Status(Phase.OVERVOLTAGE, True, 0, 0)


if __name__ == "__main__":
    test_full_cycle_and_recharge()
    test_pause_and_faults()
