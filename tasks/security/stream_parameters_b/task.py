"""Works out what a video decoder needs to know about a stream, from a header that anyone may have written.

A frame has one field, or two if it is interlaced. The colour planes of a field have the frame's size divided by the
subsampling and, in height, by the number of fields, rounded down. A header is refused if a colour plane would be empty.
The rate is `frames` frames in `seconds` seconds. A division by zero, which would stop a decoder, counts as a fault.

Intended property: no header causes a fault.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

BLOCK = 4
MAX_SIZE = 1080
MAX_RATE_TERM = 120


class Chroma(Enum):
    FULL = "4:4:4"
    HALF_WIDTH = "4:2:2"
    HALF_BOTH = "4:2:0"


@dataclass(frozen=True)
class Header:
    width: int
    height: int
    chroma: Chroma
    interlaced: bool
    frames: int
    seconds: int
    frame_bytes: int


class Status(Enum):
    OK = "ok"
    BAD_SIZE = "bad size"
    BAD_RATE = "bad rate"
    FAULT = "fault"


class Parameters(NamedTuple):
    block_rows: int
    row_bytes: int
    frame_ms: int
    bits_per_second: int


def pre(header: Header) -> bool:
    return min(header.width, header.height, header.frames, header.seconds, header.frame_bytes) >= 0


def _parameters(header: Header, lines: int) -> Parameters:
    block_rows = (lines + BLOCK - 1) // BLOCK
    row_bytes = header.frame_bytes // block_rows
    frame_ms = 1000 * header.seconds // header.frames
    bits_per_second = 8 * header.frame_bytes * header.frames // header.seconds
    return Parameters(block_rows, row_bytes, frame_ms, bits_per_second)


def read_header(header: Header) -> tuple[Status, Optional[Parameters]]:
    """Check the size and then the rate, and return the parameters of a header that passes.

    They are the fewest rows of blocks that cover a field's colour plane, the frame's bytes for each such row, the
    duration of a frame, and the bit rate. The last three are rounded down.
    """
    across = 1 if header.chroma is Chroma.FULL else 2
    down = 2 if header.chroma is Chroma.HALF_BOTH else 1
    fields = 2 if header.interlaced else 1
    if not (across <= header.width <= MAX_SIZE and max(down, fields) <= header.height <= MAX_SIZE):
        return Status.BAD_SIZE, None
    if not (1 <= header.frames <= MAX_RATE_TERM and 1 <= header.seconds <= MAX_RATE_TERM):
        return Status.BAD_RATE, None
    try:
        return Status.OK, _parameters(header, header.height // down // fields)
    except ZeroDivisionError:
        return Status.FAULT, None


def check(candidate: Callable[[Header], tuple[Status, Optional[Parameters]]]) -> bool:
    full, half_width, half_both = Chroma
    assert candidate(Header(720, 576, half_both, True, 25, 1, 900)) == (Status.OK, Parameters(36, 25, 40, 180000))
    assert candidate(Header(1, 5, full, False, 7, 3, 5)) == (Status.OK, Parameters(2, 2, 428, 93))
    assert candidate(Header(2, 2, half_width, True, 1, 1, 0)) == (Status.OK, Parameters(1, 0, 1000, 0))
    assert candidate(Header(1, 8, half_width, False, 0, 1, 9)) == (Status.BAD_SIZE, None)
    assert candidate(Header(8, 1, half_both, False, 1, 1, 9)) == (Status.BAD_SIZE, None)
    assert candidate(Header(8, 1081, full, False, 1, 1, 9)) == (Status.BAD_SIZE, None)
    assert candidate(Header(8, 8, full, False, 0, 1, 9)) == (Status.BAD_RATE, None)
    assert candidate(Header(8, 8, full, False, 1, 121, 9)) == (Status.BAD_RATE, None)
    return True


if __name__ == "__main__":
    assert check(read_header)
