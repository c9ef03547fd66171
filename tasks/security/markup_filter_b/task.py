"""Filters the markup of a user's comment, given as a stream of start tags, stop tags and text.

Tags have no attributes, and names are compared exactly. Escaping the text is left to the renderer. The output
holds only text and allowed tags, and is balanced and at most MAX_DEPTH elements deep.

A dropped element runs from its start tag through the stop tag of the same name that matches it, or to the end of
the stream. Elements of one name nest, and those of different names may overlap.

Intended property: no token inside a dropped element is kept.
"""

from enum import Enum
from typing import Callable, NamedTuple

ALLOWED = ("b", "i", "p")
DROPPED = ("script", "style")
MAX_DEPTH = 3
MAX_TOKENS = 24


class Kind(Enum):
    START = "start"
    STOP = "stop"
    TEXT = "text"


class Fate(Enum):
    KEPT = "kept"
    HIDDEN = "hidden"
    FORBIDDEN = "forbidden"
    MISPLACED = "misplaced"


class Token(NamedTuple):
    """`value` is the name of a tag, or the text itself."""

    kind: Kind
    value: str


class Filtered(NamedTuple):
    output: list[Token]
    fates: list[Fate]


def pre(tokens: list[Token]) -> bool:
    return len(tokens) <= MAX_TOKENS


def _track_dropped(dropping: list[str], token: Token) -> None:
    """Keep up the list of dropped elements that have started and not yet stopped."""
    if token.value not in DROPPED:
        return
    if token.kind is Kind.START:
        dropping.append(token.value)
    elif token.kind is Kind.STOP and token.value in dropping:
        dropping.remove(token.value)


def _fate(token: Token, dropping: list[str], stack: list[str]) -> Fate:
    if dropping or (token.kind is Kind.START and token.value in DROPPED):
        return Fate.HIDDEN
    if token.kind is Kind.TEXT:
        return Fate.KEPT
    if token.value not in ALLOWED:
        return Fate.FORBIDDEN
    if token.kind is Kind.START:
        return Fate.KEPT if len(stack) < MAX_DEPTH else Fate.MISPLACED
    return Fate.KEPT if stack and stack[-1] == token.value else Fate.MISPLACED


def filter_markup(tokens: list[Token]) -> Filtered:
    """Return the kept tokens, then stop tags for whatever they leave open, and the fate of each input token.

    A token of a dropped element is HIDDEN. Any other tag that is not allowed is FORBIDDEN, but its content stays.
    An allowed tag is MISPLACED if it would nest too deeply, or does not stop the innermost open kept element.
    """
    dropping: list[str] = []
    stack: list[str] = []
    output: list[Token] = []
    fates: list[Fate] = []
    for token in tokens:
        fate = _fate(token, dropping, stack)
        fates.append(fate)
        _track_dropped(dropping, token)
        if fate is not Fate.KEPT:
            continue
        output.append(token)
        if token.kind is Kind.START:
            stack.append(token.value)
        elif token.kind is Kind.STOP:
            stack.pop()
    output.extend(Token(Kind.STOP, name) for name in reversed(stack))
    return Filtered(output, fates)


def check(candidate: Callable[[list[Token]], Filtered]) -> bool:
    b, i, u, script, style = (Token(Kind.START, name) for name in ("b", "i", "u", "script", "style"))
    end_b, end_i, end_u, end_script, end_style = (Token(Kind.STOP, t.value) for t in (b, i, u, script, style))
    text = Token(Kind.TEXT, "hi")
    assert candidate([]) == Filtered([], [])
    assert candidate([b, text, end_b]) == Filtered([b, text, end_b], [Fate.KEPT] * 3)
    assert candidate([u, text, end_u]) == Filtered([text], [Fate.FORBIDDEN, Fate.KEPT, Fate.FORBIDDEN])
    assert candidate([b, i, end_b]) == Filtered([b, i, end_i, end_b], [Fate.KEPT, Fate.KEPT, Fate.MISPLACED])
    assert candidate([b, b, b, i]).fates == [Fate.KEPT] * 3 + [Fate.MISPLACED]
    assert candidate([end_script, end_b]).fates == [Fate.FORBIDDEN, Fate.MISPLACED]
    assert candidate([b, script, end_b, text, end_script, text]).output == [b, text, end_b]
    assert candidate([style, style, end_style, text]) == Filtered([], [Fate.HIDDEN] * 4)
    assert candidate([script, style, end_script, text, end_style, text]).output == [text]
    return True


if __name__ == "__main__":
    assert check(filter_markup)
