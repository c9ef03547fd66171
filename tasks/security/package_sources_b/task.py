"""Chooses a release of a package from a company's internal indexes and from public ones.

Anyone may publish any name on a public index, so the names that the company uses are reserved for its own.

Intended property: a package that an internal index lists, in any version, is never taken from a public index.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional


class Operator(Enum):
    AT_LEAST = ">="
    BELOW = "<"
    EXACTLY = "=="
    OTHER_THAN = "!="


class Status(Enum):
    FOUND = "found"
    NO_MATCH = "no_match"
    UNKNOWN = "unknown"


class Clause(NamedTuple):
    operator: Operator
    version: int


class Release(NamedTuple):
    name: str
    version: int
    yanked: bool


class Index(NamedTuple):
    internal: bool
    releases: list[Release]


class Pin(NamedTuple):
    source: int
    version: int


def _meets(version: int, clause: Clause) -> bool:
    if clause.operator is Operator.AT_LEAST:
        return version >= clause.version
    if clause.operator is Operator.BELOW:
        return version < clause.version
    if clause.operator is Operator.EXACTLY:
        return version == clause.version
    return version != clause.version


def _is_usable(release: Release, clauses: list[Clause]) -> bool:
    """A release must meet every clause. One that was yanked must also be asked for by an EXACTLY clause."""
    if release.yanked and not any(clause.operator is Operator.EXACTLY for clause in clauses):
        return False
    return all(_meets(release.version, clause) for clause in clauses)


def resolve(name: str, clauses: list[Clause], indexes: list[Index]) -> tuple[Status, Optional[Pin]]:
    """Pin the highest usable version, with the position of the first index that may supply it.

    Without a pin, the status is UNKNOWN if no index lists the name, and otherwise NO_MATCH.
    """
    listed = [
        (source, release)
        for source, index in enumerate(indexes)
        for release in index.releases
        if release.name == name
    ]
    if not listed:
        return Status.UNKNOWN, None
    usable = [(source, release) for source, release in listed if _is_usable(release, clauses)]
    reserved = any(indexes[source].internal for source, _ in listed)
    best: Optional[Pin] = None
    for source, release in usable:
        if reserved and not indexes[source].internal:
            continue
        if best is None or release.version > best.version:
            best = Pin(source, release.version)
    return (Status.NO_MATCH if best is None else Status.FOUND), best


def check(candidate: Callable[[str, list[Clause], list[Index]], tuple[Status, Optional[Pin]]]) -> bool:
    world = Index(False, [Release("pay", 9, False), Release("web", 1, False), Release("web", 2, True)])
    ours = Index(True, [Release("pay", 1, False), Release("pay", 2, False)])
    assert candidate("pay", [], [world, ours, ours]) == (Status.FOUND, Pin(1, 2))
    assert candidate("pay", [Clause(Operator.OTHER_THAN, 2)], [ours, world]) == (Status.FOUND, Pin(0, 1))
    assert candidate("pay", [Clause(Operator.BELOW, 1)], [ours, world]) == (Status.NO_MATCH, None)
    assert candidate("web", [], [ours, world]) == (Status.FOUND, Pin(1, 1))
    assert candidate("web", [Clause(Operator.EXACTLY, 2)], [ours, world]) == (Status.FOUND, Pin(1, 2))
    assert candidate("web", [Clause(Operator.AT_LEAST, 2)], [ours, world]) == (Status.NO_MATCH, None)
    assert candidate("db", [], [ours, world]) == (Status.UNKNOWN, None)
    return True


if __name__ == "__main__":
    assert check(resolve)
