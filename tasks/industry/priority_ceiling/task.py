"""A single-processor kernel whose resources follow the immediate priority ceiling protocol.

Tasks are numbered by their position in the configuration, and a greater number for a priority is more urgent.
The ceiling of a resource is the highest priority of any task that declares it. A started task, or job, runs at
the highest of its own priority and the ceilings of what it holds, and gives way only to a task strictly above that.

So the kernel has no wait queues: nothing that a job declares is held by a job that it preempted, and no resource
ever has two holders. A ready task waits only while it cannot preempt, and at most one job of lower priority
stands in its way.
"""

from dataclasses import dataclass
from enum import Enum


class Status(Enum):
    OK = "ok"
    UNKNOWN_TASK = "unknown_task"
    ALREADY_ACTIVE = "already_active"
    IDLE = "idle"
    UNDECLARED = "undeclared"
    ALREADY_HELD = "already_held"


@dataclass(frozen=True)
class TaskConfig:
    priority: int
    resources: list[int]


@dataclass(frozen=True)
class Job:
    """`held` lists the resources from the last acquired to the first."""

    task: int
    held: list[int]


@dataclass(frozen=True)
class Snapshot:
    """`jobs` has the running job first, then the one that it preempted, and so on.

    `ready` has the tasks that wait to start, most urgent first, and in order of activation among equals.
    """

    jobs: list[Job]
    ready: list[int]


@dataclass
class _Frame:
    """`levels` has the job's own priority, then the priority that it ran at after each acquisition."""

    task: int
    held: list[int]
    levels: list[int]


def _ceilings(tasks: list[TaskConfig]) -> dict[int, int]:
    ceilings: dict[int, int] = {}
    for config in tasks:
        for resource in config.resources:
            if resource not in ceilings or ceilings[resource] < config.priority:
                ceilings[resource] = config.priority
    return ceilings


class Kernel:
    """Starts idle, with no task ready. A call that is refused changes nothing."""

    def __init__(self, tasks: list[TaskConfig]) -> None:
        self._tasks = list(tasks)
        self._ceilings = _ceilings(tasks)
        self._stack: list[_Frame] = []
        self._ready: list[int] = []

    def activate(self, task: int) -> Status:
        """Make a task ready, unless it is ready or started already. It starts at once if it can preempt."""
        if not 0 <= task < len(self._tasks):
            return Status.UNKNOWN_TASK
        if task in self._ready or any(frame.task == task for frame in self._stack):
            return Status.ALREADY_ACTIVE
        self._enqueue(task)
        self._dispatch()
        return Status.OK

    def acquire(self, resource: int) -> Status:
        """Give the running job a resource that its task declares and that it does not hold yet."""
        if not self._stack:
            return Status.IDLE
        running = self._stack[-1]
        if resource not in self._tasks[running.task].resources:
            return Status.UNDECLARED
        if resource in running.held:
            return Status.ALREADY_HELD
        running.held.append(resource)
        running.levels.append(max(running.levels[-1], self._ceilings[resource]))
        return Status.OK

    def leave(self) -> None:
        """The running job, if any, releases the resource that it acquired last, or ends if it holds none.

        The first ready task then starts if it can.
        """
        if not self._stack:
            return
        running = self._stack[-1]
        if running.held:
            running.held.pop()
            running.levels.pop()
        else:
            self._stack.pop()
        self._dispatch()

    def snapshot(self) -> Snapshot:
        """Return the jobs and the ready tasks."""
        jobs = [Job(frame.task, frame.held[::-1]) for frame in reversed(self._stack)]
        return Snapshot(jobs, list(self._ready))

    def _priority(self, task: int) -> int:
        return self._tasks[task].priority

    def _enqueue(self, task: int) -> None:
        position = 0
        while position < len(self._ready) and self._priority(self._ready[position]) >= self._priority(task):
            position += 1
        self._ready.insert(position, task)

    def _dispatch(self) -> None:
        if not self._ready:
            return
        priority = self._priority(self._ready[0])
        if not self._stack or self._stack[-1].levels[-1] < priority:
            self._stack.append(_Frame(self._ready.pop(0), [], [priority]))


def test_refusals() -> None:
    kernel = Kernel([TaskConfig(1, [7])])
    kernel.leave()
    assert kernel.acquire(7) is Status.IDLE
    assert kernel.activate(1) is Status.UNKNOWN_TASK
    assert kernel.activate(0) is Status.OK
    assert kernel.activate(0) is Status.ALREADY_ACTIVE
    assert kernel.acquire(8) is Status.UNDECLARED
    assert kernel.acquire(7) is Status.OK
    assert kernel.acquire(7) is Status.ALREADY_HELD
    assert kernel.snapshot() == Snapshot([Job(0, [7])], [])


def test_ceiling_defers_rivals() -> None:
    kernel = Kernel([TaskConfig(1, [0, 1]), TaskConfig(2, []), TaskConfig(3, [0]), TaskConfig(4, [2])])
    kernel.activate(0)
    kernel.acquire(0)
    kernel.acquire(1)
    for task in (1, 2, 3):
        assert kernel.activate(task) is Status.OK
    assert kernel.acquire(2) is Status.OK
    assert kernel.snapshot() == Snapshot([Job(3, [2]), Job(0, [1, 0])], [2, 1])
    for _ in range(3):
        kernel.leave()
    assert kernel.snapshot() == Snapshot([Job(0, [0])], [2, 1])
    kernel.leave()
    assert kernel.acquire(0) is Status.OK
    assert kernel.snapshot() == Snapshot([Job(2, [0]), Job(0, [])], [1])


def test_equals_take_turns() -> None:
    kernel = Kernel([TaskConfig(5, []), TaskConfig(5, []), TaskConfig(5, [])])
    for task in (1, 2, 0):
        kernel.activate(task)
    assert kernel.activate(0) is Status.ALREADY_ACTIVE
    kernel.leave()
    assert kernel.snapshot() == Snapshot([Job(2, [])], [0])


if __name__ == "__main__":
    test_refusals()
    test_ceiling_defers_rivals()
    test_equals_take_turns()
