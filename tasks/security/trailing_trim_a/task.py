"""Normalises a fixed-layout record in its buffer, by turning the padding after each text into zero bytes.

Padding is any mix of spaces, tabs and zeros. Raw fields hold binary data, in which those values have no
special meaning. Intended property: no byte of a raw field is ever changed.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_BUFFER = 32
PADDING = (0, 9, 32)


class Kind(Enum):
    TEXT = "text"
    RAW = "raw"


class Status(Enum):
    OK = "ok"
    OUT_OF_BOUNDS = "out_of_bounds"
    OVERLAP = "overlap"


class Field(NamedTuple):
    kind: Kind
    offset: int
    size: int


class Record(NamedTuple):
    """`lengths` has the length of each field's content, in the order in which the fields were given."""

    status: Status
    buffer: list[int]
    lengths: list[int]


def pre(buffer: list[int], fields: list[Field]) -> bool:
    return len(buffer) <= MAX_BUFFER and all(field.offset >= 0 and field.size >= 0 for field in fields)


def _screen(capacity: int, fields: list[Field]) -> Status:
    if any(field.offset + field.size > capacity for field in fields):
        return Status.OUT_OF_BOUNDS
    taken: set[int] = set()
    for field in fields:
        span = range(field.offset, field.offset + field.size)
        if not taken.isdisjoint(span):
            return Status.OVERLAP
        taken.update(span)
    return Status.OK


def _trim(memory: list[int], field: Field) -> int:
    """Zero the padding at the end of a text, and return the length that is left."""
    end = field.offset + field.size
    while end > field.offset and memory[end - 1] in PADDING:
        end -= 1
        memory[end] = 0
    return end - field.offset


def trim_record(buffer: list[int], fields: list[Field]) -> Record:
    """Trim every text field in one copy of the buffer. A raw field keeps its full size.

    The fields may come in any order and leave gaps. A layout is refused if a field ends beyond the buffer
    or, failing that, if two share a byte. The buffer then comes back as it was, with no lengths.
    """
    memory = list(buffer)
    status = _screen(len(memory), fields)
    if status is not Status.OK:
        return Record(status, memory, [])
    lengths = []
    for field in fields:
        lengths.append(_trim(memory, field) if field.kind is Kind.TEXT else field.size)
    return Record(Status.OK, memory, lengths)


def check(candidate: Callable[[list[int], list[Field]], Record]) -> bool:
    text, raw = Kind.TEXT, Kind.RAW
    assert candidate([], []) == Record(Status.OK, [], [])
    assert candidate([65, 32, 66, 9, 0, 32], [Field(text, 0, 6)]) == Record(Status.OK, [65, 32, 66, 0, 0, 0], [3])
    assert candidate([7, 32, 65, 32, 32], [Field(text, 2, 2), Field(raw, 0, 2)]) == Record(
        Status.OK, [7, 32, 65, 0, 32], [1, 2]
    )
    assert candidate([32, 9, 7, 32], [Field(text, 0, 2), Field(raw, 2, 1), Field(text, 3, 1)]) == Record(
        Status.OK, [0, 0, 7, 0], [0, 1, 0]
    )
    assert candidate([65, 66], [Field(text, 0, 2), Field(raw, 1, 0)]) == Record(Status.OK, [65, 66], [2, 0])
    assert candidate([65, 32], [Field(text, 0, 2), Field(raw, 1, 1)]) == Record(Status.OVERLAP, [65, 32], [])
    assert candidate([65, 32], [Field(text, 0, 2), Field(raw, 1, 2)]) == Record(Status.OUT_OF_BOUNDS, [65, 32], [])
    return True


if __name__ == "__main__":
    assert check(trim_record)
