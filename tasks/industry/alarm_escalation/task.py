"""The alarms of a patient monitor: what it shows, and when it sounds.

An alarm's onset is the moment at which its condition goes from absent to present. From each onset the alarm demands
attention until it is acknowledged. An alarm that does not latch also stops doing so when its condition ends.

The operator may pause the sound for PAUSE_SECONDS. The pause covers priorities up to the highest that demands
attention when it begins. It is cancelled for good once a higher one does, whether by an onset or by escalation.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_ALARMS = 6
ESCALATION_SECONDS = 4
PAUSE_SECONDS = 6


class Priority(Enum):
    LOW = 1
    MEDIUM = 2
    HIGH = 3


class State(Enum):
    """Active and latched alarms demand attention. Active and acknowledged ones have their condition present."""

    INACTIVE = "inactive"
    ACTIVE = "active"
    ACKNOWLEDGED = "acknowledged"
    LATCHED = "latched"


class Outcome(Enum):
    UNKNOWN_ALARM = "unknown_alarm"
    NOT_NEEDED = "not_needed"
    SILENCED = "silenced"
    CLEARED = "cleared"


@dataclass(frozen=True)
class Setting:
    priority: Priority
    latching: bool


@dataclass(frozen=True)
class Indication:
    """The priority is the one set, but one step higher while the alarm is active ESCALATION_SECONDS or more after
    its latest onset. There is no step above high."""

    state: State
    priority: Priority


@dataclass(frozen=True)
class Display:
    """`leading` is the alarm of highest priority among those that demand attention, the lowest number on a tie.

    `sound` is its priority, unless the sound is paused. `paused_for` is the seconds of pause that are left, or 0.
    """

    alarms: list[Indication]
    leading: Optional[int]
    sound: Optional[Priority]
    paused_for: int


@dataclass
class _Alarm:
    setting: Setting
    present: bool = False
    unanswered: bool = False
    age: int = 0


def _indicate(alarm: _Alarm) -> Indication:
    priority = alarm.setting.priority
    if not alarm.present:
        latched = alarm.unanswered and alarm.setting.latching
        return Indication(State.LATCHED if latched else State.INACTIVE, priority)
    if not alarm.unanswered:
        return Indication(State.ACKNOWLEDGED, priority)
    if alarm.age >= ESCALATION_SECONDS:
        priority = Priority.MEDIUM if priority is Priority.LOW else Priority.HIGH
    return Indication(State.ACTIVE, priority)


def _urgency(indication: Indication) -> int:
    return indication.priority.value if indication.state in (State.ACTIVE, State.LATCHED) else 0


def pre_Monitor(settings: list[Setting]) -> bool:
    return len(settings) <= MAX_ALARMS


class Monitor:
    """Has an alarm for each setting, numbered from 0. At first no condition is present."""

    def __init__(self, settings: list[Setting]) -> None:
        self._alarms = [_Alarm(setting) for setting in settings]
        self._paused_for = 0
        self._covered = 0

    def sense(self, number: int, present: bool) -> None:
        """Record whether an alarm's condition is present. An unknown number is ignored."""
        if not 0 <= number < len(self._alarms):
            return
        alarm = self._alarms[number]
        if present and not alarm.present:
            alarm.unanswered = True
            alarm.age = 0
        alarm.present = present
        self._review_pause()

    def tick(self, seconds: int) -> None:
        """Let time pass. A negative time is ignored."""
        if seconds < 0:
            return
        for alarm in self._alarms:
            alarm.age += seconds
        self._paused_for = max(0, self._paused_for - seconds)
        self._review_pause()

    def acknowledge(self, number: int) -> Outcome:
        """Silence an active alarm or clear a latched one. No other alarm needs it."""
        if not 0 <= number < len(self._alarms):
            return Outcome.UNKNOWN_ALARM
        state = _indicate(self._alarms[number]).state
        self._alarms[number].unanswered = False
        if state is State.ACTIVE:
            return Outcome.SILENCED
        return Outcome.CLEARED if state is State.LATCHED else Outcome.NOT_NEEDED

    def pause(self) -> None:
        """Begin a pause in place of any earlier one. This is ignored if no alarm demands attention."""
        level = self._level()
        if level > 0:
            self._paused_for = PAUSE_SECONDS
            self._covered = level

    def display(self) -> Display:
        """Describe each alarm in order, and the sound."""
        alarms = [_indicate(alarm) for alarm in self._alarms]
        level = self._level()
        if level == 0:
            return Display(alarms, None, None, self._paused_for)
        leading = [_urgency(alarm) for alarm in alarms].index(level)
        sound = alarms[leading].priority if self._paused_for == 0 else None
        return Display(alarms, leading, sound, self._paused_for)

    def _level(self) -> int:
        return max((_urgency(_indicate(alarm)) for alarm in self._alarms), default=0)

    def _review_pause(self) -> None:
        if self._level() > self._covered:
            self._paused_for = 0


def test_latching() -> None:
    monitor = Monitor([Setting(Priority.LOW, False), Setting(Priority.HIGH, True)])
    monitor.sense(0, True)
    monitor.sense(1, True)
    monitor.sense(0, False)
    monitor.sense(1, False)
    shown = [Indication(State.INACTIVE, Priority.LOW), Indication(State.LATCHED, Priority.HIGH)]
    assert monitor.display() == Display(shown, 1, Priority.HIGH, 0)
    assert monitor.acknowledge(0) is Outcome.NOT_NEEDED
    assert monitor.acknowledge(1) is Outcome.CLEARED
    assert monitor.acknowledge(2) is Outcome.UNKNOWN_ALARM
    assert monitor.display().leading is None


def test_escalation_cancels_a_pause() -> None:
    monitor = Monitor([Setting(Priority.LOW, False)])
    monitor.sense(0, True)
    monitor.pause()
    monitor.tick(3)
    assert monitor.display() == Display([Indication(State.ACTIVE, Priority.LOW)], 0, None, 3)
    monitor.tick(1)
    assert monitor.display() == Display([Indication(State.ACTIVE, Priority.MEDIUM)], 0, Priority.MEDIUM, 0)
    assert monitor.acknowledge(0) is Outcome.SILENCED
    monitor.sense(0, True)
    monitor.pause()
    assert monitor.display() == Display([Indication(State.ACKNOWLEDGED, Priority.LOW)], None, None, 0)


def test_pause_runs_out() -> None:
    monitor = Monitor([Setting(Priority.MEDIUM, True), Setting(Priority.HIGH, False)])
    monitor.sense(1, True)
    monitor.pause()
    monitor.sense(0, True)
    monitor.tick(5)
    assert monitor.display().paused_for == 1
    monitor.tick(2)
    assert monitor.display() == Display([Indication(State.ACTIVE, Priority.HIGH)] * 2, 0, Priority.HIGH, 0)


if __name__ == "__main__":
    test_latching()
    test_escalation_cancels_a_pause()
    test_pause_runs_out()
