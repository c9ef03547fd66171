"""Validates a module of an invented machine code for software fault isolation.

Code is laid out from byte 0 and divided into bundles. MASK_DATA confines a register to the sandbox's data, and
MASK_CODE to the starts of its bundles. A store or an indirect jump is guarded if the instruction just before it starts
in the same bundle and is the right mask for its register. A safe target is the start of any instruction that is not
guarded, so that no jump can skip a mask. In a module without violations every bundle starts at a safe target.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

BUNDLE_BYTES = 8
BASE_REGISTER = 0
MAX_INSTRUCTIONS = 16


class Op(Enum):
    NOP = "nop"
    COMPUTE = "compute"
    MASK_DATA = "mask_data"
    MASK_CODE = "mask_code"
    STORE = "store"
    JUMP_INDIRECT = "jump_indirect"
    BRANCH = "branch"
    CALL = "call"
    SYSCALL = "syscall"


LENGTHS = {
    Op.NOP: 1,
    Op.COMPUTE: 3,
    Op.MASK_DATA: 2,
    Op.MASK_CODE: 2,
    Op.STORE: 2,
    Op.JUMP_INDIRECT: 1,
    Op.BRANCH: 2,
    Op.CALL: 4,
    Op.SYSCALL: 1,
}
MASK_FOR = {Op.STORE: Op.MASK_DATA, Op.JUMP_INDIRECT: Op.MASK_CODE}
WRITES_REGISTER = (Op.COMPUTE, Op.MASK_DATA, Op.MASK_CODE)
DIRECT = (Op.BRANCH, Op.CALL)


class Rule(Enum):
    FORBIDDEN = 0
    CROSSES_BUNDLE = 1
    WRITES_BASE = 2
    UNGUARDED = 3
    UNSAFE_TARGET = 4
    UNALIGNED_RETURN = 5


@dataclass(frozen=True)
class Instruction:
    """The operand of a branch or call is the distance from its end to its target. Any other is a register."""

    op: Op
    operand: int


class Violation(NamedTuple):
    position: int
    rule: Rule


class Report(NamedTuple):
    safe_targets: list[int]
    violations: list[Violation]


def pre(code: list[Instruction]) -> bool:
    return len(code) <= MAX_INSTRUCTIONS


def _offsets(code: list[Instruction]) -> list[int]:
    offsets = [0]
    for instruction in code:
        offsets.append(offsets[-1] + LENGTHS[instruction.op])
    return offsets


def _guarded(code: list[Instruction], offsets: list[int]) -> set[int]:
    guarded = set()
    for position in range(1, len(code)):
        mask, use = code[position - 1], code[position]
        together = offsets[position - 1] // BUNDLE_BYTES == offsets[position] // BUNDLE_BYTES
        if together and MASK_FOR.get(use.op) is mask.op and mask.operand == use.operand:
            guarded.add(position)
    return guarded


def _broken(instruction: Instruction, start: int, guarded: bool, safe_targets: list[int]) -> list[Rule]:
    rules = []
    end = start + LENGTHS[instruction.op]
    if instruction.op is Op.SYSCALL:
        rules.append(Rule.FORBIDDEN)
    if start // BUNDLE_BYTES != (end - 1) // BUNDLE_BYTES:
        rules.append(Rule.CROSSES_BUNDLE)
    if instruction.op in WRITES_REGISTER and instruction.operand == BASE_REGISTER:
        rules.append(Rule.WRITES_BASE)
    if instruction.op in MASK_FOR and not guarded:
        rules.append(Rule.UNGUARDED)
    if instruction.op in DIRECT and end + instruction.operand not in safe_targets:
        rules.append(Rule.UNSAFE_TARGET)
    if instruction.op is Op.CALL and end % BUNDLE_BYTES != 0:
        rules.append(Rule.UNALIGNED_RETURN)
    return rules


def validate(code: list[Instruction]) -> Report:
    """Return the safe targets in ascending order, and every violation, by position from 0 and then by rule.

    System calls are forbidden. No instruction may cross the end of a bundle or write the base register. Stores and
    indirect jumps must be guarded, branches and calls must go to safe targets, and a call must end its bundle.
    """
    offsets = _offsets(code)
    guarded = _guarded(code, offsets)
    safe_targets = [offsets[position] for position in range(len(code)) if position not in guarded]
    violations = []
    for position, instruction in enumerate(code):
        for rule in _broken(instruction, offsets[position], position in guarded, safe_targets):
            violations.append(Violation(position, rule))
    return Report(safe_targets, violations)


def check(candidate: Callable[[list[Instruction]], Report]) -> bool:
    mask, store, work = Instruction(Op.MASK_DATA, 1), Instruction(Op.STORE, 1), Instruction(Op.COMPUTE, 2)
    leave = [Instruction(Op.MASK_CODE, 2), Instruction(Op.JUMP_INDIRECT, 2)]
    assert candidate([]) == Report([], [])
    assert candidate([mask, store, Instruction(Op.CALL, 0)] + leave) == Report([0, 4, 8], [])
    assert candidate([mask, store, Instruction(Op.BRANCH, -4)]).violations == [Violation(2, Rule.UNSAFE_TARGET)]
    assert candidate([work, work, mask, store]) == Report([0, 3, 6, 8], [Violation(3, Rule.UNGUARDED)])
    assert candidate([mask, Instruction(Op.STORE, 2)]).violations == [Violation(1, Rule.UNGUARDED)]
    assert candidate([Instruction(Op.SYSCALL, 0), Instruction(Op.CALL, -5), Instruction(Op.NOP, 0)]).violations == [
        Violation(0, Rule.FORBIDDEN),
        Violation(1, Rule.UNALIGNED_RETURN),
    ]
    assert candidate([work, work, Instruction(Op.COMPUTE, 0)]).violations == [
        Violation(2, Rule.CROSSES_BUNDLE),
        Violation(2, Rule.WRITES_BASE),
    ]
    return True


if __name__ == "__main__":
    assert check(validate)
