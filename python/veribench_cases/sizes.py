"""Cases in which a constant is a size: a length, a count of digits or bits, or a limit on divisors."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import Any

from .around import MAX_LENGTH, as_length, as_value, interleaved
from .cases import cases_json
from .classes.sequences import limits, vocabulary_of
from .classes.study import constant_trials
from .pool import Pool, Trial
from .search import sample, spread
from .subject import Subject
from .values import MAX_BITS, Json
from .vocabulary import Vocabulary

MAX_CONSTANTS = 40
MAX_DIVISOR = 10**6


def _prime_above(number: int) -> int:
    return next(n for n in itertools.count(number + 1) if all(n % d for d in range(2, math.isqrt(n) + 1)))


def _numbers(size: int) -> Iterator[tuple[str, int]]:
    """Each with its lane, so that a function that is slow on one sort still has steps for the others."""
    if size < MAX_DIVISOR:
        yield from (("squares", size * size), ("squares", _prime_above(size) ** 2))
    if size <= MAX_LENGTH:
        yield from (("digits", number) for number in (10**size, 10**size - 1, 10 ** (size - 1), -(10**size)))
    if 8 <= size < MAX_BITS:
        yield from (("bits", number) for number in (2**size, 2**size - 1))


def _trials(pool: Pool, size: int, is_own: bool) -> Iterator[Trial]:
    """Another file's constants are lengths in `cases_around` already."""
    places = range(len(pool.entry.params))
    streams: list[Iterator[Any]] = [
        itertools.islice(as_value(pool, number, place, lane), 2)
        for lane, number in _numbers(size)
        if number.bit_length() < MAX_BITS
        for place in places
    ]
    if is_own and 5 < size < MAX_LENGTH:
        streams += [as_length(pool, size + step, place) for step in (0, 1, -1) for place in places]
    return interleaved(streams)


def cases_of_sizes(subject: Subject, ints: list[str]) -> list[Json]:
    """For these constants and the module's own."""
    given = [int(text) for text in ints if len(text) < 10]
    found = []
    for entry in subject.plain_entries():
        words = Vocabulary(entry, subject.source)
        sizes = sorted({abs(number) for number in given + words.constants if 2 < abs(number) < MAX_DIVISOR})
        if not sizes:
            continue
        pool = sample(entry, words)
        for size in spread(sizes, MAX_CONSTANTS):
            trials = _trials(pool, size, size in words.constants)
            found += [(entry.name, trial, "constant") for trial in trials if trial.valid]
    if subject.on_objects:
        sizes = spread(limits(vocabulary_of(subject.on_objects, subject.source), given), 8)
        numbers: list[int | str] = [n for size in sizes for _, n in _numbers(size) if n.bit_length() < MAX_BITS]
        found += constant_trials(subject.on_objects, subject.source, numbers, sizes) if sizes else []
    return cases_json(found)
