"""Copies a text into a fixed buffer for a quoted log field, and reports each write in place of making it.

Blanks at either end are dropped, and each run of them between other characters becomes one space. Quotes, backslashes
and newlines are escaped with a backslash. A character is copied whole, with the space before it, or not at all. Copying
stops at the first that leaves no room for the terminating zero, which is always written.

Intended property: every write has an index below the buffer's capacity.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple

MAX_TEXT = 24
BLANKS = " \t"
ESCAPES = {'"': '"', "\\": "\\", "\n": "n"}
TERMINATOR = 0


class Write(NamedTuple):
    position: int
    code: int


@dataclass(frozen=True)
class Outcome:
    """`copied` counts the characters other than blanks that were copied, and `truncated` says if any was not."""

    writes: list[Write]
    copied: int
    truncated: bool


def pre(text: str, capacity: int) -> bool:
    return capacity >= 1 and len(text) <= MAX_TEXT


def _append(writes: list[Write], code: int) -> None:
    writes.append(Write(len(writes), code))


def _room_needed(character: str, pending_space: bool) -> int:
    escaped = character in ESCAPES
    return 1 + int(pending_space) + int(escaped)


def escape_field(text: str, capacity: int) -> Outcome:
    """Return the writes in order, from index 0 on, each with the code of its character."""
    writes: list[Write] = []
    copied = 0
    pending_space = False
    truncated = False
    for character in text:
        if character in BLANKS:
            pending_space = copied > 0
            continue
        if len(writes) + _room_needed(character, pending_space) >= capacity:
            truncated = True
            break
        if pending_space:
            _append(writes, ord(" "))
            pending_space = False
        if character in ESCAPES:
            _append(writes, ord("\\"))
        _append(writes, ord(ESCAPES.get(character, character)))
        copied += 1
    _append(writes, TERMINATOR)
    return Outcome(writes, copied, truncated)


def check(candidate: Callable[[str, int], Outcome]) -> bool:
    def holding(content: str) -> list[Write]:
        return [Write(index, ord(character)) for index, character in enumerate(content + "\0")]

    assert candidate("", 1) == Outcome(holding(""), 0, False)
    assert candidate(" a \t b ", 4) == Outcome(holding("a b"), 2, False)
    assert candidate("a b", 3) == Outcome(holding("a"), 1, True)
    assert candidate('a"b', 3) == Outcome(holding("a"), 1, True)
    assert candidate('a"b', 4) == Outcome(holding('a\\"'), 2, True)
    assert candidate("\n \\", 9) == Outcome(holding("\\n \\\\"), 2, False)
    return True


if __name__ == "__main__":
    assert check(escape_field)
