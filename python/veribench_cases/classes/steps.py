"""Makes one call at a time on a live object, and notes what came of it."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator
from typing import Any

from .. import comparisons
from ..calling import INVALID, Outcome, bounded, conclude
from ..meter import METER
from ..pool import Trial, kind_of
from ..shapes import fits
from ..values import Args, Value, size_of
from ..vocabulary import Vocabulary
from .histories import REPLAYER, InvalidHistory, ObjectEntry, arguments, created, extended
from .members import is_stateful
from .snapshots import Snapshot

CALL_STEPS = 12_000


class Step:
    """A call, and through `parent`, those before it."""

    # A search keeps tens of thousands.
    __slots__ = (
        *("entry", "args", "parent", "lane", "outcome", "kind", "features", "gaps", "path", "before", "rare_marks"),
        *("changed", "made", "returned_receiver", "sharing", "depth", "lines", "own", "size", "total"),
    )

    def __init__(self, entry: ObjectEntry, args: Args, parent: Step | None, lane: str) -> None:
        self.entry, self.args, self.parent, self.lane = entry, args, parent, lane
        self.outcome: Outcome = INVALID
        self.kind: Any = None
        self.features: frozenset = frozenset()
        # By how much each comparison of numbers was decided.
        self.gaps: dict[int, int | float] = {}
        # A number for the way that it went, the object's outline before it, and the rare situations that it met.
        self.path = 0
        self.before: list[Any] = []
        self.rare_marks: list[Any] = []
        # The parameters whose objects it changed.
        self.changed: list[int] = []
        # The class of the new object that it returned.
        self.made: str | None = None
        self.returned_receiver = False
        # The classes of the objects that share a part after it.
        self.sharing: Collection[str] = ()
        self.depth: int = parent.depth + 1 if parent else 0
        self.lines: int = parent.lines if parent else 0
        own = [arg for i, arg in enumerate(args) if not parent or i != entry.place]
        self.own, self.size = tuple(own), sum(map(size_of, own))
        self.total: float = self.size + (parent.total + 1 + len(own) if parent else 0)

    @property
    def valid(self) -> bool:
        return self.outcome[0] in ("value", "raise")

    @property
    def history(self) -> Value:
        """Of the object that it made or was called on."""
        return created(self.made, self.entry, self.args) if self.made else extended(self.entry, self.args)

    def earlier(self) -> Iterator[Step]:
        """The latest first."""
        step = self.parent
        while step:
            yield step
            step = step.parent

    def trial(self) -> Trial:
        size = sum(map(size_of, self.args))
        return Trial(self.args, self.outcome, self.lane, self.kind, size, self.lines, self.features, {}, {})


class LiveObject:
    """An object, with the last step of its history."""

    def __init__(self, last: Step, obj: Any = None) -> None:
        self.last, self.history = last, last.history
        self.obj, self.snapshot = obj, Snapshot(obj)

    def restore(self) -> bool:
        """Undoes the calls that are not in its history."""
        finished, obj = bounded("replay", f"{self.last.total} {self.last.own!r}", self._replay, 10**9)
        self.obj, self.snapshot = obj, Snapshot(obj)
        return finished and obj is not None

    def _replay(self) -> Any:
        sys.settrace(None)
        try:
            return REPLAYER(self.history)
        except InvalidHistory:
            return None

    def advance(self, step: Step) -> None:
        self.last, self.history = step, step.history


def _objects_in(held: Any) -> list[Any]:
    if is_stateful(type(held)):
        return [held]
    parts = held.values() if isinstance(held, dict) else held if isinstance(held, (list, tuple, set)) else None
    return [
        obj
        for part in (getattr(held, "__dict__", {}).values() if parts is None else parts)
        for obj in _objects_in(part)
    ]


def _sharing(objects: list[Any]) -> set[str]:
    """An object that is held by another counts alone, since only a change to it would show in both."""
    parts = [set(Snapshot(obj).parts) for obj in objects]
    found = set()
    for i, (first, own) in enumerate(zip(objects, parts)):
        for second, other in zip(objects[:i], parts):
            held = [obj for obj, holder in ((first, other), (second, own)) if id(obj) in holder]
            found |= {type(obj).__name__ for obj in held or ((first, second) if own & other else ())}
    return found


def take_step(
    entry: ObjectEntry, args: Args, live: LiveObject | None, words: Vocabulary, lane: str
) -> tuple[Step, Any]:
    """Also returns the object that the call made. `live` keeps its history, whatever becomes of its object."""
    step = Step(entry, args, live.last if live else None, lane)
    place = entry.place if live else None
    objects: list[Any] = []
    others: list[tuple[int, Any, Snapshot]] = []

    # Changing a number or a name can leave a `Literal`, and Lean would rightly have no such value.
    is_typed = all(fits(arg, entry.shapes[i]) for i, arg in enumerate(args) if i not in entry.holders)

    def work() -> Outcome:
        if not is_typed:
            return INVALID
        try:
            objects.extend(arguments(entry, args, place, live.obj if live else None))
        except InvalidHistory:
            return INVALID
        others.extend((i, obj, Snapshot(obj)) for i in entry.holders if i != place for obj in _objects_in(objects[i]))
        comparisons.reset()
        return entry.perform(objects)

    text = f"{step.total} {step.own!r}"
    finished, outcome = bounded(entry.name, text, work, CALL_STEPS, comparisons.FEATURES)
    step.lines += METER.used
    step.features, step.gaps = frozenset(comparisons.FEATURES), dict(comparisons.DISTANCES)
    step.changed = list(dict.fromkeys(i for i, obj, before in others if Snapshot(obj).form != before.form))
    if live:
        before, live.snapshot = live.snapshot, Snapshot(live.obj)
        step.before = before.outline
        step.changed += [place or 0] * (live.snapshot.form != before.form)
    result = outcome[1] if outcome[0] == "value" and is_stateful(type(outcome[1])) else None
    if result is not None:
        step.returned_receiver = entry.place is not None and result is objects[entry.place] and not entry.makes
        step.made = None if step.returned_receiver else type(result).__name__
        outcome = ("value", result if entry.makes else None)
    involved = [obj for _, obj, _ in others] + ([live.obj] if live else []) + ([result] if step.made else [])
    if len(involved) > 1:
        step.sharing = _sharing(involved)
    step.outcome = conclude(entry, args, *entry.visible(args, outcome, objects)) if finished else outcome
    step.kind = kind_of(step.outcome[1], words) if step.outcome[0] == "value" else step.outcome[:2]
    return step, result if step.made else None
