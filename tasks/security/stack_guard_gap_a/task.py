"""Plans the probes with which compiled code grows its stack, so that it cannot pass over the guard page unnoticed.

Depths are in words below the word at which the stack pointer starts, which has depth 0 and counts as touched. A push
touches each word that it adds. A frame or a dynamic allocation only moves the stack pointer, and touches nothing.
A probe touches one word. Probes take time, so each goes a whole page beyond the last word touched before it.

Intended property: every PAGE consecutive words of the stack include one that is touched, by a push or by a probe.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

PAGE = 8
FRAME_ALIGNMENT = 2
DYNAMIC_ALIGNMENT = 4
MAX_STEPS = 8
MAX_WORDS = 24


class Kind(Enum):
    PUSH = "push"
    FRAME = "frame"
    DYNAMIC = "dynamic"


@dataclass(frozen=True)
class Step:
    """A frame's size is rounded up to its alignment. A dynamic allocation ends at a depth that is aligned."""

    kind: Kind
    words: int


class Plan(NamedTuple):
    depth: int
    probes: list[int]


def pre(steps: list[Step]) -> bool:
    return len(steps) <= MAX_STEPS and all(0 <= step.words <= MAX_WORDS for step in steps)


def _round_up(value: int, alignment: int) -> int:
    return (value + alignment - 1) // alignment * alignment


def _depth_after(depth: int, step: Step) -> int:
    if step.kind is Kind.FRAME:
        return depth + _round_up(step.words, FRAME_ALIGNMENT)
    if step.kind is Kind.DYNAMIC:
        return _round_up(depth + step.words, DYNAMIC_ALIGNMENT)
    return depth + step.words


def plan_probes(steps: list[Step]) -> Plan:
    """Return the final depth of the stack pointer, and the depths to probe, in ascending order and none beyond it."""
    probes = []
    depth = 0
    touched = 0
    for step in steps:
        depth = _depth_after(depth, step)
        if step.kind is Kind.PUSH:
            if step.words > 0:
                touched = depth
            continue
        while depth - touched >= PAGE:
            touched += PAGE
            probes.append(touched)
    return Plan(depth, probes)


def check(candidate: Callable[[list[Step]], Plan]) -> bool:
    push, frame, dynamic = Kind
    assert candidate([]) == Plan(0, [])
    assert candidate([Step(frame, 5)]) == Plan(6, [])
    assert candidate([Step(frame, 17)]) == Plan(18, [8, 16])
    assert candidate([Step(frame, 6), Step(push, 0), Step(frame, 2)]) == Plan(8, [8])
    assert candidate([Step(frame, 6), Step(push, 3), Step(frame, 8)]) == Plan(17, [17])
    assert candidate([Step(push, 1), Step(frame, 4), Step(dynamic, 4)]) == Plan(12, [9])
    assert candidate([Step(dynamic, 3), Step(push, 10), Step(dynamic, 9)]) == Plan(24, [22])
    return True


if __name__ == "__main__":
    assert check(plan_probes)
