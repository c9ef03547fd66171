"""Hands text to the scripts of a web page, as a template literal in a script block.

The text arrives in pieces, which may be cut anywhere and may be empty. A backslash goes before each
backslash and backtick, and between the two characters of each marker: "</", which can close the block,
"<!", which can change where it closes, and "${", which starts an expression. Nothing else is escaped, and
dropping the escapes gives the text back.

Intended property: no marker appears inside the literal.
"""

from enum import Enum
from typing import Callable

MAX_NAME = 8
TAKEN_NAMES = ("document", "location", "name", "top")
MARKERS = ("</", "<!", "${")
CLOSING = "`</script>"


class Status(Enum):
    OK = "ok"
    BAD_NAME = "bad_name"
    BAD_CHARACTER = "bad_character"
    TOO_LONG = "too_long"


def _is_name(name: str) -> bool:
    """A name has one to eight small ASCII letters, and is none of those that the page itself relies on."""
    if name in TAKEN_NAMES:
        return False
    if not 1 <= len(name) <= MAX_NAME:
        return False
    return all("a" <= char <= "z" for char in name)


def _survives_parsing(piece: str) -> bool:
    """A browser replaces NUL and carriage return before the script sees them."""
    return "\0" not in piece and "\r" not in piece


def _escape(previous: str, piece: str) -> str:
    """Escape a piece, given the character that comes before it."""
    written = []
    for char in piece:
        if char in "\\`" or previous + char in MARKERS:
            written.append("\\")
        written.append(char)
        previous = char
    return "".join(written)


def _literal(pieces: list[str]) -> str:
    chunks = []
    previous = "`"
    for piece in pieces:
        chunks.append(_escape(previous, piece))
        previous = (previous + piece)[-1:]
    return "".join(chunks)


def embed(name: str, pieces: list[str], room: int) -> tuple[Status, str]:
    """Return a block that sets `window.NAME` to the text, or the first reason to refuse and an empty string.

    The name must be well formed, the text free of NUL and carriage return, and the literal, with its
    escapes but without its backticks, no longer than `room`.
    """
    if not _is_name(name):
        return Status.BAD_NAME, ""
    if not all(_survives_parsing(piece) for piece in pieces):
        return Status.BAD_CHARACTER, ""
    literal = _literal(pieces)
    if len(literal) > room:
        return Status.TOO_LONG, ""
    return Status.OK, "<script>window." + name + "=`" + literal + CLOSING


def check(candidate: Callable[[str, list[str], int], tuple[Status, str]]) -> bool:
    def block(literal: str) -> tuple[Status, str]:
        return Status.OK, "<script>window.note=`" + literal + "`</script>"

    assert candidate("note", [], 0) == block("")
    assert candidate("note", ["1 < 2", "", "/3!"], 20) == block("1 < 2/3!")
    assert candidate("note", ["<b>a</b>", "<!"], 20) == block("<b>a<\\/b><\\!")
    assert candidate("note", ["a<", "/b$", "{"], 20) == block("a<\\/b$\\{")
    assert candidate("note", ["`\\"], 4) == block("\\`\\\\")
    assert candidate("note", ["`\\"], 3) == (Status.TOO_LONG, "")
    assert candidate("note", ["a", "b\r"], 20) == (Status.BAD_CHARACTER, "")
    assert candidate("note", ["\0"], 0) == (Status.BAD_CHARACTER, "")
    for name in ("", "a.b", "Note", "ninechars", "document", "location", "name", "top"):
        assert candidate(name, ["a"], 20) == (Status.BAD_NAME, "")
    return True


if __name__ == "__main__":
    assert check(embed)
