"""Lays out the local arrays of a stack frame, and copies a call's arguments into them.

The frame is a list of cells. The locals come in order, each at the lowest offset that is a multiple of its element's
width and not before the end of the local before it. The saved return address is the first whole word after them,
and ends the frame. Its cells start as RETURN_MARK, and all others as 0.

Intended property: an argument changes no cell outside the local that it is copied into.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_LOCALS = 6
MAX_COUNT = 8
MAX_ARGUMENTS = 6
WORD = 4
RETURN_MARK = 255


class Element(Enum):
    CHAR = "char"
    SHORT = "short"
    INT = "int"


WIDTHS = {Element.CHAR: 1, Element.SHORT: 2, Element.INT: WORD}


@dataclass(frozen=True)
class Local:
    """An array of `count` elements. A negative count is taken as 0."""

    element: Element
    count: int


@dataclass(frozen=True)
class Argument:
    """Cells to copy to the start of the local at position `target`."""

    target: int
    data: list[int]


class Frame(NamedTuple):
    offsets: list[int]
    cells: list[int]
    copied: list[bool]


def pre(arrays: list[Local], arguments: list[Argument]) -> bool:
    small = all(array.count <= MAX_COUNT for array in arrays)
    return small and len(arrays) <= MAX_LOCALS and len(arguments) <= MAX_ARGUMENTS


def _align(offset: int, width: int) -> int:
    return (offset + width - 1) // width * width


def _size(array: Local) -> int:
    return max(array.count, 0) * WIDTHS[array.element]


def _layout(arrays: list[Local]) -> tuple[list[int], int]:
    offsets: list[int] = []
    end = 0
    for array in arrays:
        offsets.append(_align(end, WIDTHS[array.element]))
        end = offsets[-1] + _size(array)
    return offsets, _align(end, WORD)


def _fits(argument: Argument, arrays: list[Local]) -> bool:
    if not 0 <= argument.target < len(arrays):
        return False
    return len(argument.data) <= _size(arrays[argument.target])


def enter_frame(arrays: list[Local], arguments: list[Argument]) -> Frame:
    """Return each local's offset, the cells after the arguments are copied in order, and whether each was copied.

    An argument is skipped as a whole if it names no local or does not fit.
    """
    offsets, return_slot = _layout(arrays)
    cells = [0] * return_slot + [RETURN_MARK] * WORD
    copied = [_fits(argument, arrays) for argument in arguments]
    for argument, fits in zip(arguments, copied):
        if fits:
            for index, value in enumerate(argument.data, offsets[argument.target]):
                cells[index] = value
    return Frame(offsets, cells, copied)


def check(candidate: Callable[[list[Local], list[Argument]], Frame]) -> bool:
    saved = [RETURN_MARK] * WORD
    assert candidate([], [Argument(0, [])]) == Frame([], saved, [False])
    mixed = [Local(Element.CHAR, 1), Local(Element.SHORT, 2), Local(Element.INT, 1)]
    frame = candidate(mixed, [Argument(1, [1, 2, 3, 4]), Argument(0, [5]), Argument(1, [6]), Argument(2, [7, 8])])
    assert frame == Frame([0, 2, 8], [5, 0, 6, 2, 3, 4, 0, 0, 7, 8, 0, 0, *saved], [True] * 4)
    skipped = candidate([Local(Element.CHAR, 3)], [Argument(0, [1] * 5), Argument(-1, [1]), Argument(0, [2, 3])])
    assert skipped == Frame([0], [2, 3, 0, 0, *saved], [False, False, True])
    empty = candidate([Local(Element.INT, -2)], [Argument(0, []), Argument(0, [1])])
    assert empty == Frame([0], saved, [True, False])
    return True


if __name__ == "__main__":
    assert check(enter_frame)
