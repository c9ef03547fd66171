"""Expands the entities in a parsed document, but only after it has worked out how long the result would be.

A reference stands for the latest declaration of its name that comes before it, so no entity can contain itself.
The PREDEFINED entities come first, and the body comes last. Unlike in XML, a name that is declared again takes its
new meaning from there on.

Intended property: no text that is returned is longer than the limit.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional, Union

MAX_DECLARATIONS = 4
MAX_PARTS = 4


@dataclass(frozen=True)
class Characters:
    text: str


@dataclass(frozen=True)
class Reference:
    name: str


Part = Union[Characters, Reference]


class Declaration(NamedTuple):
    name: str
    parts: list[Part]


class Status(Enum):
    EXPANDED = "expanded"
    UNDECLARED = "undeclared"
    TOO_LONG = "too_long"


class Result(NamedTuple):
    status: Status
    size: int
    text: Optional[str]


PREDEFINED = [Declaration("lt", [Characters("<")]), Declaration("gt", [Characters(">")])]


def pre(declarations: list[Declaration], body: list[Part], limit: int) -> bool:
    widest = max([len(body)] + [len(declaration.parts) for declaration in declarations])
    return len(declarations) <= MAX_DECLARATIONS and widest <= MAX_PARTS


def _declared(parts: list[Part], sizes: dict[str, int]) -> bool:
    return all(part.name in sizes for part in parts if isinstance(part, Reference))


def _measure(parts: list[Part], sizes: dict[str, int]) -> int:
    return sum(len(part.text) if isinstance(part, Characters) else sizes.get(part.name, 0) for part in parts)


def _write(parts: list[Part], scope: list[Declaration]) -> str:
    pieces = []
    for part in parts:
        if isinstance(part, Characters):
            pieces.append(part.text)
        else:
            latest = max(index for index, declaration in enumerate(scope) if declaration.name == part.name)
            pieces.append(_write(scope[latest].parts, scope[:latest]))
    return "".join(pieces)


def expand(declarations: list[Declaration], body: list[Part], limit: int) -> Result:
    """Return the length of the expanded body, with its text unless the document is refused.

    It is refused if any reference has no declaration before it, even in an entity that is not used. Such a reference
    counts as empty. Failing that, it is refused if the length is over the limit.
    """
    scope = PREDEFINED + declarations
    sizes: dict[str, int] = {}
    complete = True
    for name, parts in scope:
        complete = complete and _declared(parts, sizes)
        sizes.setdefault(name, _measure(parts, sizes))
    size = _measure(body, sizes)
    if not (complete and _declared(body, sizes)):
        return Result(Status.UNDECLARED, size, None)
    if size > limit:
        return Result(Status.TOO_LONG, size, None)
    return Result(Status.EXPANDED, size, _write(body, scope))


def check(candidate: Callable[[list[Declaration], list[Part], int], Result]) -> bool:
    a, b = Reference("a"), Reference("b")
    word, twice = Declaration("a", [Characters("ha")]), Declaration("b", [a, a])
    assert candidate([], [Reference("lt"), Characters("p"), Reference("gt")], 3) == Result(Status.EXPANDED, 3, "<p>")
    assert candidate([word, twice], [b, a], 6) == Result(Status.EXPANDED, 6, "hahaha")
    assert candidate([word, twice], [b, b], 7) == Result(Status.TOO_LONG, 8, None)
    assert candidate([twice, word], [a], 9) == Result(Status.UNDECLARED, 2, None)
    assert candidate([Declaration("a", [a])], [], 9) == Result(Status.UNDECLARED, 0, None)
    assert candidate([word], [a, b], 0) == Result(Status.UNDECLARED, 2, None)
    again = Declaration("a", [Characters("ho")])
    assert candidate([word, twice, again], [b, a], 9) == Result(Status.EXPANDED, 6, "hahaho")
    return True


if __name__ == "__main__":
    assert check(expand)
