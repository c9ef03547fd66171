"""Turns the functions and methods that take or make objects into entries, or says why one cannot be."""

from __future__ import annotations

import inspect
import re
from typing import Callable

from ..calling import Entry
from ..effects import reads_clock
from ..harvest import Example, Harvest
from ..inference import Inference
from ..isolation import isolated
from ..shapes import OBJECTS, RECORDS, within
from ..signatures import read_parameters, read_result
from ..source import callee, calls_in
from .catalogue import Catalogue
from .code import reached_code
from .histories import REPLAYER, ObjectEntry, define_records, holds_objects
from .members import IN_CONTAINER
from .recording import is_object
from .roles import Role, find_roles

_TIMERS = re.compile(r"(time)?\.?(monotonic|perf_counter)(_ns)?")
_CONTAINER = "it returns objects with state inside another value; return plain values, such as frozen dataclasses"


def note_examples(tests: Harvest) -> None:
    """The tests' calls of methods, as those of functions are kept."""
    for name, given, returned, _ in tests.usage.events:
        if "." in name:
            tests.examples.setdefault(name, {})[repr(given)] = Example(given, returned)


class Admission:
    def __init__(self, catalogue: Catalogue, tests: Harvest, prepare: Callable[[Entry], None]) -> None:
        """`prepare` gives an entry its precondition."""
        self.catalogue, self.tests, self.prepare = catalogue, tests, prepare
        self.entries: dict[str, ObjectEntry] = {}
        self.reasons: dict[str, str] = {}
        # A class's type variables mean the same in all its methods.
        self._inferences: dict[str, Inference] = {}

    def admit(self, names: list[str]) -> None:
        """Also the members of every class that these take or make."""
        catalogue, names = self.catalogue, list(names)
        while names:
            for name in names:
                for cls in catalogue.takes(name) + catalogue.gives(name):
                    names += [own for own in catalogue.of_class(cls) if own not in names]
            names = [name for name in names if catalogue.involves_objects(name)]
            for _ in range(2):  # the first round collects the values of type variables
                self.entries = {name: self._draft(name) for name in names}
            self.reasons = {name: why for name, entry in self.entries.items() if (why := self._obstacle(entry))}
            roles = self._observe()
            made = sorted({cls for role in roles.values() for cls in role.made})
            more = [name for cls in made for name in catalogue.of_class(cls) if name not in names]
            if not any(map(catalogue.involves_objects, more)):
                self._conclude(roles)
                return
            names += more

    def _inference(self, name: str) -> Inference:
        return self._inferences.setdefault(name.partition(".")[0], Inference(self.catalogue.scope))

    def _draft(self, name: str) -> ObjectEntry:
        entry, member = ObjectEntry(name, self.catalogue.scope), self.catalogue.members.get(name)
        self.prepare(entry)
        read_parameters(entry, self.tests, self._inference(name))
        for example in self.tests.examples.get(name, {}).values():
            entry.tested.append(tuple(value for value in example.given.values() if not is_object(value)))
        entry.holders = [i for i, shape in enumerate(entry.shapes) if holds_objects(shape)]
        direct = [i for i in entry.holders if entry.classes_at(i)]
        if member and member.kind == "constructor":
            entry.makes = member.cls.__name__
        elif not entry.holders:
            entry.makes = next(iter(self.catalogue.gives(name)), None)
        else:
            entry.place = direct[0] if direct else None
        return entry

    def _obstacle(self, entry: ObjectEntry) -> str | None:
        code: list = [node for nodes in reached_code(self.catalogue.source, entry.name).values() for node in nodes]
        defaults = [entry.signature.parameters[name].default for name in entry.omitted]
        timed = any(_TIMERS.fullmatch(callee(call)) for node in code for call in calls_in(node))
        if timed or reads_clock(code) or any(getattr(default, "__module__", "") == "time" for default in defaults):
            return "it is not deterministic: it reads the clock; take the time as a parameter"
        return entry.problem

    def _supported(self) -> list[ObjectEntry]:
        """Leaves out, in turn, those that take an object that nothing left can make."""
        while True:
            supported = [entry for name, entry in self.entries.items() if name not in self.reasons]
            made: set[str] = set()
            for _ in supported:
                made |= {entry.makes for entry in supported if entry.makes and self._needs(entry) <= made}
            stuck = [entry for entry in supported if not self._needs(entry) <= made]
            if not stuck:
                return supported
            for entry in stuck:
                cls = min(self._needs(entry) - made)
                why = self.reasons.get(f"{cls}.__init__", "it needs one already")
                self.reasons[entry.name] = f"no `{cls}` can be made, since its constructor is skipped: {why}"

    def _needs(self, entry: ObjectEntry) -> set[str]:
        """The classes without which it cannot be called."""
        shapes = [shape for shape in entry.shapes if shape.tag == "record"]
        return {shape.name for shape in shapes if shape.name in self.catalogue.stateful}

    def _observe(self) -> dict[str, Role]:
        supported, source, scope = self._supported(), self.catalogue.source, self.catalogue.scope
        REPLAYER.entries = self.entries
        events = self.tests.usage.events
        roles = isolated(lambda: find_roles(supported, events, source, scope)) if supported else {}
        # The object that a function changes need not be its first.
        moved = [(entry, min(roles[entry.name].changed)) for entry in supported if len(roles[entry.name].changed) == 1]
        moved = [(entry, place) for entry, place in moved if place != entry.place and entry.classes_at(place)]
        for entry, place in moved:
            entry.place = place
        return isolated(lambda: find_roles(supported, events, source, scope)) if moved else roles

    def _conclude(self, roles: dict[str, Role]) -> None:
        changing = {
            shape.name
            for name, role in roles.items()
            for shape in within(self.entries[name].shapes[i] for i in role.changed)
        }
        for name, role in roles.items():
            entry = self.entries[name]
            why = _misuse(entry, role, changing) or self._settle(entry, role)
            if why:
                self.reasons[name] = why
        self.entries = {entry.name: entry for entry in self._supported()}

    def _settle(self, entry: ObjectEntry, role: Role) -> str | None:
        member = self.catalogue.members.get(entry.name)
        is_method = member is not None and member.kind not in ("constructor", "static") and entry.place == 0
        entry.makes = next(iter(role.made), entry.makes)
        entry.changes = bool(role.changed)
        entry.receiver = entry.place if entry.changes or (is_method and not entry.makes) else None
        if entry.makes or role.returns_receiver:
            entry.signature = entry.signature.replace(return_annotation=None)
        elif self.catalogue.gives(entry.name):
            is_returned = entry.signature.return_annotation is not inspect.Parameter.empty
            return _CONTAINER if is_returned and role.answers else "no call of it returned the object that it promises"
        read_result(entry, self._inference(entry.name), role.answers, None)
        return _CONTAINER if holds_objects(entry.returns) else entry.problem

    def keep(self, names: list[str]) -> None:
        """Only these, with what makes and changes the objects that they take or make."""
        kept = [name for name in names if name in self.entries]
        for name in kept:
            entry = self.entries[name]
            classes = {shape.name for shape in within(entry.shapes)} | {entry.makes}
            for other in self.entries.values():
                needed = (
                    other.makes in classes - {None} or other.changes and classes & set(other.classes_at(other.place))
                )
                kept += [other.name] if needed and other.name not in kept else []
        self.entries = {name: entry for name, entry in self.entries.items() if name in kept}

    def finish(self) -> list[str]:
        """Defines the histories' types, and returns the classes that have one."""
        define_records(list(self.entries.values()))
        return [shape.name for shape in dict.fromkeys(OBJECTS.values()) if RECORDS.get(shape.name)]


def _misuse(entry: ObjectEntry, role: Role, changing: set[str]) -> str | None:
    """What a history of calls cannot describe. `changing` are the classes whose objects some entry changes."""
    if role.problem:
        return _CONTAINER if role.problem == IN_CONTAINER else role.problem
    if len(role.changed) > 1:
        return "it changes two objects; change one, and return what the other needs as a plain value"
    if role.changed and (role.made or entry.makes):
        return "it both changes an object and makes one; do these in two methods"
    if role.changed - {entry.place}:
        return "it changes objects inside a container; take one object at a time"
    if role.changed and entry.shapes[entry.place or 0].tag == "union":
        return "it changes an object that may be of several types; annotate the parameter with one class"
    if role.sharing & changing:
        shared = min(role.sharing & changing)
        return f"it leaves a `{shared}`, or a part of one, shared between two objects; keep or return a copy"
    if entry.makes and role.returns_plain and not role.made:
        return _CONTAINER
    if len(role.made) > 1 or (role.made or entry.makes) and (role.returns_plain or role.returns_receiver):
        return "it returns a new object of one class only on some calls; raise an exception on the others"
    return None
