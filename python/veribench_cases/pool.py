"""The inputs tried so far for one entry function, and what came of each."""

from __future__ import annotations

import functools
import random
import re
from typing import Any, Callable, NamedTuple

from . import comparisons
from .calling import Entry, Outcome, accepts, budget_for, call
from .drawing import Drawer
from .functions import completed, is_function
from .meter import METER
from .repairs import REPAIRS, Repair
from .shapes import within
from .standard import DECIMAL, FRACTION
from .values import Args, Value, is_standard, items_of, size_of
from .vocabulary import Vocabulary

# Once a lane has spent its steps, its calls get only a few each.
LANE_STEPS = 50_000
FEW_STEPS = 1_200
MAX_TEXT = 40_000


class Trial(NamedTuple):
    args: Args
    outcome: Outcome
    # How the input was made.
    lane: str
    # The sort of answer, or for an invalid input, which tests failed.
    kind: Any
    size: float
    steps: int
    features: frozenset
    gaps: dict[int, int]
    # The last text that each regular expression was used on.
    texts: dict[re.Pattern, str | bytes]

    @property
    def valid(self) -> bool:
        return self.outcome[0] in ("value", "raise")


def kind_of(value: Value, vocabulary: Vocabulary, depth: int = 0) -> Any:
    if type(value) in (int, float):
        return "+" if value > 0 else "0" if value == 0 else "-"
    if is_standard(value) and value[1] in (DECIMAL, FRACTION):
        return kind_of(value[2][0], vocabulary)
    if type(value) is tuple and value[0] in ("tuple", "record"):
        parts = value[2][:4] if depth == 0 else ()
        return (value[1], *[kind_of(part, vocabulary, 1) for part in parts if type(part) not in (int, float)])
    if value is None or type(value) is bool or (type(value) is tuple and value[0] == "enum"):
        return value
    return (
        value
        if type(value) is str and len(value) > 1 and value in vocabulary.literals
        else ("sized", bool(items_of(value)))
    )


def pace(kind: Any) -> int:
    """Dull answers, which many wrong programs give too, get only every third turn."""
    return 3 if kind in ("0", ("sized", False), "unchanged") or (type(kind) is tuple and kind[:1] == ("raise",)) else 1


def is_tiny(value: Value) -> bool:
    cls = type(value)
    if cls is tuple:
        return value[0] == "enum" or ((len(value[2]) <= 5 or value[0] == "record") and all(map(is_tiny, value[2])))
    return -8 <= value <= 12 if cls is int or cls is float else len(value) <= 5 if cls is str or cls is bytes else True


class Pool:
    def __init__(self, entry: Entry, vocabulary: Vocabulary) -> None:
        self.entry, self.vocabulary = entry, vocabulary
        self.rng = random.Random(0)
        self.tags = {shape.tag for shape in within(entry.shapes)}
        self._takes_functions = any(is_function(shape.name) for shape in within(entry.shapes))
        self.trials: dict[str, Trial] = {}
        self.valid: list[Trial] = []
        self.by_kind: dict[Any, list[Trial]] = {}
        # The first to show each feature.
        self.pioneers: list[Trial] = []
        self.boundaries: list[Trial] = []
        # The regular expressions that texts have been made for.
        self.patterns: set[re.Pattern] = set()
        self._features: set[Any] = set()
        self._spent: dict[str, int] = {}
        self._repairs = [repair for repair, tags in REPAIRS if self.tags.intersection(tags)]
        self._recipes: list[list[Repair]] = []

    def all(self) -> list[Trial]:
        return list(self.trials.values())

    def drawer(self, scale: str | int) -> Drawer:
        return Drawer(self.rng, self.vocabulary, scale)

    def attempt(self, args: Args, lane: str) -> Trial:
        if self._takes_functions and lane != "smallest":
            run = functools.partial(call, self.entry, args, 4 * FEW_STEPS)
            args = completed(args, run, self.drawer("tiny").function_result)
        text = repr(args)
        if text not in self.trials:
            trial = self.trials[text] = self._run(args, text, lane)
            if trial.valid:
                self.valid.append(trial)
                self.by_kind.setdefault(trial.kind, []).append(trial)
                if not trial.features <= self._features:
                    self._features |= trial.features
                    self.pioneers.append(trial)
        return self.trials[text]

    def _run(self, args: Args, text: str, lane: str) -> Trial:
        entry, spent = self.entry, self._spent.get(lane, 0)
        # Less than `run` allows, since watching the comparisons can add steps.
        budget = budget_for(text) * 3 // 4 if spent < LANE_STEPS else FEW_STEPS
        comparisons.reset()
        outcome = call(entry, args, budget, comparisons.FEATURES) if len(text) < MAX_TEXT else ("unknown", "too large")
        self._spent[lane] = spent + METER.used
        if outcome[0] == "value":
            kind = kind_of(outcome[1], self.vocabulary)
            kind = "unchanged" if kind == ("sized", True) and outcome[1] in args else kind
        else:
            failed = [site for site, truth in comparisons.TRUTHS.items() if not truth]
            kind = tuple(failed) if outcome[0] == "invalid" else outcome[:2]
        features, gaps = frozenset(comparisons.FEATURES), dict(comparisons.GAPS)
        size = sum(map(size_of, args))
        return Trial(args, outcome, lane, kind, size, METER.used, features, gaps, dict(comparisons.TEXTS))

    def parent(self, draw: Drawer) -> Args | None:
        """A valid input. A rare kind of answer is as likely as a common one."""
        if not self.valid:
            return None
        groups = [group for kind, group in self.by_kind.items() for _ in range(3 // pace(kind))]
        trials = self.pioneers if self.pioneers and draw.chance(0.2) else draw.pick(groups)
        # The earliest are the tests and the smallest inputs.
        return trials[min(draw.below(len(trials)), draw.below(len(trials)))].args

    def allows(self, args: Args, lane: str) -> bool:
        """Whether the input is valid, found as cheaply as possible."""
        if self.entry.precondition:
            return accepts(self.entry, args)
        return self.attempt(args, lane).outcome[0] == "value"

    def offer(self, args: Args, lane: str, tries: int = 3, keep: Callable[[Args], bool] | None = None) -> Trial:
        """Tries the input and, if it is refused, repairs of it that satisfy `keep`."""
        first = self.attempt(args, lane)
        if first.outcome[0] != "invalid" and (first.outcome[0] != "raise" or self.entry.precondition):
            return first
        draw = self.drawer("tiny")
        for _ in range(tries if self._repairs else 0):
            if self._recipes and draw.chance(0.7):
                recipe = draw.pick(self._recipes)
            else:
                # Add to what has worked, for a precondition with several demands.
                known = draw.pick(self._recipes) if self._recipes and draw.chance(0.5) else []
                chosen = [*known[:3], *(draw.pick(self._repairs) for _ in range(1 + draw.below(3)))]
                recipe = [repair for repair in self._repairs if repair in chosen]
            repaired, model, used = args, self.parent(draw) or args, []
            for repair in recipe:
                before, repaired = repaired, repair(repaired, model, draw)
                used += [repair] * (repaired != before)
            if not used or (keep and not keep(repaired)) or repr(repaired) in self.trials:
                continue
            trial = self.attempt(repaired, lane)
            if trial.outcome[0] == "value":
                self._recipes.append(used)
                return trial
        return first
