"""Keeps the accounts of a random generator: when it is seeded, and which part of its stream comes next.

It does no cryptography. A child process starts with a copy of its parent's pool, so nothing that was gathered
before a fork is secret from the parent, or from the other children.

Intended property: there is no output until SEED_BITS have been credited since the boot or the latest fork.
"""

from enum import Enum
from typing import NamedTuple, Optional

SEED_BITS = 5
MAX_REQUEST = 8


class Source(Enum):
    """The value is the most bits that one sample from the source is credited with."""

    USER = 0
    TIMER = 1
    DEVICE = 3


class Block(NamedTuple):
    """The bytes from `start` up to `stop` of the stream that follows this many forks."""

    forks: int
    start: int
    stop: int


class Status(NamedTuple):
    missing_bits: int
    forks: int
    produced: int


class Generator:
    """Starts at boot, with nothing credited."""

    def __init__(self) -> None:
        self._credit = 0
        self._seeded = False
        self._forks = 0
        self._produced = 0

    def _forget_seed(self) -> None:
        self._seeded = False
        self._credit = 0

    def add_sample(self, source: Source, claimed_bits: int) -> None:
        """Credit the bits claimed, but no fewer than 0 and no more than the source allows."""
        self._credit += min(max(claimed_bits, 0), source.value)
        if self._credit >= SEED_BITS:
            self._seeded = True

    def after_fork(self) -> None:
        """Go on as the child of a fork, with a new stream that has to be seeded."""
        self._forks += 1
        self._produced = 0
        self._forget_seed()

    def generate(self, size: int) -> Optional[Block]:
        """Hand out the next bytes of the stream, if it is seeded and the size is from 1 to MAX_REQUEST."""
        if not self._seeded or not 1 <= size <= MAX_REQUEST:
            return None
        start = self._produced
        self._produced += size
        return Block(self._forks, start, self._produced)

    def status(self) -> Status:
        """Return the bits still needed, the number of forks, and the bytes handed out from the present stream."""
        missing = 0 if self._seeded else SEED_BITS - self._credit
        return Status(missing, self._forks, self._produced)


def test_output_waits_for_the_seed() -> None:
    generator = Generator()
    generator.add_sample(Source.USER, 9)
    generator.add_sample(Source.DEVICE, 9)
    generator.add_sample(Source.TIMER, -1)
    assert generator.status() == Status(2, 0, 0)
    assert generator.generate(1) is None
    generator.add_sample(Source.DEVICE, 2)
    assert [generator.generate(size) for size in (3, 0, 9, 8)] == [Block(0, 0, 3), None, None, Block(0, 3, 11)]


def test_a_child_is_seeded_again() -> None:
    generator = Generator()
    for forks in range(2):
        assert generator.generate(2) is None
        for source in (Source.TIMER, Source.DEVICE, Source.TIMER):
            generator.add_sample(source, 4)
        assert generator.generate(2) == Block(forks, 0, 2)
        generator.after_fork()
    assert generator.status() == Status(5, 2, 0)


if __name__ == "__main__":
    test_output_waits_for_the_seed()
    test_a_child_is_seeded_again()
