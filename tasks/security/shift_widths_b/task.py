"""Shows a guest the bit fields of a 32-bit device register, on a processor that takes shift counts modulo 32.

Fields may overlap. The guest sees a bit if it lies in some public field and in no secret one, and any other bit
reads as 0. A field that is empty, or does not fit in the register, has no bits.

Intended property: every bit of a secret field reads as 0.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

WIDTH = 32
ALL_ONES = 2**WIDTH - 1


@dataclass(frozen=True)
class Field:
    """`offset` is the number of its lowest bit. A signed field is in two's complement."""

    offset: int
    width: int
    signed: bool
    secret: bool


class Reading(NamedTuple):
    value: int
    censored: bool


class View(NamedTuple):
    visible: int
    readings: list[Optional[Reading]]
    reserved: int


def _shift_left(word: int, count: int) -> int:
    return (word << (count % WIDTH)) & ALL_ONES


def _shift_right(word: int, count: int) -> int:
    return word >> (count % WIDTH)


def _fits(field: Field) -> bool:
    return field.offset >= 0 and 1 <= field.width <= WIDTH - field.offset


def _mask(field: Field) -> int:
    ones = _shift_right(ALL_ONES, WIDTH - field.width)
    return _shift_left(ones, field.offset)


def _read(field: Field, visible: int, hidden: int) -> Reading:
    value = _shift_right(visible & _mask(field), field.offset)
    if field.signed and _shift_right(value, field.width - 1):
        value -= 2**field.width
    return Reading(value, _mask(field) & hidden != 0)


def guest_view(register: int, fields: list[Field]) -> View:
    """Return the low 32 bits of the register as the guest sees them, and each field as it reads there.

    A reading is censored if the field has a bit of some secret field. A field without bits has no reading.
    `reserved` is the number of the register's bits that lie in no field.
    """
    shown = hidden = 0
    for field in fields:
        if not _fits(field):
            continue
        if field.secret:
            hidden |= _mask(field)
        else:
            shown |= _mask(field)
    visible = register & shown & ~hidden
    readings = [_read(field, visible, hidden) if _fits(field) else None for field in fields]
    return View(visible, readings, WIDTH - bin(shown | hidden).count("1"))


def check(candidate: Callable[[int, list[Field]], View]) -> bool:
    low, key = Field(0, 4, False, False), Field(2, 4, False, True)
    assert candidate(255, []) == View(0, [], 32)
    assert candidate(255, [low]) == View(15, [Reading(15, False)], 28)
    assert candidate(255, [low, key]) == View(3, [Reading(3, True), Reading(0, True)], 26)
    assert candidate(22, [Field(1, 2, True, False), Field(4, 2, True, False)]) == View(
        22, [Reading(-1, False), Reading(1, False)], 28
    )
    assert candidate(-1, [Field(31, 1, False, False)]) == View(2**31, [Reading(1, False)], 31)
    whole = [Field(0, 32, True, False), Field(0, 16, False, False), Field(16, 16, False, False)]
    assert candidate(0, whole) == View(0, [Reading(0, False)] * 3, 0)
    misfits = [Field(-1, 4, False, False), Field(0, 0, False, False), Field(1, 32, False, True)]
    assert candidate(7, misfits + [low]) == View(7, [None, None, None, Reading(7, False)], 28)
    return True


if __name__ == "__main__":
    assert check(guest_view)
