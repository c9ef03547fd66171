"""Inserts index masks into a straight-line program, since a bounds check does not hold under speculation.

Registers start clean. A register is untrusted once it gets an input or a loaded value, and copies and sums of untrusted
registers are untrusted. A mask makes its register clean, and a fence makes them all clean. The origin of an untrusted
value is the position of the input or load that it comes from. A sum keeps its target's origin, if that has one.

Intended property: in the hardened program, no load takes its index from an untrusted register.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional


class Op(Enum):
    INPUT = "input"  # target = a value from outside
    CONSTANT = "constant"  # target = a constant
    COPY = "copy"  # target = source
    ADD = "add"  # target = target + source
    LOAD = "load"  # target = table[source]
    MASK = "mask"  # target = target, forced into the table's bounds
    FENCE = "fence"


@dataclass(frozen=True)
class Instruction:
    op: Op
    target: int
    source: int


Hardened = tuple[list[Instruction], list[Optional[int]]]
Origins = dict[int, Optional[int]]


def _masked(origins: Origins, register: int) -> Origins:
    return {other: origin for other, origin in origins.items() if other != register}


def _after(origins: Origins, instruction: Instruction, position: int) -> Origins:
    op, target, source = instruction.op, instruction.target, instruction.source
    if op is Op.FENCE:
        return {}
    if op is Op.MASK:
        return _masked(origins, target)
    if op is Op.CONSTANT:
        return {**origins, target: None}
    if op in (Op.INPUT, Op.LOAD):
        return {**origins, target: position}
    if op is Op.ADD and origins.get(target) is not None:
        return origins
    return {**origins, target: origins.get(source)}


def harden(program: list[Instruction]) -> Hardened:
    """Put a mask just before each load whose index would be untrusted, with that register as target and source.

    Return the new program and, for each old instruction, the origin of the value masked before it, or None.
    """
    hardened: list[Instruction] = []
    reasons: list[Optional[int]] = []
    origins: Origins = {}
    for position, instruction in enumerate(program):
        reason = origins.get(instruction.source) if instruction.op is Op.LOAD else None
        if reason is not None:
            hardened.append(Instruction(Op.MASK, instruction.source, instruction.source))
            origins = _masked(origins, instruction.source)
        hardened.append(instruction)
        reasons.append(reason)
        origins = _after(origins, instruction, position)
    return hardened, reasons


def check(candidate: Callable[[list[Instruction]], Hardened]) -> bool:
    read, load, mask = Instruction(Op.INPUT, 1, 0), Instruction(Op.LOAD, 2, 1), Instruction(Op.MASK, 1, 1)
    assert candidate([load]) == ([load], [None])
    assert candidate([read, load, load]) == ([read, mask, load, load], [None, 0, None])
    for cleaner in (mask, Instruction(Op.FENCE, 0, 0), Instruction(Op.CONSTANT, 1, 0), Instruction(Op.COPY, 1, 3)):
        assert candidate([read, cleaner, load]) == ([read, cleaner, load], [None] * 3)
    add = Instruction(Op.ADD, 1, 2)
    assert candidate([load, add, load]) == ([load, add, mask, load], [None, None, 0])
    assert candidate([load, read, add, load])[1] == [None, None, None, 1]
    assert candidate([load, Instruction(Op.COPY, 1, 2), load])[1] == [None, None, 0]
    return True


if __name__ == "__main__":
    assert check(harden)
