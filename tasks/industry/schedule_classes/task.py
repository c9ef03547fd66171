"""Classify an interleaving of database transactions by how well it survives aborts.

A read sees the latest earlier write of its item whose transaction has not aborted by then. It reads from that
transaction, unless the write is its own. A schedule is recoverable if no transaction commits before all that it read
from have, cascadeless if it reads only from committed transactions, and strict if nobody touches an item that another
unfinished transaction has written. Each of these classes lies within the one before it. In a recoverable schedule,
no transaction commits after reading data that is rolled back.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import Callable, Optional

MAX_STEPS = 14


class Kind(Enum):
    READ = "read"
    WRITE = "write"
    COMMIT = "commit"
    ABORT = "abort"


class Level(Enum):
    UNRECOVERABLE = "unrecoverable"
    RECOVERABLE = "recoverable"
    CASCADELESS = "cascadeless"
    STRICT = "strict"


@dataclass(frozen=True)
class Step:
    """`item` is ignored in a commit or an abort."""

    kind: Kind
    txn: int
    item: int


@dataclass(frozen=True)
class Report:
    """The strongest class that fits, and ascending positions of steps.

    The first three lists hold every step that keeps the schedule from being recoverable, cascadeless and strict.
    `void_reads` are the reads from a transaction that aborts anywhere in the schedule. `in_flight` are the writes
    of transactions that are still unfinished at its end, which a crash would have to undo.
    """

    level: Level
    early_commits: list[int]
    dirty_reads: list[int]
    dirty_accesses: list[int]
    void_reads: list[int]
    in_flight: list[int]


@dataclass
class _Transaction:
    outcome: Optional[Kind] = None
    waits_for: set[int] = field(default_factory=set)


def pre(steps: list[Step]) -> bool:
    return len(steps) <= MAX_STEPS


def _visible_writer(writers: list[int], table: dict[int, _Transaction]) -> Optional[int]:
    for writer in reversed(writers):
        if table[writer].outcome is not Kind.ABORT:
            return writer
    return None


def _level(early_commits: list[int], dirty_reads: list[int], dirty_accesses: list[int]) -> Level:
    if not dirty_accesses:
        return Level.STRICT
    if not dirty_reads:
        return Level.CASCADELESS
    if not early_commits:
        return Level.RECOVERABLE
    return Level.UNRECOVERABLE


def classify(steps: list[Step]) -> Optional[Report]:
    """Return None if a transaction takes a step after its commit or abort. Transactions may be left unfinished."""
    table: dict[int, _Transaction] = {}
    writers_of: dict[int, list[int]] = {}
    dirty_sources: dict[int, int] = {}
    early_commits: list[int] = []
    dirty_accesses: list[int] = []
    for position, step in enumerate(steps):
        txn = table.setdefault(step.txn, _Transaction())
        if txn.outcome is not None:
            return None
        if step.kind is Kind.COMMIT:
            if any(table[other].outcome is not Kind.COMMIT for other in txn.waits_for):
                early_commits.append(position)
        if step.kind in (Kind.COMMIT, Kind.ABORT):
            txn.outcome = step.kind
            continue
        writers = writers_of.setdefault(step.item, [])
        unfinished = {other for other in writers if other != step.txn and table[other].outcome is None}
        if unfinished:
            dirty_accesses.append(position)
        if step.kind is Kind.WRITE:
            writers.append(step.txn)
            continue
        source = _visible_writer(writers, table)
        if source is not None and source in unfinished:
            dirty_sources[position] = source
            txn.waits_for.add(source)
    dirty_reads = list(dirty_sources)
    void_reads = [position for position, source in dirty_sources.items() if table[source].outcome is Kind.ABORT]
    writes = [position for position, step in enumerate(steps) if step.kind is Kind.WRITE]
    return Report(
        level=_level(early_commits, dirty_reads, dirty_accesses),
        early_commits=early_commits,
        dirty_reads=dirty_reads,
        dirty_accesses=dirty_accesses,
        void_reads=void_reads,
        in_flight=[position for position in writes if table[steps[position].txn].outcome is None],
    )


def check(candidate: Callable[[list[Step]], Optional[Report]]) -> bool:
    r1, r2, r3 = (Step(Kind.READ, txn, 7) for txn in (1, 2, 3))
    w1, w2 = (Step(Kind.WRITE, txn, 7) for txn in (1, 2))
    c1, c2, c3 = (Step(Kind.COMMIT, txn, 0) for txn in (1, 2, 3))
    a1, a2 = (Step(Kind.ABORT, txn, 0) for txn in (1, 2))
    assert candidate([]) == Report(Level.STRICT, [], [], [], [], [])
    assert candidate([w1, c1, r1]) is None
    assert candidate([w1, r1, Step(Kind.READ, 2, 8), c1, r2, w2, a2, r3]) == Report(Level.STRICT, [], [], [], [], [])
    assert candidate([w1, w2, r2, c2, r3]) == Report(Level.CASCADELESS, [], [], [1, 2, 4], [], [0])
    assert candidate([w1, r2, c1, c2]) == Report(Level.RECOVERABLE, [], [1], [1], [], [])
    assert candidate([w1, r2, a1, a2]) == Report(Level.RECOVERABLE, [], [1], [1], [1], [])
    assert candidate([w1, r2, c2, c1]) == Report(Level.UNRECOVERABLE, [2], [1], [1], [], [])
    assert candidate([w1, w2, a2, r3, a1, c3]) == Report(Level.UNRECOVERABLE, [5], [3], [1, 3], [3], [])
    return True


if __name__ == "__main__":
    assert check(classify)
