"""Converts between a spacecraft's continuous time scales and UTC, by an uplinked table of leap seconds.

A UTC day has 86400 seconds, or one more that is written 23:59:60, or one fewer so that it ends with 23:59:58. The table
covers some days, numbered from 0. Within them the two conversions undo each other. Outside them there is no answer.
"""

from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

DAY = 86400
HOUR = 3600
MINUTE = 60
GPS_BEHIND_TAI = 19
MAX_DAYS = 40
MAX_BULLETINS = 8


class Leap(Enum):
    INSERT = "insert"
    DELETE = "delete"
    CANCEL = "cancel"


class Scale(Enum):
    MISSION = "mission"
    TAI = "TAI"
    GPS = "GPS"


@dataclass(frozen=True)
class Bulletin:
    """Says how a day ends. It replaces any earlier bulletin for that day."""

    day: int
    leap: Leap


@dataclass(frozen=True)
class Table:
    """Day 0 begins when TAI reads `tai_at_start`. Mission time is 0 when `launch` seconds have passed since then."""

    days: int
    bulletins: list[Bulletin]
    tai_at_start: int
    launch: int


class Utc(NamedTuple):
    day: int
    hour: int
    minute: int
    second: int


def pre_to_utc(table: Table, scale: Scale, time: int) -> bool:
    return 0 <= table.days <= MAX_DAYS and len(table.bulletins) <= MAX_BULLETINS


def pre_from_utc(table: Table, scale: Scale, utc: Utc) -> bool:
    return 0 <= table.days <= MAX_DAYS and len(table.bulletins) <= MAX_BULLETINS


def _corrections(table: Table) -> dict[int, int]:
    corrections: dict[int, int] = {}
    for bulletin in table.bulletins:
        if bulletin.leap is Leap.CANCEL:
            corrections.pop(bulletin.day, None)
        elif bulletin.leap is Leap.INSERT:
            corrections[bulletin.day] = 1
        else:
            corrections[bulletin.day] = -1
    return corrections


def _reading_at_start(table: Table, scale: Scale) -> int:
    if scale is Scale.MISSION:
        return -table.launch
    if scale is Scale.GPS:
        return table.tai_at_start - GPS_BEHIND_TAI
    return table.tai_at_start


def _midnights(table: Table, scale: Scale) -> list[int]:
    """Return the scale's reading at the start of each day, and at the end of the last."""
    corrections = _corrections(table)
    midnights = [_reading_at_start(table, scale)]
    for day in range(table.days):
        midnights.append(midnights[-1] + DAY + corrections.get(day, 0))
    return midnights


def _on_the_clock(day: int, seconds: int) -> Utc:
    if seconds >= DAY:
        return Utc(day, 23, 59, MINUTE + seconds - DAY)
    hour, rest = divmod(seconds, HOUR)
    minute, second = divmod(rest, MINUTE)
    return Utc(day, hour, minute, second)


def _seconds_of_day(utc: Utc) -> Optional[int]:
    if not 0 <= utc.hour < 24 or not 0 <= utc.minute < 60:
        return None
    last_minute = utc.hour == 23 and utc.minute == 59
    if utc.second < 0 or (utc.second >= MINUTE and not last_minute):
        return None
    return utc.hour * HOUR + utc.minute * MINUTE + utc.second


def to_utc(table: Table, scale: Scale, time: int) -> Optional[Utc]:
    """Return the UTC time at which the scale has this reading, or None if the table does not cover it."""
    midnights = _midnights(table, scale)
    if not midnights[0] <= time < midnights[-1]:
        return None
    day = bisect_right(midnights, time) - 1
    return _on_the_clock(day, time - midnights[day])


def from_utc(table: Table, scale: Scale, utc: Utc) -> Optional[int]:
    """Return the scale's reading at a UTC time, or None if the table's days have no such time."""
    seconds = _seconds_of_day(utc)
    if seconds is None or not 0 <= utc.day < table.days:
        return None
    midnights = _midnights(table, scale)
    time = midnights[utc.day] + seconds
    if time >= midnights[utc.day + 1]:
        return None
    return time


def check(
    forward: Callable[[Table, Scale, int], Optional[Utc]], back: Callable[[Table, Scale, Utc], Optional[int]]
) -> bool:
    insert, delete, cancel = Leap
    table = Table(3, [Bulletin(0, insert), Bulletin(1, delete), Bulletin(2, insert), Bulletin(2, cancel)], 37, 86398)
    for time, utc in [
        (1, Utc(0, 23, 59, 59)),
        (2, Utc(0, 23, 59, 60)),
        (3, Utc(1, 0, 0, 0)),
        (86401, Utc(1, 23, 59, 58)),
        (86402, Utc(2, 0, 0, 0)),
        (172801, Utc(2, 23, 59, 59)),
    ]:
        assert forward(table, Scale.MISSION, time) == utc
        assert back(table, Scale.MISSION, utc) == time
    assert forward(table, Scale.MISSION, 172802) is None
    assert forward(table, Scale.TAI, 36) is None
    assert forward(table, Scale.GPS, 3679) == Utc(0, 1, 1, 1)
    for utc in (Utc(1, 23, 59, 59), Utc(2, 23, 59, 60), Utc(0, 22, 59, 60), Utc(0, 24, 0, 0), Utc(3, 0, 0, 0)):
        assert back(table, Scale.TAI, utc) is None
    return True


if __name__ == "__main__":
    assert check(to_utc, from_utc)
