"""The issue logic of a single-issue, in-order processor whose instructions may finish out of order.

The program is the trace of instructions as executed. They issue in that order, at most one a cycle from cycle 0,
each in the first cycle in which it has no hazard with any instruction before it. An instruction reads its sources
as it issues, and writes its result back LATENCY cycles later. Register 0 is always zero: writing it does nothing.

A simplified model: every load hits the cache, and there are no exceptions and no hazards through memory.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import Callable, Optional

MAX_INSTRUCTIONS = 32
BRANCH_PENALTY = 2


class Op(Enum):
    ADD = "add"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    LOAD = "load"
    STORE = "store"
    TAKEN_BRANCH = "taken_branch"


class Pipe(Enum):
    INTEGER = "integer"
    MULTIPLY_DIVIDE = "multiply_divide"
    MEMORY = "memory"


class Hazard(Enum):
    """Why an instruction cannot issue in a cycle. Where several apply, the first is reported.

    CONTROL: the cycle is one of the BRANCH_PENALTY that follow a taken branch.
    READ_AFTER_WRITE: an earlier instruction writes one of its sources, and that result cannot be read yet.
    STRUCTURAL: an earlier instruction still occupies its pipe.
    WRITE_AFTER_WRITE: its result would not land after that of an earlier instruction in the same register.
    WRITE_PORT: its result would land in the same cycle as that of an earlier instruction.
    """

    CONTROL = "control"
    READ_AFTER_WRITE = "read_after_write"
    STRUCTURAL = "structural"
    WRITE_AFTER_WRITE = "write_after_write"
    WRITE_PORT = "write_port"


LATENCY = {Op.ADD: 1, Op.MULTIPLY: 3, Op.DIVIDE: 6, Op.LOAD: 2, Op.STORE: 1, Op.TAKEN_BRANCH: 1}


@dataclass(frozen=True)
class Core:
    """With forwarding, a result can be read in the cycle of its write-back; without, in the cycle after."""

    forwarding: bool
    pipelined_multiplier: bool


@dataclass(frozen=True)
class Instruction:
    """A store ignores `dest`. For a branch it is the link register."""

    op: Op
    dest: int
    sources: list[int]


@dataclass(frozen=True)
class Slot:
    """`write_back` is None if no register is written. `stall` is the hazard in the last cycle waited, if any."""

    issue: int
    write_back: Optional[int]
    stall: Optional[Hazard]


@dataclass
class _Scoreboard:
    """The first cycles in which the front end, each register and each pipe can be used, and the write-backs booked."""

    fetch: int = 0
    readable: dict[int, int] = field(default_factory=dict)
    free: dict[Pipe, int] = field(default_factory=dict)
    write_backs: set[int] = field(default_factory=set)


def pre(core: Core, program: list[Instruction]) -> bool:
    return len(program) <= MAX_INSTRUCTIONS


def _pipe(op: Op) -> Pipe:
    if op in (Op.MULTIPLY, Op.DIVIDE):
        return Pipe.MULTIPLY_DIVIDE
    return Pipe.MEMORY if op in (Op.LOAD, Op.STORE) else Pipe.INTEGER


def _occupancy(core: Core, op: Op) -> int:
    """A divide, or a multiply that is not pipelined, holds its pipe for its whole latency."""
    if op is Op.DIVIDE or (op is Op.MULTIPLY and not core.pipelined_multiplier):
        return LATENCY[op]
    return 1


def _writes(instruction: Instruction) -> bool:
    return instruction.op is not Op.STORE and instruction.dest != 0


def _readable_from(core: Core, write_back: int) -> int:
    return write_back if core.forwarding else write_back + 1


def _hazard(core: Core, board: _Scoreboard, instruction: Instruction, cycle: int) -> Optional[Hazard]:
    if cycle < board.fetch:
        return Hazard.CONTROL
    if any(cycle < board.readable.get(source, 0) for source in instruction.sources):
        return Hazard.READ_AFTER_WRITE
    if cycle < board.free.get(_pipe(instruction.op), 0):
        return Hazard.STRUCTURAL
    if not _writes(instruction):
        return None
    write_back = cycle + LATENCY[instruction.op]
    if _readable_from(core, write_back) <= board.readable.get(instruction.dest, 0):
        return Hazard.WRITE_AFTER_WRITE
    return Hazard.WRITE_PORT if write_back in board.write_backs else None


def schedule(core: Core, program: list[Instruction]) -> list[Slot]:
    """Return a slot for each instruction, in order. None waits more than six cycles, the latency of a divide."""
    board = _Scoreboard()
    slots: list[Slot] = []
    cycle = 0
    for instruction in program:
        stall: Optional[Hazard] = None
        while (hazard := _hazard(core, board, instruction, cycle)) is not None:
            stall = hazard
            cycle += 1
        write_back: Optional[int] = None
        if _writes(instruction):
            write_back = cycle + LATENCY[instruction.op]
            board.write_backs.add(write_back)
            board.readable[instruction.dest] = _readable_from(core, write_back)
        if instruction.op is Op.TAKEN_BRANCH:
            board.fetch = cycle + 1 + BRANCH_PENALTY
        board.free[_pipe(instruction.op)] = cycle + _occupancy(core, instruction.op)
        slots.append(Slot(cycle, write_back, stall))
        cycle += 1
    return slots


def check(candidate: Callable[[Core, list[Instruction]], list[Slot]]) -> bool:
    fast, plain = Core(True, True), Core(False, False)
    load = Instruction(Op.LOAD, 1, [2])
    add = Instruction(Op.ADD, 3, [1, 2])
    multiply = Instruction(Op.MULTIPLY, 4, [2, 2])
    divide = Instruction(Op.DIVIDE, 1, [2, 5])
    assert candidate(fast, []) == []
    assert candidate(fast, [load, add]) == [Slot(0, 2, None), Slot(2, 3, Hazard.READ_AFTER_WRITE)]
    assert candidate(plain, [divide, add])[1] == Slot(7, 8, Hazard.READ_AFTER_WRITE)
    assert candidate(fast, [multiply, multiply])[1] == Slot(1, 4, None)
    assert candidate(plain, [multiply, multiply])[1] == Slot(3, 6, Hazard.STRUCTURAL)
    assert candidate(fast, [divide, load])[1] == Slot(5, 7, Hazard.WRITE_AFTER_WRITE)
    assert candidate(fast, [multiply, load])[1] == Slot(2, 4, Hazard.WRITE_PORT)
    assert candidate(fast, [multiply, add, add])[1:] == [Slot(1, 2, None), Slot(3, 4, Hazard.WRITE_PORT)]
    jump = Instruction(Op.TAKEN_BRANCH, 0, [])
    store = Instruction(Op.STORE, 7, [0, 1])
    assert candidate(plain, [jump, store]) == [Slot(0, None, None), Slot(3, None, Hazard.CONTROL)]
    assert candidate(plain, [Instruction(Op.DIVIDE, 0, [1]), store])[1] == Slot(1, None, None)
    return True


if __name__ == "__main__":
    assert check(schedule)
