"""The verification matrix of a requirement hierarchy, as presented for a certification review.

Requirements are known by their positions in a list, parents before their children. Each has a state of its own,
from the verification records, and an overall state: the worst in its scope. The scope of a requirement is itself and
the scopes of its children. A waived requirement still has a row, but is no child of its parent, so nothing in its
scope counts further up. Nor is a requirement with a broken link, whose parent is not an earlier position.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, Optional

MAX_ITEMS = 50


class Method(Enum):
    TEST = "test"
    ANALYSIS = "analysis"
    INSPECTION = "inspection"


class State(Enum):
    """From best to worst."""

    VERIFIED = 0
    PENDING = 1
    STALE = 2
    UNTRACED = 3
    FAILED = 4


@dataclass(frozen=True)
class Requirement:
    """One without a method is met through its children: its own state is VERIFIED if it has any, else UNTRACED."""

    parent: Optional[int]
    method: Optional[Method]
    revision: int
    critical: bool
    waived: bool


@dataclass(frozen=True)
class Record:
    """One verification of one revision of a requirement. `independent` means not by the requirement's author."""

    requirement: int
    method: Method
    revision: int
    passed: bool
    independent: bool


@dataclass(frozen=True)
class Row:
    """`cause` is the first requirement in scope whose own state is `overall`.

    `outstanding` counts the requirements in scope whose own state is not VERIFIED.
    """

    own: State
    overall: State
    cause: int
    outstanding: int


@dataclass(frozen=True)
class Matrix:
    """There is a row for each requirement, in order. `broken_links` ascends."""

    rows: list[Row]
    broken_links: list[int]
    ready: bool


def pre(requirements: list[Requirement], records: list[Record]) -> bool:
    return len(requirements) <= MAX_ITEMS and len(records) <= MAX_ITEMS


def _is_broken(position: int, requirement: Requirement) -> bool:
    return requirement.parent is not None and not 0 <= requirement.parent < position


def _reports_to(position: int, requirement: Requirement) -> Optional[int]:
    if requirement.waived or _is_broken(position, requirement):
        return None
    return requirement.parent


def _is_evidence(record: Record, position: int, requirement: Requirement) -> bool:
    """Only the planned method counts. Anyone can fail a critical requirement, but a pass must be independent."""
    if record.requirement != position or record.method is not requirement.method:
        return False
    return record.independent or not (requirement.critical and record.passed)


def _state_from_records(position: int, requirement: Requirement, records: list[Record]) -> State:
    """The last evidence on the present revision decides. With evidence on other revisions only, it is STALE."""
    state = State.PENDING
    for record in records:
        if not _is_evidence(record, position, requirement):
            continue
        if record.revision == requirement.revision:
            state = State.VERIFIED if record.passed else State.FAILED
        elif state is State.PENDING:
            state = State.STALE
    return state


def _absorb(parent: Row, child: Row) -> Row:
    merged = replace(parent, outstanding=parent.outstanding + child.outstanding)
    if (child.overall.value, -child.cause) > (parent.overall.value, -parent.cause):
        return replace(merged, overall=child.overall, cause=child.cause)
    return merged


def verification_matrix(requirements: list[Requirement], records: list[Record]) -> Matrix:
    """Roll the records, oldest first, up the hierarchy. Records that are evidence for nothing are ignored.

    The matrix is ready for review exactly if no link is broken, and every requirement is verified that is not in
    the scope of a waived one.
    """
    parents = [_reports_to(position, requirement) for position, requirement in enumerate(requirements)]
    rows: list[Row] = []
    for position, requirement in enumerate(requirements):
        if requirement.method is None:
            own = State.VERIFIED if position in parents else State.UNTRACED
        else:
            own = _state_from_records(position, requirement, records)
        rows.append(Row(own, own, position, 0 if own is State.VERIFIED else 1))

    for position in reversed(range(len(requirements))):
        parent = parents[position]
        if parent is not None:
            rows[parent] = _absorb(rows[parent], rows[position])

    broken = [position for position, requirement in enumerate(requirements) if _is_broken(position, requirement)]
    roots = [row for row, item in zip(rows, requirements) if item.parent is None and not item.waived]
    ready = not broken and all(row.overall is State.VERIFIED for row in roots)
    return Matrix(rows, broken, ready)


def check(candidate: Callable[[list[Requirement], list[Record]], Matrix]) -> bool:
    def heading(parent: Optional[int]) -> Requirement:
        return Requirement(parent, None, 1, False, False)

    def tested(parent: Optional[int]) -> Requirement:
        return Requirement(parent, Method.TEST, 2, False, False)

    def run(position: int, revision: int, passed: bool) -> Record:
        return Record(position, Method.TEST, revision, passed, False)

    assert candidate([], [run(0, 1, True)]) == Matrix([], [], True)
    assert candidate([heading(None)], []) == Matrix([Row(State.UNTRACED, State.UNTRACED, 0, 1)], [], False)

    tree = [heading(None), heading(0), tested(0), tested(1), tested(1)]
    failing = candidate(tree, [run(3, 2, False), run(2, 2, True), run(2, 2, False), run(4, 1, True)])
    assert failing.rows[0] == Row(State.VERIFIED, State.FAILED, 2, 3)
    assert failing.rows[1] == Row(State.VERIFIED, State.FAILED, 3, 2)
    assert failing.rows[4] == Row(State.STALE, State.STALE, 4, 1)
    retested = [run(2, 2, False), run(2, 2, True), run(3, 2, True), run(4, 2, True), run(4, 1, False)]
    assert candidate(tree, retested).ready

    waiver = [heading(None), tested(0), replace(heading(0), waived=True), tested(2)]
    excused = candidate(waiver, [run(1, 2, True), run(3, 2, False)])
    assert excused.ready and excused.rows[2] == Row(State.VERIFIED, State.FAILED, 3, 1)

    critical = [replace(tested(None), critical=True)]
    assert candidate(critical, [run(0, 2, True)]).rows[0].own is State.PENDING
    assert candidate(critical, [Record(0, Method.TEST, 2, True, True)]).ready
    analysis = Record(0, Method.ANALYSIS, 2, True, True)
    assert candidate(critical, [run(0, 2, False), analysis]).rows[0].own is State.FAILED

    loose = candidate([tested(None), tested(1), tested(-1)], [run(0, 2, True)])
    assert loose.broken_links == [1, 2] and not loose.ready
    return True


if __name__ == "__main__":
    assert check(verification_matrix)
