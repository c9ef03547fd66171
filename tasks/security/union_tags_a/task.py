"""Decodes a message whose fields are the members of one union: numbers, text or handles.

Fields of one kind that follow each other are merged by joining their items, and a field of another kind replaces the
value. Fields of unknown kind are counted and otherwise passed over. Each field is checked by its own kind: numbers must
fit a signed byte, text must be ASCII codes, and handles must be positions in the receiver's table.

Intended property: each item of the value arrived in a field of the value's kind, and so has passed that kind's check.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_ITEMS = 9


class Kind(Enum):
    NUMBERS = "numbers"
    TEXT = "text"
    HANDLES = "handles"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Field:
    kind: Kind
    items: list[int]


@dataclass(frozen=True)
class Message:
    """There is no value if no field is of a known kind."""

    value: Optional[Field]
    unknown: int


def _passes(field: Field, table_size: int) -> bool:
    if field.kind is Kind.TEXT:
        return all(0 <= item < 128 for item in field.items)
    if field.kind is Kind.HANDLES:
        return all(0 <= item < table_size for item in field.items)
    if field.kind is Kind.NUMBERS:
        return all(-128 <= item < 128 for item in field.items)
    return True


def _merge(value: Optional[Field], field: Field) -> Field:
    if value is None:
        return field
    if value.kind is not field.kind:
        return field
    return Field(value.kind, value.items + field.items)


def decode(fields: list[Field], table_size: int) -> Optional[Message]:
    """Return the message, or None if any field fails its check, even one that is later replaced.

    A message with more than MAX_ITEMS items in all its fields is refused too.
    """
    value: Optional[Field] = None
    unknown = 0
    if sum(len(field.items) for field in fields) > MAX_ITEMS:
        return None
    for field in fields:
        if not _passes(field, table_size):
            return None
        if field.kind is Kind.UNKNOWN:
            unknown += 1
        else:
            value = _merge(value, field)
    return Message(value, unknown)


def check(candidate: Callable[[list[Field], int], Optional[Message]]) -> bool:
    numbers, text, other = Field(Kind.NUMBERS, [-5]), Field(Kind.TEXT, [127]), Field(Kind.UNKNOWN, [-1])
    handles = Field(Kind.HANDLES, [0, 2])
    assert candidate([other], 3) == Message(None, 1)
    assert candidate([numbers, text, handles], 3) == Message(handles, 0)
    assert candidate([text, numbers, text, other, Field(Kind.TEXT, [7])], 3) == Message(Field(Kind.TEXT, [127, 7]), 1)
    assert candidate([numbers, Field(Kind.HANDLES, [])], 0) == Message(Field(Kind.HANDLES, []), 0)
    assert candidate([handles, text], 2) is None
    assert candidate([Field(Kind.TEXT, [128])], 2) is None
    assert candidate([handles] * 5, 3) is None
    return True


if __name__ == "__main__":
    assert check(decode)
