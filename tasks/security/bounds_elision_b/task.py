"""Verifies a straight-line program on one unsigned 4-bit register, so that its array reads need no checks at run time.

The register starts with any value. The verifier keeps an interval that holds it, by these rules. AND gives 0 up to
the lower of the mask and the old upper end. A right shift moves both ends. So does an addition, which wraps, unless
it wraps for the upper end only: then the register may have any value. A read changes nothing.

Intended property: whatever the register starts with, a read that is called safe has an index within the array.
"""

from enum import Enum
from typing import Callable, NamedTuple

MODULUS = 16
MAX_PROGRAM = 10


class Op(Enum):
    """A read has the array's length as its operand, and the register as its index."""

    AND = "and"
    ADD = "add"
    SHIFT_RIGHT = "shift right"
    READ = "read"


class Instruction(NamedTuple):
    """The operand of AND, ADD and SHIFT_RIGHT is taken modulo MODULUS."""

    op: Op
    operand: int


class Interval(NamedTuple):
    low: int
    high: int


class Access(NamedTuple):
    position: int
    index: Interval
    safe: bool


ANY_VALUE = Interval(0, MODULUS - 1)


def pre(program: list[Instruction]) -> bool:
    return len(program) <= MAX_PROGRAM


def _add(before: Interval, operand: int) -> Interval:
    low, high = before.low + operand, before.high + operand
    if low < MODULUS <= high:
        return Interval(ANY_VALUE.low, high % MODULUS)
    return Interval(low % MODULUS, high % MODULUS)


def _transfer(before: Interval, instruction: Instruction) -> Interval:
    operand = instruction.operand % MODULUS
    if instruction.op is Op.AND:
        return Interval(0, min(before.high, operand))
    if instruction.op is Op.ADD:
        return _add(before, operand)
    if instruction.op is Op.SHIFT_RIGHT:
        return Interval(before.low >> operand, before.high >> operand)
    return before


def verify(program: list[Instruction]) -> list[Access]:
    """Report each read in order, with its interval. It is called safe if all of that is within the array."""
    register = ANY_VALUE
    accesses: list[Access] = []
    for position, instruction in enumerate(program):
        if instruction.op is Op.READ:
            accesses.append(Access(position, register, register.high < instruction.operand))
        register = _transfer(register, instruction)
    return accesses


def check(candidate: Callable[[list[Instruction]], list[Access]]) -> bool:
    mask, read = Instruction(Op.AND, 3), Instruction(Op.READ, 4)
    assert candidate([]) == []
    assert candidate([read, mask, read]) == [Access(0, Interval(0, 15), False), Access(2, Interval(0, 3), True)]
    assert candidate([Instruction(Op.SHIFT_RIGHT, 2), read]) == [Access(1, Interval(0, 3), True)]
    assert candidate([mask, Instruction(Op.ADD, 1), read]) == [Access(2, Interval(1, 4), False)]
    there_and_back = [mask, Instruction(Op.ADD, 5), Instruction(Op.ADD, -5), read]
    assert candidate(there_and_back) == [Access(3, Interval(0, 3), True)]
    halved = [mask, Instruction(Op.ADD, 4), Instruction(Op.SHIFT_RIGHT, 1), read]
    assert candidate(halved) == [Access(3, Interval(2, 3), True)]
    return True


if __name__ == "__main__":
    assert check(verify)
