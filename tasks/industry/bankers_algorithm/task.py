"""Dijkstra's banker's algorithm, which avoids deadlock among processes that declare their needs in advance.

`free` has the idle units of each kind of resource, and its length is the number of kinds. In every other list of
units, a missing entry counts as 0 and an entry beyond the last kind is ignored. Processes are numbered from 0.

A process can finish when, for each kind, what it holds and what is free together reach its claim. It then frees
all that it holds. A state is safe if all processes can finish, one after another.
"""

import heapq
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_PROCESSES = 8
MAX_KINDS = 6


@dataclass(frozen=True)
class Process:
    held: list[int]
    claim: list[int]


class Stuck(NamedTuple):
    """`missing` has, for each kind, the fewest further units that the process needs once all who can have finished."""

    process: int
    missing: list[int]


@dataclass(frozen=True)
class Analysis:
    order: list[int]
    stuck: list[Stuck]


class Decision(Enum):
    NO_SUCH_PROCESS = "no such process"
    OVER_CLAIM = "over claim"
    UNAVAILABLE = "unavailable"
    UNSAFE = "unsafe"
    GRANTED = "granted"


def pre_analyse(free: list[int], processes: list[Process]) -> bool:
    counts = free + [units for process in processes for units in process.held + process.claim]
    return len(free) <= MAX_KINDS and len(processes) <= MAX_PROCESSES and all(units >= 0 for units in counts)


def pre_decide_request(free: list[int], processes: list[Process], asker: int, wanted: list[int]) -> bool:
    return pre_analyse(free, processes) and all(units >= 0 for units in wanted)


def _per_kind(units: list[int], kinds: int) -> list[int]:
    return (units + [0] * kinds)[:kinds]


def _need(process: Process, kinds: int) -> list[int]:
    pairs = zip(_per_kind(process.claim, kinds), _per_kind(process.held, kinds))
    return [max(claim - held, 0) for claim, held in pairs]


def _queues(needs: list[list[int]], kinds: int) -> list[list[tuple[int, int]]]:
    """For each kind, list the processes that wait for it, with the smallest need last."""
    queues: list[list[tuple[int, int]]] = []
    for kind in range(kinds):
        waiting = [(need[kind], number) for number, need in enumerate(needs)]
        queues.append(sorted(waiting, reverse=True))
    return queues


def _wake(queues: list[list[tuple[int, int]]], pool: list[int], unmet: list[int], ready: list[int]) -> None:
    """Take each process off the queues of the kinds that now suffice for it. One that is on no queue is ready."""
    for queue, units in zip(queues, pool):
        while queue and queue[-1][0] <= units:
            _, number = queue.pop()
            unmet[number] -= 1
            if unmet[number] == 0:
                heapq.heappush(ready, number)


def analyse(free: list[int], processes: list[Process]) -> Analysis:
    """Let processes finish for as long as one can, always the one with the lowest number.

    The others are listed as stuck, in ascending order. No other order of finishing reaches any of them.
    """
    if not pre_analyse(free, processes):
        raise ValueError("a negative number of units, or too many kinds or processes")
    kinds = len(free)
    needs = [_need(process, kinds) for process in processes]
    queues = _queues(needs, kinds)
    unmet = [kinds] * len(processes)
    ready = [] if kinds else list(range(len(processes)))
    pool = list(free)
    order: list[int] = []
    _wake(queues, pool, unmet, ready)
    while ready:
        number = heapq.heappop(ready)
        order.append(number)
        for kind, units in enumerate(_per_kind(processes[number].held, kinds)):
            pool[kind] += units
        _wake(queues, pool, unmet, ready)
    stuck: list[Stuck] = []
    for number, need in enumerate(needs):
        if unmet[number] > 0:
            stuck.append(Stuck(number, [max(units - spare, 0) for units, spare in zip(need, pool)]))
    return Analysis(order, stuck)


def decide_request(free: list[int], processes: list[Process], asker: int, wanted: list[int]) -> Decision:
    """Grant further units to a process, or give the first reason against it, in the order of `Decision`.

    It may ask for no more than it lacks of its claim and no more than is free, and the state must be safe afterwards.
    """
    if not 0 <= asker < len(processes):
        return Decision.NO_SUCH_PROCESS
    kinds = len(free)
    process = processes[asker]
    asked = _per_kind(wanted, kinds)
    if any(units > need for units, need in zip(asked, _need(process, kinds))):
        return Decision.OVER_CLAIM
    left = [spare - units for spare, units in zip(free, asked)]
    if any(spare < 0 for spare in left):
        return Decision.UNAVAILABLE
    held = [old + units for old, units in zip(_per_kind(process.held, kinds), asked)]
    trial = list(processes)
    trial[asker] = Process(held, process.claim)
    if analyse(left, trial).stuck:
        return Decision.UNSAFE
    return Decision.GRANTED


def check(
    analysis: Callable[[list[int], list[Process]], Analysis],
    decision: Callable[[list[int], list[Process], int, list[int]], Decision],
) -> bool:
    jobs = [Process([1], [4, 1]), Process([1, 1], [2, 1]), Process([], [3]), Process([1], [1])]
    assert analysis([1], []) == Analysis([], [])
    assert analysis([], jobs) == Analysis([0, 1, 2, 3], [])
    assert analysis([1, 0], jobs) == Analysis([1, 3, 0, 2], [])
    assert analysis([0, 0], jobs) == Analysis([3, 1], [Stuck(0, [1, 0]), Stuck(2, [1, 0])])
    assert decision([1, 0], jobs, 4, [1]) is Decision.NO_SUCH_PROCESS
    assert decision([1, 0], jobs, 1, [2]) is Decision.OVER_CLAIM
    assert decision([1, 0], jobs, 0, [0, 1]) is Decision.UNAVAILABLE
    assert decision([1], [Process([1], [3]), Process([1], [2])], 0, [1]) is Decision.UNSAFE
    assert decision([1, 0], jobs, 1, [1]) is Decision.GRANTED
    return True


if __name__ == "__main__":
    assert check(analyse, decide_request)
