"""A wireless hub that pairs with a new device only just after its button has been pressed.

A press opens the pairing window for WINDOW ticks, and the first new device to be paired closes it. The hub has one
link, and does not listen for others while a device is connected. A paired device may connect again at any time.

Intended property: a new device is paired only if the button was pressed less than WINDOW ticks before, and no device
has been paired since that press.
"""

from enum import Enum
from typing import Optional

WINDOW = 4
MAX_PAIRED = 3


class Outcome(Enum):
    BUSY = "busy"
    RECONNECTED = "reconnected"
    CLOSED = "closed"
    FULL = "full"
    PAIRED = "paired"


class Hub:
    """Starts with the window closed, and no device paired or connected."""

    def __init__(self) -> None:
        self._armed = False
        self._timer = 0
        self._paired: set[int] = set()
        self._connected: Optional[int] = None

    def press(self) -> None:
        self._armed = True
        self._listen()

    def advance(self, ticks: int) -> None:
        """Let time pass, never backwards."""
        self._timer = max(self._timer - max(ticks, 0), 0)

    def connect(self, device: int) -> Outcome:
        """Give the link to a device that is paired or can be paired now, or give the first reason not to.

        The reasons are that the link is in use, that the window is closed, and that MAX_PAIRED devices are paired.
        """
        if self._connected is not None:
            return Outcome.BUSY
        if device in self._paired:
            self._connected = device
            return Outcome.RECONNECTED
        if not self._armed or self._timer == 0:
            return Outcome.CLOSED
        if len(self._paired) >= MAX_PAIRED:
            return Outcome.FULL
        self._armed = False
        self._paired.add(device)
        self._connected = device
        return Outcome.PAIRED

    def disconnect(self, device: int) -> None:
        """Free the link, if this device has it, and listen again."""
        if self._connected != device:
            return
        self._connected = None

    def forget(self, device: int) -> None:
        """Undo a device's pairing, unless it is connected."""
        if self._connected != device:
            self._paired.discard(device)

    def _listen(self) -> None:
        if self._armed:
            self._timer = WINDOW


def test_one_device_for_each_press() -> None:
    hub = Hub()
    assert hub.connect(1) is Outcome.CLOSED
    hub.press()
    hub.advance(3)
    assert hub.connect(1) is Outcome.PAIRED
    hub.disconnect(2)
    hub.forget(1)
    assert hub.connect(2) is Outcome.BUSY
    hub.disconnect(1)
    assert hub.connect(2) is Outcome.CLOSED
    hub.press()
    hub.advance(4)
    assert hub.connect(2) is Outcome.CLOSED
    assert hub.connect(1) is Outcome.RECONNECTED


def test_full_hub() -> None:
    hub = Hub()
    for device in (1, 2, 3):
        hub.press()
        assert hub.connect(device) is Outcome.PAIRED
        hub.disconnect(device)
    hub.press()
    assert hub.connect(4) is Outcome.FULL
    hub.forget(2)
    assert hub.connect(4) is Outcome.PAIRED


if __name__ == "__main__":
    test_one_device_for_each_press()
    test_full_hub()
