"""Forms the checklist of an ICE agent for one data stream.

It follows RFC 8445 for candidate priorities (section 5.1.2) and for forming, ordering, pruning and first unfreezing
pairs (section 6.1.2). The list is not cut to a maximum length, and the peer's priorities are computed as the agent's
own are. A transport address is a plain integer within its family. Candidates are known by position, from 0.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_CANDIDATES = 5
MAX_PREFERENCE = 65535


class Kind(Enum):
    HOST = "host"
    PEER_REFLEXIVE = "peer_reflexive"
    SERVER_REFLEXIVE = "server_reflexive"
    RELAYED = "relayed"


TYPE_PREFERENCES = {Kind.HOST: 126, Kind.PEER_REFLEXIVE: 110, Kind.SERVER_REFLEXIVE: 100, Kind.RELAYED: 0}


class Family(Enum):
    IPV4 = "ipv4"
    IPV6 = "ipv6"
    IPV6_LINK_LOCAL = "ipv6_link_local"


class Component(Enum):
    RTP = 1
    RTCP = 2


@dataclass(frozen=True)
class Candidate:
    """`base` matters only for a reflexive candidate. `preference` is clamped to the range from 0 to MAX_PREFERENCE."""

    kind: Kind
    family: Family
    component: Component
    address: int
    base: int
    preference: int
    foundation: int


class Pair(NamedTuple):
    ours: int
    theirs: int


class Check(NamedTuple):
    pair: Pair
    priority: int
    waiting: bool


class Checklist(NamedTuple):
    checks: list[Check]
    pruned: int


def pre(ours: list[Candidate], theirs: list[Candidate], controlling: bool) -> bool:
    return len(ours) <= MAX_CANDIDATES and len(theirs) <= MAX_CANDIDATES


def _priority(candidate: Candidate) -> int:
    preference = min(max(candidate.preference, 0), MAX_PREFERENCE)
    return (TYPE_PREFERENCES[candidate.kind] << 24) + (preference << 8) + 256 - candidate.component.value


def _pair_priority(local: Candidate, remote: Candidate, controlling: bool) -> int:
    leader, follower = _priority(local), _priority(remote)
    if not controlling:
        leader, follower = follower, leader
    return (min(leader, follower) << 32) + 2 * max(leader, follower) + (1 if leader > follower else 0)


def _sends_from(candidate: Candidate) -> int:
    if candidate.kind in (Kind.PEER_REFLEXIVE, Kind.SERVER_REFLEXIVE):
        return candidate.base
    return candidate.address


def _form(ours: list[Candidate], theirs: list[Candidate], controlling: bool) -> dict[Pair, int]:
    priorities = {}
    for i, local in enumerate(ours):
        for j, remote in enumerate(theirs):
            if local.family is remote.family and local.component is remote.component:
                priorities[Pair(i, j)] = _pair_priority(local, remote, controlling)
    return priorities


def _prune(ours: list[Candidate], theirs: list[Candidate], ordered: list[Pair]) -> list[Pair]:
    kept = []
    paths = set()
    for pair in ordered:
        local = ours[pair.ours]
        path = (local.family, local.component, _sends_from(local), theirs[pair.theirs].address)
        if path not in paths:
            paths.add(path)
            kept.append(pair)
    return kept


def _unfreeze(ours: list[Candidate], theirs: list[Candidate], kept: list[Pair]) -> set[Pair]:
    chosen: dict[tuple[int, int], Pair] = {}
    for component in Component:
        for pair in kept:
            local, remote = ours[pair.ours], theirs[pair.theirs]
            if local.component is component:
                chosen.setdefault((local.foundation, remote.foundation), pair)
    return set(chosen.values())


def form_checklist(ours: list[Candidate], theirs: list[Candidate], controlling: bool) -> Checklist:
    """Pair the candidates of the same family and component, and return the checks and how many pairs were pruned.

    The highest priority comes first, and then the lowest positions, ours before theirs. A pair is pruned if an
    earlier one of its family and component sends from the same address to the same address. Of the checks that have
    the same two foundations, the first of the lowest component is waiting, and the others are frozen.
    """
    priorities = _form(ours, theirs, controlling)
    ordered = sorted(priorities, key=lambda pair: (-priorities[pair], pair))
    kept = _prune(ours, theirs, ordered)
    waiting = _unfreeze(ours, theirs, kept)
    checks = [Check(pair, priorities[pair], pair in waiting) for pair in kept]
    return Checklist(checks, len(ordered) - len(kept))


def check(candidate: Callable[[list[Candidate], list[Candidate], bool], Checklist]) -> bool:
    host = Candidate(Kind.HOST, Family.IPV4, Component.RTP, 1, 0, 65535, 1)
    control = Candidate(Kind.HOST, Family.IPV4, Component.RTCP, 2, 0, 65535, 1)
    mapped = Candidate(Kind.SERVER_REFLEXIVE, Family.IPV4, Component.RTP, 7, 1, 9, 2)
    relay = Candidate(Kind.RELAYED, Family.IPV4, Component.RTP, 8, 1, -1, 3)
    other = Candidate(Kind.PEER_REFLEXIVE, Family.IPV6, Component.RTP, 1, 1, 0, 4)
    assert candidate([host], [other, control], True) == Checklist([], 0)
    assert candidate([host], [relay], True).checks == [Check(Pair(0, 0), (255 << 32) + 2 * 2130706431 + 1, True)]
    assert candidate([host], [relay], False).checks == [Check(Pair(0, 0), (255 << 32) + 2 * 2130706431, True)]
    full = candidate([relay, mapped, control, host, other], [host, control, other], True)
    assert [each.pair for each in full.checks] == [Pair(3, 0), Pair(2, 1), Pair(4, 2), Pair(0, 0)]
    assert [each.waiting for each in full.checks] == [True, False, True, True]
    assert full.pruned == 1
    assert [each.pair for each in candidate([host, host], [host, host], False).checks] == [Pair(0, 0)]
    return True


if __name__ == "__main__":
    assert check(form_checklist)
