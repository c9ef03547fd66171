"""Controls the three pumps of a sewage lift station, and shares the wear among them.

As the level in the wet well rises, the station calls for a first, a second and a third pump, and as it falls it lets
them go again. Each stage stops at a lower level than it starts, so a scan is never reversed by a next scan at the same
level. No pump is tied to a stage: the meters of running hours decide which starts and which stops.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Optional

PUMPS = 3
START_LEVELS = (3, 5, 7)
STOP_LEVELS = (1, 2, 4)
OVERFLOW_LEVEL = 9
TRIP_LIMIT = 2


class Mode(Enum):
    STANDBY = "standby"
    RUNNING = "running"
    TRIPPED = "tripped"
    ISOLATED = "isolated"


class Event(Enum):
    TRIP = "trip"
    RESET = "reset"
    ISOLATE = "isolate"
    OVERHAUL = "overhaul"


class Action(Enum):
    START = "start"
    STOP = "stop"


class Alarm(Enum):
    CLEAR = "clear"
    PUMP_FAULT = "pump fault"
    NO_RESERVE = "no reserve"
    OVERFLOW = "overflow"


@dataclass(frozen=True)
class Pump:
    """Hours and trips are counted since the last overhaul."""

    mode: Mode
    hours: int
    trips: int


class Command(NamedTuple):
    action: Action
    pump: int


def _after_event(pump: Pump, event: Event) -> Pump:
    if event is Event.TRIP and pump.mode in (Mode.STANDBY, Mode.RUNNING):
        return replace(pump, mode=Mode.TRIPPED, trips=pump.trips + 1)
    if event is Event.RESET and pump.mode is Mode.TRIPPED and pump.trips < TRIP_LIMIT:
        return replace(pump, mode=Mode.STANDBY)
    if event is Event.ISOLATE:
        return replace(pump, mode=Mode.ISOLATED)
    if event is Event.OVERHAUL and pump.mode is Mode.ISOLATED:
        return Pump(Mode.STANDBY, 0, 0)
    return pump


class LiftStation:
    """Starts with new pumps on standby, numbered from 0."""

    def __init__(self) -> None:
        self._pumps = [Pump(Mode.STANDBY, 0, 0) for _ in range(PUMPS)]

    def _in_mode(self, mode: Mode) -> list[int]:
        return [number for number, pump in enumerate(self._pumps) if pump.mode is mode]

    def _wants_more(self, level: int) -> bool:
        stage = len(self._in_mode(Mode.RUNNING))
        return stage < PUMPS and level >= START_LEVELS[stage]

    def _wants_fewer(self, level: int) -> bool:
        stage = len(self._in_mode(Mode.RUNNING))
        return stage > 0 and level <= STOP_LEVELS[stage - 1]

    def scan(self, level: int) -> Optional[Command]:
        """Start or stop at most one pump for this level, and return what was done.

        The standby pump with the fewest hours starts, and the running pump with the most hours stops. A tie goes to
        the lowest number.
        """
        standby = self._in_mode(Mode.STANDBY)
        if standby and self._wants_more(level):
            chosen = min(standby, key=lambda number: self._pumps[number].hours)
            self._pumps[chosen] = replace(self._pumps[chosen], mode=Mode.RUNNING)
            return Command(Action.START, chosen)
        if self._wants_fewer(level):
            running = self._in_mode(Mode.RUNNING)
            chosen = max(running, key=lambda number: self._pumps[number].hours)
            self._pumps[chosen] = replace(self._pumps[chosen], mode=Mode.STANDBY)
            return Command(Action.STOP, chosen)
        return None

    def elapse(self, hours: int) -> None:
        """Add the hours to the meter of each running pump. A negative number counts as 0."""
        for number in self._in_mode(Mode.RUNNING):
            pump = self._pumps[number]
            self._pumps[number] = replace(pump, hours=pump.hours + max(hours, 0))

    def report(self, number: int, event: Event) -> None:
        """Record an event at a pump. An unknown number, or an event that does not fit the mode, is ignored.

        A pump that is running or on standby can trip. A reset puts a tripped pump back on standby, unless it has had
        TRIP_LIMIT trips. Any pump can be isolated, and an overhaul returns an isolated pump as new.
        """
        if 0 <= number < PUMPS:
            self._pumps[number] = _after_event(self._pumps[number], event)

    def status(self) -> list[Pump]:
        """Return the pumps in order of number."""
        return list(self._pumps)

    def alarm(self, level: int) -> Alarm:
        """Return the most urgent of: overflow, a call for a pump while none is on standby, and a tripped pump."""
        if level >= OVERFLOW_LEVEL:
            return Alarm.OVERFLOW
        if self._wants_more(level) and not self._in_mode(Mode.STANDBY):
            return Alarm.NO_RESERVE
        if self._in_mode(Mode.TRIPPED):
            return Alarm.PUMP_FAULT
        return Alarm.CLEAR


def test_pumps_take_turns() -> None:
    station = LiftStation()
    assert station.scan(2) is None
    assert station.scan(3) == Command(Action.START, 0)
    station.elapse(4)
    assert station.scan(2) is None
    assert station.scan(1) == Command(Action.STOP, 0)
    assert station.scan(7) == Command(Action.START, 1)
    station.elapse(1)
    assert station.scan(7) == Command(Action.START, 2)
    assert station.scan(7) == Command(Action.START, 0)
    assert station.alarm(8) is Alarm.CLEAR
    assert station.scan(4) == Command(Action.STOP, 0)
    assert station.scan(2) == Command(Action.STOP, 1)
    assert station.alarm(9) is Alarm.OVERFLOW


def test_second_trip_needs_an_overhaul() -> None:
    station = LiftStation()
    for _ in range(2):
        station.report(0, Event.TRIP)
        station.report(0, Event.RESET)
    station.report(2, Event.ISOLATE)
    assert station.scan(5) == Command(Action.START, 1)
    station.elapse(2)
    assert station.scan(5) is None
    assert station.alarm(5) is Alarm.NO_RESERVE
    assert station.alarm(4) is Alarm.PUMP_FAULT
    assert station.status() == [Pump(Mode.TRIPPED, 0, 2), Pump(Mode.RUNNING, 2, 0), Pump(Mode.ISOLATED, 0, 0)]
    station.report(0, Event.ISOLATE)
    station.report(0, Event.OVERHAUL)
    assert station.scan(5) == Command(Action.START, 0)


if __name__ == "__main__":
    test_pumps_take_turns()
    test_second_trip_needs_an_overhaul()
