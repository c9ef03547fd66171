"""Groups a partitioned stream of events into tumbling windows of event time, and fires each by a watermark.

Windows have one size, start at its multiples, and exclude their end. An event goes to the partition that is its key
modulo their number. Each partition's clock is the highest time that it has seen, and at least 0. The watermark is the
slowest clock less the delay, so it never falls. A window fires when the watermark has reached its end, and no event
of that window is on time after that.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_PARTITIONS = 4
MAX_EVENTS = 12


@dataclass(frozen=True)
class Config:
    partitions: int
    size: int
    delay: int
    grace: int


class Event(NamedTuple):
    key: int
    time: int
    value: int


class Fate(Enum):
    """Judged by the watermark before the event. It is ON_TIME if that is below the end of the event's window,
    otherwise LATE if it is below the end plus the grace, and otherwise DROPPED."""

    ON_TIME = "on time"
    LATE = "late"
    DROPPED = "dropped"


@dataclass(frozen=True)
class Window:
    """`count` and `total` cover the events on time, and `correction` is the sum of the late ones' values.

    `fired_at` is the index of the first event after which the watermark was at or past the window's end.
    """

    start: int
    count: int
    total: int
    correction: int
    fired_at: Optional[int]


@dataclass(frozen=True)
class Run:
    """For each event there is its fate and the watermark after it. The windows are those with an event that was not
    dropped, by ascending start. `laggards` are the partitions with the slowest clock at the end, ascending.
    `losses` has the number of events that each partition dropped."""

    fates: list[Fate]
    watermarks: list[int]
    windows: list[Window]
    laggards: list[int]
    losses: list[int]


def pre(config: Config, events: list[Event]) -> bool:
    return 1 <= config.partitions <= MAX_PARTITIONS and config.size >= 1 and len(events) <= MAX_EVENTS


def _window_start(config: Config, event: Event) -> int:
    return event.time - event.time % config.size


def _advance(config: Config, events: list[Event]) -> tuple[list[int], list[int]]:
    """Return the watermark before each event and after the last, and the final clocks."""
    clocks = [0] * config.partitions
    marks = [-config.delay]
    for event in events:
        partition = event.key % config.partitions
        clocks[partition] = max(clocks[partition], event.time)
        marks.append(min(clocks) - config.delay)
    return marks, clocks


def _fate(config: Config, event: Event, watermark: int) -> Fate:
    end = _window_start(config, event) + config.size
    if watermark < end:
        return Fate.ON_TIME
    if watermark < end + config.grace:
        return Fate.LATE
    return Fate.DROPPED


def _aggregate(config: Config, events: list[Event], fates: list[Fate]) -> list[Window]:
    windows: dict[int, Window] = {}
    for event, fate in zip(events, fates):
        if fate is Fate.DROPPED:
            continue
        start = _window_start(config, event)
        window = windows.get(start, Window(start, 0, 0, 0, None))
        if fate is Fate.ON_TIME:
            windows[start] = replace(window, count=window.count + 1, total=window.total + event.value)
        else:
            windows[start] = replace(window, correction=window.correction + event.value)
    return [windows[start] for start in sorted(windows)]


def _fire(config: Config, windows: list[Window], watermarks: list[int]) -> list[Window]:
    fired: list[Window] = []
    for index, watermark in enumerate(watermarks):
        for window in windows[len(fired) :]:
            if watermark < window.start + config.size:
                break
            fired.append(replace(window, fired_at=index))
    return fired + windows[len(fired) :]


def _laggards(clocks: list[int]) -> list[int]:
    slowest = min(clocks)
    return [partition for partition, clock in enumerate(clocks) if clock == slowest]


def _losses(config: Config, events: list[Event], fates: list[Fate]) -> list[int]:
    losses = [0] * config.partitions
    for event, fate in zip(events, fates):
        if fate is Fate.DROPPED:
            losses[event.key % config.partitions] += 1
    return losses


def run_windows(config: Config, events: list[Event]) -> Run:
    """Process the events in order of arrival."""
    marks, clocks = _advance(config, events)
    fates = [_fate(config, event, mark) for event, mark in zip(events, marks)]
    watermarks = marks[1:]
    windows = _fire(config, _aggregate(config, events, fates), watermarks)
    return Run(fates, watermarks, windows, _laggards(clocks), _losses(config, events, fates))


def check(candidate: Callable[[Config, list[Event]], Run]) -> bool:
    config = Config(partitions=2, size=3, delay=1, grace=2)
    assert candidate(config, []) == Run([], [], [], [0, 1], [0, 0])
    events = [Event(0, 1, 5), Event(0, 7, 1), Event(1, 2, 4), Event(1, 4, 2), Event(0, 0, 3), Event(3, 8, 6)]
    run = candidate(config, events + [Event(2, 2, 9)])
    assert run.fates == [Fate.ON_TIME] * 4 + [Fate.LATE, Fate.ON_TIME, Fate.DROPPED]
    assert run.watermarks == [-1, -1, 1, 3, 3, 6, 6]
    assert run.windows == [Window(0, 2, 9, 3, 3), Window(3, 1, 2, 0, 5), Window(6, 2, 7, 0, None)]
    assert (run.laggards, run.losses) == ([0], [1, 0])
    assert candidate(Config(1, 2, 0, 0), [Event(0, -1, 1)]) == Run([Fate.DROPPED], [0], [], [0], [1])
    return True


if __name__ == "__main__":
    assert check(run_windows)
