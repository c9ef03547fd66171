"""Writes untrusted text as a string expression, for use in an XPath 1.0 query.

A literal runs from a single or double quote to the next quote of the same kind, and has no escapes. So a text with
both kinds is cut into pieces, which are quoted one by one and joined by concat(). Only this part of XPath is used.

Intended property: the expression is well formed, and its value is exactly the text.
"""

from dataclasses import dataclass
from typing import Callable, Optional

MAX_LENGTH = 24
SINGLE = "'"
DOUBLE = '"'


@dataclass(frozen=True)
class Expression:
    source: str
    pieces: list[str]


def _is_allowed(char: str) -> bool:
    """Say whether XML 1.0 has this character."""
    code = ord(char)
    if code < 0x20:
        return char in "\t\n\r"
    return code not in (0xFFFE, 0xFFFF)


def _clashes(text: str, start: int, position: int) -> bool:
    """Say whether the character at `position` is a quote, and the piece from `start` has the other kind."""
    if text[position] == SINGLE:
        return DOUBLE in text[start:position]
    if text[position] == DOUBLE:
        return SINGLE in text[start:position]
    return False


def _split(text: str) -> list[str]:
    pieces: list[str] = []
    start = 0
    for position in range(1, len(text)):
        if _clashes(text, start, position):
            pieces.append(text[start:position])
            start = position
    pieces.append(text[start:])
    return pieces


def _quote(piece: str) -> str:
    mark = DOUBLE if SINGLE in piece else SINGLE
    return mark + piece + mark


def _join(pieces: list[str]) -> str:
    literals = [_quote(piece) for piece in pieces]
    if len(literals) == 1:
        return literals[0]
    return "concat(" + ",".join(literals) + ")"


def string_expression(text: str) -> Optional[Expression]:
    """Return the expression and its pieces, or None if the text is too long or has a character that XML lacks.

    From left to right, each piece is as long as it can be without holding both kinds of quote. An empty text is one
    empty piece. Single quotes are preferred, and a lone piece needs no concat().
    """
    if len(text) > MAX_LENGTH or not all(_is_allowed(char) for char in text):
        return None
    pieces = _split(text)
    return Expression(_join(pieces), pieces)


def check(candidate: Callable[[str], Optional[Expression]]) -> bool:
    assert candidate("") == Expression("''", [""])
    assert candidate("a\tb") == Expression("'a\tb'", ["a\tb"])
    assert candidate("it's") == Expression('"it\'s"', ["it's"])
    assert candidate('"a"') == Expression("'\"a\"'", ['"a"'])
    assert candidate("a'b\"c") == Expression("concat(\"a'b\",'\"c')", ["a'b", '"c'])
    assert candidate("\"'\"x") == Expression("concat('\"',\"'\",'\"x')", ['"', "'", '"x'])
    assert candidate("a" * 24) is not None
    assert candidate("a" * 25) is None
    assert candidate("a\x00") is None
    assert candidate("\uffff") is None
    return True


if __name__ == "__main__":
    assert check(string_expression)
