"""Notes what the module's tests do with its classes."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Generator
from typing import Any, Callable, NamedTuple, Protocol

from ..shapes import REPLAYS
from ..values import FREEZERS, Inexpressible, Value, freeze

MAX_EVENTS = 3000


class Event(NamedTuple):
    """A call by a test. Where a value is an object with state, it is ("object", its class's name, (its number,))."""

    name: str
    # By parameter name.
    given: dict[str, Value]
    returned: bool
    # The object that it returned, if any.
    result: Value


class Usage:
    def __init__(self) -> None:
        # Of methods and attributes, as their entries are named.
        self.names: set[str] = set()
        self.events: list[Event] = []


class Tests(Protocol):
    # How many calls of the module's own code are under way.
    depth: int
    testing: bool


def is_object(value: Value) -> bool:
    return type(value) is tuple and value[0] == "object"


class Observer:
    def __init__(self, tests: Tests, usage: Usage) -> None:
        self.tests, self.usage = tests, usage
        # It holds the objects, so that no two share an id.
        self.numbers: dict[int, tuple[int, Any]] = {}
        self.stateful = set(REPLAYS)
        self.classes: set[type] = set()

    def _number(self, obj: Any) -> Value:
        number, _ = self.numbers.setdefault(id(obj), (len(self.numbers), obj))
        return ("object", type(obj).__name__, (number,))

    def _given(self, signature: inspect.Signature, args: tuple, keywords: dict, start: int) -> dict[str, Value] | None:
        try:
            arguments = list(signature.bind(*args, **keywords).arguments.items())[start:]
            return {name: freeze(value) for name, value in arguments}
        except (Inexpressible, TypeError, AttributeError):
            return None

    def _spy(self, function: Callable[..., Any], name_of: Callable[[tuple], str], start: int = 0) -> Any:
        """The arguments before `start` are not the caller's."""
        tests, signature = self.tests, inspect.signature(function)

        @functools.wraps(function)
        def spy(*args: Any, **keywords: Any) -> Any:
            name = name_of(args) if tests.depth == 0 and tests.testing else ""
            returned, result, given = False, None, None
            tests.depth += 1
            try:
                given = self._given(signature, args, keywords, start) if name else None
                result = function(*args, **keywords)
                returned = True
                return self._resumed(result) if inspect.isgeneratorfunction(function) else result
            finally:
                tests.depth -= 1
                if name:
                    self._note(name, given, returned, args[0] if returned and name.endswith(".__init__") else result)

        return spy

    def _resumed(self, generator: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """A generator's body runs after its call has returned, and is still not the test's own doing."""
        sent = None
        while True:
            self.tests.depth += 1
            try:
                item = generator.send(sent)
            except StopIteration as end:
                return end.value
            finally:
                self.tests.depth -= 1
            sent = yield item

    def _note(self, name: str, given: dict[str, Value] | None, returned: bool, result: Any) -> None:
        if name.endswith(".__init__") and name.partition(".")[0] not in self.stateful:
            return
        if "." in name:
            self.usage.names.add(name)
        if given is not None and len(self.usage.events) < MAX_EVENTS:
            made = self._number(result) if type(result) in self.classes else None
            self.usage.events.append(Event(name, given, returned, made))

    def watch_function(self, name: str, spy: Callable[..., Any]) -> Callable[..., Any]:
        """`spy` counts the depth itself."""
        signature = inspect.signature(spy)

        @functools.wraps(spy)
        def watched(*args: Any, **keywords: Any) -> Any:
            given = self._given(signature, args, keywords, 0) if self.tests.depth == 0 else None
            result = spy(*args, **keywords)
            if given is not None and (type(result) in self.classes or any(map(is_object, given.values()))):
                self._note(name, given, True, result)
            return result

        return watched if self.stateful else spy

    def watch_class(self, cls: Any) -> None:
        is_stateful = cls.__name__ in self.stateful
        if is_stateful:
            self.classes.add(cls)
            FREEZERS[cls] = self._number
            if cls.__init__ is object.__init__ and cls.__new__ is object.__new__:
                cls.__init__ = lambda self: None
        for attribute, held in list(vars(cls).items()):
            if attribute not in ("__getattribute__", "__getattr__", "__setattr__", "__new__", "_generate_next_value_"):
                watched = self._watched(cls, attribute, held)
                if watched is not None:
                    setattr(cls, attribute, watched)
        if is_stateful:
            self._watch_attributes(cls)

    def _watched(self, cls: type, attribute: str, held: Any) -> Any:
        def named(owner: type, suffix: str = "") -> str:
            # A test's own subclass stands for the class that it extends.
            known = (base for base in owner.__mro__ if base is cls or base.__name__ in self.stateful)
            return f"{next(known, cls).__name__}.{attribute}{suffix}"

        def of_self(args: tuple) -> str:
            return named(type(args[0]) if args else cls)

        if isinstance(held, property) and inspect.isfunction(held.fget):
            setter = held.fset and self._spy(held.fset, lambda args: named(type(args[0]), ".setter"))
            return property(self._spy(held.fget, of_self), setter, held.fdel)
        if isinstance(held, functools.cached_property):
            held.func = self._spy(held.func, of_self)
        if isinstance(held, classmethod) and inspect.isfunction(held.__func__):
            return classmethod(self._spy(held.__func__, lambda args: named(args[0]), 1))
        if isinstance(held, staticmethod) and inspect.isfunction(held.__func__):
            return staticmethod(self._spy(held.__func__, lambda _: named(cls)))
        return self._spy(held, of_self, int(attribute == "__init__")) if inspect.isfunction(held) else None

    def _watch_attributes(self, cls: Any) -> None:
        look_up, tests = cls.__getattribute__, self.tests

        def watched(obj: Any, attribute: str) -> Any:
            held = look_up(obj, attribute)
            if tests.depth == 0 and tests.testing and not attribute.startswith("_") and type(obj) is cls:
                self.usage.names.add(f"{cls.__name__}.{attribute}")
            return held

        cls.__getattribute__ = watched
