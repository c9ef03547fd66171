"""Screens the deliveries to a webhook endpoint. Times are in seconds, and the receiver's clock starts at 0.

The sender's clock may be off, so a timestamp is allowed to differ from the receiver's clock by the tolerance either
way. The id of an accepted delivery is remembered until that delivery is too old to be accepted. No id is remembered
twice, and at most CAPACITY are remembered at once: a receiver that is full refuses new ones.

Intended property: no delivery is ever accepted twice.
"""

from dataclasses import dataclass
from enum import Enum

CAPACITY = 3
MAX_TOLERANCE = 10


class Verdict(Enum):
    FORGED = "forged"
    TOO_OLD = "too_old"
    TOO_NEW = "too_new"
    DUPLICATE = "duplicate"
    BUSY = "busy"
    ACCEPTED = "accepted"


@dataclass(frozen=True)
class Delivery:
    """`signed` says whether the sender's signature over the id and the timestamp is valid."""

    id: int
    timestamp: int
    signed: bool


def pre_Receiver(tolerance: int) -> bool:
    return 0 <= tolerance <= MAX_TOLERANCE


class Receiver:
    def __init__(self, tolerance: int) -> None:
        self._tolerance = tolerance
        self._now = 0
        self._kept_until: dict[int, int] = {}

    def tick(self, seconds: int) -> None:
        """Let time pass. The clock never goes back, so a negative time is ignored."""
        self._now += max(seconds, 0)
        self._kept_until = {key: until for key, until in self._kept_until.items() if self._now <= until}

    def receive(self, delivery: Delivery) -> Verdict:
        """Return the first verdict that applies, in the order of their listing. A refusal changes nothing."""
        if not delivery.signed:
            return Verdict.FORGED
        if delivery.timestamp + self._tolerance < self._now:
            return Verdict.TOO_OLD
        if delivery.timestamp > self._now + self._tolerance:
            return Verdict.TOO_NEW
        if delivery.id in self._kept_until:
            return Verdict.DUPLICATE
        if len(self._kept_until) >= CAPACITY:
            return Verdict.BUSY
        self._kept_until[delivery.id] = delivery.timestamp + self._tolerance
        return Verdict.ACCEPTED

    def remembered(self) -> list[int]:
        """List the ids that are remembered, in the order in which they were accepted."""
        return list(self._kept_until)

    def retry_after(self) -> int:
        """Return the least wait after which there is room for another id."""
        if len(self._kept_until) < CAPACITY:
            return 0
        return min(self._kept_until.values()) + 1 - self._now


def test_screening() -> None:
    receiver = Receiver(2)
    assert receiver.receive(Delivery(1, 0, False)) is Verdict.FORGED
    assert receiver.receive(Delivery(1, 3, True)) is Verdict.TOO_NEW
    assert receiver.receive(Delivery(1, 0, True)) is Verdict.ACCEPTED
    receiver.tick(2)
    assert receiver.receive(Delivery(1, 0, True)) is Verdict.DUPLICATE
    receiver.tick(1)
    assert receiver.receive(Delivery(1, 0, True)) is Verdict.TOO_OLD
    assert receiver.receive(Delivery(1, 5, True)) is Verdict.ACCEPTED
    assert receiver.receive(Delivery(2, 1, True)) is Verdict.ACCEPTED


def test_capacity() -> None:
    receiver = Receiver(3)
    for second, key in enumerate([7, 5, 6]):
        assert receiver.retry_after() == 0
        assert receiver.receive(Delivery(key, second, True)) is Verdict.ACCEPTED
        receiver.tick(1)
    assert receiver.receive(Delivery(8, 3, True)) is Verdict.BUSY
    assert receiver.remembered() == [7, 5, 6]
    assert receiver.retry_after() == 1
    receiver.tick(1)
    assert receiver.remembered() == [5, 6]


if __name__ == "__main__":
    test_screening()
    test_capacity()
