"""Sets the balloon targets of a hypervisor's guests when the host runs short of memory. Amounts are in pages.

What a guest can give up forms two pools: idle pages, which lie above its working set, and active pages, which are
part of it. All idle pools come before all active ones. Within each kind lower priorities come first, then larger
pools, then earlier guests. A pool is touched only when all those before it have been emptied.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_GUESTS = 10


class Priority(Enum):
    BATCH = 0
    STANDARD = 1
    CRITICAL = 2


@dataclass(frozen=True)
class Guest:
    """`step_limit` is the most that its balloon driver can take in one round, if there is such a limit."""

    size: int
    working_set: int
    reservation: int
    pinned: int
    priority: Priority
    has_driver: bool
    step_limit: Optional[int]


@dataclass(frozen=True)
class Host:
    """`starting` holds the sizes of the guests that are about to start."""

    free: int
    low_mark: int
    high_mark: int
    starting: list[int]


@dataclass(frozen=True)
class Target:
    """The pages taken from each of a guest's pools, and the size that is left to it."""

    idle: int
    active: int
    size: int


@dataclass(frozen=True)
class Plan:
    targets: list[Target]
    shortfall: int


class _Pool(NamedTuple):
    guest: int
    active: bool
    pages: int


def pre(host: Host, guests: list[Guest]) -> bool:
    return len(guests) <= MAX_GUESTS


def _need(host: Host) -> int:
    """If the starting guests would leave less free than the low mark, aim for the higher of the two marks."""
    left = host.free - sum(host.starting)
    if left >= host.low_mark:
        return 0
    return max(host.low_mark, host.high_mark) - left


def _floor(guest: Guest) -> int:
    """Return the size below which the guest may not be shrunk in this round."""
    if not guest.has_driver:
        return guest.size
    floor = max(guest.reservation, guest.pinned, 0)
    if guest.step_limit is not None:
        floor = max(floor, guest.size - guest.step_limit)
    return floor


def _pools(guests: list[Guest]) -> list[_Pool]:
    pools: list[_Pool] = []
    for number, guest in enumerate(guests):
        floor = _floor(guest)
        idle = guest.size - max(floor, guest.working_set)
        active = min(guest.size, guest.working_set) - floor
        if idle > 0:
            pools.append(_Pool(number, False, idle))
        if active > 0:
            pools.append(_Pool(number, True, active))
    return pools


def _in_order(pools: list[_Pool], guests: list[Guest]) -> list[_Pool]:
    def rank(pool: _Pool) -> tuple[bool, int, int, int]:
        return pool.active, guests[pool.guest].priority.value, -pool.pages, pool.guest

    return sorted(pools, key=rank)


def balloon_targets(host: Host, guests: list[Guest]) -> Plan:
    """Return a target for each guest, so as to reclaim exactly what the host needs, or else all that can be had.

    The shortfall is the part of the need that is not met.
    """
    missing = _need(host)
    idle = [0] * len(guests)
    active = [0] * len(guests)
    for pool in _in_order(_pools(guests), guests):
        if missing == 0:
            break
        pages = min(missing, pool.pages)
        missing -= pages
        if pool.active:
            active[pool.guest] = pages
        else:
            idle[pool.guest] = pages
    targets: list[Target] = []
    for number, guest in enumerate(guests):
        size = guest.size - idle[number] - active[number]
        targets.append(Target(idle[number], active[number], size))
    return Plan(targets, missing)


def check(candidate: Callable[[Host, list[Guest]], Plan]) -> bool:
    batch = Guest(10, 8, 3, 0, Priority.BATCH, True, None)
    vital = Guest(10, 6, 2, 5, Priority.CRITICAL, True, None)
    slow = Guest(10, 1, 0, 0, Priority.BATCH, True, 3)
    deaf = Guest(10, 0, 0, 0, Priority.STANDARD, False, None)
    assert candidate(Host(4, 4, 9, []), [batch]) == Plan([Target(0, 0, 10)], 0)
    assert candidate(Host(4, 4, 6, [1]), [vital, batch]) == Plan([Target(1, 0, 9), Target(2, 0, 8)], 0)
    assert candidate(Host(0, 8, 2, []), [vital, batch]) == Plan([Target(4, 0, 6), Target(2, 2, 6)], 0)
    assert candidate(Host(0, 1, 20, []), [vital, deaf]) == Plan([Target(4, 1, 5), Target(0, 0, 10)], 15)
    assert candidate(Host(0, 1, 4, []), [batch, slow]) == Plan([Target(1, 0, 9), Target(3, 0, 7)], 0)
    assert candidate(Host(0, 1, 4, []), [slow, slow]) == Plan([Target(3, 0, 7), Target(1, 0, 9)], 0)
    return True


if __name__ == "__main__":
    assert check(balloon_targets)
