"""Limits what a server sends to an address that may be forged, in the manner of QUIC's limit on amplification.

The server sends to the address from which it last received bytes. Each change of that address starts a new path. A path
is validated once the peer answers the latest challenge, if that was sent on this path. Challenges and answers travel in
headers, which are not counted. Tokens stand for unguessable values, and here count up from 0.

Intended property: until a path is validated, the bytes sent on it are at most FACTOR times those received on it.
"""

from typing import Optional

FACTOR = 3
MAX_DATAGRAM = 9


class Connection:
    """Starts on a path to address 0 that is not validated, with nothing sent or received."""

    def __init__(self) -> None:
        self._address = 0
        self._received = 0
        self._sent = 0
        self._validated = False
        self._awaited: Optional[int] = None
        self._next_token = 0

    def receive(self, address: int, size: int) -> None:
        """Count a datagram. One whose size is not positive is ignored."""
        if size <= 0:
            return
        if address != self._address:
            self._migrate(address)
        self._received += size

    def send(self, size: int) -> int:
        """Send as many of `size` bytes as are allowed, and return how many. A negative size counts as 0.

        Nothing is sent if `size` is over MAX_DATAGRAM.
        """
        if size > MAX_DATAGRAM:
            return 0
        granted = max(size, 0)
        allowance = self.allowance()
        if allowance is not None:
            granted = min(granted, allowance)
        self._sent += granted
        return granted

    def challenge(self) -> int:
        """Send a new token to the peer, and return it."""
        self._awaited = self._next_token
        self._next_token += 1
        return self._awaited

    def respond(self, token: int) -> None:
        """Take the peer's answer to a challenge. A wrong one is ignored."""
        if token == self._awaited:
            self._validated = True

    def allowance(self) -> Optional[int]:
        """Return how many more bytes may be sent, or None if there is no limit."""
        if self._validated:
            return None
        return FACTOR * self._received - self._sent

    def _migrate(self, address: int) -> None:
        self._address = address
        self._received = 0
        self._sent = 0
        self._validated = False


def test_limit_and_validation() -> None:
    connection = Connection()
    assert connection.send(1) == 0
    connection.receive(0, 2)
    assert [connection.send(size) for size in (4, -1, 4)] == [4, 0, 2]
    assert [connection.challenge(), connection.challenge()] == [0, 1]
    connection.respond(0)
    assert connection.allowance() == 0
    connection.respond(1)
    assert connection.send(9) == 9
    assert connection.send(10) == 0


def test_migration() -> None:
    connection = Connection()
    connection.receive(0, 5)
    connection.respond(connection.challenge())
    connection.receive(1, 0)
    assert connection.allowance() is None
    connection.receive(1, 1)
    assert connection.send(9) == 3
    connection.receive(0, 2)
    assert connection.allowance() == 6


if __name__ == "__main__":
    test_limit_and_validation()
    test_migration()
