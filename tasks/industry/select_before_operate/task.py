"""Select-before-operate control of the breakers at an outstation that several masters share.

A simplified model of the two-step control in telecontrol protocols: it leaves out framing, retries and pulse times.
A breaker moves only if its master's last request selected that very move, fewer than TIMEOUT_SCANS scans ago.
The checks are made on selection, yet they still hold on operation: a tagged breaker never moves, every operation
reverses a breaker, and no more breakers are ever closed together than the interlock allows.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

MAX_POINTS = 8
TIMEOUT_SCANS = 3
SEQUENCE_MODULUS = 4


class Verdict(Enum):
    BUSY = "busy"
    NO_SUCH_POINT = "no_such_point"
    TAGGED = "tagged"
    IN_POSITION = "in_position"
    INTERLOCKED = "interlocked"
    SELECTED = "selected"


class Outcome(Enum):
    NOT_SELECTED = "not_selected"
    MISMATCH = "mismatch"
    OPERATED = "operated"


@dataclass(frozen=True)
class Request:
    master: int
    point: int
    close: bool
    sequence: int


@dataclass(frozen=True)
class Point:
    closed: bool
    tagged: bool
    operations: int


@dataclass(frozen=True)
class Selection:
    request: Request
    age: int


@dataclass(frozen=True)
class Report:
    points: list[Point]
    selection: Optional[Selection]


def pre_Outstation(count: int, max_closed: int) -> bool:
    return 0 <= count <= MAX_POINTS and max_closed >= 0


def pre_Outstation_select(request: Request) -> bool:
    return request.point >= 0


def pre_Outstation_operate(request: Request) -> bool:
    return request.point >= 0


def pre_Outstation_tag(point: int) -> bool:
    return point >= 0


def _confirmation(selected: Request) -> Request:
    """The one operate request that carries out a selection: the same, with the next sequence number."""
    return replace(selected, sequence=(selected.sequence + 1) % SEQUENCE_MODULUS)


class Outstation:
    """Starts with `count` breakers, open, untagged and never operated. It holds one selection at a time."""

    def __init__(self, count: int, max_closed: int) -> None:
        self._points = [Point(closed=False, tagged=False, operations=0)] * count
        self._max_closed = max_closed
        self._selection: Optional[Selection] = None

    def select(self, request: Request) -> Verdict:
        """Select a move, or give the first reason against it in the order of `Verdict`.

        Another master's selection is left alone. The master's own is dropped, even if the new one is refused.
        """
        if self._selection is not None and self._selection.request.master != request.master:
            return Verdict.BUSY
        self._selection = None
        if request.point >= len(self._points):
            return Verdict.NO_SUCH_POINT
        point = self._points[request.point]
        if point.tagged:
            return Verdict.TAGGED
        if point.closed == request.close:
            return Verdict.IN_POSITION
        if request.close and sum(1 for other in self._points if other.closed) >= self._max_closed:
            return Verdict.INTERLOCKED
        self._selection = Selection(request, age=0)
        return Verdict.SELECTED

    def operate(self, request: Request) -> Outcome:
        """Move the breaker and count the operation. The master's selection is used up, even by a mismatch."""
        if self._selection is None or self._selection.request.master != request.master:
            return Outcome.NOT_SELECTED
        expected = _confirmation(self._selection.request)
        self._selection = None
        if request != expected:
            return Outcome.MISMATCH
        point = self._points[request.point]
        self._points[request.point] = replace(point, closed=request.close, operations=point.operations + 1)
        return Outcome.OPERATED

    def tag(self, point: int, tagged: bool) -> None:
        """Hang or remove a safety tag, if there is such a breaker. Either drops a selection of that breaker."""
        if point < len(self._points):
            self._points[point] = replace(self._points[point], tagged=tagged)
        if self._selection is not None and self._selection.request.point == point:
            self._selection = None

    def scan(self) -> Report:
        """Report the station as it stands. Then the selection ages by one, and lapses at TIMEOUT_SCANS."""
        report = Report(list(self._points), self._selection)
        if self._selection is not None:
            age = self._selection.age + 1
            self._selection = replace(self._selection, age=age) if age < TIMEOUT_SCANS else None
        return report


def test_two_steps() -> None:
    station = Outstation(2, 1)
    assert station.operate(Request(1, 0, True, 0)) is Outcome.NOT_SELECTED
    assert station.select(Request(1, 0, True, 3)) is Verdict.SELECTED
    assert station.select(Request(2, 1, True, 0)) is Verdict.BUSY
    assert station.operate(Request(2, 0, True, 0)) is Outcome.NOT_SELECTED
    assert station.operate(Request(1, 0, True, 0)) is Outcome.OPERATED
    assert station.operate(Request(1, 0, True, 0)) is Outcome.NOT_SELECTED
    assert station.select(Request(2, 1, True, 0)) is Verdict.INTERLOCKED
    assert station.select(Request(2, 0, True, 1)) is Verdict.IN_POSITION
    assert station.select(Request(2, 0, False, 2)) is Verdict.SELECTED
    assert station.scan().selection == Selection(Request(2, 0, False, 2), 0)
    assert station.operate(Request(2, 0, False, 3)) is Outcome.OPERATED
    assert station.scan() == Report([Point(False, False, 2), Point(False, False, 0)], None)


def test_lost_selections() -> None:
    station = Outstation(2, 2)
    request = Request(1, 1, True, 0)
    station.select(request)
    assert station.operate(request) is Outcome.MISMATCH
    station.select(request)
    assert [station.scan().selection is None for _ in range(4)] == [False, False, False, True]
    station.select(request)
    station.tag(1, True)
    assert station.operate(Request(1, 1, True, 1)) is Outcome.NOT_SELECTED
    assert station.select(request) is Verdict.TAGGED
    assert station.select(Request(1, 2, True, 0)) is Verdict.NO_SUCH_POINT


if __name__ == "__main__":
    test_two_steps()
    test_lost_selections()
