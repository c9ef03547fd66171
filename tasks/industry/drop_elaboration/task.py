"""Plans where the values of a straight-line program with ownership are destroyed.

A value is known by the position of the statement that makes it. A variable holds one value or none, and a name refers
to its latest declaration in a scope that is still open. A variable that is hidden in this way keeps its value.

Every value that is made is released exactly once: it is passed to a callee, or dropped when its variable is overwritten
or its scope ends. At the end of a scope the variables are dropped in reverse order of declaration.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union

MAX_STATEMENTS = 16


class Op(Enum):
    ENTER = "enter"  # Open a scope.
    EXIT = "exit"  # End the innermost scope that ENTER opened.
    DECLARE = "declare"  # Declare `target` without a value.
    LET = "let"  # Declare `target` with a new value.
    ASSIGN = "assign"  # Put a new value in `target`.
    MOVE = "move"  # Take the value out of `source`, and then put it in `target`.
    PASS = "pass"  # Take the value out of `source` and give it to a callee.


class Cause(Enum):
    OVERWRITTEN = "overwritten"
    PASSED = "passed"
    SCOPE_END = "scope_end"


class Problem(Enum):
    """A problem with the source is reported before one with the target."""

    UNDECLARED = "undeclared"
    NO_VALUE = "no_value"
    NO_SCOPE = "no_scope"


@dataclass(frozen=True)
class Statement:
    op: Op
    target: int
    source: int


@dataclass(frozen=True)
class Release:
    value: int
    cause: Cause


@dataclass(frozen=True)
class Plan:
    """`steps` has the releases of each statement that ran, and `final` the values dropped after the last of them."""

    steps: list[list[Release]]
    problem: Optional[Problem]
    final: list[int]


@dataclass
class _Variable:
    name: int
    value: Optional[int]


def pre(program: list[Statement]) -> bool:
    return len(program) <= MAX_STATEMENTS


def _find(scopes: list[list[_Variable]], name: int) -> Optional[_Variable]:
    for scope in reversed(scopes):
        for variable in reversed(scope):
            if variable.name == name:
                return variable
    return None


def _held(scope: list[_Variable]) -> list[int]:
    return [variable.value for variable in reversed(scope) if variable.value is not None]


def _put(variable: _Variable, value: int) -> list[Release]:
    old, variable.value = variable.value, value
    return [] if old is None else [Release(old, Cause.OVERWRITTEN)]


def _run(scopes: list[list[_Variable]], statement: Statement, position: int) -> Union[Problem, list[Release]]:
    op = statement.op
    if op is Op.ENTER:
        scopes.append([])
        return []
    if op is Op.EXIT:
        if len(scopes) == 1:
            return Problem.NO_SCOPE
        return [Release(value, Cause.SCOPE_END) for value in _held(scopes.pop())]
    if op in (Op.DECLARE, Op.LET):
        scopes[-1].append(_Variable(statement.target, position if op is Op.LET else None))
        return []
    target = _find(scopes, statement.target)
    if op is Op.ASSIGN:
        return Problem.UNDECLARED if target is None else _put(target, position)
    source = _find(scopes, statement.source)
    if source is None:
        return Problem.UNDECLARED
    value = source.value
    if value is None:
        return Problem.NO_VALUE
    if op is Op.PASS:
        source.value = None
        return [Release(value, Cause.PASSED)]
    if target is None:
        return Problem.UNDECLARED
    source.value = None
    return _put(target, value)


def plan_drops(program: list[Statement]) -> Plan:
    """Run the statements up to the first that has a problem, which has no effect. Then end every scope still open."""
    scopes: list[list[_Variable]] = [[]]
    steps: list[list[Release]] = []
    problem: Optional[Problem] = None
    for position, statement in enumerate(program):
        result = _run(scopes, statement, position)
        if isinstance(result, Problem):
            problem = result
            break
        steps.append(result)
    return Plan(steps, problem, [value for scope in reversed(scopes) for value in _held(scope)])


def check(candidate: Callable[[list[Statement]], Plan]) -> bool:
    enter, leave = Statement(Op.ENTER, 0, 0), Statement(Op.EXIT, 0, 0)
    let_0, let_1, pass_0 = Statement(Op.LET, 0, 0), Statement(Op.LET, 1, 0), Statement(Op.PASS, 0, 0)
    assert candidate([let_0, let_0, Statement(Op.MOVE, 0, 0)]) == Plan([[], [], []], None, [1, 0])
    ended = [Release(3, Cause.SCOPE_END), Release(2, Cause.SCOPE_END)]
    assert candidate([let_0, enter, let_1, let_0, leave, leave]) == Plan([[], [], [], [], ended], Problem.NO_SCOPE, [0])
    overwritten = [Release(0, Cause.OVERWRITTEN)]
    program = [let_0, enter, let_1, Statement(Op.MOVE, 0, 1), leave]
    assert candidate(program) == Plan([[], [], [], overwritten, []], None, [2])
    assert candidate([let_0, pass_0, pass_0]) == Plan([[], [Release(0, Cause.PASSED)]], Problem.NO_VALUE, [])
    program = [Statement(Op.DECLARE, 0, 0), let_1, Statement(Op.ASSIGN, 0, 0), Statement(Op.MOVE, 2, 0)]
    assert candidate(program) == Plan([[], [], []], Problem.UNDECLARED, [1, 2])
    return True


if __name__ == "__main__":
    assert check(plan_drops)
