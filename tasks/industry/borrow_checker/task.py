"""Checks the borrows and moves of straight-line code, after the manner of Rust's non-lexical lifetimes.

There are no branches, reborrows or copies of references. A place is a path of field numbers into one frame, and two
places overlap if one is a prefix of the other. Statements are numbered from 0, and a faulty one still takes effect.

Each borrow makes a loan. A use of a reference belongs to the latest earlier borrow into that reference, and a loan
lives until its last use. The faults of a statement, each with the statement that is its cause, are:

- UNBOUND: it uses a reference that no earlier statement borrowed into. It is its own cause.
- READ_ONLY: it writes through a shared loan.
- CONFLICT: it accesses or borrows a place that overlaps that of an earlier loan which is used again later, unless
  the loan is shared and the statement is a read or a shared borrow.
- MOVED: it accesses or borrows a place that overlaps one moved earlier, and no statement since the move, itself
  included, has written to the moved place or to a prefix of it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Union

MAX_STATEMENTS = 10


class Action(Enum):
    READ = "read"
    WRITE = "write"
    MOVE = "move"


@dataclass(frozen=True)
class Access:
    action: Action
    place: list[int]


@dataclass(frozen=True)
class Borrow:
    reference: int
    place: list[int]
    unique: bool


@dataclass(frozen=True)
class Use:
    reference: int
    write: bool


Statement = Union[Access, Borrow, Use]


class Kind(Enum):
    UNBOUND = "unbound"
    READ_ONLY = "read_only"
    CONFLICT = "conflict"
    MOVED = "moved"


@dataclass(frozen=True)
class Loan:
    """`end` is the last use, or `start` if there is none."""

    start: int
    end: int


@dataclass(frozen=True)
class Fault:
    statement: int
    kind: Kind
    cause: int


@dataclass(frozen=True)
class Report:
    """Loans ascend by start. Faults ascend by statement, then by kind in the order above, then by cause."""

    loans: list[Loan]
    faults: list[Fault]


def pre(program: list[Statement]) -> bool:
    return len(program) <= MAX_STATEMENTS


def _covers(outer: list[int], inner: list[int]) -> bool:
    return inner[: len(outer)] == outer


def _overlap(a: list[int], b: list[int]) -> bool:
    return _covers(a, b) or _covers(b, a)


def _last_uses(program: list[Statement]) -> dict[int, int]:
    ends: dict[int, int] = {}
    awaited: dict[int, int] = {}
    for number, statement in reversed(list(enumerate(program))):
        if isinstance(statement, Use):
            awaited.setdefault(statement.reference, number)
        elif isinstance(statement, Borrow):
            ends[number] = awaited.pop(statement.reference, number)
    return ends


def _use_faults(number: int, use: Use, live: dict[int, Borrow]) -> list[Fault]:
    for start, loan in live.items():
        if loan.reference == use.reference:
            return [Fault(number, Kind.READ_ONLY, start)] if use.write and not loan.unique else []
    return [Fault(number, Kind.UNBOUND, number)]


def _conflicts(number: int, statement: Union[Access, Borrow], live: dict[int, Borrow]) -> list[Fault]:
    exclusive = statement.unique if isinstance(statement, Borrow) else statement.action is not Action.READ
    faults = []
    for start, loan in live.items():
        if (exclusive or loan.unique) and _overlap(loan.place, statement.place):
            faults.append(Fault(number, Kind.CONFLICT, start))
    return faults


def borrow_check(program: list[Statement]) -> Report:
    """Return every loan and every fault."""
    ends = _last_uses(program)
    live: dict[int, Borrow] = {}
    moved: dict[int, list[int]] = {}
    faults: list[Fault] = []
    for number, statement in enumerate(program):
        live = {start: loan for start, loan in live.items() if ends[start] >= number}
        if isinstance(statement, Use):
            faults += _use_faults(number, statement, live)
            continue
        faults += _conflicts(number, statement, live)
        if isinstance(statement, Access) and statement.action is Action.WRITE:
            moved = {at: place for at, place in moved.items() if not _covers(statement.place, place)}
        faults += [Fault(number, Kind.MOVED, at) for at, place in moved.items() if _overlap(place, statement.place)]
        if isinstance(statement, Borrow):
            live[number] = statement
        elif statement.action is Action.MOVE:
            moved[number] = statement.place
    return Report([Loan(start, ends[start]) for start in sorted(ends)], faults)


def check(candidate: Callable[[list[Statement]], Report]) -> bool:
    read, write, move = Access(Action.READ, [1]), Access(Action.WRITE, [1]), Access(Action.MOVE, [1])
    shared, unique, use = Borrow(0, [1], False), Borrow(0, [1, 2], True), Use(0, False)
    assert candidate([]) == Report([], [])
    assert candidate([shared, read, use, write]) == Report([Loan(0, 2)], [])
    assert candidate([shared, use, write, use]) == Report([Loan(0, 3)], [Fault(2, Kind.CONFLICT, 0)])
    assert candidate([unique, read, Use(0, True)]).faults == [Fault(1, Kind.CONFLICT, 0)]
    assert candidate([unique, Borrow(1, [1, 3], True), use]) == Report([Loan(0, 2), Loan(1, 1)], [])
    assert candidate([unique, Borrow(1, [1], False), use]).faults == [Fault(1, Kind.CONFLICT, 0)]
    assert candidate([unique, write, shared, use]) == Report([Loan(0, 0), Loan(2, 3)], [])
    assert candidate([use, shared, Use(0, True)]).faults == [Fault(0, Kind.UNBOUND, 0), Fault(2, Kind.READ_ONLY, 1)]
    assert candidate([move, Access(Action.WRITE, [1, 2]), write, read]).faults == [Fault(1, Kind.MOVED, 0)]
    expected = [Fault(1, Kind.MOVED, 0), Fault(2, Kind.CONFLICT, 1), Fault(2, Kind.MOVED, 0)]
    assert candidate([move, shared, move, use]).faults == expected
    return True


if __name__ == "__main__":
    assert check(borrow_check)
