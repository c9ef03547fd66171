"""Checks a value against an allow-list written in a small pattern language.

A pattern is a list of alternatives, and an alternative is a sequence of pieces. A piece stands for a run of
characters from a set. A text fits an alternative if it can be cut into one such run for each piece, in order.
The search itself looks anywhere in the text, so the pattern is anchored first.

Intended property: a value is admitted only by an alternative that the whole of it fits.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional, Union

MAX_TEXT = 10
MAX_PIECES = 5


class Repeat(Enum):
    ONCE = "once"
    AT_MOST_ONCE = "at most once"
    AT_LEAST_ONCE = "at least once"


@dataclass(frozen=True)
class Piece:
    """The set is `chars`, or every other character if `negated`. A literal is a set of one character."""

    chars: str
    negated: bool
    repeat: Repeat


class _Anchor(Enum):
    START = "^"
    END = "$"


def pre(pattern: list[list[Piece]], text: str) -> bool:
    return len(text) <= MAX_TEXT and all(len(pieces) <= MAX_PIECES for pieces in pattern)


def _anchored(pattern: list[list[Piece]]) -> list[list[Union[Piece, _Anchor]]]:
    branches: list[list[Union[Piece, _Anchor]]] = [list(pieces) for pieces in pattern]
    for branch in branches:
        branch.insert(0, _Anchor.START)
        branch.append(_Anchor.END)
    return branches


def _run_ends(piece: Piece, text: str, start: int) -> set[int]:
    ends = {start} if piece.repeat is Repeat.AT_MOST_ONCE else set()
    for position in range(start, len(text)):
        if (text[position] in piece.chars) == piece.negated:
            break
        ends.add(position + 1)
        if piece.repeat is not Repeat.AT_LEAST_ONCE:
            break
    return ends


def _search(branch: list[Union[Piece, _Anchor]], text: str) -> bool:
    positions = set(range(len(text) + 1))
    for item in branch:
        if isinstance(item, Piece):
            positions = {end for start in positions for end in _run_ends(item, text, start)}
        else:
            positions &= {0 if item is _Anchor.START else len(text)}
    return bool(positions)


def admitting_alternative(pattern: list[list[Piece]], text: str) -> Optional[int]:
    """Return the index of the first alternative that the text fits, or None if it fits none."""
    for index, branch in enumerate(_anchored(pattern)):
        if _search(branch, text):
            return index
    return None


def check(candidate: Callable[[list[list[Piece]], str], Optional[int]]) -> bool:
    a, b = Piece("a", False, Repeat.ONCE), Piece("b", False, Repeat.ONCE)
    digits, sign = Piece("012", False, Repeat.AT_LEAST_ONCE), Piece("+-", False, Repeat.AT_MOST_ONCE)
    assert candidate([], "") is None
    assert candidate([[]], "") == 0
    assert candidate([[a, b]], "ab") == 0
    assert candidate([[a, b]], "abb") is None
    assert candidate([[a, b]], "aab") is None
    assert candidate([[a], [sign, digits]], "-12") == 1
    assert candidate([[a], [sign, digits], [digits]], "20") == 1
    assert candidate([[a], [b]], "c") is None
    assert candidate([[Piece("/", True, Repeat.AT_LEAST_ONCE), b]], "abb") == 0
    assert candidate([[Piece("/", True, Repeat.AT_LEAST_ONCE), b]], "a/b") is None
    return True


if __name__ == "__main__":
    assert check(admitting_alternative)
