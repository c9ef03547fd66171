"""Minimal cut sets of a coherent fault tree, for a safety assessment.

Basic events are numbered from 0 to EVENTS - 1. A tree is a list of gates, each fed by basic events and by earlier
gates, and the last gate is the top event. An event or gate may feed several gates. A cut set is a set of basic
events that, failing together, brings about the top event. It is minimal if none of its events can be left out.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

EVENTS = 6
MAX_GATES = 6

Family = list[frozenset[int]]


class Kind(Enum):
    AND = "and"
    OR = "or"
    VOTE = "vote"


class Status(Enum):
    OK = "ok"
    NO_TOP_EVENT = "no_top_event"
    UNKNOWN_EVENT = "unknown_event"
    BAD_REFERENCE = "bad_reference"
    REPEATED_INPUT = "repeated_input"
    BAD_THRESHOLD = "bad_threshold"


@dataclass(frozen=True)
class Gate:
    """Fails when all its inputs do (AND), any does (OR), or at least `threshold` do (VOTE).

    `gates` are positions in the tree. AND and OR ignore `threshold`.
    """

    kind: Kind
    threshold: int
    events: list[int]
    gates: list[int]


@dataclass(frozen=True)
class Analysis:
    """`occurrences` tells, for each basic event, how many of the listed cut sets contain it."""

    status: Status
    cut_sets: list[list[int]]
    occurrences: list[int]


def pre(tree: list[Gate], max_order: int) -> bool:
    return len(tree) <= MAX_GATES and max_order >= 0


def _fan_in(gate: Gate) -> int:
    return len(gate.events) + len(gate.gates)


def _needed(gate: Gate) -> int:
    if gate.kind is Kind.AND:
        return _fan_in(gate)
    if gate.kind is Kind.OR:
        return 1
    return gate.threshold


def _screen(tree: list[Gate]) -> Status:
    """Return the first kind of defect that any gate has. Each must need from one to all of its inputs to fail."""
    if not tree:
        return Status.NO_TOP_EVENT
    if any(not 0 <= event < EVENTS for gate in tree for event in gate.events):
        return Status.UNKNOWN_EVENT
    if any(not 0 <= source < position for position, gate in enumerate(tree) for source in gate.gates):
        return Status.BAD_REFERENCE
    if any(len(set(gate.events)) + len(set(gate.gates)) < _fan_in(gate) for gate in tree):
        return Status.REPEATED_INPUT
    if any(not 1 <= _needed(gate) <= _fan_in(gate) for gate in tree):
        return Status.BAD_THRESHOLD
    return Status.OK


def _absorb(family: Family, max_order: int) -> Family:
    """Drop repeats, sets that contain another, and sets that are too large."""
    kept: Family = []
    for cut in sorted(family, key=len):
        if len(cut) <= max_order and not any(smaller <= cut for smaller in kept):
            kept.append(cut)
    return kept


def _at_least(needed: int, inputs: list[Family], max_order: int) -> Family:
    """`ways[count]` has the cut sets that fail at least `count` of the inputs seen so far."""
    ways: list[Family] = [[frozenset()]] + [[] for _ in range(needed)]
    for family in inputs:
        for count in range(needed, 0, -1):
            joined = [cut | others for cut in family for others in ways[count - 1]]
            ways[count] = _absorb(ways[count] + joined, max_order)
    return ways[needed]


def _feeding_top(tree: list[Gate]) -> list[int]:
    """The positions of the gates that the top event depends on, inputs first. No other needs expanding."""
    wanted = {len(tree) - 1}
    for position in reversed(range(len(tree))):
        if position in wanted:
            wanted.update(tree[position].gates)
    return sorted(wanted)


def _top_family(tree: list[Gate], max_order: int) -> Family:
    families: dict[int, Family] = {}
    for position in _feeding_top(tree):
        gate = tree[position]
        inputs = [[frozenset([event])] for event in gate.events]
        inputs += [families[source] for source in gate.gates]
        families[position] = _at_least(_needed(gate), inputs, max_order)
    return families[len(tree) - 1]


def minimal_cut_sets(tree: list[Gate], max_order: int) -> Analysis:
    """List every minimal cut set of at most `max_order` events, once. A tree with a defect gets none.

    Each has its events in ascending order. Smaller sets come first, and those of one size in lexicographic order.
    """
    status = _screen(tree)
    family = _top_family(tree, max_order) if status is Status.OK else []
    cut_sets = [sorted(cut) for cut in family]
    cut_sets.sort(key=lambda cut: (len(cut), cut))
    occurrences = [0] * EVENTS
    for cut in cut_sets:
        for event in cut:
            occurrences[event] += 1
    return Analysis(status, cut_sets, occurrences)


def check(candidate: Callable[[list[Gate], int], Analysis]) -> bool:
    shared_supply = [Gate(Kind.OR, 0, [1, 4], []), Gate(Kind.OR, 0, [4, 0], []), Gate(Kind.AND, 0, [], [0, 1])]
    assert candidate(shared_supply, 3) == Analysis(Status.OK, [[4], [0, 1]], [1, 1, 0, 0, 1, 0])
    assert candidate(shared_supply, 1).cut_sets == [[4]]
    assert candidate(shared_supply, 0).cut_sets == []
    assert candidate([Gate(Kind.VOTE, 2, [2, 0, 1], [])], 2).cut_sets == [[0, 1], [0, 2], [1, 2]]
    channels = [Gate(Kind.AND, 0, [0, 5], []), Gate(Kind.OR, 0, [3, 2], []), Gate(Kind.VOTE, 2, [5], [1, 0])]
    assert candidate(channels, 6).cut_sets == [[0, 5], [2, 5], [3, 5]]
    assert candidate([], 2) == Analysis(Status.NO_TOP_EVENT, [], [0] * EVENTS)
    assert candidate([Gate(Kind.OR, 0, [6], [])], 2).status is Status.UNKNOWN_EVENT
    assert candidate([Gate(Kind.OR, 0, [1], [0])], 2).status is Status.BAD_REFERENCE
    assert candidate([Gate(Kind.VOTE, 2, [1, 1], [])], 2).status is Status.REPEATED_INPUT
    assert candidate([Gate(Kind.VOTE, 3, [1, 2], [])], 2).status is Status.BAD_THRESHOLD
    assert candidate([Gate(Kind.AND, 0, [], [])], 2).status is Status.BAD_THRESHOLD
    return True


if __name__ == "__main__":
    assert check(minimal_cut_sets)
