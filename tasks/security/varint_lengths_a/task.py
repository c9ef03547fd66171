"""Lists the fields of a binary message, so that later stages can be given a field's bytes and no others.

A field is a tag byte, a length, and a body of that many bytes. A length below 128 may be a single byte. Otherwise its
first byte is 128 plus the low seven bits, and its second holds the higher bits. A message is a run of fields, and so
is the body of a field with an odd tag. A field encloses each later one that starts before its end.

Intended property: every field that is listed ends within the message and within each field that encloses it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_MESSAGE = 32
MAX_DEPTH = 3
CONTINUES = 128


class Error(Enum):
    TRUNCATED = "truncated"
    OVERRUN = "overrun"
    TOO_DEEP = "too deep"


@dataclass(frozen=True)
class Field:
    """The tag is at offset `start`, and the body runs from `body` to before `stop`. `depth` fields enclose it."""

    tag: int
    start: int
    body: int
    stop: int
    depth: int


@dataclass(frozen=True)
class Listing:
    fields: list[Field]
    error: Optional[Error]


def pre(message: list[int]) -> bool:
    return len(message) <= MAX_MESSAGE and all(0 <= byte < 256 for byte in message)


def _read_length(message: list[int], offset: int, limit: int) -> Optional[tuple[int, int]]:
    """Return the length at `offset` and the offset after it, if all its bytes lie before `limit`."""
    if offset >= limit:
        return None
    low = message[offset]
    if low < CONTINUES:
        return low, offset + 1
    if offset + 1 >= limit:
        return None
    return low - CONTINUES + CONTINUES * message[offset + 1], offset + 2


def list_fields(message: list[int]) -> Listing:
    """List the fields in the order in which they start, up to the first that has an error.

    A field is truncated if its tag and length do not fit in the message and the enclosing fields. Failing that, it
    overruns if its body does not fit. Failing that, it is too deep if MAX_DEPTH fields enclose it.
    """
    fields: list[Field] = []
    open_ends: list[int] = []
    offset = 0
    while offset < len(message):
        open_ends = [end for end in open_ends if end > offset]
        limit = min(open_ends, default=len(message))
        header = _read_length(message, offset + 1, limit)
        if header is None:
            return Listing(fields, Error.TRUNCATED)
        length, body = header
        if length > len(message) - body:
            return Listing(fields, Error.OVERRUN)
        if len(open_ends) >= MAX_DEPTH:
            return Listing(fields, Error.TOO_DEEP)
        field = Field(message[offset], offset, body, body + length, len(open_ends))
        fields.append(field)
        if field.tag % 2 == 1:
            open_ends.append(field.stop)
            offset = field.body
        else:
            offset = field.stop
    return Listing(fields, None)


def check(candidate: Callable[[list[int]], Listing]) -> bool:
    assert candidate([]) == Listing([], None)
    assert candidate([2, 1, 9, 4, 0]) == Listing([Field(2, 0, 2, 3, 0), Field(4, 3, 5, 5, 0)], None)
    assert candidate([2, 129, 0, 9]) == Listing([Field(2, 0, 3, 4, 0)], None)
    nested = [Field(1, 0, 2, 5, 0), Field(2, 2, 4, 5, 1), Field(3, 5, 7, 7, 0)]
    assert candidate([1, 3, 2, 1, 9, 3, 0]) == Listing(nested, None)
    assert candidate([2, 128]) == Listing([], Error.TRUNCATED)
    assert candidate([2, 128, 1, 9]) == Listing([], Error.OVERRUN)
    assert candidate([1, 1, 2, 0]) == Listing([Field(1, 0, 2, 3, 0)], Error.TRUNCATED)
    assert candidate([1, 3, 2, 2, 9]) == Listing([Field(1, 0, 2, 5, 0)], Error.OVERRUN)
    assert candidate([1, 4, 1, 2, 1, 0]).error is None
    assert candidate([1, 6, 1, 4, 1, 2, 2, 0]).error is Error.TOO_DEEP
    return True


if __name__ == "__main__":
    assert check(list_fields)
