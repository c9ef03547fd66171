"""Turns samples from a random source, such as bytes or dice, into a token over a chosen alphabet.

A source with a span of N gives the values 0 to N - 1. A value stands for the character whose position is its remainder
by the size of the alphabet. The span is seldom a multiple of that size, so the values left over at the top are
discarded, as are samples outside the span.

Intended property: each character of the alphabet stands for equally many of the source's values, as many as the span
allows. So a source that gives each of its values once yields each character equally often.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

MAX_SPAN = 256
LOOKALIKES = "0O1Il"


@dataclass(frozen=True)
class Policy:
    """The alphabet is `characters` in order of first mention, without those excluded.

    A token that is to be typed in from paper also does without the lookalikes.
    """

    characters: str
    excluded: str
    for_paper: bool


class Status(Enum):
    COMPLETE = "complete"
    NEEDS_SAMPLES = "needs samples"
    BAD_ALPHABET = "bad alphabet"


class Draw(NamedTuple):
    status: Status
    token: str
    used: int


def pre(policy: Policy, span: int, samples: list[int], length: int) -> bool:
    return 0 <= span <= MAX_SPAN and length >= 0


def _alphabet(policy: Policy) -> list[str]:
    alphabet: list[str] = []
    for character in policy.characters:
        if character in policy.excluded or character in alphabet:
            continue
        if policy.for_paper and character in LOOKALIKES:
            continue
        alphabet.append(character)
    return alphabet


def _accepts(sample: int, span: int, size: int) -> bool:
    if size == 0:
        return False
    limit = span - span % size
    return 0 <= sample < limit


def _status(size: int, span: int, missing: int) -> Status:
    if missing == 0:
        return Status.COMPLETE
    if size == 0 or size > span:
        return Status.BAD_ALPHABET
    return Status.NEEDS_SAMPLES


def draw_token(policy: Policy, span: int, samples: list[int], length: int) -> Draw:
    """Read samples in order, until the token has `length` characters or they run out, and say how many were read.

    A token that stays short is returned as far as it got. The alphabet is then reported as bad if it is empty or
    larger than the span, and otherwise more samples are asked for.
    """
    alphabet = _alphabet(policy)
    token = ""
    used = 0
    while len(token) < length and used < len(samples):
        sample = samples[used]
        used += 1
        if _accepts(sample, span, len(alphabet)):
            token += alphabet[sample % len(alphabet)]
    return Draw(_status(len(alphabet), span, length - len(token)), token, used)


def check(candidate: Callable[[Policy, int, list[int], int], Draw]) -> bool:
    abc = Policy("abc", "", False)
    assert candidate(abc, 8, [0, 4, 7, 5, 1], 3) == Draw(Status.COMPLETE, "abc", 4)
    assert candidate(abc, 8, [-1, 9, 2], 2) == Draw(Status.NEEDS_SAMPLES, "c", 3)
    assert candidate(abc, 8, [1], 0) == Draw(Status.COMPLETE, "", 0)
    assert candidate(abc, 2, [1], 1) == Draw(Status.BAD_ALPHABET, "", 1)
    assert candidate(Policy("a0bax", "x", True), 256, [255, 2], 2) == Draw(Status.COMPLETE, "ba", 2)
    assert candidate(Policy("01", "", True), 6, [0, 1], 1) == Draw(Status.BAD_ALPHABET, "", 2)
    assert candidate(Policy("0O1Il2", "", False), 6, [0, 3], 2) == Draw(Status.COMPLETE, "0I", 2)
    assert candidate(Policy("0O1Il2", "", True), 6, [0, 3], 2) == Draw(Status.COMPLETE, "22", 2)
    return True


if __name__ == "__main__":
    assert check(draw_token)
