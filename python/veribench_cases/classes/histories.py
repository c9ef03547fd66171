"""An object's value (`PyModule.classes` in src/python/types.ts), and running the entries that take or make one."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any

from ..calling import INVALID, Entry, Outcome, apply, satisfies
from ..shapes import RECORDS, REPLAYS, Shape, thaw, union, within
from ..values import Args, Json, Value, leaves, to_json
from .members import is_stateful


class InvalidHistory(Exception):
    """It describes no object. The argument is the outcome of the call at fault."""


class ObjectEntry(Entry):
    def __init__(self, name: str, scope: dict[str, Any]) -> None:
        super().__init__(name, scope)
        self.answer = self._answer
        self.receiver: int | None = None
        self.makes: str | None = None
        # The parameters that are or hold objects.
        self.holders: list[int] = []
        # The one that a sequence of calls passes its object to.
        self.place: int | None = None
        self.changes = False
        # The tests' arguments, less the objects.
        self.tested: list[Args] = []

    def classes_at(self, place: int | None) -> list[str]:
        """The classes of which the argument is itself an object."""
        shape = Shape("none") if place is None else self.shapes[place]
        options = shape.of if shape.tag == "union" else (shape,)
        return [option.name for option in options if option.tag == "record" and option.name in REPLAYS]

    def perform(self, objects: list[Any], trusted: bool = False) -> Outcome:
        """The outcome holds the Python object that was returned."""
        if not trusted and self.precondition and not satisfies(self, objects):
            return INVALID
        return apply(self, objects, trusted)[0]

    def visible(self, args: Args, outcome: Outcome, objects: list[Any]) -> tuple[Outcome, list[Any]]:
        """Without the objects, which only later calls can show."""
        if outcome[0] == "value" and is_stateful(type(outcome[1])):
            is_self = self.receiver is not None and outcome[1] is objects[self.receiver]
            outcome = ("value", None) if self.makes or is_self else outcome
        elif outcome[0] == "value" and self.makes:
            outcome = ("unknown", f"it does not always return a `{self.makes}`")
        return outcome, [args[i] if i in self.holders else obj for i, obj in enumerate(objects)]

    def _answer(self, args: Args, trusted: bool) -> tuple[Outcome, list[Any]]:
        REPLAYER.trusted = trusted
        try:
            objects = arguments(self, args)
        except InvalidHistory as error:
            return error.args[0] if trusted else INVALID, []
        finally:
            REPLAYER.trusted = False
        return self.visible(args, self.perform(objects, trusted), objects)


def arguments(entry: ObjectEntry, args: Args, place: int | None = None, obj: Any = None) -> list[Any]:
    """New ones, but for `obj` at `place`. Only replays are traced, since tracing slows the rest severalfold."""
    tracer, objects = sys.gettrace(), []
    try:
        for i, (arg, shape) in enumerate(zip(args, entry.shapes)):
            if tracer and i != place and type(arg) is tuple:
                sys.settrace(tracer if i in entry.holders else None)
            objects.append(obj if i == place else thaw(arg, shape))
    except (MemoryError, RecursionError, InvalidHistory):
        raise
    except Exception:  # a record's constructor refused its fields
        raise InvalidHistory(INVALID) from None
    finally:
        if tracer:
            sys.settrace(tracer)
    return objects


class Replayer:
    def __init__(self) -> None:
        self.entries: dict[str, ObjectEntry] = {}
        # Whether the history is known to be valid.
        self.trusted = False

    def __call__(self, history: Value) -> Any:
        (_, name, args), (_, _, calls) = history[2]
        maker = self.entries[name]
        outcome = maker.perform(arguments(maker, args), self.trusted)
        if outcome[0] != "value" or not is_stateful(type(outcome[1])):
            raise InvalidHistory(outcome)
        for _, name, args in calls:
            entry = self.entries[name]
            place = entry.place or 0
            objects = arguments(entry, (*args[:place], None, *args[place:]), place, outcome[1])
            if entry.perform(objects, self.trusted) == INVALID:
                raise InvalidHistory(INVALID)
        return outcome[1]


REPLAYER = Replayer()


def holds_objects(shape: Shape) -> bool:
    return any(part.tag == "record" and part.name in REPLAYS for part in within([shape]))


def is_history(value: Value) -> bool:
    return type(value) is tuple and value[0] == "record" and value[1] in REPLAYS


def is_ascii(values: Iterable[Value]) -> bool:
    return all(type(leaf) is not str or leaf.isascii() for leaf in leaves(values))


def created(cls: str, entry: ObjectEntry, args: Args) -> Value:
    return ("record", cls, (("record", entry.name, args), ("list", "", ())))


def extended(entry: ObjectEntry, args: Args) -> Value:
    """The receiver's history after the call."""
    place = entry.place or 0
    _, cls, (origin, (_, _, calls)) = args[place]
    call = ("record", entry.name, (*args[:place], *args[place + 1 :]))
    return ("record", cls, (origin, ("list", "", (*calls, call))))


def history_json(value: Value, shared: dict[int, Json]) -> Json:
    """As `to_json`. Histories have most of their calls in common, which `shared` holds once, by identity."""
    if not is_history(value):
        return to_json(value)
    origin, (_, _, calls) = value[2]
    for call in (origin, *calls):
        if id(call) not in shared:
            shared[id(call)] = {"t": "record", "name": call[1], "v": [history_json(arg, shared) for arg in call[2]]}
    parts = [shared[id(origin)], {"t": "list", "v": [shared[id(call)] for call in calls]}]
    return {"t": "record", "name": value[1], "v": parts}


def define_records(entries: list[ObjectEntry]) -> None:
    for entry in entries:
        fields = enumerate(zip(entry.params, entry.shapes))
        if entry.makes or entry.receiver is not None:
            RECORDS[entry.name] = {name: shape for i, (name, shape) in fields if i != entry.receiver}
    for cls in dict.fromkeys(entry.makes for entry in entries if entry.makes):
        makers = [entry for entry in entries if entry.makes == cls]
        users = [entry for entry in entries if cls in entry.classes_at(entry.receiver)]
        origin, call = (union(Shape("record", name=entry.name) for entry in group) for group in (makers, users))
        RECORDS[cls] = {"created": origin, "calls": Shape("list", (call,))}
