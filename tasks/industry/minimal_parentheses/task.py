"""Formats an expression with the fewest parentheses that keep its structure.

The grammar has these levels. Each also admits everything of a higher level.

    0  level1 ? level0 : level0
    1  level1 || level2
    2  level3 < level3
    3  level3 + level4, level3 - level4
    4  level4 * level5
    5  - level5
    6  level7 ^ level6
    7  level7 [ level0 ], a name, ( level0 )

No law of arithmetic is used, so `a + (b + c)` keeps its parentheses.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Union

CONDITIONAL_LEVEL = 0
NEGATION_LEVEL = 5
PRIMARY_LEVEL = 7


class Operator(Enum):
    EITHER = "||"
    LESS = "<"
    PLUS = "+"
    MINUS = "-"
    TIMES = "*"
    POWER = "^"


@dataclass(frozen=True)
class Name:
    text: str


@dataclass(frozen=True)
class Group:
    """A pair of parentheses."""

    inner: "Expression"


@dataclass(frozen=True)
class Negation:
    operand: "Expression"


@dataclass(frozen=True)
class Binary:
    operator: Operator
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True)
class Subscript:
    base: "Expression"
    index: "Expression"


@dataclass(frozen=True)
class Conditional:
    test: "Expression"
    yes: "Expression"
    no: "Expression"


Expression = Union[Name, Group, Negation, Binary, Subscript, Conditional]


@dataclass(frozen=True)
class Formatted:
    """The tree with its parentheses in place, and its tokens from left to right."""

    tree: Expression
    tokens: list[str]


LEVELS = {
    Operator.EITHER: 1,
    Operator.LESS: 2,
    Operator.PLUS: 3,
    Operator.MINUS: 3,
    Operator.TIMES: 4,
    Operator.POWER: 6,
}


def _operand_levels(operator: Operator) -> tuple[int, int]:
    level = LEVELS[operator]
    if operator is Operator.LESS:
        return level + 1, level + 1
    if operator is Operator.POWER:
        return level + 1, level
    return level, level + 1


def _place(node: Expression, wanted: int) -> Expression:
    """Rebuild a node for a place where the grammar wants the given level."""
    if isinstance(node, Name):
        return node
    if isinstance(node, Group):
        return _place(node.inner, wanted)
    if isinstance(node, Subscript):
        return Subscript(_place(node.base, PRIMARY_LEVEL), _place(node.index, 0))
    bare: Expression
    if isinstance(node, Negation):
        level, bare = NEGATION_LEVEL, Negation(_place(node.operand, NEGATION_LEVEL))
    elif isinstance(node, Binary):
        left, right = _operand_levels(node.operator)
        level = LEVELS[node.operator]
        bare = Binary(node.operator, _place(node.left, left), _place(node.right, right))
    else:
        level = CONDITIONAL_LEVEL
        bare = Conditional(_place(node.test, level + 1), _place(node.yes, level), _place(node.no, level))
    return Group(bare) if level < wanted else bare


def _tokens(node: Expression) -> list[str]:
    if isinstance(node, Name):
        return [node.text]
    if isinstance(node, Group):
        return ["("] + _tokens(node.inner) + [")"]
    if isinstance(node, Negation):
        return ["-"] + _tokens(node.operand)
    if isinstance(node, Binary):
        return _tokens(node.left) + [node.operator.value] + _tokens(node.right)
    if isinstance(node, Subscript):
        return _tokens(node.base) + ["["] + _tokens(node.index) + ["]"]
    return _tokens(node.test) + ["?"] + _tokens(node.yes) + [":"] + _tokens(node.no)


def format_expression(expression: Expression) -> Formatted:
    """Add the parentheses that the grammar needs at level 0, and drop all others."""
    tree = _place(expression, 0)
    return Formatted(tree, _tokens(tree))


def check(candidate: Callable[[Expression], Formatted]) -> bool:
    def text(expression: Expression) -> str:
        return "".join(candidate(expression).tokens)

    a, b = Name("a"), Name("b")
    total, power, less = Binary(Operator.PLUS, a, b), Binary(Operator.POWER, a, b), Binary(Operator.LESS, a, b)
    assert candidate(Group(Group(a))) == Formatted(a, ["a"])
    assert text(Binary(Operator.MINUS, Group(total), total)) == "a+b-(a+b)"
    assert text(Binary(Operator.POWER, power, power)) == "(a^b)^a^b"
    assert text(Binary(Operator.LESS, less, less)) == "(a<b)<(a<b)"
    assert text(Binary(Operator.TIMES, total, Negation(power))) == "(a+b)*-a^b"
    assert text(Subscript(Negation(a), Group(total))) == "(-a)[a+b]"
    choice = Conditional(Binary(Operator.EITHER, a, less), a, b)
    assert text(Conditional(choice, a, choice)) == "(a||a<b?a:b)?a:a||a<b?a:b"
    return True


if __name__ == "__main__":
    assert check(format_expression)
