"""Changes the calls that come before a rare one. Going on from where a sequence ends cannot make up for what it lacks."""

from __future__ import annotations

from ..mutation import replaced
from ..values import Args
from .choosing import Chooser
from .histories import ObjectEntry
from .steps import Live, Step
from .walks import Walker

MAX_REPEATS = 6


def rewrite_histories(walker: Walker, effort: float) -> None:
    goal = walker.effort + effort
    while walker.effort < goal:
        walker.effort += 1
        step = walker.corpus.near_turning()
        if step and step.parent:
            rewrite = walker.rng.choice((_repeat_with_more, _start_with_less, _insert_before, _insert_before))
            rewrite(walker, step, step.parent, walker.chooser())


def _call(walker: Walker, entry: ObjectEntry, args: Args, live: Live, chooser: Chooser) -> Step:
    """Only a new situation is worth the questions that show it."""
    step = walker.apply(entry, replaced(args, entry.place or 0, live.history), live, chooser, "walk")
    if step.news:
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
