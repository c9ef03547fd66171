"""Serialises a record as a C-like struct, in a scratch buffer that still holds an earlier message.

Fields keep their order, and each starts at the first multiple of its width that is free. The size is the end of the
last field, rounded up to a multiple of the widest. Values are little-endian, in two's complement if signed.

Intended property: nothing of the old contents is sent. Every byte of the message outside the fields is zero.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_FIELDS = 8


class Kind(Enum):
    BYTE = "byte"
    SHORT = "short"
    WORD = "word"


WIDTHS = {Kind.BYTE: 1, Kind.SHORT: 2, Kind.WORD: 4}


class Field(NamedTuple):
    kind: Kind
    signed: bool
    value: int


class Status(Enum):
    OK = "ok"
    BAD_VALUE = "bad_value"
    NO_ROOM = "no_room"


class Packed(NamedTuple):
    """The offsets and the size are given whatever the status. The message is empty unless it is OK."""

    status: Status
    offsets: list[int]
    size: int
    message: list[int]


def pre(scratch: list[int], fields: list[Field]) -> bool:
    return len(fields) <= MAX_FIELDS


def _align(position: int, unit: int) -> int:
    return (position + unit - 1) // unit * unit


def _in_range(field: Field) -> bool:
    span = 256 ** WIDTHS[field.kind]
    lowest = -(span // 2) if field.signed else 0
    return lowest <= field.value < lowest + span


def pack_record(scratch: list[int], fields: list[Field]) -> Packed:
    """Lay out and write the fields. Refuse a value that its field cannot hold, and then a buffer that is too short."""
    offsets = []
    used = 0
    for field in fields:
        offsets.append(_align(used, WIDTHS[field.kind]))
        used = offsets[-1] + WIDTHS[field.kind]
    size = _align(used, max((WIDTHS[field.kind] for field in fields), default=1))
    if not all(_in_range(field) for field in fields):
        return Packed(Status.BAD_VALUE, offsets, size, [])
    if size > len(scratch):
        return Packed(Status.NO_ROOM, offsets, size, [])
    buffer = list(scratch)
    for position in range(used):
        buffer[position] = 0
    for field, offset in zip(fields, offsets):
        for index in range(WIDTHS[field.kind]):
            buffer[offset + index] = field.value // 256**index % 256
    return Packed(Status.OK, offsets, size, buffer[:size])


def check(candidate: Callable[[list[int], list[Field]], Packed]) -> bool:
    flag = Field(Kind.BYTE, False, 1)
    delta = Field(Kind.SHORT, True, -2)
    count = Field(Kind.WORD, False, 258)
    assert candidate([7], []) == Packed(Status.OK, [], 0, [])
    assert candidate([7] * 5, [flag, delta]) == Packed(Status.OK, [0, 2], 4, [1, 0, 254, 255])
    assert candidate([9] * 8, [flag, count]) == Packed(Status.OK, [0, 4], 8, [1, 0, 0, 0, 2, 1, 0, 0])
    assert candidate([0] * 4, [delta, flag]) == Packed(Status.OK, [0, 2], 4, [254, 255, 1, 0])
    assert candidate([7] * 7, [count, flag]) == Packed(Status.NO_ROOM, [0, 4], 8, [])
    assert candidate([], [Field(Kind.BYTE, True, 128)]) == Packed(Status.BAD_VALUE, [0], 1, [])
    assert candidate([7], [Field(Kind.BYTE, False, -1)]).status is Status.BAD_VALUE
    return True


if __name__ == "__main__":
    assert check(pack_record)
