"""Evaluates a user's formula among the host's variables, after checking that it names only those it may.

`Let(name, definition, body)` gives `name` the value of `definition` within `body`, where it hides any outer meaning
of that name. It is not recursive. A name that no `Let` binds is free, and stands for the host's variable.

Intended property: an admitted formula has the value that it would have if the host held only the allowed variables.
"""

from dataclasses import dataclass
from typing import Callable, Optional, Union


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Difference:
    left: "Formula"
    right: "Formula"


@dataclass(frozen=True)
class Let:
    name: str
    definition: "Formula"
    body: "Formula"


Formula = Union[Number, Variable, Difference, Let]
Bindings = list[tuple[str, int]]


def _forbidden(formula: Formula, scope: list[str]) -> list[str]:
    if isinstance(formula, Number):
        return []
    if isinstance(formula, Variable):
        return [] if formula.name in scope else [formula.name]
    if isinstance(formula, Difference):
        return _forbidden(formula.left, scope) + _forbidden(formula.right, scope)
    inner = [formula.name] + scope
    return _forbidden(formula.definition, inner) + _forbidden(formula.body, inner)


def _value(formula: Formula, bindings: Bindings) -> int:
    if isinstance(formula, Number):
        return formula.value
    if isinstance(formula, Variable):
        return next((value for name, value in bindings if name == formula.name), 0)
    if isinstance(formula, Difference):
        return _value(formula.left, bindings) - _value(formula.right, bindings)
    defined = _value(formula.definition, bindings)
    return _value(formula.body, [(formula.name, defined)] + bindings)


def run_formula(formula: Formula, allowed: list[str], host: Bindings) -> tuple[list[str], Optional[int]]:
    """Return the free names that are not allowed, and the formula's value if there are none.

    The names are listed from left to right, once for each use. If the host has several variables of one name the
    first counts, and a name that it lacks has the value 0.
    """
    forbidden = _forbidden(formula, allowed)
    if forbidden:
        return forbidden, None
    return [], _value(formula, host)


def check(candidate: Callable[[Formula, list[str], Bindings], tuple[list[str], Optional[int]]]) -> bool:
    host = [("a", 9), ("k", 42), ("a", 1)]
    a, k = Variable("a"), Variable("k")
    assert candidate(Difference(a, Number(2)), ["a"], host) == ([], 7)
    assert candidate(Variable("b"), ["b"], host) == ([], 0)
    assert candidate(Difference(k, Difference(a, k)), [], host) == (["k", "a", "k"], None)
    assert candidate(Let("k", a, Difference(k, Number(1))), ["a"], host) == ([], 8)
    assert candidate(Let("a", Difference(a, Number(4)), a), ["a"], host) == ([], 5)
    assert candidate(Let("a", k, a), ["a"], host) == (["k"], None)
    assert candidate(Difference(Let("k", Number(1), k), k), ["a"], host) == (["k"], None)
    return True


if __name__ == "__main__":
    assert check(run_formula)
