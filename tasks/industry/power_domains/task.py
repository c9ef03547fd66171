"""Gates a tree of clocks by reference counts, so that a clock runs exactly when it or one below it has a user.

Clocks are numbered in the order in which they were added. Clock 0 is the oscillator: it is there from the start,
has the divider 1 and counts as its own parent. Every other clock divides the rate of a parent with a lower number.
"""

from enum import Enum
from typing import NamedTuple, Optional

ROOT = 0
MAX_CLOCKS = 5
MAX_DIVIDER = 4
MAX_USERS = 3


class Outcome(Enum):
    MOVED = "moved"
    UNKNOWN_CLOCK = "unknown_clock"
    BAD_PARENT = "bad_parent"
    SAME_PARENT = "same_parent"
    RUNNING = "running"


class Clock(NamedTuple):
    parent: int
    divider: int
    users: int


class Report(NamedTuple):
    """`running` is ascending, and the other lists have an item for each clock.

    A clock's references are its users and its running children. Its division is the product of the dividers from
    the oscillator down to it.
    """

    clocks: list[Clock]
    running: list[int]
    references: list[int]
    divisions: list[int]


class ClockTree:
    """Starts with the oscillator alone, and no users."""

    def __init__(self) -> None:
        self._parents = [ROOT]
        self._dividers = [1]
        self._users = [0]
        self._references = [0]

    def _exists(self, clock: int) -> bool:
        return 0 <= clock < len(self._parents)

    def _path_up(self, clock: int) -> list[int]:
        path = [clock]
        while path[-1] != ROOT:
            path.append(self._parents[path[-1]])
        return path

    def _division(self, clock: int) -> int:
        division = 1
        for source in self._path_up(clock):
            division *= self._dividers[source]
        return division

    def add(self, parent: int, divider: int) -> None:
        """Add a clock without users, if there is room, the parent exists and the divider is from 1 to MAX_DIVIDER."""
        if len(self._parents) >= MAX_CLOCKS or not self._exists(parent) or not 1 <= divider <= MAX_DIVIDER:
            return
        self._parents.append(parent)
        self._dividers.append(divider)
        self._users.append(0)
        self._references.append(0)

    def enable(self, clock: int) -> Optional[list[int]]:
        """Add a user, and return the clocks that start, parents first.

        Return None and change nothing if the clock does not exist or has MAX_USERS.
        """
        if not self._exists(clock) or self._users[clock] >= MAX_USERS:
            return None
        self._users[clock] += 1
        started = []
        for source in self._path_up(clock):
            self._references[source] += 1
            if self._references[source] > 1:
                break
            started.append(source)
        return started[::-1]

    def disable(self, clock: int) -> Optional[list[int]]:
        """Remove a user, and return the clocks that stop, children first.

        Return None and change nothing if the clock does not exist or has no user of its own.
        """
        if not self._exists(clock) or self._users[clock] == 0:
            return None
        self._users[clock] -= 1
        stopped = []
        for source in self._path_up(clock):
            self._references[source] -= 1
            if self._references[source] > 0:
                break
            stopped.append(source)
        return stopped

    def reparent(self, clock: int, parent: int) -> Outcome:
        """Move a stopped clock under a parent with a lower number, or give the first reason in `Outcome` not to."""
        if not self._exists(clock):
            return Outcome.UNKNOWN_CLOCK
        if not ROOT <= parent < clock:
            return Outcome.BAD_PARENT
        if parent == self._parents[clock]:
            return Outcome.SAME_PARENT
        if self._references[clock] > 0:
            return Outcome.RUNNING
        self._parents[clock] = parent
        return Outcome.MOVED

    def report(self) -> Report:
        """Describe the whole tree."""
        numbers = range(len(self._parents))
        clocks = [Clock(self._parents[clock], self._dividers[clock], self._users[clock]) for clock in numbers]
        running = [clock for clock in numbers if self._references[clock] > 0]
        return Report(clocks, running, list(self._references), [self._division(clock) for clock in numbers])


def test_shared_parent() -> None:
    tree = ClockTree()
    for parent, divider in ((0, 2), (1, 3), (1, 4), (7, 1), (0, 0)):
        tree.add(parent, divider)
    assert tree.enable(4) is None
    assert tree.enable(2) == [0, 1, 2]
    assert tree.enable(3) == [3]
    assert tree.enable(3) == []
    assert tree.disable(1) is None
    clocks = [Clock(0, 1, 0), Clock(0, 2, 0), Clock(1, 3, 1), Clock(1, 4, 2)]
    assert tree.report() == Report(clocks, [0, 1, 2, 3], [1, 2, 1, 2], [1, 2, 6, 8])
    assert [tree.disable(clock) for clock in (3, 2, 3)] == [[], [2], [3, 1, 0]]


def test_moving_a_clock() -> None:
    tree = ClockTree()
    tree.add(0, 2)
    tree.add(0, 3)
    assert tree.reparent(3, 0) is Outcome.UNKNOWN_CLOCK
    assert tree.reparent(1, 2) is Outcome.BAD_PARENT
    assert tree.reparent(2, 1) is Outcome.MOVED
    assert [tree.enable(2) for _ in range(4)] == [[0, 1, 2], [], [], None]
    assert tree.reparent(1, 0) is Outcome.SAME_PARENT
    assert tree.reparent(2, 0) is Outcome.RUNNING


if __name__ == "__main__":
    test_shared_parent()
    test_moving_a_clock()
