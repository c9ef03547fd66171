"""Encodes a table from code addresses to source lines as a program for a small state machine, and searches it.

The scheme is that of DWARF's line programs, with fewer opcodes, smaller ranges, no sequences and no byte encoding.
The machine's registers are a row, at first START. Only a special opcode adds a row to the table: its operand moves
both the address and the line, and then the registers are copied out. Running a table's program gives the table back.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

LINE_BASE = -1
LINE_RANGE = 4
ADDRESS_RANGE = 4


class Opcode(Enum):
    SET_FILE = "set_file"
    NEGATE_STATEMENT = "negate_statement"
    ADVANCE_LINE = "advance_line"
    SET_ADDRESS = "set_address"
    ADVANCE_ADDRESS = "advance_address"
    ADD_RANGE = "add_range"
    SPECIAL = "special"
    STOP = "stop"


class Instruction(NamedTuple):
    opcode: Opcode
    operand: int


class Row(NamedTuple):
    address: int
    file: int
    line: int
    is_statement: bool


class Match(NamedTuple):
    position: int
    row: Row


START = Row(0, 1, 1, True)


def _move_line(delta: int) -> tuple[list[Instruction], int]:
    """Return what must come before the special opcode, and the change of line that is left for it."""
    if LINE_BASE <= delta < LINE_BASE + LINE_RANGE:
        return [], delta
    return [Instruction(Opcode.ADVANCE_LINE, delta)], 0


def _move_address(old: int, new: int) -> tuple[list[Instruction], int]:
    """Do the same for the address. ADD_RANGE needs no operand, and is preferred where it is enough."""
    delta = new - old
    if delta < 0:
        return [Instruction(Opcode.SET_ADDRESS, new)], 0
    if delta < ADDRESS_RANGE:
        return [], delta
    if delta < 2 * ADDRESS_RANGE:
        return [Instruction(Opcode.ADD_RANGE, 0)], delta - ADDRESS_RANGE
    return [Instruction(Opcode.ADVANCE_ADDRESS, delta)], 0


def encode(table: list[Row]) -> list[Instruction]:
    """Return the program for a table, which need not be sorted. It ends with STOP, after which nothing is run.

    Each row gets only the instructions that it needs, in the order of `Opcode`. An unused operand is 0, and that of
    a special opcode is from 0 to LINE_RANGE * ADDRESS_RANGE - 1.
    """
    program = []
    previous = START
    for row in table:
        if row.file != previous.file:
            program.append(Instruction(Opcode.SET_FILE, row.file))
        if row.is_statement != previous.is_statement:
            program.append(Instruction(Opcode.NEGATE_STATEMENT, 0))
        for_line, lines = _move_line(row.line - previous.line)
        for_address, addresses = _move_address(previous.address, row.address)
        program += for_line + for_address
        program.append(Instruction(Opcode.SPECIAL, lines - LINE_BASE + LINE_RANGE * addresses))
        previous = row
    program.append(Instruction(Opcode.STOP, 0))
    return program


def _run(program: list[Instruction]) -> list[Row]:
    table = []
    address, file, line, is_statement = START
    for opcode, operand in program:
        if opcode is Opcode.STOP:
            break
        if opcode is Opcode.SET_FILE:
            file = operand
        elif opcode is Opcode.NEGATE_STATEMENT:
            is_statement = not is_statement
        elif opcode is Opcode.ADVANCE_LINE:
            line += operand
        elif opcode is Opcode.SET_ADDRESS:
            address = operand
        elif opcode is Opcode.ADVANCE_ADDRESS:
            address += operand
        elif opcode is Opcode.ADD_RANGE:
            address += ADDRESS_RANGE
        else:
            address += operand // LINE_RANGE
            line += LINE_BASE + operand % LINE_RANGE
            table.append(Row(address, file, line, is_statement))
    return table


def look_up(program: list[Instruction], address: int) -> Optional[Match]:
    """Run any program, and return the row with the highest address up to `address`, with its position from 0.

    Of several rows with that address the last counts. Return None if every row lies above.
    """
    best: Optional[Match] = None
    for position, row in enumerate(_run(program)):
        if row.address <= address and (best is None or best.row.address <= row.address):
            best = Match(position, row)
    return best


def check(
    encoder: Callable[[list[Row]], list[Instruction]], finder: Callable[[list[Instruction], int], Optional[Match]]
) -> bool:
    table = [Row(2, 1, 3, True), Row(7, 1, 2, False), Row(20, 2, 9, False), Row(7, 2, 9, False)]
    program = encoder(table)
    assert encoder([]) == [Instruction(Opcode.STOP, 0)]
    assert finder(encoder([]) + program, 9) is None
    assert program == [
        Instruction(Opcode.SPECIAL, 11),
        Instruction(Opcode.NEGATE_STATEMENT, 0),
        Instruction(Opcode.ADD_RANGE, 0),
        Instruction(Opcode.SPECIAL, 4),
        Instruction(Opcode.SET_FILE, 2),
        Instruction(Opcode.ADVANCE_LINE, 7),
        Instruction(Opcode.ADVANCE_ADDRESS, 13),
        Instruction(Opcode.SPECIAL, 1),
        Instruction(Opcode.SET_ADDRESS, 7),
        Instruction(Opcode.SPECIAL, 1),
        Instruction(Opcode.STOP, 0),
    ]
    assert finder(program, 1) is None
    assert finder(program, 6) == Match(0, table[0])
    assert finder(program, 7) == Match(3, table[3])
    assert finder(program, 99) == Match(2, table[2])
    return True


if __name__ == "__main__":
    assert check(encode, look_up)
