"""Plans the multiplication of a curve point P by a public scalar, using the width-w non-adjacent form.

That form writes the scalar in base 2 with signed digits. Each is zero, or odd and less than 2 ** (w - 1) in absolute
value, and of any w digits in a row at most one is not zero. The top digit is not zero, so the scalar 0 has no digits.

A program works on an accumulator that starts at 0, and leaves scalar * P in it. It has a table whose slot i holds
(2 * i + 1) * P. The work depends on the scalar, so this is not for secret ones.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MIN_WIDTH = 2
MAX_WIDTH = 6


class Kind(Enum):
    DOUBLE = "double"
    ADD = "add"
    SUBTRACT = "subtract"


@dataclass(frozen=True)
class Operation:
    """The slot of a doubling is 0."""

    kind: Kind
    slot: int


@dataclass(frozen=True)
class Device:
    """How many points its table can hold, and what a doubling and an addition or subtraction cost."""

    capacity: int
    doubling: int
    addition: int


@dataclass(frozen=True)
class Work:
    """The operations to pay for, those that fill the table included. A subtraction counts as an addition."""

    doublings: int
    additions: int


@dataclass(frozen=True)
class Plan:
    """`table` is the fewest slots that the program can run with."""

    width: int
    table: int
    program: list[Operation]
    work: Work
    cost: int


def pre_recode(scalar: int, width: int) -> bool:
    return MIN_WIDTH <= width <= MAX_WIDTH


def _signed_residue(value: int, width: int) -> int:
    residue = value % (1 << width)
    if residue >= 1 << (width - 1):
        residue -= 1 << width
    return residue


def recode(scalar: int, width: int) -> list[int]:
    """Return the digits of the scalar's non-adjacent form, lowest first."""
    digits: list[int] = []
    rest = scalar
    while rest != 0:
        if rest % 2 == 0:
            digits.append(0)
            rest //= 2
            continue
        digit = _signed_residue(rest, width)
        digits.append(digit)
        rest = (rest - digit) >> width
        if rest != 0:
            digits.extend([0] * (width - 1))
    return digits


def _compile(digits: list[int]) -> list[Operation]:
    """From the top, add or subtract for each digit that is not zero, and double between one digit and the next."""
    program: list[Operation] = []
    for digit in reversed(digits):
        if program:
            program.append(Operation(Kind.DOUBLE, 0))
        if digit > 0:
            program.append(Operation(Kind.ADD, digit // 2))
        elif digit < 0:
            program.append(Operation(Kind.SUBTRACT, -digit // 2))
    return program


def _table_size(program: list[Operation]) -> int:
    slots = [operation.slot for operation in program if operation.kind is not Kind.DOUBLE]
    return max(slots, default=-1) + 1


def _work(program: list[Operation], table: int) -> Work:
    """The first operation only loads the accumulator, and is free.

    Slot 0 is P itself. Each further slot takes an addition of 2 * P, which takes one doubling to make.
    """
    doublings = additions = 0
    for operation in program[1:]:
        if operation.kind is Kind.DOUBLE:
            doublings += 1
        else:
            additions += 1
    if table > 1:
        doublings += 1
        additions += table - 1
    return Work(doublings, additions)


def plan_multiplication(scalar: int, device: Device) -> Optional[Plan]:
    """Return the cheapest plan whose table fits the device, the narrowest on a tie, or None if no width has one."""
    best: Optional[Plan] = None
    for width in range(MIN_WIDTH, MAX_WIDTH + 1):
        program = _compile(recode(scalar, width))
        table = _table_size(program)
        if table > device.capacity:
            continue
        work = _work(program, table)
        cost = work.doublings * device.doubling + work.additions * device.addition
        if best is None or cost < best.cost:
            best = Plan(width, table, program, work, cost)
    return best


def check(recoder: Callable[[int, int], list[int]], planner: Callable[[int, Device], Optional[Plan]]) -> bool:
    assert recoder(0, 2) == []
    assert recoder(7, 2) == [-1, 0, 0, 1]
    assert recoder(7, 4) == [7]
    assert recoder(-22, 3) == [0, -3, 0, 0, -1]
    assert recoder(33, 6) == [-31, 0, 0, 0, 0, 0, 1]
    double, add, subtract = Operation(Kind.DOUBLE, 0), Operation(Kind.ADD, 0), Operation(Kind.SUBTRACT, 0)
    three = Operation(Kind.ADD, 1)
    assert planner(0, Device(0, 1, 1)) == Plan(2, 0, [], Work(0, 0), 0)
    assert planner(5, Device(0, 1, 1)) is None
    assert planner(-2, Device(4, 2, 3)) == Plan(2, 1, [subtract, double], Work(1, 0), 2)
    assert planner(3, Device(1, 2, 3)) == Plan(2, 1, [add, double, double, subtract], Work(2, 1), 7)
    assert planner(3, Device(2, 2, 3)) == Plan(3, 2, [three], Work(1, 1), 5)
    assert planner(51, Device(8, 2, 3)) == Plan(3, 2, [three] + [double] * 4 + [three], Work(5, 2), 16)
    return True


if __name__ == "__main__":
    assert check(recode, plan_multiplication)
