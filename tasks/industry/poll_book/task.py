"""The electronic poll book of one polling place, which accounts for every ballot that it issues.

A voter who shows no identification, or who was sent a postal ballot, gets a provisional ballot. After casting, that is
held until officials decide on it.

Each voter casts at most one ballot. The totals reconcile: every ballot issued is spoiled, in a voter's hands, counted,
held or rejected. The rules are typical ones, and those of no particular jurisdiction.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

ROLL_SIZE = 4
MAX_BALLOTS = 2
POSTAL_VOTERS = (3,)


class Stage(Enum):
    NO_BALLOT = "no ballot"
    MARKING = "marking"
    MARKING_PROVISIONAL = "marking provisional"
    COUNTED = "counted"
    HELD = "held"
    REJECTED = "rejected"


class Reply(Enum):
    REGULAR = "regular"
    PROVISIONAL = "provisional"
    NOT_ON_ROLL = "not on roll"
    HAS_BALLOT = "has ballot"
    HAS_VOTED = "has voted"
    NO_MORE_BALLOTS = "no more ballots"


@dataclass(frozen=True)
class Record:
    stage: Stage
    issued: int
    spoiled: int


class Totals(NamedTuple):
    """The last two count voters: those never given a ballot, and those who spoiled all that they may have."""

    issued: int
    spoiled: int
    in_hand: int
    counted: int
    held: int
    rejected: int
    absent: int
    exhausted: int


def _is_marking(record: Record) -> bool:
    return record.stage in (Stage.MARKING, Stage.MARKING_PROVISIONAL)


class PollBook:
    """The voters on the roll have the numbers from 0 to ROLL_SIZE - 1."""

    def __init__(self) -> None:
        self._records: dict[int, Record] = {}
        self._issued = 0
        self._spoiled = 0

    def _count(self, stage: Stage) -> int:
        return sum(1 for record in self._records.values() if record.stage is stage)

    def issue(self, voter: int, identified: bool) -> Reply:
        """Give a voter a ballot, or say why not. With replacements, a voter gets at most MAX_BALLOTS."""
        record = self.record(voter)
        if not 0 <= voter < ROLL_SIZE:
            return Reply.NOT_ON_ROLL
        if _is_marking(record):
            return Reply.HAS_BALLOT
        if record.stage is not Stage.NO_BALLOT:
            return Reply.HAS_VOTED
        if record.issued >= MAX_BALLOTS:
            return Reply.NO_MORE_BALLOTS
        regular = identified and voter not in POSTAL_VOTERS
        stage = Stage.MARKING if regular else Stage.MARKING_PROVISIONAL
        self._records[voter] = replace(record, stage=stage, issued=record.issued + 1)
        self._issued += 1
        return Reply.REGULAR if regular else Reply.PROVISIONAL

    def hand_in(self, voter: int, spoiled: bool) -> bool:
        """Take a voter's ballot back, either spoiled or cast, and say whether the voter had one."""
        record = self.record(voter)
        if not _is_marking(record):
            return False
        if spoiled:
            self._records[voter] = replace(record, stage=Stage.NO_BALLOT, spoiled=record.spoiled + 1)
            self._spoiled += 1
        elif record.stage is Stage.MARKING:
            self._records[voter] = replace(record, stage=Stage.COUNTED)
        else:
            self._records[voter] = replace(record, stage=Stage.HELD)
        return True

    def decide(self, voter: int, eligible: bool) -> None:
        """Count or reject the voter's held ballot, if there is one. The decision is final."""
        record = self.record(voter)
        if record.stage is Stage.HELD:
            self._records[voter] = replace(record, stage=Stage.COUNTED if eligible else Stage.REJECTED)

    def record(self, voter: int) -> Record:
        """Return what the book has on a voter. It is blank for one who was never given a ballot."""
        return self._records.get(voter, Record(Stage.NO_BALLOT, 0, 0))

    def totals(self) -> Totals:
        """Return the account of all ballots."""
        in_hand = self._count(Stage.MARKING) + self._count(Stage.MARKING_PROVISIONAL)
        counted = self._count(Stage.COUNTED)
        held = self._count(Stage.HELD)
        rejected = self._count(Stage.REJECTED)
        absent = ROLL_SIZE - len(self._records)
        exhausted = sum(1 for record in self._records.values() if record.spoiled >= MAX_BALLOTS)
        return Totals(self._issued, self._spoiled, in_hand, counted, held, rejected, absent, exhausted)


def test_spoiled_ballots() -> None:
    book = PollBook()
    assert book.issue(4, True) is Reply.NOT_ON_ROLL
    for _ in range(2):
        assert book.issue(0, True) is Reply.REGULAR
        assert book.issue(0, True) is Reply.HAS_BALLOT
        assert book.hand_in(0, True)
    assert book.issue(0, True) is Reply.NO_MORE_BALLOTS
    assert not book.hand_in(0, False)
    assert book.record(0) == Record(Stage.NO_BALLOT, 2, 2)


def test_provisional_ballots() -> None:
    book = PollBook()
    for voter in (1, 2, 3):
        book.issue(voter, voter != 2)
        assert book.hand_in(voter, False)
    assert book.issue(0, False) is Reply.PROVISIONAL
    book.decide(2, False)
    book.decide(2, True)
    assert book.issue(2, True) is Reply.HAS_VOTED
    assert book.totals() == Totals(4, 0, 1, 1, 1, 1, 0, 0)
    book.decide(3, True)
    assert book.totals().counted == 2


if __name__ == "__main__":
    test_spoiled_ballots()
    test_provisional_ballots()
