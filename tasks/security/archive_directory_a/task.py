"""Reads an archive by its directory, after checking that the directory and the stored entries tell one story.

A simplified model of the layout of ZIP files: an entry is a header of two bytes, its name and its size,
followed by that many bytes of content, and nothing is compressed. The directory may list entries in any
order. Intended property: in an accepted archive, no byte belongs to two entries.
"""

from enum import Enum
from typing import Callable, NamedTuple

HEADER_SIZE = 2
MAX_ARCHIVE = 32
MAX_ENTRIES = 16


class Status(Enum):
    OK = "ok"
    TRUNCATED = "truncated"
    MISMATCH = "mismatch"
    OVERLAP = "overlap"


class Entry(NamedTuple):
    """A line of the directory. `offset` is where the header starts, and `size` counts the content alone."""

    name: int
    offset: int
    size: int


class Extraction(NamedTuple):
    """The contents in the order of the directory, and how many bytes are left over beside the entries."""

    status: Status
    contents: list[bytes]
    slack: int


def pre(archive: bytes, directory: list[Entry]) -> bool:
    if len(archive) > MAX_ARCHIVE or len(directory) > MAX_ENTRIES:
        return False
    return all(entry.offset >= 0 and entry.size >= 0 for entry in directory)


def _end(entry: Entry) -> int:
    return entry.offset + HEADER_SIZE + entry.size


def _has_overlap(directory: list[Entry]) -> bool:
    spans = [(entry.offset, _end(entry)) for entry in directory]
    for (start, end), (next_start, next_end) in zip(spans, spans[1:]):
        if start < next_end and next_start < end:
            return True
    return False


def _screen(archive: bytes, directory: list[Entry]) -> Status:
    if any(_end(entry) > len(archive) for entry in directory):
        return Status.TRUNCATED
    for entry in directory:
        name, size = archive[entry.offset : entry.offset + HEADER_SIZE]
        if name != entry.name or size != entry.size:
            return Status.MISMATCH
    return Status.OVERLAP if _has_overlap(directory) else Status.OK


def extract(archive: bytes, directory: list[Entry]) -> Extraction:
    """Return what the archive holds, or a refusal with no contents and a slack of 0.

    The reasons to refuse, the gravest first: an entry ends beyond the archive, a header differs from its
    line of the directory, entries overlap. Entries may share a name, and there may be gaps between them.
    """
    status = _screen(archive, directory)
    if status is not Status.OK:
        return Extraction(status, [], 0)
    contents = [archive[entry.offset + HEADER_SIZE : _end(entry)] for entry in directory]
    used = sum(HEADER_SIZE + entry.size for entry in directory)
    return Extraction(Status.OK, contents, len(archive) - used)


def check(candidate: Callable[[bytes, list[Entry]], Extraction]) -> bool:
    archive = bytes([1, 3, 2, 1, 7, 0, 3, 0, 4, 1, 9])
    outer, inner, empty, last = Entry(1, 0, 3), Entry(2, 2, 1), Entry(3, 6, 0), Entry(4, 8, 1)
    assert candidate(b"", []) == Extraction(Status.OK, [], 0)
    assert candidate(archive, [outer, empty, last]) == Extraction(Status.OK, [bytes([2, 1, 7]), b"", bytes([9])], 1)
    assert candidate(archive, [last, inner, empty]) == Extraction(Status.OK, [bytes([9]), bytes([7]), b""], 3)
    assert candidate(archive, [outer, inner, last]) == Extraction(Status.OVERLAP, [], 0)
    assert candidate(archive, [last, inner, outer]) == Extraction(Status.OVERLAP, [], 0)
    assert candidate(archive, [empty, empty]) == Extraction(Status.OVERLAP, [], 0)
    assert candidate(archive, [outer, inner, Entry(5, 8, 1)]) == Extraction(Status.MISMATCH, [], 0)
    assert candidate(archive, [Entry(1, 0, 2)]) == Extraction(Status.MISMATCH, [], 0)
    assert candidate(archive, [Entry(1, 0, 2), Entry(4, 8, 2)]) == Extraction(Status.TRUNCATED, [], 0)
    return True


if __name__ == "__main__":
    assert check(extract)
