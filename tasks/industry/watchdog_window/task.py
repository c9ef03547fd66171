"""A windowed watchdog that supervises several tasks, numbered from 0.

A task's age is the ticks since its last check-in, or since the start or the last restart if that is later. It must
check in while its age is within its window, and must report its checkpoints in turn: first 0, and then each time one
more than the last that it reported, modulo CHECKPOINTS. Any breach calls for a reset of the processor.

The first breach is latched as the cause, and stays until a restart, whatever happens in between. Of breaches at the
same time, the one in the earlier call counts, and then that of the lowest task. Supervision goes on meanwhile.
So while no cause is latched, no task is overdue.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_TASKS = 4
CHECKPOINTS = 3


class Phase(Enum):
    SUSPENDED = "suspended"
    CLOSED = "closed"
    OPEN = "open"
    OVERDUE = "overdue"


class Breach(Enum):
    EARLY = "early"
    OUT_OF_TURN = "out_of_turn"
    MISSED = "missed"


@dataclass(frozen=True)
class Window:
    """The least and the greatest age at which a task may check in."""

    opens: int
    closes: int


@dataclass(frozen=True)
class Cause:
    breach: Breach
    task: int
    time: int


@dataclass(frozen=True)
class Status:
    """`slack` is the least `closes` less age among the tasks that are not suspended, and None if there are none."""

    cause: Optional[Cause]
    phases: list[Phase]
    slack: Optional[int]
    now: int


@dataclass
class _Task:
    window: Window
    age: Optional[int] = 0
    checkpoint: int = 0


def _phase(task: _Task) -> Phase:
    if task.age is None:
        return Phase.SUSPENDED
    if task.age < task.window.opens:
        return Phase.CLOSED
    return Phase.OPEN if task.age <= task.window.closes else Phase.OVERDUE


def pre_Watchdog(windows: list[Window]) -> bool:
    return len(windows) <= MAX_TASKS and all(window.closes >= 0 for window in windows)


class Watchdog:
    """Starts at time 0, with a task of age 0 for each window. Calls for unknown tasks are ignored."""

    def __init__(self, windows: list[Window]) -> None:
        self._tasks = [_Task(window) for window in windows]
        self._now = 0
        self._cause: Optional[Cause] = None

    def advance(self, ticks: int) -> None:
        """Move the clock on, never back. A task has missed its window at the moment that its age exceeds `closes`."""
        ticks = max(ticks, 0)
        missed: list[Cause] = []
        for number, task in enumerate(self._tasks):
            if task.age is None:
                continue
            margin = task.window.closes - task.age
            if 0 <= margin < ticks:
                missed.append(Cause(Breach.MISSED, number, self._now + margin + 1))
            task.age += ticks
        if missed:
            self._latch(min(missed, key=lambda cause: cause.time))
        self._now += ticks

    def check_in(self, number: int, checkpoint: int) -> None:
        """Take a task's check-in, even a faulty one. One that is both early and out of turn counts as early."""
        if not 0 <= number < len(self._tasks):
            return
        task = self._tasks[number]
        if _phase(task) is Phase.CLOSED:
            self._latch(Cause(Breach.EARLY, number, self._now))
        elif checkpoint != task.checkpoint:
            self._latch(Cause(Breach.OUT_OF_TURN, number, self._now))
        task.age = 0
        task.checkpoint = (checkpoint + 1) % CHECKPOINTS

    def suspend(self, number: int) -> None:
        """Stop timing a task until it next checks in, which it may do at any time, and with checkpoint 0."""
        if 0 <= number < len(self._tasks):
            self._tasks[number].age = None
            self._tasks[number].checkpoint = 0

    def restart(self) -> None:
        """Clear the cause, and put every task as it was at the start. The clock runs on."""
        self._tasks = [_Task(task.window) for task in self._tasks]
        self._cause = None

    def status(self) -> Status:
        """A task that is not suspended is closed below `opens`, else open up to `closes`, and else overdue."""
        margins = [task.window.closes - task.age for task in self._tasks if task.age is not None]
        return Status(self._cause, [_phase(task) for task in self._tasks], min(margins, default=None), self._now)

    def _latch(self, cause: Cause) -> None:
        if self._cause is None:
            self._cause = cause


def test_first_missed_window_is_latched() -> None:
    dog = Watchdog([Window(1, 5), Window(2, 3)])
    dog.advance(2)
    dog.check_in(0, 0)
    assert dog.status() == Status(None, [Phase.CLOSED, Phase.OPEN], 1, 2)
    dog.advance(7)
    dog.check_in(0, 2)
    assert dog.status() == Status(Cause(Breach.MISSED, 1, 4), [Phase.CLOSED, Phase.OVERDUE], -6, 9)
    dog.restart()
    dog.check_in(1, 1)
    assert dog.status().cause == Cause(Breach.EARLY, 1, 9)


def test_checkpoints_and_suspension() -> None:
    dog = Watchdog([Window(1, 2)])
    for checkpoint in (0, 1, 2, 0):
        dog.advance(1)
        dog.check_in(0, checkpoint)
    dog.suspend(0)
    dog.advance(4)
    assert dog.status() == Status(None, [Phase.SUSPENDED], None, 8)
    dog.check_in(0, 1)
    assert dog.status() == Status(Cause(Breach.OUT_OF_TURN, 0, 8), [Phase.CLOSED], 2, 8)


if __name__ == "__main__":
    test_first_missed_window_is_latched()
    test_checkpoints_and_suspension()
