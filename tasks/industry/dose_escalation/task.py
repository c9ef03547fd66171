"""Runs a dose escalation trial of the 3+3 design, in its simple form that never returns to a lower dose.

A dose level is cleared when it has three evaluated patients and no dose-limiting toxicity, or six and at most one.
Patients join at the lowest level that is not cleared, in a cohort of three and then, if need be, of three more.
A second toxicity at a level stops the trial. So no level has more than six patients who are pending or evaluated,
and nobody is treated above the current level. The grading of toxicities is an example, and follows no standard.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

MAX_LEVELS = 3
COHORT = 3
STOPPING_TOXICITIES = 2
SEVERE_GRADE = 3


class Phase(Enum):
    ENROLLING = "enrolling"
    WAITING = "waiting"
    STOPPED = "stopped"
    COMPLETED = "completed"


@dataclass(frozen=True)
class Report:
    """A patient's worst adverse event, whether it affects blood counts, and whether the course was finished."""

    grade: int
    blood: bool
    finished: bool


@dataclass(frozen=True)
class Tally:
    """`toxic` counts those of the evaluated patients who had a dose-limiting toxicity."""

    pending: int
    evaluated: int
    toxic: int
    withdrawn: int


@dataclass(frozen=True)
class Status:
    """`level` is the current one, or the number of levels once all are cleared.

    `tolerated` is the maximum tolerated dose: the highest cleared level, if there is one and the trial has ended.
    """

    phase: Phase
    level: int
    places: int
    tolerated: Optional[int]


_EMPTY = Tally(0, 0, 0, 0)


def _is_limiting(report: Report) -> bool:
    if report.blood:
        return report.grade > SEVERE_GRADE
    return report.grade >= SEVERE_GRADE


def _is_cleared(tally: Tally) -> bool:
    if tally.evaluated == COHORT:
        return tally.toxic == 0
    return tally.evaluated == 2 * COHORT and tally.toxic < STOPPING_TOXICITIES


def _places(tally: Tally) -> int:
    wanted = COHORT if tally.evaluated < COHORT else 2 * COHORT
    return wanted - tally.evaluated - tally.pending


def _with_report(tally: Tally, report: Report) -> Tally:
    tally = replace(tally, pending=tally.pending - 1)
    if _is_limiting(report):
        return replace(tally, evaluated=tally.evaluated + 1, toxic=tally.toxic + 1)
    if report.finished:
        return replace(tally, evaluated=tally.evaluated + 1)
    return replace(tally, withdrawn=tally.withdrawn + 1)


class Trial:
    """Starts without patients. Levels count from 0, and their number is brought within 1 to MAX_LEVELS."""

    def __init__(self, levels: int) -> None:
        self._levels = min(max(levels, 1), MAX_LEVELS)
        self._level = 0
        self._tallies: dict[int, Tally] = {}

    def enrol(self, volunteers: int) -> int:
        """Admit as many of the volunteers as there are places for, and return how many that is."""
        admitted = min(max(volunteers, 0), self.status().places)
        if admitted > 0:
            tally = self.tally(self._level)
            self._tallies[self._level] = replace(tally, pending=tally.pending + admitted)
        return admitted

    def record(self, report: Report) -> bool:
        """Record the outcome of a pending patient, even after a stop, and say whether there was such a patient.

        One who leaves early without a dose-limiting toxicity is withdrawn and not evaluated, which frees a place.
        """
        tally = self.tally(self._level)
        if tally.pending == 0:
            return False
        tally = _with_report(tally, report)
        self._tallies[self._level] = tally
        if _is_cleared(tally):
            self._level += 1
        return True

    def tally(self, level: int) -> Tally:
        """Return the counts of patients at a level. They are all zero if there is no such level."""
        return self._tallies.get(level, _EMPTY)

    def status(self) -> Status:
        """Say where the trial stands. It waits while its cohort is full, and has no places once it has ended."""
        level = self._level
        if level == self._levels:
            return Status(Phase.COMPLETED, level, 0, level - 1)
        tally = self.tally(level)
        if tally.toxic >= STOPPING_TOXICITIES:
            tolerated = level - 1 if level > 0 else None
            return Status(Phase.STOPPED, level, 0, tolerated)
        places = _places(tally)
        phase = Phase.ENROLLING if places > 0 else Phase.WAITING
        return Status(phase, level, places, None)


WELL = Report(1, False, True)
ILL = Report(3, False, False)


def test_escalates_and_then_stops() -> None:
    trial = Trial(3)
    assert not trial.record(WELL)
    assert trial.enrol(5) == 3
    assert trial.status() == Status(Phase.WAITING, 0, 0, None)
    for report in (WELL, Report(3, True, True), WELL):
        assert trial.record(report)
    assert trial.enrol(3) == 3
    assert trial.record(ILL) and trial.record(Report(4, True, True))
    assert trial.status() == Status(Phase.STOPPED, 1, 0, 0)
    assert trial.tally(1) == Tally(1, 2, 2, 0)
    assert trial.enrol(1) == 0


def test_expands_and_replaces() -> None:
    trial = Trial(1)
    assert trial.enrol(3) == 3
    for report in (WELL, ILL, Report(0, False, False)):
        assert trial.record(report)
    assert trial.enrol(3) == 1
    assert trial.record(WELL)
    assert trial.status() == Status(Phase.ENROLLING, 0, 3, None)
    assert trial.enrol(3) == 3
    for _ in range(3):
        assert trial.record(WELL)
    assert trial.tally(0) == Tally(0, 6, 1, 1)
    assert trial.status() == Status(Phase.COMPLETED, 1, 0, 0)


if __name__ == "__main__":
    test_escalates_and_then_stops()
    test_expands_and_replaces()
