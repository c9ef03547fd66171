"""Local value numbering of one block of three-address code over integer registers.

Two instructions compute the same thing if they have the same opcode and their operands have the same value
numbers, in either order if the opcode is commutative, or if they load the same constant. No other law is used.
Instructions with the same number give the same integer, whatever the registers held on entry.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_INSTRUCTIONS = 10


class Opcode(Enum):
    CONSTANT = "constant"
    COPY = "copy"
    NEGATE = "negate"
    ABSOLUTE = "absolute"
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    MINIMUM = "minimum"
    MAXIMUM = "maximum"


COMMUTATIVE = (Opcode.ADD, Opcode.MULTIPLY, Opcode.MINIMUM, Opcode.MAXIMUM)


@dataclass(frozen=True)
class Instruction:
    """Sets register `target`. CONSTANT takes `left` as a literal. It, COPY, NEGATE and ABSOLUTE ignore `right`."""

    target: int
    opcode: Opcode
    left: int
    right: int


@dataclass(frozen=True)
class Number:
    """What register `index` held on entry, or else the result of the instruction at position `index`."""

    on_entry: bool
    index: int


@dataclass(frozen=True)
class Numbering:
    """`redundant` has the instructions, other than copies, that compute the same thing as an earlier one. `idle`
    has those whose target already holds their number. Both ascend."""

    numbers: list[Number]
    redundant: list[int]
    idle: list[int]
    rewritten: list[Instruction]


Key = tuple[Opcode, tuple[Number, ...], int]


def pre(code: list[Instruction]) -> bool:
    return len(code) <= MAX_INSTRUCTIONS


def _held(register: int, writers: dict[int, int], numbers: list[Number]) -> Number:
    if register in writers:
        return numbers[writers[register]]
    return Number(True, register)


def _rank(number: Number) -> tuple[bool, int]:
    return number.on_entry, number.index


def _key(instruction: Instruction, writers: dict[int, int], numbers: list[Number]) -> Key:
    opcode = instruction.opcode
    if opcode is Opcode.CONSTANT:
        return opcode, (), instruction.left
    operands = [_held(instruction.left, writers, numbers)]
    if opcode not in (Opcode.NEGATE, Opcode.ABSOLUTE):
        operands.append(_held(instruction.right, writers, numbers))
    if opcode in COMMUTATIVE:
        operands.sort(key=_rank)
    return opcode, tuple(operands), 0


def _holder(number: Number, writers: dict[int, int], numbers: list[Number]) -> Optional[int]:
    oldest: Optional[int] = None
    for register, position in writers.items():
        if numbers[position] != number:
            continue
        if oldest is None or position < writers[oldest]:
            oldest = register
    return oldest


def _rewrite(instruction: Instruction, holder: Optional[int]) -> Instruction:
    if holder is None:
        return instruction
    return Instruction(instruction.target, Opcode.COPY, holder, 0)


def number_values(code: list[Instruction]) -> Numbering:
    """Number each instruction by the earliest that computes the same thing. A copy has its operand's number.

    Where registers written in the block still hold an instruction's number, it is rewritten as a copy from the one
    that was written earliest, with 0 for `right`. That does not change its result.
    """
    writers: dict[int, int] = {}
    first: dict[Key, int] = {}
    numbers: list[Number] = []
    redundant: list[int] = []
    idle: list[int] = []
    rewritten: list[Instruction] = []
    for position, instruction in enumerate(code):
        if instruction.opcode is Opcode.COPY:
            number = _held(instruction.left, writers, numbers)
        else:
            earliest = first.setdefault(_key(instruction, writers, numbers), position)
            number = Number(False, earliest)
            if earliest < position:
                redundant.append(position)
        if _held(instruction.target, writers, numbers) == number:
            idle.append(position)
        rewritten.append(_rewrite(instruction, _holder(number, writers, numbers)))
        numbers.append(number)
        writers[instruction.target] = position
    return Numbering(numbers, redundant, idle, rewritten)


def check(candidate: Callable[[list[Instruction]], Numbering]) -> bool:
    assert candidate([]) == Numbering([], [], [], [])
    total, copy = Instruction(2, Opcode.ADD, 0, 1), Instruction(3, Opcode.COPY, 0, 0)
    swapped = candidate([total, copy, Instruction(4, Opcode.ADD, 1, 3)])
    assert swapped.numbers == [Number(False, 0), Number(True, 0), Number(False, 0)]
    assert swapped.rewritten == [total, copy, Instruction(4, Opcode.COPY, 2, 0)]
    assert candidate([Instruction(2, Opcode.SUBTRACT, 0, 1), Instruction(3, Opcode.SUBTRACT, 1, 0)]).redundant == []
    assert candidate([total, Instruction(0, Opcode.NEGATE, 0, 0), total]).redundant == []
    lost = [total, Instruction(2, Opcode.CONSTANT, 7, 0), total]
    assert (candidate(lost).redundant, candidate(lost).rewritten) == ([2], lost)
    assert candidate([total, total, Instruction(5, Opcode.COPY, 5, 1)]).idle == [1, 2]
    return True


if __name__ == "__main__":
    assert check(number_values)
