"""Starts, supervises and stops a gas burner, in one scan of its sensors a second. It follows no standard's times.

Fuel flows only after a purge of PURGE_SECONDS, with the air flow proven in every scan from the purge's first counted
second on. A trial for ignition ends before TRIAL_SECONDS have been counted. After it, fuel flows only while a flame is
seen. A lockout keeps everything off but the alarm, whatever the sensors say, until it is reset.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Optional

PURGE_SECONDS = 2
TRIAL_SECONDS = 2
POST_PURGE_SECONDS = 2
MAX_RETRIES = 1


class Phase(Enum):
    STANDBY = "standby"
    PURGE = "purge"
    IGNITION = "ignition"
    RUN = "run"
    POST_PURGE = "post-purge"
    LOCKOUT = "lockout"


class Cause(Enum):
    FALSE_FLAME = "false flame"
    AIR_LOST = "air lost"
    NO_IGNITION = "no ignition"
    FLAME_LOST = "flame lost"
    OVERHEAT = "overheat"


class Outputs(NamedTuple):
    fan: bool
    fuel: bool
    igniter: bool
    alarm: bool


@dataclass(frozen=True)
class Status:
    """`seconds` counts the scans of the phase so far. It goes on from ignition into the run."""

    phase: Phase
    seconds: int
    retries: int
    cause: Optional[Cause]


IDLE = Status(Phase.STANDBY, 0, 0, None)


def _lockout(cause: Cause) -> Status:
    return Status(Phase.LOCKOUT, 0, 0, cause)


def _retry(status: Status, cause: Cause) -> Status:
    """Purge again, unless this call for heat has used up its retries."""
    if status.retries >= MAX_RETRIES:
        return _lockout(cause)
    return Status(Phase.PURGE, 0, status.retries + 1, None)


def _before_fuel(status: Status, demand: bool, air: bool, flame: bool) -> Status:
    if flame:
        return _lockout(Cause.FALSE_FLAME)
    if not demand:
        return IDLE
    if status.phase is Phase.STANDBY or not air:
        return replace(status, phase=Phase.PURGE, seconds=0)
    if status.seconds + 1 >= PURGE_SECONDS:
        return replace(status, phase=Phase.IGNITION, seconds=0)
    return replace(status, seconds=status.seconds + 1)


def _with_fuel(status: Status, demand: bool, air: bool, flame: bool) -> Status:
    if not air:
        return _lockout(Cause.AIR_LOST)
    if not demand:
        return Status(Phase.POST_PURGE, 0, 0, None)
    if flame:
        return replace(status, phase=Phase.RUN, seconds=status.seconds + 1)
    if status.phase is Phase.RUN:
        return _retry(status, Cause.FLAME_LOST)
    if status.seconds + 1 >= TRIAL_SECONDS:
        return _retry(status, Cause.NO_IGNITION)
    return replace(status, seconds=status.seconds + 1)


def _outputs(phase: Phase) -> Outputs:
    fan = phase not in (Phase.STANDBY, Phase.LOCKOUT)
    fuel = phase in (Phase.IGNITION, Phase.RUN)
    return Outputs(fan, fuel, phase is Phase.IGNITION, phase is Phase.LOCKOUT)


class Burner:
    """Starts on standby."""

    def __init__(self) -> None:
        self._status = IDLE

    def scan(self, demand: bool, air: bool, flame: bool) -> Outputs:
        """Read the call for heat, the air flow switch and the flame sensor, and return the new outputs."""
        status = self._status
        if status.phase in (Phase.STANDBY, Phase.PURGE):
            self._status = _before_fuel(status, demand, air, flame)
        elif status.phase in (Phase.IGNITION, Phase.RUN):
            self._status = _with_fuel(status, demand, air, flame)
        elif status.phase is Phase.POST_PURGE:
            done = status.seconds + 1 >= POST_PURGE_SECONDS
            self._status = IDLE if done else replace(status, seconds=status.seconds + 1)
        return _outputs(self._status.phase)

    def overheat(self) -> None:
        """Lock out because the temperature limit has tripped. This replaces any earlier cause."""
        self._status = _lockout(Cause.OVERHEAT)

    def reset(self, at_burner: bool) -> bool:
        """Clear a lockout, and say whether one was cleared. After overheating this must be done at the burner."""
        if self._status.phase is not Phase.LOCKOUT:
            return False
        if self._status.cause is Cause.OVERHEAT and not at_burner:
            return False
        self._status = IDLE
        return True

    def status(self) -> Status:
        """Return the state of the sequence, with the cause of a lockout."""
        return self._status


def test_start_and_stop() -> None:
    burner = Burner()
    assert [burner.scan(True, air, False).fuel for air in (False, True, False, True)] == [False] * 4
    assert burner.scan(True, True, False) == Outputs(True, True, True, False)
    assert burner.scan(True, True, True) == Outputs(True, True, False, False)
    assert [burner.scan(False, True, False).fan for _ in range(3)] == [True, True, False]
    assert burner.scan(False, False, True).alarm
    burner.overheat()
    assert not burner.reset(False)
    assert burner.reset(True)


def test_second_failure_locks_out() -> None:
    burner = Burner()
    for _ in range(7):
        burner.scan(True, True, False)
    assert burner.status() == Status(Phase.IGNITION, 0, 1, None)
    burner.scan(True, True, True)
    assert burner.scan(True, True, False) == Outputs(False, False, False, True)
    assert burner.status().cause is Cause.FLAME_LOST
    assert burner.reset(False)


if __name__ == "__main__":
    test_start_and_stop()
    test_second_failure_locks_out()
