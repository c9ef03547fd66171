"""Issues and verifies proofs that an entry is in an append-only Merkle log.

The tree has the shape of RFC 6962: its leaves are the entries in order, and each node has a power of two of them on
its left and no more than that on its right. The hash is ideal: a digest is the term that was hashed, so two are equal
only if their inputs are. Unlike the RFC's, an audit path names the side of each sibling. There are no consistency
proofs or signatures.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union

MAX_ENTRIES = 16


@dataclass(frozen=True)
class Leaf:
    entry: int


@dataclass(frozen=True)
class Node:
    left: "Digest"
    right: "Digest"


Digest = Union[Leaf, Node]


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Step:
    """The sibling to hash with on the way up, and the side on which the sibling stands."""

    side: Side
    sibling: Digest


@dataclass(frozen=True)
class Receipt:
    root: Digest
    path: list[Step]


class Verdict(Enum):
    VALID = "valid"
    BAD_INDEX = "bad_index"
    WRONG_SHAPE = "wrong_shape"
    WRONG_ROOT = "wrong_root"


def pre_prove(entries: list[int], index: int, size: int) -> bool:
    return len(entries) <= MAX_ENTRIES and index >= 0 and size >= 0


def pre_verify(entry: int, index: int, size: int, path: list[Step], root: Digest) -> bool:
    return index >= 0 and 0 <= size <= MAX_ENTRIES


def _append(levels: list[list[Digest]], entry: int) -> None:
    """Store the leaf and each full subtree that it completes. Level h holds the subtrees of 2 ** h entries."""
    digest: Digest = Leaf(entry)
    for level in levels:
        level.append(digest)
        if len(level) % 2 == 1:
            return
        digest = Node(level[-2], level[-1])
    levels.append([digest])


def _split(count: int) -> int:
    return 1 << ((count - 1).bit_length() - 1)


def _subtree(levels: list[list[Digest]], start: int, end: int) -> Digest:
    """A full subtree is in the store. One on the right edge of the tree is put together from those."""
    count = end - start
    height = count.bit_length() - 1
    if count == 1 << height:
        return levels[height][start >> height]
    middle = start + _split(count)
    return Node(_subtree(levels, start, middle), _subtree(levels, middle, end))


def _expected_sides(index: int, size: int) -> list[Side]:
    sides = []
    last = size - 1
    while last > 0:
        if index % 2 == 1:
            sides.append(Side.LEFT)
        elif index < last:
            sides.append(Side.RIGHT)
        index //= 2
        last //= 2
    return sides


def _climb(digest: Digest, path: list[Step]) -> Digest:
    for step in path:
        if step.side is Side.LEFT:
            digest = Node(step.sibling, digest)
        else:
            digest = Node(digest, step.sibling)
    return digest


def prove(entries: list[int], index: int, size: int) -> Optional[Receipt]:
    """Return the root that the log had at `size` entries, and the path up to it from the leaf at `index`.

    Return None if the log has not reached that size, or did not then have that leaf. The path has at most
    log2(size) steps, rounded up.
    """
    if not index < size <= len(entries):
        return None
    levels: list[list[Digest]] = []
    for entry in entries:
        _append(levels, entry)
    descent = []
    start, end = 0, size
    while end - start > 1:
        middle = start + _split(end - start)
        if index < middle:
            descent.append(Step(Side.RIGHT, _subtree(levels, middle, end)))
            end = middle
        else:
            descent.append(Step(Side.LEFT, _subtree(levels, start, middle)))
            start = middle
    return Receipt(_subtree(levels, 0, size), descent[::-1])


def verify(entry: int, index: int, size: int, path: list[Step], root: Digest) -> Verdict:
    """Check a path without the log, and report the first fault.

    The index must be below the size, the sides must be those of that leaf in any log of that size, and the path
    must lead from the entry to the root. So against a log's true root, just the true entry and path are valid.
    """
    if index >= size:
        return Verdict.BAD_INDEX
    if [step.side for step in path] != _expected_sides(index, size):
        return Verdict.WRONG_SHAPE
    if _climb(Leaf(entry), path) != root:
        return Verdict.WRONG_ROOT
    return Verdict.VALID


def check(
    prover: Callable[[list[int], int, int], Optional[Receipt]],
    verifier: Callable[[int, int, int, list[Step], Digest], Verdict],
) -> bool:
    a, b, c = Leaf(5), Leaf(6), Leaf(7)
    root = Node(Node(a, b), c)
    path = [Step(Side.LEFT, a), Step(Side.RIGHT, c)]
    assert prover([], 0, 0) is None
    assert prover([5, 6], 0, 3) is None
    assert prover([5, 6], 1, 1) is None
    assert prover([5, 6], 0, 1) == Receipt(a, [])
    assert prover([5, 6, 7, 8], 1, 3) == Receipt(root, path)
    assert prover([5, 6, 7], 2, 3) == Receipt(root, [Step(Side.LEFT, Node(a, b))])
    four = Node(Node(a, b), Node(c, a))
    six = Receipt(Node(four, Node(b, c)), [Step(Side.RIGHT, c), Step(Side.LEFT, four)])
    assert prover([5, 6, 7, 5, 6, 7], 4, 6) == six
    assert verifier(6, 4, 6, six.path, six.root) is Verdict.VALID
    assert verifier(5, 0, 1, [], a) is Verdict.VALID
    assert verifier(6, 1, 3, path, root) is Verdict.VALID
    assert verifier(6, 3, 3, path, root) is Verdict.BAD_INDEX
    assert verifier(6, 0, 3, path, root) is Verdict.WRONG_SHAPE
    assert verifier(6, 1, 2, path, root) is Verdict.WRONG_SHAPE
    assert verifier(9, 1, 3, path, root) is Verdict.WRONG_ROOT
    return True


if __name__ == "__main__":
    assert check(prove, verify)
