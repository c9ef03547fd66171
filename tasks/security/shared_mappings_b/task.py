"""Copy-on-write memory for a few processes. Each has PAGES pages, and a page holds one integer.

A fork copies no data: the child maps its parent's frames. A write to a mapping that is marked as shared goes to
a new frame, which is private to the writer. Only a private frame is written in place.

Intended property: a write by one process never changes what another process reads.
"""

from dataclasses import dataclass
from typing import Optional

PAGES = 2
MAX_PROCESSES = 4
ZERO_FRAME = 0


@dataclass(frozen=True)
class _Mapping:
    frame: int
    shared: bool


def _write_protected(table: list[_Mapping]) -> list[_Mapping]:
    return [_Mapping(mapping.frame, True) for mapping in table]


class Memory:
    """Starts with process 0 alone. All its pages share one frame, which holds 0."""

    def __init__(self) -> None:
        self._frames = [0]
        self._tables = [[_Mapping(ZERO_FRAME, True) for _ in range(PAGES)]]

    def _exists(self, process: int) -> bool:
        return 0 <= process < len(self._tables)

    def _translate(self, process: int, page: int) -> Optional[_Mapping]:
        if not self._exists(process) or not 0 <= page < PAGES:
            return None
        return self._tables[process][page]

    def _new_frame(self, value: int) -> int:
        self._frames.append(value)
        return len(self._frames) - 1

    def fork(self, parent: int) -> Optional[int]:
        """Start a process that reads what the parent now reads, and return its number, the lowest unused one.

        Return None if there is no such parent, or there are MAX_PROCESSES already.
        """
        child = len(self._tables)
        if not self._exists(parent) or child >= MAX_PROCESSES:
            return None
        self._tables.append(_write_protected(self._tables[parent]))
        return child

    def write(self, process: int, page: int, value: int) -> None:
        """Store a value in a page. Nothing happens if there is no such process or page."""
        mapping = self._translate(process, page)
        if mapping is None:
            return
        if mapping.shared:
            self._tables[process][page] = _Mapping(self._new_frame(value), False)
        else:
            self._frames[mapping.frame] = value

    def read(self, process: int, page: int) -> Optional[int]:
        """Return the value in a page, or None if there is no such process or page."""
        mapping = self._translate(process, page)
        if mapping is None:
            return None
        return self._frames[mapping.frame]


def test_writes_after_a_fork_are_private() -> None:
    memory = Memory()
    assert memory.fork(0) == 1
    memory.write(0, 0, 5)
    memory.write(0, 0, 6)
    memory.write(1, 1, 7)
    assert [memory.read(0, 0), memory.read(0, 1), memory.read(0, 2)] == [6, 0, None]
    assert [memory.read(1, 0), memory.read(1, 1), memory.read(2, 0)] == [0, 7, None]


def test_children_inherit() -> None:
    memory = Memory()
    memory.write(0, 1, 3)
    assert memory.fork(1) is None
    assert [memory.fork(0), memory.fork(1), memory.fork(0), memory.fork(0)] == [1, 2, 3, None]
    memory.write(1, 1, 4)
    assert [memory.read(process, 1) for process in range(4)] == [3, 4, 3, 3]


if __name__ == "__main__":
    test_writes_after_a_fork_are_private()
    test_children_inherit()
