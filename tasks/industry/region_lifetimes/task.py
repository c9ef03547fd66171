"""Places a program's objects in the regions of a nest of scopes, by escape analysis.

Region d is freed when the scope at depth d ends, so a lower region lives longer. Region 0 is the heap. No object may
outlive one that it points to, and within the rules each is freed as early as it can be. The order of the uses does
not matter. Objects are numbered from 0, and a use that names an unknown one is ignored.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

HEAP = 0
MAX_DEPTH = 4
MAX_OBJECTS = 6
MAX_STACK_BYTES = 16
WORD_BYTES = 4


class Action(Enum):
    STORE = "store"
    LINK = "link"
    RETURN = "return"
    PUBLISH = "publish"


class Cause(Enum):
    LOCAL = "local"
    OWN_USE = "own_use"
    HELD = "held"


@dataclass(frozen=True)
class Allocation:
    """The depth is clamped to the range from 0 to MAX_DEPTH. An object takes whole words, and at least one."""

    depth: int
    size: int


@dataclass(frozen=True)
class Use:
    """STORE puts a pointer to `value` in `holder`, and LINK makes each point to the other.

    RETURN hands `value` to the scope around the one that allocates it, and PUBLISH puts it in a global variable.
    Those two ignore `holder`.
    """

    action: Action
    value: int
    holder: int


class Plan(NamedTuple):
    regions: list[int]
    causes: list[Cause]
    offsets: list[int]
    region_bytes: list[int]


def pre(objects: list[Allocation], uses: list[Use]) -> bool:
    return len(objects) <= MAX_OBJECTS


def _home(allocation: Allocation) -> int:
    return min(max(allocation.depth, HEAP), MAX_DEPTH)


def _footprint(allocation: Allocation) -> int:
    words = (allocation.size + WORD_BYTES - 1) // WORD_BYTES
    return max(words, 1) * WORD_BYTES


def _ceilings(objects: list[Allocation], uses: list[Use]) -> list[int]:
    """Return the deepest region that each object could have if nothing pointed to it. Large ones need the heap."""
    ceilings = [HEAP if allocation.size > MAX_STACK_BYTES else _home(allocation) for allocation in objects]
    for use in uses:
        if not 0 <= use.value < len(objects):
            continue
        if use.action is Action.PUBLISH:
            ceilings[use.value] = HEAP
        elif use.action is Action.RETURN:
            outer = max(_home(objects[use.value]) - 1, HEAP)
            ceilings[use.value] = min(ceilings[use.value], outer)
    return ceilings


def _pointers(count: int, uses: list[Use]) -> list[list[int]]:
    targets: list[list[int]] = [[] for _ in range(count)]
    for use in uses:
        if not (0 <= use.value < count and 0 <= use.holder < count):
            continue
        if use.action in (Action.STORE, Action.LINK):
            targets[use.holder].append(use.value)
        if use.action is Action.LINK:
            targets[use.value].append(use.holder)
    return targets


def _propagate(ceilings: list[int], targets: list[list[int]]) -> list[int]:
    regions = list(ceilings)
    work = list(range(len(regions)))
    while work:
        holder = work.pop()
        for value in targets[holder]:
            if regions[value] > regions[holder]:
                regions[value] = regions[holder]
                work.append(value)
    return regions


def _cause(home: int, ceiling: int, region: int) -> Cause:
    if region == home:
        return Cause.LOCAL
    return Cause.OWN_USE if region == ceiling else Cause.HELD


def place(objects: list[Allocation], uses: list[Use]) -> Plan:
    """Return each object's region, the cause for it and its offset there, and the bytes in each region from 0.

    An object is LOCAL in the region of its own scope. Elsewhere the cause is OWN_USE if its size, a return or a
    publication explains the region, and HELD if not. The objects of a region are packed in order of number.
    """
    ceilings = _ceilings(objects, uses)
    regions = _propagate(ceilings, _pointers(len(objects), uses))
    causes, offsets = [], []
    region_bytes = [0] * (MAX_DEPTH + 1)
    for allocation, ceiling, region in zip(objects, ceilings, regions):
        causes.append(_cause(_home(allocation), ceiling, region))
        offsets.append(region_bytes[region])
        region_bytes[region] += _footprint(allocation)
    return Plan(regions, causes, offsets, region_bytes)


def check(candidate: Callable[[list[Allocation], list[Use]], Plan]) -> bool:
    assert candidate([], [Use(Action.PUBLISH, 0, 0)]) == Plan([], [], [], [0] * 5)
    objects = [Allocation(1, 4), Allocation(2, 5), Allocation(3, 0)]
    assert candidate(objects, []) == Plan([1, 2, 3], [Cause.LOCAL] * 3, [0, 0, 0], [0, 4, 8, 4, 0])
    chain = [Use(Action.STORE, 2, 1), Use(Action.STORE, 1, 0)]
    assert candidate(objects, chain) == Plan([1, 1, 1], [Cause.LOCAL] + [Cause.HELD] * 2, [0, 4, 12], [0, 16, 0, 0, 0])
    assert candidate(objects, [Use(Action.STORE, 0, 2), Use(Action.STORE, 1, 7)]).regions == [1, 2, 3]
    assert candidate(objects, [Use(Action.LINK, 1, 2), Use(Action.PUBLISH, 1, 9)]).regions == [1, 0, 0]
    assert candidate(objects, [Use(Action.RETURN, 2, 0)] * 2).regions == [1, 2, 2]
    large = Plan([0, 4], [Cause.OWN_USE, Cause.LOCAL], [0, 0], [20, 0, 0, 0, 16])
    assert candidate([Allocation(2, 17), Allocation(9, 16)], []) == large
    return True


if __name__ == "__main__":
    assert check(place)
