"""The receiving chain of a symmetric key ratchet, for messages that may be late, lost, repeated or forged.

Messages are numbered from 0, and each has its own key, derived from the chain key after that many steps. The two
derivations are plain arithmetic here, in place of hash functions. Accepting a message moves the chain past it, and the
keys of the messages that it overtook are stored, so that those can still be read when they come.

No message's key is given out twice, and a message that is refused changes nothing. The store never exceeds its
capacity: the keys of the oldest messages are evicted first, and no more of them than is necessary. Every message that
the chain has passed is either delivered, stored or lost.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_SKIP = 4
MAX_CAPACITY = 6


class Verdict(Enum):
    ACCEPTED = "accepted"
    MALFORMED = "malformed"
    TOO_FAR = "too_far"
    KEY_GONE = "key_gone"
    FORGED = "forged"


@dataclass(frozen=True)
class Delivery:
    """`key` is the message's key if it was accepted, and None otherwise."""

    verdict: Verdict
    key: Optional[int]


@dataclass(frozen=True)
class Status:
    """`position` is one more than the highest number accepted, or 0 at first.

    `stored` has the numbers whose keys are held, in ascending order. `lost` counts the keys evicted or discarded.
    """

    position: int
    stored: list[int]
    lost: int


@dataclass(frozen=True)
class _Chain:
    position: int
    key: int


def _message_key(chain: _Chain) -> int:
    return 2 * chain.key


def _step(chain: _Chain) -> _Chain:
    return _Chain(chain.position + 1, 2 * chain.key + 1)


def _wind(chain: _Chain, number: int) -> tuple[_Chain, dict[int, int]]:
    """Return the chain at `number`, and the keys of the messages passed on the way."""
    passed: dict[int, int] = {}
    while chain.position < number:
        passed[chain.position] = _message_key(chain)
        chain = _step(chain)
    return chain, passed


def pre_Receiver(seed: int, capacity: int) -> bool:
    return 0 <= capacity <= MAX_CAPACITY


class Receiver:
    """Starts at position 0, with `seed` as the chain key and room for `capacity` stored keys."""

    def __init__(self, seed: int, capacity: int) -> None:
        self._chain = _Chain(0, seed)
        self._capacity = capacity
        self._stored: dict[int, int] = {}
        self._lost = 0

    def receive(self, number: int, authentic: bool) -> Delivery:
        """Give out a message's key, or the first reason not to. `authentic` says whether its tag verifies.

        The number may be neither negative nor more than MAX_SKIP beyond the position. If the chain has passed it, its
        key must still be stored.
        """
        if number < 0:
            return Delivery(Verdict.MALFORMED, None)
        if number > self._chain.position + MAX_SKIP:
            return Delivery(Verdict.TOO_FAR, None)
        if number < self._chain.position:
            return self._receive_late(number, authentic)
        chain, passed = _wind(self._chain, number)
        if not authentic:
            return Delivery(Verdict.FORGED, None)
        self._chain = _step(chain)
        self._stored.update(passed)
        self._evict()
        return Delivery(Verdict.ACCEPTED, _message_key(chain))

    def abandon(self, first: int, last: int) -> None:
        """Discard the stored keys of the messages from `first` to `last`, both included."""
        for number in list(self._stored):
            if first <= number <= last:
                self._discard(number)

    def reconcile(self, in_flight: list[int]) -> None:
        """Discard the stored keys of all messages but those that the sender says it may still send."""
        expected = set(in_flight)
        for number in list(self._stored):
            if number not in expected:
                self._discard(number)

    def expire(self, age: int) -> None:
        """Discard the stored keys of the messages that lie more than `age` behind the position."""
        for number in list(self._stored):
            if self._chain.position - number > age:
                self._discard(number)

    def status(self) -> Status:
        return Status(self._chain.position, sorted(self._stored), self._lost)

    def _receive_late(self, number: int, authentic: bool) -> Delivery:
        if number not in self._stored:
            return Delivery(Verdict.KEY_GONE, None)
        if not authentic:
            return Delivery(Verdict.FORGED, None)
        return Delivery(Verdict.ACCEPTED, self._stored.pop(number))

    def _evict(self) -> None:
        while len(self._stored) > self._capacity:
            self._discard(min(self._stored))

    def _discard(self, number: int) -> None:
        del self._stored[number]
        self._lost += 1


def test_late_message_is_read_once() -> None:
    receiver = Receiver(1, 3)
    assert receiver.receive(2, True) == Delivery(Verdict.ACCEPTED, 14)
    assert receiver.status() == Status(3, [0, 1], 0)
    assert receiver.receive(1, False) == Delivery(Verdict.FORGED, None)
    assert receiver.receive(1, True) == Delivery(Verdict.ACCEPTED, 6)
    assert receiver.receive(1, True) == Delivery(Verdict.KEY_GONE, None)
    assert receiver.status() == Status(3, [0], 0)


def test_limits_and_discards() -> None:
    receiver = Receiver(0, 3)
    assert receiver.receive(5, True) == Delivery(Verdict.TOO_FAR, None)
    assert receiver.receive(3, False) == Delivery(Verdict.FORGED, None)
    assert receiver.receive(4, True) == Delivery(Verdict.ACCEPTED, 30)
    assert receiver.status() == Status(5, [1, 2, 3], 1)
    receiver.expire(3)
    receiver.abandon(3, 4)
    assert receiver.status() == Status(5, [2], 3)
    assert receiver.receive(-1, True) == Delivery(Verdict.MALFORMED, None)
    assert receiver.receive(7, True).verdict is Verdict.ACCEPTED
    receiver.reconcile([6, 2, 9])
    assert receiver.status() == Status(8, [2, 6], 4)


if __name__ == "__main__":
    test_late_message_is_read_once()
    test_limits_and_discards()
