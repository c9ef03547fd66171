"""Checks a match on a tuple of small enums for arms that are never reached and for values that no arm handles.

A value has one constructor, numbered from 0, for each column. Values are ordered by their columns from the left.
A pattern names a constructor or has a wildcard (None) in each column, and columns left out at its end are wildcards.
A value reaches an arm if it matches the pattern, and matches no earlier arm without a guard. A guard may always fail.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_COLUMNS = 3
MAX_ARMS = 8

Pattern = list[Optional[int]]


class Column(Enum):
    """The value is the number of constructors."""

    UNIT = 1
    BOOLEAN = 2
    ORDERING = 3
    QUADRANT = 4


@dataclass(frozen=True)
class Arm:
    """A pattern that is too long, or names a constructor that its column lacks, is malformed and matches nothing."""

    pattern: Pattern
    guarded: bool


@dataclass(frozen=True)
class Unreachable:
    """`hidden_by` has, ascending, the earlier arms without a guard that match some value that this one matches."""

    arm: int
    malformed: bool
    hidden_by: list[int]


@dataclass(frozen=True)
class Report:
    """`examples` has the first value that reaches each arm, if any does, and `unreachable` the other arms in order.

    `missing` is the first value that matches no arm without a guard, and `missing_count` the number of such values.
    `reach_counts` has the number of values that reach each arm.
    """

    examples: list[Optional[list[int]]]
    unreachable: list[Unreachable]
    missing: Optional[list[int]]
    missing_count: int
    reach_counts: list[int]


def pre(columns: list[Column], arms: list[Arm]) -> bool:
    return len(columns) <= MAX_COLUMNS and len(arms) <= MAX_ARMS


def _complete(pattern: Pattern, sizes: list[int]) -> Optional[Pattern]:
    if len(pattern) > len(sizes):
        return None
    for cell, size in zip(pattern, sizes):
        if cell is not None and not 0 <= cell < size:
            return None
    return list(pattern) + [None] * (len(sizes) - len(pattern))


def _specialise(rows: list[Pattern], constructor: int) -> list[Pattern]:
    return [row[1:] for row in rows if row[0] is None or row[0] == constructor]


def _first_useful(pattern: Pattern, rows: list[Pattern], sizes: list[int]) -> Optional[list[int]]:
    if not sizes:
        return None if rows else []
    head = pattern[0]
    for constructor in range(sizes[0]) if head is None else [head]:
        rest = _first_useful(pattern[1:], _specialise(rows, constructor), sizes[1:])
        if rest is not None:
            return [constructor] + rest
    return None


def _count_useful(pattern: Pattern, rows: list[Pattern], sizes: list[int]) -> int:
    if not sizes:
        return 0 if rows else 1
    total = 0
    head = pattern[0]
    for constructor in range(sizes[0]) if head is None else [head]:
        total += _count_useful(pattern[1:], _specialise(rows, constructor), sizes[1:])
    return total


def _overlap(first: Pattern, second: Pattern) -> bool:
    for ours, theirs in zip(first, second):
        if ours is not None and theirs is not None and ours != theirs:
            return False
    return True


def check_match(columns: list[Column], arms: list[Arm]) -> Report:
    """Check the arms, which are tried in order and given by index."""
    sizes = [column.value for column in columns]
    covering: dict[int, Pattern] = {}
    examples: list[Optional[list[int]]] = []
    unreachable: list[Unreachable] = []
    counts: list[int] = []
    for index, arm in enumerate(arms):
        pattern = _complete(arm.pattern, sizes)
        if pattern is None:
            examples.append(None)
            counts.append(0)
            unreachable.append(Unreachable(index, True, []))
            continue
        example = _first_useful(pattern, list(covering.values()), sizes)
        examples.append(example)
        counts.append(_count_useful(pattern, list(covering.values()), sizes))
        if example is None:
            hidden_by = [earlier for earlier, row in covering.items() if _overlap(row, pattern)]
            unreachable.append(Unreachable(index, False, hidden_by))
        if not arm.guarded:
            covering[index] = pattern
    rows = list(covering.values())
    anything: Pattern = [None] * len(sizes)
    missing = _first_useful(anything, rows, sizes)
    return Report(examples, unreachable, missing, _count_useful(anything, rows, sizes), counts)


def check(candidate: Callable[[list[Column], list[Arm]], Report]) -> bool:
    pair = [Column.BOOLEAN, Column.ORDERING]
    assert candidate(pair, []) == Report([], [], [0, 0], 6, [])
    assert candidate([], [Arm([], False)]) == Report([[]], [], None, 0, [1])
    assert candidate(pair, [Arm([0], False), Arm([None, 0], False)]) == Report([[0, 0], [1, 0]], [], [1, 1], 2, [3, 1])
    split = [Arm([0], False), Arm([1, None], False), Arm([None, 2], False)]
    hidden = [Unreachable(2, False, [0, 1])]
    assert candidate(pair, split) == Report([[0, 0], [1, 0], None], hidden, None, 0, [3, 3, 0])
    assert candidate(pair, [Arm([], True), Arm([1, 2], False)]) == Report([[0, 0], [1, 2]], [], [0, 0], 5, [6, 1])
    wrong = candidate([Column.QUADRANT], [Arm([4], False), Arm([0, None], False)])
    assert wrong == Report([None, None], [Unreachable(0, True, []), Unreachable(1, True, [])], [0], 4, [0, 0])
    return True


if __name__ == "__main__":
    assert check(check_match)
