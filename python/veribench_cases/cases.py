"""The hidden cases of a module."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from .calling import outcome_json
from .classes.code import reached_names
from .classes.histories import history_json
from .classes.study import Study
from .comparisons import watching
from .further import find_further
from .growth import find_long
from .mutation import mutated, replaced
from .pool import Pool, Trial
from .reach import complete_reach
from .search import search, spread
from .selection import select
from .shapes import fits
from .subject import Subject
from .values import Json
from .vocabulary import Vocabulary

# So that the work grows with the number of entries, and not with its square.
MAX_FEEDERS = 4


def _feeders(consumer: Pool, pools: list[Pool]) -> list[Pool]:
    """The entries whose answers it can take; the nearest in the source, as an encoder is to its decoder."""

    def can_feed(producer: Pool) -> bool:
        answers = (trial.outcome[1] for trial in producer.valid if trial.outcome[0] == "value")
        return any(fits(answer, shape) for answer in answers for shape in consumer.entry.shapes)

    nearest = sorted(pools, key=lambda pool: abs(pools.index(pool) - pools.index(consumer)))[1:]
    return list(itertools.islice(filter(can_feed, nearest), MAX_FEEDERS))


def _feed(producer: Pool, consumer: Pool, trials: list[Trial]) -> None:
    """One entry's answers as another's arguments, as they are and slightly spoilt."""
    draw, shapes = consumer.drawer("tiny"), consumer.entry.shapes
    for trial in spread(sorted((t for t in trials if t.outcome[0] == "value"), key=lambda t: t.size), 90):
        output = trial.outcome[1]
        # What the two share by name, such as a key, stays the same.
        shared = dict(zip(producer.entry.params, trial.args))
        for i in [i for i, shape in enumerate(shapes) if fits(output, shape)][:2]:
            others = consumer.parent(draw) or tuple(draw.value(shape, 2) for shape in shapes)
            args = tuple(
                shared[name] if name in shared and fits(shared[name], shape) else other
                for name, shape, other in zip(consumer.entry.params, shapes, others)
            )
            consumer.attempt(replaced(args, i, output), "output")
            consumer.attempt(replaced(args, i, mutated(output, shapes[i], draw)), "corrupt")


def cases_json(found: Iterable[tuple[str, Trial, str]]) -> list[Json]:
    """From entry names, trials and origins; smallest first."""
    shared: dict[int, Json] = {}
    return [
        {
            "entry": name,
            "args": [history_json(arg, shared) for arg in trial.args],
            "outcome": outcome_json(trial.outcome),
            "origin": origin,
        }
        for name, trial, origin in sorted(found, key=lambda case: (round(case[1].size, 9), case[0], repr(case[1].args)))
    ]


def inputs(subject: Subject) -> Json:
    """`Inputs` in src/python/types.ts."""
    source = subject.source
    entries = subject.plain_entries()
    roots = [name for entry in entries for name in (entry.name, entry.precondition) if name]
    with watching(source, subject.scope, reached_names(source, roots)):
        pools = [search(entry, Vocabulary(entry, source)) for entry in entries]
    for pool in pools:
        find_long(pool)
    own = {pool: list(pool.valid) for pool in pools}
    feeders = {pool: _feeders(pool, pools) for pool in pools}
    for producer, consumer in itertools.permutations(pools, 2):
        if producer in feeders[consumer]:
            _feed(producer, consumer, own[producer])
    chosen = {pool: select(pool) for pool in pools}
    further = {pool: find_further(pool) for pool in pools}
    missed = []
    if subject.on_objects:
        study = Study(subject.on_objects, subject.tests.usage.events, source, subject.scope)
        chosen, further, missed = {**chosen, **study.chosen}, {**further, **study.further}, study.missed
    reach, pools = complete_reach(source, subject.scope, chosen), list(chosen)
    reach["missed"] += missed
    return {
        "cases": cases_json(
            (pool.entry.name, trial, "test" if trial.lane == "test" else "generated")
            for pool in pools
            for trial in chosen[pool]
        ),
        "further": cases_json((pool.entry.name, trial, "generated") for pool in pools for trial in further[pool]),
        "reach": reach,
    }
