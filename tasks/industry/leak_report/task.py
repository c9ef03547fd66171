"""Classifies the blocks of a heap when a program ends. Blocks are given by index, and point only to later blocks.

A pointer counts if it is in a root or in a block that is not freed, and lands within a block that is not freed.
It is a start pointer if its offset is 0. A block that is not freed is, by the first rule that applies:
REACHABLE, if a chain of start pointers leads to it from a root; POSSIBLY_LOST, if any chain of pointers does;
INDIRECTLY_LOST, if some block points to it; and otherwise DEFINITELY_LOST.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_BLOCKS = 12


class Pointer(NamedTuple):
    block: int
    offset: int


@dataclass(frozen=True)
class Block:
    size: int
    freed: bool
    pointers: list[Pointer]


class Kind(Enum):
    FREED = "freed"
    REACHABLE = "reachable"
    POSSIBLY_LOST = "possibly lost"
    INDIRECTLY_LOST = "indirectly lost"
    DEFINITELY_LOST = "definitely lost"


class Entry(NamedTuple):
    """A definitely lost block owns itself. An indirectly lost one is owned by the first definitely lost block from
    which a chain of pointers leads to it. The others have no owner."""

    kind: Kind
    owner: Optional[int]


class Total(NamedTuple):
    kind: Kind
    blocks: int
    size: int


class Loss(NamedTuple):
    """A definitely lost block, with the size of all that it owns."""

    block: int
    size: int


@dataclass(frozen=True)
class Report:
    """There is an entry for each block, a total for each kind in the order of `Kind`, and the losses by index."""

    entries: list[Entry]
    totals: list[Total]
    losses: list[Loss]


def pre(blocks: list[Block], roots: list[Pointer]) -> bool:
    forward = all(index < pointer.block for index, block in enumerate(blocks) for pointer in block.pointers)
    return forward and len(blocks) <= MAX_BLOCKS


def _targets(blocks: list[Block], pointers: list[Pointer], start_only: bool) -> list[int]:
    targets: list[int] = []
    for index, offset in pointers:
        if not 0 <= index < len(blocks) or blocks[index].freed:
            continue
        if 0 <= offset < blocks[index].size and (offset == 0 or not start_only):
            targets.append(index)
    return targets


def _mark(blocks: list[Block], pointers: list[Pointer], start_only: bool) -> set[int]:
    marked: set[int] = set()
    stack = _targets(blocks, pointers, start_only)
    while stack:
        index = stack.pop()
        if index not in marked:
            marked.add(index)
            stack.extend(_targets(blocks, blocks[index].pointers, start_only))
    return marked


def _classify(blocks: list[Block], roots: list[Pointer]) -> list[Entry]:
    reachable = _mark(blocks, roots, start_only=True)
    retained = _mark(blocks, roots, start_only=False)
    owners: dict[int, int] = {}
    entries: list[Entry] = []
    for index, block in enumerate(blocks):
        if block.freed:
            entries.append(Entry(Kind.FREED, None))
        elif index in reachable:
            entries.append(Entry(Kind.REACHABLE, None))
        elif index in retained:
            entries.append(Entry(Kind.POSSIBLY_LOST, None))
        elif index in owners:
            entries.append(Entry(Kind.INDIRECTLY_LOST, owners[index]))
        else:
            entries.append(Entry(Kind.DEFINITELY_LOST, index))
            for held in _mark(blocks, block.pointers, start_only=False):
                owners.setdefault(held, index)
    return entries


def _totals(blocks: list[Block], entries: list[Entry]) -> list[Total]:
    sizes: dict[Kind, list[int]] = {kind: [] for kind in Kind}
    for block, entry in zip(blocks, entries):
        sizes[entry.kind].append(block.size)
    return [Total(kind, len(found), sum(found)) for kind, found in sizes.items()]


def _losses(blocks: list[Block], entries: list[Entry]) -> list[Loss]:
    owned: dict[int, int] = {}
    for block, entry in zip(blocks, entries):
        if entry.owner is not None:
            owned[entry.owner] = owned.get(entry.owner, 0) + block.size
    return [Loss(owner, size) for owner, size in sorted(owned.items())]


def leak_report(blocks: list[Block], roots: list[Pointer]) -> Report:
    """Classify every block, given the pointers that the roots hold."""
    entries = _classify(blocks, roots)
    return Report(entries, _totals(blocks, entries), _losses(blocks, entries))


def check(candidate: Callable[[list[Block], list[Pointer]], Report]) -> bool:
    def kinds(blocks: list[Block], roots: list[Pointer]) -> list[Kind]:
        return [entry.kind for entry in candidate(blocks, roots).entries]

    chain = [Block(4, False, [Pointer(1, 1)]), Block(2, False, [Pointer(2, 0)]), Block(3, False, [])]
    assert kinds(chain, [Pointer(0, 0)]) == [Kind.REACHABLE, Kind.POSSIBLY_LOST, Kind.POSSIBLY_LOST]
    assert kinds(chain, [Pointer(1, 0)]) == [Kind.DEFINITELY_LOST, Kind.REACHABLE, Kind.REACHABLE]
    lost = candidate(chain, [Pointer(0, 4), Pointer(7, 0)])
    assert lost.losses == [Loss(0, 9)]
    assert lost.totals[3:] == [Total(Kind.INDIRECTLY_LOST, 2, 5), Total(Kind.DEFINITELY_LOST, 1, 4)]
    assert kinds([Block(4, True, [Pointer(1, 0)]), chain[2]], [Pointer(0, 0)]) == [Kind.FREED, Kind.DEFINITELY_LOST]
    shared = [Block(1, False, [Pointer(2, 0)]), Block(2, False, [Pointer(2, 1)]), Block(5, False, [])]
    assert candidate(shared, []).losses == [Loss(0, 6), Loss(1, 2)]
    return True


if __name__ == "__main__":
    assert check(leak_report)
