"""Sequences of calls on one object: random ones, questions about where they led, and repetitions."""

from __future__ import annotations

import collections
import random
from collections.abc import Iterable
from typing import Any

from ..drawing import Drawer
from ..mutation import replaced
from ..values import Args, Value
from ..vocabulary import Vocabulary
from .arguments import Chooser
from .corpus import MAX_ARGUMENT, Corpus
from .histories import ObjectEntry
from .steps import LiveObject, Step, take_step

# A whole history must replay well within the budget of one call (see `budget_for`).
MAX_LINES = 90_000
# For each comparison, how many calls are tried again so that it comes out even.
MAX_NEAR = 40


class _NoObject(Exception):
    """None of the class has been made yet."""


class Walker:
    def __init__(self, entries: list[ObjectEntry], words: Vocabulary) -> None:
        self.entries, self.words = entries, words
        self.rng = random.Random(0)
        self.corpus = Corpus(self.rng)
        self.steps: list[Step] = []
        # The calls made and the lines run, as a measure of time that is the same on every machine.
        self.effort = 0.0
        self.changers: set[ObjectEntry] = set()
        # The tests' arguments, by parameter name.
        self.tested: dict[str, list[Value]] = {}
        # Calls in which a comparison of numbers was not even.
        self.near: list[Step] = []
        self._gaps: collections.Counter = collections.Counter()
        self._paths: dict[Any, int] = {}
        self._features: dict[frozenset, frozenset] = {}
        self._users: dict[str, list[ObjectEntry]] = {}
        self._current: LiveObject | None = None

    def chooser(self, scale: str | int = "tiny") -> Chooser:
        return Chooser(Drawer(self.rng, self.words, scale), self.tested, self._some_history)

    def _some_history(self, cls: str) -> Value:
        live = self._current
        if live and live.history[1] == cls and live.last.total < MAX_ARGUMENT and self.rng.random() < 0.2:
            return self.rng.choice([live.last, live.last, *live.last.earlier()]).history
        if cls not in self.corpus.objects:
            raise _NoObject
        return min(self.rng.choices(self.corpus.objects[cls], k=2), key=lambda step: step.depth == 0).history

    def users(self, live: LiveObject) -> list[ObjectEntry]:
        cls = live.history[1]
        if cls not in self._users:
            self._users[cls] = [entry for entry in self.entries if cls in entry.classes_at(entry.place)]
        return self._users[cls]

    def _call(self, entry: ObjectEntry, args: Args, live: LiveObject | None, lane: str) -> tuple[Step, Any]:
        step, made = take_step(entry, args, live, self.words, lane)
        self.steps.append(step)
        lines = step.lines - (step.parent.lines if step.parent else 0)
        self.effort += 1 + lines / 100 + (len(live.snapshot.form) / 400 if live else 0)
        if step.lines > min(MAX_LINES, 14_000 + 2000 * step.depth):
            step.outcome = ("unknown", "it takes too many steps")
        step.features = self._features.setdefault(step.features, step.features)
        step.path = self._paths.setdefault((entry, step.features, step.kind, bool(step.changed)), len(self._paths))
        if live and step.valid:
            if entry.place in step.changed:
                self.changers.add(entry)
                entry.changes = True
            for site, gap in step.gaps.items():
                if gap and self.rng.random() < 0.5 * (1 - self._gaps[entry, site] / MAX_NEAR) ** 3:
                    self._gaps[entry, site] += 1
                    self.near.append(step)
        return step, made

    def restore(self, live: LiveObject) -> bool:
        self.effort += 0.5 + live.last.depth / 8 + live.last.lines / 1000
        return live.restore()

    def start(self, entry: ObjectEntry, args: Args, lane: str) -> LiveObject | None:
        step, made = self._call(entry, args, None, lane)
        if made is None or not step.valid:
            return None
        live = LiveObject(step, made)
        self.corpus.note(live)
        return live

    def resume(self, step: Step, chooser: Chooser) -> LiveObject | None:
        live = LiveObject(step)
        first, *rest = [*reversed(list(step.earlier())), step]
        chooser.remember_creation(first.entry, first.args)
        for earlier in rest:
            chooser.remember_call(earlier.entry, earlier.args, earlier.outcome)
        return live if self.restore(live) else None

    def apply(self, entry: ObjectEntry, args: Args, live: LiveObject, chooser: Chooser | None, lane: str) -> Step:
        """Without a `chooser` to remember it, the call is only a question, and the object is left as it was."""
        step, _ = self._call(entry, args, live, lane)
        if chooser and step.valid and not step.made and entry.receiver is not None:
            live.advance(step)
            self.corpus.note(live)
            chooser.remember_call(entry, args, step.outcome)
        elif entry.place in step.changed or step.outcome[0] == "unknown":
            self.restore(live)
        return step

    def draw(self, entry: ObjectEntry, live: LiveObject | None, chooser: Chooser, freely: bool = False) -> Args | None:
        self._current = live
        chooser.snapshot = live.snapshot if live else None
        try:
            return chooser.arguments(entry, live.history if live else None, freely)
        except _NoObject:
            self.effort += 0.2
            return None

    def act(self, entry: ObjectEntry, live: LiveObject, chooser: Chooser, lane: str) -> Step | None:
        """Tries again where the call does nothing, so that the sequence gets somewhere."""
        step = None
        for attempt in range(3 if len(entry.params) > 1 and entry in self.changers else 1):
            args = self.draw(entry, live, chooser, attempt > 0)
            if args is None:
                break
            before = live.last
            step = self.apply(entry, args, live, chooser, lane)
            # A few stay, since a wrong program may change what the right one leaves alone.
            if live.last is step and (step.changed or self.rng.random() < (0.2 if entry in self.changers else 0.7)):
                break
            live.advance(before)
        return step

    def ask(
        self, live: LiveObject, chooser: Chooser, entries: Iterable[ObjectEntry], lane: str, times: int = 1
    ) -> None:
        for entry in entries:
            is_silent = entry in self.changers and entry.returns.tag == "none"
            args = self.draw(entry, live, chooser) if not is_silent or self.rng.random() < 0.3 else None
            for question in chooser.variants(entry, args, 1 if is_silent else times) if args else ():
                self.apply(entry, question, live, None, lane)

    def drain(self, live: LiveObject, chooser: Chooser, lane: str) -> None:
        """Repeats a call that answers and changes, for as long as it does."""
        takers = [entry for entry in self.users(live) if entry in self.changers and entry.returns.tag != "none"]
        if not takers:
            return
        entry = self.rng.choices(takers, [4 if len(taker.params) == 1 else 1 for taker in takers])[0]
        args = self.draw(entry, live, chooser)
        for _ in range(min(2 + live.last.depth, 20 if len(entry.params) == 1 else 5)):
            step = args and self.apply(entry, replaced(args, entry.place or 0, live.history), live, chooser, lane)
            if not step or not step.changed or live.last is not step:
                break

    def walk(self, live: LiveObject, chooser: Chooser, length: int, lane: str) -> None:
        rng, users = self.rng, self.users(live)
        movers = [entry for entry in users if entry.receiver is not None]
        observers = [entry for entry in users if entry not in self.changers]
        ask_rate, weights = rng.choice((0, 0, 0.3, 1)), None
        plan: list[ObjectEntry] = []
        for _ in range(length if movers else 0):
            if weights is None or rng.random() < 0.12:
                # For a while, a few of the methods are favoured, which goes further in one direction.
                weights = [rng.choice((0.1, 1, 1, 3, 10)) * (1 if entry in self.changers else 0.06) for entry in movers]
            if not plan and rng.random() < 0.15:
                # The last few calls over again, as it takes to go round a cycle.
                recent = [step.entry for step in (live.last, *live.last.earlier()) if step.parent]
                plan = recent[: rng.choice((1, 1, 2, 2, 3, 4))] * rng.choice((1, 2, 3))
            step = self.act(plan.pop() if plan else rng.choices(movers, weights)[0], live, chooser, lane)
            if step and step.changed and (step.rare_marks or rng.random() < ask_rate):
                self.ask(live, chooser, rng.sample(observers, min(4, len(observers))), lane)
        self.ask(live, chooser, users, lane, 4)
        if rng.random() < 0.5:
            before = live.last
            self.drain(live, chooser, lane)
            self.ask(live, chooser, observers if live.last is not before else (), lane)

    def again(self, live: LiveObject, chooser: Chooser) -> None:
        """The last few changes over again, with the same arguments but for the time."""
        changes = [step for step in (live.last, *live.last.earlier()) if step.parent and step.changed]
        for old in changes[: self.rng.choice((1, 1, 2, 2, 3, 4, 6, 10))][::-1] * self.rng.choice((1, 1, 2, 3)):
            args = replaced(old.args, old.entry.place or 0, live.history)
            self.apply(old.entry, chooser.retimed(old.entry, args), live, chooser, "walk")

    def repeat(self, entry: ObjectEntry, live: LiveObject, chooser: Chooser, length: int, lane: str) -> None:
        """One method so many times over, as it takes to fill an object, to pass a limit or to wrap around."""
        idle = 0
        with chooser.filling(entry):
            for count in range(1, length + 2):
                args = self.draw(entry, live, chooser)
                step = self.apply(entry, args, live, chooser, "run" if lane == "long" else lane) if args else None
                if args and step and not step.changed and idle < 2:
                    # It may need what another method supplies.
                    self.act(
                        self.rng.choice([e for e in self.users(live) if e in self.changers]), live, chooser, "walk"
                    )
                    step = self.act(entry, live, chooser, "walk")
                idle = 0 if step and step.changed else idle + 1
                if idle > 2 or live.last is not step:
                    break
                if lane == "long" and count >= length - 1:
                    live.last.lane = lane
                    self.ask(live, chooser, self.users(live), lane)
