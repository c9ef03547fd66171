"""Slices a view of a flat buffer, and works out which part of the buffer the result touches.

An element lies at the view's offset plus, for each axis, its index times the stride. Strides may be negative or 0,
and an axis with a length below 1 has no index. Every element of a slice lies where some element of the view does,
so a slice of a view that fits its buffer fits it too.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_AXES = 3
MAX_LENGTH = 6


class Axis(NamedTuple):
    length: int
    stride: int


class Cut(NamedTuple):
    """Selects the indices that Python's `start:stop:step` does."""

    start: int
    stop: int
    step: int


@dataclass(frozen=True)
class View:
    offset: int
    axes: list[Axis]


class Extent(NamedTuple):
    lowest: int
    highest: int


@dataclass(frozen=True)
class Slice:
    """`extent` has the lowest and highest position of an element, if there is one. The slice `fits` if all are in
    the buffer, and is `aliased` if two share a position. It is row-major if they lie one after another when the last
    index changes fastest, and column-major if they do when the first does."""

    view: View
    elements: int
    extent: Optional[Extent]
    fits: bool
    aliased: bool
    row_major: bool
    column_major: bool


def pre(view: View, cuts: list[Cut], size: int) -> bool:
    small = len(view.axes) <= MAX_AXES and all(axis.length <= MAX_LENGTH for axis in view.axes)
    return small and all(cut.step != 0 for cut in cuts)


def _clamp(index: int, length: int, step: int) -> int:
    if index < 0:
        index += length
    if step > 0:
        return min(max(index, 0), length)
    return min(max(index, -1), length - 1)


def _cut(view: View, cuts: list[Cut]) -> View:
    offset, axes = view.offset, list(view.axes)
    for number, (axis, cut) in enumerate(zip(view.axes, cuts)):
        length = max(axis.length, 0)
        first = _clamp(cut.start, length, cut.step)
        stop = _clamp(cut.stop, length, cut.step)
        distance = stop - first if cut.step > 0 else first - stop
        count = max((distance + abs(cut.step) - 1) // abs(cut.step), 0)
        offset += first * axis.stride
        axes[number] = Axis(count, axis.stride * cut.step)
    return View(offset, axes)


def _elements(axes: list[Axis]) -> int:
    elements = 1
    for axis in axes:
        elements *= max(axis.length, 0)
    return elements


def _extent(view: View) -> Extent:
    lowest = highest = view.offset
    for axis in view.axes:
        reach = (axis.length - 1) * axis.stride
        if reach < 0:
            lowest += reach
        else:
            highest += reach
    return Extent(lowest, highest)


def _distinct_positions(axes: list[Axis]) -> int:
    positions = {0}
    for axis in axes:
        positions = {position + index * axis.stride for position in positions for index in range(axis.length)}
    return len(positions)


def _dense(fastest_first: list[Axis]) -> bool:
    expected = 1
    for axis in fastest_first:
        if axis.length > 1 and axis.stride != expected:
            return False
        expected *= axis.length
    return True


def slice_view(view: View, cuts: list[Cut], size: int) -> Slice:
    """Apply a cut to each leading axis of a view of a buffer with positions 0 to size - 1. Spare cuts are ignored.

    A cut multiplies the stride by its step, and moves the offset to its clamped start, even if it selects nothing.
    """
    result = _cut(view, cuts)
    elements = _elements(result.axes)
    if elements == 0:
        return Slice(result, 0, None, fits=True, aliased=False, row_major=True, column_major=True)
    extent = _extent(result)
    fits = 0 <= extent.lowest and extent.highest < size
    aliased = _distinct_positions(result.axes) < elements
    return Slice(result, elements, extent, fits, aliased, _dense(result.axes[::-1]), _dense(result.axes))


def check(candidate: Callable[[View, list[Cut], int], Slice]) -> bool:
    matrix = View(0, [Axis(3, 4), Axis(4, 1)])
    assert candidate(matrix, [], 12) == Slice(matrix, 12, Extent(0, 11), True, False, True, False)
    assert not candidate(matrix, [], 11).fits
    flipped = View(9, [Axis(3, -4), Axis(2, 2)])
    assert candidate(matrix, [Cut(-1, -9, -1), Cut(1, 9, 2)], 12) == Slice(
        flipped, 6, Extent(1, 11), True, False, False, False
    )
    assert candidate(matrix, [Cut(2, 1, 1)], 0).extent is None
    assert candidate(View(0, [Axis(2, 1), Axis(3, 2)]), [], 6).column_major
    assert candidate(View(1, [Axis(2, 1), Axis(2, -1)]), [], 3).aliased
    scalar = View(-1, [])
    assert candidate(scalar, [Cut(0, 1, 1)], 3) == Slice(scalar, 1, Extent(-1, -1), False, False, True, True)
    return True


if __name__ == "__main__":
    assert check(slice_view)
