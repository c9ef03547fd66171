"""Turns what a user types in a search box into a LIKE pattern, and finds the rows that it matches.

A simplified model of SQL's LIKE: it leaves out collations, so characters are compared exactly. In a
pattern, "%" matches any run of characters and "_" any one character. A backslash makes the next character
stand for itself, and at the very end of a pattern it stands for a backslash.

Intended property: the term is taken literally. A row is found exactly if it equals, starts with, ends with
or contains the term, as the mode asks.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_TERM = 8
ESCAPE = "\\"
ANY_RUN = "%"
ANY_ONE = "_"


class Mode(Enum):
    EQUALS = "equals"
    STARTS_WITH = "starts_with"
    ENDS_WITH = "ends_with"
    CONTAINS = "contains"


@dataclass(frozen=True)
class Search:
    """The pattern for the database, and the rows that match it, in their order and with any repeats."""

    pattern: str
    found: list[str]


def _quote(term: str) -> str:
    """Escape the characters that have a meaning in a pattern, and no others."""
    quoted = []
    for char in term:
        if char in (ANY_RUN, ANY_ONE, ESCAPE):
            quoted.append(ESCAPE)
        quoted.append(char)
    return "".join(quoted)


def _pattern(mode: Mode, term: str) -> str:
    lead = ANY_RUN if mode in (Mode.ENDS_WITH, Mode.CONTAINS) else ""
    trail = ANY_RUN if mode in (Mode.STARTS_WITH, Mode.CONTAINS) else ""
    return lead + _quote(term) + trail


def _tokens(pattern: str) -> list[tuple[bool, str]]:
    """Read a pattern as characters, each with whether it was escaped."""
    tokens = []
    position = 0
    while position < len(pattern):
        escaped = pattern[position] == ESCAPE and position + 1 < len(pattern)
        if escaped:
            position += 1
        tokens.append((escaped, pattern[position]))
        position += 1
    return tokens


def _like(pattern: str, row: str) -> bool:
    """Match a whole row, keeping the lengths of its prefixes that the tokens so far can match."""
    reached = [0]
    for escaped, char in _tokens(pattern):
        if not reached:
            return False
        if char == ANY_RUN and not escaped:
            reached = list(range(reached[0], len(row) + 1))
        else:
            wild = char == ANY_ONE and not escaped
            reached = [n + 1 for n in reached if n < len(row) and (wild or row[n] == char)]
    return len(row) in reached


def search(mode: Mode, term: str, rows: list[str]) -> Optional[Search]:
    """Search the rows for a term of one to eight characters. Any other term gives None.

    The pattern is the quoted term, with one "%" on each side where the mode allows more text.
    """
    if not 1 <= len(term) <= MAX_TERM:
        return None
    pattern = _pattern(mode, term)
    return Search(pattern, [row for row in rows if _like(pattern, row)])


def check(candidate: Callable[[Mode, str, list[str]], Optional[Search]]) -> bool:
    rows = ["a_b", "axb", "5%", "50", "a_b_c", "ca_b", "", "a\\b", "5%"]
    assert candidate(Mode.EQUALS, "a_b", rows) == Search("a\\_b", ["a_b"])
    assert candidate(Mode.STARTS_WITH, "a_", rows) == Search("a\\_%", ["a_b", "a_b_c"])
    assert candidate(Mode.ENDS_WITH, "%", rows) == Search("%\\%", ["5%", "5%"])
    assert candidate(Mode.ENDS_WITH, "b", rows) == Search("%b", ["a_b", "axb", "ca_b", "a\\b"])
    assert candidate(Mode.CONTAINS, "_b", rows) == Search("%\\_b%", ["a_b", "a_b_c", "ca_b"])
    assert candidate(Mode.CONTAINS, "aab", ["aaab", "abab"]) == Search("%aab%", ["aaab"])
    assert candidate(Mode.CONTAINS, "", rows) is None
    assert candidate(Mode.EQUALS, "ninechars", rows) is None
    return True


if __name__ == "__main__":
    assert check(search)
