"""Merges what the replicas of one key hold, in a store that accepts writes at three sites without coordination.

Every version carries a version vector, which counts the writes that its writer had seen from each site. A version
supersedes another if its vector is at least as high at every site and higher at one. The versions that nothing
supersedes are the siblings. A read returns them all, so no write is lost unless its successor had seen it.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_REPLICAS = 6
MAX_HELD = 8


class Site(Enum):
    EAST = "east"
    NORTH = "north"
    WEST = "west"


class Status(Enum):
    ABSENT = "absent"
    DELETED = "deleted"
    AGREED = "agreed"
    CONFLICT = "conflict"


class Vector(NamedTuple):
    east: int
    north: int
    west: int


class Version(NamedTuple):
    """A value of 0 records a deletion."""

    vector: Vector
    value: int


@dataclass(frozen=True)
class Repair:
    """The siblings that a replica lacks, in the siblings' order, and how many of its entries are not siblings."""

    send: list[Version]
    obsolete: int


@dataclass(frozen=True)
class Merge:
    """`siblings` has each sibling once, ascending by east, north and west counters and then by value.

    `status` is ABSENT without siblings, AGREED or DELETED if they all have one value, and otherwise CONFLICT.
    `next_vector` is for a write that resolves them. It is the least vector without negative counters that is at
    least as high as every version's, plus one at the writer's site. `repairs` has an entry for each replica.
    `converged` says that every replica holds all the siblings and nothing else.
    """

    siblings: list[Version]
    status: Status
    next_vector: Vector
    repairs: list[Repair]
    converged: bool


def pre(replicas: list[list[Version]], writer: Site) -> bool:
    return len(replicas) <= MAX_REPLICAS and all(len(held) <= MAX_HELD for held in replicas)


def _supersedes(newer: Version, older: Version) -> bool:
    ahead = False
    for ours, theirs in zip(newer.vector, older.vector):
        if ours < theirs:
            return False
        if ours > theirs:
            ahead = True
    return ahead


def _absorb(siblings: list[Version], version: Version) -> list[Version]:
    kept: list[Version] = []
    for sibling in siblings:
        if sibling == version or _supersedes(sibling, version):
            return siblings
        if not _supersedes(version, sibling):
            kept.append(sibling)
    kept.append(version)
    return kept


def _status(siblings: list[Version]) -> Status:
    values = {sibling.value for sibling in siblings}
    if not values:
        return Status.ABSENT
    if len(values) > 1:
        return Status.CONFLICT
    return Status.DELETED if 0 in values else Status.AGREED


def _next_vector(siblings: list[Version], writer: Site) -> Vector:
    seen = {site: 0 for site in Site}
    for sibling in siblings:
        for site, counter in zip(Site, sibling.vector):
            seen[site] = max(seen[site], counter)
    seen[writer] += 1
    return Vector(seen[Site.EAST], seen[Site.NORTH], seen[Site.WEST])


def _repair(held: list[Version], siblings: list[Version]) -> Repair:
    present: set[Version] = set()
    obsolete = 0
    for version in held:
        if version in siblings:
            present.add(version)
        else:
            obsolete += 1
    return Repair([sibling for sibling in siblings if sibling not in present], obsolete)


def merge_replicas(replicas: list[list[Version]], writer: Site) -> Merge:
    """Merge the versions that the replicas hold, for a client that will write next at the site `writer`."""
    siblings: list[Version] = []
    for held in replicas:
        for version in held:
            siblings = _absorb(siblings, version)
    siblings.sort()
    repairs = [_repair(held, siblings) for held in replicas]
    converged = not any(repair.send or repair.obsolete for repair in repairs)
    return Merge(siblings, _status(siblings), _next_vector(siblings, writer), repairs, converged)


def check(candidate: Callable[[list[list[Version]], Site], Merge]) -> bool:
    old, east, west = Version(Vector(1, 0, 0), 5), Version(Vector(2, 0, 0), 6), Version(Vector(1, 0, 1), 7)
    assert candidate([], Site.NORTH) == Merge([], Status.ABSENT, Vector(0, 1, 0), [], True)
    assert candidate([[old], [east]], Site.EAST) == Merge(
        [east], Status.AGREED, Vector(3, 0, 0), [Repair([east], 1), Repair([], 0)], False
    )
    repairs = [Repair([west], 1), Repair([], 0), Repair([west, east], 0)]
    assert candidate([[east, old], [west, east], []], Site.WEST) == Merge(
        [west, east], Status.CONFLICT, Vector(2, 0, 2), repairs, False
    )
    gone = Version(Vector(2, 1, 1), 0)
    assert candidate([[east, gone, west]], Site.EAST) == Merge(
        [gone], Status.DELETED, Vector(3, 1, 1), [Repair([], 2)], False
    )
    rival = Version(old.vector, 4)
    assert candidate([[old, rival]], Site.EAST).siblings == [rival, old]
    return True


if __name__ == "__main__":
    assert check(merge_replicas)
