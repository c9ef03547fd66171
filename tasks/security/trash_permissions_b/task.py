"""Keeps track of who may open the documents in one user's drive. Every number names a document.

A document in the trash is closed to all but the owner, who may only view it. It cannot be shared there, and its
shares are set aside until it is restored.

Intended property: a user other than the owner can open a document only if it has been shared with that user, and
has not been unshared since.
"""

from enum import Enum


class Access(Enum):
    NONE = "none"
    VIEW = "view"
    EDIT = "edit"


class Reply(Enum):
    SHARED = "shared"
    IS_OWNER = "is owner"
    IN_TRASH = "in trash"


class Drive:
    """Starts with nothing shared and an empty trash. A suspended user, even the owner, can open nothing."""

    def __init__(self, owner: int, suspended: list[int]) -> None:
        self._owner = owner
        self._suspended = set(suspended)
        self._shares: dict[int, dict[int, Access]] = {}
        self._trash: dict[int, dict[int, Access]] = {}

    def share(self, document: int, user: int, may_edit: bool) -> Reply:
        """Set the user's access, unless the user is the owner or, failing that, the document is in the trash."""
        if user == self._owner:
            return Reply.IS_OWNER
        if document in self._trash:
            return Reply.IN_TRASH
        shares = self._shares.setdefault(document, {})
        shares[user] = Access.EDIT if may_edit else Access.VIEW
        return Reply.SHARED

    def unshare(self, document: int, user: int) -> None:
        """Take away the user's share, if there is one."""
        shares = self._shares.get(document, {})
        if user in shares:
            del shares[user]

    def trash(self, document: int) -> bool:
        """Move the document to the trash, and say whether it was outside."""
        if document in self._trash:
            return False
        self._trash[document] = self._shares.pop(document, {})
        return True

    def restore(self, document: int) -> bool:
        """Bring the document back with its shares, and say whether it was in the trash."""
        if document not in self._trash:
            return False
        self._shares[document] = self._trash.pop(document)
        return True

    def access(self, document: int, user: int) -> Access:
        """Return what the user may now do. Outside the trash, the owner needs no share to edit."""
        if user in self._suspended:
            return Access.NONE
        if user == self._owner:
            return Access.VIEW if document in self._trash else Access.EDIT
        return self._shares.get(document, {}).get(user, Access.NONE)


def test_share_and_unshare() -> None:
    drive = Drive(1, [4])
    assert drive.share(5, 4, True) is Reply.SHARED
    assert drive.access(5, 4) is Access.NONE
    assert drive.share(5, 1, False) is Reply.IS_OWNER
    assert drive.access(5, 1) is Access.EDIT
    assert drive.share(5, 2, True) is Reply.SHARED
    assert drive.share(5, 2, False) is Reply.SHARED
    assert drive.access(5, 2) is Access.VIEW
    assert drive.access(6, 2) is Access.NONE
    drive.unshare(5, 2)
    assert drive.access(5, 2) is Access.NONE


def test_shares_come_back_from_the_trash() -> None:
    drive = Drive(1, [])
    assert drive.share(5, 2, True) is Reply.SHARED
    assert drive.trash(5)
    assert not drive.trash(5)
    assert drive.share(5, 3, True) is Reply.IN_TRASH
    assert (drive.access(5, 1), drive.access(5, 2)) == (Access.VIEW, Access.NONE)
    assert drive.restore(5)
    assert not drive.restore(5)
    assert (drive.access(5, 2), drive.access(5, 3)) == (Access.EDIT, Access.NONE)


if __name__ == "__main__":
    test_share_and_unshare()
    test_shares_come_back_from_the_trash()
