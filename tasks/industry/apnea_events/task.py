"""Scores the breathing events of a sleep study, and grades it by their number per hour of sleep.

The rules are modelled on the usual ones for adults, but times are in steps of five seconds and reductions of air flow
in tenths. A reduction counts only if it is long and deep enough. The deepest are apneas. The others are hypopneas if
they end in an arousal or are paired with a drop in blood oxygen. No drop is paired with two reductions.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_RECORDS = 10
MIN_DURATION = 2
HYPOPNEA_DEPTH = 3
APNEA_DEPTH = 9
MIN_POINTS = 3
MAX_LAG = 6


class Event(Enum):
    UNSCORED = "unscored"
    HYPOPNEA = "hypopnea"
    OBSTRUCTIVE = "obstructive"
    CENTRAL = "central"


class Severity(Enum):
    NORMAL = "normal"
    MILD = "mild"
    MODERATE = "moderate"
    SEVERE = "severe"


@dataclass(frozen=True)
class Reduction:
    """An apnea is obstructive if the effort to breathe goes on, and central otherwise."""

    start: int
    duration: int
    depth: int
    effort: bool
    arousal: bool


class Drop(NamedTuple):
    time: int
    points: int


@dataclass(frozen=True)
class Study:
    """For each reduction, the position of its drop and its event. `index` is the events per hour, rounded down.

    `longest` is the greatest duration of a scored event, or 0 if there is none.
    """

    pairs: list[Optional[int]]
    events: list[Event]
    index: int
    severity: Severity
    longest: int


def pre(reductions: list[Reduction], drops: list[Drop], minutes: int) -> bool:
    return minutes > 0 and len(reductions) <= MAX_RECORDS and len(drops) <= MAX_RECORDS


def _counts(reduction: Reduction) -> bool:
    return reduction.duration >= MIN_DURATION and reduction.depth >= HYPOPNEA_DEPTH


def _follows(drop: Drop, reduction: Reduction) -> bool:
    last = reduction.start + reduction.duration + MAX_LAG
    return drop.points >= MIN_POINTS and reduction.start < drop.time <= last


def _pair(reductions: list[Reduction], drops: list[Drop]) -> list[Optional[int]]:
    """In the order listed, each reduction that counts takes the first listed drop that follows it and is still free."""
    free = list(range(len(drops)))
    pairs: list[Optional[int]] = []
    for reduction in reductions:
        chosen = None
        if _counts(reduction):
            chosen = next((number for number in free if _follows(drops[number], reduction)), None)
        if chosen is not None:
            free.remove(chosen)
        pairs.append(chosen)
    return pairs


def _event(reduction: Reduction, paired: bool) -> Event:
    if not _counts(reduction):
        return Event.UNSCORED
    if reduction.depth >= APNEA_DEPTH:
        return Event.OBSTRUCTIVE if reduction.effort else Event.CENTRAL
    if paired or reduction.arousal:
        return Event.HYPOPNEA
    return Event.UNSCORED


def _longest(reductions: list[Reduction], events: list[Event]) -> int:
    longest = 0
    for reduction, event in zip(reductions, events):
        if event is not Event.UNSCORED:
            longest = max(longest, reduction.duration)
    return longest


def _severity(index: int) -> Severity:
    if index < 5:
        return Severity.NORMAL
    if index < 15:
        return Severity.MILD
    if index < 30:
        return Severity.MODERATE
    return Severity.SEVERE


def score_study(reductions: list[Reduction], drops: list[Drop], minutes: int) -> Study:
    """Score a study with so many minutes of sleep."""
    if minutes <= 0:
        raise ValueError("a study without sleep has no index")
    pairs = _pair(reductions, drops)
    events = [_event(reduction, pair is not None) for reduction, pair in zip(reductions, pairs)]
    scored = sum(1 for event in events if event is not Event.UNSCORED)
    index = 60 * scored // minutes
    return Study(pairs, events, index, _severity(index), _longest(reductions, events))


def check(candidate: Callable[[list[Reduction], list[Drop], int], Study]) -> bool:
    unscored, hypopnea, obstructive, central = Event
    assert candidate([], [Drop(1, 5)], 30) == Study([], [], 0, Severity.NORMAL, 0)
    shallow = [Reduction(0, 2, 3, True, False), Reduction(3, 2, 5, True, False)]
    assert candidate(shallow, [Drop(6, 3)], 12) == Study([0, None], [hypopnea, unscored], 5, Severity.MILD, 2)
    both = candidate(shallow, [Drop(9, 4), Drop(5, 2), Drop(8, 3)], 7)
    assert both == Study([2, 0], [hypopnea, hypopnea], 17, Severity.MODERATE, 2)
    mixed = [
        Reduction(0, 1, 10, True, True),
        Reduction(2, 3, 9, True, False),
        Reduction(9, 2, 10, False, False),
        Reduction(14, 2, 4, True, True),
    ]
    events = [unscored, obstructive, central, hypopnea]
    assert candidate(mixed, [Drop(4, 3)], 6) == Study([None, 0, None, None], events, 30, Severity.SEVERE, 3)
    return True


if __name__ == "__main__":
    assert check(score_study)
