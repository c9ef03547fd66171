"""Reads an ECDSA signature in strict DER, and writes it again with a low s.

A signature is a SEQUENCE of two INTEGERs, r and s, each above 0 and below the order of the group. Lengths and integers
take the fewest bytes, and an integer has a leading zero only where it would otherwise be negative. So each pair has one
encoding, which is accepted, and nothing else is. Of X.690 this has only what signatures of up to 521 bits need.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_ORDER = 2**521
INTEGER = 0x02
SEQUENCE = 0x30
SIGN_BIT = 0x80
ONE_LENGTH_BYTE = 0x81


class Element(NamedTuple):
    content: list[int]
    rest: list[int]


@dataclass(frozen=True)
class Signature:
    """`low_s` is whichever of s and order - s is at most half the order. Both verify alike.

    `der` encodes r and low_s. `compact` has them side by side, high byte first, each as long as the order.
    """

    r: int
    s: int
    low_s: int
    der: list[int]
    compact: list[int]


def pre(data: list[int], order: int) -> bool:
    return 0 <= order <= MAX_ORDER and all(0 <= byte < 256 for byte in data)


def _read_element(data: list[int], tag: int) -> Optional[Element]:
    if len(data) < 2 or data[0] != tag:
        return None
    length, start = data[1], 2
    if length == ONE_LENGTH_BYTE:
        if len(data) < 3 or data[2] < SIGN_BIT:
            return None
        length, start = data[2], 3
    elif length >= SIGN_BIT:
        return None
    if start + length > len(data):
        return None
    return Element(data[start : start + length], data[start + length :])


def _read_natural(content: list[int]) -> Optional[int]:
    if not content or content[0] >= SIGN_BIT:
        return None
    if len(content) > 1 and content[0] == 0 and content[1] < SIGN_BIT:
        return None
    value = 0
    for byte in content:
        value = value * 256 + byte
    return value


def _read_pair(data: list[int]) -> Optional[tuple[int, int]]:
    sequence = _read_element(data, SEQUENCE)
    if sequence is None or sequence.rest:
        return None
    values: list[int] = []
    rest = sequence.content
    for _ in range(2):
        element = _read_element(rest, INTEGER)
        if element is None:
            return None
        value = _read_natural(element.content)
        if value is None:
            return None
        values.append(value)
        rest = element.rest
    return None if rest else (values[0], values[1])


def _write_fixed(value: int, width: int) -> list[int]:
    low_first: list[int] = []
    for _ in range(width):
        value, byte = divmod(value, 256)
        low_first.append(byte)
    return low_first[::-1]


def _write_element(tag: int, content: list[int]) -> list[int]:
    if len(content) < SIGN_BIT:
        return [tag, len(content)] + content
    return [tag, ONE_LENGTH_BYTE, len(content)] + content


def _write_natural(value: int) -> list[int]:
    width = value.bit_length() // 8 + 1
    return _write_element(INTEGER, _write_fixed(value, width))


def normalise_signature(data: list[int], order: int) -> Optional[Signature]:
    """Return None unless the bytes are exactly the encoding of a signature for a group of this order."""
    if not pre(data, order):
        raise ValueError("the order is out of range, or an entry is not a byte")
    pair = _read_pair(data)
    if pair is None:
        return None
    r, s = pair
    if not (0 < r < order and 0 < s < order):
        return None
    low_s = order - s if 2 * s > order else s
    der = _write_element(SEQUENCE, _write_natural(r) + _write_natural(low_s))
    width = (order.bit_length() + 7) // 8
    return Signature(r, s, low_s, der, _write_fixed(r, width) + _write_fixed(low_s, width))


def check(candidate: Callable[[list[int], int], Optional[Signature]]) -> bool:
    plain = [48, 6, 2, 1, 5, 2, 1, 3]
    assert candidate(plain, 7) == Signature(5, 3, 3, plain, [5, 3])
    assert candidate([48, 6, 2, 1, 5, 2, 1, 4], 7) == Signature(5, 4, 3, plain, [5, 3])
    assert candidate([48, 7, 2, 1, 5, 2, 2, 0, 254], 257) == Signature(5, 254, 3, plain, [0, 5, 0, 3])
    assert candidate(plain, 5) is None
    assert candidate(plain + [0], 7) is None
    assert candidate([48, 7, 2, 1, 5, 2, 1, 3, 0], 7) is None
    assert candidate([48, 129, 6, 2, 1, 5, 2, 1, 3], 7) is None
    assert candidate([48, 7, 2, 2, 0, 5, 2, 1, 3], 7) is None
    assert candidate([48, 6, 2, 1, 200, 2, 1, 3], 257) is None
    assert candidate([48, 6, 2, 1, 0, 2, 1, 3], 7) is None
    long = [48, 129, 128] + ([2, 62, 1] + [0] * 61) * 2
    signature = candidate(long, 2**496)
    assert signature is not None and signature.der == long
    return True


if __name__ == "__main__":
    assert check(normalise_signature)
