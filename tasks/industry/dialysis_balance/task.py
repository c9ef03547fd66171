"""Controls how much fluid a dialysis machine removes from a patient. It follows no standard, and volumes are in units.

The prescription gives the net volume to remove in the whole session, and the minutes left to do it. Saline given
during the session is added to what must be removed. The volume removed never exceeds the goal plus the saline,
and no minute removes more than MAX_RATE.
"""

from dataclasses import dataclass, replace
from enum import Enum

MAX_RATE = 4
MAX_BOLUS = 3
MAX_SALINE = 8
HOLD_MINUTES = 2


class Mode(Enum):
    IDLE = "idle"
    PAUSED = "paused"
    HOLDING = "holding"
    RUNNING = "running"


class Alarm(Enum):
    NONE = "none"
    SALINE_SPENT = "saline spent"
    BEHIND = "behind"


class Verdict(Enum):
    ACCEPTED = "accepted"
    INVALID = "invalid"
    ALREADY_EXCEEDED = "already exceeded"
    TOO_FAST = "too fast"


@dataclass(frozen=True)
class Chart:
    """`hold` is the number of treatment minutes for which the pump still rests after a bolus."""

    goal: int
    removed: int
    saline: int
    minutes_left: int
    hold: int
    paused: bool


@dataclass(frozen=True)
class Status:
    """`shortfall` is the volume that would remain even at full rate in every minute left after the hold.

    The alarm is SALINE_SPENT once no more saline may be given, and otherwise BEHIND if there is a shortfall.
    """

    chart: Chart
    mode: Mode
    shortfall: int
    alarm: Alarm


def _owed(chart: Chart) -> int:
    return chart.goal + chart.saline - chart.removed


def _mode(chart: Chart) -> Mode:
    if chart.minutes_left == 0:
        return Mode.IDLE
    if chart.paused:
        return Mode.PAUSED
    return Mode.HOLDING if chart.hold > 0 else Mode.RUNNING


def _shortfall(chart: Chart) -> int:
    pumping_minutes = max(chart.minutes_left - chart.hold, 0)
    return max(_owed(chart) - MAX_RATE * pumping_minutes, 0)


def _alarm(chart: Chart) -> Alarm:
    if chart.saline >= MAX_SALINE:
        return Alarm.SALINE_SPENT
    return Alarm.BEHIND if _shortfall(chart) > 0 else Alarm.NONE


class Ultrafiltration:
    """Starts idle and not paused, with every figure at 0."""

    def __init__(self) -> None:
        self._chart = Chart(goal=0, removed=0, saline=0, minutes_left=0, hold=0, paused=False)

    def prescribe(self, goal: int, minutes: int) -> Verdict:
        """Replace the goal and the minutes left, or change nothing and give the first reason that applies.

        The goal must not be negative, and the minutes must be positive. The net volume removed so far must not
        exceed the goal, and the new prescription must have no shortfall.
        """
        if goal < 0 or minutes <= 0:
            return Verdict.INVALID
        proposed = replace(self._chart, goal=goal, minutes_left=minutes)
        if _owed(proposed) < 0:
            return Verdict.ALREADY_EXCEEDED
        if _shortfall(proposed) > 0:
            return Verdict.TOO_FAST
        self._chart = proposed
        return Verdict.ACCEPTED

    def set_paused(self, paused: bool) -> None:
        """Stop or restart the treatment. Minutes that pass during a pause do not count."""
        self._chart = replace(self._chart, paused=paused)

    def bolus(self, volume: int) -> int:
        """Give as much of this saline as the limits for one bolus and for the session allow, and return how much.

        If any is given, the pump rests for the next HOLD_MINUTES of treatment.
        """
        chart = self._chart
        given = min(volume, MAX_BOLUS, MAX_SALINE - chart.saline)
        if given <= 0:
            return 0
        self._chart = replace(chart, saline=chart.saline + given, hold=HOLD_MINUTES)
        return given

    def tick(self) -> int:
        """Let a minute pass, and return the volume removed in it.

        While running, that is the lowest steady rate that would finish on time, or MAX_RATE if that is lower.
        """
        chart = self._chart
        mode = _mode(chart)
        if mode in (Mode.IDLE, Mode.PAUSED):
            return 0
        if mode is Mode.HOLDING:
            self._chart = replace(chart, minutes_left=chart.minutes_left - 1, hold=chart.hold - 1)
            return 0
        steady_rate = (_owed(chart) + chart.minutes_left - 1) // chart.minutes_left
        volume = min(steady_rate, MAX_RATE)
        self._chart = replace(chart, minutes_left=chart.minutes_left - 1, removed=chart.removed + volume)
        return volume

    def status(self) -> Status:
        """Report the session as it stands."""
        return Status(self._chart, _mode(self._chart), _shortfall(self._chart), _alarm(self._chart))


def test_goal_is_spread_over_the_session() -> None:
    machine = Ultrafiltration()
    assert machine.prescribe(7, 0) is Verdict.INVALID
    assert machine.prescribe(9, 2) is Verdict.TOO_FAST
    assert machine.prescribe(7, 3) is Verdict.ACCEPTED
    assert machine.tick() == 3
    machine.set_paused(True)
    assert machine.tick() == 0
    machine.set_paused(False)
    assert machine.prescribe(2, 3) is Verdict.ALREADY_EXCEEDED
    assert [machine.tick() for _ in range(3)] == [2, 2, 0]
    assert machine.status() == Status(Chart(7, 7, 0, 0, 0, False), Mode.IDLE, 0, Alarm.NONE)


def test_saline_is_limited_and_removed_again() -> None:
    machine = Ultrafiltration()
    assert machine.prescribe(2, 4) is Verdict.ACCEPTED
    assert [machine.bolus(volume) for volume in (-1, 5, 3, 3, 1)] == [0, 3, 3, 2, 0]
    assert machine.status() == Status(Chart(2, 0, 8, 4, 2, False), Mode.HOLDING, 2, Alarm.SALINE_SPENT)
    assert [machine.tick() for _ in range(4)] == [0, 0, 4, 4]


if __name__ == "__main__":
    test_goal_is_spread_over_the_session()
    test_saline_is_limited_and_removed_again()
