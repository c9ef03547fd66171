"""Validates a message that is a series of sections, and then lays out the fields that it leaves defined.

A section defines a field or removes one. A field may extend another, its base, which must be defined at
that point, and which cannot be removed while a defined field extends it. The layout relies on these checks.
Where it looks up a base and finds nothing, as native code would follow a null pointer, it gives None.

Intended property: the layout never meets a missing base.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_SECTIONS = 16


class Verdict(Enum):
    OK = "ok"
    DUPLICATE = "duplicate"
    UNKNOWN_BASE = "unknown_base"
    UNKNOWN_KEY = "unknown_key"
    IN_USE = "in_use"


@dataclass(frozen=True)
class Field:
    size: int
    base: Optional[int]


@dataclass(frozen=True)
class Section:
    """Defines `key` as `field`, or removes it if `field` is None. A removed key may be defined again."""

    key: int
    field: Optional[Field]


@dataclass(frozen=True)
class Outcome:
    """`accepted` counts the sections before the first faulty one. A faulty message has an empty layout."""

    verdict: Verdict
    accepted: int
    layout: list[tuple[int, Optional[int]]]


def pre(sections: list[Section]) -> bool:
    return len(sections) <= MAX_SECTIONS


def _judge(section: Section, fields: dict[int, Field], held: list[int]) -> Verdict:
    if section.field is None:
        if section.key not in fields:
            return Verdict.UNKNOWN_KEY
        return Verdict.IN_USE if section.key in held else Verdict.OK
    if section.key in fields:
        return Verdict.DUPLICATE
    if section.field.base is not None and section.field.base not in fields:
        return Verdict.UNKNOWN_BASE
    return Verdict.OK


def _width(field: Field, fields: dict[int, Field]) -> Optional[int]:
    """A field's own size, plus the own size of its base if it has one."""
    if field.base is None:
        return field.size
    base = fields.get(field.base)
    return None if base is None else field.size + base.size


def process(sections: list[Section]) -> Outcome:
    """Report the first fault, or else the key and width of each field left, in the order of definition."""
    fields: dict[int, Field] = {}
    held: list[int] = []
    for position, section in enumerate(sections):
        verdict = _judge(section, fields, held)
        if verdict is not Verdict.OK:
            return Outcome(verdict, position, [])
        if section.field is None:
            released = fields.pop(section.key).base
            if released is not None:
                held.remove(released)
        else:
            fields[section.key] = section.field
            if section.field.base is not None:
                held.append(section.field.base)
    layout = [(key, _width(field, fields)) for key, field in fields.items()]
    return Outcome(Verdict.OK, len(sections), layout)


def check(candidate: Callable[[list[Section]], Outcome]) -> bool:
    root, left, right = Section(1, Field(4, None)), Section(2, Field(2, 1)), Section(3, Field(1, 1))
    drop_root, drop_left = Section(1, None), Section(2, None)
    assert candidate([]) == Outcome(Verdict.OK, 0, [])
    assert candidate([root, left, Section(3, Field(1, 2))]) == Outcome(Verdict.OK, 3, [(1, 4), (2, 6), (3, 3)])
    assert candidate([root, left, right, drop_left, left]) == Outcome(Verdict.OK, 5, [(1, 4), (3, 5), (2, 6)])
    assert candidate([root, left, drop_left, drop_root]) == Outcome(Verdict.OK, 4, [])
    assert candidate([root, left, drop_root, drop_left]) == Outcome(Verdict.IN_USE, 2, [])
    assert candidate([root, left, drop_left, right, drop_root]) == Outcome(Verdict.IN_USE, 4, [])
    assert candidate([root, drop_root, left]) == Outcome(Verdict.UNKNOWN_BASE, 2, [])
    assert candidate([root, Section(1, Field(0, 9))]) == Outcome(Verdict.DUPLICATE, 1, [])
    assert candidate([drop_root, root]) == Outcome(Verdict.UNKNOWN_KEY, 0, [])
    return True


if __name__ == "__main__":
    assert check(process)
