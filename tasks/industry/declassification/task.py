"""Derives the banner of a document from the marks on its portions, as they stand in a given year.

The rules are a simplified model and follow no national scheme exactly. Controls and countries are known by number.
The banner is the least restrictive marking that protects every portion, so it admits a reader just when no portion
has to be withheld from them. Controls and release lists do not expire, and bind unclassified portions too.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

ORDINARY_YEARS = 25
EXEMPT_YEARS = 50


class Level(Enum):
    UNCLASSIFIED = 0
    CONFIDENTIAL = 1
    SECRET = 2
    TOP_SECRET = 3


@dataclass(frozen=True)
class Marking:
    """A reader needs the level, every control, and a country on the release list, if there is such a list."""

    level: Level
    controls: list[int]
    release_to: Optional[list[int]]


@dataclass(frozen=True)
class Portion:
    """It is unclassified from `declassify_in`, or from ORDINARY_YEARS after `written` (EXEMPT_YEARS if it is
    exempt), whichever is first. Until then it is at most CONFIDENTIAL from `downgrade_in`."""

    marking: Marking
    written: int
    exempt: bool
    downgrade_in: Optional[int]
    declassify_in: Optional[int]


@dataclass(frozen=True)
class Reader:
    clearance: Level
    briefed: list[int]
    country: int


@dataclass(frozen=True)
class Review:
    """`declassify_in` is the first year in which all portions are unclassified, or None if they are already.
    `withheld` has the positions of those that the reader may not see, and `sources` of the classified ones
    that have the banner's level. All lists ascend without repeats."""

    banner: Marking
    declassify_in: Optional[int]
    withheld: list[int]
    sources: list[int]


def _expiry(portion: Portion) -> int:
    limit = portion.written + (EXEMPT_YEARS if portion.exempt else ORDINARY_YEARS)
    if portion.declassify_in is None:
        return limit
    return min(limit, portion.declassify_in)


def _current(portion: Portion, year: int) -> Marking:
    level = portion.marking.level
    if year >= _expiry(portion):
        level = Level.UNCLASSIFIED
    elif portion.downgrade_in is not None and year >= portion.downgrade_in:
        if level is not Level.UNCLASSIFIED:
            level = Level.CONFIDENTIAL
    return Marking(level, portion.marking.controls, portion.marking.release_to)


def _common_countries(markings: list[Marking]) -> Optional[list[int]]:
    common: Optional[set[int]] = None
    for marking in markings:
        if marking.release_to is None:
            continue
        if common is None:
            common = set(marking.release_to)
        else:
            common &= set(marking.release_to)
    return None if common is None else sorted(common)


def _banner(markings: list[Marking]) -> Marking:
    level = Level.UNCLASSIFIED
    controls: set[int] = set()
    for marking in markings:
        if marking.level.value > level.value:
            level = marking.level
        controls.update(marking.controls)
    return Marking(level, sorted(controls), _common_countries(markings))


def _admits(marking: Marking, reader: Reader) -> bool:
    if reader.clearance.value < marking.level.value:
        return False
    if marking.release_to is not None and reader.country not in marking.release_to:
        return False
    return all(control in reader.briefed for control in marking.controls)


def review_document(portions: list[Portion], year: int, reader: Reader) -> Review:
    """Give the banner, the year of declassification and what to withhold from one reader.

    The banner has the highest level, the union of the controls and the intersection of the release lists.
    """
    markings = [_current(portion, year) for portion in portions]
    banner = _banner(markings)
    expiries: list[int] = []
    sources: list[int] = []
    withheld: list[int] = []
    for position, marking in enumerate(markings):
        if marking.level is not Level.UNCLASSIFIED:
            expiries.append(_expiry(portions[position]))
            if marking.level is banner.level:
                sources.append(position)
        if not _admits(marking, reader):
            withheld.append(position)
    return Review(banner, max(expiries, default=None), withheld, sources)


def check(candidate: Callable[[list[Portion], int, Reader], Review]) -> bool:
    reader = Reader(Level.SECRET, [4, 7], 2)
    assert candidate([], 0, reader) == Review(Marking(Level.UNCLASSIFIED, [], None), None, [], [])
    plan = Portion(Marking(Level.TOP_SECRET, [7], [3, 2, 1]), 0, False, 5, 40)
    source = Portion(Marking(Level.SECRET, [7, 4], [2, 3, 9]), 1, True, None, None)
    assert candidate([plan, source], 4, reader) == Review(Marking(Level.TOP_SECRET, [4, 7], [2, 3]), 51, [0], [0])
    assert candidate([plan], 5, reader) == Review(Marking(Level.CONFIDENTIAL, [7], [1, 2, 3]), 25, [], [0])
    assert candidate([plan], 25, reader).declassify_in is None
    note = Portion(Marking(Level.SECRET, [], [1]), 0, False, None, 3)
    assert candidate([source, note], 3, reader) == Review(Marking(Level.SECRET, [4, 7], []), 51, [1], [0])
    assert candidate([source], 3, Reader(Level.SECRET, [4], 2)).withheld == [0]
    return True


if __name__ == "__main__":
    assert check(review_document)
