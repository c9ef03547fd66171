"""Records who is qualified in which procedure, and so who may sign its steps. Both are known by number.

A person has at most one certificate for a procedure, which is the latest that they were given. It comes from writing a
revision of the procedure, or from training by someone else who was at that time qualified as its trainer. It qualifies
them until it expires or a major revision supersedes it. What later becomes of the trainer's own makes no difference.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

STAFF = 5
RENEWAL_NOTICE = 2


class Level(Enum):
    """Each level may also do what the ones before it may."""

    OPERATOR = "operator"
    REVIEWER = "reviewer"
    TRAINER = "trainer"


class State(Enum):
    """A certificate has the first of these that applies. One that is due or current qualifies its holder."""

    SUPERSEDED = "superseded"
    EXPIRED = "expired"  # It has no days left.
    DUE = "due"  # It has at most RENEWAL_NOTICE days left.
    CURRENT = "current"


class Outcome(Enum):
    UNKNOWN_TRAINEE = "unknown_trainee"
    SELF_TRAINING = "self_training"
    NOT_A_TRAINER = "not_a_trainer"
    TRAINER_LAPSED = "trainer_lapsed"
    RECORDED = "recorded"


@dataclass(frozen=True)
class Standing:
    """An author's certificate has no trainer. `days_left` stops at 0."""

    state: State
    level: Level
    trainer: Optional[int]
    days_left: int


@dataclass(frozen=True)
class _Certificate:
    level: Level
    trainer: Optional[int]
    issued: int
    revision: int


_RANK = {Level.OPERATOR: 0, Level.REVIEWER: 1, Level.TRAINER: 2}
_VALID_DAYS = {Level.OPERATOR: 8, Level.REVIEWER: 6, Level.TRAINER: 5}


def _state(superseded: bool, days_left: int) -> State:
    if superseded:
        return State.SUPERSEDED
    if days_left == 0:
        return State.EXPIRED
    return State.DUE if days_left <= RENEWAL_NOTICE else State.CURRENT


def _qualifies(standing: Standing) -> bool:
    return standing.state in (State.DUE, State.CURRENT)


class Matrix:
    """Starts with no certificates. The staff are numbered from 0 to STAFF - 1."""

    def __init__(self) -> None:
        self._today = 0
        self._revisions: dict[int, int] = {}
        self._certificates: dict[tuple[int, int], _Certificate] = {}

    def revise(self, procedure: int, author: int, major: bool) -> None:
        """Issue a revision, whose author is certified as its trainer. One by an author not on the staff is ignored."""
        if not 0 <= author < STAFF:
            return
        if major:
            self._revisions[procedure] = self._revisions.get(procedure, 0) + 1
        self._certify(procedure, author, Level.TRAINER, None)

    def train(self, procedure: int, trainer: int, trainee: int, level: Level) -> Outcome:
        """Certify the trainee at this level, or give the first reason not to."""
        if not 0 <= trainee < STAFF:
            return Outcome.UNKNOWN_TRAINEE
        if trainer == trainee:
            return Outcome.SELF_TRAINING
        standing = self.standing(procedure, trainer)
        if standing is None or standing.level is not Level.TRAINER:
            return Outcome.NOT_A_TRAINER
        if not _qualifies(standing):
            return Outcome.TRAINER_LAPSED
        self._certify(procedure, trainee, level, trainer)
        return Outcome.RECORDED

    def advance(self, days: int) -> None:
        """Let days pass, never backwards."""
        self._today += max(days, 0)

    def standing(self, procedure: int, person: int) -> Optional[Standing]:
        """Describe the person's certificate for a procedure, if there is one."""
        certificate = self._certificates.get((procedure, person))
        if certificate is None:
            return None
        days_left = max(certificate.issued + _VALID_DAYS[certificate.level] - self._today, 0)
        superseded = certificate.revision != self._revisions.get(procedure, 0)
        return Standing(_state(superseded, days_left), certificate.level, certificate.trainer, days_left)

    def signers(self, procedure: int, level: Level) -> list[int]:
        """Return, in ascending order, those who are now qualified to sign a step that needs this level."""
        people: list[int] = []
        for person in range(STAFF):
            standing = self.standing(procedure, person)
            if standing is not None and _qualifies(standing) and _RANK[standing.level] >= _RANK[level]:
                people.append(person)
        return people

    def _certify(self, procedure: int, person: int, level: Level, trainer: Optional[int]) -> None:
        revision = self._revisions.get(procedure, 0)
        self._certificates[procedure, person] = _Certificate(level, trainer, self._today, revision)


def test_training_and_expiry() -> None:
    matrix = Matrix()
    matrix.revise(1, 2, True)
    assert matrix.train(1, 2, 5, Level.OPERATOR) is Outcome.UNKNOWN_TRAINEE
    assert matrix.train(1, 2, 2, Level.OPERATOR) is Outcome.SELF_TRAINING
    assert matrix.train(1, 2, 0, Level.REVIEWER) is Outcome.RECORDED
    assert matrix.train(1, 0, 3, Level.OPERATOR) is Outcome.NOT_A_TRAINER
    assert matrix.signers(1, Level.OPERATOR) == [0, 2]
    matrix.advance(5)
    assert matrix.train(1, 2, 3, Level.OPERATOR) is Outcome.TRAINER_LAPSED
    assert matrix.standing(1, 0) == Standing(State.DUE, Level.REVIEWER, 2, 1)


def test_revisions() -> None:
    matrix = Matrix()
    matrix.revise(1, 2, False)
    matrix.train(1, 2, 0, Level.OPERATOR)
    matrix.revise(1, 3, False)
    assert matrix.signers(1, Level.REVIEWER) == [2, 3]
    matrix.revise(1, 4, True)
    assert matrix.signers(1, Level.OPERATOR) == [4]
    assert matrix.standing(1, 0) == Standing(State.SUPERSEDED, Level.OPERATOR, 2, 8)
    assert matrix.standing(2, 0) is None


if __name__ == "__main__":
    test_training_and_expiry()
    test_revisions()
