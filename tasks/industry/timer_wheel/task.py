"""Software timers on a hashed timing wheel.

A timer waits in the slot that its expiry falls in, with the number of whole rounds still to go, so that a tick looks
at one slot only. The number of slots affects the cost and never the answers.

A timer fires exactly `delay` ticks after it was armed and, if it has a period, every `period` ticks from then on,
until it is cancelled or armed again. It is pending while it has a firing to come. Timers that share a tick fire in
the order of the calls that last armed them, so a periodic timer keeps its place.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_SLOTS = 8
MAX_DELAY = 12
MAX_CATCH_UP = 16


class Outcome(Enum):
    ARMED = "armed"
    REARMED = "rearmed"
    BAD_DELAY = "bad_delay"
    BAD_PERIOD = "bad_period"


@dataclass(frozen=True)
class Expiry:
    tick: int
    timer: int


@dataclass
class _Entry:
    timer: int
    serial: int
    period: int
    slot: int = 0
    rounds: int = 0


def pre_TimerWheel(slots: int) -> bool:
    return 1 <= slots <= MAX_SLOTS


class TimerWheel:
    """Starts at tick 0 with no timers. The caller chooses the timers' numbers."""

    def __init__(self, slots: int) -> None:
        self._now = 0
        self._serial = 0
        self._wheel: list[dict[int, _Entry]] = [{} for _ in range(slots)]
        self._slot_of: dict[int, int] = {}

    def arm(self, timer: int, delay: int, period: int) -> Outcome:
        """Start a timer, or give the first reason to change nothing. REARMED says that it was pending.

        The delay is from 1 to MAX_DELAY. So is the period, or it is 0 for a timer that fires once.
        """
        if not 1 <= delay <= MAX_DELAY:
            return Outcome.BAD_DELAY
        if not 0 <= period <= MAX_DELAY:
            return Outcome.BAD_PERIOD
        was_pending = self.cancel(timer)
        self._serial += 1
        self._place(_Entry(timer, self._serial, period), delay)
        return Outcome.REARMED if was_pending else Outcome.ARMED

    def cancel(self, timer: int) -> bool:
        """Stop a timer, and say whether it was pending."""
        if timer not in self._slot_of:
            return False
        del self._wheel[self._slot_of.pop(timer)][timer]
        return True

    def advance(self, ticks: int) -> list[Expiry]:
        """Move time on, by no more than MAX_CATCH_UP ticks and never back, and return the firings in order."""
        fired = []
        for _ in range(min(ticks, MAX_CATCH_UP)):
            self._now += 1
            for entry in self._take_due():
                fired.append(Expiry(self._now, entry.timer))
                if entry.period > 0:
                    self._place(entry, entry.period)
        return fired

    def remaining(self, timer: int) -> Optional[int]:
        """Return the ticks until the timer next fires, or None if it is not pending."""
        if timer not in self._slot_of:
            return None
        entry = self._wheel[self._slot_of[timer]][timer]
        slots = len(self._wheel)
        return (entry.slot - self._now - 1) % slots + 1 + entry.rounds * slots

    def next_expiry(self) -> Optional[int]:
        """Return the ticks until any timer fires, for which the processor may sleep, or None if none is pending."""
        slots = len(self._wheel)
        best: Optional[int] = None
        for distance in range(1, slots + 1):
            for entry in self._wheel[(self._now + distance) % slots].values():
                if entry.rounds == 0:
                    return distance
                wait = distance + entry.rounds * slots
                if best is None or wait < best:
                    best = wait
        return best

    def _place(self, entry: _Entry, delay: int) -> None:
        entry.slot = (self._now + delay) % len(self._wheel)
        entry.rounds = (delay - 1) // len(self._wheel)
        self._wheel[entry.slot][entry.timer] = entry
        self._slot_of[entry.timer] = entry.slot

    def _take_due(self) -> list[_Entry]:
        due = []
        for entry in list(self._wheel[self._now % len(self._wheel)].values()):
            if entry.rounds > 0:
                entry.rounds -= 1
            else:
                self.cancel(entry.timer)
                due.append(entry)
        return sorted(due, key=lambda entry: entry.serial)


def test_rounds() -> None:
    wheel = TimerWheel(4)
    assert wheel.next_expiry() is None
    assert wheel.arm(1, 9, 0) is Outcome.ARMED
    assert wheel.arm(2, 4, 0) is Outcome.ARMED
    assert wheel.next_expiry() == 4
    assert wheel.advance(4) == [Expiry(4, 2)]
    assert wheel.remaining(1) == 5
    assert wheel.remaining(2) is None
    assert wheel.next_expiry() == 5
    assert wheel.advance(-1) == []
    assert wheel.advance(6) == [Expiry(9, 1)]


def test_periodic_timer_keeps_its_place() -> None:
    wheel = TimerWheel(2)
    wheel.arm(7, 1, 2)
    wheel.arm(3, 3, 0)
    assert wheel.advance(3) == [Expiry(1, 7), Expiry(3, 7), Expiry(3, 3)]
    assert wheel.advance(20)[-1] == Expiry(19, 7)


def test_cancel_and_rearm() -> None:
    wheel = TimerWheel(3)
    for timer in (1, 2, 3):
        wheel.arm(timer, 2, 0)
    assert wheel.arm(1, 2, 0) is Outcome.REARMED
    assert wheel.arm(2, 0, -1) is Outcome.BAD_DELAY
    assert wheel.arm(2, 12, 13) is Outcome.BAD_PERIOD
    assert wheel.cancel(3)
    assert not wheel.cancel(3)
    assert wheel.advance(2) == [Expiry(2, 2), Expiry(2, 1)]


if __name__ == "__main__":
    test_rounds()
    test_periodic_timer_keeps_its_place()
    test_cancel_and_rearm()
