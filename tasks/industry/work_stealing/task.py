"""The run queues of a work-stealing scheduler with three workers. Each call is one atomic step.

A worker adds and takes tasks at the new end of its own queue, and steals from the old end of another's. A queue holds
at most CAPACITY tasks. Tasks are numbered from 0 as they are accepted. Every accepted task is either in exactly one
place in the queues, or has been popped exactly once.
"""

from enum import Enum
from typing import NamedTuple, Optional

CAPACITY = 4
MIN_SLOTS = 1


class Worker(Enum):
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"


class Theft(NamedTuple):
    victim: Worker
    tasks: list[int]


class Snapshot(NamedTuple):
    """The number of tasks accepted so far, and each queue from its old end to its new end."""

    accepted: int
    first: list[int]
    second: list[int]
    third: list[int]


def _neighbour(worker: Worker) -> Worker:
    if worker is Worker.FIRST:
        return Worker.SECOND
    if worker is Worker.SECOND:
        return Worker.THIRD
    return Worker.FIRST


class Scheduler:
    """Starts with empty queues. Each is a ring buffer that holds the positions from its top up to its bottom.

    A buffer doubles when it is full, and halves when a pop leaves it at most a quarter full.
    """

    def __init__(self) -> None:
        self._accepted = 0
        self._slots = {worker: [0] * MIN_SLOTS for worker in Worker}
        self._top = {worker: 0 for worker in Worker}
        self._bottom = {worker: 0 for worker in Worker}

    def _size(self, worker: Worker) -> int:
        return self._bottom[worker] - self._top[worker]

    def _read(self, worker: Worker, position: int) -> int:
        slots = self._slots[worker]
        return slots[position % len(slots)]

    def _resize(self, worker: Worker, length: int) -> None:
        slots = [0] * length
        for position in range(self._top[worker], self._bottom[worker]):
            slots[position % length] = self._read(worker, position)
        self._slots[worker] = slots

    def _append(self, worker: Worker, task: int) -> None:
        if self._size(worker) == len(self._slots[worker]):
            self._resize(worker, 2 * self._size(worker))
        slots = self._slots[worker]
        slots[self._bottom[worker] % len(slots)] = task
        self._bottom[worker] += 1

    def _take_oldest(self, worker: Worker) -> int:
        task = self._read(worker, self._top[worker])
        self._top[worker] += 1
        return task

    def _contents(self, worker: Worker) -> list[int]:
        positions = range(self._top[worker], self._bottom[worker])
        return [self._read(worker, position) for position in positions]

    def _choose_victim(self, thief: Worker) -> Worker:
        near = _neighbour(thief)
        far = _neighbour(near)
        if self._size(far) > self._size(near):
            return far
        return near

    def push(self, worker: Worker) -> Optional[int]:
        """Add a new task to the worker's queue and return its number, unless the queue is full."""
        if self._size(worker) >= CAPACITY:
            return None
        task = self._accepted
        self._accepted += 1
        self._append(worker, task)
        return task

    def pop(self, worker: Worker) -> Optional[int]:
        """Take the task that came into the worker's queue last, if there is one."""
        if self._size(worker) == 0:
            return None
        self._bottom[worker] -= 1
        task = self._read(worker, self._bottom[worker])
        length = len(self._slots[worker])
        if length > MIN_SLOTS and 4 * self._size(worker) <= length:
            self._resize(worker, length // 2)
        return task

    def steal(self, thief: Worker) -> Theft:
        """Move the older half of the longest other queue, rounded up, to the thief's, in order and as far as it fits.

        Of two queues of equal length, the victim's is the one that follows the thief's in the circle of workers.
        """
        victim = self._choose_victim(thief)
        half = (self._size(victim) + 1) // 2
        room = CAPACITY - self._size(thief)
        tasks: list[int] = []
        for _ in range(min(half, room)):
            task = self._take_oldest(victim)
            self._append(thief, task)
            tasks.append(task)
        return Theft(victim, tasks)

    def snapshot(self) -> Snapshot:
        """Show the queues without changing them."""
        first, second, third = (self._contents(worker) for worker in Worker)
        return Snapshot(self._accepted, first, second, third)


def test_owner_and_thief_take_opposite_ends() -> None:
    pool = Scheduler()
    assert pool.pop(Worker.FIRST) is None
    assert pool.steal(Worker.THIRD) == Theft(Worker.FIRST, [])
    assert [pool.push(Worker.FIRST) for _ in range(5)] == [0, 1, 2, 3, None]
    assert pool.pop(Worker.FIRST) == 3
    assert pool.steal(Worker.SECOND) == Theft(Worker.FIRST, [0, 1])
    assert pool.steal(Worker.THIRD) == Theft(Worker.SECOND, [0])
    assert pool.snapshot() == Snapshot(4, [2], [1], [0])


def test_thief_takes_only_what_fits() -> None:
    pool = Scheduler()
    for _ in range(3):
        pool.push(Worker.SECOND)
        pool.push(Worker.THIRD)
    assert pool.steal(Worker.SECOND) == Theft(Worker.THIRD, [1])
    assert pool.pop(Worker.SECOND) == 1
    assert pool.snapshot() == Snapshot(6, [], [0, 2, 4], [3, 5])


if __name__ == "__main__":
    test_owner_and_thief_take_opposite_ends()
    test_thief_takes_only_what_fits()
