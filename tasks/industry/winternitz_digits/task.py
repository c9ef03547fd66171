"""Winternitz one-time signatures, with a small arithmetic function in place of the hash. It gives no real security.

A message is written as digits in base w, followed by a checksum: the sum of w - 1 - d over its digits d. Each digit
has a chain of w - 1 steps that starts at a secret. The signer walks as many steps as the digit says, and the verifier
walks the rest to reach the public key. Anyone can walk forward, so the checksum ensures that no other message of the
same length has digits, those of the checksum included, that are all at least as large.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_BYTES = 3
MODULUS = 251


class Base(Enum):
    TWO = "two"
    FOUR = "four"
    SIXTEEN = "sixteen"


@dataclass(frozen=True)
class Link:
    """A value on a chain, and the steps that the verifier has to walk from it."""

    value: int
    remaining: int


@dataclass(frozen=True)
class Signature:
    """Digits come most significant first. The checksum has the fewest digits that hold its largest possible value.

    There is a link for each digit of the message, then for each of the checksum. The public key depends only on the
    base, the seed and the length of the message.
    """

    digits: list[int]
    checksum: list[int]
    links: list[Link]
    public_key: int


def pre(base: Base, message: list[int], seed: int) -> bool:
    return len(message) <= MAX_BYTES and all(0 <= byte < 256 for byte in message)


def _bits(base: Base) -> int:
    if base is Base.TWO:
        return 1
    return 2 if base is Base.FOUR else 4


def _message_digits(message: list[int], bits: int) -> list[int]:
    digits: list[int] = []
    mask = (1 << bits) - 1
    for byte in message:
        unread = 8
        while unread > 0:
            unread -= bits
            digits.append((byte >> unread) & mask)
    return digits


def _checksum_length(count: int, radix: int) -> int:
    largest = count * (radix - 1)
    length = 0
    while largest > 0:
        largest //= radix
        length += 1
    return length


def _checksum_digits(digits: list[int], radix: int) -> list[int]:
    total = sum(radix - 1 - digit for digit in digits)
    checksum: list[int] = []
    for _ in range(_checksum_length(len(digits), radix)):
        total, digit = divmod(total, radix)
        checksum.append(digit)
    checksum.reverse()
    return checksum


def _mix(left: int, right: int) -> int:
    return (left * left + 3 * right + 1) % MODULUS


def _secret(seed: int, chain: int) -> int:
    return _mix(chain, seed)


def _walk(value: int, chain: int, start: int, steps: int) -> int:
    """Each step is keyed by the chain and by the position on it."""
    for position in range(start, start + steps):
        value = _mix(value, 16 * chain + position)
    return value


def _compress(ends: list[int]) -> int:
    """Mix neighbours level by level. An odd one out moves up unchanged, and no values at all give 0."""
    level = ends
    while len(level) > 1:
        parents: list[int] = []
        for index in range(0, len(level) - 1, 2):
            parents.append(_mix(level[index], level[index + 1]))
        if len(level) % 2 == 1:
            parents.append(level[-1])
        level = parents
    return level[0] if level else 0


def _public_key(seed: int, chains: int, radix: int) -> int:
    ends: list[int] = []
    for chain in range(chains):
        ends.append(_walk(_secret(seed, chain), chain, 0, radix - 1))
    return _compress(ends)


def sign(base: Base, message: list[int], seed: int) -> Signature:
    """Sign the bytes of the message with the secrets that the seed gives."""
    if not pre(base, message, seed):
        raise ValueError("the message is too long, or has an entry that is not a byte")
    bits = _bits(base)
    radix = 1 << bits
    digits = _message_digits(message, bits)
    checksum = _checksum_digits(digits, radix)
    links: list[Link] = []
    for chain, digit in enumerate(digits + checksum):
        value = _walk(_secret(seed, chain), chain, 0, digit)
        links.append(Link(value, radix - 1 - digit))
    return Signature(digits, checksum, links, _public_key(seed, len(links), radix))


def check(candidate: Callable[[Base, list[int], int], Signature]) -> bool:
    assert candidate(Base.FOUR, [], 7) == Signature([], [], [], 0)
    signed = candidate(Base.SIXTEEN, [0x01], 2)
    assert (signed.digits, signed.checksum) == ([0, 1], [1, 13])
    assert signed.links[:2] == [Link(7, 15), Link(113, 14)]
    assert signed.public_key == candidate(Base.SIXTEEN, [0xFE], 2).public_key
    signed = candidate(Base.FOUR, [0x1B, 0xFF], -5)
    assert (signed.digits, signed.checksum) == ([0, 1, 2, 3, 3, 3, 3, 3], [0, 1, 2])
    assert candidate(Base.TWO, [0], 1).checksum == [1, 0, 0, 0]
    return True


if __name__ == "__main__":
    assert check(sign)
