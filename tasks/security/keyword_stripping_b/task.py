"""Moderates comments by removing the words on a list of forbidden ones.

A word counts wherever it appears, even inside a longer one. Words are compared after folding: ASCII
capitals count as small letters, and the digits in LOOKALIKES as the letters that they resemble. An empty
word on the list is ignored. Intended property: no forbidden word appears in a stripped text.
"""

from collections import deque
from enum import Enum
from typing import Callable, Iterable, NamedTuple

MAX_TEXT = 64
LOOKALIKES = {"0": "o", "1": "i", "3": "e"}


class Verdict(Enum):
    CLEAN = "clean"
    REJECTED = "rejected"
    EMPTIED = "emptied"
    EDITED = "edited"


class Stripped(NamedTuple):
    """What is left of a text, and the words taken out, as they were spelt and in the order of removal."""

    text: str
    removed: list[str]


def pre(words: list[str], text: str, limit: int) -> bool:
    return len(text) <= MAX_TEXT


def _fold(chars: Iterable[str]) -> str:
    folded = []
    for char in chars:
        if "A" <= char <= "Z":
            char = chr(ord(char) + 32)
        folded.append(LOOKALIKES.get(char, char))
    return "".join(folded)


def _longest_ending(forbidden: set[str], recent: str) -> int:
    """Return the length of the longest forbidden word that `recent` ends with, or 0."""
    for start in range(len(recent)):
        if recent[start:] in forbidden:
            return len(recent) - start
    return 0


def _strip_words(words: list[str], text: str) -> Stripped:
    """Read the text once from the left, and remove each forbidden word as soon as it is complete.

    Of several words that end at the same character, the longest goes.
    """
    forbidden = {_fold(word) for word in words}
    reach = max((len(word) for word in forbidden), default=0)
    window: deque[str] = deque(maxlen=reach)
    kept: list[str] = []
    removed = []
    for char in text:
        kept.append(char)
        window.append(char)
        size = _longest_ending(forbidden, _fold(window))
        if size:
            removed.append("".join(kept[-size:]))
            del kept[-size:]
            window.clear()
            window.extend(kept[-reach:])
    return Stripped("".join(kept), removed)


def _judge(stripped: Stripped, limit: int) -> Verdict:
    if not stripped.removed:
        return Verdict.CLEAN
    if len(stripped.removed) > limit:
        return Verdict.REJECTED
    if all(char == " " for char in stripped.text):
        return Verdict.EMPTIED
    return Verdict.EDITED


def moderate(words: list[str], text: str, limit: int) -> tuple[Verdict, Stripped]:
    """Strip a comment and judge it. One without a forbidden word is clean, whatever the limit.

    Any other is rejected if more than `limit` words were removed. Failing that, it is emptied if nothing
    but spaces is left, and edited otherwise.
    """
    stripped = _strip_words(words, text)
    return _judge(stripped, limit), stripped


def check(candidate: Callable[[list[str], str, int], tuple[Verdict, Stripped]]) -> bool:
    assert candidate([], "hello", 0) == (Verdict.CLEAN, Stripped("hello", []))
    assert candidate(["", "spam"], "hello", -1) == (Verdict.CLEAN, Stripped("hello", []))
    assert candidate(["spam", "Eggs"], "SPAM and 3ggs!", 2) == (Verdict.EDITED, Stripped(" and !", ["SPAM", "3ggs"]))
    assert candidate(["am", "spam"], "a spam jam", 1) == (Verdict.REJECTED, Stripped("a  j", ["spam", "am"]))
    assert candidate(["spam"], "spam spam", 2) == (Verdict.EMPTIED, Stripped(" ", ["spam", "spam"]))
    assert candidate(["spam", "pa"], "spam", 1) == (Verdict.EDITED, Stripped("sm", ["pa"]))
    assert candidate(["oi"], "x01y", 0) == (Verdict.REJECTED, Stripped("xy", ["01"]))
    assert candidate(["aa"], "aaaaa", 3) == (Verdict.EDITED, Stripped("a", ["aa", "aa"]))
    return True


if __name__ == "__main__":
    assert check(moderate)
