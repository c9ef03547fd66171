"""Plans a transaction's locks on a hierarchy, such as a database with its tables and rows, by intention locking.

A node is given by its path from the root. An access reads or writes a node and everything below it. It is implied if
an access to a node strictly above writes, or if both read. Any other access needs S or X on its node, and IS or IX on
each node strictly above. Each node is locked once, in the weakest mode that includes all that is needed there.

Two transactions' locks conflict just if one writes something that the other reads or writes.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_ACCESSES = 6
MAX_DEPTH = 4

Node = tuple[int, ...]


class Mode(Enum):
    IS = "intends to read below"
    IX = "intends to write below"
    S = "reads"
    SIX = "reads, and intends to write below"
    X = "writes"


class Access(NamedTuple):
    path: list[int]
    writes: bool


class Lock(NamedTuple):
    path: list[int]
    mode: Mode


class Conflict(NamedTuple):
    path: list[int]
    wanted: Mode
    held: Mode


@dataclass(frozen=True)
class Plan:
    """The locks and the conflicts ascend by path, so that a node comes before those below it.

    `granted` is how many of the locks come before the first conflict. `implied` has the implied accesses' indices.
    `blockers` has those of the other transaction's accesses that share a node with one of ours, where either writes.
    """

    locks: list[Lock]
    conflicts: list[Conflict]
    granted: int
    implied: list[int]
    blockers: list[int]


INCLUDES = {
    Mode.IS: {Mode.IS},
    Mode.IX: {Mode.IS, Mode.IX},
    Mode.S: {Mode.IS, Mode.S},
    Mode.SIX: {Mode.IS, Mode.IX, Mode.S, Mode.SIX},
    Mode.X: set(Mode),
}
COMPATIBLE = {
    Mode.IS: {Mode.IS, Mode.IX, Mode.S, Mode.SIX},
    Mode.IX: {Mode.IS, Mode.IX},
    Mode.S: {Mode.IS, Mode.S},
    Mode.SIX: {Mode.IS},
    Mode.X: set(),
}


def pre(ours: list[Access], theirs: list[Access]) -> bool:
    shallow = all(len(access.path) <= MAX_DEPTH for access in ours + theirs)
    return shallow and len(ours) <= MAX_ACCESSES and len(theirs) <= MAX_ACCESSES


def _implied(access: Access, accesses: list[Access]) -> bool:
    for other in accesses:
        depth = len(other.path)
        above = depth < len(access.path) and access.path[:depth] == other.path
        if above and (other.writes or not access.writes):
            return True
    return False


def _modes(accesses: list[Access]) -> dict[Node, Mode]:
    needs: dict[Node, set[Mode]] = {}
    for access in accesses:
        if _implied(access, accesses):
            continue
        node = tuple(access.path)
        needs.setdefault(node, set()).add(Mode.X if access.writes else Mode.S)
        for depth in range(len(node)):
            needs.setdefault(node[:depth], set()).add(Mode.IX if access.writes else Mode.IS)
    modes: dict[Node, Mode] = {}
    for node, needed in needs.items():
        modes[node] = next(mode for mode in Mode if needed <= INCLUDES[mode])
    return modes


def _interferes(access: Access, others: list[Access]) -> bool:
    for other in others:
        depth = min(len(access.path), len(other.path))
        if (access.writes or other.writes) and access.path[:depth] == other.path[:depth]:
            return True
    return False


def plan_locks(ours: list[Access], theirs: list[Access]) -> Plan:
    """Plan the locks for our accesses, against a transaction that already holds the locks for theirs."""
    wanted, held = _modes(ours), _modes(theirs)
    locks: list[Lock] = []
    conflicts: list[Conflict] = []
    granted = 0
    for node in sorted(wanted):
        locks.append(Lock(list(node), wanted[node]))
        if node in held and held[node] not in COMPATIBLE[wanted[node]]:
            conflicts.append(Conflict(list(node), wanted[node], held[node]))
        if not conflicts:
            granted += 1
    implied = [index for index, access in enumerate(ours) if _implied(access, ours)]
    blockers = [index for index, access in enumerate(theirs) if _interferes(access, ours)]
    return Plan(locks, conflicts, granted, implied, blockers)


def check(candidate: Callable[[list[Access], list[Access]], Plan]) -> bool:
    row, scan = Access([1, 2], True), Access([1], False)
    for_row = [Lock([], Mode.IX), Lock([1], Mode.IX), Lock([1, 2], Mode.X)]
    assert candidate([], [row]) == Plan([], [], 0, [], [])
    assert candidate([row], [Access([1, 3], True)]) == Plan(for_row, [], 3, [], [])
    assert candidate([row], [scan]) == Plan(for_row, [Conflict([1], Mode.IX, Mode.S)], 1, [], [0])
    assert candidate([scan, Access([1, 2], False)], [scan]) == Plan(
        [Lock([], Mode.IS), Lock([1], Mode.S)], [], 2, [1], []
    )
    assert candidate([row, scan], [Access([1, 3], False)]).locks[1] == Lock([1], Mode.SIX)
    assert candidate([row, Access([], True)], [scan]) == Plan(
        [Lock([], Mode.X)], [Conflict([], Mode.X, Mode.IS)], 0, [0], [0]
    )
    return True


if __name__ == "__main__":
    assert check(plan_locks)
