"""Fills a pool with inputs of every sort but long ones. `selection` takes a share from each sort's lane."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Callable, TypeVar

from . import standard_values
from .boundaries import find_boundaries
from .calling import Entry
from .drawing import MAGNITUDES, UNICODE
from .matches import find_matches
from .mutation import crossed, mutant, related, replaced
from .placing import placed
from .pool import Pool, is_tiny
from .shapes import within
from .smallest import diagonal, smallest
from .standard import FIELDS
from .values import Args, Value, leaves
from .vocabulary import Vocabulary

T = TypeVar("T")


def spread(items: Sequence[T], count: int) -> list[T]:
    return list(items) if len(items) <= count else [items[i * len(items) // count] for i in range(count)]


def _until(pool: Pool, wanted: int, tries: int, step: Callable[[], object]) -> None:
    """Stops at so many new valid inputs."""
    goal = len(pool.valid) + wanted
    for _ in range(tries):
        if len(pool.valid) >= goal:
            return
        step()


def _draw(pool: Pool, scale: str | int, lane: str, keep: Callable[[Args], bool] | None = None) -> None:
    draw, shapes = pool.drawer(scale), pool.entry.shapes
    shared = draw.length() if draw.chance(0.3) else None
    args = tuple(draw.value(shape, draw.length() if shared is None else shared) for shape in shapes)
    if len(args) > 1 and draw.chance(0.25):
        args = related(args, shapes, draw)
    if keep is None or keep(args):
        pool.offer(args, lane, keep=keep)


def _mutate(pool: Pool, scale: str) -> None:
    draw = pool.drawer(scale)
    parents = [parent for parent in (pool.parent(draw) for _ in range(3 if scale == "tiny" else 1)) if parent]
    if parents:
        parent = next((args for args in parents if all(map(is_tiny, args))), parents[0])
        if draw.chance(0.2):
            child = crossed(parent, pool.parent(draw), pool.entry.shapes, draw)
        else:
            child = mutant(parent, pool.entry.shapes, draw)
        if len(repr(child)) < 600:  # long inputs have lanes of their own
            pool.offer(child, "mutant", tries=1)


def place(pool: Pool, constant: Value, lane: str) -> None:
    draw = pool.drawer("tiny")
    parent = pool.parent(draw)
    if parent:
        options = [
            (i, value)
            for i, shape in enumerate(pool.entry.shapes)
            for value in placed(constant, parent[i], shape, draw)
        ]
        if options:
            pool.offer(replaced(parent, *draw.pick(options)), lane, keep=lambda args: str(constant) in repr(args))


def _begin(entry: Entry, vocabulary: Vocabulary, count: int) -> Pool:
    pool = Pool(entry, vocabulary)
    for args in entry.examples[: count // 2] + spread(entry.examples[count // 2 :], count // 2):
        pool.attempt(args, "test")
    goal = len(pool.valid) + count * 4 // 5
    for args in itertools.islice(diagonal([smallest(shape, vocabulary.basic) for shape in entry.shapes]), count * 3):
        pool.attempt(args, "smallest")
        if len(pool.valid) >= goal:
            break
    return pool


def sample(entry: Entry, vocabulary: Vocabulary) -> Pool:
    """A quick look."""
    pool = _begin(entry, vocabulary, 20)
    _until(pool, 14, 40, lambda: _draw(pool, "tiny", "tiny"))
    _until(pool, 8, 20, lambda: _draw(pool, "medium", "tiny"))
    _until(pool, 8, 20, lambda: _mutate(pool, "tiny"))
    return pool


def _find_constants(pool: Pool) -> None:
    words = pool.vocabulary
    numbers = (
        [n + step for n in words.constants if not is_tiny(n) for step in (0, -1, 1)] if pool.tags - {"str"} else []
    )
    constants = [*spread(numbers, 60), *spread(words.literals if pool.tags & {"str", "bytes"} else [], 30)]
    for constant in constants * (3 if len(constants) < 30 else 1):
        place(pool, constant, "constant")


def _find_thresholds(pool: Pool) -> None:
    """At and beside each decimal, date or the like that the module has."""
    for name in sorted({shape.name for shape in within(pool.entry.shapes)}.intersection(FIELDS)):
        for value in pool.vocabulary.standard(name):
            for near in (value, value, value, *itertools.islice(standard_values.neighbours(value), 4)):
                place(pool, near, "threshold")


def _sweep(pool: Pool) -> None:
    """A lone integer has few tiny values, and its rare answers (a prime, a power) are found by counting."""
    if [shape.tag for shape in pool.entry.shapes] == ["int"]:
        powers = [base**exponent for base, top in ((2, 66), (10, 20), (3, 12)) for exponent in range(3, top)]
        for number in [*range(-20, 257), *(n * n for n in range(17, 40)), *powers]:
            pool.attempt((number,), "medium")


def _find_big(pool: Pool) -> None:
    for magnitude in MAGNITUDES if pool.tags & {"int", "float"} else ():

        def is_big(args: Args) -> bool:
            return any(type(leaf) in (int, float) and abs(leaf) >= magnitude - 1 for leaf in leaves(args))

        for constant in (magnitude - 1, magnitude, -magnitude - 1):
            place(pool, constant, "big")
        _until(pool, 4, 8, lambda: _draw(pool, magnitude, "big", is_big))


def _find_unicode(pool: Pool) -> None:
    if "str" in pool.tags:
        for char in UNICODE:
            place(pool, char, "unicode")
        _until(pool, 10, 20, lambda: _draw(pool, "unicode", "unicode"))


def search(entry: Entry, vocabulary: Vocabulary) -> Pool:
    pool = _begin(entry, vocabulary, 60)
    _find_thresholds(pool)
    _until(pool, 110, 260, lambda: _draw(pool, "tiny", "tiny"))
    find_matches(pool)
    _until(pool, 90, 200, lambda: _mutate(pool, "tiny"))
    _find_constants(pool)
    _until(pool, 70, 150, lambda: _draw(pool, "medium", "medium"))
    find_boundaries(pool)
    _until(pool, 90, 220, lambda: _mutate(pool, "medium"))
    for _ in range(4):
        # More effort only where valid inputs, or those with some kind of answer, are scarce.
        commonest = sorted(map(len, pool.by_kind.values()), reverse=True)
        if len(pool.valid) < 260 or sum(commonest[1:]) < 70 and len(commonest) > 1:
            _until(pool, 60, 120, lambda: _mutate(pool, "tiny"))
            _until(pool, 60, 120, lambda: _mutate(pool, "medium"))
    find_matches(pool)
    _find_big(pool)
    _sweep(pool)
    _find_unicode(pool)
    return pool
