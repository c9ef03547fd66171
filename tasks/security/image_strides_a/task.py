"""Lays out the planes of a video frame in one buffer.

A frame has a luma plane and the chroma planes of its format, in which one sample may serve two columns or two lines.
An interlaced frame is stored as two pictures, each with its own planes: first the even lines, then the odd ones.
Line y of a picture is in row y of a plane, or in row y // 2 where a sample serves two lines.

Intended property: the samples of every line of a picture lie inside each of its planes.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_HEIGHT = 64


class Format(Enum):
    GRAY = "gray"
    PLANAR_422 = "planar_422"
    PLANAR_420 = "planar_420"
    PAIRED_420 = "paired_420"


class Plane(NamedTuple):
    offset: int
    stride: int
    rows: int


class Layout(NamedTuple):
    planes: list[Plane]
    size: int


def pre(width: int, height: int, form: Format, alignment: int, interlaced: bool) -> bool:
    return width >= 0 and 0 <= height <= MAX_HEIGHT and alignment > 0


def _divide_up(amount: int, unit: int) -> int:
    return (amount + unit - 1) // unit


def _components(width: int, form: Format) -> list[tuple[int, int]]:
    """List, for each plane of a picture, the bytes in a row and the lines that a row serves."""
    half = _divide_up(width, 2)
    if form is Format.PLANAR_422:
        return [(width, 1), (half, 1), (half, 1)]
    if form is Format.PLANAR_420:
        return [(width, 1), (half, 2), (half, 2)]
    if form is Format.PAIRED_420:
        return [(width, 1), (2 * half, 2)]
    return [(width, 1)]


def _row_counts(height: int, served: int, interlaced: bool) -> list[int]:
    """Return the rows that a plane has in each picture."""
    if not interlaced:
        return [_divide_up(height, served)]
    return [lines // served for lines in (_divide_up(height, 2), height // 2)]


def lay_out(width: int, height: int, form: Format, alignment: int, interlaced: bool) -> Layout:
    """Return the planes, which follow each other from offset 0 without gaps, and the size of the buffer.

    A stride is the least multiple of `alignment` that holds a row. A plane has no more rows than it needs.
    """
    planes = []
    size = 0
    for picture in range(2 if interlaced else 1):
        for row_bytes, served in _components(width, form):
            stride = _divide_up(row_bytes, alignment) * alignment
            rows = _row_counts(height, served, interlaced)[picture]
            planes.append(Plane(size, stride, rows))
            size += stride * rows
    return Layout(planes, size)


def check(candidate: Callable[[int, int, Format, int, bool], Layout]) -> bool:
    assert candidate(0, 0, Format.GRAY, 4, False) == Layout([Plane(0, 0, 0)], 0)
    assert candidate(5, 3, Format.GRAY, 4, True) == Layout([Plane(0, 8, 2), Plane(16, 8, 1)], 24)
    planar = [Plane(0, 6, 3), Plane(18, 4, 2), Plane(26, 4, 2)]
    assert candidate(5, 3, Format.PLANAR_420, 2, False) == Layout(planar, 34)
    assert candidate(2, 3, Format.PLANAR_422, 1, False) == Layout([Plane(0, 2, 3), Plane(6, 1, 3), Plane(9, 1, 3)], 12)
    fields = [Plane(0, 3, 2), Plane(6, 4, 1), Plane(10, 3, 2), Plane(16, 4, 1)]
    assert candidate(3, 4, Format.PAIRED_420, 1, True) == Layout(fields, 20)
    return True


if __name__ == "__main__":
    assert check(lay_out)
