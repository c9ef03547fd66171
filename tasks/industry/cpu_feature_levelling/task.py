"""Decides which CPU features a guest sees, so that it can migrate to any host of its pool.

Features are known by number. A feature is eligible if the guest asks for it, the operator has not masked it, and
every member of the pool offers it. The guest sees the largest set of eligible features that holds all the
prerequisites of each one in it. Features may require each other in a cycle.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_REQUESTED = 7


@dataclass(frozen=True)
class Host:
    """It offers the features that its CPU has and its firmware has not disabled."""

    features: list[int]
    disabled: list[int]
    member: bool


class Dependency(NamedTuple):
    feature: int
    requires: int


@dataclass(frozen=True)
class Guest:
    requested: list[int]
    masked: list[int]


class Cause(Enum):
    MASKED = "masked"
    NOT_OFFERED = "not offered"
    PREREQUISITE = "prerequisite"


@dataclass(frozen=True)
class Removal:
    """`cause` is the first that applies. Whatever the cause, `hosts` has the members that do not offer the feature,
    and `prerequisites` has those of its direct prerequisites that the guest does not see."""

    feature: int
    cause: Cause
    hosts: list[int]
    prerequisites: list[int]


@dataclass(frozen=True)
class Levelling:
    """`removed` explains each requested feature that is not visible. Of the hosts that are not members, `may_join`
    has those that offer every visible feature, and `barred` the others."""

    visible: list[int]
    removed: list[Removal]
    may_join: list[int]
    barred: list[int]


def pre(hosts: list[Host], dependencies: list[Dependency], guest: Guest) -> bool:
    return len(guest.requested) <= MAX_REQUESTED


def _offered(host: Host) -> set[int]:
    return set(host.features) - set(host.disabled)


def _lacking(hosts: list[Host], requested: set[int]) -> dict[int, list[int]]:
    lacking: dict[int, list[int]] = {feature: [] for feature in requested}
    for index, host in enumerate(hosts):
        if not host.member:
            continue
        for feature in requested - _offered(host):
            lacking[feature].append(index)
    return lacking


def _graph(dependencies: list[Dependency]) -> tuple[dict[int, set[int]], dict[int, set[int]]]:
    needs: dict[int, set[int]] = {}
    needed_by: dict[int, set[int]] = {}
    for feature, requires in dependencies:
        needs.setdefault(feature, set()).add(requires)
        needed_by.setdefault(requires, set()).add(feature)
    return needs, needed_by


def _prune(eligible: set[int], needed_by: dict[int, set[int]]) -> set[int]:
    visible = set(eligible)
    absent = [feature for feature in needed_by if feature not in visible]
    while absent:
        for dependant in needed_by.get(absent.pop(), set()):
            if dependant in visible:
                visible.remove(dependant)
                absent.append(dependant)
    return visible


def _cause(feature: int, guest: Guest, lacking: list[int]) -> Cause:
    if feature in guest.masked:
        return Cause.MASKED
    if lacking:
        return Cause.NOT_OFFERED
    return Cause.PREREQUISITE


def _outsiders(hosts: list[Host], visible: set[int]) -> tuple[list[int], list[int]]:
    may_join: list[int] = []
    barred: list[int] = []
    for index, host in enumerate(hosts):
        if host.member:
            continue
        if visible <= _offered(host):
            may_join.append(index)
        else:
            barred.append(index)
    return may_join, barred


def level_features(hosts: list[Host], dependencies: list[Dependency], guest: Guest) -> Levelling:
    """Level the guest's features. Hosts are given by index, and every list ascends and has no repeats."""
    requested = set(guest.requested)
    lacking = _lacking(hosts, requested)
    needs, needed_by = _graph(dependencies)
    eligible = {feature for feature in requested if feature not in guest.masked and not lacking[feature]}
    visible = _prune(eligible, needed_by)
    removed: list[Removal] = []
    for feature in sorted(requested - visible):
        unseen = sorted(needs.get(feature, set()) - visible)
        removed.append(Removal(feature, _cause(feature, guest, lacking[feature]), lacking[feature], unseen))
    may_join, barred = _outsiders(hosts, visible)
    return Levelling(sorted(visible), removed, may_join, barred)


def check(candidate: Callable[[list[Host], list[Dependency], Guest], Levelling]) -> bool:
    new, old = Host([1, 2, 3, 4], [], True), Host([1, 2, 3, 4], [2], True)
    chain = [Dependency(4, 3), Dependency(3, 2)]
    assert candidate([new], chain, Guest([4, 2, 3, 2], [])) == Levelling([2, 3, 4], [], [], [])
    levelled = candidate([new, old], chain, Guest([1, 2, 3, 4], []))
    assert levelled.visible == [1]
    assert levelled.removed == [
        Removal(2, Cause.NOT_OFFERED, [1], []),
        Removal(3, Cause.PREREQUISITE, [], [2]),
        Removal(4, Cause.PREREQUISITE, [], [3]),
    ]
    cycle = [Dependency(1, 2), Dependency(2, 1)]
    spares = [Host([1], [], False), Host([1, 2], [], False)]
    assert candidate(spares, cycle, Guest([1, 2, 5], [5])) == Levelling(
        [1, 2], [Removal(5, Cause.MASKED, [], [])], [1], [0]
    )
    assert candidate([new], cycle, Guest([1], [])).visible == []
    return True


if __name__ == "__main__":
    assert check(level_features)
