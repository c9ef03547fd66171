"""Writes a page piece by piece, from trusted markup and untrusted values, and escapes each value to suit its place.

A simplified model of HTML: "<" in text starts a tag and ">" in a tag ends it. In a tag, a single or double quote
starts an attribute value, which runs to the next quote of the same kind. It leaves out comments, scripts and URLs.

Intended property: the writer's context is always the one that a browser reaches on the page so far, so that
no value leaves the text or the attribute into which it was put.
"""

from enum import Enum
from typing import NamedTuple


class Context(Enum):
    TEXT = "text"
    TAG = "tag"
    SINGLE = "single"
    DOUBLE = "double"


class Page(NamedTuple):
    html: str
    context: Context


QUOTES = {"'": Context.SINGLE, '"': Context.DOUBLE}
ENDERS = {Context.TEXT: "<", Context.SINGLE: "'", Context.DOUBLE: '"'}
ENTITIES = {"&": "&amp;", "<": "&lt;", "'": "&#39;", '"': "&#34;"}
ALTERED = "\0\r"


def _advance(context: Context, char: str) -> Context:
    if context is Context.TEXT:
        return Context.TAG if char == "<" else context
    if context is Context.TAG:
        return Context.TEXT if char == ">" else QUOTES.get(char, context)
    if char in QUOTES:
        return Context.TAG
    return context


def _escape(text: str, context: Context) -> str:
    special = ("&", ENDERS[context])
    return "".join(ENTITIES[char] if char in special else char for char in text)


class PageWriter:
    """Starts with an empty page, in text."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._context = Context.TEXT

    def markup(self, chunk: str) -> None:
        """Append a chunk of the template as it is. It may stop anywhere, even within a tag."""
        for char in chunk:
            self._context = _advance(self._context, char)
        self._pieces.append(chunk)

    def value(self, text: str) -> bool:
        """Append a value, and say whether it was written: in a tag but outside quotes it is refused.

        So is one that holds a NUL or a carriage return, which a browser would not read back as it was written.
        Only "&" and the character that would end the present context are replaced by their entities.
        """
        if self._context is Context.TAG:
            return False
        if any(char in ALTERED for char in text):
            return False
        self._pieces.append(_escape(text, self._context))
        return True

    def page(self) -> Page:
        """Return the page so far, and the context at its end."""
        return Page("".join(self._pieces), self._context)


def test_text() -> None:
    writer = PageWriter()
    writer.markup("<p>")
    assert writer.value("<'&>")
    assert not writer.value("a\r")
    assert not writer.value("\0")
    writer.markup("<a ")
    assert not writer.value("x")
    assert writer.page() == Page("<p>&lt;'&amp;><a ", Context.TAG)


def test_attributes() -> None:
    writer = PageWriter()
    writer.markup('<a b=">')
    assert writer.value("<\"'")
    assert writer.page() == Page("<a b=\"><&#34;'", Context.DOUBLE)
    writer.markup('" c=')
    writer.markup("'")
    assert writer.value("'")
    writer.markup("'>")
    assert writer.page() == Page("<a b=\"><&#34;'\" c='&#39;'>", Context.TEXT)


if __name__ == "__main__":
    test_text()
    test_attributes()
