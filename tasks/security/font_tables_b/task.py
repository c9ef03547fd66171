"""Validates the table directory of a font file before any table is parsed. The layout is a small one like OpenType's.

The file starts with a header and the directory, which has an entry for each table in ascending order of tag. The parser
rewrites some tables in place after checking them, so one that shared bytes with another could change after its check.

Intended property: if no overlap is reported, no byte of the file belongs to two tables.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

HEADER_BYTES = 2
ENTRY_BYTES = 1
ALIGNMENT = 2
REQUIRED_TAG = 1
MAX_TABLES = 10


@dataclass(frozen=True)
class Table:
    tag: int
    offset: int
    length: int


class Fault(Enum):
    REQUIRED_TABLE_MISSING = "required table missing"
    TAGS_NOT_ASCENDING = "tags not ascending"
    MISALIGNED = "misaligned"
    OUT_OF_BOUNDS = "out of bounds"
    OVERLAP = "overlap"


def pre(directory: list[Table], file_size: int) -> bool:
    return len(directory) <= MAX_TABLES


def _in_bounds(table: Table, first_free: int, file_size: int) -> bool:
    """A table lies between the directory and the end of the file, and its length is not negative."""
    return table.offset >= first_free and 0 <= table.length <= file_size - table.offset


def _intersect(first: Table, second: Table) -> bool:
    return first.offset < second.offset + second.length and second.offset < first.offset + first.length


def _any_overlap(directory: list[Table]) -> bool:
    """A table whose length is 0 or less has no bytes, and overlaps nothing."""
    by_offset = {table.offset: table for table in directory if table.length > 0}
    occupied = [by_offset[offset] for offset in sorted(by_offset)]
    return any(_intersect(first, second) for first, second in zip(occupied, occupied[1:]))


def validate(directory: list[Table], file_size: int) -> list[Fault]:
    """Return each kind of fault that the directory has, in the order in which `Fault` declares them.

    A repeated tag counts as not ascending.
    """
    faults = []
    tags = [table.tag for table in directory]
    first_free = HEADER_BYTES + ENTRY_BYTES * len(directory)
    if REQUIRED_TAG not in tags:
        faults.append(Fault.REQUIRED_TABLE_MISSING)
    if any(earlier >= later for earlier, later in zip(tags, tags[1:])):
        faults.append(Fault.TAGS_NOT_ASCENDING)
    if any(table.offset % ALIGNMENT != 0 for table in directory):
        faults.append(Fault.MISALIGNED)
    if not all(_in_bounds(table, first_free, file_size) for table in directory):
        faults.append(Fault.OUT_OF_BOUNDS)
    if _any_overlap(directory):
        faults.append(Fault.OVERLAP)
    return faults


def check(candidate: Callable[[list[Table], int], list[Fault]]) -> bool:
    missing, unsorted, misaligned, outside, overlap = Fault
    assert candidate([], 0) == [missing]
    assert candidate([Table(1, 8, 3), Table(2, 6, 2), Table(5, 12, 4)], 16) == []
    assert candidate([Table(1, 4, 5), Table(2, 8, 2)], 10) == [overlap]
    assert candidate([Table(1, 4, 5), Table(2, 6, 0)], 9) == []
    assert candidate([Table(1, 2, 1)], 9) == [outside]
    assert candidate([Table(3, 5, 1), Table(3, 6, 4)], 9) == [missing, unsorted, misaligned, outside]
    return True


if __name__ == "__main__":
    assert check(validate)
