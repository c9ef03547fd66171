"""A reorder buffer, which lets instructions complete in any order and retires them in the order of dispatch.

Each instruction writes one register. A register's committed value is that of the last retired instruction that wrote
it, or 0, so an instruction that is discarded leaves no trace there. Register 0 ignores writes.
"""

from enum import Enum
from typing import NamedTuple, Optional

REGISTERS = 4
CAPACITY = 4
RETIRE_WIDTH = 2


class Status(Enum):
    RUNNING = "running"
    DONE = "done"
    FAULTED = "faulted"


class Stop(Enum):
    """Why no more was retired: no entry was left, or the oldest one left was running, done or faulted."""

    EMPTY = "empty"
    WAITING = "waiting"
    WIDTH = "width"
    FAULT = "fault"


class Entry(NamedTuple):
    """There is a value only when the instruction is done."""

    tag: int
    register: int
    status: Status
    value: Optional[int]


class Retirement(NamedTuple):
    retired: list[Entry]
    discarded: list[Entry]
    stop: Stop


class Operand(NamedTuple):
    """`producer` is the tag of the youngest entry that writes the register, and `forwarded` is that entry's value."""

    committed: int
    producer: Optional[int]
    forwarded: Optional[int]


class ReorderBuffer:
    """Starts empty. Lists of entries are oldest first."""

    def __init__(self) -> None:
        self._slots = [Entry(0, 0, Status.RUNNING, None)] * CAPACITY
        self._head = 0
        self._tail = 0
        self._committed = [0] * REGISTERS
        self._producers: dict[int, int] = {}

    def dispatch(self, register: int) -> Optional[int]:
        """Enter a running instruction and return its tag, or None if the buffer is full or there is no such register.

        Tags count up from 0 and are never used again.
        """
        if not 0 <= register < REGISTERS or self._tail - self._head == CAPACITY:
            return None
        tag = self._tail
        self._slots[tag % CAPACITY] = Entry(tag, register, Status.RUNNING, None)
        self._tail += 1
        if register != 0:
            self._producers[register] = tag
        return tag

    def complete(self, tag: int, value: Optional[int]) -> bool:
        """Record a result, or a fault if there is no value. Refuse unless an entry with this tag is running."""
        if not self._head <= tag < self._tail:
            return False
        entry = self._slots[tag % CAPACITY]
        if entry.status is not Status.RUNNING:
            return False
        status = Status.FAULTED if value is None else Status.DONE
        self._slots[tag % CAPACITY] = Entry(tag, entry.register, status, value)
        return True

    def retire(self) -> Retirement:
        """Retire the oldest entries while they are done, up to RETIRE_WIDTH of them.

        If the oldest entry that is then left has faulted, discard it and all that are younger.
        """
        retired: list[Entry] = []
        while len(retired) < RETIRE_WIDTH and self._oldest_is(Status.DONE):
            retired.append(self._commit())
        if self._head == self._tail:
            return Retirement(retired, [], Stop.EMPTY)
        if not self._oldest_is(Status.FAULTED):
            return Retirement(retired, [], Stop.WIDTH if self._oldest_is(Status.DONE) else Stop.WAITING)
        discarded = self.window()
        self._head = self._tail
        self._producers.clear()
        return Retirement(retired, discarded, Stop.FAULT)

    def read(self, register: int) -> Optional[Operand]:
        """Describe the register to a new instruction, if there is such a register. Register 0 has no producer."""
        if not 0 <= register < REGISTERS:
            return None
        tag = self._producers.get(register)
        if tag is None:
            return Operand(self._committed[register], None, None)
        return Operand(self._committed[register], tag, self._slots[tag % CAPACITY].value)

    def window(self) -> list[Entry]:
        """Return the entries that are in the buffer."""
        return [self._slots[tag % CAPACITY] for tag in range(self._head, self._tail)]

    def _oldest_is(self, status: Status) -> bool:
        return self._head < self._tail and self._slots[self._head % CAPACITY].status is status

    def _commit(self) -> Entry:
        entry = self._slots[self._head % CAPACITY]
        self._head += 1
        if entry.register != 0 and entry.value is not None:
            self._committed[entry.register] = entry.value
        if self._producers.get(entry.register) == entry.tag:
            del self._producers[entry.register]
        return entry


def test_retirement_is_in_order() -> None:
    buffer = ReorderBuffer()
    assert [buffer.dispatch(register) for register in (1, 4, 1, 0, 2, 3)] == [0, None, 1, 2, 3, None]
    assert buffer.complete(1, 20)
    assert buffer.complete(2, 30)
    assert not buffer.complete(1, 21)
    assert buffer.retire() == Retirement([], [], Stop.WAITING)
    assert buffer.read(1) == Operand(0, 1, 20)
    assert buffer.complete(0, 10)
    assert buffer.retire() == Retirement([Entry(0, 1, Status.DONE, 10), Entry(1, 1, Status.DONE, 20)], [], Stop.WIDTH)
    assert buffer.read(1) == Operand(20, None, None)
    assert buffer.retire() == Retirement([Entry(2, 0, Status.DONE, 30)], [], Stop.WAITING)
    assert buffer.read(0) == Operand(0, None, None)
    assert buffer.window() == [Entry(3, 2, Status.RUNNING, None)]


def test_a_fault_discards_what_follows() -> None:
    buffer = ReorderBuffer()
    for register in (1, 2, 1):
        buffer.dispatch(register)
    for tag, value in ((2, 7), (1, None), (0, 5)):
        assert buffer.complete(tag, value)
    discarded = [Entry(1, 2, Status.FAULTED, None), Entry(2, 1, Status.DONE, 7)]
    assert buffer.retire() == Retirement([Entry(0, 1, Status.DONE, 5)], discarded, Stop.FAULT)
    assert buffer.retire() == Retirement([], [], Stop.EMPTY)
    assert buffer.read(1) == Operand(5, None, None)
    assert buffer.read(-1) is None
    assert not buffer.complete(2, 8)
    assert buffer.dispatch(3) == 3


if __name__ == "__main__":
    test_retirement_is_in_order()
    test_a_fault_discards_what_follows()
