"""Looks for a sequence that tells each small edit of a method from the method itself.

A slip often spoils the state at once and shows only several calls later, which no branch points to.
"""

from __future__ import annotations

import ast
import contextlib
import copy
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..calling import bounded, call
from ..edits import Edit, apply_edit, edits_in
from ..guards import Guard
from ..search import spread
from ..source import Source
from .code import compile_method, method_behind, methods_in
from .histories import REPLAYER, InvalidHistory
from .sequences import Search
from .snapshots import Snapshot
from .state_edits import state_edits_in
from .steps import LiveObject, Step

MAX_MUTANTS = 250
# How many calls that run the edited line are tried at a time, and how much is spent on one edit.
BATCH = 12
EFFORT = 6000


class Mutant(NamedTuple):
    line: int
    function: Any
    code: Any

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        original, self.function.__code__ = self.function.__code__, self.code
        yield
        self.function.__code__ = original


def _mutants(source: Source, scope: dict[str, Any], lines: set[int]) -> Iterator[Mutant]:
    def edits_of(method: ast.FunctionDef) -> list[tuple[int, Edit]]:
        return edits_in(method, set(source.preconditions)) + state_edits_in(method)

    places = [
        (owner, method, index, line)
        for owner, method in methods_in(source.tree)
        for index, (line, _) in enumerate(edits_of(method))
        if line in lines
    ]
    for owner, method, index, line in spread(places, MAX_MUTANTS):
        function = method_behind(scope.get(owner), method, source.filename)
        if function:
            edited: ast.FunctionDef = copy.deepcopy(method)
            apply_edit(edits_of(edited)[index][1])
            yield Mutant(
                line, function, compile_method(owner, Guard().visit(edited), source.filename, function.__code__)
            )


class WitnessSearch:
    def __init__(self, search: Search, mutant: Mutant, candidates: list[Step]) -> None:
        self.search, self.mutant, self.candidates = search, mutant, candidates
        # Calls after which the edited object differs inside.
        self.spoilt: list[Step] = []
        self.witness: Step | None = None

    def _budget(self, step: Step) -> int:
        self.search.effort += 0.6 + step.depth / 6 + step.lines / 200
        return 500 + 4 * step.lines

    def _shows(self, step: Step) -> bool:
        with self.mutant.running():
            outcome = call(step.entry, step.args, self._budget(step), trusted=True)
        self.witness = step if repr(outcome[:2]) != repr(step.outcome[:2]) else None
        return self.witness is not None

    def _spoils(self, step: Step) -> bool:
        def rebuilt() -> Any:
            with contextlib.suppress(InvalidHistory):
                return REPLAYER(step.history)

        right = LiveObject(step)
        with self.mutant.running():
            _, wrong = bounded("edited", f"{self.mutant.line} {step.own!r}", rebuilt, self._budget(step))
        return self.search.restore(right) and Snapshot(wrong).form != right.snapshot.form

    def look(self) -> None:
        batch, self.candidates = self.candidates[:BATCH], self.candidates[BATCH:]
        for step in batch:
            if self._shows(step):
                return
            if (step.made or step.parent and step.entry.receiver is not None) and self._spoils(step):
                self.spoilt.append(step)
                if len(self.spoilt) in (1, 2, 4) and self.go_on(step):
                    return

    def go_on(self, start: Step) -> bool:
        search, known = self.search, len(self.search.steps)
        chooser = search.chooser()
        live = search.resume(start, chooser)
        if live is None:
            return False
        changers = [entry for entry in search.users(live) if entry in search.changers]
        if changers and search.rng.random() < 0.5:
            search.repeat(search.rng.choice(changers), live, chooser, search.rng.choice((0, 0, 1, 2, 4)), "walk")
        search.walk(live, chooser, search.rng.choice((0, 0, 0, 1, 1, 2, 3, 5)), "walk")
        steps = [step for step in search.steps[known:] if step.valid]
        if any(self._shows(step) for step in steps if step.entry.returns.tag != "none" or step.outcome[0] == "raise"):
            return True
        if live.last is not start and live.last.depth < 24 and self._spoils(live.last):
            self.spoilt.append(live.last)
        return False


def _candidates(steps: list[Step]) -> list[Step]:
    """From the smallest on: in turn, one that goes a new way and one of the others."""
    ways = list({step.path: step for step in reversed(steps)}.values())
    turns = itertools.zip_longest(sorted(ways, key=lambda step: step.total)[:60], spread(steps[:200], 100))
    return list(dict.fromkeys([*(step for turn in turns for step in turn if step), *spread(steps[200:], 30)]))


def find_witnesses(search: Search, source: Source, scope: dict[str, Any], effort: float) -> list[Step]:
    by_line: dict[int, dict[Any, Step]] = {}
    for step in sorted(search.steps, key=lambda step: step.total):
        if step.valid and step.depth < 40:
            for line in {arc & 0xFFFF for arc in step.features if type(arc) is int}:
                by_line.setdefault(line, {}).setdefault((step.path, *step.before), step)
    goal, attempts = search.effort + effort, []
    for mutant in _mutants(source, scope, set(by_line)):
        if search.effort > goal:
            break
        attempts.append(WitnessSearch(search, mutant, _candidates(list(by_line[mutant.line].values()))))
        attempts[-1].look()
    spent = dict.fromkeys((attempt for attempt in attempts if not attempt.witness), 0.0)
    while spent and search.effort < goal:
        for attempt in list(spent):
            before = search.effort
            if attempt.spoilt and (len(attempt.spoilt) > 8 or not attempt.candidates or search.rng.random() < 0.7):
                attempt.go_on(min(search.rng.choices(attempt.spoilt, k=3), key=lambda step: step.depth))
            else:
                attempt.look()
            spent[attempt] += search.effort - before + 1
            if attempt.witness or spent[attempt] > EFFORT or not (attempt.spoilt or attempt.candidates):
                del spent[attempt]
    return list(dict.fromkeys(attempt.witness for attempt in attempts if attempt.witness))
