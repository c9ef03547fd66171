"""Plans the memory transfers that draw a sprite on a linear frame buffer, one word to a pixel.

The sprite may hang over any edge of the screen. What hangs over is cut off, and what is transparent is left
out. Each transfer has a cost of its own, so pixels at consecutive addresses travel together.

Intended property: every write lands on a pixel of the screen, never outside the buffer or between its lines.
"""

from typing import Callable, NamedTuple


class Frame(NamedTuple):
    """The pixel in column x of line y, both from 0, has the address `base + y * pitch + x`."""

    base: int
    width: int
    height: int
    pitch: int


class Sprite(NamedTuple):
    """An image with its top left corner at (x, y). Pixels of the colour `key` are transparent.

    Rows may differ in length, and all start at the left. They are listed from the top, unless `bottom_up`.
    A row's pixels are listed from the left, unless `mirrored`.
    """

    x: int
    y: int
    rows: list[list[int]]
    key: int
    bottom_up: bool
    mirrored: bool


class Span(NamedTuple):
    address: int
    pixels: list[int]


def pre(frame: Frame, sprite: Sprite) -> bool:
    return 0 <= frame.width <= frame.pitch


def _visible_columns(x: int, length: int, width: int) -> range:
    """Return the positions, in a row that starts at column x, of the pixels that are on the screen."""
    skipped = max(0, -x)
    room = width - max(0, x)
    return range(skipped, skipped + min(length - skipped, room))


def _writes(frame: Frame, sprite: Sprite) -> list[tuple[int, int]]:
    """List the address and colour of each pixel to draw, line by line and from left to right."""
    rows = sprite.rows[::-1] if sprite.bottom_up else sprite.rows
    if sprite.mirrored:
        rows = [row[::-1] for row in rows]
    writes = []
    for line, row in enumerate(rows, sprite.y):
        if not 0 <= line < frame.height:
            continue
        origin = frame.base + line * frame.pitch + sprite.x
        for column in _visible_columns(sprite.x, len(row), frame.width):
            if row[column] != sprite.key:
                writes.append((origin + column, row[column]))
    return writes


def plan_blit(frame: Frame, sprite: Sprite) -> list[Span]:
    """Return the spans that write the visible, opaque pixels, from the top line down and from left to right.

    No span is empty, and none starts at the address that follows the span before it. So a span runs on into
    the next line if nothing lies between.
    """
    spans: list[Span] = []
    for address, colour in _writes(frame, sprite):
        if spans and spans[-1].address + len(spans[-1].pixels) == address:
            spans[-1].pixels.append(colour)
        else:
            spans.append(Span(address, [colour]))
    return spans


def check(candidate: Callable[[Frame, Sprite], list[Span]]) -> bool:
    frame = Frame(100, 4, 3, 6)
    sprite = Sprite(1, 0, [[1, 2, 3], [4, 0, 5]], 0, False, False)
    assert candidate(frame, sprite) == [Span(101, [1, 2, 3]), Span(107, [4]), Span(109, [5])]
    assert candidate(frame, sprite._replace(x=-1, y=-1)) == [Span(101, [5])]
    assert candidate(frame, sprite._replace(x=2, y=2)) == [Span(114, [1, 2])]
    assert candidate(frame, sprite._replace(y=2, key=4, bottom_up=True)) == [Span(114, [0, 5])]
    assert candidate(frame, sprite._replace(x=2, y=2, mirrored=True)) == [Span(114, [3, 2])]
    assert candidate(frame, sprite._replace(x=4)) == []
    assert candidate(frame, sprite._replace(x=-5)) == []
    assert candidate(Frame(0, 2, 2, 2), sprite._replace(x=0)) == [Span(0, [1, 2, 4])]
    assert candidate(frame, sprite._replace(x=0, rows=[[], [7], [8, 9]])) == [Span(106, [7]), Span(112, [8, 9])]
    return True


if __name__ == "__main__":
    assert check(plan_blit)
