"""Sets up the acceptance filters of a CAN controller, one for each mailbox, and shows what else gets through.

Identifiers are the 11-bit ones of the base frame format, and each number given stands for its low 11 bits. A filter
accepts an identifier if `identifier & mask == code`. A frame goes to the lowest mailbox whose filter accepts it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

ID_BITS = 11
ALL_BITS = (1 << ID_BITS) - 1
MAX_MAILBOXES = 8
MAX_DATA_BYTES = 8
OVERHEAD_BITS = 47


class Verdict(Enum):
    WANTED = "wanted"
    MISROUTED = "misrouted"
    STRAY = "stray"
    DROPPED = "dropped"


@dataclass(frozen=True)
class Frame:
    identifier: int
    length_code: int
    remote: bool


class Filter(NamedTuple):
    code: int
    mask: int


class Delivery(NamedTuple):
    mailbox: Optional[int]
    verdict: Verdict


class Cost(NamedTuple):
    """How well a mailbox's filter serves its group.

    `surplus` counts the other identifiers that it accepts. `overlaps` lists, in ascending order, the lower mailboxes
    that accept some identifier that it accepts. `wasted_bits` adds up the frames it got that are not of its group,
    and `useful_bits` those that are. `lost_frames` counts the frames of its group that went to another mailbox.
    """

    surplus: int
    overlaps: list[int]
    wasted_bits: int
    useful_bits: int
    lost_frames: int


class Plan(NamedTuple):
    filters: list[Optional[Filter]]
    deliveries: list[Delivery]
    costs: list[Cost]


def pre(groups: list[list[int]], traffic: list[Frame]) -> bool:
    return len(groups) <= MAX_MAILBOXES


def _tightest(group: set[int]) -> Optional[Filter]:
    if not group:
        return None
    ones, zeros = ALL_BITS, ALL_BITS
    for identifier in group:
        ones &= identifier
        zeros &= ~identifier
    return Filter(ones, ones | zeros)


def _surplus(rule: Optional[Filter], group: set[int]) -> int:
    if rule is None:
        return 0
    free_bits = sum(1 for bit in range(ID_BITS) if not rule.mask >> bit & 1)
    return (1 << free_bits) - len(group)


def _overlap(one: Optional[Filter], other: Optional[Filter]) -> bool:
    if one is None or other is None:
        return False
    return one.code & other.mask == other.code & one.mask


def _deliver(identifier: int, filters: list[Optional[Filter]], wanted: list[set[int]]) -> Delivery:
    for mailbox, rule in enumerate(filters):
        if rule is None or identifier & rule.mask != rule.code:
            continue
        if identifier in wanted[mailbox]:
            return Delivery(mailbox, Verdict.WANTED)
        if any(identifier in group for group in wanted):
            return Delivery(mailbox, Verdict.MISROUTED)
        return Delivery(mailbox, Verdict.STRAY)
    return Delivery(None, Verdict.DROPPED)


def _frame_bits(frame: Frame) -> int:
    """Return the length on the bus, without stuff bits. A remote frame carries no data."""
    if frame.remote:
        return OVERHEAD_BITS
    return OVERHEAD_BITS + 8 * min(max(frame.length_code, 0), MAX_DATA_BYTES)


def plan_filters(groups: list[list[int]], traffic: list[Frame]) -> Plan:
    """Return the filter and the cost of each group's mailbox, and where each frame of the traffic goes.

    A filter accepts its whole group, and its mask has every bit on which the group agrees. An empty group has
    none. A frame that reaches a mailbox whose group lacks it is misrouted if another group has it, and
    stray if none has.
    """
    wanted = [{number & ALL_BITS for number in group} for group in groups]
    filters = [_tightest(group) for group in wanted]
    deliveries = [_deliver(frame.identifier & ALL_BITS, filters, wanted) for frame in traffic]
    wasted = [0] * len(groups)
    useful = [0] * len(groups)
    lost = [0] * len(groups)
    for frame, delivery in zip(traffic, deliveries):
        if delivery.mailbox is None:
            continue
        account = useful if delivery.verdict is Verdict.WANTED else wasted
        account[delivery.mailbox] += _frame_bits(frame)
        for mailbox, group in enumerate(wanted):
            if mailbox != delivery.mailbox and frame.identifier & ALL_BITS in group:
                lost[mailbox] += 1
    costs = []
    for mailbox, rule in enumerate(filters):
        overlaps = [lower for lower in range(mailbox) if _overlap(filters[lower], rule)]
        costs.append(Cost(_surplus(rule, wanted[mailbox]), overlaps, wasted[mailbox], useful[mailbox], lost[mailbox]))
    return Plan(filters, deliveries, costs)


def check(candidate: Callable[[list[list[int]], list[Frame]], Plan]) -> bool:
    assert candidate([], [Frame(1, 1, False)]) == Plan([], [Delivery(None, Verdict.DROPPED)], [])
    assert candidate([[-1, 2047]], []) == Plan([Filter(2047, 2047)], [], [Cost(0, [], 0, 0, 0)])
    traffic = [Frame(5, 1, False), Frame(4, 9, False), Frame(7, 2, True), Frame(8, 0, False), Frame(0, 1, False)]
    plan = candidate([[5, 6], [], [4, 0], [9]], traffic)
    assert plan.filters == [Filter(4, 2044), None, Filter(0, 2043), Filter(9, 2047)]
    assert plan.deliveries == [
        Delivery(0, Verdict.WANTED),
        Delivery(0, Verdict.MISROUTED),
        Delivery(0, Verdict.STRAY),
        Delivery(None, Verdict.DROPPED),
        Delivery(2, Verdict.WANTED),
    ]
    assert plan.costs == [Cost(2, [], 158, 55, 0), Cost(0, [], 0, 0, 0), Cost(0, [0], 0, 55, 1), Cost(0, [], 0, 0, 0)]
    return True


if __name__ == "__main__":
    assert check(plan_filters)
