"""Gives a radio sensor the nonces for its encrypted messages, although it may lose power between any two calls.

A nonce is a key's number and a counter below LIMIT. The running counter is in RAM, and is lost in a crash. Flash wears
out, so it holds only a mark from which to resume, and the mark is moved on by BATCH counters at a time, up to LIMIT.
A crash skips fewer than BATCH counters.

Intended property: nonces rise strictly, by key and then by counter, so none is given twice, whatever crashes occur.
"""

from typing import NamedTuple, Optional

BATCH = 3
LIMIT = 8


class Nonce(NamedTuple):
    key: int
    counter: int


class Status(NamedTuple):
    key: int
    counter: int
    mark: int
    writes: int


class _Flash:
    """Holds a key's number and a mark, which are written together. A write that would change nothing is left out."""

    def __init__(self) -> None:
        self.key = 0
        self.mark = 0
        self.writes = 0

    def store(self, key: int, mark: int) -> None:
        if (key, mark) != (self.key, self.mark):
            self.key = key
            self.mark = mark
            self.writes += 1


class NonceSource:
    """Starts with key, counter and mark at 0."""

    def __init__(self) -> None:
        self._flash = _Flash()
        self._counter = 0

    def take(self) -> Optional[Nonce]:
        """Return the next nonce, or None if the key is used up. A batch is reserved only when it is needed."""
        if self._counter >= LIMIT:
            return None
        if self._counter >= self._flash.mark:
            self._flash.store(self._flash.key, min(self._flash.mark + BATCH, LIMIT))
        nonce = Nonce(self._flash.key, self._counter)
        self._counter += 1
        return nonce

    def crash(self) -> None:
        """Lose power, and resume from the mark."""
        self._counter = self._flash.mark

    def park(self) -> None:
        """Prepare for a planned loss of power: set the mark to the counter, so that none is skipped."""
        self._flash.store(self._flash.key, self._counter)

    def rekey(self) -> None:
        """Go on to the next key, with counter and mark at 0."""
        self._flash.store(self._flash.key + 1, 0)
        self._counter = 0

    def status(self) -> Status:
        """Return the key, the next counter, the mark, and how often flash has been written."""
        return Status(self._flash.key, self._counter, self._flash.mark, self._flash.writes)


def test_crash_skips_the_rest_of_a_batch() -> None:
    source = NonceSource()
    assert [source.take(), source.take()] == [Nonce(0, 0), Nonce(0, 1)]
    source.crash()
    assert [source.take(), source.take()] == [Nonce(0, 3), Nonce(0, 4)]
    assert source.status() == Status(0, 5, 6, 2)
    source.park()
    source.park()
    source.crash()
    assert source.status() == Status(0, 5, 5, 3)
    assert source.take() == Nonce(0, 5)


def test_key_is_used_up() -> None:
    source = NonceSource()
    for counter in range(LIMIT):
        assert source.take() == Nonce(0, counter)
    assert source.take() is None
    assert source.status() == Status(0, 8, 8, 3)
    source.rekey()
    source.crash()
    assert source.take() == Nonce(1, 0)


if __name__ == "__main__":
    test_crash_skips_the_rest_of_a_batch()
    test_key_is_used_up()
