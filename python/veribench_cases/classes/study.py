"""The inputs of the entries that take or make objects."""

from __future__ import annotations

import itertools
from typing import Any

from ..further import find_further
from ..mutation import replaced
from ..placing import placed, with_length
from ..pool import Pool, Trial
from ..search import sample, search, spread
from ..selection import select
from ..source import Source
from ..values import Args
from .histories import ObjectEntry
from .selection import CaseSelector
from .recording import Event
from .rewrites import repeat_cycles, rewrite_histories
from .sequences import Search, limits, vocabulary_of, watched
from .steps import Step
from .witnesses import find_witnesses

# For each class, in calls (see `Search.effort`).
EFFORT = 12_000
WITNESS_EFFORT = 12_000
LONG_EFFORT = 4_000
REWRITE_EFFORT = 4_000
# Effort grows with the classes up to this many. Ten entries count as one class.
MAX_CLASSES = 3
MAKER_CASES = 100
CONSTANT_CASES = 500


def _seeds(pool: Pool) -> list[Args]:
    made = [trial for trial in pool.valid if trial.outcome[0] == "value"]
    modest = [trial for trial in made if trial.size < 24] or made
    return [trial.args for trial in (*modest, *(t for t in pool.pioneers * 8 if t.outcome[0] == "value"))]


def _trials(steps: list[Step]) -> list[Trial]:
    return list({repr(step.args): step.trial() for step in steps}.values())


class Study:
    """`chosen` and `further` are by pool, as for the other entries. `missed` adds to `Reach.missed`."""

    def __init__(self, entries: list[ObjectEntry], events: list[Event], source: Source, scope: dict[str, Any]) -> None:
        words = vocabulary_of(entries, source)
        classes = min(max(len({entry.makes for entry in entries if entry.makes}), len(entries) / 10), MAX_CLASSES)
        with watched(entries, source, scope):
            makers = {entry: search(entry, words) for entry in entries if not entry.holders}
            found = Search(entries, words, {entry: _seeds(pool) for entry, pool in makers.items()})
            found.run_tests(events)
            found.explore(EFFORT * classes * 0.7)
            rewrite_histories(found, REWRITE_EFFORT * classes)
            repeat_cycles(found, REWRITE_EFFORT * classes)
            found.try_unicode()
            found.run_long([*spread(limits(words), 6), 20, 40], LONG_EFFORT * classes)
            found.explore(EFFORT * classes * 0.3)
            witnesses = find_witnesses(found, source, scope, WITNESS_EFFORT * classes)
        self.chosen = {pool: _fewer(select(pool)) for pool in makers.values()}
        self.further = {pool: spread(find_further(pool) + pool.valid, 300) for pool in makers.values()}
        selector = CaseSelector(found.steps, witnesses)
        hidden = {entry: selector.hidden(entry) for entry in entries if entry.holders}
        further = selector.further({step for steps in hidden.values() for step in steps}, classes)
        for entry, steps in hidden.items():
            pool = Pool(entry, words)
            self.chosen[pool], self.further[pool] = _trials(steps), _trials([s for s in further if s.entry is entry])
            pool.trials = {repr(trial.args): trial for trial in self.chosen[pool]}
            pool.valid = [trial for trial in self.chosen[pool] if trial.valid]
        strays = {step.entry.name for step in found.steps if step.valid and set(step.changed) - {step.entry.receiver}}
        self.missed = [f"no input showed what `{name}` changes on rare inputs" for name in sorted(strays)]


def _fewer(trials: list[Trial]) -> list[Trial]:
    """What a new object is shows in the cases of its methods."""
    valid = [trial for trial in trials if trial.valid]
    kept = [trial for trial in valid if trial.lane == "test"][:16] + spread(valid, MAKER_CASES - 16)
    return list({id(trial): trial for trial in kept}.values()) + [trial for trial in trials if not trial.valid][:16]


def constant_trials(
    entries: list[ObjectEntry], source: Source, constants: list[int | str], sizes: list[int]
) -> list[tuple[str, Trial, str]]:
    """Sequences with each constant as an argument of each entry, and with each size as a length or a count of calls."""
    words = vocabulary_of(entries, source)
    found = Search(entries, words, {entry: _seeds(sample(entry, words)) for entry in entries if not entry.holders})
    found.explore(400)
    groups: list[list[Step]] = []
    wanted = [(constant, False) for constant in constants] + [(size, True) for size in sizes if size <= 300]
    for (constant, is_length), entry in itertools.product(wanted, entries):
        for place in range(len(entry.params)) if found.effort < EFFORT else ():
            start = len(found.steps)
            if place not in entry.holders and _try_constant(found, entry, place, constant, is_length):
                groups.append([step for step in found.steps[start:] if step.lane == "constant"])
    for size in sizes:
        start = len(found.steps)
        found.run_long([size], LONG_EFFORT / len(sizes) + 2 * size)
        long = [step for step in found.steps[start:] if step.lane == "long" and size - 1 <= step.depth]
        groups.append(spread(long, 3000 // size + 1))
    turns = (step for turn in itertools.zip_longest(*groups) for step in turn if step and step.valid)
    distinct = {(step.entry.name, repr(step.args)): step for step in itertools.islice(turns, CONSTANT_CASES)}
    return [(step.entry.name, step.trial(), "constant") for step in distinct.values()]


def _try_constant(found: Search, entry: ObjectEntry, place: int, constant: Any, is_length: bool) -> bool:
    chooser, live = found.chooser(), None
    if entry.place is not None and not entry.makes:
        live = found.begin_for(entry, chooser, "walk")
        if live is None:
            return False
        for _ in range(found.rng.randrange(4)):
            found.act(found.rng.choice(found.users(live)), live, chooser, "walk")
    args, shape = found.draw(entry, live, chooser), entry.shapes[place]
    if args is None:
        return False
    if is_length:
        value = with_length(constant, args[place], shape, chooser.draw)
    else:
        value = next(placed(constant, args[place], shape, chooser.draw), None)
    if value is None:
        return False
    args = replaced(args, place, value)
    if live:
        found.apply(entry, args, live, chooser, "constant")
    else:
        live = found.start(entry, args, "constant")
        chooser.remember_creation(entry, args)
    if live:
        # So that the calls that follow ask about it.
        chooser.seen = [value]
        chooser.styles = dict.fromkeys((name for user in found.users(live) for name in user.params), "seen")
        found.ask(live, chooser, found.users(live), "constant", 2)
        found.walk(live, chooser, 2, "constant")
    return True
