"""Assigns a call's arguments to registers and stack slots, after the System V convention for x86-64.

It keeps that convention's rules for small aggregates, but has fewer registers and only fields of four bytes. Two fields
make a word. An argument of at most two words goes into registers if enough are left for all its words. Otherwise all of
it goes on the stack, and later arguments may still use the registers. Each bank's registers are given out in order,
without gaps or repeats. A stack argument takes the first aligned offset after those before it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_ARGUMENTS = 12
INTEGER_REGISTERS = 3
FLOAT_REGISTERS = 2
MAX_REGISTER_WORDS = 2
WORD = 8
STACK_ALIGNMENT = 16


class Bank(Enum):
    INTEGER = "integer"
    FLOAT = "float"


@dataclass(frozen=True)
class Argument:
    """On the stack it is aligned to a word, or to STACK_ALIGNMENT if it is `wide`.

    An argument that is `by_reference` is passed as a pointer of one word, whatever its fields and alignment.
    """

    fields: list[Bank]
    wide: bool
    by_reference: bool = False


class Register(NamedTuple):
    bank: Bank
    number: int


@dataclass(frozen=True)
class Place:
    """Either a register for each word and no offset, or an offset and no registers."""

    registers: list[Register]
    offset: Optional[int]


@dataclass(frozen=True)
class Assignment:
    """`stack_size` is the end of the stack arguments, rounded up to STACK_ALIGNMENT.

    `floats_used` is the number of float registers taken, which a variadic callee has to be told.
    `result` has the registers in which the result, or the pointer to it, comes back. They are numbered afresh from 0.
    """

    places: list[Place]
    stack_size: int
    floats_used: int
    result: list[Register]


def pre(arguments: list[Argument], returned: list[Bank]) -> bool:
    return len(arguments) <= MAX_ARGUMENTS


def _classify(fields: list[Bank]) -> list[Bank]:
    """A word belongs in a float register only if it has no integer field."""
    words: list[Bank] = []
    for start in range(0, len(fields), 2):
        if Bank.INTEGER in fields[start : start + 2]:
            words.append(Bank.INTEGER)
        else:
            words.append(Bank.FLOAT)
    return words


def _words(argument: Argument) -> list[Bank]:
    if argument.by_reference:
        return [Bank.INTEGER]
    return _classify(argument.fields)


def _limit(bank: Bank) -> int:
    return INTEGER_REGISTERS if bank is Bank.INTEGER else FLOAT_REGISTERS


def _fits(words: list[Bank], used: dict[Bank, int]) -> bool:
    if len(words) > MAX_REGISTER_WORDS:
        return False
    for bank in Bank:
        if used[bank] + words.count(bank) > _limit(bank):
            return False
    return True


def _take_registers(words: list[Bank], used: dict[Bank, int]) -> list[Register]:
    registers: list[Register] = []
    for bank in words:
        registers.append(Register(bank, used[bank]))
        used[bank] += 1
    return registers


def _round_up(offset: int, alignment: int) -> int:
    return (offset + alignment - 1) // alignment * alignment


def _alignment(argument: Argument) -> int:
    if argument.wide and not argument.by_reference:
        return STACK_ALIGNMENT
    return WORD


def _result_registers(returned: list[Bank]) -> list[Register]:
    words = _classify(returned)
    if len(words) > MAX_REGISTER_WORDS:
        words = [Bank.INTEGER]
    return _take_registers(words, {bank: 0 for bank in Bank})


def assign_arguments(arguments: list[Argument], returned: list[Bank]) -> Assignment:
    """Place the arguments in order. `returned` has the fields of the result.

    A result of more than two words is returned through a pointer, which takes integer register 0.
    """
    used = {bank: 0 for bank in Bank}
    if len(_classify(returned)) > MAX_REGISTER_WORDS:
        used[Bank.INTEGER] = 1
    top = 0
    places: list[Place] = []
    for argument in arguments:
        words = _words(argument)
        if _fits(words, used):
            places.append(Place(_take_registers(words, used), None))
        else:
            offset = _round_up(top, _alignment(argument))
            places.append(Place([], offset))
            top = offset + WORD * len(words)
    return Assignment(places, _round_up(top, STACK_ALIGNMENT), used[Bank.FLOAT], _result_registers(returned))


def check(candidate: Callable[[list[Argument], list[Bank]], Assignment]) -> bool:
    i, f = Bank
    first = [Register(i, 0)]
    assert candidate([Argument([], True)], []) == Assignment([Place([], None)], 0, 0, [])
    mixed, pair, single = Argument([f, f, f, i], False), Argument([i, i, i], False), Argument([i], False)
    assert candidate([mixed, pair], [i]) == Assignment(
        [Place([Register(f, 0), Register(i, 0)], None), Place([Register(i, 1), Register(i, 2)], None)], 0, 1, first
    )
    assert candidate([single, pair, single], [f] * 5) == Assignment(
        [Place([Register(i, 1)], None), Place([], 0), Place([Register(i, 2)], None)], 16, 0, first
    )
    assert candidate([Argument([f] * 6, True, True)], []).places == [Place([Register(i, 0)], None)]
    large = [Argument([f] * 5, False), Argument([i] * 6, True), Argument([f] * 5, False)]
    assert candidate(large, []) == Assignment([Place([], 0), Place([], 32), Place([], 56)], 80, 0, [])
    return True


if __name__ == "__main__":
    assert check(assign_arguments)
