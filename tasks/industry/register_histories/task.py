"""Checks the history of a register with one writer against Lamport's safe, regular and atomic conditions.

The register starts at version 0, and the k-th write stores version k. One operation precedes another if it finishes
strictly before the other starts. A read's window runs from the last version whose write precedes it to the last whose
write it does not precede. A read is irregular if its version is outside its window, and unsafe if, besides, it overlaps
no write. It is inverted if a read that precedes it returned a newer version.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_OPERATIONS = 10


class Level(Enum):
    BROKEN = "broken"
    SAFE = "safe"
    REGULAR = "regular"
    ATOMIC = "atomic"


class Write(NamedTuple):
    """It starts `pause` + 1 ticks after the previous write finishes, or after time 0 if it is the first."""

    pause: int
    duration: int


class Read(NamedTuple):
    start: int
    duration: int
    version: int


class Window(NamedTuple):
    oldest: int
    newest: int


@dataclass(frozen=True)
class Report:
    """There is a window for each read. The offending reads are given by position, in ascending order.

    The history is safe without unsafe reads, regular without irregular ones, and atomic if also none is inverted.
    `level` is the strongest of these that holds.
    """

    windows: list[Window]
    unsafe_reads: list[int]
    irregular_reads: list[int]
    inverted_reads: list[int]
    level: Level


def pre(writes: list[Write], reads: list[Read]) -> bool:
    times = [write.pause for write in writes] + [write.duration for write in writes]
    times += [read.duration for read in reads]
    return len(writes) <= MAX_OPERATIONS and len(reads) <= MAX_OPERATIONS and all(time >= 0 for time in times)


def _write_times(writes: list[Write]) -> tuple[list[int], list[int]]:
    starts: list[int] = []
    finishes: list[int] = []
    clock = 0
    for write in writes:
        clock += write.pause + 1
        starts.append(clock)
        clock += write.duration
        finishes.append(clock)
    return starts, finishes


def _count_before(times: list[int], moment: int) -> int:
    """Count the times, which ascend, that are strictly before the moment."""
    low, high = 0, len(times)
    while low < high:
        middle = (low + high) // 2
        if times[middle] < moment:
            low = middle + 1
        else:
            high = middle
    return low


def _finish(read: Read) -> int:
    return read.start + read.duration


def _windows(writes: list[Write], reads: list[Read]) -> list[Window]:
    starts, finishes = _write_times(writes)
    windows: list[Window] = []
    for read in reads:
        oldest = _count_before(finishes, read.start)
        newest = _count_before(starts, _finish(read) + 1)
        windows.append(Window(oldest, newest))
    return windows


def _inverted(reads: list[Read]) -> list[int]:
    by_finish = sorted(reads, key=_finish)
    finishes = [_finish(read) for read in by_finish]
    highest: list[int] = []
    for read in by_finish:
        highest.append(max(highest[-1], read.version) if highest else read.version)
    inverted: list[int] = []
    for number, read in enumerate(reads):
        preceding = _count_before(finishes, read.start)
        if preceding > 0 and highest[preceding - 1] > read.version:
            inverted.append(number)
    return inverted


def _level(unsafe: list[int], irregular: list[int], inverted: list[int]) -> Level:
    if unsafe:
        return Level.BROKEN
    if irregular:
        return Level.SAFE
    return Level.REGULAR if inverted else Level.ATOMIC


def check_history(writes: list[Write], reads: list[Read]) -> Report:
    """The reads may come from any number of readers, in any order."""
    windows = _windows(writes, reads)
    unsafe: list[int] = []
    irregular: list[int] = []
    for number, (read, window) in enumerate(zip(reads, windows)):
        if window.oldest <= read.version <= window.newest:
            continue
        irregular.append(number)
        if window.oldest == window.newest:
            unsafe.append(number)
    inverted = _inverted(reads)
    return Report(windows, unsafe, irregular, inverted, _level(unsafe, irregular, inverted))


def check(candidate: Callable[[list[Write], list[Read]], Report]) -> bool:
    assert candidate([], []) == Report([], [], [], [], Level.ATOMIC)
    writes = [Write(1, 4), Write(2, 0)]
    calm = candidate(writes, [Read(0, 1, 0), Read(6, 3, 2), Read(10, 0, 2)])
    assert calm == Report([Window(0, 0), Window(0, 2), Window(2, 2)], [], [], [], Level.ATOMIC)
    assert candidate(writes, [Read(4, 1, 0), Read(2, 1, 1)]) == Report([Window(0, 1)] * 2, [], [], [0], Level.REGULAR)
    assert candidate(writes, [Read(3, 1, 0), Read(2, 1, 1)]).level is Level.ATOMIC
    assert candidate(writes, [Read(3, 0, 7)]) == Report([Window(0, 1)], [], [0], [], Level.SAFE)
    assert candidate(writes, [Read(7, 1, 0)]) == Report([Window(1, 1)], [0], [0], [], Level.BROKEN)
    return True


if __name__ == "__main__":
    assert check(check_history)
