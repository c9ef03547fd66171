"""The interlocks of a radiotherapy console. This is a small model, and not the logic of any real machine.

Each kind of beam needs its own position of a turntable, which is slow to follow an edit of the prescription. The
operator verifies the set-up, and only then starts the beam. Two independent counters measure the dose.

The set-up counts as verified, and the beam is on, only while the turntable fits the prescription, the door is closed
and dose remains to be given. The primary counter never passes the prescription by as much as MAX_PULSE. The counters
never differ by more than MAX_MISMATCH without a fault.
"""

from dataclasses import dataclass, replace
from enum import Enum

MAX_DOSE = 6
MAX_PULSE = 2
MAX_MISMATCH = 1
PARKED = 1
SPARE_PULSES = 1


class Beam(Enum):
    ELECTRONS = "electrons"
    X_RAYS = "x-rays"


POSITIONS = {Beam.ELECTRONS: 0, Beam.X_RAYS: 2}


class Phase(Enum):
    SETTING_UP = "setting up"
    VERIFIED = "verified"
    BEAM_ON = "beam on"
    COMPLETE = "complete"
    FAULT = "fault"


class Key(Enum):
    VERIFY = "verify"
    START = "start"
    PAUSE = "pause"
    RESET = "reset"
    PARK = "park"


@dataclass(frozen=True)
class Status:
    phase: Phase
    beam: Beam
    dose: int
    turntable: int
    door_closed: bool
    primary: int
    secondary: int
    pulses: int


def _is_ready(status: Status) -> bool:
    return status.turntable == POSITIONS[status.beam] and status.door_closed and status.primary < status.dose


def _irradiate(status: Status, primary: int, secondary: int) -> Status:
    first = status.primary + min(max(primary, 0), MAX_PULSE)
    second = status.secondary + min(max(secondary, 0), MAX_PULSE)
    pulses = status.pulses + 1
    phase = Phase.BEAM_ON
    if abs(first - second) > MAX_MISMATCH:
        phase = Phase.FAULT
    elif first >= status.dose:
        phase = Phase.COMPLETE
    elif pulses >= status.dose + SPARE_PULSES:
        phase = Phase.FAULT
    return replace(status, phase=phase, primary=first, secondary=second, pulses=pulses)


class Console:
    """Starts with no dose prescribed, the door closed, and the turntable parked between its two positions."""

    def __init__(self) -> None:
        self._status = Status(Phase.SETTING_UP, Beam.ELECTRONS, 0, PARKED, True, 0, 0, 0)

    def prescribe(self, beam: Beam, dose: int) -> bool:
        """Begin to set up a new prescription, with the counters at 0, and say whether it was accepted.

        The dose must be from 1 to MAX_DOSE. No edit is accepted while the beam is on or there is a fault.
        """
        if self._status.phase in (Phase.BEAM_ON, Phase.FAULT) or not 1 <= dose <= MAX_DOSE:
            return False
        self._status = Status(Phase.SETTING_UP, beam, dose, self._status.turntable, self._status.door_closed, 0, 0, 0)
        return True

    def press(self, key: Key) -> bool:
        """Act on a key, and say whether it was accepted.

        A reset clears a fault, and the dose and counters with it. After a complete dose, the turntable may be parked.
        """
        status = self._status
        if key is Key.VERIFY and status.phase is Phase.SETTING_UP and _is_ready(status):
            self._status = replace(status, phase=Phase.VERIFIED)
        elif key is Key.START and status.phase is Phase.VERIFIED:
            self._status = replace(status, phase=Phase.BEAM_ON)
        elif key is Key.PAUSE and status.phase is Phase.BEAM_ON:
            self._status = replace(status, phase=Phase.VERIFIED)
        elif key is Key.RESET and status.phase is Phase.FAULT:
            self._status = replace(status, phase=Phase.SETTING_UP, dose=0, primary=0, secondary=0, pulses=0)
        elif key is Key.PARK and status.phase is Phase.COMPLETE:
            self._status = replace(status, turntable=PARKED)
        else:
            return False
        return True

    def door(self, closed: bool) -> None:
        """Record the door. Opening it stops the beam and cancels the verification, but keeps the counters."""
        self._status = replace(self._status, door_closed=closed)
        if not closed and self._status.phase in (Phase.VERIFIED, Phase.BEAM_ON):
            self._status = replace(self._status, phase=Phase.SETTING_UP)

    def tick(self, primary: int, secondary: int) -> None:
        """Move the turntable one step during set-up, or count a pulse while the beam is on.

        Each reading is brought within 0 and MAX_PULSE. A mismatch is a fault even if the dose is complete. So is a
        dose that is incomplete after as many pulses as it has units, and SPARE_PULSES more.
        """
        status = self._status
        if status.phase is Phase.BEAM_ON:
            self._status = _irradiate(status, primary, secondary)
        elif status.phase is Phase.SETTING_UP and status.turntable != POSITIONS[status.beam]:
            direction = 1 if status.turntable < POSITIONS[status.beam] else -1
            self._status = replace(status, turntable=status.turntable + direction)

    def status(self) -> Status:
        """Return all that the console shows."""
        return self._status


def test_an_edit_waits_for_the_turntable() -> None:
    console = Console()
    assert console.prescribe(Beam.X_RAYS, 3)
    console.tick(0, 0)
    assert console.press(Key.VERIFY)
    assert console.prescribe(Beam.ELECTRONS, 3)
    assert not console.press(Key.START)
    console.tick(0, 0)
    assert not console.press(Key.VERIFY)
    console.tick(0, 0)
    assert console.press(Key.VERIFY) and console.press(Key.START)
    assert not console.prescribe(Beam.X_RAYS, 3)
    console.tick(2, 1)
    console.tick(5, 2)
    assert console.status() == Status(Phase.COMPLETE, Beam.ELECTRONS, 3, 0, True, 4, 3, 2)
    assert console.press(Key.PARK)


def test_door_and_mismatch_stop_the_beam() -> None:
    console = Console()
    console.prescribe(Beam.ELECTRONS, 6)
    console.tick(0, 0)
    for key in (Key.VERIFY, Key.START, Key.PAUSE, Key.START):
        assert console.press(key)
    console.tick(1, 0)
    console.door(False)
    assert not console.press(Key.VERIFY)
    console.door(True)
    assert console.press(Key.VERIFY) and console.press(Key.START)
    console.tick(1, -1)
    assert console.status().phase is Phase.FAULT
    assert console.press(Key.RESET)
    assert not console.press(Key.VERIFY)


if __name__ == "__main__":
    test_an_edit_waits_for_the_turntable()
    test_door_and_mismatch_stop_the_beam()
