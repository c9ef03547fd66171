"""Tabulates one round of an instant-runoff election. The rules are those given here, and follow no particular statute.

A ballot is a list of ranks from first choice to last, and a rank is the list of the numbers marked at it. Candidates
are numbered from 0, in an order that was drawn by lot. Any other number is a write-in, who is never continuing.

A ballot is read from the top, and reading stops at the first rank that is one of these:

- an overvote, which marks two different numbers, whether or not they are continuing;
- the second of two ranks in a row without a mark;
- a mark for a continuing candidate, for whom the ballot then counts.

A ballot with no such rank is exhausted. Every ballot either counts for one candidate or is inactive.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, Optional

MAX_CANDIDATES = 8
MAX_BALLOTS = 30

Ballot = list[list[int]]


class Fate(Enum):
    COUNTED = "counted"
    OVERVOTE = "overvote"
    SKIPPED = "skipped"
    EXHAUSTED = "exhausted"


@dataclass(frozen=True)
class Candidate:
    """`previous` is the candidate's tally in the round before."""

    continuing: bool
    previous: int


@dataclass(frozen=True)
class Reading:
    """`rank` is the number of ranks that were passed over. Only a counted ballot has a candidate."""

    fate: Fate
    rank: int
    candidate: Optional[int]


@dataclass(frozen=True)
class Inactive:
    """The ballots that count for nobody, by their fate."""

    overvotes: int
    skipped: int
    exhausted: int


@dataclass(frozen=True)
class Round:
    """There is a reading for each ballot and a tally for each candidate.

    `transfers` gives the votes that each candidate will gain in the next round, which is 0 for the eliminated one.
    It is empty if nobody is eliminated.
    """

    readings: list[Reading]
    tallies: list[int]
    inactive: Inactive
    winner: Optional[int]
    eliminated: Optional[int]
    transfers: list[int]


def pre(candidates: list[Candidate], ballots: list[Ballot]) -> bool:
    return len(candidates) <= MAX_CANDIDATES and len(ballots) <= MAX_BALLOTS


def _continuing(candidates: list[Candidate]) -> set[int]:
    return {number for number, candidate in enumerate(candidates) if candidate.continuing}


def _read(ballot: Ballot, continuing: set[int]) -> Reading:
    after_skip = False
    for rank, marks in enumerate(ballot):
        if len(set(marks)) > 1:
            return Reading(Fate.OVERVOTE, rank, None)
        if not marks and after_skip:
            return Reading(Fate.SKIPPED, rank, None)
        if marks and marks[0] in continuing:
            return Reading(Fate.COUNTED, rank, marks[0])
        after_skip = not marks
    return Reading(Fate.EXHAUSTED, len(ballot), None)


def _tally(readings: list[Reading], size: int) -> list[int]:
    tallies = [0] * size
    for reading in readings:
        if reading.candidate is not None:
            tallies[reading.candidate] += 1
    return tallies


def _inactive(readings: list[Reading]) -> Inactive:
    fates = [reading.fate for reading in readings]
    return Inactive(fates.count(Fate.OVERVOTE), fates.count(Fate.SKIPPED), fates.count(Fate.EXHAUSTED))


def _majority(tallies: list[int]) -> Optional[int]:
    threshold = sum(tallies) // 2 + 1
    for number, votes in enumerate(tallies):
        if votes >= threshold:
            return number
    return None


def _weakest(candidates: list[Candidate], tallies: list[int]) -> int:
    tied = _continuing(candidates)
    fewest = min(tallies[number] for number in tied)
    tied = {number for number in tied if tallies[number] == fewest}
    fewest_before = min(candidates[number].previous for number in tied)
    return max(number for number in tied if candidates[number].previous == fewest_before)


def _transfers(candidates: list[Candidate], pile: list[Ballot], eliminated: int) -> list[int]:
    following = list(candidates)
    following[eliminated] = replace(candidates[eliminated], continuing=False)
    continuing = _continuing(following)
    return _tally([_read(ballot, continuing) for ballot in pile], len(candidates))


def tabulate(candidates: list[Candidate], ballots: list[Ballot]) -> Round:
    """Count the ballots. A candidate with more than half of those that count is the winner.

    If some count but nobody wins, the continuing candidate with the fewest votes is eliminated. A tie goes against
    the one with the fewest in the round before, and then against the highest number.
    """
    continuing = _continuing(candidates)
    readings = [_read(ballot, continuing) for ballot in ballots]
    tallies = _tally(readings, len(candidates))
    inactive = _inactive(readings)
    winner = _majority(tallies)
    if winner is not None or sum(tallies) == 0:
        return Round(readings, tallies, inactive, winner, None, [])
    eliminated = _weakest(candidates, tallies)
    pile = [ballot for ballot, reading in zip(ballots, readings) if reading.candidate == eliminated]
    return Round(readings, tallies, inactive, None, eliminated, _transfers(candidates, pile, eliminated))


def check(candidate: Callable[[list[Candidate], list[Ballot]], Round]) -> bool:
    running, out = Candidate(True, 0), Candidate(False, 0)
    assert candidate([running], []) == Round([], [0], Inactive(0, 0, 0), None, None, [])
    spoilt = candidate([running, out], [[[1, 5], [0]], [[], [], [0]], [[1], [7]], [[], [1], [], [0, 0]]])
    assert spoilt.readings == [
        Reading(Fate.OVERVOTE, 0, None),
        Reading(Fate.SKIPPED, 1, None),
        Reading(Fate.EXHAUSTED, 2, None),
        Reading(Fate.COUNTED, 3, 0),
    ]
    assert (spoilt.tallies, spoilt.inactive, spoilt.winner) == ([1, 0], Inactive(1, 1, 1), 0)
    ballots = [[[0]], [[0], [1]], [[1], [0]], [[2], [2], [1]]]
    by_lot = candidate([running] * 3, ballots)
    assert (by_lot.tallies, by_lot.winner, by_lot.eliminated, by_lot.transfers) == ([2, 1, 1], None, 2, [0, 1, 0])
    by_history = candidate([running, running, Candidate(True, 1), out], ballots)
    assert (by_history.eliminated, by_history.transfers) == (1, [1, 0, 0, 0])
    return True


if __name__ == "__main__":
    assert check(tabulate)
