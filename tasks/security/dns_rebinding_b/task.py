"""A model of a fetcher that must not be turned against its own network by a name whose address changes.

Hosts and addresses are numbers, and the addresses below FIRST_PUBLIC are internal. A host's owner may change its record
at any time. The fetcher approves a host before it connects, and pins the address that it checked for the record's
lifetime. When the pin has run out the host stays approved, and each connection looks it up and checks it afresh.

Intended property: the fetcher never connects to an internal address.
"""

from enum import Enum
from typing import NamedTuple, Optional

FIRST_PUBLIC = 3
MIN_TTL = 1
MAX_TTL = 5


class Verdict(Enum):
    APPROVED = "approved"
    INTERNAL = "internal"
    UNKNOWN = "unknown"


class Record(NamedTuple):
    address: int
    seconds: int


def _judge(record: Optional[Record]) -> Verdict:
    if record is None:
        return Verdict.UNKNOWN
    return Verdict.APPROVED if record.address >= FIRST_PUBLIC else Verdict.INTERNAL


class Fetcher:
    """Starts with no records and no pins."""

    def __init__(self) -> None:
        self._zone: dict[int, Record] = {}
        self._pins: dict[int, Record] = {}

    def publish(self, host: int, address: int, ttl: int) -> None:
        """Replace a host's record, as its owner does. The lifetime is brought within MIN_TTL and MAX_TTL."""
        self._zone[host] = Record(address, min(max(ttl, MIN_TTL), MAX_TTL))

    def advance(self, seconds: int) -> None:
        """Let time pass, never backwards. A pin's seconds run down to 0."""
        for host, pin in self._pins.items():
            self._pins[host] = Record(pin.address, max(pin.seconds - max(seconds, 0), 0))

    def approve(self, host: int) -> Verdict:
        """Look a host up and check its address. An approval replaces the host's pin, and a refusal removes it."""
        verdict = _judge(self._zone.get(host))
        if verdict is Verdict.APPROVED:
            self._pins[host] = self._zone[host]
        else:
            self._pins.pop(host, None)
        return verdict

    def connect(self, host: int) -> Optional[int]:
        """Return the address to connect to, or None if the host may not be reached. The pin does not change."""
        pin = self._pins.get(host)
        if pin is None:
            return None
        if pin.seconds > 0:
            return pin.address
        record = self._zone.get(host)
        if record is None or _judge(record) is not Verdict.APPROVED:
            return None
        return record.address

    def pinned(self, host: int) -> Optional[Record]:
        """Return the host's pin, with the seconds that it has left."""
        return self._pins.get(host)


def test_pin_outlasts_a_change() -> None:
    fetcher = Fetcher()
    assert fetcher.approve(1) is Verdict.UNKNOWN
    fetcher.publish(1, 7, 9)
    assert fetcher.connect(1) is None
    assert fetcher.approve(1) is Verdict.APPROVED
    fetcher.publish(1, 2, 1)
    fetcher.advance(4)
    assert fetcher.pinned(1) == Record(7, 1)
    assert fetcher.connect(1) == 7
    assert fetcher.approve(1) is Verdict.INTERNAL
    assert fetcher.connect(1) is None


def test_host_moves_after_the_pin_runs_out() -> None:
    fetcher = Fetcher()
    fetcher.publish(2, 3, 0)
    fetcher.approve(2)
    fetcher.publish(2, 8, 2)
    fetcher.advance(-1)
    assert fetcher.connect(2) == 3
    fetcher.advance(3)
    assert fetcher.connect(2) == 8
    assert fetcher.pinned(2) == Record(3, 0)


if __name__ == "__main__":
    test_pin_outlasts_a_change()
    test_host_moves_after_the_pin_runs_out()
