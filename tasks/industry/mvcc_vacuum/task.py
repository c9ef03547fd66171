"""Removes old row versions from a multi-version table without changing what any reader reads.

The table lists its versions in the order in which they were written. A version is visible to a snapshot if it is
committed at or before the snapshot's time. Of each row, a reader sees the last version that is visible to it.
The readers are the open snapshots and the present, to which every committed version is visible.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_VERSIONS = 10
MAX_SNAPSHOTS = 4


class State(Enum):
    COMMITTED = "committed"
    PENDING = "pending"
    ABORTED = "aborted"


class Fate(Enum):
    IN_PROGRESS = "in progress"
    CURRENT = "current"
    PINNED = "pinned"
    ROLLED_BACK = "rolled back"
    SUPERSEDED = "superseded"
    SPENT = "spent"


STAYING = (Fate.IN_PROGRESS, Fate.CURRENT, Fate.PINNED)


@dataclass(frozen=True)
class Version:
    """A version without a value deletes its row. `time` is that of the commit, and matters only if there was one."""

    row: int
    value: Optional[int]
    state: State
    time: int


@dataclass(frozen=True)
class Report:
    """`kept` holds the versions that stay, in order. `pins` gives the number of pinned versions each snapshot sees.

    `blocker` is the time of the oldest snapshot that sees a pinned version, if any. `emptied` lists the rows that had
    versions and keep none, in the order in which they were first written.
    """

    fates: list[Fate]
    kept: list[Version]
    pins: list[int]
    blocker: Optional[int]
    emptied: list[int]


def _visible(version: Version, snapshot: Optional[int]) -> bool:
    return version.state is State.COMMITTED and (snapshot is None or version.time <= snapshot)


def _seen(table: list[Version], snapshot: Optional[int]) -> set[int]:
    last: dict[int, int] = {}
    for place, version in enumerate(table):
        if _visible(version, snapshot):
            last[version.row] = place
    return set(last.values())


def _fate(version: Version, current: bool, in_snapshot: bool, hides_value: bool) -> Fate:
    if version.state is State.PENDING:
        return Fate.IN_PROGRESS
    if version.state is State.ABORTED:
        return Fate.ROLLED_BACK
    if not current and not in_snapshot:
        return Fate.SUPERSEDED
    if version.value is None and not hides_value:
        return Fate.SPENT
    return Fate.CURRENT if current else Fate.PINNED


def _pins(fates: list[Fate], views: list[set[int]]) -> list[int]:
    pinned = {place for place, fate in enumerate(fates) if fate is Fate.PINNED}
    return [len(view & pinned) for view in views]


def _emptied(table: list[Version], kept: list[Version]) -> list[int]:
    surviving = {version.row for version in kept}
    emptied: list[int] = []
    for version in table:
        if version.row not in surviving and version.row not in emptied:
            emptied.append(version.row)
    return emptied


def pre_vacuum(table: list[Version], snapshots: list[int]) -> bool:
    return len(table) <= MAX_VERSIONS and len(snapshots) <= MAX_SNAPSHOTS


def vacuum(table: list[Version], snapshots: list[int]) -> Report:
    """Give each version its fate.

    A pending version is in progress, and an aborted one is rolled back. A committed one that no reader sees is
    superseded. A deletion that a reader sees is spent, unless an earlier version of its row has a value and stays.
    Any other version is current if the present sees it, and is otherwise pinned.
    """
    present = _seen(table, None)
    views = [_seen(table, snapshot) for snapshot in snapshots]
    rows_with_values: set[int] = set()
    fates: list[Fate] = []
    kept: list[Version] = []
    for place, version in enumerate(table):
        in_snapshot = any(place in view for view in views)
        fate = _fate(version, place in present, in_snapshot, version.row in rows_with_values)
        fates.append(fate)
        if fate in STAYING:
            kept.append(version)
            if version.value is not None:
                rows_with_values.add(version.row)
    pins = _pins(fates, views)
    blocker = min((snapshot for snapshot, count in zip(snapshots, pins) if count > 0), default=None)
    return Report(fates, kept, pins, blocker, _emptied(table, kept))


def pre_read_row(table: list[Version], snapshot: Optional[int], row: int) -> bool:
    return len(table) <= MAX_VERSIONS


def read_row(table: list[Version], snapshot: Optional[int], row: int) -> Optional[int]:
    """Return the value of the version of the row that the reader sees, if any. No snapshot stands for the present."""
    for version in reversed(table):
        if version.row == row and _visible(version, snapshot):
            return version.value
    return None


def check(
    clean: Callable[[list[Version], list[int]], Report],
    read: Callable[[list[Version], Optional[int], int], Optional[int]],
) -> bool:
    def committed(value: Optional[int], time: int) -> Version:
        return Version(1, value, State.COMMITTED, time)

    assert clean([], [3]) == Report([], [], [0], None, [])
    table = [committed(10, 1), committed(20, 2), committed(30, 4), committed(None, 6)]
    fates = [Fate.SUPERSEDED, Fate.PINNED, Fate.SUPERSEDED, Fate.CURRENT]
    assert clean(table, [0, 2, 3, 6]) == Report(fates, [table[1], table[3]], [0, 1, 1, 0], 2, [])
    assert clean(table, [7]) == Report([Fate.SUPERSEDED] * 3 + [Fate.SPENT], [], [0], None, [1])
    assert [read(table, snapshot, 1) for snapshot in (0, 1, 3, 5, None)] == [None, 10, 20, 30, None]
    open_work = [committed(5, 1), Version(1, 6, State.ABORTED, 0), Version(1, None, State.PENDING, 0)]
    assert clean(open_work, []).fates == [Fate.CURRENT, Fate.ROLLED_BACK, Fate.IN_PROGRESS]
    assert (read(open_work, None, 1), read(open_work, None, 2)) == (5, None)
    return True


if __name__ == "__main__":
    assert check(vacuum, read_row)
