"""The table by which one virtual machine lends frames of its memory to other domains, in the manner of Xen's grants.

A grant names the one domain that may map the frame, and says whether it may write. A read-only grant is never mapped
for writing. While a grant is mapped it stays in its place with the same terms, so that the frame is not reused.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Optional

TABLE_SIZE = 3
MAX_MAPPINGS = 2


class Result(Enum):
    OK = "ok"
    NO_GRANT = "no grant"
    WRONG_DOMAIN = "wrong domain"
    CLOSING = "closing"
    READ_ONLY = "read only"
    TOO_MANY = "too many"
    BUSY = "busy"


@dataclass(frozen=True)
class Terms:
    domain: int
    frame: int
    writable: bool


@dataclass(frozen=True)
class Grant:
    terms: Terms
    readers: int
    writers: int
    closing: bool


def _conflict(old: Terms, new: Terms) -> bool:
    """A frame may be in several grants only if all of them are read-only."""
    if old.frame != new.frame:
        return False
    return old.writable or new.writable


def _refusal(grant: Grant, domain: int, write: bool) -> Optional[Result]:
    if grant.terms.domain != domain:
        return Result.WRONG_DOMAIN
    if grant.closing:
        return Result.CLOSING
    if write and not grant.terms.writable:
        return Result.READ_ONLY
    if grant.readers + grant.writers >= MAX_MAPPINGS:
        return Result.TOO_MANY
    return None


class GrantTable:
    """Starts empty. A reference is a position in the table."""

    def __init__(self) -> None:
        self._slots: list[Optional[Grant]] = [None] * TABLE_SIZE

    def _lookup(self, reference: int) -> Optional[Grant]:
        if 0 <= reference < TABLE_SIZE:
            return self._slots[reference]
        return None

    def grant(self, domain: int, frame: int, writable: bool) -> Optional[int]:
        """Enter a grant in the lowest free place and return it, or None if there is none or another grant conflicts."""
        terms = Terms(domain, frame, writable)
        for other in self._slots:
            if other is not None and _conflict(other.terms, terms):
                return None
        for reference, slot in enumerate(self._slots):
            if slot is None:
                self._slots[reference] = Grant(terms, 0, 0, False)
                return reference
        return None

    def attach(self, domain: int, reference: int, write: bool) -> Result:
        """Map a granted frame into the domain, or give the first reason against it."""
        grant = self._lookup(reference)
        if grant is None:
            return Result.NO_GRANT
        refusal = _refusal(grant, domain, write)
        if refusal is not None:
            return refusal
        if write:
            self._slots[reference] = replace(grant, writers=grant.writers + 1)
        else:
            self._slots[reference] = replace(grant, readers=grant.readers + 1)
        return Result.OK

    def detach(self, domain: int, reference: int, write: bool) -> None:
        """Undo one of the domain's mappings of this kind, if it has one."""
        grant = self._lookup(reference)
        if grant is None or grant.terms.domain != domain:
            return
        if write:
            self._slots[reference] = replace(grant, writers=max(grant.writers - 1, 0))
        else:
            self._slots[reference] = replace(grant, readers=max(grant.readers - 1, 0))

    def end_access(self, reference: int) -> Result:
        """Remove a grant. One that is mapped stays, but is closed to new mappings, and the owner must ask again."""
        grant = self._lookup(reference)
        if grant is None:
            return Result.NO_GRANT
        if grant.readers + grant.writers > 0:
            self._slots[reference] = replace(grant, closing=True)
            return Result.BUSY
        self._slots[reference] = None
        return Result.OK

    def slots(self) -> list[Optional[Grant]]:
        """Return the table, with None in each free place."""
        return list(self._slots)


def test_a_mapped_grant_stays() -> None:
    table = GrantTable()
    assert table.grant(1, 7, True) == 0
    assert table.grant(2, 7, False) is None
    assert table.attach(2, 0, False) is Result.WRONG_DOMAIN
    assert [table.attach(1, 0, write) for write in (True, False, False)] == [Result.OK, Result.OK, Result.TOO_MANY]
    table.detach(1, 0, False)
    assert table.end_access(0) is Result.BUSY
    assert table.attach(1, 0, False) is Result.CLOSING
    assert table.slots() == [Grant(Terms(1, 7, True), 0, 1, True), None, None]
    table.detach(1, 0, True)
    assert [table.end_access(0), table.end_access(0)] == [Result.OK, Result.NO_GRANT]


def test_read_only_grants_share_a_frame() -> None:
    table = GrantTable()
    assert [table.grant(domain, 5, False) for domain in range(4)] == [0, 1, 2, None]
    assert table.attach(1, 1, True) is Result.READ_ONLY
    assert table.attach(1, -1, False) is Result.NO_GRANT
    table.end_access(1)
    assert table.grant(3, 6, True) == 1


if __name__ == "__main__":
    test_a_mapped_grant_stays()
    test_read_only_grants_share_a_frame()
