"""Wraps text in the CDATA sections of an XML document, for a reader that takes sections of a limited size.

A reader ends a section at the first "]]>" after its opening, and takes what follows for markup. So where the text
holds that mark, one section ends after the brackets and the next starts with the ">".

Intended property: the text reads back unchanged, and none of it is taken for markup.
"""

from enum import Enum
from typing import Callable

OPENING = "<![CDATA["
CLOSING = "]]>"
MIN_LIMIT = 4
MAX_TEXT = 32


class Status(Enum):
    OK = "ok"
    BAD_LIMIT = "bad_limit"
    BAD_CHARACTER = "bad_character"


def _is_allowed(char: str) -> bool:
    """Rule out what XML 1.0 forbids, and the carriage return, which a reader would turn into a line feed."""
    code = ord(char)
    if code < 0x20:
        return char in "\t\n"
    return code not in (0xFFFE, 0xFFFF)


def _utf8_size(char: str) -> int:
    code = ord(char)
    if code < 0x80:
        return 1
    if code < 0x800:
        return 2
    return 3 if code < 0x10000 else 4


def _cut(text: str, limit: int) -> list[str]:
    bodies = []
    body = ""
    used = 0
    brackets = 0
    for char in text:
        size = _utf8_size(char)
        if (char == ">" and brackets == 2) or used + size > limit:
            bodies.append(body)
            body, used, brackets = "", 0, 0
        body += char
        used += size
        brackets = brackets + 1 if char == "]" and brackets < 2 else 0
    bodies.append(body)
    return bodies


def pre(text: str, limit: int) -> bool:
    return len(text) <= MAX_TEXT


def wrap_text(text: str, limit: int) -> tuple[Status, list[str]]:
    """Return the sections in order, each with its delimiters, or the first reason to refuse and no sections.

    Between its delimiters a section has at most `limit` bytes of UTF-8. The limit must be at least 4, so that any
    character fits, and every character must be allowed. Each section in turn takes as much of the text as it can.
    An empty text gets one empty section.
    """
    if limit < MIN_LIMIT:
        return Status.BAD_LIMIT, []
    if not all(_is_allowed(char) for char in text):
        return Status.BAD_CHARACTER, []
    return Status.OK, [OPENING + body + CLOSING for body in _cut(text, limit)]


def check(candidate: Callable[[str, int], tuple[Status, list[str]]]) -> bool:
    assert candidate("a<b>\n", 8) == (Status.OK, ["<![CDATA[a<b>\n]]>"])
    assert candidate("", 4) == (Status.OK, ["<![CDATA[]]>"])
    assert candidate("a]]>b", 8) == (Status.OK, ["<![CDATA[a]]]]>", "<![CDATA[>b]]>"])
    assert candidate("]]] ]>", 8) == (Status.OK, ["<![CDATA[]]] ]>]]>"])
    assert candidate("abc]]>", 4) == (Status.OK, ["<![CDATA[abc]]]>", "<![CDATA[]>]]>"])
    assert candidate("\u00e9\u20ac!", 4) == (Status.OK, ["<![CDATA[\u00e9]]>", "<![CDATA[\u20ac!]]>"])
    assert candidate("a\U0001f600", 4) == (Status.OK, ["<![CDATA[a]]>", "<![CDATA[\U0001f600]]>"])
    assert candidate("\r", 3) == (Status.BAD_LIMIT, [])
    assert candidate("a\r\n", 8) == (Status.BAD_CHARACTER, [])
    assert candidate("\uffff", 8) == (Status.BAD_CHARACTER, [])
    return True


if __name__ == "__main__":
    assert check(wrap_text)
