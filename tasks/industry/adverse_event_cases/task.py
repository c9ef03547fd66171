"""Merges reports of adverse events in a drug trial into cases, and says which must go to the regulator by when.

Reports on the same patient and drug are one case. A case is as serious as its most serious report, and as strongly tied
to the drug as its strongest. The grades of causality are a simplified form of the WHO-UMC scale. The limits of 7 and 15
days are those of ICH E2A, of which nothing else is followed in detail.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_REPORTS = 10
MAX_LATENCY = 9
URGENT_DAYS = 7
EXPEDITED_DAYS = 15


class Seriousness(Enum):
    MINOR = 0
    SERIOUS = 1
    LIFE_THREATENING = 2
    FATAL = 3


class Causality(Enum):
    UNLIKELY = 0
    POSSIBLE = 1
    PROBABLE = 2
    CERTAIN = 3


class Outcome(Enum):
    RECOVERED = "recovered"
    HOSPITALISED = "hospitalised"
    DISABLED = "disabled"
    NEARLY_DIED = "nearly died"
    DIED = "died"


class Finding(Enum):
    EASED_WHEN_STOPPED = "eased when stopped"
    RETURNED_WHEN_RESUMED = "returned when resumed"
    OTHER_CAUSE = "other cause"


@dataclass(frozen=True)
class Report:
    """`received` is a day, and `latency` the days from the first dose to the event. A listed event is expected."""

    patient: int
    drug: int
    received: int
    latency: int
    outcome: Outcome
    findings: list[Finding]
    listed: bool


class Case(NamedTuple):
    number: int
    reports: list[int]
    seriousness: Seriousness
    causality: Causality
    due: Optional[int]


def pre(reports: list[Report]) -> bool:
    return len(reports) <= MAX_REPORTS


def _seriousness(report: Report) -> Seriousness:
    if report.outcome is Outcome.DIED:
        return Seriousness.FATAL
    if report.outcome is Outcome.NEARLY_DIED:
        return Seriousness.LIFE_THREATENING
    if report.outcome is Outcome.RECOVERED:
        return Seriousness.MINOR
    return Seriousness.SERIOUS


def _causality(report: Report) -> Causality:
    if not 0 <= report.latency <= MAX_LATENCY:
        return Causality.UNLIKELY
    if Finding.OTHER_CAUSE in report.findings or Finding.EASED_WHEN_STOPPED not in report.findings:
        return Causality.POSSIBLE
    if Finding.RETURNED_WHEN_RESUMED in report.findings:
        return Causality.CERTAIN
    return Causality.PROBABLE


def _days_allowed(known: list[Report]) -> Optional[int]:
    """A case must be sent if it is serious, possibly due to the drug, and not listed. Any report may show each."""
    if all(report.listed for report in known):
        return None
    if all(_causality(report) is Causality.UNLIKELY for report in known):
        return None
    worst = max(_seriousness(report).value for report in known)
    if worst >= Seriousness.LIFE_THREATENING.value:
        return URGENT_DAYS
    return EXPEDITED_DAYS if worst == Seriousness.SERIOUS.value else None


def _due(members: list[Report]) -> Optional[int]:
    due = None
    for day in {report.received for report in members}:
        allowed = _days_allowed([report for report in members if report.received <= day])
        if allowed is not None and (due is None or day + allowed < due):
            due = day + allowed
    return due


def triage(reports: list[Report]) -> list[Case]:
    """Return the cases in order of number, which is the position of a case's first report, with all its positions.

    Each day on which a report arrives may set a deadline, by all that is then known of the case. The earliest holds.
    """
    groups: dict[tuple[int, int], list[int]] = {}
    for position, report in enumerate(reports):
        groups.setdefault((report.patient, report.drug), []).append(position)
    cases = []
    for positions in groups.values():
        members = [reports[position] for position in positions]
        seriousness = max(map(_seriousness, members), key=lambda grade: grade.value)
        causality = max(map(_causality, members), key=lambda grade: grade.value)
        cases.append(Case(positions[0], positions, seriousness, causality, _due(members)))
    return cases


def check(candidate: Callable[[list[Report]], list[Case]]) -> bool:
    eased, returned, other = Finding
    rash = Report(1, 1, 2, 0, Outcome.RECOVERED, [eased], False)
    admitted = Report(1, 1, 5, 10, Outcome.HOSPITALISED, [], True)
    died = Report(1, 1, 9, 3, Outcome.DIED, [eased, other], True)
    known = Report(1, 2, 0, 9, Outcome.NEARLY_DIED, [returned, eased], True)
    assert candidate([]) == []
    assert candidate([rash]) == [Case(0, [0], Seriousness.MINOR, Causality.PROBABLE, None)]
    assert candidate([admitted, known, rash]) == [
        Case(0, [0, 2], Seriousness.SERIOUS, Causality.PROBABLE, 20),
        Case(1, [1], Seriousness.LIFE_THREATENING, Causality.CERTAIN, None),
    ]
    assert candidate([rash, admitted, died]) == [Case(0, [0, 1, 2], Seriousness.FATAL, Causality.PROBABLE, 16)]
    assert candidate([admitted, died]) == [Case(0, [0, 1], Seriousness.FATAL, Causality.POSSIBLE, None)]
    return True


if __name__ == "__main__":
    assert check(triage)
