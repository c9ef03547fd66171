"""Watches the line pressure of a syringe pump for a blockage. It is not for clinical use.

The pump reads the pressure before each stroke, and a stroke delivers one unit. A run lasts from a start or restart
until an alarm. On an alarm the plunger draws back, so that the stored volume does not reach the patient all at once
when the line clears. The net volume delivered is never negative, and the pump restarts by itself at most
MAX_RESTARTS times before someone has to stop and start it.
"""

from enum import Enum
from typing import NamedTuple, Optional

BASELINE_READINGS = 2
PRESSURE_LIMIT = 9
EXCESS_LIMIT = 5
RISES = 3
PRESSURE_PER_UNIT = 2
RELIEF_MARGIN = 1
PATIENCE = 3
MAX_RESTARTS = 2


class Mode(Enum):
    STOPPED = "stopped"
    RUNNING = "running"
    WAITING = "waiting"
    LOCKED = "locked"


class Alarm(Enum):
    LIMIT = "limit"
    EXCESS = "excess"
    RISING = "rising"


class Reply(NamedTuple):
    units: int
    alarm: Optional[Alarm]


class Control(NamedTuple):
    """`trace` has the pressure before each stroke of the latest run, and `waited` the high readings since its alarm."""

    mode: Mode
    trace: list[int]
    restarts: int
    waited: int


def _baseline(trace: list[int]) -> int:
    """Return the lowest of the run's first readings, or 0 if it has none."""
    return min(trace[:BASELINE_READINGS], default=0)


def _detect(trace: list[int], pressure: int) -> Optional[Alarm]:
    """Return the first alarm that applies: too high, too far above a complete baseline, or RISES rises in a row."""
    if pressure >= PRESSURE_LIMIT:
        return Alarm.LIMIT
    if len(trace) >= BASELINE_READINGS and pressure - _baseline(trace) >= EXCESS_LIMIT:
        return Alarm.EXCESS
    recent = trace[-RISES:] + [pressure]
    if len(recent) > RISES and all(earlier < later for earlier, later in zip(recent, recent[1:])):
        return Alarm.RISING
    return None


def _back_off(trace: list[int], pressure: int) -> int:
    """Return the fewest units that bring the pressure down to the baseline, but no more than the run delivered."""
    units = 0
    while units < len(trace) and pressure - units * PRESSURE_PER_UNIT > _baseline(trace):
        units += 1
    return units


class Pump:
    """Starts stopped, with an empty trace and every count at 0."""

    def __init__(self) -> None:
        self._mode = Mode.STOPPED
        self._trace: list[int] = []
        self._restarts = 0
        self._waited = 0
        self._delivered = 0

    def _begin_run(self, restarts: int) -> None:
        self._mode = Mode.RUNNING
        self._trace = []
        self._restarts = restarts
        self._waited = 0

    def _await_relief(self, pressure: int) -> None:
        if pressure <= _baseline(self._trace) + RELIEF_MARGIN:
            self._begin_run(self._restarts + 1)
            return
        self._waited += 1
        if self._waited >= PATIENCE:
            self._mode = Mode.LOCKED

    def start(self) -> None:
        """Begin a run with all restarts available, if the pump is stopped."""
        if self._mode is Mode.STOPPED:
            self._begin_run(0)

    def stop(self) -> None:
        """Stop, in any mode."""
        self._mode = Mode.STOPPED

    def reading(self, pressure: int) -> Reply:
        """Return the units that the plunger moves, negative if it draws back, and any new alarm.

        It moves only while running. After an alarm the pump waits, or locks if it has no restart left. It restarts
        on a reading at most RELIEF_MARGIN above the baseline, and locks after PATIENCE readings that are higher.
        """
        if self._mode is not Mode.RUNNING:
            if self._mode is Mode.WAITING:
                self._await_relief(pressure)
            return Reply(0, None)
        alarm = _detect(self._trace, pressure)
        if alarm is None:
            units = 1
            self._trace.append(pressure)
        else:
            units = -_back_off(self._trace, pressure)
            self._mode = Mode.WAITING if self._restarts < MAX_RESTARTS else Mode.LOCKED
        self._delivered += units
        return Reply(units, alarm)

    def control(self) -> Control:
        """Return the mode, the trace and the counts."""
        return Control(self._mode, list(self._trace), self._restarts, self._waited)

    def delivered(self) -> int:
        """Return the net units that the plunger has moved since the pump was made."""
        return self._delivered


def test_alarms_and_restarts() -> None:
    pump = Pump()
    assert pump.reading(9) == Reply(0, None)
    pump.start()
    assert [pump.reading(pressure).units for pressure in (1, 2, 3)] == [1, 1, 1]
    assert pump.reading(4) == Reply(-2, Alarm.RISING)
    assert pump.reading(3) == Reply(0, None)
    assert pump.control() == Control(Mode.WAITING, [1, 2, 3], 0, 1)
    assert [pump.reading(pressure).units for pressure in (2, 3, 2)] == [0, 1, 1]
    assert pump.reading(7) == Reply(-2, Alarm.EXCESS)
    pump.reading(0)
    assert pump.reading(9) == Reply(0, Alarm.LIMIT)
    pump.start()
    assert pump.control() == Control(Mode.LOCKED, [], 2, 0)
    assert pump.delivered() == 1


def test_a_lasting_blockage_locks() -> None:
    pump = Pump()
    pump.start()
    assert [pump.reading(pressure).units for pressure in (2, 9, 8, 8, 8, 0)] == [1, -1, 0, 0, 0, 0]
    assert pump.control() == Control(Mode.LOCKED, [2], 0, 3)
    pump.stop()
    pump.start()
    assert pump.control() == Control(Mode.RUNNING, [], 0, 0)


if __name__ == "__main__":
    test_alarms_and_restarts()
    test_a_lasting_blockage_locks()
