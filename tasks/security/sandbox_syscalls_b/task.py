"""Decides what a sandbox does with a system call, on a filter machine that can compare only 32 bits at a time.

A rule applies to a call that has its number and meets all its conditions. A condition compares an argument with an
operand. Both are reduced to 64 bits, and read as unsigned or in two's complement. An argument that is absent is 0.

Intended property: a call is never treated more leniently than a rule that applies to it demands.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

HALF = 2**32


class Action(Enum):
    """From the most lenient to the strictest."""

    ALLOW = 0
    LOG = 1
    DENY = 2
    KILL = 3


class Comparison(Enum):
    EQUAL = "equal"
    NOT_EQUAL = "not_equal"
    LESS = "less"
    AT_MOST = "at_most"
    GREATER = "greater"
    AT_LEAST = "at_least"


@dataclass(frozen=True)
class Condition:
    position: int
    comparison: Comparison
    operand: int
    signed: bool


@dataclass(frozen=True)
class Rule:
    number: int
    conditions: list[Condition]
    action: Action


class Decision(NamedTuple):
    action: Action
    rule: Optional[int]


def _halves(value: int, signed: bool) -> tuple[int, int]:
    """Split a value. Flipping the top bit makes unsigned comparisons give the signed order."""
    flip = HALF // 2 if signed else 0
    return (value // HALF + flip) % HALF, value % HALF


def _meets(condition: Condition, arguments: list[int]) -> bool:
    argument = arguments[condition.position] if 0 <= condition.position < len(arguments) else 0
    high, low = _halves(argument, condition.signed)
    operand_high, operand_low = _halves(condition.operand, condition.signed)
    equal = high == operand_high and low == operand_low
    greater = high > operand_high or (high == operand_high and low > operand_low)
    return {
        Comparison.EQUAL: equal,
        Comparison.NOT_EQUAL: not equal,
        Comparison.LESS: not (greater or equal),
        Comparison.AT_MOST: not greater,
        Comparison.GREATER: greater,
        Comparison.AT_LEAST: greater or equal,
    }[condition.comparison]


def filter_call(rules: list[Rule], fallback: Action, number: int, arguments: list[int]) -> Decision:
    """Return the strictest action of the rules that apply, and the index of the first of them that has it.

    If none applies, return the fallback and no index.
    """
    decision = Decision(fallback, None)
    for index, rule in enumerate(rules):
        if rule.number != number or not all(_meets(condition, arguments) for condition in rule.conditions):
            continue
        if decision.rule is None or rule.action.value > decision.action.value:
            decision = Decision(rule.action, index)
    return decision


def check(candidate: Callable[[list[Rule], Action, int, list[int]], Decision]) -> bool:
    def applies(argument: int, comparison: Comparison, operand: int, signed: bool) -> bool:
        rule = Rule(1, [Condition(0, comparison, operand, signed)], Action.DENY)
        return candidate([rule], Action.ALLOW, 1, [argument]) == Decision(Action.DENY, 0)

    assert applies(-1, Comparison.EQUAL, HALF * HALF - 1, False)
    assert applies(HALF + 7, Comparison.NOT_EQUAL, 7, False)
    assert applies(HALF, Comparison.GREATER, 9, False)
    assert applies(3, Comparison.LESS, HALF + 4, False)
    assert applies(4, Comparison.AT_MOST, 4, True) and applies(4, Comparison.AT_LEAST, 4, True)
    assert not applies(4, Comparison.LESS, 4, False) and not applies(5, Comparison.AT_MOST, 4, False)
    assert applies(2, Comparison.GREATER, -1, True) and not applies(2, Comparison.GREATER, -1, False)
    large = Condition(1, Comparison.AT_LEAST, 8, False)
    rules = [Rule(1, [], Action.LOG), Rule(1, [large], Action.KILL), Rule(1, [], Action.LOG), Rule(2, [], Action.ALLOW)]
    assert candidate(rules, Action.DENY, 1, [0, 8]) == Decision(Action.KILL, 1)
    assert candidate(rules, Action.DENY, 1, [9]) == Decision(Action.LOG, 0)
    assert candidate(rules, Action.DENY, 2, []) == Decision(Action.ALLOW, 3)
    assert candidate(rules, Action.DENY, 3, []) == Decision(Action.DENY, None)
    return True


if __name__ == "__main__":
    assert check(filter_call)
