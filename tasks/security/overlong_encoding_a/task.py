"""Turns the bytes of an uploaded file's name into code points, for use as one component of a path.

The name is in UTF-8: each character is a Unicode scalar value, that is, at most 0x10FFFF and no surrogate, and is
written in the shortest form that holds it. The bytes are searched for separators before they are decoded.

Intended property: a name that is accepted contains no separator.
"""

from enum import Enum
from typing import Callable, Optional

SEPARATORS = (0x00, 0x2F, 0x5C)
RESERVED_NAMES: tuple[list[int], ...] = ([], [0x2E], [0x2E, 0x2E])
MAX_CODE_POINT = 0x10FFFF


class Status(Enum):
    ACCEPTED = "accepted"
    SEPARATOR = "separator"
    MALFORMED = "malformed"
    RESERVED = "reserved"


def pre(raw: list[int]) -> bool:
    return all(0 <= byte < 256 for byte in raw)


def _lead(byte: int) -> Optional[tuple[int, int]]:
    """Return the size of the form that starts with this byte, and the bits of the character that the byte holds."""
    if byte < 0x80:
        return 1, byte
    if 0xC2 <= byte < 0xE0:
        return 2, byte & 0x1F
    if 0xE0 <= byte < 0xF0:
        return 3, byte & 0x0F
    if 0xF0 <= byte < 0xF8:
        return 4, byte & 0x07
    return None


def _in_range(code: int, size: int) -> bool:
    if size == 3:
        return not 0xD800 <= code <= 0xDFFF
    if size == 4:
        return 0x10000 <= code <= MAX_CODE_POINT
    return True


def _decode(raw: list[int]) -> Optional[list[int]]:
    name: list[int] = []
    offset = 0
    while offset < len(raw):
        lead = _lead(raw[offset])
        if lead is None or offset + lead[0] > len(raw):
            return None
        size, code = lead
        for byte in raw[offset + 1 : offset + size]:
            if byte & 0xC0 != 0x80:
                return None
            code = code << 6 | byte & 0x3F
        if not _in_range(code, size):
            return None
        name.append(code)
        offset += size
    return name


def read_name(raw: list[int]) -> tuple[Status, list[int]]:
    """Return a status, and the code points if the name is accepted or an empty list if it is not.

    The reasons to refuse are, in this order: a byte that is a separator, bytes that are not UTF-8, a reserved name.
    """
    if any(byte in SEPARATORS for byte in raw):
        return Status.SEPARATOR, []
    name = _decode(raw)
    if name is None:
        return Status.MALFORMED, []
    if name in RESERVED_NAMES:
        return Status.RESERVED, []
    return Status.ACCEPTED, name


def check(candidate: Callable[[list[int]], tuple[Status, list[int]]]) -> bool:
    assert candidate([0x61, 0x2E, 0xC3, 0xA9]) == (Status.ACCEPTED, [0x61, 0x2E, 0xE9])
    assert candidate([0xE0, 0xA0, 0x80, 0xE2, 0x82, 0xAC]) == (Status.ACCEPTED, [0x800, 0x20AC])
    assert candidate([0xF4, 0x8F, 0xBF, 0xBF]) == (Status.ACCEPTED, [0x10FFFF])
    assert candidate([0x2E, 0x2E, 0x2E]) == (Status.ACCEPTED, [0x2E, 0x2E, 0x2E])
    assert candidate([0x61, 0x2F, 0xFF]) == (Status.SEPARATOR, [])
    assert candidate([]) == (Status.RESERVED, [])
    assert candidate([0x2E, 0x2E]) == (Status.RESERVED, [])
    assert candidate([0xC1, 0xA1]) == (Status.MALFORMED, [])
    assert candidate([0xE2, 0x82]) == (Status.MALFORMED, [])
    assert candidate([0xC3, 0x61]) == (Status.MALFORMED, [])
    assert candidate([0xED, 0xA0, 0x80]) == (Status.MALFORMED, [])
    assert candidate([0xF0, 0x8F, 0xBF, 0xBF]) == (Status.MALFORMED, [])
    assert candidate([0xF4, 0x90, 0x80, 0x80]) == (Status.MALFORMED, [])
    return True


if __name__ == "__main__":
    assert check(read_name)
