"""Screens a configuration file before it is handed to a recursive parser.

The parser holds one stack frame for each open group "(" or list "[", and two for each open block "{": one for
the block and one for the entry being read. Text between double quotes is a string, in which brackets mean
nothing. There are no escapes.

Intended property: at no point of an accepted text does the parser hold more than MAX_FRAMES frames.
"""

from enum import Enum
from typing import Callable, NamedTuple

MAX_FRAMES = 6
MAX_LENGTH = 60
CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


class Status(Enum):
    OK = "ok"
    TOO_DEEP = "too_deep"
    STRAY = "stray"
    MISMATCH = "mismatch"
    UNTERMINATED = "unterminated"
    UNCLOSED = "unclosed"


class Report(NamedTuple):
    status: Status
    position: int


def pre(text: str) -> bool:
    return len(text) <= MAX_LENGTH


def _blank_strings(text: str) -> str:
    """Put a space for each character that follows an odd number of quotes, so that positions stay as they are."""
    code = []
    quoted = False
    for char in text:
        code.append(" " if quoted else char)
        if char == '"':
            quoted = not quoted
    return "".join(code)


def screen(text: str) -> Report:
    """Report the first bracket that goes too deep, has nothing to close, or closes a bracket of another kind.

    If there is none, a string left open is reported at the length of the text, or else the innermost bracket
    left open at its own position. A text with no fault is OK at its length. Positions count from 0.
    """
    code = _blank_strings(text)
    opened: list[int] = []
    frames = 0
    for position, char in enumerate(code):
        if char in CLOSER_OF:
            frames += 2 if char == "{" else 1
            if frames > MAX_FRAMES:
                return Report(Status.TOO_DEEP, position)
            opened.append(position)
        elif char in CLOSER_OF.values():
            if not opened:
                return Report(Status.STRAY, position)
            if CLOSER_OF[code[opened.pop()]] != char:
                return Report(Status.MISMATCH, position)
            frames -= 2 if char == "}" else 1
    if text.count('"') % 2 == 1:
        return Report(Status.UNTERMINATED, len(text))
    if opened:
        return Report(Status.UNCLOSED, opened[-1])
    return Report(Status.OK, len(text))


def check(candidate: Callable[[str], Report]) -> bool:
    assert candidate("") == Report(Status.OK, 0)
    assert candidate('{a [1 (2)] b "}]"}') == Report(Status.OK, 18)
    assert candidate("{{{}}}{([{}])}") == Report(Status.OK, 14)
    assert candidate("{{{[]}}}") == Report(Status.TOO_DEEP, 3)
    assert candidate("(){}[[[[[{") == Report(Status.TOO_DEEP, 9)
    assert candidate("[a])(") == Report(Status.STRAY, 3)
    assert candidate("([{})]") == Report(Status.MISMATCH, 4)
    assert candidate('("a)') == Report(Status.UNTERMINATED, 4)
    assert candidate("{() [(x)") == Report(Status.UNCLOSED, 4)
    return True


if __name__ == "__main__":
    assert check(screen)
