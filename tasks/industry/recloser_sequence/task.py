"""The control of an automatic recloser on an overhead feeder. It uses fixed delays in place of time-current curves.

Most faults clear once the line is dead, so the recloser trips, waits and closes again. Each such trip uses one
shot. The first shots are fast, to save the fuses downstream, and the rest are slow, to let a fuse clear a lasting
fault. When no shot is left it locks out: it opens, and only an operator can close it.

A crew that works on the live line applies a tag. The recloser never closes by itself while it is tagged, and it
never uses more shots in one sequence than it was given.
"""

from enum import Enum
from typing import NamedTuple

PICKUP = 3
HIGH_CURRENT = 9
FAST_TICKS = 1
SLOW_TICKS = 2
FIRST_DEAD_TICKS = 1
LATER_DEAD_TICKS = 2
RECLAIM_TICKS = 3


class Position(Enum):
    CLOSED = "closed"
    WAITING = "waiting"
    LOCKED_OUT = "locked out"


class Command(Enum):
    OPEN = "open"
    CLOSE = "close"
    TAG = "tag"
    UNTAG = "untag"


class Event(Enum):
    NOTHING = "nothing"
    FAST_TRIP = "fast trip"
    SLOW_TRIP = "slow trip"
    RECLOSE = "reclose"
    RECLAIM = "reclaim"
    LOCKOUT = "lockout"
    MANUAL_CLOSE = "manual close"


class Status(NamedTuple):
    position: Position
    shots_used: int
    tagged: bool


class Recloser:
    """Starts closed and untagged, with no shot used. Every timer starts afresh at a trip, a lockout or a close."""

    def __init__(self, shots: int, fast_shots: int) -> None:
        self._shots = shots
        self._fast_shots = fast_shots
        self._position = Position.CLOSED
        self._used = 0
        self._tagged = False
        self._fault_ticks = 0
        self._healthy_ticks = 0
        self._dead_ticks = 0

    def tick(self, current: int) -> Event:
        """Let one tick pass, in which this current was measured. A current of PICKUP or more is a fault.

        While closed, it opens once a fault has lasted without a break for the delay of the next shot. Under a tag
        or at HIGH_CURRENT and above, the delay is the fast one and it locks out. It reclaims the shots that it has
        used after RECLAIM_TICKS without a fault. While waiting it ignores the current, and recloses after the dead
        time, which is shorter for the first shot.
        """
        if self._position is Position.LOCKED_OUT:
            return Event.NOTHING
        if self._position is Position.WAITING:
            return self._time_dead_line()
        return self._time_fault(current) if current >= PICKUP else self._time_healthy_line()

    def operate(self, command: Command) -> Event:
        """Carry out an operator's command, which takes no time.

        OPEN locks out, unless it is locked out already, and so does TAG while it is waiting. CLOSE works only from
        lockout and without a tag, and gives back all the shots.
        """
        if command is Command.OPEN:
            if self._position is not Position.LOCKED_OUT:
                return self._switch(Position.LOCKED_OUT, Event.LOCKOUT)
        elif command is Command.CLOSE:
            if self._position is Position.LOCKED_OUT and not self._tagged:
                self._used = 0
                return self._switch(Position.CLOSED, Event.MANUAL_CLOSE)
        else:
            self._tagged = command is Command.TAG
            if self._tagged and self._position is Position.WAITING:
                return self._switch(Position.LOCKED_OUT, Event.LOCKOUT)
        return Event.NOTHING

    def status(self) -> Status:
        return Status(self._position, self._used, self._tagged)

    def _switch(self, position: Position, event: Event) -> Event:
        self._position = position
        self._fault_ticks = self._healthy_ticks = self._dead_ticks = 0
        return event

    def _time_fault(self, current: int) -> Event:
        self._healthy_ticks = 0
        self._fault_ticks += 1
        urgent = self._tagged or current >= HIGH_CURRENT
        fast = urgent or self._used < self._fast_shots
        if self._fault_ticks < (FAST_TICKS if fast else SLOW_TICKS):
            return Event.NOTHING
        if urgent or self._used >= self._shots:
            return self._switch(Position.LOCKED_OUT, Event.LOCKOUT)
        self._used += 1
        return self._switch(Position.WAITING, Event.FAST_TRIP if fast else Event.SLOW_TRIP)

    def _time_healthy_line(self) -> Event:
        self._fault_ticks = 0
        self._healthy_ticks += 1
        if self._used == 0 or self._healthy_ticks < RECLAIM_TICKS:
            return Event.NOTHING
        self._used = 0
        return Event.RECLAIM

    def _time_dead_line(self) -> Event:
        self._dead_ticks += 1
        if self._dead_ticks < (FIRST_DEAD_TICKS if self._used == 1 else LATER_DEAD_TICKS):
            return Event.NOTHING
        return self._switch(Position.CLOSED, Event.RECLOSE)


def test_a_lasting_fault_ends_in_lockout() -> None:
    recloser = Recloser(2, 1)
    assert recloser.tick(5) is Event.FAST_TRIP
    assert recloser.tick(0) is Event.RECLOSE
    assert [recloser.tick(5), recloser.tick(5)] == [Event.NOTHING, Event.SLOW_TRIP]
    assert [recloser.tick(0), recloser.tick(0)] == [Event.NOTHING, Event.RECLOSE]
    assert [recloser.tick(5), recloser.tick(5)] == [Event.NOTHING, Event.LOCKOUT]
    assert recloser.status() == Status(Position.LOCKED_OUT, 2, False)
    assert recloser.operate(Command.CLOSE) is Event.MANUAL_CLOSE
    assert recloser.tick(9) is Event.LOCKOUT


def test_a_passing_fault_is_forgotten() -> None:
    recloser = Recloser(2, 1)
    assert [recloser.tick(3), recloser.tick(0)] == [Event.FAST_TRIP, Event.RECLOSE]
    assert [recloser.tick(current) for current in (2, 3, 2, 2)] == [Event.NOTHING] * 4
    assert recloser.tick(2) is Event.RECLAIM
    assert recloser.status() == Status(Position.CLOSED, 0, False)
    assert recloser.operate(Command.OPEN) is Event.LOCKOUT


def test_a_tag_stops_reclosing() -> None:
    recloser = Recloser(3, 1)
    assert recloser.tick(4) is Event.FAST_TRIP
    assert recloser.operate(Command.TAG) is Event.LOCKOUT
    assert recloser.operate(Command.CLOSE) is Event.NOTHING
    assert recloser.operate(Command.UNTAG) is Event.NOTHING
    assert recloser.operate(Command.CLOSE) is Event.MANUAL_CLOSE
    assert recloser.operate(Command.TAG) is Event.NOTHING
    assert recloser.tick(4) is Event.LOCKOUT


if __name__ == "__main__":
    test_a_lasting_fault_ends_in_lockout()
    test_a_passing_fault_is_forgotten()
    test_a_tag_stops_reclosing()
