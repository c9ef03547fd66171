"""The address pool of a DHCP server, after the exchange of offer and request in RFC 2131, with fixed lease times.

Addresses are numbered from 0. A client has a lease from the moment that its request is acknowledged until it releases
the address, or LEASE_TICKS pass without another acknowledgement. All that time the table shows the address as bound to
that client, with the ticks that are left. So an address is never leased to two clients at once.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_ADDRESSES = 5
OFFER_TICKS = 2
LEASE_TICKS = 5
QUARANTINE_TICKS = 3


class State(Enum):
    FREE = "free"
    OFFERED = "offered"
    BOUND = "bound"
    QUARANTINED = "quarantined"


class Reply(Enum):
    ACK = "ack"
    WRONG_NETWORK = "wrong_network"
    NOT_OFFERED = "not_offered"
    UNAVAILABLE = "unavailable"
    IN_CONFLICT = "in_conflict"


@dataclass(frozen=True)
class Slot:
    """A free address remembers its last client. `left` is the ticks until the address is free."""

    state: State
    client: Optional[int]
    left: int


def _aged(slot: Slot, ticks: int) -> Slot:
    if slot.left <= ticks:
        return Slot(State.FREE, slot.client, 0)
    return Slot(slot.state, slot.client, slot.left - ticks)


def _rank(slot: Slot, owner: Optional[int], client: int, wanted: bool) -> Optional[int]:
    """Return how well an address suits a client, the lower the better, or None if it may not be offered."""
    if slot.client == client:
        return 0
    if slot.state is not State.FREE:
        return None
    if owner is not None:
        return 1 if owner == client else None
    if wanted:
        return 2
    return 3 if slot.client is None else 4


def pre_Server(owners: list[Optional[int]]) -> bool:
    return len(owners) <= MAX_ADDRESSES


class Server:
    """`owners` has an item for each address: the only client that may have it, or None. All start free and unused."""

    def __init__(self, owners: list[Optional[int]]) -> None:
        self._owners = list(owners)
        self._slots = [Slot(State.FREE, None, 0) for _ in owners]

    def discover(self, client: int, wanted: Optional[int]) -> Optional[int]:
        """Offer an address, if there is one, and hold it for OFFER_TICKS unless it is already bound.

        An address that has or remembers this client comes first. Then come the free ones: one that the client owns,
        the one that it wants, one that remembers no client, and any other. Among equals the lowest is offered.
        """
        candidates: list[tuple[int, int]] = []
        for address, slot in enumerate(self._slots):
            rank = _rank(slot, self._owners[address], client, address == wanted)
            if rank is not None:
                candidates.append((rank, address))
        if not candidates:
            return None
        _, address = min(candidates)
        if self._slots[address].state is not State.BOUND:
            self._slots[address] = Slot(State.OFFERED, client, OFFER_TICKS)
        return address

    def request(self, client: int, address: int) -> Reply:
        """Start or renew a lease on an address that is offered or bound to this client. A refusal changes nothing."""
        if not self._exists(address):
            return Reply.WRONG_NETWORK
        slot = self._slots[address]
        if slot.state is State.FREE:
            return Reply.NOT_OFFERED
        if slot.client != client:
            if slot.state is State.QUARANTINED:
                return Reply.IN_CONFLICT
            return Reply.UNAVAILABLE
        self._slots[address] = Slot(State.BOUND, client, LEASE_TICKS)
        return Reply.ACK

    def release(self, client: int, address: int, conflict: bool) -> None:
        """End the client's lease on this address, if it has one.

        If the client found another host using the address, it is quarantined and forgets the client.
        """
        if not self._exists(address):
            return
        slot = self._slots[address]
        if slot.state is not State.BOUND or slot.client != client:
            return
        if conflict:
            self._slots[address] = Slot(State.QUARANTINED, None, QUARANTINE_TICKS)
        else:
            self._slots[address] = Slot(State.FREE, client, 0)

    def advance(self, ticks: int) -> None:
        """Let time pass, never backwards, and free the addresses whose time is up."""
        self._slots = [_aged(slot, max(ticks, 0)) for slot in self._slots]

    def table(self) -> list[Slot]:
        return list(self._slots)

    def _exists(self, address: int) -> bool:
        return 0 <= address < len(self._slots)


def test_lease_and_expiry() -> None:
    server = Server([None, None])
    assert server.request(7, 0) is Reply.NOT_OFFERED
    assert server.discover(7, None) == 0
    assert server.request(8, 0) is Reply.UNAVAILABLE
    assert server.request(7, 0) is Reply.ACK
    server.advance(4)
    assert server.discover(7, 1) == 0
    assert server.table() == [Slot(State.BOUND, 7, 1), Slot(State.FREE, None, 0)]
    server.advance(1)
    assert server.discover(8, None) == 1
    assert server.discover(9, None) == 0
    assert server.discover(7, 0) is None


def test_owners_and_conflicts() -> None:
    server = Server([None, 4, None])
    assert server.discover(3, 2) == 2
    assert server.discover(4, 0) == 1
    assert server.request(4, 3) is Reply.WRONG_NETWORK
    assert server.request(4, 1) is Reply.ACK
    assert server.request(3, 2) is Reply.ACK
    server.release(4, 2, False)
    server.release(4, 1, True)
    assert server.request(4, 1) is Reply.IN_CONFLICT
    server.release(3, 2, False)
    assert server.table()[1:] == [Slot(State.QUARANTINED, None, 3), Slot(State.FREE, 3, 0)]


if __name__ == "__main__":
    test_lease_and_expiry()
    test_owners_and_conflicts()
