"""Chooses the arguments of one sequence of calls, so that they have to do with each other and with the object."""

from __future__ import annotations

import collections
import contextlib
import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Callable

from .. import standard, standard_values
from ..calling import Outcome
from ..drawing import Drawer, is_recursive
from ..functions import is_function
from ..mutation import mutated, replaced
from ..shapes import INT, RECORDS, REPLAYS, Misfit, Shape, conform, node_tag
from ..smallest import smallest
from ..values import Args, Value, is_standard, leaves, node, order
from .histories import ObjectEntry, holds_objects, is_history
from .snapshots import Snapshot

_TIME = re.compile(r"(^|_)(now|time|timestamp|ts|t|at|when|tick|today|day|date|clock)(_?(ms|s|ns|sec|seconds))?$")
_STYLES = "few few few few fresh fresh seen result state drawn drawn tested near clock".split()
# After a call that did nothing: most often, it must name something that is there.
_SECOND_TRIES = "few fresh seen seen result result state state drawn tested".split()
_PLAIN = ("int", "float", "str", "bytes")
_DATES = (standard.DATE, standard.DATETIME, standard.UTC_DATETIME)
MEMORY = 40


class Chooser:
    """Each parameter name keeps to one style for most of the sequence."""

    def __init__(self, draw: Drawer, tested: dict[str, list[Value]], history: Callable[[str], Value]) -> None:
        self.draw, self.tested, self.history = draw, tested, history
        self.styles: dict[str, str] = {}
        # How often a parameter keeps to its style.
        self.style_rate = 0.85
        # Whether an entry goes back to the keys that the sequence has used, whatever the others do.
        self.revisits: dict[ObjectEntry, bool] = {}
        self.width = draw.pick((1, 2, 2, 3, 3, 4, 6))
        self.used: dict[str, list[Value]] = {}
        # Every earlier argument and result, and their parts.
        self.seen: list[Value] = []
        # Those of the calls that change the object, such as a new handle.
        self.results: list[Value] = []
        # What the object was made with, such as a capacity or a time to live.
        self.settings: list[int | float] = []
        self.durations = draw.vocabulary.standard(standard.TIMEDELTA)
        self.snapshot: Snapshot | None = None
        # How often time stands still, and how often it leaps.
        self.still, self.leaps = draw.pick(((1, 0), (0.8, 0.1), (0.5, 0), (0.3, 0.2), (0.2, 0.6)))

    def remember(self, name: str, value: Value, depth: int = 0) -> None:
        if is_history(value) or value is None:
            return
        self.used.setdefault(name, []).append(value)
        self.seen.append(value)
        if type(value) is tuple and value[0] != "enum" and depth < 2 and not is_standard(value):
            names = list(RECORDS.get(value[1], ())) or [name + "[]"] * 6
            for part, item in zip(names, value[2]):
                self.remember(part, item, depth + 1)

    def remember_creation(self, entry: ObjectEntry, args: Args) -> None:
        self.settings = [leaf for leaf in leaves(args) if type(leaf) in (int, float) and abs(leaf) < 2**80][:8]
        self.durations = [arg for arg in args if is_standard(arg) and arg[1] == standard.TIMEDELTA] or self.durations
        for name, arg in zip(entry.params, args):
            self.remember(name, arg)

    def remember_call(self, entry: ObjectEntry, args: Args, outcome: Outcome) -> None:
        for name, arg in zip(entry.params, args):
            self.remember(name, arg)
        if outcome[0] == "value" and entry.changes:
            start = len(self.seen)
            self.remember("", outcome[1])
            self.results += self.seen[start:]

    @contextlib.contextmanager
    def filling(self, entry: ObjectEntry) -> Iterator[None]:
        """Meanwhile, the entry's first argument is most often a new one each time."""
        styles, style_rate, self.style_rate = dict(self.styles), self.style_rate, 1.0
        names = [name for i, name in enumerate(entry.params) if i != entry.place and not _TIME.search(name)]
        self.styles.update({name: self.draw.pick(("fresh", "few", "drawn", "drawn")) for name in names[1:]})
        self.styles.update({name: self.draw.pick(("fresh", "fresh", "fresh", "few", "drawn")) for name in names[:1]})
        yield
        self.styles, self.style_rate = styles, style_rate

    def retimed(self, entry: ObjectEntry, args: Args, leaps: float | None = None) -> Args:
        """The same call at the present time, or with `leaps`, most often much later."""
        usual, self.leaps = self.leaps, self.leaps if leaps is None else leaps
        fields = zip(entry.params, entry.shapes, args)
        moved = tuple(self.value(name, shape) if _is_time(name, shape) else arg for name, shape, arg in fields)
        self.leaps = usual
        return moved

    def variants(self, entry: ObjectEntry, args: Args, count: int) -> list[Args]:
        """The call itself, and the same question about other things that the sequence has named."""
        places = [i for i in range(len(args)) if i not in entry.holders]
        keys = [i for i in places if not _TIME.search(entry.params[i])] or places
        if not keys or count == 1:
            return [args]
        place = keys[0] if self.draw.chance(0.7) else self.draw.pick(keys)
        name, shape = entry.params[place], entry.shapes[place]
        known = self._fitting(self.used.get(name, []), shape) or self._fitting(self.results + self.seen, shape)
        others = [value for value in dict.fromkeys(known) if value != args[place]]
        if _TIME.search(name) or not others:
            others = [
                value for value in dict.fromkeys(self.value(name, shape) for _ in range(2)) if value != args[place]
            ]
        chosen = self.draw.rng.sample(others, min(len(others), count - 1))
        later = self.retimed(entry, args, 1)
        return [args, *(replaced(args, place, value) for value in chosen), *([later] if later != args else [])]

    def arguments(self, entry: ObjectEntry, own: Value = None, freely: bool = False) -> Args:
        """`own` goes to the entry's `place`. `freely` leaves the sequence's styles aside."""
        fields = list(enumerate(zip(entry.params, entry.shapes)))
        args = tuple(own if own and i == entry.place else self.value(*field, freely) for i, field in fields)
        if entry not in self.revisits:
            self.revisits[entry] = self.draw.chance(0.2 if entry.returns.tag == "none" else 0.6)
        if self.revisits[entry] and self.style_rate < 1 and not freely and self.draw.chance(0.85):
            for i, (name, shape) in [(i, f) for i, f in fields if i not in entry.holders and not _is_time(*f)][:1]:
                used = self._fitting(self.used.get(name, []), shape)
                return replaced(args, i, self.draw.pick(list(dict.fromkeys(used)))) if used else args
        return args

    def value(self, name: str, shape: Shape, freely: bool = False) -> Value:
        draw = self.draw
        if shape.tag == "record" and shape.name in REPLAYS:
            return self.history(shape.name)
        if shape.tag == "union":
            options = [option for option in shape.of if option.tag != "none" or draw.chance(0.6)]
            return draw.value(shape, 2) if self._is_tree(shape) else self.value(name, draw.pick(options), freely)
        if shape.tag in ("none", "bool") or shape.choices:
            return draw.value(shape, 1)
        if holds_objects(shape):
            return self._composed(name, shape, freely)
        if name not in self.styles:
            self.styles[name] = "clock" if _is_time(name, shape) and draw.chance(0.85) else draw.pick(_STYLES)
        style = self.styles[name]
        if not draw.chance(0.95 if style == "clock" else 0.3 if freely else self.style_rate) and self.style_rate < 1:
            style = draw.pick(_SECOND_TRIES if freely else _STYLES)
        if style == "clock" and name not in self.used:
            style = draw.pick(("clock", "clock", "tested", "drawn"))
        found = self._styled(style, name, shape)
        if found is not None:
            return found
        if shape.tag in ("record", "tuple", "list", "tuples", "set", "dict") and not self._is_tree(shape):
            is_whole = shape.name in standard.FIELDS or is_function(shape.name) or shape.make is collections.OrderedDict
            if not is_whole and draw.chance(0.7):
                return self._composed(name, shape, freely)
        return self.drawn(shape, draw.length())

    def drawn(self, shape: Shape, size: int) -> Value:
        """An object may keep a function and ask it anything later, so its table has many small cases."""
        value = self.draw.value(shape, size)
        if type(value) is not tuple or not is_function(value[1]):
            return value
        case = RECORDS[value[1]]["table"].of[0]
        given = smallest(case.of[0], ["a", "b", "c"])[:12]
        cases = [node("tuple", [args, self.draw.function_result(args, case.of[1])]) for args in given]
        return node("record", [node("dict", cases), value[2][1]], value[1])

    def _is_tree(self, shape: Shape) -> bool:
        return not holds_objects(shape) and is_recursive(shape)

    def _composed(self, name: str, shape: Shape, freely: bool) -> Value:
        if shape.tag == "record":
            return node("record", [self.value(*field, freely) for field in RECORDS[shape.name].items()], shape.name)
        parts = shape.of if shape.tag == "tuple" else shape.of * self.draw.pick((0, 1, 1, 2, 2, 3, 4))
        names = [f"{name}[{i}]" if shape.tag == "tuple" else f"{name}[]" for i in range(len(parts))]
        return node(node_tag(shape), [self.value(*part, freely) for part in zip(names, parts)])

    def _fitting(self, values: list[Value], shape: Shape) -> list[Value]:
        if shape.tag in _PLAIN and not shape.choices:
            return [value for value in values[-MEMORY:] if type(value).__name__ == shape.tag]
        return [value for value in values[-MEMORY:] if _is_of(value, shape)]

    def _styled(self, style: str, name: str, shape: Shape) -> Value:
        """None leaves the choice to chance."""
        draw, used = self.draw, self._fitting(self.used.get(name, []), shape)
        is_number = shape.tag in ("int", "float")
        if style == "few":
            distinct = list(dict.fromkeys(used))
            return draw.pick(distinct) if draw.below(self.width) < len(distinct) else self._fresh(name, shape, used)
        if style == "fresh":
            return self._fresh(name, shape, used)
        if style == "clock" and is_number:
            return _as_number(max(used, default=0) + self._interval(shape), shape)
        if style == "clock" and used and shape.name in _DATES:
            return self._later(max(used, key=order))
        if style == "state" and self.snapshot and shape.name in standard.FIELDS:
            with contextlib.suppress(ValueError):
                held = self._fitting([standard.record_of(obj) for obj in self.snapshot.standard[:MEMORY]], shape)
                return (
                    (draw.pick(held) if draw.chance(0.6) else standard_values.near(draw.pick(held), draw))
                    if held
                    else None
                )
        if style == "state" and is_number:
            numbers = (
                self.snapshot.numbers() if self.snapshot else []
            ) + self.settings + draw.vocabulary.constants or [0]
            number = draw.pick(numbers) - (draw.pick(numbers) if draw.chance(0.25) else 0)
            return _as_number(number + draw.pick((0, 0, 0, 1, -1)), shape)
        if style == "near" and used:
            return mutated(draw.pick(used), shape, draw)
        if style == "drawn":
            return None
        source = self.tested.get(name, []) if style == "tested" else self.results if style == "result" else []
        options = self._fitting(source, shape) or used * (style == "result") or self._fitting(self.seen, shape)
        return draw.pick(options) if options else None

    def _fresh(self, name: str, shape: Shape, used: list[Value]) -> Value:
        if shape.tag in ("int", "float"):
            # Different parameters start apart, so that a key is not mistaken for a value.
            start = 1 + list(self.styles).index(name) % 3 * self.draw.pick((0, 2))
            return _as_number(max(used) + self.draw.pick((1, 1, 1, 2)) if used else start, shape)
        if shape.tag != "str":
            return None
        count = len(self.used.get(name, ()))
        unused = [text for text in self._fitting(self.tested.get(name, []), shape) if text not in used]
        if unused and self.draw.mode < 0.5:
            return unused[0]
        return chr(ord("a") + count % 26) + (str(count // 26) if count >= 26 else "")

    def _later(self, moment: Value) -> Value:
        draw, name = self.draw, moment[1]
        unit = "days" if name == standard.DATE or draw.mode < 0.15 else "seconds" if draw.mode < 0.85 else "minutes"
        with contextlib.suppress(OverflowError):
            span = timedelta(**{unit: self._interval(INT)})
            if self.durations and draw.chance(self.leaps):
                span = abs(standard.build(standard.TIMEDELTA, draw.pick(self.durations)[2]))
                span += timedelta(**{unit: draw.pick((0, 0, 1, -1))})
            return standard.record_of(standard.build(name, moment[2]) + span)
        return moment

    def _interval(self, shape: Shape) -> int | float:
        draw = self.draw
        constants = draw.vocabulary.constants + (draw.vocabulary.floats if shape.tag == "float" else [])
        spans = [abs(number) for number in (self.settings if draw.chance(0.6) else []) or constants if number]
        if not spans or not draw.chance(self.leaps):
            return 0 if draw.chance(self.still) else draw.pick((1, 1, 1, 2, 3, 0.5 if shape.tag == "float" else 1))
        span = draw.pick(spans)
        return draw.pick((span, span, span - 1, span + 1, span // 2, span * 2))


def _is_time(name: str, shape: Shape) -> bool:
    return shape.name in _DATES or (shape.tag in ("int", "float") and bool(_TIME.search(name)))


def _is_of(value: Value, shape: Shape) -> bool:
    """Exactly, without an int standing for a float."""
    try:
        return repr(conform(value, shape)) == repr(value)
    except Misfit:
        return False


def _as_number(number: int | float, shape: Shape) -> Value:
    return int(number) if shape.tag == "int" else float(max(-(2**53), min(2**53, number))) or 0.0
