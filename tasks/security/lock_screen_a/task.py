"""The stack of lock screens on a phone: the device's own, and above it at most one for the SIM card.

A code is checked against the screen on top. Its success is acted on later, by `finish`, and the card may be swapped
in between. Cards are known by number, and in this model a card's secrets follow from that number.

Intended property: a screen is dismissed only by its own secret. So the device's screen stays for as long as
DEVICE_PIN has not been entered.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

DEVICE_PIN = 3


class Kind(Enum):
    DEVICE = "device"
    SIM_PIN = "sim pin"
    SIM_UNLOCK = "sim unlock"


@dataclass(frozen=True)
class Screen:
    """The device's screen has card 0."""

    kind: Kind
    card: int


@dataclass(frozen=True)
class Status:
    """The screens, top first, and the one whose success is waiting for `finish`."""

    screens: list[Screen]
    passed: Optional[Screen]


def _secret(screen: Screen) -> int:
    if screen.kind is Kind.DEVICE:
        return DEVICE_PIN
    if screen.kind is Kind.SIM_PIN:
        return screen.card
    return screen.card + 1


class Keyguard:
    """Starts locked, without a card."""

    def __init__(self) -> None:
        self._screens = [Screen(Kind.DEVICE, 0)]
        self._passed: Optional[Screen] = None

    def lock(self) -> None:
        """Put the device's screen at the bottom if it is missing, and drop any waiting success."""
        self._passed = None
        if Screen(Kind.DEVICE, 0) not in self._screens:
            self._screens.append(Screen(Kind.DEVICE, 0))

    def swap_card(self, card: Optional[int], blocked: bool) -> None:
        """Take out the card and its screen, and put in another, if any. A blocked one asks for its unlock code."""
        self._screens = [screen for screen in self._screens if screen.kind is Kind.DEVICE]
        if card is not None:
            self._screens.insert(0, Screen(Kind.SIM_UNLOCK if blocked else Kind.SIM_PIN, card))

    def submit(self, code: int) -> bool:
        """Say whether the code is the top screen's secret. If so, its success replaces any that is waiting."""
        if not self._screens or code != _secret(self._screens[0]):
            return False
        self._passed = self._screens[0]
        return True

    def finish(self) -> None:
        """Use up the waiting success, and dismiss its screen if that is on top."""
        passed, self._passed = self._passed, None
        if passed is None or not self._screens:
            return
        del self._screens[0]

    def status(self) -> Status:
        """Describe the stack."""
        return Status(list(self._screens), self._passed)


def test_screens_are_passed_from_the_top() -> None:
    guard = Keyguard()
    guard.swap_card(1, True)
    assert not guard.submit(DEVICE_PIN)
    assert guard.submit(2)
    guard.finish()
    guard.finish()
    assert guard.status() == Status([Screen(Kind.DEVICE, 0)], None)
    assert guard.submit(DEVICE_PIN)
    guard.finish()
    assert not guard.submit(DEVICE_PIN)


def test_locking_drops_a_success() -> None:
    guard = Keyguard()
    guard.swap_card(1, False)
    assert guard.submit(1)
    guard.lock()
    guard.finish()
    assert guard.status() == Status([Screen(Kind.SIM_PIN, 1), Screen(Kind.DEVICE, 0)], None)
    guard.swap_card(None, False)
    assert guard.status().screens == [Screen(Kind.DEVICE, 0)]


if __name__ == "__main__":
    test_screens_are_passed_from_the_top()
    test_locking_drops_a_success()
