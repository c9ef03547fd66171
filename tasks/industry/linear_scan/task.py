"""Linear-scan register allocation for one basic block, in which instruction n defines value n.

A value's interval runs from its definition to its last use, and ends at once if it has no use. An instruction reads
its operands before it writes its result, so the result may take the register of a value whose interval ends there.
A value keeps its register until its interval ends or it is spilled, and no other value has the register meanwhile.
A spilled value stays in its stack slot, which is taken up to and including the instruction that last uses it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_INSTRUCTIONS = 16


class Bank(Enum):
    GENERAL = "general"
    VECTOR = "vector"


@dataclass(frozen=True)
class Register:
    bank: Bank
    survives_calls: bool


@dataclass(frozen=True)
class Instruction:
    """An operand that is not the number of an earlier instruction is a constant."""

    bank: Bank
    operands: list[int]
    is_call: bool


@dataclass(frozen=True)
class Step:
    """The register that a new value gets, and the value, if any, that is spilled at this point, with its slot."""

    register: Optional[int]
    spilled: Optional[int]
    slot: Optional[int]


@dataclass(frozen=True)
class Allocation:
    """`saved` lists, in ascending order, the registers that survive calls and that some value gets."""

    steps: list[Step]
    saved: list[int]


def pre(code: list[Instruction], registers: list[Register]) -> bool:
    return len(code) <= MAX_INSTRUCTIONS and len(registers) <= MAX_INSTRUCTIONS


def _interval_ends(code: list[Instruction]) -> list[int]:
    ends = list(range(len(code)))
    for position, instruction in enumerate(code):
        for operand in instruction.operands:
            if 0 <= operand < position:
                ends[operand] = position
    return ends


def _suitable(code: list[Instruction], registers: list[Register], value: int, end: int) -> list[int]:
    spans_call = any(instruction.is_call for instruction in code[value + 1 : end])
    suitable: list[int] = []
    for number, register in enumerate(registers):
        if register.bank is not code[value].bank:
            continue
        if register.survives_calls or not spans_call:
            suitable.append(number)
    return suitable


def _first_free(suitable: list[int], active: dict[int, int]) -> Optional[int]:
    busy = set(active.values())
    for register in suitable:
        if register not in busy:
            return register
    return None


def _victim(value: int, suitable: list[int], active: dict[int, int], ends: list[int]) -> int:
    rivals = [value]
    for holder, register in active.items():
        if register in suitable:
            rivals.append(holder)
    return max(rivals, key=lambda rival: (ends[rival], rival))


def _lowest_slot(slot_ends: dict[int, int], position: int) -> int:
    slot = 0
    while slot in slot_ends and slot_ends[slot] >= position:
        slot += 1
    return slot


def _saved(registers: list[Register], steps: list[Step]) -> list[int]:
    saved: set[int] = set()
    for step in steps:
        if step.register is not None and registers[step.register].survives_calls:
            saved.add(step.register)
    return sorted(saved)


def allocate(code: list[Instruction], registers: list[Register]) -> Allocation:
    """Return a step for each instruction. Registers are numbered by their places in the list.

    A register suits a value if it is of the value's bank and, where a call lies strictly inside the interval,
    survives calls. A new value gets the lowest free register that suits it. Only if there is none is a value spilled:
    of the new value and those in registers that suit it, the one whose interval ends last, and of those the newest.
    It goes to the lowest slot that is not taken. The new value gets its register, or none if it is itself spilled.
    """
    ends = _interval_ends(code)
    active: dict[int, int] = {}
    slot_ends: dict[int, int] = {}
    steps: list[Step] = []
    for value, end in enumerate(ends):
        active = {holder: held for holder, held in active.items() if ends[holder] > value}
        suitable = _suitable(code, registers, value, end)
        register = _first_free(suitable, active)
        if register is not None:
            steps.append(Step(register, None, None))
        else:
            victim = _victim(value, suitable, active, ends)
            register = active.pop(victim, None)
            slot = _lowest_slot(slot_ends, value)
            slot_ends[slot] = ends[victim]
            steps.append(Step(register, victim, slot))
        if register is not None:
            active[value] = register
    return Allocation(steps, _saved(registers, steps))


def check(candidate: Callable[[list[Instruction], list[Register]], Allocation]) -> bool:
    def op(*operands: int) -> Instruction:
        return Instruction(Bank.GENERAL, list(operands), False)

    def gets(register: int) -> Step:
        return Step(register, None, None)

    scratch, kept = Register(Bank.GENERAL, False), Register(Bank.GENERAL, True)
    call = Instruction(Bank.GENERAL, [1], True)
    assert candidate([], [kept]) == Allocation([], [])
    assert candidate([op(), op(-1), op(0, 1)], [scratch, kept]) == Allocation([gets(0), gets(1), gets(0)], [1])
    assert candidate([op(), op(), call, op(0, 2)], [scratch, kept]).steps == [gets(1), gets(0), gets(0), gets(0)]
    assert candidate([op(), op(), op(1), op(0)], [scratch]).steps == [gets(0), Step(0, 0, 0), gets(0), gets(0)]
    assert candidate([op(), op(), op(0, 1)], [scratch]).steps == [gets(0), Step(None, 1, 0), gets(0)]
    spills = [Step(None, 0, 0), Step(None, 1, 1), Step(None, 2, 0)]
    assert candidate([op(), op(0), op(7)], [Register(Bank.VECTOR, True)]) == Allocation(spills, [])
    crowded = [op(), op(), op(), op(), op(3, 2), op(0), op(1)]
    assert candidate(crowded, [kept, scratch]).steps[2:4] == [Step(1, 1, 0), Step(0, 0, 1)]
    return True


if __name__ == "__main__":
    assert check(allocate)
