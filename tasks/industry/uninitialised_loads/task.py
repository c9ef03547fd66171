"""Finds the reads of uninitialised memory in a trace of a program, and says where each such byte came from.

Memory has MEMORY bytes, all uninitialised at the start. Steps are numbered from 0. Moving or computing with
an uninitialised byte is no error: the result is uninitialised too. Only a load of it is reported.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MEMORY = 12
MAX_STEPS = 12


class Kind(Enum):
    """ALLOCATE makes its bytes uninitialised, and STORE initialises them. COPY replaces each by the matching byte
    of the source. COMBINE computes each from itself and that byte, and keeps its own origin if both have one."""

    ALLOCATE = "allocate"
    STORE = "store"
    COPY = "copy"
    COMBINE = "combine"
    LOAD = "load"


@dataclass(frozen=True)
class Operation:
    """Acts on `size` bytes from `address`. Only COPY and COMBINE use `source`, and they read all of it before
    they write, so the two ranges may overlap."""

    kind: Kind
    address: int
    size: int
    source: int


@dataclass(frozen=True)
class Origin:
    """The step that allocated a byte (None for the start), its address then, and the steps that moved it, in order."""

    allocation: Optional[int]
    address: int
    moves: list[int]


@dataclass(frozen=True)
class Finding:
    step: int
    address: int
    origin: Origin


@dataclass(frozen=True)
class Report:
    """`findings` has each uninitialised byte of each load, by step and then by address. `rejected` has the steps
    that were skipped for a negative size or a range outside memory. `uninitialised` has the addresses that are so
    at the end, and `blamed` the allocations that some finding comes from. These three ascend without repeats."""

    findings: list[Finding]
    rejected: list[int]
    uninitialised: list[int]
    blamed: list[int]


Shadow = list[Optional[Origin]]


def pre(trace: list[Operation]) -> bool:
    return len(trace) <= MAX_STEPS


def _inside(start: int, size: int) -> bool:
    return start >= 0 and size >= 0 and start + size <= MEMORY


def _valid(operation: Operation) -> bool:
    if operation.kind in (Kind.COPY, Kind.COMBINE) and not _inside(operation.source, operation.size):
        return False
    return _inside(operation.address, operation.size)


def _span(operation: Operation) -> range:
    return range(operation.address, operation.address + operation.size)


def _moved(origin: Optional[Origin], step: int) -> Optional[Origin]:
    if origin is None:
        return None
    return Origin(origin.allocation, origin.address, origin.moves + [step])


def _transfer(shadow: Shadow, operation: Operation, step: int) -> None:
    incoming = shadow[operation.source : operation.source + operation.size]
    for address, origin in zip(_span(operation), incoming):
        if operation.kind is Kind.COPY or shadow[address] is None:
            shadow[address] = _moved(origin, step)


def _inspect(shadow: Shadow, operation: Operation, step: int) -> list[Finding]:
    findings: list[Finding] = []
    for address in _span(operation):
        origin = shadow[address]
        if origin is not None:
            findings.append(Finding(step, address, origin))
    return findings


def _allocate(shadow: Shadow, operation: Operation, step: int) -> None:
    for address in _span(operation):
        shadow[address] = Origin(step, address, [])


def _store(shadow: Shadow, operation: Operation) -> None:
    for address in _span(operation):
        shadow[address] = None


def uninitialised_loads(trace: list[Operation]) -> Report:
    """Follow the trace and report on it. A load changes nothing, so a byte is reported each time it is loaded."""
    shadow: Shadow = [Origin(None, address, []) for address in range(MEMORY)]
    findings: list[Finding] = []
    rejected: list[int] = []
    for step, operation in enumerate(trace):
        if not _valid(operation):
            rejected.append(step)
        elif operation.kind is Kind.ALLOCATE:
            _allocate(shadow, operation, step)
        elif operation.kind is Kind.STORE:
            _store(shadow, operation)
        elif operation.kind is Kind.LOAD:
            findings.extend(_inspect(shadow, operation, step))
        else:
            _transfer(shadow, operation, step)
    remaining = [address for address, origin in enumerate(shadow) if origin is not None]
    blamed = {finding.origin.allocation for finding in findings if finding.origin.allocation is not None}
    return Report(findings, rejected, remaining, sorted(blamed))


def check(candidate: Callable[[list[Operation]], Report]) -> bool:
    fill, load = Operation(Kind.STORE, 0, 12, 0), Operation(Kind.LOAD, 0, 4, -1)
    fresh = Operation(Kind.ALLOCATE, 1, 1, 0)
    assert candidate([]) == Report([], [], list(range(12)), [])
    assert candidate([fill, load]) == Report([], [], [], [])
    partial = candidate([Operation(Kind.STORE, 1, 11, 0), load])
    assert partial == Report([Finding(1, 0, Origin(None, 0, []))], [], [0], [])
    shifted = candidate([fill, fresh, Operation(Kind.COPY, 1, 3, 0), load])
    assert shifted == Report([Finding(3, 2, Origin(1, 1, [2]))], [], [2], [1])
    mixed = candidate([fill, fresh, Operation(Kind.COMBINE, 0, 2, 1), load])
    assert mixed.findings == [Finding(3, 0, Origin(1, 1, [2])), Finding(3, 1, Origin(1, 1, []))]
    assert candidate([fill, Operation(Kind.COPY, 0, 2, 11), Operation(Kind.LOAD, 3, -1, 0)]).rejected == [1, 2]
    return True


if __name__ == "__main__":
    assert check(uninitialised_loads)
