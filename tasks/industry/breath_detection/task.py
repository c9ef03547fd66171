"""Breath detection for a ventilation monitor, with an apnoea alarm.

A flow sample is the volume in millilitres that moved during one sampling period, positive towards the patient.
Times are positions in the recording. Two thresholds keep noise from being counted: a breath starts at the first
sample that reaches the trigger, and no other can start until an outward flow has reached the release level.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_LEAK_PERCENT = 25


class Kind(Enum):
    UNFINISHED = "unfinished"
    SHALLOW = "shallow"
    LEAKING = "leaking"
    NORMAL = "normal"


@dataclass(frozen=True)
class Settings:
    """`trigger` is an inward flow and `release` an outward one. Both are given as positive numbers."""

    trigger: int
    release: int
    dead_space: int
    apnoea_time: int


@dataclass(frozen=True)
class Breath:
    """The samples from `start` up to, but not including, `stop`.

    `inhale_time` counts those before the first that reaches the release level, or all of them if none does.
    `inspired` and `expired` total all inward and all outward flow, however small. `peak` is the greatest sample.
    """

    start: int
    stop: int
    inhale_time: int
    inspired: int
    expired: int
    peak: int
    kind: Kind


def pre(flow: list[int], settings: Settings) -> bool:
    return settings.trigger > 0 and settings.release > 0 and settings.apnoea_time > 0


def _onsets(flow: list[int], settings: Settings) -> list[int]:
    onsets = []
    armed = True
    for time, sample in enumerate(flow):
        if sample >= settings.trigger:
            if armed:
                onsets.append(time)
            armed = False
        elif sample <= -settings.release:
            armed = True
    return onsets


def _inhale_time(samples: list[int], settings: Settings) -> int:
    for elapsed, sample in enumerate(samples):
        if sample <= -settings.release:
            return elapsed
    return len(samples)


def _volumes(samples: list[int]) -> tuple[int, int]:
    inspired = 0
    expired = 0
    for sample in samples:
        if sample > 0:
            inspired += sample
        else:
            expired -= sample
    return inspired, expired


def _classify(exhaled: bool, inspired: int, expired: int, settings: Settings) -> Kind:
    """Return the first kind that applies.

    A breath is unfinished if it never reaches the release level, shallow if it takes in no more than the dead
    space, and leaking if more than MAX_LEAK_PERCENT of what it takes in does not come back.
    """
    if not exhaled:
        return Kind.UNFINISHED
    if inspired <= settings.dead_space:
        return Kind.SHALLOW
    if 100 * (inspired - expired) > MAX_LEAK_PERCENT * inspired:
        return Kind.LEAKING
    return Kind.NORMAL


def _measure(flow: list[int], start: int, stop: int, settings: Settings) -> Breath:
    samples = flow[start:stop]
    inhale_time = _inhale_time(samples, settings)
    inspired, expired = _volumes(samples)
    kind = _classify(inhale_time < len(samples), inspired, expired, settings)
    return Breath(start, stop, inhale_time, inspired, expired, max(samples), kind)


def detect_breaths(flow: list[int], settings: Settings) -> list[Breath]:
    """Return the breaths in order. Each lasts until the next one starts, or until the recording ends.

    Only the last can be unfinished. Samples before the first breath belong to none.
    """
    starts = _onsets(flow, settings)
    stops = starts[1:] + [len(flow)]
    return [_measure(flow, start, stop, settings) for start, stop in zip(starts, stops)]


def apnoea_alarm(flow: list[int], settings: Settings) -> Optional[int]:
    """Return the time at which the alarm first sounds, or None if that is not within the recording.

    It is held off for the first `apnoea_time` samples of the recording, and for as many from the start of each
    breath that is not shallow. A breath that starts just when the alarm is due still holds it off.
    """
    due = settings.apnoea_time
    for breath in detect_breaths(flow, settings):
        if breath.kind is Kind.SHALLOW:
            continue
        if breath.start > due:
            break
        due = breath.start + settings.apnoea_time
    return due if due < len(flow) else None


def check(
    detect: Callable[[list[int], Settings], list[Breath]],
    alarm: Callable[[list[int], Settings], Optional[int]],
) -> bool:
    usual = Settings(trigger=3, release=2, dead_space=4, apnoea_time=4)
    assert detect([], usual) == []
    assert detect([2, -5, 1], usual) == []
    assert detect([1, 4, -1, 5, -6, -2, 3, 1], usual) == [
        Breath(1, 6, 3, 9, 9, 5, Kind.NORMAL),
        Breath(6, 8, 2, 4, 0, 3, Kind.UNFINISHED),
    ]
    mixed = detect([4, -4, 8, -6, 8, -5], usual)
    assert [breath.kind for breath in mixed] == [Kind.SHALLOW, Kind.NORMAL, Kind.LEAKING]
    assert alarm([0, 0, 0, 0], usual) is None
    assert alarm([0, 0, 0, 0, 0, 6, -6], usual) == 4
    assert alarm([0, 0, 0, 0, 6, -6, 0, 0], usual) is None
    assert alarm([0, 6, -6, 3, -3, 0, 6, -6], usual) == 5
    assert alarm([0, 6, -6, 6, -2, 0, 0, 0], usual) == 7
    return True


if __name__ == "__main__":
    assert check(detect_breaths, apnoea_alarm)
