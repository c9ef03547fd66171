"""Cleans untrusted text before it is shown in a terminal.

Three forms of sequence are known, a small part of ECMA-48 and its common extensions. Each begins with ESC:
- a control sequence goes on with "[", any characters from " " to "?", and one from "@" to "~";
- a command goes on with "]", any characters that may be shown, and BEL;
- any other goes on with any characters from " " to "/", and one from "0" to "~".

A colour sequence, which may also set a style, is a control sequence with only digits and ";" before a final "m".

Intended property: every character of the result either may be shown, or is the ESC that begins a colour sequence.
"""

from typing import Callable, Optional

MAX_LENGTH = 60
ESC = "\x1b"
BEL = "\x07"


def pre(text: str) -> bool:
    return len(text) <= MAX_LENGTH


def _is_shown(char: str) -> bool:
    """Control characters may not be shown, apart from tab and newline."""
    if char in ("\t", "\n"):
        return True
    return char >= " " and not "\x7f" <= char <= "\x9f"


def _close(text: str, position: int, inside: Callable[[str], bool], low: str, high: str) -> Optional[int]:
    """Pass over the inside of a sequence. Return its end, if the next character is from `low` to `high`."""
    while position < len(text) and inside(text[position]):
        position += 1
    if position < len(text) and low <= text[position] <= high:
        return position + 1
    return None


def _sequence_end(text: str, start: int) -> Optional[int]:
    """Return the end of the sequence that the ESC at `start` begins, or None if it is aborted or unfinished."""
    opener = text[start + 1 : start + 2]
    if opener == "[":
        return _close(text, start + 2, lambda char: " " <= char <= "?", "@", "~")
    if opener == "]":
        return _close(text, start + 2, _is_shown, BEL, BEL)
    return _close(text, start + 1, lambda char: " " <= char <= "/", "0", "~")


def _is_colour(sequence: str) -> bool:
    if sequence[1] != "[" or sequence[-1] != "m":
        return False
    return all(char in "0123456789;" for char in sequence[2:-1])


def clean_text(text: str) -> str:
    """Read from left to right, removing all sequences except colours, and characters that may not be shown.

    What follows the ESC of an aborted or unfinished sequence is read as ordinary text. Nothing is added or moved.
    """
    kept: list[str] = []
    position = 0
    while position < len(text):
        char = text[position]
        if char != ESC:
            if _is_shown(char):
                kept.append(char)
            position += 1
            continue
        end = _sequence_end(text, position)
        if end is None:
            position += 1
            continue
        if _is_colour(text[position:end]):
            kept.append(text[position:end])
        position = end
    return "".join(kept)


def check(candidate: Callable[[str], str]) -> bool:
    assert candidate("") == ""
    assert candidate("a\tb\r\n\x07\x7f\x9bc") == "a\tb\nc"
    assert candidate("\x1b[1;31mred\x1b[m") == "\x1b[1;31mred\x1b[m"
    assert candidate("\x1b[2Jup\x1b[A") == "up"
    assert candidate("\x1b[?4mx") == "x"
    assert candidate("\x1b]0;title\x07ok") == "ok"
    assert candidate("\x1bca\x1b(Bb") == "ab"
    return True


if __name__ == "__main__":
    assert check(clean_text)
