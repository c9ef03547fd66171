"""Turns a scan of a keypad's switch matrix into key events, without reporting keys that only seem to be down.

The controller drives one row at a time and reads the columns. If three corners of a rectangle are closed, the fourth
reads as closed too, since current flows backwards through the opposite corner, unless that key has a diode. A key whose
reading may be false keeps its old state. Every other key takes the state that was read.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

ROWS = 3
COLUMNS = 3
MAX_CODES = 3


class Key(NamedTuple):
    row: int
    column: int


SHIFT = Key(2, 0)
CONTROL = Key(2, 1)
FUNCTION = Key(2, 2)


@dataclass(frozen=True)
class Scan:
    """Bit c of a reading is column c. A closed key reads as 1, or as 0 if the inputs are active low.

    A missing row has no closed key. `idle` is read with no row driven, and shows shorts.
    """

    rows: list[int]
    idle: int
    active_low: bool


class Change(Enum):
    RELEASE = "release"
    PRESS = "press"


class Event(NamedTuple):
    change: Change
    key: Key


class Packet(NamedTuple):
    shift: bool
    control: bool
    codes: list[int]


class Update(NamedTuple):
    held: list[Key]
    events: list[Event]
    packet: Optional[Packet]


def _keys() -> list[Key]:
    return [Key(row, column) for row in range(ROWS) for column in range(COLUMNS)]


def _bit(reading: int, column: int) -> bool:
    return (reading >> column) & 1 == 1


def _active_high(scan: Scan) -> Scan:
    if not scan.active_low:
        return scan
    return Scan([~reading for reading in scan.rows], ~scan.idle, False)


def _closed(scan: Scan) -> set[Key]:
    closed = set()
    for row, reading in enumerate(scan.rows[:ROWS]):
        for column in range(COLUMNS):
            if _bit(reading, column):
                closed.add(Key(row, column))
    return closed


def _may_be_ghost(key: Key, closed: set[Key], diodes: list[Key]) -> bool:
    if key not in closed:
        return False
    for opposite in closed:
        if opposite.row == key.row or opposite.column == key.column or opposite in diodes:
            continue
        if Key(key.row, opposite.column) in closed and Key(opposite.row, key.column) in closed:
            return True
    return False


def _now_held(held: list[Key], scan: Scan, diodes: list[Key]) -> list[Key]:
    """No reading in a shorted column is trusted."""
    closed = _closed(scan)
    now = []
    for key in _keys():
        doubtful = _bit(scan.idle, key.column) or _may_be_ghost(key, closed, diodes)
        if key in (held if doubtful else closed):
            now.append(key)
    return now


def _events(before: list[Key], after: list[Key]) -> list[Event]:
    releases = []
    presses = []
    for key in _keys():
        if key in before and key not in after:
            releases.append(Event(Change.RELEASE, key))
        elif key in after and key not in before:
            presses.append(Event(Change.PRESS, key))
    return releases + presses


def _packet(held: list[Key]) -> Optional[Packet]:
    """Keys are coded from 1, row by row, and FUNCTION selects a second layer of codes. The modifiers have none."""
    layer = ROWS * COLUMNS if FUNCTION in held else 0
    codes = []
    for key in held:
        if key not in (SHIFT, CONTROL, FUNCTION):
            codes.append(layer + key.row * COLUMNS + key.column + 1)
    if len(codes) > MAX_CODES:
        return None
    return Packet(SHIFT in held, CONTROL in held, codes)


def update_keys(held: list[Key], scan: Scan, diodes: list[Key]) -> Update:
    """Return the keys now held, an event for each change, and the packet for the host, or None if too many are held.

    Keys are listed row by row, and releases come before presses. Keys that are not on the keypad are ignored.
    """
    now = _now_held(held, _active_high(scan), diodes)
    return Update(now, _events(held, now), _packet(now))


def check(candidate: Callable[[list[Key], Scan, list[Key]], Update]) -> bool:
    release, press = Change
    a, b, c, d = Key(0, 0), Key(0, 1), Key(1, 0), Key(1, 1)
    assert candidate([d, Key(5, 0)], Scan([1], 0, False), []) == Update(
        [a], [Event(release, d), Event(press, a)], Packet(False, False, [1])
    )
    assert candidate([b, a], Scan([3, 3], 0, False), []) == Update([a, b], [], Packet(False, False, [1, 2]))
    assert candidate([a, b], Scan([3, 3], 0, False), [b]).events == [Event(press, c)]
    assert candidate([a, b, c, d], Scan([3, 3], 0, False), []).packet is None
    assert candidate([d], Scan([2, 0, 0, 7], 2, False), []).held == [d]
    assert candidate([], Scan([0, 2, 5], 0, False), []).packet == Packet(True, False, [14])
    assert candidate([], Scan([6, 7], 7, True), []).held == [a]
    return True


if __name__ == "__main__":
    assert check(update_keys)
