"""Pure functions as arguments. Each is a table with a result for all other arguments, which Lean can run exactly."""

from __future__ import annotations

import functools
import operator
import types
from collections.abc import Sequence
from typing import Any, Callable

from .generics import TEMPLATES, instance
from .meter import METER
from .shapes import BUILDERS, RECORDS, Misfit, Shape, base_name, conform, thaw, unsupported
from .values import FREEZERS, Args, Inexpressible, Value, freeze, node, order

CALLABLE = "Callable"
MAX_CASES = 48
_PLAIN_FUNCTIONS = (
    types.FunctionType,
    types.BuiltinFunctionType,
    types.MethodType,
    types.MethodDescriptorType,
    functools.partial,
    operator.itemgetter,
    operator.attrgetter,
)

# From a function's arguments and the shape of its results: a new result.
Choose = Callable[[Value, Shape], Value]


def function_shape(params: Sequence[Shape], result: Shape) -> Shape:
    if not params or result.tag == "none":
        return unsupported("a callable that takes nothing or returns nothing is called for its effects")
    return instance(CALLABLE, (*params, result))


def is_function(name: str) -> bool:
    return base_name(name) == CALLABLE


class _Asked:
    """While there is a `choose`, each case that a table is asked for is kept here, by the table's identity."""

    choose: Choose | None = None
    cases: dict[int, dict[str, Value]] = {}


class Table:
    def __init__(self, value: Value) -> None:
        self.value = value
        self.results = {repr(order(case[2][0])): case[2][1] for case in value[2][0][2]}
        self.params, self.returns = RECORDS[value[1]]["table"].of[0].of

    def __call__(self, *args: Any) -> Any:
        try:
            given = conform(freeze(args), self.params, result=True)
        except (Inexpressible, Misfit):
            METER.stop(f"it calls a `{self.value[1]}` with other arguments than that takes")
            raise
        key = repr(order(given))
        if _Asked.choose is None:
            return thaw(self.results.get(key, self.value[2][1]), self.returns)
        asked = _Asked.cases.setdefault(id(self.value), {})
        if key not in asked and len(asked) < MAX_CASES:
            result = self.results[key] if key in self.results else _Asked.choose(given, self.returns)
            asked[key] = node("tuple", [given, result])
        return thaw(asked[key][2][1] if key in asked else self.value[2][1], self.returns)


def completed(args: Args, run: Callable[[], object], choose: Choose) -> Args:
    """The input, whose tables have just the cases that `run` asks for. A blind draw would meet few."""

    def rebuilt(value: Value) -> Value:
        if id(value) in _Asked.cases:
            return node("record", [node("dict", _Asked.cases[id(value)].values()), value[2][1]], value[1])
        return node(value[0], map(rebuilt, value[2]), value[1]) if type(value) is tuple else value

    _Asked.choose, _Asked.cases = choose, {}
    try:
        run()
    finally:
        _Asked.choose = None
    return tuple(map(rebuilt, args)) if _Asked.cases else args


class Recorder:
    """Stands in for a function that a test passes, and notes its calls."""

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self._function = function
        self._cases: list[Value] | None = []

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        result = self._function(*args, **keywords)
        if self._cases is not None and len(self._cases) < MAX_CASES:
            try:
                self._cases = None if keywords else [*self._cases, freeze((args, result))]
            except Inexpressible:
                self._cases = None
        return result

    def __eq__(self, other: object) -> bool:
        return other is self or self._function == other

    def __hash__(self) -> int:
        return hash(self._function)

    def table(self) -> Value:
        if not self._cases:
            raise Inexpressible("the tests' function was not seen to map plain values to plain values")
        return node("record", [node("dict", self._cases), self._cases[0][2][1]], CALLABLE)


def recording(argument: Any) -> Any:
    return Recorder(argument) if isinstance(argument, _PLAIN_FUNCTIONS) else argument


def _fields(parts: tuple[Shape, ...]) -> dict[str, Shape]:
    return {"table": Shape("dict", (Shape("tuple", (Shape("tuple", parts[:-1]), parts[-1])),)), "otherwise": parts[-1]}


TEMPLATES[CALLABLE] = _fields
BUILDERS[CALLABLE] = Table
FREEZERS[Table] = operator.attrgetter("value")
