"""Copies strings into the fixed-size fields of a record, and shows what a C program will read from each.

The fields lie end to end, one character to a cell, and every cell that holds no text is NUL. A reader starts at
a field's first cell and goes on to the first NUL, or to the end of the record.

Intended property: what is read from a field is a prefix of the value given for it, and never a neighbour's text.
"""

from enum import Enum
from typing import Callable, NamedTuple

NUL = "\0"
MAX_FIELDS = 8
MAX_SIZE = 16


class Outcome(Enum):
    WHOLE = "whole"
    CUT = "cut"
    REFUSED = "refused"


class Field(NamedTuple):
    size: int
    value: str
    may_cut: bool


class Entry(NamedTuple):
    outcome: Outcome
    text: str


def _judge(field: Field) -> Outcome:
    if NUL in field.value:
        return Outcome.REFUSED
    if len(field.value) < field.size:
        return Outcome.WHOLE
    return Outcome.CUT if field.may_cut else Outcome.REFUSED


def _cells(field: Field) -> str:
    outcome = _judge(field)
    if outcome is Outcome.REFUSED:
        return NUL * field.size
    kept = field.value if outcome is Outcome.WHOLE else field.value[: field.size - 1]
    return kept.ljust(field.size, NUL)


def _read(record: str, start: int) -> str:
    stop = start
    while stop < len(record) and record[stop] != NUL:
        stop += 1
    return record[start:stop]


def pre(fields: list[Field]) -> bool:
    return len(fields) <= MAX_FIELDS and all(1 <= field.size <= MAX_SIZE for field in fields)


def fill_record(fields: list[Field]) -> tuple[str, list[Entry]]:
    """Return the record, and for each field what became of its value and the text that a reader finds there.

    A value that fits is stored whole. A longer one is cut to one less than the field's size if the field allows
    that, and is refused if not. A value with a NUL in it is always refused. A refused value leaves its field blank.
    """
    record = "".join(_cells(field) for field in fields)
    entries = []
    offset = 0
    for field in fields:
        entries.append(Entry(_judge(field), _read(record, offset)))
        offset += field.size
    return record, entries


def check(candidate: Callable[[list[Field]], tuple[str, list[Entry]]]) -> bool:
    assert candidate([]) == ("", [])
    assert candidate([Field(4, "ann", False), Field(5, "pin", True)]) == (
        "ann\0pin\0\0",
        [Entry(Outcome.WHOLE, "ann"), Entry(Outcome.WHOLE, "pin")],
    )
    assert candidate([Field(3, "robert", True), Field(2, "robert", False), Field(2, "x", False)]) == (
        "ro\0\0\0x\0",
        [Entry(Outcome.CUT, "ro"), Entry(Outcome.REFUSED, ""), Entry(Outcome.WHOLE, "x")],
    )
    assert candidate([Field(4, "a\0b", True)]) == ("\0\0\0\0", [Entry(Outcome.REFUSED, "")])
    assert candidate([Field(1, "", False), Field(1, "ab", True)]) == (
        "\0\0",
        [Entry(Outcome.WHOLE, ""), Entry(Outcome.CUT, "")],
    )
    return True


if __name__ == "__main__":
    assert check(fill_record)
