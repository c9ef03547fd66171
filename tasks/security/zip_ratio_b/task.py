"""Works out from an archive's directory what unpacking it would cost, before anything is unpacked.

The archive is the last entry of the directory. Unpacking an entry writes one file of its `size`, and then unpacks an
entry for each number in its `members`. Entries may share members. A number that is not the place of an earlier entry
is skipped. The archive's own file is at depth 1, and a member's is one deeper than that of the entry that lists it.

Intended property: unpacking an accepted archive writes at most `budget` bytes, in at most MAX_FILES files.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_ENTRIES = 6
MAX_MEMBERS = 3
MAX_DEPTH = 3
MAX_FILES = 6
MAX_RATIO = 4


class Verdict(Enum):
    ACCEPTED = "accepted"
    TOO_DEEP = "too deep"
    TOO_MANY_FILES = "too many files"
    OVER_BUDGET = "over budget"
    OVER_RATIO = "over ratio"


@dataclass(frozen=True)
class Entry:
    """The entry takes up `stored` bytes of the upload, whether or not it is ever unpacked."""

    stored: int
    size: int
    members: list[int]


@dataclass(frozen=True)
class Cost:
    """The bytes and the files that unpacking writes, and the greatest depth of a file. All are 0 without entries."""

    size: int
    files: int
    depth: int


def pre(directory: list[Entry], budget: int) -> bool:
    sound = all(entry.stored >= 0 and entry.size >= 0 and len(entry.members) <= MAX_MEMBERS for entry in directory)
    return sound and len(directory) <= MAX_ENTRIES


def _cost(entry: Entry, earlier: list[Cost]) -> Cost:
    members = {number for number in entry.members if 0 <= number < len(earlier)}
    size, files, depth = entry.size, 1, 1
    for number in members:
        size += earlier[number].size
        files += earlier[number].files
        depth = max(depth, earlier[number].depth + 1)
    return Cost(size, files, depth)


def assess(directory: list[Entry], budget: int) -> tuple[Verdict, Cost]:
    """Return the first limit that the archive exceeds, in the order of Verdict, or else ACCEPTED, and its cost.

    It is over the ratio if it would write more than MAX_RATIO times the bytes of the upload.
    """
    costs: list[Cost] = []
    for entry in directory:
        costs.append(_cost(entry, costs))
    cost = costs[-1] if costs else Cost(0, 0, 0)
    if cost.depth > MAX_DEPTH:
        return Verdict.TOO_DEEP, cost
    if cost.files > MAX_FILES:
        return Verdict.TOO_MANY_FILES, cost
    if cost.size > budget:
        return Verdict.OVER_BUDGET, cost
    if cost.size > MAX_RATIO * sum(entry.stored for entry in directory):
        return Verdict.OVER_RATIO, cost
    return Verdict.ACCEPTED, cost


def check(candidate: Callable[[list[Entry], int], tuple[Verdict, Cost]]) -> bool:
    leaf = Entry(1, 4, [])
    assert candidate([], 0) == (Verdict.ACCEPTED, Cost(0, 0, 0))
    assert candidate([leaf], 4) == (Verdict.ACCEPTED, Cost(4, 1, 1))
    assert candidate([Entry(1, 5, [0, -1])], 9) == (Verdict.OVER_RATIO, Cost(5, 1, 1))
    assert candidate([leaf, Entry(1, 9, []), Entry(1, 2, [0])], 5) == (Verdict.OVER_BUDGET, Cost(6, 2, 2))
    shared = [leaf, Entry(1, 1, [0]), Entry(1, 1, [0])]
    assert candidate(shared + [Entry(1, 0, [0, 1, 2])], 14) == (Verdict.ACCEPTED, Cost(14, 6, 3))
    wide = [leaf, leaf, Entry(1, 0, [0, 1]), Entry(1, 0, [1, 0]), Entry(1, 0, [2, 3])]
    assert candidate(wide, 0) == (Verdict.TOO_MANY_FILES, Cost(16, 7, 3))
    assert candidate([leaf] + [Entry(1, 0, [n]) for n in range(3)], 9) == (Verdict.TOO_DEEP, Cost(4, 4, 4))
    return True


if __name__ == "__main__":
    assert check(assess)
