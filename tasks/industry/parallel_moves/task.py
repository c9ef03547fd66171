"""Checks the code that a register allocator emitted for a parallel assignment.

The assignment gives each target the value that its source had at the start. If it names a target twice, the last
counts. Every other register must end as it began, unless it is a scratch register. Registers hold unbounded integers.

The code is run on symbols, so the check is exact: a register is reported if and only if there are starting values
for which it ends with the wrong value. Exchanges by addition and subtraction are therefore accepted.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union

MAX_INSTRUCTIONS = 12


class Register(Enum):
    A = "a"
    B = "b"
    C = "c"
    D = "d"


@dataclass(frozen=True)
class Move:
    target: Register
    source: Register


@dataclass(frozen=True)
class Swap:
    left: Register
    right: Register


@dataclass(frozen=True)
class Load:
    target: Register
    constant: int


@dataclass(frozen=True)
class Add:
    target: Register
    source: Register


@dataclass(frozen=True)
class Subtract:
    target: Register
    source: Register


@dataclass(frozen=True)
class Negate:
    target: Register


Instruction = Union[Move, Swap, Load, Add, Subtract, Negate]


class Kind(Enum):
    WRONG_VALUE = "wrong_value"
    CLOBBERED = "clobbered"


@dataclass(frozen=True)
class Fault:
    """A target of the assignment has a wrong value, and any other register is clobbered.

    `probe` is None if the fault shows when all registers start at 0. Otherwise it is the first register that shows
    it by starting at 1 while the others start at 0. `last_write` is the position of the last instruction that writes
    the register, if any does.
    """

    register: Register
    kind: Kind
    probe: Optional[Register]
    last_write: Optional[int]


# A constant, and then a coefficient for each register's starting value.
Form = list[int]


def pre(assignment: list[tuple[Register, Register]], scratch: list[Register], code: list[Instruction]) -> bool:
    return len(code) <= MAX_INSTRUCTIONS


def _initial(register: Register) -> Form:
    return [0] + [int(other is register) for other in Register]


def _combine(left: Form, sign: int, right: Form) -> Form:
    return [a + sign * b for a, b in zip(left, right)]


def _results(instruction: Instruction, forms: dict[Register, Form]) -> dict[Register, Form]:
    """Return the registers that the instruction writes, with what it writes to them."""
    if isinstance(instruction, Move):
        return {instruction.target: forms[instruction.source]}
    if isinstance(instruction, Swap):
        return {instruction.left: forms[instruction.right], instruction.right: forms[instruction.left]}
    if isinstance(instruction, Load):
        return {instruction.target: [instruction.constant] + [0] * len(Register)}
    if isinstance(instruction, Negate):
        return {instruction.target: [-term for term in forms[instruction.target]]}
    sign = 1 if isinstance(instruction, Add) else -1
    return {instruction.target: _combine(forms[instruction.target], sign, forms[instruction.source])}


def _execute(code: list[Instruction]) -> tuple[dict[Register, Form], dict[Register, int]]:
    forms = {register: _initial(register) for register in Register}
    writers: dict[Register, int] = {}
    for position, instruction in enumerate(code):
        for register, form in _results(instruction, forms).items():
            forms[register] = form
            writers[register] = position
    return forms, writers


def _probe(error: Form) -> Optional[Register]:
    constant, *coefficients = error
    if constant != 0:
        return None
    return next(register for register, coefficient in zip(Register, coefficients) if coefficient != 0)


def verify_moves(
    assignment: list[tuple[Register, Register]], scratch: list[Register], code: list[Instruction]
) -> list[Fault]:
    """Return the faults in order of register. The assignment has pairs of a target and a source.

    A target is checked even if it is listed as scratch.
    """
    sources = dict(assignment)
    forms, writers = _execute(code)
    faults: list[Fault] = []
    for register in Register:
        if register in scratch and register not in sources:
            continue
        error = _combine(forms[register], -1, _initial(sources.get(register, register)))
        if any(error):
            kind = Kind.WRONG_VALUE if register in sources else Kind.CLOBBERED
            faults.append(Fault(register, kind, _probe(error), writers.get(register)))
    return faults


def check(
    candidate: Callable[[list[tuple[Register, Register]], list[Register], list[Instruction]], list[Fault]],
) -> bool:
    a, b, c, d = Register
    exchange = [(a, b), (b, a)]
    assert candidate(exchange, [], [Swap(a, b)]) == []
    assert candidate(exchange, [b], [Move(a, b), Move(b, a)]) == [Fault(b, Kind.WRONG_VALUE, a, 1)]
    assert candidate(exchange, [c], [Move(c, a), Move(a, b), Move(b, c)]) == []
    assert candidate(exchange, [d], [Move(c, a), Move(a, b), Move(b, c)]) == [Fault(c, Kind.CLOBBERED, a, 0)]
    assert candidate(exchange, [], [Add(a, b), Subtract(b, a), Add(a, b), Negate(b)]) == []
    assert candidate([(b, a)], [], [Subtract(b, b), Add(b, a)]) == []
    assert candidate([], [], [Add(a, d), Subtract(a, d), Add(b, b)]) == [Fault(b, Kind.CLOBBERED, b, 2)]
    faults = [Fault(a, Kind.CLOBBERED, None, 0), Fault(d, Kind.WRONG_VALUE, c, None)]
    assert candidate([(d, d), (d, c)], [], [Load(a, 7)]) == faults
    return True


if __name__ == "__main__":
    assert check(verify_moves)
