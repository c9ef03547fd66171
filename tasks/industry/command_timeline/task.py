"""The on-board schedule of time-tagged commands, which a spacecraft carries out while it is out of contact.

Commands wait in order of time, and then of request number. No two waiting commands share a request number, and no
two for one unit share a second. There are never more than the capacity, and each lies in the future, by at most
HORIZON seconds. A command that is less than MARGIN seconds away is frozen: it can be neither deleted nor shifted.

A request that is refused changes nothing.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

MAX_CAPACITY = 8
MARGIN = 2
HORIZON = 20
MAX_DELAY = 2


class Outcome(Enum):
    ACCEPTED = "accepted"
    UNKNOWN = "unknown"
    DUPLICATE = "duplicate"
    FROZEN = "frozen"
    TOO_SOON = "too_soon"
    TOO_FAR = "too_far"
    UNIT_BUSY = "unit_busy"
    FULL = "full"


class Fate(Enum):
    EXECUTED = "executed"
    EXPIRED = "expired"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Command:
    """`unit` is the equipment that it is for. An interlocked command relies on the unit's earlier ones."""

    request: int
    unit: int
    time: int
    interlocked: bool


class Release(NamedTuple):
    command: Command
    fate: Fate


def _rank(command: Command) -> tuple[int, int]:
    return command.time, command.request


def _judge(due: list[Command], now: int) -> list[Release]:
    releases = []
    disrupted: set[int] = set()
    for command in due:
        if now - command.time > MAX_DELAY:
            disrupted.add(command.unit)
            releases.append(Release(command, Fate.EXPIRED))
        elif command.interlocked and command.unit in disrupted:
            releases.append(Release(command, Fate.SKIPPED))
        else:
            releases.append(Release(command, Fate.EXECUTED))
    return releases


def pre_Timeline(capacity: int) -> bool:
    return 0 <= capacity <= MAX_CAPACITY


class Timeline:
    """Starts empty, at time 0."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._now = 0
        self._queue: list[Command] = []

    def insert(self, command: Command) -> Outcome:
        """Add a command that is from MARGIN to HORIZON seconds away, or give the first reason not to."""
        if any(other.request == command.request for other in self._queue):
            return Outcome.DUPLICATE
        if command.time < self._now + MARGIN:
            return Outcome.TOO_SOON
        if command.time > self._now + HORIZON:
            return Outcome.TOO_FAR
        if any(other.unit == command.unit and other.time == command.time for other in self._queue):
            return Outcome.UNIT_BUSY
        if len(self._queue) >= self._capacity:
            return Outcome.FULL
        position = sum(_rank(other) < _rank(command) for other in self._queue)
        self._queue.insert(position, command)
        return Outcome.ACCEPTED

    def delete(self, request: int) -> Outcome:
        """Remove the waiting command with this request number, unless it is frozen."""
        for position, command in enumerate(self._queue):
            if command.request == request:
                if command.time < self._now + MARGIN:
                    return Outcome.FROZEN
                del self._queue[position]
                return Outcome.ACCEPTED
        return Outcome.UNKNOWN

    def shift(self, unit: int, offset: int) -> Outcome:
        """Move all of a unit's waiting commands by `offset` seconds, or give the first reason to move none.

        It must have some, none may be frozen, and each must end up from MARGIN to HORIZON seconds away.
        """
        chosen = [command for command in self._queue if command.unit == unit]
        if not chosen:
            return Outcome.UNKNOWN
        if chosen[0].time < self._now + MARGIN:
            return Outcome.FROZEN
        if chosen[0].time + offset < self._now + MARGIN:
            return Outcome.TOO_SOON
        if chosen[-1].time + offset > self._now + HORIZON:
            return Outcome.TOO_FAR
        moved = [Command(old.request, unit, old.time + offset, old.interlocked) for old in chosen]
        others = [command for command in self._queue if command.unit != unit]
        self._queue = sorted(others + moved, key=_rank)
        return Outcome.ACCEPTED

    def advance(self, seconds: int) -> list[Release]:
        """Move the clock on, never back, and release in order the commands whose time has come.

        One that is more than MAX_DELAY seconds late has expired. Any other is executed, except that an interlocked
        one is skipped if a command for its unit has expired in this same call.
        """
        self._now += max(seconds, 0)
        due = []
        while self._queue and self._queue[0].time <= self._now:
            due.append(self._queue.pop(0))
        return _judge(due, self._now)

    def pending(self) -> list[Command]:
        """List the waiting commands in order."""
        return list(self._queue)


def test_insertion() -> None:
    timeline = Timeline(3)
    first, second, last = Command(2, 1, 5, False), Command(4, 2, 5, False), Command(1, 1, 20, True)
    assert timeline.insert(last) is Outcome.ACCEPTED
    assert timeline.insert(second) is Outcome.ACCEPTED
    assert timeline.insert(Command(4, 3, 1, False)) is Outcome.DUPLICATE
    assert timeline.insert(Command(5, 3, 1, False)) is Outcome.TOO_SOON
    assert timeline.insert(Command(5, 3, 21, False)) is Outcome.TOO_FAR
    assert timeline.insert(Command(5, 2, 5, False)) is Outcome.UNIT_BUSY
    assert timeline.insert(first) is Outcome.ACCEPTED
    assert timeline.insert(Command(5, 3, 2, False)) is Outcome.FULL
    assert timeline.pending() == [first, second, last]


def test_shift_and_delete() -> None:
    timeline = Timeline(4)
    for command in (Command(1, 1, 4, False), Command(2, 2, 5, False), Command(3, 1, 9, True)):
        assert timeline.insert(command) is Outcome.ACCEPTED
    assert timeline.shift(3, 1) is Outcome.UNKNOWN
    assert timeline.shift(1, -3) is Outcome.TOO_SOON
    assert timeline.shift(1, 12) is Outcome.TOO_FAR
    assert timeline.shift(1, 2) is Outcome.ACCEPTED
    assert timeline.advance(4) == []
    assert timeline.shift(2, 3) is Outcome.FROZEN
    assert timeline.delete(2) is Outcome.FROZEN
    assert timeline.delete(1) is Outcome.ACCEPTED
    assert timeline.delete(1) is Outcome.UNKNOWN
    assert timeline.pending() == [Command(2, 2, 5, False), Command(3, 1, 11, True)]


def test_release() -> None:
    timeline = Timeline(5)
    heat, fire, log = Command(1, 1, 2, False), Command(2, 1, 3, True), Command(3, 1, 4, False)
    point, stow = Command(4, 2, 5, True), Command(5, 1, 6, True)
    for command in (stow, point, log, fire, heat):
        assert timeline.insert(command) is Outcome.ACCEPTED
    assert timeline.advance(-2) == []
    assert timeline.advance(5) == [
        Release(heat, Fate.EXPIRED),
        Release(fire, Fate.SKIPPED),
        Release(log, Fate.EXECUTED),
        Release(point, Fate.EXECUTED),
    ]
    assert timeline.advance(1) == [Release(stow, Fate.EXECUTED)]
    assert timeline.pending() == []


if __name__ == "__main__":
    test_insertion()
    test_shift_and_delete()
    test_release()
