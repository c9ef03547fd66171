"""Single-decree Paxos, with the caller in the part of the network.

A simplified model: a call delivers one request together with its reply, in any order, and a lost message is a
call that is never made. It leaves out crashes and the choice of ballot numbers. Each ballot has its own proposer.

A proposal is chosen once more than half of the acceptors have voted for it. However the ballots interleave, every
proposal with a higher ballot than a chosen one carries the same value, so only one value is ever chosen. Every
proposal carries a value that some proposer offered.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_ACCEPTORS = 5


class Status(Enum):
    OK = "ok"
    CHOSEN = "chosen"
    UNKNOWN_ACCEPTOR = "unknown_acceptor"
    NO_PROPOSAL = "no_proposal"
    STALE = "stale"


@dataclass(frozen=True)
class Pledge:
    """An acceptor's promise to a ballot, or its vote in one."""

    ballot: int
    acceptor: int


@dataclass(frozen=True)
class Proposal:
    ballot: int
    value: int


@dataclass(frozen=True)
class Transcript:
    """Each list has the newest first, and no repeats."""

    promises: list[Pledge]
    proposals: list[Proposal]
    votes: list[Pledge]


@dataclass
class _Acceptor:
    """The highest ballot that it has promised or voted in, and the proposal that it voted for last."""

    highest: Optional[int] = None
    accepted: Optional[Proposal] = None


@dataclass
class _Round:
    """A ballot that has a proposal, and the acceptors that have voted for it."""

    proposal: Proposal
    voters: set[int]


def _value_to_propose(reports: list[Optional[Proposal]], own: int) -> int:
    latest: Optional[Proposal] = None
    for report in reports:
        if report is not None and (latest is None or report.ballot > latest.ballot):
            latest = report
    return own if latest is None else latest.value


def pre_Synod(acceptors: int) -> bool:
    return 0 <= acceptors <= MAX_ACCEPTORS


class Synod:
    """Acceptors are numbered from 0. A refused call changes nothing, and gives the first reason in Status."""

    def __init__(self, acceptors: int) -> None:
        self._acceptors = [_Acceptor() for _ in range(acceptors)]
        self._reports: dict[int, list[Optional[Proposal]]] = {}
        self._rounds: dict[int, _Round] = {}
        self._promises: list[Pledge] = []
        self._votes: list[Pledge] = []

    def prepare(self, ballot: int, acceptor: int) -> Status:
        """Ask for a promise, which is given if the ballot is above all that the acceptor has promised or voted in.

        With it, the acceptor reports its last vote to the ballot's proposer.
        """
        if not self._is_member(acceptor):
            return Status.UNKNOWN_ACCEPTOR
        member = self._acceptors[acceptor]
        if member.highest is not None and ballot <= member.highest:
            return Status.STALE
        member.highest = ballot
        self._reports.setdefault(ballot, []).append(member.accepted)
        self._promises.append(Pledge(ballot, acceptor))
        return Status.OK

    def propose(self, ballot: int, value: int) -> Optional[int]:
        """Return the value of the ballot's proposal, or None while a majority has not promised.

        The first call with a majority fixes it for good: the value of the reported vote with the highest ballot,
        or `value` if no vote was reported.
        """
        if ballot not in self._rounds:
            reports = self._reports.get(ballot, [])
            if not self._is_majority(len(reports)):
                return None
            self._rounds[ballot] = _Round(Proposal(ballot, _value_to_propose(reports, value)), set())
        return self._rounds[ballot].proposal.value

    def accept(self, ballot: int, acceptor: int) -> Status:
        """Ask for a vote, which is given unless the acceptor has promised or voted in a higher ballot.

        It need not have promised this one, and may be asked again. The answer is CHOSEN in place of OK if the
        ballot then has the votes of a majority.
        """
        if not self._is_member(acceptor):
            return Status.UNKNOWN_ACCEPTOR
        if ballot not in self._rounds:
            return Status.NO_PROPOSAL
        member = self._acceptors[acceptor]
        if member.highest is not None and ballot < member.highest:
            return Status.STALE
        member.highest = ballot
        member.accepted = self._rounds[ballot].proposal
        voters = self._rounds[ballot].voters
        if acceptor not in voters:
            voters.add(acceptor)
            self._votes.append(Pledge(ballot, acceptor))
        return Status.CHOSEN if self._is_majority(len(voters)) else Status.OK

    def transcript(self) -> Transcript:
        """Return the promises, proposals and votes so far."""
        proposals = [held.proposal for held in self._rounds.values()]
        return Transcript(self._promises[::-1], proposals[::-1], self._votes[::-1])

    def _is_member(self, acceptor: int) -> bool:
        return 0 <= acceptor < len(self._acceptors)

    def _is_majority(self, count: int) -> bool:
        return 2 * count > len(self._acceptors)


def test_one_ballot() -> None:
    synod = Synod(2)
    assert synod.prepare(1, 2) is Status.UNKNOWN_ACCEPTOR
    assert synod.prepare(1, 0) is Status.OK
    assert synod.prepare(1, 0) is Status.STALE
    assert synod.propose(1, 7) is None
    assert synod.accept(1, 0) is Status.NO_PROPOSAL
    synod.prepare(1, 1)
    assert [synod.propose(1, 7), synod.propose(1, 8)] == [7, 7]
    assert synod.accept(1, -1) is Status.UNKNOWN_ACCEPTOR
    assert [synod.accept(1, acceptor) for acceptor in (1, 1, 0)] == [Status.OK, Status.OK, Status.CHOSEN]
    assert synod.transcript() == Transcript(
        [Pledge(1, 1), Pledge(1, 0)], [Proposal(1, 7)], [Pledge(1, 0), Pledge(1, 1)]
    )


def test_rival_ballots() -> None:
    synod = Synod(3)
    synod.prepare(1, 0)
    synod.prepare(1, 1)
    synod.propose(1, 7)
    synod.accept(1, 0)
    synod.prepare(2, 1)
    synod.prepare(2, 2)
    assert synod.accept(1, 1) is Status.STALE
    assert synod.propose(2, 8) == 8
    synod.accept(2, 1)
    assert synod.accept(2, 2) is Status.CHOSEN
    synod.prepare(3, 0)
    synod.prepare(3, 1)
    assert synod.propose(3, 9) == 8
    synod.accept(3, 2)
    assert synod.prepare(3, 2) is Status.STALE
    assert synod.accept(3, 0) is Status.CHOSEN
    assert synod.transcript().proposals == [Proposal(3, 8), Proposal(2, 8), Proposal(1, 7)]


if __name__ == "__main__":
    test_one_ballot()
    test_rival_ballots()
