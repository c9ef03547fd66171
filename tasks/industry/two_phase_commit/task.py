"""The coordinator of one transaction under two-phase commit, with a log that survives crashes.

It commits as soon as every participant has voted YES or READ_ONLY. It aborts if, before that, a participant
votes NO (even after another vote), its retries run out, or it crashes. A decision is never changed. It is sent
again and again to those involved until all have acknowledged it.
"""

from enum import Enum
from typing import NamedTuple, Optional


class Message(Enum):
    YES = "yes"
    READ_ONLY = "read_only"
    NO = "no"
    ACK = "ack"


class Decision(Enum):
    COMMIT = "commit"
    ABORT = "abort"


class Request(NamedTuple):
    """Tells a participant the decision, or asks for its vote if there is none yet."""

    participant: int
    decision: Optional[Decision]


class Status(NamedTuple):
    """Who may hold locks, and whose vote or, once there is a decision, whose acknowledgement is awaited."""

    decision: Optional[Decision]
    involved: list[int]
    waiting: list[int]


class _Record(NamedTuple):
    decision: Decision
    involved: tuple[int, ...]
    finished: bool


def pre_Coordinator(participants: list[int], retries: int) -> bool:
    return retries >= 0


class Coordinator:
    """Participants keep the order of their first mention. With none at all, it commits at once."""

    def __init__(self, participants: list[int], retries: int) -> None:
        self._participants = list(dict.fromkeys(participants))
        self._retries = retries
        self._log: list[_Record] = []
        self._decision: Optional[Decision] = None
        self._involved = list(self._participants)
        self._waiting = list(self._participants)
        if not self._participants:
            self._decide(Decision.COMMIT)

    def receive(self, sender: int, message: Message) -> Optional[Decision]:
        """Take in a message. A participant's vote is answered with the decision, if there now is one.

        Who votes READ_ONLY or NO holds no locks, and is no longer involved. Messages from strangers,
        acknowledgements before the decision and votes after it change nothing.
        """
        if sender not in self._participants:
            return None
        if message is Message.ACK:
            self._acknowledge(sender)
            return None
        if self._decision is None:
            self._count(sender, message)
        return self._decision

    def tick(self) -> list[Request]:
        """The timer has fired: write to all who are awaited. Votes are asked for at most `retries` times."""
        if self._decision is None:
            if self._retries == 0:
                self._decide(Decision.ABORT)
            else:
                self._retries -= 1
        return [Request(participant, self._decision) for participant in self._waiting]

    def crash(self) -> None:
        """Lose all but the log, and recover from it.

        Votes are not logged, so without a decision it aborts and involves every participant. Nor are single
        acknowledgements: unless all had arrived, all are awaited again.
        """
        if not self._log:
            self._involved = list(self._participants)
            self._decide(Decision.ABORT)
            return
        record = self._log[-1]
        self._decision = record.decision
        self._involved = list(record.involved)
        self._waiting = [] if record.finished else list(record.involved)

    def status(self) -> Status:
        return Status(self._decision, list(self._involved), list(self._waiting))

    def _count(self, sender: int, vote: Message) -> None:
        if vote is not Message.YES and sender in self._involved:
            self._involved.remove(sender)
        if sender in self._waiting:
            self._waiting.remove(sender)
        if vote is Message.NO:
            self._decide(Decision.ABORT)
        elif not self._waiting:
            self._decide(Decision.COMMIT)

    def _decide(self, decision: Decision) -> None:
        self._log.append(_Record(decision, tuple(self._involved), False))
        self._decision = decision
        self._waiting = list(self._involved)

    def _acknowledge(self, sender: int) -> None:
        if self._decision is None or sender not in self._waiting:
            return
        self._waiting.remove(sender)
        if not self._waiting:
            self._log.append(self._log[-1]._replace(finished=True))


def test_commit_survives_crashes() -> None:
    coordinator = Coordinator([1, 2, 3, 1], 1)
    assert coordinator.receive(1, Message.YES) is None
    assert coordinator.receive(9, Message.NO) is None
    assert coordinator.receive(2, Message.READ_ONLY) is None
    assert coordinator.tick() == [Request(3, None)]
    assert coordinator.receive(3, Message.YES) is Decision.COMMIT
    coordinator.receive(1, Message.ACK)
    assert coordinator.tick() == [Request(3, Decision.COMMIT)]
    coordinator.crash()
    assert coordinator.status() == Status(Decision.COMMIT, [1, 3], [1, 3])
    assert coordinator.receive(3, Message.NO) is Decision.COMMIT
    coordinator.receive(1, Message.ACK)
    coordinator.receive(3, Message.ACK)
    coordinator.crash()
    assert coordinator.tick() == []


def test_aborts() -> None:
    refused = Coordinator([1, 2], 3)
    assert refused.receive(2, Message.NO) is Decision.ABORT
    assert refused.status() == Status(Decision.ABORT, [1], [1])
    late = Coordinator([1], 0)
    assert late.tick() == [Request(1, Decision.ABORT)]
    assert late.receive(1, Message.YES) is Decision.ABORT
    crashed = Coordinator([1, 2], 3)
    crashed.receive(1, Message.READ_ONLY)
    crashed.crash()
    assert crashed.status() == Status(Decision.ABORT, [1, 2], [1, 2])


if __name__ == "__main__":
    test_commit_survives_crashes()
    test_aborts()
