"""Gives an early-warning score and a level of response for each round of a patient's observations.

The bands, and the thresholds for the total and for a single extreme sign, follow NEWS2, the National Early Warning
Score. The rules for missing readings, for a rise and for stepping down are local. It is not for clinical use.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_ROUNDS = 12
CARRY_ROUNDS = 2
HOLD_ROUNDS = 2
RISE_ROUNDS = 3
RISE_POINTS = 3
EXTREME_POINTS = 3
URGENT_TOTAL = 5
EMERGENCY_TOTAL = 7

# Each band is its highest reading and its points.
RESPIRATION = [(8, 3), (11, 1), (20, 0), (24, 2)]
SATURATION = [(91, 3), (93, 2), (95, 1)]
SATURATION_HYPERCAPNIC = [(83, 3), (85, 2), (87, 1), (92, 0)]
SATURATION_EXCESS = [(94, 1), (96, 2)]
SYSTOLIC = [(90, 3), (100, 2), (110, 1), (219, 0)]
PULSE = [(40, 3), (50, 1), (90, 0), (110, 1), (130, 2)]
TEMPERATURE = [(350, 3), (360, 1), (380, 0), (390, 1)]


class Level(Enum):
    ROUTINE = 0
    NURSE = 1
    DOCTOR = 2
    URGENT = 3
    EMERGENCY = 4


@dataclass(frozen=True)
class Observation:
    """None is a reading that was not taken. Temperature is in tenths of a degree Celsius."""

    respiration: Optional[int]
    saturation: Optional[int]
    on_oxygen: bool
    systolic: Optional[int]
    pulse: Optional[int]
    alert: bool
    temperature: Optional[int]


class Assessment(NamedTuple):
    points: list[Optional[int]]
    total: int
    rising: bool
    level: Level


def pre(rounds: list[Observation], hypercapnic: bool) -> bool:
    return len(rounds) <= MAX_ROUNDS


def _band(reading: Optional[int], bands: list[tuple[int, int]], above: int) -> Optional[int]:
    if reading is None:
        return None
    for highest, points in bands:
        if reading <= highest:
            return points
    return above


def _saturation(seen: Observation, hypercapnic: bool) -> Optional[int]:
    """Score saturation. In hypercapnic respiratory failure the target is lower, and too much oxygen scores too."""
    if not hypercapnic:
        return _band(seen.saturation, SATURATION, 0)
    if seen.on_oxygen:
        return _band(seen.saturation, SATURATION_HYPERCAPNIC + SATURATION_EXCESS, 3)
    return _band(seen.saturation, SATURATION_HYPERCAPNIC, 0)


def _measured(seen: Observation, hypercapnic: bool) -> list[Optional[int]]:
    return [
        _band(seen.respiration, RESPIRATION, 3),
        _saturation(seen, hypercapnic),
        2 if seen.on_oxygen else 0,
        _band(seen.systolic, SYSTOLIC, 3),
        _band(seen.pulse, PULSE, 3),
        0 if seen.alert else 3,
        _band(seen.temperature, TEMPERATURE, 2),
    ]


def _called_for(points: list[Optional[int]], total: int, rising: bool) -> Level:
    if total >= EMERGENCY_TOTAL:
        return Level.EMERGENCY
    if total >= URGENT_TOTAL:
        return Level.URGENT
    if rising or EXTREME_POINTS in points:
        return Level.DOCTOR
    if total > 0 or None in points:
        return Level.NURSE
    return Level.ROUTINE


def assess(rounds: list[Observation], hypercapnic: bool) -> list[Assessment]:
    """Assess each round, oldest first, with points for the seven signs in the order of `Observation`.

    A missing reading keeps its latest points from the CARRY_ROUNDS rounds before. If there are none its points are
    None, and add nothing to the total. A total is rising if it is at least RISE_POINTS above that of one of the
    RISE_ROUNDS rounds before. The level is the highest that this round or the HOLD_ROUNDS before it call for.
    """
    chart: list[Assessment] = []
    latest: dict[int, tuple[int, int]] = {}
    calls: list[Level] = []
    for number, seen in enumerate(rounds):
        points = _measured(seen, hypercapnic)
        for sign, score in enumerate(points):
            if score is not None:
                latest[sign] = (number, score)
            elif sign in latest and number - latest[sign][0] <= CARRY_ROUNDS:
                points[sign] = latest[sign][1]
        total = sum(score for score in points if score is not None)
        rising = any(total >= earlier.total + RISE_POINTS for earlier in chart[-RISE_ROUNDS:])
        calls.append(_called_for(points, total, rising))
        level = max(calls[-HOLD_ROUNDS - 1 :], key=lambda call: call.value)
        chart.append(Assessment(points, total, rising, level))
    return chart


def check(candidate: Callable[[list[Observation], bool], list[Assessment]]) -> bool:
    well = Observation(16, 97, False, 120, 70, True, 370)
    unwell = Observation(22, 94, False, 105, 70, True, 370)
    feverish = Observation(16, 97, False, 120, 95, True, 385)
    blank = Observation(None, None, False, None, None, True, None)
    supported = Observation(16, 97, True, 120, 70, True, 370)
    shocked = Observation(26, 93, False, 88, 120, False, 355)
    assert candidate([], False) == []
    assert candidate([well], False) == [Assessment([0] * 7, 0, False, Level.ROUTINE)]
    assert candidate([shocked], False) == [Assessment([3, 2, 0, 3, 2, 3, 1], 14, False, Level.EMERGENCY)]
    assert candidate([supported], True) == [Assessment([0, 3, 2, 0, 0, 0, 0], 5, False, Level.URGENT)]
    assert candidate([Observation(16, 86, False, 220, 70, True, 370)], True)[0].level is Level.DOCTOR
    assert [each.total for each in candidate([feverish, blank, blank, blank], False)] == [2, 2, 2, 0]
    assert candidate([blank], False)[0].level is Level.NURSE
    chart = candidate([well, feverish, feverish, unwell, unwell, well, well, well], False)
    assert [each.level.value for each in chart] == [0, 1, 1, 2, 2, 2, 1, 0]
    return True


if __name__ == "__main__":
    assert check(assess)
