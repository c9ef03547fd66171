"""The voltage regulator of a transformer's on-load tap changer. Voltages are in percent above nominal.

In automatic mode it moves one tap when the voltage has been on one side of the dead band for INITIAL_DELAY samples in a
row, and again every SUBSEQUENT_DELAY samples while it stays there. Above OVER_VOLTAGE it lowers without delay. It
makes no automatic move during under-voltage or over-current. The tap never passes an end stop.
"""

from enum import Enum
from typing import NamedTuple, Optional

END_STOP = 2
DEAD_BAND = 1
INITIAL_DELAY = 3
SUBSEQUENT_DELAY = 2
UNDER_VOLTAGE = -7
OVER_VOLTAGE = 7
OVER_CURRENT = 9
CURRENT_PER_PERCENT = 4
MAX_TARGET = 3


class Direction(Enum):
    UP = "up"
    DOWN = "down"


class Action(Enum):
    IDLE = "idle"
    BLOCKED = "blocked"
    AT_END_STOP = "at_end_stop"
    TIMING = "timing"
    MOVED = "moved"


class Timer(NamedTuple):
    """`elapsed` counts samples since the deviation began, or since the last move if it is `repeating`."""

    direction: Direction
    elapsed: int
    repeating: bool


class Status(NamedTuple):
    tap: int
    operations: int
    target: Optional[int]
    timer: Optional[Timer]


class TapChanger:
    """Starts at tap 0 with no operations, in automatic mode with a target of 0."""

    def __init__(self) -> None:
        self._tap = 0
        self._operations = 0
        self._target: Optional[int] = 0
        self._timer: Optional[Timer] = None

    def _demand(self, target: int, voltage: int, current: int) -> Optional[Direction]:
        """The band applies at the load, so the drop along the line is taken off. Over-voltage always asks to lower."""
        error = voltage - max(current, 0) // CURRENT_PER_PERCENT - target
        if voltage > OVER_VOLTAGE or error > DEAD_BAND:
            return Direction.DOWN
        if error < -DEAD_BAND:
            return Direction.UP
        return None

    def _at_stop(self, direction: Direction) -> bool:
        return self._tap == (END_STOP if direction is Direction.UP else -END_STOP)

    def _move(self, direction: Direction) -> None:
        self._tap += 1 if direction is Direction.UP else -1
        self._operations += 1

    def sample(self, voltage: int, current: int) -> Action:
        """Take a measurement. One that neither moves the tap nor counts towards a move clears the timer."""
        timer, self._timer = self._timer, None
        if self._target is None:
            return Action.IDLE
        if voltage < UNDER_VOLTAGE or current > OVER_CURRENT:
            return Action.BLOCKED
        direction = self._demand(self._target, voltage, current)
        if direction is None:
            return Action.IDLE
        if self._at_stop(direction):
            return Action.AT_END_STOP
        if timer is None or timer.direction is not direction:
            timer = Timer(direction, 0, False)
        delay = SUBSEQUENT_DELAY if timer.repeating else INITIAL_DELAY
        if voltage <= OVER_VOLTAGE and timer.elapsed + 1 < delay:
            self._timer = Timer(direction, timer.elapsed + 1, timer.repeating)
            return Action.TIMING
        self._move(direction)
        self._timer = Timer(direction, 0, True)
        return Action.MOVED

    def set_target(self, target: Optional[int]) -> None:
        """Regulate to the target, limited to MAX_TARGET either way, or go to manual mode. This clears the timer."""
        self._timer = None
        if target is None:
            self._target = None
        else:
            self._target = max(-MAX_TARGET, min(target, MAX_TARGET))

    def command(self, direction: Direction) -> Action:
        """Move one tap by hand. This is blocked in automatic mode."""
        if self._target is not None:
            return Action.BLOCKED
        if self._at_stop(direction):
            return Action.AT_END_STOP
        self._move(direction)
        return Action.MOVED

    def status(self) -> Status:
        """Return the tap, the number of moves so far, the target unless in manual mode, and the timer."""
        return Status(self._tap, self._operations, self._target, self._timer)


def test_delays_and_end_stop() -> None:
    changer = TapChanger()
    timing, moved = Action.TIMING, Action.MOVED
    assert [changer.sample(-1, 4) for _ in range(6)] == [timing, timing, moved, timing, moved, Action.AT_END_STOP]
    assert changer.sample(8, 0) is moved
    assert changer.status() == Status(1, 3, 0, Timer(Direction.DOWN, 0, True))
    assert changer.sample(-2, 0) is timing
    assert changer.sample(-8, 0) is Action.BLOCKED
    assert changer.sample(5, 10) is Action.BLOCKED
    assert changer.sample(1, 0) is Action.IDLE


def test_manual_mode() -> None:
    changer = TapChanger()
    assert changer.command(Direction.UP) is Action.BLOCKED
    changer.set_target(None)
    assert changer.sample(8, 0) is Action.IDLE
    assert [changer.command(Direction.DOWN) for _ in range(3)] == [Action.MOVED, Action.MOVED, Action.AT_END_STOP]
    changer.set_target(9)
    assert changer.status() == Status(-2, 2, 3, None)


if __name__ == "__main__":
    test_delays_and_end_stop()
    test_manual_mode()
