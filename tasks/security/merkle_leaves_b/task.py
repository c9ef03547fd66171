"""Commits to a block's transactions with a hash tree, and gives the path that proves one of them to be included.

Hashes are symbolic: a digest is the list of the leaves below it. A level with an odd number of digests is filled up
with a copy of its last. A tree with two equal siblings of its own could be mistaken for a filled one, and is refused.

Intended property: an accepted list can be read back from its commitment, by taking every right sibling that equals its
left one for a copy. So different accepted lists have different commitments.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_TRANSACTIONS = 16

Digest = list[int]


class Step(NamedTuple):
    sibling: Digest
    on_left: bool


@dataclass(frozen=True)
class Commitment:
    """`height` is the fewest levels of hashing that leave one digest. `path` has a step for each, lowest first."""

    height: int
    root: Digest
    path: list[Step]


def pre(transactions: list[int], position: int) -> bool:
    return len(transactions) <= MAX_TRANSACTIONS and position >= 0


def _has_equal_siblings(level: list[Digest]) -> bool:
    for index in range(1, len(level), 2):
        if level[index - 1] == level[index]:
            return True
    return False


def _parents(level: list[Digest]) -> list[Digest]:
    parents: list[Digest] = []
    for index in range(0, len(level), 2):
        right = level[min(index + 1, len(level) - 1)]
        parents.append(level[index] + right)
    return parents


def _step(level: list[Digest], index: int) -> Step:
    if index % 2 == 1:
        return Step(level[index - 1], True)
    return Step(level[min(index + 1, len(level) - 1)], False)


def commit(transactions: list[int], position: int) -> Optional[Commitment]:
    """Return None for an empty or refused list. The path is that of `position`, or empty if it is beyond the list."""
    if not transactions:
        return None
    leaves = [[transaction] for transaction in transactions]
    level = leaves
    height = 0
    path: list[Step] = []
    while len(level) > 1:
        if _has_equal_siblings(leaves):
            return None
        if position < len(leaves):
            path.append(_step(level, position >> height))
        level = _parents(level)
        height += 1
    return Commitment(height, level[0], path)


def check(candidate: Callable[[list[int], int], Optional[Commitment]]) -> bool:
    assert candidate([], 0) is None
    assert candidate([7], 0) == Commitment(0, [7], [])
    assert candidate([1, 2, 3], 2) == Commitment(2, [1, 2, 3, 3], [Step([3], False), Step([1, 2], True)])
    assert candidate([1, 2, 2, 1], 1) == Commitment(2, [1, 2, 2, 1], [Step([1], True), Step([2, 1], False)])
    assert candidate([1, 2, 3, 3], 0) is None
    assert candidate([1, 2, 3, 4, 5, 6], 6) == Commitment(3, [1, 2, 3, 4, 5, 6, 5, 6], [])
    return True


if __name__ == "__main__":
    assert check(commit)
