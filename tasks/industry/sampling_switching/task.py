"""Inspects a supplier's lots by sampling, and switches the level of inspection according to their record.

The levels and the kinds of switching rule are those of acceptance sampling by attributes, as in MIL-STD-105. The table
and the counts are smaller than that standard's, and there are no limit numbers. Only the lots inspected since the
last switch count toward the next. A rejected lot never eases inspection.
"""

from enum import Enum
from typing import NamedTuple, Optional

WINDOW = 4
REJECTIONS_TO_TIGHTEN = 2
RUN_TO_REDUCE = 4
RUN_TO_RESTORE = 3
REJECTIONS_TO_STOP = 3
SMALL_LOT = 4
MEDIUM_LOT = 9


class Level(Enum):
    REDUCED = "reduced"
    NORMAL = "normal"
    TIGHTENED = "tightened"
    STOPPED = "stopped"


class Verdict(Enum):
    ACCEPTED = "accepted"
    MARGINAL = "marginal"
    REJECTED = "rejected"


class Notice(Enum):
    IRREGULAR_PRODUCTION = "irregular production"
    CORRECTIVE_ACTION = "corrective action"


class Plan(NamedTuple):
    """Accept with up to `accept` defectives in the sample, and reject with `reject` or more."""

    sample: int
    accept: int
    reject: int


PLANS = {
    Level.REDUCED: (Plan(2, 0, 2), Plan(3, 0, 2), Plan(4, 1, 3)),
    Level.NORMAL: (Plan(3, 0, 1), Plan(5, 1, 2), Plan(8, 2, 3)),
    Level.TIGHTENED: (Plan(4, 0, 1), Plan(6, 0, 1), Plan(8, 1, 2)),
}


def _ends_with_run(record: list[Verdict], length: int) -> bool:
    return record[-length:].count(Verdict.ACCEPTED) == length


def _level_for(level: Level, record: list[Verdict]) -> Level:
    if level is Level.REDUCED and record[-1] is not Verdict.ACCEPTED:
        return Level.NORMAL
    if level is Level.NORMAL:
        if record[-WINDOW:].count(Verdict.REJECTED) >= REJECTIONS_TO_TIGHTEN:
            return Level.TIGHTENED
        if _ends_with_run(record, RUN_TO_REDUCE):
            return Level.REDUCED
    if level is Level.TIGHTENED:
        if _ends_with_run(record, RUN_TO_RESTORE):
            return Level.NORMAL
        if record.count(Verdict.REJECTED) >= REJECTIONS_TO_STOP:
            return Level.STOPPED
    return level


class Inspector:
    """Starts with normal inspection."""

    def __init__(self) -> None:
        self._level = Level.NORMAL
        self._record: list[Verdict] = []

    def _switch(self, level: Level) -> None:
        if level is not self._level:
            self._level = level
            self._record = []

    def plan(self, lot_size: int) -> Optional[Plan]:
        """Return the plan for a lot, whose sample is at most the whole lot.

        There is none for an empty lot, or while inspection is stopped.
        """
        if self._level is Level.STOPPED or lot_size <= 0:
            return None
        small, medium, large = PLANS[self._level]
        plan = small if lot_size <= SMALL_LOT else medium if lot_size <= MEDIUM_LOT else large
        return plan._replace(sample=min(plan.sample, lot_size))

    def submit(self, lot_size: int, defectives: int) -> Optional[Verdict]:
        """Judge a lot by the defectives in its sample, and then switch if a rule says so.

        A count between the plan's two numbers is marginal. A lot with no plan gets None, and changes nothing.
        """
        plan = self.plan(lot_size)
        if plan is None:
            return None
        if defectives <= plan.accept:
            verdict = Verdict.ACCEPTED
        elif defectives < plan.reject:
            verdict = Verdict.MARGINAL
        else:
            verdict = Verdict.REJECTED
        self._record.append(verdict)
        self._switch(_level_for(self._level, self._record))
        return verdict

    def notify(self, notice: Notice) -> None:
        """Irregular production ends reduced inspection. Corrective action lets stopped inspection resume, tightened."""
        if notice is Notice.IRREGULAR_PRODUCTION and self._level is Level.REDUCED:
            self._switch(Level.NORMAL)
        if notice is Notice.CORRECTIVE_ACTION and self._level is Level.STOPPED:
            self._switch(Level.TIGHTENED)

    def level(self) -> Level:
        """Return the level at which the next lot will be inspected."""
        return self._level

    def record(self) -> list[Verdict]:
        """Return the verdicts since the last switch, oldest first."""
        return list(self._record)


def test_good_lots_earn_reduced_inspection() -> None:
    inspector = Inspector()
    assert inspector.plan(2) == Plan(2, 0, 1)
    for _ in range(4):
        assert inspector.submit(9, 1) is Verdict.ACCEPTED
    assert inspector.plan(10) == Plan(4, 1, 3)
    assert inspector.submit(9, 1) is Verdict.MARGINAL
    assert inspector.level() is Level.NORMAL
    for _ in range(5):
        inspector.submit(4, 0)
    assert inspector.record() == [Verdict.ACCEPTED]
    inspector.notify(Notice.IRREGULAR_PRODUCTION)
    assert inspector.level() is Level.NORMAL


def test_bad_lots_stop_inspection() -> None:
    inspector = Inspector()
    for defectives in (2, 0, 0, 2):
        inspector.submit(6, defectives)
    assert inspector.level() is Level.TIGHTENED
    for defectives in (1, 0, 1, 1):
        inspector.submit(6, defectives)
    assert inspector.submit(6, 0) is None
    inspector.notify(Notice.CORRECTIVE_ACTION)
    for _ in range(3):
        assert inspector.submit(12, 1) is Verdict.ACCEPTED
    assert inspector.level() is Level.NORMAL


if __name__ == "__main__":
    test_good_lots_earn_reduced_inspection()
    test_bad_lots_stop_inspection()
