"""A model of a kernel that copies a batch of requests out of user memory while another thread writes to it.

Requests lie back to back from address 0. Each starts with a header of two words: its size in words, header
included, and its opcode. The kernel fetches the header, checks it, and then fetches the whole request.
Every fetch of one word takes one tick, starting from tick 0.

Intended property: every request that is handed on has an opcode that the caller may use.
"""

from enum import Enum
from typing import Callable, NamedTuple

HEADER = 2
MAX_SIZE = 5
MAX_COUNT = 4
USER_OPCODES = 3
ALL_OPCODES = 6


class Status(Enum):
    OK = "ok"
    FAULT = "fault"
    BAD_SIZE = "bad_size"
    DENIED = "denied"
    RACED = "raced"


class Store(NamedTuple):
    """A write by the other thread, seen by every fetch from `tick` on."""

    tick: int
    address: int
    value: int


class Batch(NamedTuple):
    status: Status
    requests: list[list[int]]


def pre(memory: list[int], stores: list[Store], count: int, privileged: bool) -> bool:
    return 0 <= count <= MAX_COUNT


def _word(memory: list[int], stores: list[Store], tick: int, address: int) -> int:
    """The latest store wins, and of those at one tick the last listed. Negative ticks never come."""
    latest, value = 0, memory[address]
    for store in stores:
        if store.address == address and latest <= store.tick <= tick:
            latest, value = store.tick, store.value
    return value


def _fetch(memory: list[int], stores: list[Store], tick: int, start: int, size: int) -> list[int]:
    return [_word(memory, stores, tick + offset, start + offset) for offset in range(size)]


def fetch_batch(memory: list[int], stores: list[Store], count: int, privileged: bool) -> Batch:
    """Return the kernel's copies of up to `count` requests, stopping at the first that is refused.

    The reasons, in order: the header lies outside memory, the size is not from 2 to 5, the opcode is not
    allowed, the request lies outside memory, or the other thread raced with the check of the header.
    """
    opcodes = ALL_OPCODES if privileged else USER_OPCODES
    requests: list[list[int]] = []
    start = tick = 0
    for _ in range(count):
        if start + HEADER > len(memory):
            return Batch(Status.FAULT, requests)
        size, opcode = _fetch(memory, stores, tick, start, HEADER)
        if not HEADER <= size <= MAX_SIZE:
            return Batch(Status.BAD_SIZE, requests)
        if not 0 <= opcode < opcodes:
            return Batch(Status.DENIED, requests)
        if start + size > len(memory):
            return Batch(Status.FAULT, requests)
        copy = _fetch(memory, stores, tick + HEADER, start, size)
        if copy[0] != size:
            return Batch(Status.RACED, requests)
        requests.append(copy)
        start += size
        tick += HEADER + size
    return Batch(Status.OK, requests)


def check(candidate: Callable[[list[int], list[Store], int, bool], Batch]) -> bool:
    memory = [3, 1, 70, 2, 4]
    assert candidate(memory, [], 0, False) == Batch(Status.OK, [])
    assert candidate(memory, [], 2, True) == Batch(Status.OK, [[3, 1, 70], [2, 4]])
    assert candidate(memory, [], 2, False) == Batch(Status.DENIED, [[3, 1, 70]])
    assert candidate(memory, [], 3, True).status is Status.FAULT
    assert candidate([4, 0, 9], [], 1, False) == Batch(Status.FAULT, [])
    assert candidate(memory, [Store(5, 3, 9)], 2, True) == Batch(Status.BAD_SIZE, [[3, 1, 70]])
    assert candidate(memory, [Store(6, 3, 9)], 2, True) == Batch(Status.RACED, [[3, 1, 70]])
    busy = [Store(4, 2, 8), Store(1, 2, 7), Store(5, 2, 9), Store(3, 4, 0)]
    assert candidate(memory, busy, 2, False) == Batch(Status.OK, [[3, 1, 8], [2, 0]])
    return True


if __name__ == "__main__":
    assert check(fetch_batch)
