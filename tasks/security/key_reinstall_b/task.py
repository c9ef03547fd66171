"""The client's side of a key handshake, and the numbering of the packets that it encrypts. Keys are known by number.

An offer starts a handshake for a fresh key, and a confirmation installs that key with a packet counter of 0. Traffic
goes on under the old key meanwhile. The confirmation of the installed key may be retransmitted at any time, and is
acknowledged again without any other effect.

Intended property: no two packets are sent with the same key and packet number.
"""

from enum import Enum
from typing import NamedTuple, Optional

PACKETS_PER_KEY = 4


class Reply(Enum):
    REJECTED = "rejected"
    REPEATED = "repeated"
    INSTALLED = "installed"


class Nonce(NamedTuple):
    key: int
    packet: int


class Status(NamedTuple):
    """Key 0 stands for no key. `pending` says whether the newest key still awaits its confirmation."""

    newest: int
    pending: bool
    installed: int
    counter: int


class Station:
    """Starts without a key or a handshake."""

    def __init__(self) -> None:
        self._newest = 0
        self._pending = False
        self._installed = 0
        self._counter = 0

    def on_offer(self) -> int:
        """Derive the next key and return its number. It replaces any key that is pending."""
        self._newest += 1
        self._pending = True
        return self._newest

    def on_confirm(self, key: int) -> Reply:
        """Take a confirmation, which is rejected unless it is for the installed key or the pending one."""
        current = key != 0 and key == self._installed
        awaited = self._pending and key == self._newest
        if not current and not awaited:
            return Reply.REJECTED
        if current:
            return Reply.REPEATED
        self._installed = key
        self._counter = 0
        self._pending = False
        return Reply.INSTALLED

    def on_timeout(self) -> None:
        """Give up the pending handshake, if any."""
        self._pending = False

    def send(self) -> Optional[Nonce]:
        """Number the next packet, from 1 on, unless there is no key or it has been used for PACKETS_PER_KEY."""
        if self._installed == 0 or self._counter >= PACKETS_PER_KEY:
            return None
        self._counter += 1
        return Nonce(self._installed, self._counter)

    def status(self) -> Status:
        """Show the keys and the counter."""
        return Status(self._newest, self._pending, self._installed, self._counter)


def test_retransmission_keeps_the_counter() -> None:
    station = Station()
    assert station.send() is None
    assert station.on_confirm(0) is Reply.REJECTED
    assert station.on_offer() == 1
    assert station.on_confirm(1) is Reply.INSTALLED
    assert station.send() == Nonce(1, 1)
    assert station.on_confirm(1) is Reply.REPEATED
    assert [station.send() for _ in range(4)] == [Nonce(1, 2), Nonce(1, 3), Nonce(1, 4), None]


def test_rekey() -> None:
    station = Station()
    station.on_confirm(station.on_offer())
    assert station.on_offer() == 2
    assert station.send() == Nonce(1, 1)
    station.on_timeout()
    assert station.on_confirm(2) is Reply.REJECTED
    assert station.on_confirm(station.on_offer()) is Reply.INSTALLED
    assert station.on_confirm(1) is Reply.REJECTED
    assert station.status() == Status(3, False, 3, 0)


if __name__ == "__main__":
    test_retransmission_keeps_the_counter()
    test_rekey()
