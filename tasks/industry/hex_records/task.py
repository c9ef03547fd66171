"""Loads firmware records into a memory image. The format is modelled on Intel HEX, but is not compatible with it.

A record is a list of bytes: a type, an offset, a payload of any length, and a checksum that makes their sum a multiple
of 256. A DATA record puts its payload at the offset in the current page of 256 bytes, which is at first page 0.
A PAGE record's payload is the new page, and a START record's is the page and offset of the entry point.
The last record must be END, with no payload. Only DATA records use their offset.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_RECORDS = 10
MAX_RECORD_LENGTH = 12
PAGE_SIZE = 256
DATA, END, PAGE, START = 0, 1, 2, 3
PAYLOAD_LENGTHS = {END: 0, PAGE: 1, START: 2}


class Problem(Enum):
    """A record has the first that applies. A conflict gives an address another value than an earlier record did."""

    AFTER_END = "after end"
    TOO_SHORT = "too short"
    NOT_A_BYTE = "not a byte"
    BAD_CHECKSUM = "bad checksum"
    UNKNOWN_TYPE = "unknown type"
    BAD_LENGTH = "bad length"
    PAGE_OVERRUN = "page overrun"
    CONFLICT = "conflict"
    NO_END = "no end"


class Failure(NamedTuple):
    """NO_END is given at the index after the last record."""

    record: int
    problem: Problem


class Cell(NamedTuple):
    address: int
    value: int


@dataclass(frozen=True)
class Image:
    """What the records before the first failure load: the cells by ascending address, and the last entry point.

    `pages` has the pages that hold a cell, ascending, and `digest` is the sum of the cells' values modulo 256.
    """

    failure: Optional[Failure]
    cells: list[Cell]
    entry: Optional[int]
    pages: list[int]
    digest: int


def pre(records: list[list[int]], verify: bool) -> bool:
    return len(records) <= MAX_RECORDS and all(len(record) <= MAX_RECORD_LENGTH for record in records)


def _framing_problem(record: list[int], verify: bool) -> Optional[Problem]:
    if len(record) < 3:
        return Problem.TOO_SHORT
    if not all(0 <= byte < 256 for byte in record):
        return Problem.NOT_A_BYTE
    if verify and sum(record) % 256 != 0:
        return Problem.BAD_CHECKSUM
    return None


def _content_problem(record: list[int]) -> Optional[Problem]:
    kind, offset, *payload, _ = record
    if kind == DATA:
        return Problem.PAGE_OVERRUN if offset + len(payload) > PAGE_SIZE else None
    if kind not in PAYLOAD_LENGTHS:
        return Problem.UNKNOWN_TYPE
    if len(payload) != PAYLOAD_LENGTHS[kind]:
        return Problem.BAD_LENGTH
    return None


def _store(memory: dict[int, int], start: int, payload: list[int]) -> bool:
    """Write all of the payload, or nothing if any of it conflicts."""
    for address, value in enumerate(payload, start):
        if memory.get(address, value) != value:
            return False
    memory.update(enumerate(payload, start))
    return True


def _image(failure: Optional[Failure], memory: dict[int, int], entry: Optional[int]) -> Image:
    cells = [Cell(address, memory[address]) for address in sorted(memory)]
    pages = sorted({address // PAGE_SIZE for address in memory})
    digest = sum(memory.values()) % 256
    return Image(failure, cells, entry, pages, digest)


def load(records: list[list[int]], verify: bool) -> Image:
    """Load the records in order, up to the first failure. Checksums are looked at only if `verify` is set."""
    memory: dict[int, int] = {}
    page = 0
    entry: Optional[int] = None
    ended = False
    for index, record in enumerate(records):
        if ended:
            return _image(Failure(index, Problem.AFTER_END), memory, entry)
        problem = _framing_problem(record, verify) or _content_problem(record)
        if problem is not None:
            return _image(Failure(index, problem), memory, entry)
        kind, offset, *payload, _ = record
        if kind == END:
            ended = True
        elif kind == PAGE:
            page = payload[0]
        elif kind == START:
            entry = payload[0] * PAGE_SIZE + payload[1]
        elif not _store(memory, page * PAGE_SIZE + offset, payload):
            return _image(Failure(index, Problem.CONFLICT), memory, entry)
    failure = None if ended else Failure(len(records), Problem.NO_END)
    return _image(failure, memory, entry)


def check(candidate: Callable[[list[list[int]], bool], Image]) -> bool:
    data, page, start, end = [0, 4, 7, 8, 237], [2, 0, 1, 253], [3, 0, 1, 4, 248], [1, 0, 255]
    low = [Cell(4, 7), Cell(5, 8)]
    both = low + [Cell(260, 7), Cell(261, 8)]
    assert candidate([data, page, data, start, end], True) == Image(None, both, 260, [0, 1], 30)
    assert candidate([data, [0, 3, 6, 7, 0], end], False) == Image(None, [Cell(3, 6)] + low, None, [0], 21)
    assert candidate([data, [0, 3, 6, 9, 0], end], False) == Image(Failure(1, Problem.CONFLICT), low, None, [0], 15)
    assert candidate([data], True) == Image(Failure(1, Problem.NO_END), low, None, [0], 15)
    assert candidate([end, data], True) == Image(Failure(1, Problem.AFTER_END), [], None, [], 0)
    assert candidate([[1, 0, 0]], True).failure == Failure(0, Problem.BAD_CHECKSUM)
    assert candidate([[1, 255]], True).failure == Failure(0, Problem.TOO_SHORT)
    assert candidate([[1, 0, -1]], True).failure == Failure(0, Problem.NOT_A_BYTE)
    assert candidate([[4, 0, 0]], False).failure == Failure(0, Problem.UNKNOWN_TYPE)
    assert candidate([[2, 0, 0]], False).failure == Failure(0, Problem.BAD_LENGTH)
    assert candidate([[0, 255, 1, 0], [0, 255, 1, 2, 0]], False).failure == Failure(1, Problem.PAGE_OVERRUN)
    return True


if __name__ == "__main__":
    assert check(load)
