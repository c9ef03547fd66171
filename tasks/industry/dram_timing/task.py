"""Checks the commands that a memory controller sends to one rank of DRAM against bank state and timing limits.

The limits are named after those of DDR memories, but each is measured simply from one command to another, in
cycles, and there are no bank groups. All banks start closed. A command takes effect even if it breaks a rule.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_COMMANDS = 12
WINDOW_ACTIVATES = 4


class Op(Enum):
    ACTIVATE = "activate"
    READ = "read"
    WRITE = "write"
    PRECHARGE = "precharge"
    REFRESH = "refresh"


class Rule(Enum):
    STATE = "state"
    RCD = "rcd"
    RAS = "ras"
    RP = "rp"
    RRD = "rrd"
    FAW = "faw"
    WR = "wr"
    WTR = "wtr"
    RFC = "rfc"


@dataclass(frozen=True)
class Command:
    """A command takes one cycle, after `idle` empty ones if that is positive. A refresh ignores `bank`."""

    op: Op
    bank: int
    idle: int


@dataclass(frozen=True)
class Limits:
    """The fewest cycles from one command to a later one."""

    rcd: int  # activate to a read or write of that bank
    ras: int  # activate to a precharge of that bank
    rp: int  # precharge to an activate of that bank, or to a refresh
    rrd: int  # activate to an activate of another bank
    faw: int  # activate to the fourth activate after it, or a later one
    wr: int  # write to a precharge of that bank
    wtr: int  # write to any read
    rfc: int  # refresh to any command


class Finding(NamedTuple):
    cycle: int
    broken: list[Rule]
    wait: int


_Latest = dict[Op, dict[int, int]]


def pre(commands: list[Command], limits: Limits) -> bool:
    return len(commands) <= MAX_COMMANDS


def _wrong_state(command: Command, open_banks: set[int]) -> bool:
    """An activate needs its bank closed, a read or write needs it open, and a refresh needs all banks closed."""
    if command.op is Op.ACTIVATE:
        return command.bank in open_banks
    if command.op in (Op.READ, Op.WRITE):
        return command.bank not in open_banks
    return command.op is Op.REFRESH and bool(open_banks)


def _earliest(command: Command, latest: _Latest, activates: list[int], limits: Limits) -> list[tuple[Rule, int]]:
    """List the cycles before which the command may not come, each with its rule."""

    def same_bank(op: Op) -> list[int]:
        return [cycle for bank, cycle in latest[op].items() if bank == command.bank]

    bounds = [(Rule.RFC, cycle + limits.rfc) for cycle in latest[Op.REFRESH].values()]
    if command.op is Op.ACTIVATE:
        bounds += [(Rule.RP, cycle + limits.rp) for cycle in same_bank(Op.PRECHARGE)]
        for bank, cycle in latest[Op.ACTIVATE].items():
            if bank != command.bank:
                bounds.append((Rule.RRD, cycle + limits.rrd))
        if len(activates) >= WINDOW_ACTIVATES:
            bounds.append((Rule.FAW, activates[-WINDOW_ACTIVATES] + limits.faw))
    elif command.op is Op.PRECHARGE:
        bounds += [(Rule.RAS, cycle + limits.ras) for cycle in same_bank(Op.ACTIVATE)]
        bounds += [(Rule.WR, cycle + limits.wr) for cycle in same_bank(Op.WRITE)]
    elif command.op is Op.REFRESH:
        bounds += [(Rule.RP, cycle + limits.rp) for cycle in latest[Op.PRECHARGE].values()]
    else:
        bounds += [(Rule.RCD, cycle + limits.rcd) for cycle in same_bank(Op.ACTIVATE)]
        if command.op is Op.READ:
            bounds += [(Rule.WTR, cycle + limits.wtr) for cycle in latest[Op.WRITE].values()]
    return bounds


def check_trace(commands: list[Command], limits: Limits) -> list[Finding]:
    """Return, for each command, its cycle counted from 0 and every rule that it breaks, in the order of `Rule`.

    `wait` is the fewest further idle cycles before that command alone with which it would meet every limit.
    An activate opens its bank and a precharge closes it.
    """
    findings = []
    latest: _Latest = {op: {} for op in Op}
    activates: list[int] = []
    open_banks: set[int] = set()
    cycle = -1
    for command in commands:
        cycle += max(command.idle, 0) + 1
        bounds = _earliest(command, latest, activates, limits)
        broken = {rule for rule, earliest in bounds if cycle < earliest}
        if _wrong_state(command, open_banks):
            broken.add(Rule.STATE)
        wait = max([0] + [earliest - cycle for _, earliest in bounds])
        findings.append(Finding(cycle, [rule for rule in Rule if rule in broken], wait))
        latest[command.op][command.bank] = cycle
        if command.op is Op.ACTIVATE:
            activates.append(cycle)
            open_banks.add(command.bank)
        elif command.op is Op.PRECHARGE:
            open_banks.discard(command.bank)
    return findings


def check(candidate: Callable[[list[Command], Limits], list[Finding]]) -> bool:
    limits = Limits(2, 5, 3, 2, 9, 4, 3, 4)
    activate, read, write = Command(Op.ACTIVATE, 0, 0), Command(Op.READ, 0, 0), Command(Op.WRITE, 0, 0)
    precharge, refresh = Command(Op.PRECHARGE, 0, 0), Command(Op.REFRESH, 0, 0)
    assert candidate([], limits) == []
    assert candidate([activate, Command(Op.READ, 0, 1)], limits) == [Finding(0, [], 0), Finding(2, [], 0)]
    assert candidate([activate, write, read, precharge, refresh, read], limits)[1:] == [
        Finding(1, [Rule.RCD], 1),
        Finding(2, [Rule.WTR], 2),
        Finding(3, [Rule.RAS, Rule.WR], 2),
        Finding(4, [Rule.RP], 2),
        Finding(5, [Rule.STATE, Rule.RFC], 3),
    ]
    assert candidate([Command(Op.ACTIVATE, bank, 1) for bank in range(5)], limits)[4] == Finding(9, [Rule.FAW], 1)
    assert candidate([activate, Command(Op.ACTIVATE, 1, 0), activate], limits)[2].broken == [Rule.STATE, Rule.RRD]
    assert candidate([precharge, activate, refresh], limits)[1:] == [
        Finding(1, [Rule.RP], 2),
        Finding(2, [Rule.STATE, Rule.RP], 1),
    ]
    return True


if __name__ == "__main__":
    assert check(check_trace)
