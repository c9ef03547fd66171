"""Chooses the encodings of forward jumps in an assembler, and lays out the machine code from address 0.

A displacement is the number of bytes from the end of a transfer to its target, so it depends on the sizes of the
transfers in between. Each transfer gets the smallest encoding that holds its displacement. No other choice in which
every displacement fits gives shorter code. The instruction set is invented, with small reaches.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_INSTRUCTIONS = 12
MAX_OPERAND = 40
SHORT_REACH = 7
NEAR_REACH = 15
FILLER = 144


class Kind(Enum):
    BLOCK = "block"
    JUMP = "jump"
    BRANCH = "branch"
    CALL = "call"


@dataclass(frozen=True)
class Instruction:
    """A block is `operand` bytes of other code. A transfer skips `operand` instructions, or all that are left."""

    kind: Kind
    operand: int


@dataclass(frozen=True)
class Encoding:
    """An encoding without a reach holds any displacement."""

    size: int
    reach: Optional[int]


@dataclass(frozen=True)
class Layout:
    """`addresses` has the start of each instruction, then the end of the code. A block has no displacement.

    `far` lists, in ascending order, the transfers that need their largest encoding.
    """

    sizes: list[int]
    addresses: list[int]
    displacements: list[Optional[int]]
    image: list[int]
    far: list[int]


def pre(code: list[Instruction]) -> bool:
    return len(code) <= MAX_INSTRUCTIONS and all(0 <= item.operand <= MAX_OPERAND for item in code)


def _encodings(item: Instruction) -> list[Encoding]:
    """List the encodings, smallest first. A jump or branch over no bytes is left out, but a call never is."""
    if item.kind is Kind.BLOCK:
        return [Encoding(item.operand, None)]
    if item.kind is Kind.CALL:
        return [Encoding(3, NEAR_REACH), Encoding(5, None)]
    small = [Encoding(0, 0), Encoding(2, SHORT_REACH)]
    if item.kind is Kind.JUMP:
        return small + [Encoding(3, NEAR_REACH), Encoding(5, None)]
    return small + [Encoding(4, NEAR_REACH), Encoding(6, None)]


def _addresses(sizes: list[int]) -> list[int]:
    addresses = [0]
    for size in sizes:
        addresses.append(addresses[-1] + size)
    return addresses


def _displacement(code: list[Instruction], addresses: list[int], index: int) -> int:
    target = min(index + 1 + code[index].operand, len(code))
    return addresses[target] - addresses[index + 1]


def _relax(code: list[Instruction]) -> list[int]:
    """Start from the smallest encodings, and widen those that do not fit until all do."""
    options = [_encodings(item) for item in code]
    changed = True
    while changed:
        changed = False
        addresses = _addresses([left[0].size for left in options])
        for index, left in enumerate(options):
            reach = left[0].reach
            if reach is not None and _displacement(code, addresses, index) > reach:
                left.pop(0)
                changed = True
    return [left[0].size for left in options]


def _emit(kind: Kind, size: int, displacement: int) -> list[int]:
    """A block is shown as filler. A transfer is an opcode, then the displacement with its low byte first."""
    if kind is Kind.BLOCK:
        return [FILLER] * size
    if size == 0:
        return []
    family = {Kind.JUMP: 16, Kind.BRANCH: 32, Kind.CALL: 48}[kind]
    emitted = [family + size]
    for _ in range(size - 1):
        displacement, low = divmod(displacement, 256)
        emitted.append(low)
    return emitted


def assemble(code: list[Instruction]) -> Layout:
    """Return the size, address and displacement of every instruction, and the bytes of them all in order."""
    sizes = _relax(code)
    addresses = _addresses(sizes)
    displacements: list[Optional[int]] = []
    image: list[int] = []
    far: list[int] = []
    for index, item in enumerate(code):
        distance = _displacement(code, addresses, index)
        displacements.append(None if item.kind is Kind.BLOCK else distance)
        image.extend(_emit(item.kind, sizes[index], distance))
        if item.kind is not Kind.BLOCK and sizes[index] == _encodings(item)[-1].size:
            far.append(index)
    return Layout(sizes, addresses, displacements, image, far)


def check(candidate: Callable[[list[Instruction]], Layout]) -> bool:
    def block(size: int) -> Instruction:
        return Instruction(Kind.BLOCK, size)

    assert candidate([]) == Layout([], [0], [], [], [])
    tiny = candidate([Instruction(Kind.BRANCH, 9), block(1), Instruction(Kind.JUMP, 0), Instruction(Kind.CALL, 0)])
    assert tiny == Layout([2, 1, 0, 3], [0, 2, 3, 3, 6], [4, None, 0, 0], [34, 4, 144, 51, 0, 0], [])
    chain = [Instruction(Kind.BRANCH, 2), block(5), Instruction(Kind.JUMP, 1)]
    assert candidate(chain + [block(7)]).sizes == [2, 5, 2, 7]
    assert candidate(chain + [block(8)]).sizes == [4, 5, 3, 8]
    assert candidate([Instruction(Kind.CALL, 2), Instruction(Kind.BRANCH, 1), block(16)]).sizes == [5, 6, 16]
    return True


if __name__ == "__main__":
    assert check(assemble)
