"""Selects the time sources to trust, by intersecting their intervals in the manner of Marzullo's algorithm.

A source claims that the true clock offset lies within its root distance of the offset that it measured, ends included.
If more than half of the usable sources are right, the true offset lies in the agreed range. The terms are those of
NTP (RFC 5905), but this uses a plain majority, has no test of midpoints, and does no clustering or combining.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_SOURCES = 10
MAX_STRATUM = 15
MAX_DISTANCE = 16
MIN_DELAY = 2


class Status(Enum):
    UNUSABLE = "unusable"
    FALSETICKER = "falseticker"
    TRUECHIMER = "truechimer"


@dataclass(frozen=True)
class Source:
    offset: int
    delay: int
    dispersion: int
    stratum: int
    reachable: bool


class Range(NamedTuple):
    low: int
    high: int


@dataclass(frozen=True)
class Selection:
    """`agreed` is the smallest range with every offset that more than half of the usable sources claim, if any is.

    A usable source is a truechimer if its interval meets that range, and a falseticker otherwise.
    `peer` is the position of the first truechimer with the least metric, if there is a truechimer.
    `correction` is the offset in the agreed range that is nearest to the peer's, or 0 without a peer.
    """

    agreed: Optional[Range]
    statuses: list[Status]
    peer: Optional[int]
    correction: int


def pre(sources: list[Source]) -> bool:
    return len(sources) <= MAX_SOURCES


def _distance(source: Source) -> int:
    return max(source.delay, MIN_DELAY) // 2 + max(source.dispersion, 0)


def _usable(source: Source) -> bool:
    if not source.reachable or not 0 <= source.stratum <= MAX_STRATUM:
        return False
    return _distance(source) <= MAX_DISTANCE


def _interval(source: Source) -> Range:
    distance = _distance(source)
    return Range(source.offset - distance, source.offset + distance)


def _edges(intervals: list[Range]) -> list[tuple[int, bool]]:
    """List the ends in ascending order, each with whether it closes. At one offset, those that open come first."""
    edges: list[tuple[int, bool]] = []
    for interval in intervals:
        edges.append((interval.low, False))
        edges.append((interval.high, True))
    return sorted(edges)


def _agreed(intervals: list[Range]) -> Optional[Range]:
    majority = len(intervals) // 2 + 1
    agreed: Optional[Range] = None
    depth = 0
    for offset, closes in _edges(intervals):
        if not closes:
            depth += 1
        if depth >= majority:
            low = offset if agreed is None else agreed.low
            agreed = Range(low, offset)
        if closes:
            depth -= 1
    return agreed


def _status(source: Source, agreed: Optional[Range]) -> Status:
    if not _usable(source):
        return Status.UNUSABLE
    interval = _interval(source)
    if agreed is None or interval.high < agreed.low or agreed.high < interval.low:
        return Status.FALSETICKER
    return Status.TRUECHIMER


def _metric(source: Source) -> int:
    return source.stratum * MAX_DISTANCE + _distance(source)


def _system_peer(sources: list[Source], statuses: list[Status]) -> Optional[int]:
    peer: Optional[int] = None
    for number, source in enumerate(sources):
        if statuses[number] is not Status.TRUECHIMER:
            continue
        if peer is None or _metric(source) < _metric(sources[peer]):
            peer = number
    return peer


def select_sources(sources: list[Source]) -> Selection:
    """Return the agreed range, the status of each source in order, and the one to follow."""
    intervals = [_interval(source) for source in sources if _usable(source)]
    agreed = _agreed(intervals)
    statuses = [_status(source, agreed) for source in sources]
    peer = _system_peer(sources, statuses)
    if agreed is None or peer is None:
        return Selection(agreed, statuses, None, 0)
    correction = min(max(sources[peer].offset, agreed.low), agreed.high)
    return Selection(agreed, statuses, peer, correction)


def check(candidate: Callable[[list[Source]], Selection]) -> bool:
    unusable, false, true = Status
    assert candidate([]) == Selection(None, [], None, 0)
    left, right, far = Source(0, 4, 1, 2, True), Source(4, 0, 1, 2, True), Source(20, 2, 0, 1, True)
    assert candidate([left, right, far]) == Selection(Range(2, 3), [true, true, false], 1, 3)
    assert candidate([left, far]) == Selection(None, [false, false], None, 0)
    touching = Source(5, 5, -3, 1, True)
    assert candidate([left, touching, touching]) == Selection(Range(3, 7), [true, true, true], 1, 5)
    silent, vague, deep = Source(0, 2, 0, 1, False), Source(0, 2, 16, 1, True), Source(0, 2, 0, 16, True)
    assert candidate([silent, vague, deep, far]) == Selection(Range(19, 21), [unusable] * 3 + [true], 3, 20)
    return True


if __name__ == "__main__":
    assert check(select_sources)
