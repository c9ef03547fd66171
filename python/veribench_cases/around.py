"""Cases around the constants of another file, which may single out inputs that no sample would meet."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import Callable, TypeVar, Union

from .cases import cases_json
from .classes.sequences import MAX_RUN
from .classes.study import constant_trials
from .dials import with_integers
from .growth import longest
from .mutation import replaced
from .placing import placed, with_length
from .pool import Pool, Trial, is_tiny
from .search import sample
from .shapes import fits
from .subject import Subject
from .values import MAX_BITS, Args, Json, node
from .vocabulary import Vocabulary

MAX_CONSTANTS = 64
MAX_LENGTH = 2000
VALID = 360
INVALID = 40
MAX_TRIES = 1500

Constant = Union[int, str]
T = TypeVar("T")


def interleaved(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    for turn in itertools.zip_longest(*streams):
        yield from (item for item in turn if item is not None)


def _base(pool: Pool) -> Args:
    draw = pool.drawer("tiny")
    return pool.parent(draw) or tuple(draw.value(shape, 2) for shape in pool.entry.shapes)


def _first_valid(pool: Pool, make: Callable[[], Args | None], keep: Callable[[Args], bool], lane: str) -> Trial | None:
    """Tries several surroundings for the constant."""
    trial = None
    for _ in range(4):
        args = make()
        trial = trial if args is None else pool.offer(args, lane, keep=keep)
        if trial and trial.outcome[0] != "invalid":
            break
    return trial


def as_value(pool: Pool, constant: Constant, place: int, lane: str = "constant") -> Iterator[Trial | None]:
    draw, shape = pool.drawer("tiny"), pool.entry.shapes[place]
    mark = repr(constant).strip("'\"")

    def make(variant: int) -> Args | None:
        base = _base(pool)
        options = list(placed(constant, base[place], shape, draw))
        return replaced(base, place, options[variant % len(options)]) if options else None

    for variant in range(6) if make(0) else ():
        yield _first_valid(pool, lambda: make(variant), lambda args: mark in repr(args[place]), lane)


def as_length(pool: Pool, length: int, place: int) -> Iterator[Trial | None]:
    draw, shape = pool.drawer("long"), pool.entry.shapes[place]

    def make() -> Args | None:
        base = _base(pool)
        value = with_length(length, base[place], shape, draw)
        return None if value is None else replaced(base, place, value)

    for _ in range(2 if length <= 100 else 1):
        yield _first_valid(
            pool, make, lambda args: longest(args[place : place + 1]) == length, f"length{length // 500}"
        )


def _alone(pool: Pool, constant: Constant) -> Iterator[Trial]:
    places = range(len(pool.entry.params))
    streams = [as_value(pool, constant, place) for place in places]
    if isinstance(constant, int) and 5 < constant <= MAX_LENGTH:
        streams += [as_length(pool, constant, place) for place in places]
    return interleaved(streams)


def _together(pool: Pool, constants: list[Constant]) -> Iterator[Trial]:
    """Constants that stand next to each other in the file, as a whole list or as all the arguments; then any others."""
    shapes = pool.entry.shapes

    def filled(row: tuple[Constant, ...]) -> Iterator[Args]:
        base = _base(pool)
        lists = [
            (i, v) for i, s in enumerate(shapes) for v in (node(t, row) for t in ("list", "set", "tuple")) if fits(v, s)
        ]
        places = [i for i, shape in enumerate(shapes) if any(fits(constant, shape) for constant in row)]
        if len(places) == len(row) and all(fits(constant, shapes[i]) for i, constant in zip(places, row)):
            yield tuple(dict(zip(places, row)).get(i, arg) for i, arg in enumerate(base))
        yield from (replaced(base, i, value) for i, value in lists)
        for i, j in itertools.permutations(range(len(shapes)), 2):
            rest, last = (row[:-1], row[-1]) if i < j else (row[1:], row[0])
            if fits(node("list", rest), shapes[i]) and fits(last, shapes[j]):
                yield replaced(replaced(base, i, node("list", rest)), j, last)
        if all(isinstance(constant, int) for constant in row):
            if pool.tags & {"tuple", "record"}:
                yield from with_integers(base, row)
            if "bytes" in pool.tags and all(0 <= constant < 256 for constant in row):
                yield from (replaced(base, i, bytes(row)) for i, shape in enumerate(shapes) if shape.tag == "bytes")
        elif all(isinstance(constant, str) and len(constant) == 1 for constant in row):
            yield from (replaced(base, i, "".join(row)) for i, shape in enumerate(shapes) if fits("".join(row), shape))

    groups = [constants, *([c for c in constants if type(c) is cls] for cls in (int, str))]
    runs = [tuple(g[i : i + n]) for n in range(2, 9) for g in groups for i in range(len(g) - n + 1)]
    runs = sorted(dict.fromkeys(runs), key=lambda row: (any(map(_is_common, row)), max(len(row), len(shapes), 4)))
    rare = sorted(constants, key=_is_common)
    mixes = [itertools.product(rare[:count], repeat=n) for n, count in ((2, 12), (3, 5), (4, 3))]
    for row in interleaved([iter(runs), *mixes]):
        yield from (pool.attempt(args, "constant") for args in filled(row))


def _is_common(constant: Constant) -> bool:
    """The hidden cases are full of these already."""
    return isinstance(constant, int) and is_tiny(constant)


def _neighbours(constant: Constant) -> list[Constant]:
    if isinstance(constant, int):
        return [constant + 1, constant - 1, -constant]
    return [constant + constant[-1:], constant[:-1], constant.swapcase()]


def _trials(pool: Pool, constants: list[Constant]) -> Iterator[Trial]:
    rare = [constant for constant in constants if not _is_common(constant)]
    near = [neighbours[i] for i in range(3) for neighbours in map(_neighbours, rare)]
    near += [constant + step for step in (0, 1) for constant in constants if _is_common(constant)]
    exact = interleaved(_alone(pool, constant) for constant in rare)
    others = interleaved(_alone(pool, constant) for constant in dict.fromkeys(near) if constant not in rare)
    return interleaved([exact, others, _together(pool, constants)])


def cases_around(subject: Subject, ints: list[str], strings: list[str]) -> list[Json]:
    numbers = [number for number in (int(text) for text in ints if len(text) <= 2000) if number.bit_length() < MAX_BITS]
    texts = [text for text in strings if len(text) <= MAX_LENGTH and not any("\ud800" <= c <= "\udfff" for c in text)]
    constants = list(dict.fromkeys([*numbers, *texts]))
    kept = set(sorted(constants, key=_is_common)[:MAX_CONSTANTS])
    constants = [constant for constant in constants if constant in kept]
    entries = subject.plain_entries()
    found = []
    for entry in entries if constants else ():
        pool = sample(entry, Vocabulary(entry, subject.source))
        valid: dict[int, Trial] = {}
        invalid: dict[int, Trial] = {}
        for trial in itertools.islice(_trials(pool, constants), MAX_TRIES):
            if trial.outcome[0] != "unknown":
                (valid if trial.valid else invalid)[id(trial)] = trial
            if len(valid) >= VALID:
                break
        chosen = [*valid.values(), *list(invalid.values())[:INVALID]]
        found += [(entry.name, trial, "constant") for trial in chosen]
    if subject.on_objects and constants:
        rare = [constant for constant in constants if not _is_common(constant)]
        near = [number + step for step in (1, -1) for number in rare if isinstance(number, int)]
        lengths = sorted({number for number in constants if isinstance(number, int) and 5 < number <= MAX_RUN})
        found += constant_trials(subject.on_objects, subject.source, [*constants, *near], lengths[:8])
    return cases_json(found)
