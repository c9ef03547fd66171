"""Data bus inversion: each word is driven as it is or inverted, and one more line says which.

The bus starts parked, with every data line high and the inversion line off, and is parked again in any beat without a
word. The cost of a beat is the number of lines, the inversion line included, that differ from a reference. That is the
beat before, to save switching, or the parked state, to save the current that a driven line draws.

A word is inverted only if that costs strictly less, so no word's cost is more than half of all the lines. A receiver
gets the word back by inverting the data lines if the inversion line is on.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_WIDTH = 8
NOISE_LIMIT = 3


class Goal(Enum):
    FEW_TOGGLES = "few_toggles"
    FEW_DRIVEN = "few_driven"


@dataclass(frozen=True)
class Lines:
    data: int
    inverted: bool


@dataclass(frozen=True)
class Beat:
    """`toggles` counts the lines that differ from the beat before, and `driven` those that differ from parked."""

    lines: Lines
    toggles: int
    driven: int


@dataclass(frozen=True)
class Load:
    """The toggles of all beats, the most in one beat (0 without beats), and the driven lines of all beats.

    `noisy` has the positions of the beats in which more than NOISE_LIMIT lines toggle, in ascending order.
    """

    toggles: int
    peak: int
    driven: int
    noisy: list[int]
    inverted_beats: int


@dataclass(frozen=True)
class Report:
    """`plain_load` is what the load would be if no word were inverted."""

    beats: list[Beat]
    load: Load
    plain_load: Load


def pre(width: int, goal: Goal, words: list[Optional[int]]) -> bool:
    return 0 <= width <= MAX_WIDTH


def _parked(width: int) -> Lines:
    return Lines((1 << width) - 1, False)


def _distance(one: Lines, other: Lines) -> int:
    count = 0 if one.inverted == other.inverted else 1
    different = one.data ^ other.data
    while different:
        different &= different - 1
        count += 1
    return count


def _plain(word: Optional[int], width: int) -> Lines:
    parked = _parked(width)
    if word is None:
        return parked
    return Lines(word & parked.data, False)


def _cheaper(plain: Lines, reference: Lines, width: int) -> Lines:
    inverted = Lines(plain.data ^ _parked(width).data, True)
    if _distance(reference, inverted) < _distance(reference, plain):
        return inverted
    return plain


def _choose(width: int, goal: Goal, words: list[Optional[int]]) -> list[Lines]:
    states: list[Lines] = []
    reference = _parked(width)
    for word in words:
        lines = _plain(word, width)
        if word is not None:
            lines = _cheaper(lines, reference, width)
        states.append(lines)
        if goal is Goal.FEW_TOGGLES:
            reference = lines
    return states


def _measure(states: list[Lines], width: int) -> list[Beat]:
    beats: list[Beat] = []
    parked = _parked(width)
    before = parked
    for lines in states:
        beats.append(Beat(lines, _distance(before, lines), _distance(parked, lines)))
        before = lines
    return beats


def _load(beats: list[Beat]) -> Load:
    toggles = peak = driven = 0
    noisy: list[int] = []
    for position, beat in enumerate(beats):
        toggles += beat.toggles
        peak = max(peak, beat.toggles)
        driven += beat.driven
        if beat.toggles > NOISE_LIMIT:
            noisy.append(position)
    inverted_beats = sum(1 for beat in beats if beat.lines.inverted)
    return Load(toggles, peak, driven, noisy, inverted_beats)


def transmit(width: int, goal: Goal, words: list[Optional[int]]) -> Report:
    """Return a beat for each word, of which the low `width` bits count, and the load with and without inversion."""
    beats = _measure(_choose(width, goal, words), width)
    plain_beats = _measure([_plain(word, width) for word in words], width)
    return Report(beats, _load(beats), _load(plain_beats))


def check(candidate: Callable[[int, Goal, list[Optional[int]]], Report]) -> bool:
    assert candidate(4, Goal.FEW_TOGGLES, []) == Report([], Load(0, 0, 0, [], 0), Load(0, 0, 0, [], 0))
    beats = [Beat(Lines(15, True), 1, 1), Beat(Lines(12, True), 2, 3), Beat(Lines(15, False), 3, 0)]
    assert candidate(4, Goal.FEW_TOGGLES, [0, 3, None]) == Report(beats, Load(6, 3, 4, [], 2), Load(8, 4, 6, [0], 0))
    assert candidate(4, Goal.FEW_DRIVEN, [0, 19]).beats == [beats[0], Beat(Lines(3, False), 3, 2)]
    assert candidate(3, Goal.FEW_TOGGLES, [-7]).beats == [Beat(Lines(1, False), 2, 2)]
    return True


if __name__ == "__main__":
    assert check(transmit)
