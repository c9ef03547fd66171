"""Queues exports of personal data to a partner, each for a purpose to which its subject has agreed.

A subject consents to one purpose at a time. A withdrawal ends all of that subject's consents, and leaves the queue
as it is: exports are checked again when they are due to be sent.

Intended property: an export is sent only if its subject has consented to its purpose and has not withdrawn since.
"""

from enum import Enum
from typing import NamedTuple, Optional

QUEUE_LIMIT = 3
SUBJECT_LIMIT = 2


class Purpose(Enum):
    BILLING = "billing"
    RESEARCH = "research"
    MARKETING = "marketing"


class Outcome(Enum):
    QUEUED = "queued"
    NO_CONSENT = "no_consent"
    DUPLICATE = "duplicate"
    FULL = "full"


class Export(NamedTuple):
    subject: int
    purpose: Purpose


class Sharing:
    """Starts with no consents and an empty queue. Subjects are known by number."""

    def __init__(self) -> None:
        self._consents: dict[int, set[Purpose]] = {}
        self._queue: list[Export] = []

    def grant(self, subject: int, purpose: Purpose) -> None:
        """Record the subject's consent to one purpose."""
        self._consents.setdefault(subject, set()).add(purpose)

    def withdraw(self, subject: int) -> None:
        """End every consent of the subject."""
        self._consents.pop(subject, None)

    def request(self, subject: int, purpose: Purpose) -> Outcome:
        """Queue an export, or give the first reason in `Outcome` not to. There is a limit in all and one per subject."""
        if purpose not in self._consents.get(subject, set()):
            return Outcome.NO_CONSENT
        export = Export(subject, purpose)
        if export in self._queue:
            return Outcome.DUPLICATE
        of_subject = sum(queued.subject == subject for queued in self._queue)
        if len(self._queue) >= QUEUE_LIMIT or of_subject >= SUBJECT_LIMIT:
            return Outcome.FULL
        self._queue.append(export)
        return Outcome.QUEUED

    def send(self) -> Optional[Export]:
        """Send the oldest export that still has consent, and drop those before it. If there is none, drop all."""
        while self._queue:
            export = self._queue.pop(0)
            if export.subject in self._consents:
                return export
        return None

    def pending(self) -> list[Export]:
        """Return the queue, oldest first."""
        return list(self._queue)


def test_requests() -> None:
    sharing = Sharing()
    assert sharing.request(1, Purpose.BILLING) is Outcome.NO_CONSENT
    for purpose in Purpose:
        sharing.grant(1, purpose)
        assert sharing.request(1, purpose) is (Outcome.FULL if purpose is Purpose.MARKETING else Outcome.QUEUED)
    assert sharing.request(1, Purpose.BILLING) is Outcome.DUPLICATE
    sharing.grant(2, Purpose.RESEARCH)
    assert sharing.request(2, Purpose.BILLING) is Outcome.NO_CONSENT
    assert sharing.request(2, Purpose.RESEARCH) is Outcome.QUEUED
    sharing.grant(3, Purpose.RESEARCH)
    assert sharing.request(3, Purpose.RESEARCH) is Outcome.FULL
    assert sharing.send() == Export(1, Purpose.BILLING)


def test_withdrawal() -> None:
    sharing = Sharing()
    for subject in (1, 2, 3):
        sharing.grant(subject, Purpose.RESEARCH)
        sharing.request(subject, Purpose.RESEARCH)
    sharing.withdraw(1)
    sharing.withdraw(2)
    sharing.withdraw(3)
    sharing.grant(2, Purpose.RESEARCH)
    assert sharing.send() == Export(2, Purpose.RESEARCH)
    assert sharing.pending() == [Export(3, Purpose.RESEARCH)]
    assert sharing.send() is None
    assert sharing.pending() == []


if __name__ == "__main__":
    test_requests()
    test_withdrawal()
