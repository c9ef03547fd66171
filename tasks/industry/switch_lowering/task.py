"""Lowers a switch statement to range tests and jump tables, which send every value where the switch would.

The switch sends a value to the target of the first case for it, or else to the default. A value is live if it goes
to another target than the default. A range is a maximal run of consecutive live values with one target. A stretch is a
maximal run of values that are live or lie in a gap of at most MAX_HOLE values between two live ones.
"""

from dataclasses import dataclass
from typing import Callable, Optional

MAX_CASES = 12
MAX_HOLE = 2
MIN_TABLE_RANGES = 3


@dataclass(frozen=True)
class Case:
    value: int
    target: int


@dataclass(frozen=True)
class Range:
    """Both ends are included."""

    low: int
    high: int
    target: int


@dataclass(frozen=True)
class Table:
    """The targets of the values from `low` upwards."""

    low: int
    entries: list[int]


@dataclass(frozen=True)
class Lowered:
    """`duplicates` lists, in ascending order, the places of the cases that repeat an earlier case's value.

    `bounds` gives the lowest and the highest live value, if there is any.
    """

    tables: list[Table]
    ranges: list[Range]
    default: int
    duplicates: list[int]
    bounds: Optional[tuple[int, int]]


def _first_cases(cases: list[Case]) -> tuple[dict[int, int], list[int]]:
    targets: dict[int, int] = {}
    duplicates: list[int] = []
    for place, case in enumerate(cases):
        if case.value in targets:
            duplicates.append(place)
        else:
            targets[case.value] = case.target
    return targets, duplicates


def _ranges(targets: dict[int, int], default: int) -> list[Range]:
    ranges: list[Range] = []
    for value, target in sorted(targets.items()):
        if target == default:
            continue
        if ranges and ranges[-1].high + 1 == value and ranges[-1].target == target:
            ranges[-1] = Range(ranges[-1].low, value, target)
        else:
            ranges.append(Range(value, value, target))
    return ranges


def _stretches(ranges: list[Range]) -> list[list[Range]]:
    stretches: list[list[Range]] = []
    for run in ranges:
        if stretches and run.low - stretches[-1][-1].high - 1 <= MAX_HOLE:
            stretches[-1].append(run)
        else:
            stretches.append([run])
    return stretches


def _table(stretch: list[Range], default: int) -> Table:
    low = stretch[0].low
    entries = [default] * (stretch[-1].high - low + 1)
    for run in stretch:
        for value in range(run.low, run.high + 1):
            entries[value - low] = run.target
    return Table(low, entries)


def pre_lower_switch(cases: list[Case], default: int) -> bool:
    return len(cases) <= MAX_CASES


def lower_switch(cases: list[Case], default: int) -> Lowered:
    """Make a table of each stretch that holds at least MIN_TABLE_RANGES ranges, and keep the other ranges.

    The cases may come in any order. The tables and the ranges each ascend.
    """
    targets, duplicates = _first_cases(cases)
    runs = _ranges(targets, default)
    tables: list[Table] = []
    ranges: list[Range] = []
    for stretch in _stretches(runs):
        if len(stretch) >= MIN_TABLE_RANGES:
            tables.append(_table(stretch, default))
        else:
            ranges.extend(stretch)
    bounds = (runs[0].low, runs[-1].high) if runs else None
    return Lowered(tables, ranges, default, duplicates, bounds)


def dispatch(lowered: Lowered, value: int) -> int:
    """Return the target from the first table that holds the value, or else the first such range, or the default."""
    for table in lowered.tables:
        index = value - table.low
        if 0 <= index < len(table.entries):
            return table.entries[index]
    for run in lowered.ranges:
        if run.low <= value <= run.high:
            return run.target
    return lowered.default


def check(lower: Callable[[list[Case], int], Lowered], jump: Callable[[Lowered, int], int]) -> bool:
    def cases(*pairs: tuple[int, int]) -> list[Case]:
        return [Case(*pair) for pair in pairs]

    assert lower([], 9) == Lowered([], [], 9, [], None)
    assert lower(cases((2, 7), (1, 7), (2, 8), (3, 9)), 9) == Lowered([], [Range(1, 2, 7)], 9, [2], (1, 2))
    assert lower(cases((0, 1), (1, 2), (5, 1)), 0).ranges == [Range(0, 0, 1), Range(1, 1, 2), Range(5, 5, 1)]
    mixed = lower(cases((-1, 1), (0, 2), (3, 2), (4, 2), (8, 5)), 0)
    assert mixed == Lowered([Table(-1, [1, 2, 0, 0, 2, 2])], [Range(8, 8, 5)], 0, [], (-1, 8))
    assert [jump(mixed, value) for value in (-2, -1, 1, 4, 5, 8)] == [0, 1, 0, 2, 0, 5]
    assert jump(Lowered([Table(1, [4])], [Range(0, 2, 5), Range(2, 3, 6)], 0, [], None), 2) == 5
    return True


if __name__ == "__main__":
    assert check(lower_switch, dispatch)
