"""A kernel's table of capabilities. Each is created afresh or derived from another, with no more rights than it.

Handles are given out in order from 0, and are never used again.
Intended property: a derived capability is in the table only while its parent is, and has no right that the parent
lacks. So revoking a capability takes away everything that was derived from it, in any number of steps.
"""

from typing import NamedTuple, Optional


class Rights(NamedTuple):
    read: bool
    write: bool
    grant: bool


class Capability(NamedTuple):
    handle: int
    parent: Optional[int]
    rights: Rights


class Snapshot(NamedTuple):
    next_handle: int
    live: list[Capability]


def _within(rights: Rights, limit: Rights) -> bool:
    return all(allowed or not wanted for wanted, allowed in zip(rights, limit))


class CapabilityTable:
    """Starts empty."""

    def __init__(self) -> None:
        self._next_handle = 0
        self._live: dict[int, Capability] = {}

    def _issue(self, parent: Optional[int], rights: Rights) -> int:
        handle = self._next_handle
        self._next_handle += 1
        self._live[handle] = Capability(handle, parent, rights)
        return handle

    def create(self) -> int:
        """Return the handle of a new capability that has all rights and no parent."""
        return self._issue(None, Rights(True, True, True))

    def derive(self, parent: int, rights: Rights) -> Optional[int]:
        """Return a new child's handle, if the parent is in the table with the grant right and all those asked for."""
        source = self._live.get(parent)
        if source is None or not source.rights.grant:
            return None
        if not _within(rights, source.rights):
            return None
        return self._issue(parent, rights)

    def revoke(self, handle: int) -> list[int]:
        """Remove the capability and those derived from it. Return the removed handles in ascending order."""
        removed: list[int] = []
        for capability in self._live.values():
            if capability.handle == handle or capability.parent in removed:
                removed.append(capability.handle)
        for gone in removed:
            del self._live[gone]
        return removed

    def snapshot(self) -> Snapshot:
        """Return the next handle, and the capabilities in ascending order of handle."""
        return Snapshot(self._next_handle, list(self._live.values()))


def test_derive() -> None:
    table = CapabilityTable()
    share, view = Rights(True, False, True), Rights(True, False, False)
    assert table.derive(0, view) is None
    assert table.create() == 0
    assert table.derive(0, share) == 1
    assert table.derive(1, Rights(True, True, False)) is None
    assert table.derive(1, view) == 2
    assert table.derive(2, view) is None
    assert table.revoke(1) == [1, 2]
    assert table.snapshot() == Snapshot(3, [Capability(0, None, Rights(True, True, True))])


def test_revoke() -> None:
    table = CapabilityTable()
    view = Rights(True, False, False)
    assert (table.create(), table.create()) == (0, 1)
    assert (table.derive(0, view), table.derive(1, view)) == (2, 3)
    assert table.revoke(0) == [0, 2]
    assert table.revoke(0) == []
    assert table.revoke(3) == [3]
    assert table.derive(0, view) is None
    assert table.create() == 4


if __name__ == "__main__":
    test_derive()
    test_revoke()
