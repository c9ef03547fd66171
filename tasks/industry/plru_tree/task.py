"""One set of a four-way cache with tree pseudo-LRU replacement and way locking.

The ways are the leaves of a binary tree. A hit or a fill touches its way. Each inner node points away from the
half that was touched last beneath it, and at its lower half until there has been such a touch.
A locked way still hits, but is never filled, replaced or invalidated.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

WAYS = 4
ROOT = 1


class Outcome(Enum):
    HIT = "hit"
    FILL = "fill"
    MISS = "miss"
    BYPASS = "bypass"


@dataclass(frozen=True)
class Line:
    """An empty line has no tag."""

    tag: Optional[int]
    locked: bool


@dataclass(frozen=True)
class Access:
    """The way that was touched, if any, and the tag that it lost, if any."""

    outcome: Outcome
    way: Optional[int]
    evicted: Optional[int]


def _ways_beneath(node: int) -> range:
    """Node n has the children 2n and 2n + 1, and way w is node WAYS + w."""
    first, last = node, node
    while first < WAYS:
        first, last = 2 * first, 2 * last + 1
    return range(first - WAYS, last - WAYS + 1)


def _has_unlocked(lines: list[Line], node: int) -> bool:
    return any(not lines[way].locked for way in _ways_beneath(node))


def _descend(lines: list[Line], points_high: dict[int, bool]) -> Optional[int]:
    if not _has_unlocked(lines, ROOT):
        return None
    node = ROOT
    while node < WAYS:
        wanted, other = 2 * node, 2 * node + 1
        if points_high[node]:
            wanted, other = other, wanted
        node = wanted if _has_unlocked(lines, wanted) else other
    return node - WAYS


class PlruSet:
    """Starts with every way empty and unlocked."""

    def __init__(self) -> None:
        self._lines = [Line(None, False) for _ in range(WAYS)]
        self._points_high = {node: False for node in range(ROOT, WAYS)}

    def _touch(self, way: int) -> None:
        node = WAYS + way
        while node > ROOT:
            self._points_high[node // 2] = node % 2 == 0
            node //= 2

    def _find(self, tag: int) -> Optional[int]:
        for way, line in enumerate(self._lines):
            if line.tag == tag:
                return way
        return None

    def victim(self) -> Optional[int]:
        """Return the way that a fill would use, or None if all are locked.

        It is the lowest way that is empty and unlocked. Without one, follow the pointers from the root, but never
        into a half that is all locked. So the way touched last is replaced only if no other is unlocked.
        """
        for way, line in enumerate(self._lines):
            if line.tag is None and not line.locked:
                return way
        return _descend(self._lines, self._points_high)

    def access(self, tag: int, allocate: bool) -> Access:
        """Look a tag up. If it is absent, fill the victim.

        An absent tag changes nothing if `allocate` is off (MISS), or else if there is no victim (BYPASS).
        """
        way = self._find(tag)
        if way is not None:
            self._touch(way)
            return Access(Outcome.HIT, way, None)
        if not allocate:
            return Access(Outcome.MISS, None, None)
        way = self.victim()
        if way is None:
            return Access(Outcome.BYPASS, None, None)
        evicted = self._lines[way].tag
        self._lines[way] = Line(tag, False)
        self._touch(way)
        return Access(Outcome.FILL, way, evicted)

    def lock(self, mask: int, locked: bool) -> None:
        """Lock or unlock each way w for which bit w of the mask is set. A mask that names other ways is ignored."""
        if not 0 <= mask < 2**WAYS:
            return
        for way, line in enumerate(self._lines):
            if mask // 2**way % 2 == 1:
                self._lines[way] = Line(line.tag, locked)

    def invalidate(self, tag: Optional[int]) -> None:
        """Empty the way that holds this tag, or every way if it is None. Locked ways are left alone."""
        for way, line in enumerate(self._lines):
            if line.locked:
                continue
            if tag is None or line.tag == tag:
                self._lines[way] = Line(None, False)

    def lines(self) -> list[Line]:
        """Return the line in each way."""
        return list(self._lines)


def test_replacement() -> None:
    cache = PlruSet()
    for way in range(WAYS):
        assert cache.access(way + 1, True) == Access(Outcome.FILL, way, None)
    assert cache.victim() == 0
    assert cache.access(1, False) == Access(Outcome.HIT, 0, None)
    assert cache.access(5, True) == Access(Outcome.FILL, 2, 3)
    assert cache.victim() == 1
    cache.lock(3, True)
    assert cache.victim() == 3
    cache.invalidate(5)
    assert cache.victim() == 2


def test_locking() -> None:
    cache = PlruSet()
    assert cache.access(7, False) == Access(Outcome.MISS, None, None)
    assert cache.access(7, True).way == 0
    cache.lock(15, True)
    cache.invalidate(7)
    assert cache.access(8, True) == Access(Outcome.BYPASS, None, None)
    assert cache.lines() == [Line(7, True)] + [Line(None, True)] * 3
    cache.lock(1, False)
    cache.invalidate(None)
    assert cache.lines()[0] == Line(None, False)


if __name__ == "__main__":
    test_replacement()
    test_locking()
