"""Changes the calls that come before a rare one, to reach states that no further call could lead to."""

from __future__ import annotations

from ..mutation import replaced
from ..values import Args
from .arguments import Chooser
from .histories import ObjectEntry
from .steps import LiveObject, Step
from .walks import Walker

MAX_REPEATS = 6
MAX_CYCLE = 8


def rewrite_histories(walker: Walker, effort: float) -> None:
    goal = walker.effort + effort
    while walker.effort < goal:
        walker.effort += 1
        step = walker.corpus.near_turning()
        if step and step.parent:
            rewrite = walker.rng.choice((_repeat_with_more, _start_with_less, _insert_before, _insert_before))
            rewrite(walker, step, step.parent, walker.chooser())


def repeat_cycles(walker: Walker, effort: float) -> None:
    """What a class forgets, or fails to reset, shows only when the calls that led somewhere are made a second time."""
    goal = walker.effort + effort
    while walker.effort < goal:
        walker.effort += 1
        starts = [step for step in (walker.corpus.start() for _ in range(4)) if step and step.parent]
        if starts:
            _repeat_cycle(walker, max(starts, key=_variety), walker.chooser())


def _changes(step: Step) -> list[Step]:
    return [old for old in reversed([step, *step.earlier()]) if old.parent and old.changed]


def _variety(step: Step) -> float:
    return len({old.entry for old in _changes(step)}) - step.depth / 8


def _repeat_cycle(walker: Walker, step: Step, chooser: Chooser) -> None:
    """Goes through a history's changes again, under another name or later, and then asks about the first time."""
    changes, live = _changes(step)[-MAX_CYCLE:], walker.resume(step, chooser)
    if live is None or not changes:
        return
    names = [arg for old in changes for arg in old.args if type(arg) is str]
    name = walker.rng.choice(names) if names and walker.rng.random() < 0.7 else None
    observers = [entry for entry in walker.users(live) if entry not in walker.changers]

    def apply(old: Step, args: Args, remembering: Chooser | None) -> Step:
        later = chooser.retimed(old.entry, args, walker.rng.choice((0, 1, 1)))
        return walker.apply(old.entry, replaced(later, old.entry.place or 0, live.history), live, remembering, "cycle")

    for old in changes * 2:
        if apply(old, tuple(f"{arg}2" if name is not None and arg == name else arg for arg in old.args), chooser).changed:
            walker.ask(live, chooser, walker.rng.sample(observers, min(2, len(observers))), "cycle")
    for old in changes:
        apply(old, old.args, None)


def _call(walker: Walker, entry: ObjectEntry, args: Args, live: LiveObject, chooser: Chooser) -> Step:
    """Only a new situation is worth the questions that show it."""
    step = walker.apply(entry, replaced(args, entry.place or 0, live.history), live, chooser, "walk")
    if step.rare_marks:
        walker.ask(live, chooser, walker.users(live), "walk", 2)
    return step


def _repeat_with_more(walker: Walker, step: Step, before: Step, chooser: Chooser) -> None:
    """Repeats the call after a history with larger numbers. The shortest history often leaves too little for that."""
    first, *earlier = reversed([before, *before.earlier()])
    factors: dict[tuple[ObjectEntry, int], int] = {}

    def enlarged(old: Step) -> Args:
        choices = (1,) if old.entry is step.entry else (1, 8, 8) if old is first else (1, 4, 6)
        return tuple(
            arg * factors.setdefault((old.entry, i), walker.rng.choice(choices)) if type(arg) is int else arg
            for i, arg in enumerate(old.args)
        )

    live = walker.start(first.entry, enlarged(first), "walk")
    if live is None:
        return
    chooser.remember_creation(first.entry, live.last.args)
    for old in earlier:
        _call(walker, old.entry, enlarged(old), live, chooser)
    for _ in range(MAX_REPEATS):
        if not _call(walker, step.entry, step.args, live, chooser).changed:
            break


def _start_with_less(walker: Walker, step: Step, before: Step, chooser: Chooser) -> None:
    """Makes the same calls on an object that is made with one smaller number, and so fills or expires sooner."""
    first, *calls = reversed([step, before, *before.earlier()])
    places = [i for i, arg in enumerate(first.args) if type(arg) is int and arg > 1]
    if not places:
        return
    place = walker.rng.choice(places)
    live = walker.start(first.entry, replaced(first.args, place, first.args[place] // 2), "walk")
    for old in calls:
        if live:
            _call(walker, old.entry, old.args, live, chooser)


def _insert_before(walker: Walker, step: Step, before: Step, chooser: Chooser) -> None:
    """Makes the call after a few of another, about the same things and at the same time."""
    live = walker.resume(before, chooser)
    if live is None:
        return
    chooser.still, chooser.leaps = 1, 0
    users = walker.users(live)
    entry = walker.rng.choice([user for user in users if user in walker.changers] or users)
    chooser.revisits[entry] = True
    args = walker.draw(entry, live, chooser)
    if args is None:
        return
    for _ in range(walker.rng.choice((1, 2, 2, 3))):
        _call(walker, entry, args, live, chooser)
    _call(walker, step.entry, chooser.retimed(step.entry, step.args), live, chooser)
