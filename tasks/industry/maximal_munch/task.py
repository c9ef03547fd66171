"""A lexer for a small C-like language, which takes the longest token at each point.

    SPACE     one or more blanks, tabs and newlines
    NAME      an ASCII letter or _, then letters, digits and _; a KEYWORD if it is listed as one
    INTEGER   digits, or 0x and hexadecimal digits
    DECIMAL   digits, a point, digits
    STRING    text in double quotes, with no quote or newline inside
    COMMENT   // up to the end of the line, or /* up to and including the first */ after it
    OPERATOR  one of those listed

A longer token that is begun but not completed does not count: "1..2" is 1 . . 2, and an unclosed /* is two
operators. A character at which no token starts is an ERROR by itself. Nothing is dropped, so the tokens' texts
make up the source.
"""

import string
from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_LENGTH = 24
KEYWORDS = ("do", "if", "int", "else", "while")
OPERATORS = "+ ++ += - -- -> * / = == < <= << <<= . ... ( ) ;".split()
BLANKS = " \t\n"
NAME_START = string.ascii_letters + "_"


class Kind(Enum):
    SPACE = "space"
    NAME = "name"
    KEYWORD = "keyword"
    INTEGER = "integer"
    DECIMAL = "decimal"
    STRING = "string"
    COMMENT = "comment"
    OPERATOR = "operator"
    ERROR = "error"


@dataclass(frozen=True)
class Token:
    """`offset` counts from 0. `line` and `column`, where the token starts, count from 1. A tab is one column."""

    kind: Kind
    text: str
    offset: int
    line: int
    column: int


def pre(source: str) -> bool:
    return len(source) <= MAX_LENGTH


def _skip(source: str, position: int, allowed: str) -> int:
    while position < len(source) and source[position] in allowed:
        position += 1
    return position


def _line_end(source: str, start: int) -> int:
    newline = source.find("\n", start)
    return len(source) if newline < 0 else newline


def _number(source: str, start: int) -> tuple[Kind, int]:
    if source.startswith("0x", start):
        stop = _skip(source, start + 2, string.hexdigits)
        if stop > start + 2:
            return Kind.INTEGER, stop
    point = _skip(source, start, string.digits)
    if source.startswith(".", point):
        stop = _skip(source, point + 1, string.digits)
        if stop > point + 1:
            return Kind.DECIMAL, stop
    return Kind.INTEGER, point


def _symbol(source: str, start: int) -> tuple[Kind, int]:
    if source.startswith("//", start):
        return Kind.COMMENT, _line_end(source, start)
    if source.startswith("/*", start):
        close = source.find("*/", start + 2)
        if close >= 0:
            return Kind.COMMENT, close + 2
    lengths = [len(operator) for operator in OPERATORS if source.startswith(operator, start)]
    if lengths:
        return Kind.OPERATOR, start + max(lengths)
    return Kind.ERROR, start + 1


def _munch(source: str, start: int) -> tuple[Kind, int]:
    """The kind of the token at `start`, and where it stops."""
    first = source[start]
    if first in BLANKS:
        return Kind.SPACE, _skip(source, start, BLANKS)
    if first in NAME_START:
        stop = _skip(source, start, NAME_START + string.digits)
        return (Kind.KEYWORD if source[start:stop] in KEYWORDS else Kind.NAME), stop
    if first in string.digits:
        return _number(source, start)
    if first == '"':
        close = source.find('"', start + 1, _line_end(source, start))
        if close >= 0:
            return Kind.STRING, close + 1
    return _symbol(source, start)


def tokenize(source: str) -> list[Token]:
    """Cut the source into tokens, from left to right."""
    tokens: list[Token] = []
    offset = 0
    line = 1
    column = 1
    while offset < len(source):
        kind, stop = _munch(source, offset)
        text = source[offset:stop]
        tokens.append(Token(kind, text, offset, line, column))
        if "\n" in text:
            line += text.count("\n")
            column = len(text) - text.rindex("\n")
        else:
            column += len(text)
        offset = stop
    return tokens


def check(candidate: Callable[[str], list[Token]]) -> bool:
    def texts(source: str) -> list[str]:
        return [token.text for token in candidate(source)]

    def kinds(source: str) -> list[Kind]:
        return [token.kind for token in candidate(source)]

    assert candidate("") == []
    assert candidate("if\n if_2") == [
        Token(Kind.KEYWORD, "if", 0, 1, 1),
        Token(Kind.SPACE, "\n ", 2, 1, 3),
        Token(Kind.NAME, "if_2", 4, 2, 2),
    ]
    assert texts("a+++b<<=c-->d") == ["a", "++", "+", "b", "<<=", "c", "--", ">", "d"]
    assert texts("1..2....") == ["1", ".", ".", "2", "...", "."]
    assert texts("0x1Fg;0x;00x1") == ["0x1F", "g", ";", "0", "x", ";", "00", "x1"]
    assert kinds("1.50.7") == [Kind.DECIMAL, Kind.OPERATOR, Kind.INTEGER]
    assert texts("/*a\n**/*/ /*/") == ["/*a\n**/", "*", "/", " ", "/", "*", "/"]
    assert texts("x//y*/\n//") == ["x", "//y*/", "\n", "//"]
    assert kinds('"a b""\n"') == [Kind.STRING, Kind.ERROR, Kind.SPACE, Kind.ERROR]
    return True


if __name__ == "__main__":
    assert check(tokenize)
