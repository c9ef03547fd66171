"""An incremental sponge over a toy permutation of five octal digits. It shows the construction, and is not secure.

The message is padded with the domain's digit and with zeros to whole blocks of RATE digits, and the top bit of the
last digit is flipped. Each block is XORed into the start of the state, which is then permuted. The output is the first
RATE digits of that state, and of each further permutation of it. It depends only on the domain and the whole message,
however the message and the output are cut into calls.
"""

from enum import Enum
from typing import NamedTuple

WIDTH = 5
RATE = 3
ROUND_CONSTANTS = (3, 6)
FINAL_BIT = 4
MAX_SQUEEZE = 8


class Domain(Enum):
    HASH = 1
    STREAM = 2
    TAG = 3


class Progress(NamedTuple):
    """Counts digits and permutations since the start. A block is permuted as soon as it is full or padded, and the
    state is permuted for more output only when a digit of that output is needed. `buffered` is the number of
    message digits whose block is not yet permuted."""

    domain: Domain
    squeezing: bool
    absorbed: int
    squeezed: int
    permutations: int
    buffered: int


def _rotate(digit: int) -> int:
    return (digit << 1 | digit >> 2) % 8


def _substitute(lanes: list[int]) -> list[int]:
    result: list[int] = []
    for index, lane in enumerate(lanes):
        second, third = lanes[(index + 1) % WIDTH], lanes[(index + 2) % WIDTH]
        result.append(lane ^ (~second & third))
    return result


def _diffuse(lanes: list[int], constant: int) -> list[int]:
    result: list[int] = []
    carry = constant
    for lane in lanes:
        carry = _rotate((lane + carry) % 8)
        result.append(carry)
    return result[::-1]


def _permute(lanes: list[int]) -> list[int]:
    for constant in ROUND_CONSTANTS:
        lanes = _substitute(_diffuse(lanes, constant))
    return lanes


class Sponge:
    """Starts in the HASH domain, with a state of zeros."""

    def __init__(self) -> None:
        self._begin(Domain.HASH)

    def _begin(self, domain: Domain) -> None:
        self._domain = domain
        self._lanes = [0] * WIDTH
        self._position = 0
        self._squeezing = False
        self._absorbed = 0
        self._squeezed = 0
        self._permutations = 0

    def _next_block(self) -> None:
        self._lanes = _permute(self._lanes)
        self._position = 0
        self._permutations += 1

    def _pad(self) -> None:
        self._lanes[self._position] ^= self._domain.value
        self._lanes[RATE - 1] ^= FINAL_BIT
        self._next_block()
        self._squeezing = True

    def absorb(self, data: list[int]) -> bool:
        """Add digits, taken modulo 8, to the message. Refuse them, and return False, once squeezing has begun."""
        if self._squeezing:
            return False
        for digit in data:
            self._lanes[self._position] ^= digit % 8
            self._position += 1
            if self._position == RATE:
                self._next_block()
        self._absorbed += len(data)
        return True

    def squeeze(self, count: int) -> list[int]:
        """Return the next digits of output, at most MAX_SQUEEZE. Even a call for none ends the message."""
        if not self._squeezing:
            self._pad()
        output: list[int] = []
        for _ in range(min(count, MAX_SQUEEZE)):
            if self._position == RATE:
                self._next_block()
            output.append(self._lanes[self._position])
            self._position += 1
        self._squeezed += len(output)
        return output

    def restart(self, domain: Domain) -> None:
        """Start again with an empty message, in the given domain."""
        self._begin(domain)

    def progress(self) -> Progress:
        """Report how far the sponge has come."""
        buffered = 0 if self._squeezing else self._position
        return Progress(self._domain, self._squeezing, self._absorbed, self._squeezed, self._permutations, buffered)


def test_chunks_do_not_matter() -> None:
    whole, pieces = Sponge(), Sponge()
    assert whole.absorb([1, 2, 3, 4])
    assert pieces.absorb([1]) and pieces.absorb([]) and pieces.absorb([2, 3, 12])
    assert whole.squeeze(7) == pieces.squeeze(3) + pieces.squeeze(-1) + pieces.squeeze(4)
    assert pieces.progress() == Progress(Domain.HASH, True, 4, 7, 4, 0)


def test_squeezing_ends_the_message() -> None:
    sponge = Sponge()
    empty = sponge.squeeze(9)
    assert len(empty) == 8
    assert not sponge.absorb([1])
    sponge.restart(Domain.STREAM)
    assert sponge.squeeze(8) != empty
    sponge.restart(Domain.TAG)
    assert sponge.absorb([5, 6, 7])
    assert sponge.progress() == Progress(Domain.TAG, False, 3, 0, 1, 0)


if __name__ == "__main__":
    test_chunks_do_not_matter()
    test_squeezing_ends_the_message()
