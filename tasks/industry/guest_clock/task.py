"""Keeps a virtual machine's time-stamp counter, which is the host's counter scaled and with an offset added.

The guest's counter runs at GUEST_HZ on every host. It never goes back, and counts just the time for which the machine
was not paused. It is kept in fixed point and rounded down only when read, so pauses and migrations lose no fractions.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Optional

GUEST_HZ = 5
FRACTIONS = 12
HOST_COUNTER_RANGE = 8
MAX_SPEED_RATIO = 2


class Speed(Enum):
    """A host's ticks in a second. Each divides FRACTIONS."""

    SLOW = 2
    MEDIUM = 4
    FAST = 6


class Reason(Enum):
    OPERATOR = "operator"
    SNAPSHOT = "snapshot"


class Migration(Enum):
    MOVED = "moved"
    NOT_PAUSED = "not paused"
    SNAPSHOT_RUNNING = "snapshot running"
    BAD_COUNTER = "bad counter"
    SPEED_GAP = "speed gap"


class Reading(NamedTuple):
    """In guest ticks: the counter, the part of it for which the host ran other work, and the time spent paused."""

    counter: int
    stolen: int
    missed: int


@dataclass(frozen=True)
class _Host:
    speed: Speed
    counter: int


def _multiplier(host: _Host) -> int:
    """Return the fractions of a guest tick in one tick of this host."""
    return GUEST_HZ * FRACTIONS // host.speed.value


def _scaled(host: _Host) -> int:
    return host.counter * _multiplier(host)


class GuestClock:
    """Starts running at 0, on a host of medium speed."""

    def __init__(self) -> None:
        self._host = _Host(Speed.MEDIUM, 0)
        self._offset = 0
        self._saved = 0
        self._reasons: set[Reason] = set()
        self._stolen = 0
        self._missed = 0

    def _now(self) -> int:
        if self._reasons:
            return self._saved
        return _scaled(self._host) + self._offset

    def advance(self, ticks: int, preempted: bool) -> None:
        """Let ticks of the host pass, during which it may have run other work. A negative number counts as 0."""
        ticks = max(ticks, 0)
        multiplier = _multiplier(self._host)
        wraps, counter = divmod(self._host.counter + ticks, HOST_COUNTER_RANGE)
        self._host = _Host(self._host.speed, counter)
        self._offset += wraps * HOST_COUNTER_RANGE * multiplier
        if self._reasons:
            self._missed += ticks * multiplier
        elif preempted:
            self._stolen += ticks * multiplier

    def hold(self, reason: Reason, held: bool) -> None:
        """Set or lift a reason to pause. The machine runs only while there is none."""
        self._saved = self._now()
        if held:
            self._reasons.add(reason)
        else:
            self._reasons.discard(reason)
        if not self._reasons:
            self._offset = self._saved - _scaled(self._host)

    def migrate(self, speed: Speed, counter: int) -> Migration:
        """Move to a host whose counter now has this value. The machine must be held by the operator alone.

        Neither host may be more than MAX_SPEED_RATIO times as fast as the other.
        """
        if Reason.SNAPSHOT in self._reasons:
            return Migration.SNAPSHOT_RUNNING
        if Reason.OPERATOR not in self._reasons:
            return Migration.NOT_PAUSED
        if not 0 <= counter < HOST_COUNTER_RANGE:
            return Migration.BAD_COUNTER
        slower, faster = sorted((speed.value, self._host.speed.value))
        if faster > MAX_SPEED_RATIO * slower:
            return Migration.SPEED_GAP
        self._host = _Host(speed, counter)
        return Migration.MOVED

    def read(self) -> Reading:
        """Return the counter and the accounts of lost time, each rounded down."""
        return Reading(self._now() // FRACTIONS, self._stolen // FRACTIONS, self._missed // FRACTIONS)

    def ticks_until(self, deadline: int) -> Optional[int]:
        """Return the fewest host ticks after which the counter has reached the deadline, or None if none will do."""
        remaining = deadline * FRACTIONS - self._now()
        if remaining <= 0:
            return 0
        if self._reasons:
            return None
        multiplier = _multiplier(self._host)
        return (remaining + multiplier - 1) // multiplier


def test_migration_keeps_the_fraction() -> None:
    clock = GuestClock()
    clock.advance(2, False)
    assert clock.migrate(Speed.SLOW, 7) is Migration.NOT_PAUSED
    clock.hold(Reason.OPERATOR, True)
    assert clock.migrate(Speed.SLOW, 8) is Migration.BAD_COUNTER
    assert clock.migrate(Speed.SLOW, 7) is Migration.MOVED
    assert clock.migrate(Speed.FAST, 0) is Migration.SPEED_GAP
    clock.advance(3, True)
    assert clock.read() == Reading(2, 0, 7)
    clock.hold(Reason.OPERATOR, False)
    assert clock.ticks_until(5) == 1
    clock.advance(1, True)
    assert clock.read() == Reading(5, 2, 7)


def test_every_reason_must_be_lifted() -> None:
    clock = GuestClock()
    clock.advance(9, False)
    for reason in Reason:
        clock.hold(reason, True)
    assert clock.migrate(Speed.FAST, 0) is Migration.SNAPSHOT_RUNNING
    clock.hold(Reason.OPERATOR, False)
    assert (clock.ticks_until(11), clock.ticks_until(12)) == (0, None)
    clock.hold(Reason.SNAPSHOT, False)
    assert clock.ticks_until(14) == 3


if __name__ == "__main__":
    test_migration_keeps_the_fraction()
    test_every_reason_must_be_lifted()
