"""A server's cache of session tickets, for guests and for clients with certificates that may be revoked.

A full handshake earns a ticket. A ticket can be used once to resume the session without showing the certificate
again, and is then replaced by a fresh one. Tickets are numbered from 0 in order of issue. Cryptography is left out.

Intended property: a subject is let in only on a certificate that it has shown and that has not been revoked.
"""

from typing import NamedTuple, Optional

MAX_RENEWALS = 3


class Certificate(NamedTuple):
    subject: int
    serial: int


class Ticket(NamedTuple):
    """A guest's ticket has no subject and no serial."""

    subject: Optional[int] = None
    serial: Optional[int] = None
    renewals: int = 0
    replaces: Optional[int] = None


class Admission(NamedTuple):
    subject: Optional[int]
    ticket: int


class SessionCache:
    """Starts with no tickets and nothing revoked."""

    def __init__(self) -> None:
        self._tickets: list[Ticket] = []
        self._spent: set[int] = set()
        self._revoked: set[int] = set()

    def _admit(self, ticket: Ticket) -> Admission:
        self._tickets.append(ticket)
        return Admission(ticket.subject, len(self._tickets) - 1)

    def connect(self, certificate: Optional[Certificate]) -> Optional[Admission]:
        """Do a full handshake, as a guest if there is no certificate. Refuse a revoked one."""
        if certificate is None:
            return self._admit(Ticket())
        if certificate.serial in self._revoked:
            return None
        return self._admit(Ticket(certificate.subject, certificate.serial))

    def resume(self, number: int) -> Optional[Admission]:
        """Resume a session, unless the ticket is unknown, spent, renewed MAX_RENEWALS times or of a revoked serial."""
        if not 0 <= number < len(self._tickets) or number in self._spent:
            return None
        old = self._tickets[number]
        if old.renewals >= MAX_RENEWALS:
            return None
        if old.serial is not None and old.serial in self._revoked:
            return None
        self._spent.add(number)
        return self._admit(Ticket(old.subject, renewals=old.renewals + 1, replaces=number))

    def revoke(self, serial: int) -> None:
        """Revoke the certificates with this serial, for good."""
        self._revoked.add(serial)

    def tickets(self) -> list[Ticket]:
        """Return every ticket that has been issued, by number."""
        return list(self._tickets)


def test_revocation() -> None:
    cache = SessionCache()
    assert cache.connect(Certificate(1, 5)) == Admission(1, 0)
    assert cache.connect(Certificate(2, 6)) == Admission(2, 1)
    assert cache.tickets() == [Ticket(1, 5, 0, None), Ticket(2, 6, 0, None)]
    cache.revoke(5)
    assert cache.connect(Certificate(1, 5)) is None
    assert cache.resume(0) is None
    assert cache.resume(1) == Admission(2, 2)
    assert cache.resume(1) is None


def test_renewals_run_out() -> None:
    cache = SessionCache()
    assert cache.resume(0) is None
    assert cache.connect(None) == Admission(None, 0)
    for number in range(3):
        assert cache.resume(number) == Admission(None, number + 1)
    assert cache.resume(3) is None
    assert cache.tickets()[3] == Ticket(None, None, 3, 2)


if __name__ == "__main__":
    test_revocation()
    test_renewals_run_out()
