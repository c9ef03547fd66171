"""Chooses cases from the steps of a search. A case compares only its last call, and costs its whole history."""

from __future__ import annotations

import collections
import random
from collections.abc import Iterator
from typing import Any

from ..values import leaves
from .histories import ObjectEntry, is_ascii, is_history
from .steps import Step

HIDDEN = 100
INVALID = 12
# For each class. The first is the length of the arguments' `repr`, which is about two thirds of their JSON's.
FURTHER_TEXT = 1_600_000
FURTHER = 3500
# How many earlier calls a case is credited with showing.
LOOKBACK = 8


class CaseSelector:
    def __init__(self, steps: list[Step], witnesses: list[Step]) -> None:
        self.witnesses = witnesses
        self.rng = random.Random(0)
        self._scalars: dict[Step, frozenset] = {}
        self._keys: dict[Any, int] = {}
        self._key: dict[Step | None, int] = {None: -1}
        distinct: dict[int, Step] = {}
        for step in steps:
            key = (self._key[step.parent], step.entry.name, repr(step.own))
            distinct.setdefault(self._key.setdefault(step, self._keys.setdefault(key, len(self._keys))), step)
        self.steps = sorted(distinct.values(), key=lambda step: step.total)

    def _scalars_of(self, step: Step) -> frozenset:
        """Those that it took and gave."""
        if step not in self._scalars:
            result = [step.outcome[1]] if step.outcome[0] == "value" else []
            given = [arg for arg in step.own if not is_history(arg)]
            self._scalars[step] = frozenset(leaves([*given, *result])) - {None}
        return self._scalars[step]

    def _own_marks(self, step: Step) -> Iterator[Any]:
        yield from step.features
        yield from (("kind", step.kind), ("size", int(step.size).bit_length()))
        yield ("ascii", is_ascii(arg for i, arg in enumerate(step.args) if i not in step.entry.holders))

    def _rare_marks(self, step: Step) -> Iterator[Any]:
        """A rare situation that an earlier call met, with how this call went."""
        yield step.path
        for distance, earlier in zip(range(LOOKBACK), step.earlier()):
            if earlier.rare_marks:
                yield (earlier.rare_marks[-1], step.entry, step.kind, min(distance, 3))

    def _pair_marks(self, step: Step) -> Iterator[Any]:
        """What an earlier call did, together with how this one might show it."""
        scalars = self._scalars_of(step)
        yield step.path
        for distance, earlier in zip(range(LOOKBACK), step.earlier()):
            related = not scalars.isdisjoint(self._scalars_of(earlier))
            yield (earlier.path, step.entry, step.kind, min(distance, 2), related)
            if related and distance and step.parent:
                yield (earlier.path, step.parent.path, step.entry, step.kind)

    def _covering(self, steps: list[Step], marks: Any, times: int = 1) -> list[list[Step]]:
        """The smallest steps that show each mark; then those that show one a second time, and so on."""
        counts: collections.Counter = collections.Counter()
        rounds: list[list[Step]] = [[] for _ in range(times)]
        for step in steps:
            own = list(marks(step))
            least = min(map(counts.__getitem__, own))
            if least < times:
                rounds[least].append(step)
                counts.update(own)
        return rounds

    def _shuffled(self, steps: list[Step]) -> list[Step]:
        """The shorter tend to come first."""
        return sorted(steps, key=lambda step: (step.depth + 2) * (0.15 + self.rng.random()))

    def hidden(self, entry: ObjectEntry) -> list[Step]:
        own = [step for step in self.steps if step.entry is entry]
        valid = [step for step in own if step.valid]
        chosen: dict[Step, None] = {}

        def take(steps: list[Step], count: int) -> None:
            chosen.update(dict.fromkeys([step for step in steps if step not in chosen][: max(count, 0)]))

        modest = [step for step in valid if step.depth <= 24]
        take([step for step in valid if step.lane == "test"], 16)
        take(self._covering(valid, self._own_marks)[0], HIDDEN)
        take([step for step in reversed(self.witnesses) if step.entry is entry], 40)
        take(valid, 12)
        take(self._shuffled([step for step in valid if 10 <= step.depth <= 70]), 6)
        pairs = self._covering(modest, self._pair_marks)[0]
        take(pairs, (HIDDEN - len(chosen)) // 2)
        take(self._shuffled(pairs), HIDDEN - len(chosen))
        take(self._shuffled(modest), HIDDEN - len(chosen))
        invalid = [step for step in own if step.outcome[0] == "invalid"]
        take(self._covering(invalid, self._own_marks)[0] + invalid, INVALID)
        return list(chosen)

    def further(self, taken: set[Step], classes: float) -> list[Step]:
        valid = [step for step in self.steps if step.valid and step not in taken and step.lane != "run"]
        # A call that returns nothing shows only that it did not raise.
        silent = {step for step in valid if step.outcome == ("value", None) and step.entry.returns.tag == "none"}
        telling = [step for step in valid if step not in silent]
        long = [step for step in telling if step.lane == "long"]
        groups = [
            ([step for step in self.witnesses if step not in taken], 1.0),
            ([step for step in valid if step.lane == "test"], 0.1),
            (self._covering(valid, lambda step: [step.path])[0], 0.2),
            (self._shuffled(self._covering(long, lambda step: [(step.path, step.depth)])[0]), 0.25),
            (self._shuffled([step for step in valid if step.lane == "cycle" and step.depth <= 24]), 0.25),
            (self._shuffled(self._covering(telling, self._rare_marks)[0]), 0.35),
            *((self._shuffled(steps), 1.0) for steps in self._covering(telling, self._pair_marks, 3)),
            (self._shuffled([step for step in telling if step.depth <= 24]), 1.0),
        ]
        chosen: dict[Step, None] = {}
        room = FURTHER_TEXT * classes
        for steps, share in groups:
            floor = room - FURTHER_TEXT * classes * share
            for step in steps:
                if room < max(floor, 0) + 200 or len(chosen) >= FURTHER * classes:
                    break
                cost = 80 + len(repr(step.args)) + len(repr(step.outcome))
                if step not in chosen and room - cost >= max(floor, 0):
                    chosen[step], room = None, room - cost
        return list(chosen)
