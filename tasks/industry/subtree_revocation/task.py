"""Chooses the keys for a broadcast by the complete-subtree method. No encryption is modelled.

Receivers 0 to 2**height - 1 are the leaves of a full binary tree. The root is node 1, node n has the children 2n and
2n + 1, and receiver r is node 2**height + r. A receiver holds the key of every node from its leaf to the root.
The cover is the roots of the maximal subtrees without a revoked receiver. So a revoked receiver holds none of its
keys, and any other holds exactly one.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_HEIGHT = 4
ROOT = 1


class Action(Enum):
    REVOKE = "revoke"
    REINSTATE = "reinstate"
    BAN = "ban"


@dataclass(frozen=True)
class Notice:
    """Concerns receivers `first` to `last` inclusive, from time `start` until just before `end`, if there is one."""

    action: Action
    first: int
    last: int
    start: int
    end: Optional[int]


@dataclass(frozen=True)
class Plan:
    """`cover` ascends, as does `exposed`, the nodes whose keys some revoked receiver holds. `key_for` has each
    receiver's node in the cover. `review_at` is the next time after now that is the start or end of a notice.
    `audiences` has, for each node of the cover, the receivers that use its key, in ascending order."""

    cover: list[int]
    exposed: list[int]
    key_for: list[Optional[int]]
    review_at: Optional[int]
    audiences: list[list[int]]


def pre(height: int, notices: list[Notice], now: int) -> bool:
    return 0 <= height <= MAX_HEIGHT


def _in_force(notice: Notice, now: int) -> bool:
    if now < notice.start:
        return False
    return notice.end is None or now < notice.end


def _revoked(receivers: int, notices: list[Notice], now: int) -> set[int]:
    revoked: set[int] = set()
    banned: set[int] = set()
    for notice in notices:
        if not _in_force(notice, now):
            continue
        named = set(range(max(notice.first, 0), min(notice.last + 1, receivers)))
        if notice.action is Action.BAN:
            banned |= named
        elif notice.action is Action.REVOKE:
            revoked |= named
        else:
            revoked -= named
    return revoked | banned


def _path(leaf: int) -> list[int]:
    nodes = [leaf]
    while nodes[-1] > ROOT:
        nodes.append(nodes[-1] // 2)
    return nodes


def _cover(receivers: int, exposed: set[int]) -> set[int]:
    if not exposed:
        return {ROOT}
    cover: set[int] = set()
    for node in exposed:
        if node >= receivers:
            continue
        for child in (2 * node, 2 * node + 1):
            if child not in exposed:
                cover.add(child)
    return cover


def _key_for(leaf: int, cover: set[int]) -> Optional[int]:
    for node in _path(leaf):
        if node in cover:
            return node
    return None


def _next_change(notices: list[Notice], now: int) -> Optional[int]:
    times: list[int] = []
    for notice in notices:
        times.append(notice.start)
        if notice.end is not None:
            times.append(notice.end)
    return min((time for time in times if time > now), default=None)


def plan_broadcast(height: int, notices: list[Notice], now: int) -> Plan:
    """Cover the receivers that are not revoked at time `now`.

    Of the notices in force that concern a receiver, any ban revokes it. Otherwise the last in the list decides.
    """
    if not pre(height, notices, now):
        raise ValueError("unsupported height")
    receivers = 2**height
    exposed: set[int] = set()
    for receiver in _revoked(receivers, notices, now):
        exposed.update(_path(receivers + receiver))
    cover = _cover(receivers, exposed)
    key_for = [_key_for(receivers + receiver, cover) for receiver in range(receivers)]
    audiences: dict[int, list[int]] = {node: [] for node in sorted(cover)}
    for receiver, node in enumerate(key_for):
        if node is not None:
            audiences[node].append(receiver)
    return Plan(list(audiences), sorted(exposed), key_for, _next_change(notices, now), list(audiences.values()))


def check(candidate: Callable[[int, list[Notice], int], Plan]) -> bool:
    assert candidate(1, [], 0) == Plan([1], [], [1, 1], None, [[0, 1]])
    lost = Notice(Action.REVOKE, 1, 1, 0, 5)
    assert candidate(2, [lost], 4) == Plan([3, 4], [1, 2, 5], [4, None, 3, 3], 5, [[2, 3], [0]])
    assert candidate(2, [lost], 5).cover == [1]
    pardon = Notice(Action.REINSTATE, 0, 9, 2, None)
    assert candidate(2, [lost, pardon], 1).review_at == 2
    assert candidate(2, [lost, pardon], 2).cover == [1]
    assert candidate(3, [pardon, lost], 2).cover == [3, 5, 8]
    assert candidate(0, [Notice(Action.BAN, -1, 3, 0, None), pardon], 2) == Plan([], [1], [None], None, [])
    return True


if __name__ == "__main__":
    assert check(plan_broadcast)
