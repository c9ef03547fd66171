"""The therapy sequence of a semi-automatic external defibrillator. Energy is in joules and time in ticks.

A simplified model with illustrative thresholds: it leaves out impedance, losses and signal processing.
A shock is always the full dose for its place in the protocol. It needs the latest analysis to have found a shockable
rhythm, and a patient who has lain still ever since, for long enough to charge but less than HOLD_TICKS more.
Each shock takes at least a tick of charging and is followed by CPR_TICKS of CPR, which nothing cuts short.
Every joule that leaves the battery is in the capacitor, delivered or dumped.
"""

from enum import Enum
from typing import NamedTuple

ADULT_DOSES = (120, 150, 200)
CHILD_DOSES = (50, 70, 85)
CHARGE_PER_TICK = 100
HOLD_TICKS = 3
CPR_TICKS = 2
ASYSTOLE_BELOW = 2
SHOCKABLE_IRREGULAR_RATE = 120
SHOCKABLE_REGULAR_RATE = 180


class Phase(Enum):
    IDLE = "idle"
    CHARGING = "charging"
    ARMED = "armed"
    CPR = "cpr"


class Advice(Enum):
    CONTINUE_CPR = "continue_cpr"
    NO_SHOCK = "no_shock"
    LOW_BATTERY = "low_battery"
    STAND_CLEAR = "stand_clear"


class Rhythm(NamedTuple):
    rate: int
    amplitude: int
    regular: bool


class Status(NamedTuple):
    """`timer` is the ticks left of ARMED or CPR, and 0 in the other phases."""

    phase: Phase
    timer: int
    battery: int
    charge: int
    shocks: int
    delivered: int
    dumped: int


def pre_Defibrillator(battery: int, child: bool) -> bool:
    return battery >= 0


def _is_shockable(rhythm: Rhythm) -> bool:
    if rhythm.amplitude < ASYSTOLE_BELOW:
        return False
    return rhythm.rate >= (SHOCKABLE_REGULAR_RATE if rhythm.regular else SHOCKABLE_IRREGULAR_RATE)


class Defibrillator:
    """Starts idle and empty. The dose rises with each shock delivered, and stays at the last of the three."""

    def __init__(self, battery: int, child: bool) -> None:
        self._doses = CHILD_DOSES if child else ADULT_DOSES
        self._phase = Phase.IDLE
        self._timer = 0
        self._battery = battery
        self._charge = 0
        self._given: list[int] = []
        self._dumped = 0

    def analyse(self, rhythm: Rhythm) -> Advice:
        """Ignored during CPR. Otherwise dump any charge, then start charging if a shock is due and the battery
        holds the dose, and start CPR if not."""
        if self._phase is Phase.CPR:
            return Advice.CONTINUE_CPR
        self._disarm()
        if not _is_shockable(rhythm):
            self._enter(Phase.CPR, CPR_TICKS)
            return Advice.NO_SHOCK
        if self._battery < self._dose():
            self._enter(Phase.CPR, CPR_TICKS)
            return Advice.LOW_BATTERY
        self._enter(Phase.CHARGING, 0)
        return Advice.STAND_CLEAR

    def tick(self, motion: bool) -> None:
        """Charge towards the dose and arm on reaching it, or count down.

        Motion outside CPR, or the end of a countdown, dumps any charge and leaves the device idle.
        """
        if self._timer == 1 or (motion and self._phase is not Phase.CPR):
            self._disarm()
        elif self._phase is Phase.CHARGING:
            drawn = min(CHARGE_PER_TICK, self._dose() - self._charge)
            self._battery -= drawn
            self._charge += drawn
            if self._charge == self._dose():
                self._enter(Phase.ARMED, HOLD_TICKS)
        elif self._phase is not Phase.IDLE:
            self._timer -= 1

    def shock(self) -> int:
        """If armed, deliver the charge, start CPR and return the energy. Otherwise do nothing and return 0."""
        if self._phase is not Phase.ARMED:
            return 0
        energy, self._charge = self._charge, 0
        self._given.append(energy)
        self._enter(Phase.CPR, CPR_TICKS)
        return energy

    def status(self) -> Status:
        return Status(
            self._phase, self._timer, self._battery, self._charge, len(self._given), sum(self._given), self._dumped
        )

    def _dose(self) -> int:
        return self._doses[min(len(self._given), len(self._doses) - 1)]

    def _enter(self, phase: Phase, ticks: int) -> None:
        self._phase = phase
        self._timer = ticks

    def _disarm(self) -> None:
        self._dumped += self._charge
        self._charge = 0
        self._enter(Phase.IDLE, 0)


def test_escalation() -> None:
    fibrillation = Rhythm(300, 5, False)
    for child, doses in ((False, [120, 150, 200, 200]), (True, [50, 70, 85, 85])):
        device = Defibrillator(700, child)
        for dose in doses:
            assert device.analyse(fibrillation) is Advice.STAND_CLEAR
            assert device.shock() == 0
            device.tick(False)
            device.tick(False)
            assert device.shock() == dose
            assert device.analyse(fibrillation) is Advice.CONTINUE_CPR
            device.tick(True)
            device.tick(True)
        assert device.status() == Status(Phase.IDLE, 0, 700 - sum(doses), 0, 4, sum(doses), 0)


def test_disarming() -> None:
    device = Defibrillator(300, False)
    device.analyse(Rhythm(180, 2, True))
    for _ in range(5):
        device.tick(False)
    assert device.status() == Status(Phase.IDLE, 0, 180, 0, 0, 0, 120)
    device.analyse(Rhythm(120, 9, False))
    device.tick(False)
    device.tick(True)
    assert device.analyse(Rhythm(200, 9, True)) is Advice.LOW_BATTERY
    assert device.status() == Status(Phase.CPR, 2, 80, 0, 0, 0, 220)
    assert Defibrillator(300, False).analyse(Rhythm(179, 9, True)) is Advice.NO_SHOCK
    assert Defibrillator(300, False).analyse(Rhythm(300, 1, False)) is Advice.NO_SHOCK


if __name__ == "__main__":
    test_escalation()
    test_disarming()
