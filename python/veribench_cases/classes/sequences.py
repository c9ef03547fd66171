"""Searches for sequences of calls that take new branches and lead to new states."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Iterable
from typing import Any, ContextManager

from ..comparisons import watching
from ..drawing import MAGNITUDES
from ..mutation import replaced
from ..signatures import arguments_from
from ..source import Source
from ..values import Args, Value
from ..vocabulary import Vocabulary
from .arguments import Chooser
from .code import reached_names
from .histories import ObjectEntry, is_ascii
from .recording import Event, is_object
from .steps import LiveObject, Step
from .walks import Walker

MAX_RUN = 1100
TEST_EFFORT = 2500
UNICODE_TRIES = 12
_LENGTHS = (1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 12, 16)


class Search(Walker):
    def __init__(self, entries: list[ObjectEntry], words: Vocabulary, seeds: dict[ObjectEntry, list[Args]]) -> None:
        """`seeds` are valid arguments for the entries that take no object."""
        super().__init__(entries, words)
        self.seeds = seeds

    def begin(self, chooser: Chooser, lane: str, turn: int) -> LiveObject | None:
        """A new object, of each class in turn. Entries that are not called on one object have their turn here too."""
        rng = self.rng
        makers = [entry for entry in self.entries if entry.makes or entry.place is None]
        classes = list(dict.fromkeys(entry.makes for entry in makers))
        makers = [entry for entry in makers if entry.makes == classes[turn % len(classes)]]
        entry = rng.choices(makers, [4 if entry.name.endswith(".__init__") else 1 for entry in makers])[0]
        for attempt in range(4):
            if self.seeds.get(entry) and (attempt == 3 or rng.random() < 0.2):
                args: Args | None = rng.choice(self.seeds[entry])
            elif entry.holders:
                args = self.draw(entry, None, chooser, True)
            else:
                args = tuple(self._setting(entry, i, chooser) for i in range(len(entry.params)))
            live = None if args is None else self.start(entry, args, lane)
            if live:
                chooser.remember_creation(entry, live.last.args)
                return live
        return None

    def begin_for(self, entry: ObjectEntry, chooser: Chooser, lane: str) -> LiveObject | None:
        """A new object on which the entry can be called."""
        lives = (self.begin(chooser, lane, turn) for turn in range(len(self.corpus.objects) + 3))
        return next((live for live in lives if live and entry in self.users(live)), None)

    def _setting(self, entry: ObjectEntry, i: int, chooser: Chooser) -> Value:
        """Most numbers are small, since small objects fill soonest."""
        rng, shape = self.rng, entry.shapes[i]
        options = [option.tag for option in (shape.of if shape.tag == "union" else (shape,)) if not option.choices]
        if entry.examples and rng.random() < 0.15:
            return rng.choice(entry.examples)[i]
        if {"int", "float"} & set(options) and chooser.draw.scale == "tiny" and rng.random() < 0.8:
            number = rng.choice((1, 2, 2, 2, 3, 3, 3, 4, 5, 6, 8, 10))
            if self.words.constants and rng.random() < 0.15:
                number *= rng.choice(self.words.constants)
            return number if "int" in options else number % 2**53 / rng.choice((1, 1, 2, 4))
        return chooser.drawn(shape, rng.choice((0, chooser.draw.length())))

    def _close_gap(self, step: Step) -> None:
        """Moves one number of the call so that a comparison comes out even, or nearly, and goes on from there."""
        places = [i for i, arg in enumerate(step.args) if type(arg) in (int, float) and abs(arg) < 2**80]
        chooser = self.chooser()
        live = self.resume(step.parent, chooser) if places and step.parent else None
        if live is None:
            return
        site, gap = self.rng.choice([(site, gap) for site, gap in step.gaps.items() if gap])

        def moved(place: int, change: int | float) -> Args:
            cls = type(step.args[place])
            return replaced(step.args, place, cls(step.args[place] + change) or cls())

        for place, change in [(place, sign * gap) for place in places[:3] for sign in (1, -1)]:
            if self.apply(step.entry, moved(place, change), live, None, "walk").gaps.get(site) == 0:
                for offset in (-1, 1):
                    self.apply(step.entry, moved(place, change + offset), live, None, "walk")
                self.apply(step.entry, moved(place, change + self.rng.choice((0, 0, 1, -1))), live, chooser, "walk")
                self.walk(live, chooser, self.rng.randrange(3), "walk")
                return

    def run_tests(self, events: list[Event]) -> None:
        entries = {entry.name: entry for entry in self.entries}
        objects: dict[Value, LiveObject] = {}
        chooser = self.chooser()

        def resolved(value: Value) -> Value:
            if is_object(value):
                return objects[value].history if value in objects else value
            return (*value[:2], tuple(map(resolved, value[2]))) if type(value) is tuple else value

        for name, given, _, result in events:
            entry = entries.get(name)
            if entry is None or self.effort > TEST_EFFORT:
                continue
            args = arguments_from(entry, {key: resolved(value) for key, value in given.items()})
            if args is None:
                continue
            live = objects.get(given.get(entry.params[entry.place])) if entry.place is not None else None
            if live and (not result or objects.get(result) is live):
                self.apply(entry, args, live, chooser, "test")
            elif (made := self.start(entry, args, "test")) and result:
                objects[result] = made
                chooser.remember_creation(entry, args)
        self.tested.update({name: list(dict.fromkeys(values)) for name, values in chooser.used.items()})
        for live in list(objects.values())[:20]:
            self.walk(live, chooser, 0, "walk")

    def explore(self, effort: float) -> None:
        rng, goal, turn = self.rng, self.effort + effort, 0
        while self.effort < goal:
            self.effort += 1
            if self.near and rng.random() < 0.2:
                self._close_gap(self.near.pop(rng.randrange(len(self.near))))
                continue
            luck = rng.random()
            scale = "tiny" if luck < 0.78 else "medium" if luck < 0.91 else "unicode" if luck < 0.97 else None
            chooser = self.chooser(scale or rng.choice(MAGNITUDES))
            start = self.corpus.start() if turn > 10 and rng.random() < 0.6 else None
            if start:
                live, length = self.resume(start, chooser), rng.choice(_LENGTHS[:9])
            else:
                live, length, turn = self.begin(chooser, "walk", turn), rng.choice(_LENGTHS), turn + 1
            fillers = [entry for entry in self.users(live) if entry in self.changers] if live else []
            if live and fillers and rng.random() < (0.1 if start else 0.3):
                self.repeat(rng.choice(fillers), live, chooser, rng.choice((1, 2, 3, 4, 6, 8)), "walk")
            elif live and start and rng.random() < 0.3:
                self.again(live, chooser)
                length = rng.randrange(3)
            if live:
                self.walk(live, chooser, length, "walk")

    def try_unicode(self) -> None:
        """In each entry's own arguments, and then in the object that they leave."""
        for entry in [entry for entry in self.entries if entry.holders] * UNICODE_TRIES:
            chooser = self.chooser("unicode")
            chooser.styles, chooser.style_rate = dict.fromkeys(entry.params, "drawn"), 1.0
            live = None if entry.place is None else self.begin_for(entry, self.chooser(), "walk")
            args = self.draw(entry, live, chooser)
            if args and not is_ascii(arg for i, arg in enumerate(args) if i not in entry.holders):
                if live:
                    self.apply(entry, args, live, chooser, "walk")
                    self.walk(live, chooser, 0, "walk")
                else:
                    self.start(entry, args, "walk")

    def run_long(self, lengths: Iterable[int], effort: float) -> None:
        goal = self.effort + effort
        for length in lengths:
            for entry in [entry for entry in self.entries if entry in self.changers] * 2:
                if self.effort + length > goal:
                    return
                chooser = self.chooser()
                live = self.begin_for(entry, chooser, "walk")
                if live:
                    self.repeat(entry, live, chooser, length, "long")
                    self.walk(live, chooser, 3, "long" if live.last.depth >= length else "walk")


def vocabulary_of(entries: list[ObjectEntry], source: Source) -> Vocabulary:
    """One for all, since what one method stores another compares."""
    roots = list({entry.name.partition(".")[0]: entry for entry in entries}.values())
    parts = [copy.copy(entry) for entry in roots]
    for part in parts:
        part.shapes = [shape for entry in entries for shape in entry.shapes]
        part.examples = [args for entry in entries for args in entry.tested]
    words, *others = [Vocabulary(part, source) for part in parts]
    for other, (name, own) in itertools.product(others, vars(words).items()):
        if isinstance(own, list):
            own += [item for item in getattr(other, name) if item not in own]
    return words


def watched(entries: list[ObjectEntry], source: Source, scope: dict[str, Any]) -> ContextManager[None]:
    roots = [name for entry in entries for name in (entry.name, entry.precondition) if name]
    return watching(source, scope, reached_names(source, roots))


def limits(words: Vocabulary, extra: Iterable[int] = ()) -> list[int]:
    """The lengths of run that might matter."""
    return sorted({abs(number) for number in (*words.constants, *extra) if 4 < abs(number) <= MAX_RUN})
