"""The shortest history that leads to each situation, for later sequences to go on from."""

from __future__ import annotations

import collections
import random
from typing import Any

from .steps import LiveObject, Step

# A situation counts as rare until it has been reached more often than this.
RARE = 4
MAX_DEPTH = 48
# Each step closer to a limit is a situation of its own.
MAX_GAP = 12
# An object that is passed as an argument is no larger than this.
MAX_ARGUMENT = 70


class Corpus:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self._shortest: dict[Any, Step] = {}
        self._met: collections.Counter = collections.Counter()
        # The situations of each sort, so that a sort with many does not crowd out the others.
        self._sorts: dict[str, list[Any]] = {}
        self.objects: dict[str, list[Step]] = {}

    def note(self, live: LiveObject) -> None:
        step, cls = live.last, live.history[1]
        marks: list[tuple] = [("branch", feature) for feature in step.features]
        marks += [("state", cls, *part) for part in enumerate(live.snapshot.outline)]
        if step.changed or step.made:
            marks += [("change", step.path, *part) for part in enumerate(step.before)]
            marks += [("gap", site, int(gap)) for site, gap in step.gaps.items() if abs(gap) <= MAX_GAP]
            earlier = (old.path for old in step.earlier() if old.changed)
            marks.append(("order", step.path, next(earlier, None)))
        for mark in marks:
            met = self._met[mark] = self._met[mark] + 1
            if met == 1:
                self._sorts.setdefault(mark[0], []).append(mark)
            if met == 1 or step.total < self._shortest[mark].total:
                self._shortest[mark] = step
            if met <= RARE and step.lane != "run":
                step.rare_marks.append(mark)
        if step.total < MAX_ARGUMENT and step.lines < 2000:
            self.objects.setdefault(cls, []).append(step)

    def start(self) -> Step | None:
        """Most often in a situation that has seldom come up."""
        if not self._sorts:
            return None
        marks = self.rng.choices(self.rng.choice(list(self._sorts.values())), k=5)
        mark = min(marks, key=lambda mark: (self._shortest[mark].depth > MAX_DEPTH, self._met[mark]))
        self._met[mark] += 1
        return self._shortest[mark] if self._shortest[mark].depth <= MAX_DEPTH else None

    def near_turning(self) -> Step | None:
        """A call that came close to turning a comparison, most often one that is seldom made."""
        by_site: dict[int, list[Any]] = {}
        for mark in self._sorts.get("gap", []):
            if self._shortest[mark].depth <= MAX_DEPTH:
                by_site.setdefault(mark[1], []).append(mark)
        if not by_site:
            return None
        groups = list(by_site.values())
        marks = self.rng.choices(groups, [sum(self._met[mark] for mark in group) ** -0.5 for group in groups])[0]
        return self._shortest[self.rng.choices(marks, [1 / (1 + abs(mark[2])) for mark in marks])[0]]
