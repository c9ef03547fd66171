"""Builds the cumulative dose-volume histogram of one structure in a radiotherapy plan, and checks constraints on it.

Doses are in centigray and volumes in cubic millimetres. The volume that a dose covers is that of the voxels which
receive at least that dose. Nothing is interpolated. The measures, for a constraint's argument x, are:

- VOLUME_AT_DOSE, or Vx: the volume that a dose of x covers;
- PERCENT_AT_DOSE: the same, as a percentage of the structure;
- DOSE_AT_VOLUME, or Dx: the highest dose of any voxel that covers a volume of at least x, if there is one;
- DOSE_AT_PERCENT: the same, for at least x percent of the structure;
- MEAN_DOSE: the mean dose, weighted by volume. It takes no notice of x.

A percentage or a mean is rounded against the plan: up for an upper limit and down for a lower one. An empty
structure has neither.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_VOXELS = 24
MAX_CONSTRAINTS = 12


class Metric(Enum):
    VOLUME_AT_DOSE = "volume_at_dose"
    PERCENT_AT_DOSE = "percent_at_dose"
    DOSE_AT_VOLUME = "dose_at_volume"
    DOSE_AT_PERCENT = "dose_at_percent"
    MEAN_DOSE = "mean_dose"


class Verdict(Enum):
    ACCEPTED = "accepted"
    NEEDS_REVIEW = "needs_review"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Voxel:
    """`volume` is the part that lies in the structure. A voxel is ignored unless that is positive."""

    dose: int
    volume: int


@dataclass(frozen=True)
class Constraint:
    """The measure must exist, and be at most `limit` if that is an upper one, or else at least `limit`."""

    metric: Metric
    argument: int
    upper: bool
    limit: int
    mandatory: bool


@dataclass(frozen=True)
class Point:
    dose: int
    covered: int


@dataclass(frozen=True)
class Report:
    """The histogram has a point for each dose in the structure. Its doses rise and its volumes fall, both strictly.

    There is a measure for each constraint. `violated` holds the positions of those that are not met, in order.
    """

    histogram: list[Point]
    measures: list[Optional[int]]
    violated: list[int]
    verdict: Verdict


def pre(voxels: list[Voxel], constraints: list[Constraint]) -> bool:
    return len(voxels) <= MAX_VOXELS and len(constraints) <= MAX_CONSTRAINTS


def _differential(voxels: list[Voxel]) -> dict[int, int]:
    volumes: dict[int, int] = {}
    for voxel in voxels:
        if voxel.volume > 0:
            volumes[voxel.dose] = volumes.get(voxel.dose, 0) + voxel.volume
    return volumes


def _cumulative(volumes: dict[int, int]) -> list[Point]:
    remaining = sum(volumes.values())
    histogram: list[Point] = []
    for dose in sorted(volumes):
        histogram.append(Point(dose, remaining))
        remaining -= volumes[dose]
    return histogram


def _covered(histogram: list[Point], dose: int) -> int:
    return next((point.covered for point in histogram if point.dose >= dose), 0)


def _highest_dose(histogram: list[Point], volume: int) -> Optional[int]:
    return next((point.dose for point in reversed(histogram) if point.covered >= volume), None)


def _divide(amount: int, total: int, up: bool) -> int:
    return -(-amount // total) if up else amount // total


def _measure(volumes: dict[int, int], histogram: list[Point], constraint: Constraint) -> Optional[int]:
    metric, argument = constraint.metric, constraint.argument
    if metric is Metric.VOLUME_AT_DOSE:
        return _covered(histogram, argument)
    if not histogram:
        return None
    total = histogram[0].covered
    if metric is Metric.PERCENT_AT_DOSE:
        return _divide(100 * _covered(histogram, argument), total, constraint.upper)
    if metric is Metric.DOSE_AT_VOLUME:
        return _highest_dose(histogram, argument)
    if metric is Metric.DOSE_AT_PERCENT:
        return _highest_dose(histogram, _divide(argument * total, 100, True))
    return _divide(sum(dose * volume for dose, volume in volumes.items()), total, constraint.upper)


def _met(constraint: Constraint, measure: Optional[int]) -> bool:
    if measure is None:
        return False
    return measure <= constraint.limit if constraint.upper else measure >= constraint.limit


def evaluate_plan(voxels: list[Voxel], constraints: list[Constraint]) -> Report:
    """A plan is rejected if it violates a mandatory constraint, and needs review if it violates only others."""
    volumes = _differential(voxels)
    histogram = _cumulative(volumes)
    measures = [_measure(volumes, histogram, constraint) for constraint in constraints]
    violated = [n for n, constraint in enumerate(constraints) if not _met(constraint, measures[n])]
    if any(constraints[n].mandatory for n in violated):
        return Report(histogram, measures, violated, Verdict.REJECTED)
    return Report(histogram, measures, violated, Verdict.NEEDS_REVIEW if violated else Verdict.ACCEPTED)


def check(candidate: Callable[[list[Voxel], list[Constraint]], Report]) -> bool:
    voxels = [Voxel(5, 2), Voxel(2, 1), Voxel(9, 0), Voxel(5, 1), Voxel(8, 2)]
    histogram = [Point(2, 6), Point(5, 5), Point(8, 2)]
    assert candidate(voxels, []) == Report(histogram, [], [], Verdict.ACCEPTED)
    volumes = [
        Constraint(Metric.VOLUME_AT_DOSE, 3, True, 5, True),
        Constraint(Metric.PERCENT_AT_DOSE, 8, True, 33, False),
    ]
    assert candidate(voxels, volumes) == Report(histogram, [5, 34], [1], Verdict.NEEDS_REVIEW)
    doses = [
        Constraint(Metric.DOSE_AT_VOLUME, 2, True, 7, True),
        Constraint(Metric.DOSE_AT_PERCENT, 84, False, 2, True),
        Constraint(Metric.MEAN_DOSE, 0, False, 5, False),
        Constraint(Metric.DOSE_AT_VOLUME, 7, True, 9, False),
    ]
    assert candidate(voxels, doses) == Report(histogram, [8, 2, 5, None], [0, 3], Verdict.REJECTED)
    assert candidate([], volumes) == Report([], [0, None], [1], Verdict.NEEDS_REVIEW)
    return True


if __name__ == "__main__":
    assert check(evaluate_plan)
