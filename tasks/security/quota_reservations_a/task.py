"""Accounts for the uploads of one customer under a storage quota. Sizes are in blocks.

An upload reserves space before it starts, and then is either committed or cancelled. Committed data is kept for good.
The space that is available is the limit less the sizes of all uploads, and is never negative.

Intended property: the sizes of all the commits that were accepted add up to no more than the limit.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional

MAX_RESERVED = 3


class Stage(Enum):
    RESERVED = "reserved"
    COMMITTED = "committed"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Upload:
    """`size` is the space that was reserved, the space that was committed, or 0 once cancelled."""

    stage: Stage
    size: int


def pre_Quota(limit: int) -> bool:
    return limit >= 0


class Quota:
    """Starts with no uploads. A call that is refused changes nothing."""

    def __init__(self, limit: int) -> None:
        self._available = limit
        self._uploads: list[Upload] = []

    def available(self) -> int:
        """Return the space that no upload takes."""
        return self._available

    def upload(self, ticket: int) -> Optional[Upload]:
        """Describe an upload as the latest accepted call left it, if its ticket has been issued."""
        if not 0 <= ticket < len(self._uploads):
            return None
        return self._uploads[ticket]

    def reserve(self, size: int) -> Optional[int]:
        """Set a positive amount of the available space aside, and return a ticket. Tickets count up from 0.

        At most MAX_RESERVED uploads may be at the reserved stage at once.
        """
        if not 0 < size <= self._available:
            return None
        if sum(upload.stage is Stage.RESERVED for upload in self._uploads) >= MAX_RESERVED:
            return None
        self._available -= size
        self._uploads.append(Upload(Stage.RESERVED, size))
        return len(self._uploads) - 1

    def commit(self, ticket: int, size: int) -> bool:
        """Store from 0 blocks up to the size of a reservation, and free the rest. Return whether that was accepted."""
        upload = self.upload(ticket)
        if upload is None or upload.stage is not Stage.RESERVED:
            return False
        if not 0 <= size <= upload.size:
            return False
        self._settle(ticket, Upload(Stage.COMMITTED, size))
        return True

    def cancel(self, ticket: int) -> bool:
        """Give up a reservation and free its space. Return whether that was accepted."""
        upload = self.upload(ticket)
        if upload is None or upload.stage is Stage.CANCELLED:
            return False
        self._settle(ticket, Upload(Stage.CANCELLED, 0))
        return True

    def _settle(self, ticket: int, outcome: Upload) -> None:
        self._available += self._uploads[ticket].size - outcome.size
        self._uploads[ticket] = outcome


def test_commit() -> None:
    quota = Quota(10)
    assert quota.reserve(6) == 0
    assert quota.reserve(5) is None
    assert not quota.commit(0, 7)
    assert quota.commit(0, 4)
    assert not quota.commit(0, 2)
    assert quota.upload(0) == Upload(Stage.COMMITTED, 4)
    assert quota.available() == 6
    assert quota.reserve(6) == 1


def test_cancel() -> None:
    quota = Quota(8)
    assert quota.reserve(0) is None
    assert [quota.reserve(2) for _ in range(4)] == [0, 1, 2, None]
    assert quota.cancel(1)
    assert not quota.cancel(1)
    assert not quota.cancel(3)
    assert not quota.commit(1, 0)
    assert quota.upload(1) == Upload(Stage.CANCELLED, 0)
    assert quota.upload(-1) is None
    assert quota.reserve(4) == 3
    assert quota.available() == 0


if __name__ == "__main__":
    test_commit()
    test_cancel()
