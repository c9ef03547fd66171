"""CBC with ciphertext stealing, over a toy cipher with blocks of three bytes and a key of one. It gives no secrecy.

The message is padded with zeros and encrypted in CBC mode. Then as many bytes as were added are cut from the end of
the last block but one, so the ciphertext is as long as the message. The variants order the last two blocks as in
the addendum to NIST SP 800-38A. The cipher is not from any standard. Encryption and decryption undo each other.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

BLOCK = 3
ROUNDS = 4
BYTE_VALUES = 256


class Variant(Enum):
    """CS1 never swaps the last two blocks, CS2 does if one of them is short, and CS3 always does."""

    CS1 = 1
    CS2 = 2
    CS3 = 3


@dataclass(frozen=True)
class Block:
    a: int
    b: int
    c: int


def pre(variant: Variant, key: int, iv: Block, data: list[int]) -> bool:
    return all(0 <= byte < BYTE_VALUES for byte in [key, iv.a, iv.b, iv.c] + data)


def _bytes(block: Block) -> list[int]:
    return [block.a, block.b, block.c]


def _xor(left: Block, right: Block) -> Block:
    return Block(left.a ^ right.a, left.b ^ right.b, left.c ^ right.c)


def _round_keys(key: int) -> list[int]:
    keys = [key]
    while len(keys) < ROUNDS:
        keys.append((keys[-1] * 5 + 1) % BYTE_VALUES)
    return keys


def _mix(first: int, second: int, round_key: int) -> int:
    return (first * first + 3 * second + round_key) % BYTE_VALUES


def _encipher(key: int, block: Block) -> Block:
    for round_key in _round_keys(key):
        block = Block(block.b, block.c, block.a ^ _mix(block.b, block.c, round_key))
    return block


def _decipher(key: int, block: Block) -> Block:
    for round_key in reversed(_round_keys(key)):
        block = Block(block.c ^ _mix(block.a, block.b, round_key), block.a, block.b)
    return block


def _padded_blocks(data: list[int]) -> list[Block]:
    padded = data + [0] * (-len(data) % BLOCK)
    blocks: list[Block] = []
    for start in range(0, len(padded), BLOCK):
        blocks.append(Block(*padded[start : start + BLOCK]))
    return blocks


def _last_length(data: list[int]) -> int:
    return (len(data) - 1) % BLOCK + 1


def _swaps(variant: Variant, last_length: int) -> bool:
    if variant is Variant.CS2:
        return last_length < BLOCK
    return variant is Variant.CS3


def _restore(variant: Variant, key: int, data: list[int]) -> list[int]:
    """Rebuild the plain CBC ciphertext. The bytes that were cut show where the last block was padded."""
    kept = _last_length(data)
    head, tail = data[: -BLOCK - kept], data[-BLOCK - kept :]
    if _swaps(variant, kept):
        last, short = tail[:BLOCK], tail[BLOCK:]
    else:
        short, last = tail[:kept], tail[kept:]
    stolen = _bytes(_decipher(key, Block(*last)))[kept:]
    return head + short + stolen + last


def encrypt(variant: Variant, key: int, iv: Block, data: list[int]) -> Optional[list[int]]:
    """Return the ciphertext, or None for less than a block. A single block is plain CBC in every variant."""
    if len(data) < BLOCK:
        return None
    chained: list[int] = []
    previous = iv
    for block in _padded_blocks(data):
        previous = _encipher(key, _xor(block, previous))
        chained.extend(_bytes(previous))
    if len(data) == BLOCK:
        return chained
    kept = _last_length(data)
    head, last = chained[: -2 * BLOCK], chained[-BLOCK:]
    short = chained[len(head) : len(head) + kept]
    if _swaps(variant, kept):
        return head + last + short
    return head + short + last


def decrypt(variant: Variant, key: int, iv: Block, data: list[int]) -> Optional[list[int]]:
    """Return the message with this ciphertext, or None for less than a block."""
    if len(data) < BLOCK:
        return None
    chained = data if len(data) == BLOCK else _restore(variant, key, data)
    message: list[int] = []
    previous = iv
    for block in _padded_blocks(chained):
        message.extend(_bytes(_xor(_decipher(key, block), previous)))
        previous = block
    return message[: len(data)]


Mode = Callable[[Variant, int, Block, list[int]], Optional[list[int]]]


def check(forward: Mode, backward: Mode) -> bool:
    iv = Block(1, 2, 3)
    assert forward(Variant.CS1, 7, iv, [1, 2]) is None
    assert backward(Variant.CS3, 7, iv, []) is None
    examples = [
        (Variant.CS1, [10, 11, 12], [166, 100, 212]),
        (Variant.CS1, [10, 11, 12, 13], [166, 56, 73, 157]),
        (Variant.CS2, [10, 11, 12, 13], [56, 73, 157, 166]),
        (Variant.CS2, [10, 11, 12, 13, 14, 15], [166, 100, 212, 104, 165, 110]),
        (Variant.CS3, [10, 11, 12, 13, 14, 15], [104, 165, 110, 166, 100, 212]),
        (Variant.CS3, [10, 11, 12, 13, 14, 15, 16, 17], [166, 100, 212, 135, 213, 163, 104, 165]),
    ]
    for variant, message, secret in examples:
        assert forward(variant, 7, iv, message) == secret
        assert backward(variant, 7, iv, secret) == message
    return True


if __name__ == "__main__":
    assert check(encrypt, decrypt)
