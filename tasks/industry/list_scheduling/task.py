"""Prepares a basic block for list scheduling: its dependences, and the cycles in which each instruction may start.

Two instructions depend on each other if they use one location, at least one of them writes it, and no instruction
between them writes it. The locations are the registers, and all of memory as one. Any number of instructions may start
in a cycle. The earliest starts are the least from 0 on that keep every dependence's delay. The latest starts are the
greatest that do so and finish no later than the earliest schedule does. Slack is their difference, and never negative.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_INSTRUCTIONS = 8

Location = Optional[int]
MEMORY: Location = None


class Unit(Enum):
    ADD = "add"
    MULTIPLY = "multiply"
    LOAD = "load"
    STORE = "store"


class Hazard(Enum):
    READ_AFTER_WRITE = "read_after_write"
    WRITE_AFTER_READ = "write_after_read"
    WRITE_AFTER_WRITE = "write_after_write"


@dataclass(frozen=True)
class Instruction:
    """A load also reads memory. A store writes memory, and ignores `result`."""

    unit: Unit
    result: int
    operands: list[int]


class Edge(NamedTuple):
    earlier: int
    later: int
    hazard: Hazard


@dataclass(frozen=True)
class Analysis:
    """Each edge comes once, in order of `later`, `earlier` and `hazard`. `length` is the earliest schedule's finish."""

    edges: list[Edge]
    earliest: list[int]
    length: int
    latest: list[int]
    slack: list[int]


def pre(block: list[Instruction]) -> bool:
    return len(block) <= MAX_INSTRUCTIONS


def _latency(item: Instruction) -> int:
    if item.unit is Unit.MULTIPLY:
        return 3
    return 2 if item.unit is Unit.LOAD else 1


def _written(item: Instruction) -> Location:
    return MEMORY if item.unit is Unit.STORE else item.result


def _read(item: Instruction) -> list[Location]:
    locations: list[Location] = list(item.operands)
    if item.unit is Unit.LOAD:
        locations.append(MEMORY)
    return locations


def _edges(block: list[Instruction]) -> list[Edge]:
    edges: list[Edge] = []
    for later, second in enumerate(block):
        for earlier, first in enumerate(block[:later]):
            between = [_written(item) for item in block[earlier + 1 : later]]
            if _written(first) in _read(second) and _written(first) not in between:
                edges.append(Edge(earlier, later, Hazard.READ_AFTER_WRITE))
            if _written(second) in between:
                continue
            if _written(second) in _read(first):
                edges.append(Edge(earlier, later, Hazard.WRITE_AFTER_READ))
            if _written(second) == _written(first):
                edges.append(Edge(earlier, later, Hazard.WRITE_AFTER_WRITE))
    return edges


def _delay(block: list[Instruction], edge: Edge) -> int:
    """A reader waits for the result. An overwrite may start with a reader, but starts and ends after a writer."""
    if edge.hazard is Hazard.READ_AFTER_WRITE:
        return _latency(block[edge.earlier])
    if edge.hazard is Hazard.WRITE_AFTER_READ:
        return 0
    return max(_latency(block[edge.earlier]) - _latency(block[edge.later]), 0) + 1


def _earliest(block: list[Instruction], edges: list[Edge]) -> list[int]:
    starts = [0] * len(block)
    for edge in edges:
        starts[edge.later] = max(starts[edge.later], starts[edge.earlier] + _delay(block, edge))
    return starts


def _latest(block: list[Instruction], edges: list[Edge], length: int) -> list[int]:
    starts = [length - _latency(item) for item in block]
    for edge in reversed(edges):
        starts[edge.earlier] = min(starts[edge.earlier], starts[edge.later] - _delay(block, edge))
    return starts


def analyse_block(block: list[Instruction]) -> Analysis:
    """Instructions are known by their positions in the block. An empty block has length 0."""
    edges = _edges(block)
    earliest = _earliest(block, edges)
    length = 0
    for start, item in zip(earliest, block):
        length = max(length, start + _latency(item))
    latest = _latest(block, edges, length)
    slack = [last - first for first, last in zip(earliest, latest)]
    return Analysis(edges, earliest, length, latest, slack)


def check(candidate: Callable[[list[Instruction]], Analysis]) -> bool:
    flow, anti, output = Hazard
    assert candidate([]) == Analysis([], [], 0, [], [])
    block = [
        Instruction(Unit.LOAD, 1, [0]),
        Instruction(Unit.ADD, 2, []),
        Instruction(Unit.MULTIPLY, 3, [1, 2]),
        Instruction(Unit.STORE, 0, [3]),
    ]
    edges = [Edge(0, 2, flow), Edge(1, 2, flow), Edge(0, 3, anti), Edge(2, 3, flow)]
    assert candidate(block) == Analysis(edges, [0, 0, 2, 5], 6, [0, 1, 2, 5], [0, 1, 0, 0])
    reuse = candidate([Instruction(Unit.MULTIPLY, 1, []), Instruction(Unit.ADD, 1, []), Instruction(Unit.ADD, 2, [1])])
    assert (reuse.edges, reuse.earliest) == ([Edge(0, 1, output), Edge(1, 2, flow)], [0, 3, 4])
    return True


if __name__ == "__main__":
    assert check(analyse_block)
