"""The delivery program of a volumetric infusion pump with a primary line and a secondary ("piggyback") line.

Volumes are in microlitres, rates in microlitres a minute, and time passes in whole minutes. In each minute the pump
does one thing. If paused, it gives nothing. Otherwise it serves the secondary line if that has volume left, or else
the primary: a line gives its rate, or what it has left if that is less. When both are done it keeps the vein open
with a trickle, at the keep-open rate or the primary's last rate, whichever is lower.

It promises never to give more from a line than was programmed for it, and never more in all than its maximum rate
allows for the time that has passed. It does not model occlusions, air in the line, or the size of the bags.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

PAUSE_ALARM_MINUTES = 3


class Line(Enum):
    PRIMARY = "primary"
    SECONDARY = "secondary"


class Verdict(Enum):
    ACCEPTED = "accepted"
    OUT_OF_RANGE = "out_of_range"
    NO_PRIMARY = "no_primary"
    BUSY = "busy"


class Mode(Enum):
    IDLE = "idle"
    PRIMARY = "primary"
    SECONDARY = "secondary"
    KEEP_OPEN = "keep_open"
    PAUSED = "paused"
    PAUSE_ALARM = "pause_alarm"


@dataclass(frozen=True)
class Channel:
    """`infused` counts all that the line has given, under this program and earlier ones."""

    rate: int
    remaining: int
    infused: int


@dataclass(frozen=True)
class Status:
    """`kept_open` is the volume given as a trickle, which counts for neither line. `paused_for` is in minutes."""

    primary: Channel
    secondary: Channel
    kept_open: int
    paused_for: Optional[int]


@dataclass(frozen=True)
class Report:
    delivered: int
    mode: Mode


def pre_Pump(max_rate: int, keep_open_rate: int) -> bool:
    return max_rate >= 0 and keep_open_rate >= 0


def pre_Pump_program(rate: int, volume: int) -> bool:
    return rate >= 0 and volume >= 0


def pre_Pump_run(minutes: int) -> bool:
    return minutes >= 0


class Pump:
    """Starts idle and not paused, with every rate and volume at zero."""

    def __init__(self, max_rate: int, keep_open_rate: int) -> None:
        self._max_rate = max_rate
        self._keep_open_rate = keep_open_rate
        self._channels = {line: Channel(0, 0, 0) for line in Line}
        self._kept_open = 0
        self._paused_for: Optional[int] = None

    def program(self, line: Line, rate: int, volume: int) -> Verdict:
        """Replace a line's rate and the volume that it has left to give. A refusal changes nothing.

        The checks, in order: the rate is from 1 to the maximum and the volume is not zero; a secondary has a
        primary with volume left to return to; and the pump is not now serving this line, so pause it first.
        """
        if not 0 < rate <= self._max_rate or volume == 0:
            return Verdict.OUT_OF_RANGE
        if line is Line.SECONDARY and self._channels[Line.PRIMARY].remaining == 0:
            return Verdict.NO_PRIMARY
        if self._mode() is (Mode.PRIMARY if line is Line.PRIMARY else Mode.SECONDARY):
            return Verdict.BUSY
        self._channels[line] = replace(self._channels[line], rate=rate, remaining=volume)
        return Verdict.ACCEPTED

    def set_paused(self, paused: bool) -> None:
        """Pause or resume. Pausing a paused pump does not restart the count of minutes."""
        if not paused:
            self._paused_for = None
        elif self._paused_for is None:
            self._paused_for = 0

    def run(self, minutes: int) -> Report:
        """Let time pass, and return the volume given in it and the mode at its end.

        One long run has the same effect as any shorter runs that add up to it.
        """
        if self._paused_for is not None:
            self._paused_for += minutes
            return Report(0, self._mode())
        delivered = 0
        for line in (Line.SECONDARY, Line.PRIMARY):
            channel = self._channels[line]
            if channel.remaining == 0:
                continue
            volume = min(channel.remaining, channel.rate * minutes)
            self._channels[line] = Channel(channel.rate, channel.remaining - volume, channel.infused + volume)
            delivered += volume
            minutes -= (volume + channel.rate - 1) // channel.rate
        trickle = min(self._keep_open_rate, self._channels[Line.PRIMARY].rate) * minutes
        self._kept_open += trickle
        return Report(delivered + trickle, self._mode())

    def status(self) -> Status:
        """Return both lines, the volume of the trickle so far, and the length of the pause if there is one."""
        return Status(self._channels[Line.PRIMARY], self._channels[Line.SECONDARY], self._kept_open, self._paused_for)

    def _mode(self) -> Mode:
        """What the next minute will be spent on. A pause of PAUSE_ALARM_MINUTES or more sounds an alarm."""
        if self._paused_for is not None:
            return Mode.PAUSE_ALARM if self._paused_for >= PAUSE_ALARM_MINUTES else Mode.PAUSED
        if self._channels[Line.SECONDARY].remaining > 0:
            return Mode.SECONDARY
        primary = self._channels[Line.PRIMARY]
        if primary.remaining > 0:
            return Mode.PRIMARY
        return Mode.KEEP_OPEN if primary.rate > 0 else Mode.IDLE


def test_secondary_interrupts_primary() -> None:
    pump = Pump(10, 2)
    assert pump.run(5) == Report(0, Mode.IDLE)
    assert pump.program(Line.PRIMARY, 4, 14) is Verdict.ACCEPTED
    assert pump.run(1) == Report(4, Mode.PRIMARY)
    assert pump.program(Line.SECONDARY, 3, 7) is Verdict.ACCEPTED
    assert pump.run(2) == Report(6, Mode.SECONDARY)
    assert pump.run(6) == Report(15, Mode.KEEP_OPEN)
    assert pump.status() == Status(Channel(4, 0, 14), Channel(3, 0, 7), 4, None)


def test_refusals() -> None:
    pump = Pump(5, 1)
    assert pump.program(Line.PRIMARY, 6, 9) is Verdict.OUT_OF_RANGE
    assert pump.program(Line.PRIMARY, 5, 0) is Verdict.OUT_OF_RANGE
    assert pump.program(Line.SECONDARY, 2, 9) is Verdict.NO_PRIMARY
    assert pump.program(Line.PRIMARY, 5, 9) is Verdict.ACCEPTED
    assert pump.program(Line.PRIMARY, 2, 9) is Verdict.BUSY
    assert pump.program(Line.SECONDARY, 2, 9) is Verdict.ACCEPTED
    assert pump.program(Line.SECONDARY, 3, 9) is Verdict.BUSY
    assert pump.program(Line.PRIMARY, 2, 9) is Verdict.ACCEPTED


def test_pause_and_slow_trickle() -> None:
    pump = Pump(8, 3)
    pump.program(Line.PRIMARY, 5, 20)
    pump.run(1)
    pump.set_paused(True)
    assert pump.run(2) == Report(0, Mode.PAUSED)
    pump.set_paused(True)
    assert pump.run(1) == Report(0, Mode.PAUSE_ALARM)
    assert pump.program(Line.PRIMARY, 2, 3) is Verdict.ACCEPTED
    pump.set_paused(False)
    assert pump.run(4) == Report(7, Mode.KEEP_OPEN)
    assert pump.status() == Status(Channel(2, 0, 8), Channel(0, 0, 0), 4, None)


if __name__ == "__main__":
    test_secondary_interrupts_primary()
    test_refusals()
    test_pause_and_slow_trickle()
