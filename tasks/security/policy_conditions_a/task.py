"""Decides a request by allow and deny statements, whose conditions may test attributes that are unknown.

A condition is true, false or unknown. A test of a missing attribute is unknown, and so is the negation of an unknown.
AllOf is false if either side is, and AnyOf is true if either side is. Failing that, an unknown side makes them unknown.
An allow applies only if its condition is true, and a deny applies unless its condition is false.

Intended property: a request that is allowed would be allowed whatever the values of the missing attributes.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union


@dataclass(frozen=True)
class Equals:
    attribute: int
    value: int


@dataclass(frozen=True)
class Not:
    inner: "Condition"


@dataclass(frozen=True)
class AllOf:
    left: "Condition"
    right: "Condition"


@dataclass(frozen=True)
class AnyOf:
    left: "Condition"
    right: "Condition"


Condition = Union[Equals, Not, AllOf, AnyOf]
Attributes = list[tuple[int, int]]


@dataclass(frozen=True)
class Statement:
    deny: bool
    condition: Condition


class Decision(Enum):
    DENIED = "denied"
    ALLOWED = "allowed"
    NO_MATCH = "no_match"


def _truth(condition: Condition, attributes: Attributes) -> Optional[bool]:
    if isinstance(condition, Equals):
        return next((value == condition.value for name, value in attributes if name == condition.attribute), None)
    if isinstance(condition, Not):
        inner = _truth(condition.inner, attributes)
        return None if inner is None else not inner
    left, right = _truth(condition.left, attributes), _truth(condition.right, attributes)
    if isinstance(condition, AllOf):
        if left is False or right is False:
            return False
        return left and right
    if left is None and not right:
        return None
    return left or right


def _applies(statement: Statement, attributes: Attributes) -> bool:
    truth = _truth(statement.condition, attributes)
    return truth is not False if statement.deny else truth is True


def authorize(policy: list[Statement], attributes: Attributes) -> tuple[Decision, list[int]]:
    """Return the decision, and the positions of the statements that gave it, in ascending order.

    A deny that applies overrides every allow. If an attribute is listed more than once, its first value counts.
    """
    applying = [position for position, statement in enumerate(policy) if _applies(statement, attributes)]
    denies = [position for position in applying if policy[position].deny]
    if denies:
        return Decision.DENIED, denies
    if applying:
        return Decision.ALLOWED, applying
    return Decision.NO_MATCH, []


def check(candidate: Callable[[list[Statement], Attributes], tuple[Decision, list[int]]]) -> bool:
    known = [(1, 5), (1, 6)]
    yes, no, unknown = Equals(1, 5), Equals(1, 6), Equals(2, 0)
    allow = Statement(False, yes)
    assert candidate([], known) == (Decision.NO_MATCH, [])
    assert candidate([Statement(False, Not(unknown)), Statement(True, no)], known) == (Decision.NO_MATCH, [])
    assert candidate([allow, Statement(False, AnyOf(unknown, Not(no)))], known) == (Decision.ALLOWED, [0, 1])
    assert candidate([Statement(True, AllOf(unknown, no)), allow], known) == (Decision.ALLOWED, [1])
    assert candidate([allow, Statement(True, AllOf(yes, unknown))], known) == (Decision.DENIED, [1])
    assert candidate([Statement(True, AnyOf(no, unknown)), allow], known) == (Decision.DENIED, [0])
    return True


if __name__ == "__main__":
    assert check(authorize)
