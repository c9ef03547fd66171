"""Verifies the jumps of a tiny bytecode, and then runs it on a machine that checks nothing.

A cell has two bits: the low two of the number given. Cells outside the code read as 0. An instruction is an opcode
and its operand cells: none for NOP, one for PUSH and JUMP, and two for WIDE_JUMP, the high cell first. A jump's
operand is in two's complement, and counts from the end of the jump.

Intended property: the machine executes only at addresses where the verifier found the start of an instruction.
"""

from enum import Enum
from typing import Callable, NamedTuple

NOP, PUSH, JUMP, WIDE_JUMP = range(4)
SIZES = {NOP: 1, PUSH: 2, JUMP: 2, WIDE_JUMP: 3}
MAX_CELLS = 32
MAX_STEPS = 6


class Verdict(Enum):
    FINE = "fine"
    TRUNCATED = "truncated"
    BAD_TARGET = "bad target"


class Instruction(NamedTuple):
    address: int
    verdict: Verdict


class Report(NamedTuple):
    listing: list[Instruction]
    trace: list[int]


def pre(code: list[int]) -> bool:
    return len(code) <= MAX_CELLS


def _cell(code: list[int], address: int) -> int:
    return code[address] % 4 if 0 <= address < len(code) else 0


def _signed(value: int, bits: int) -> int:
    return value - (1 << bits) if value >> (bits - 1) else value


def _verdict(code: list[int], address: int, starts: list[int]) -> Verdict:
    opcode = _cell(code, address)
    end = address + SIZES[opcode]
    if end > len(code):
        return Verdict.TRUNCATED
    if opcode == JUMP:
        target = end + _signed(_cell(code, address + 1), 2)
    elif opcode == WIDE_JUMP:
        target = end + _signed(4 * _cell(code, address + 1) + _cell(code, address + 2), 4)
    else:
        return Verdict.FINE
    return Verdict.FINE if target in starts else Verdict.BAD_TARGET


def _run(code: list[int]) -> list[int]:
    trace: list[int] = []
    counter = 0
    while counter != len(code) and len(trace) < MAX_STEPS:
        trace.append(counter)
        opcode, high, low = (_cell(code, counter + offset) for offset in range(3))
        counter += SIZES[opcode]
        if opcode == JUMP:
            counter += _signed(high, 2)
        elif opcode == WIDE_JUMP:
            counter += 4 * _signed(high, 2) + low
    return trace


def verify_and_run(code: list[int]) -> Report:
    """List the instructions, which follow one another from address 0, and run the code if all of them are fine.

    An instruction is truncated if it reaches beyond the code. A whole jump must land on a listed instruction.
    The trace has the addresses executed, from 0 until the end of the code or MAX_STEPS, and is empty if none was.
    """
    starts: list[int] = []
    address = 0
    while address < len(code):
        starts.append(address)
        address += SIZES[_cell(code, address)]
    listing = [Instruction(start, _verdict(code, start, starts)) for start in starts]
    accepted = all(instruction.verdict is Verdict.FINE for instruction in listing)
    return Report(listing, _run(code) if accepted else [])


def check(candidate: Callable[[list[int]], Report]) -> bool:
    def fine(*addresses: int) -> list[Instruction]:
        return [Instruction(address, Verdict.FINE) for address in addresses]

    assert candidate([]) == Report([], [])
    assert candidate([PUSH, 3, 4]) == Report(fine(0, 2), [0, 2])
    assert candidate([NOP, JUMP, -2]) == Report(fine(0, 1), [0, 1, 1, 1, 1, 1])
    assert candidate([WIDE_JUMP, 1, 0, PUSH, 0, PUSH, 0, NOP]) == Report(fine(0, 3, 5, 7), [0, 7])
    assert candidate([JUMP, 1, PUSH, 0]) == Report([Instruction(0, Verdict.BAD_TARGET)] + fine(2), [])
    assert candidate([WIDE_JUMP, 3, 3]) == Report([Instruction(0, Verdict.BAD_TARGET)], [])
    assert candidate([NOP, WIDE_JUMP, 0]) == Report(fine(0) + [Instruction(1, Verdict.TRUNCATED)], [])
    return True


if __name__ == "__main__":
    assert check(verify_and_run)
