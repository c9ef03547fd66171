"""Keeps the members of a shared workspace, their roles, and the invitations that they have sent.

A guest has at most one open invitation. It stays open until it is accepted, replaced by a newer one, or withdrawn
because its inviter has lost the role that it offers. A withdrawn invitation does not come back.

Intended property: accepting an invitation never gives a role above the one that its inviter holds at that moment.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Optional


class Role(Enum):
    """From lowest to highest. Anyone who is not a member is an outsider."""

    OUTSIDER = 0
    VIEWER = 1
    EDITOR = 2
    ADMIN = 3


@dataclass(frozen=True)
class Invitation:
    inviter: int
    guest: int
    role: Role


def _above(role: Role, other: Role) -> bool:
    return role.value > other.value


class Workspace:
    """Starts with the founder as its admin and only member. Users are known by number."""

    def __init__(self, founder: int) -> None:
        self._roles = {founder: Role.ADMIN}
        self._open: dict[int, Invitation] = {}

    def role_of(self, user: int) -> Role:
        """Return the role that the user was last given."""
        return self._roles.get(user, Role.OUTSIDER)

    def pending(self, guest: int) -> Optional[Invitation]:
        """Return the guest's open invitation, if there is one."""
        return self._open.get(guest)

    def invite(self, inviter: int, guest: int, role: Role) -> bool:
        """Offer an outsider a member's role no higher than the inviter's own. Return whether the offer was made."""
        if role is Role.OUTSIDER or _above(role, self.role_of(inviter)):
            return False
        if self.role_of(guest) is not Role.OUTSIDER:
            return False
        self._open[guest] = Invitation(inviter, guest, role)
        return True

    def accept(self, guest: int) -> Optional[Role]:
        """Use up the guest's open invitation, if there is one, and return the role that it gives."""
        invitation = self._open.pop(guest, None)
        if invitation is None:
            return None
        self._roles[guest] = invitation.role
        return invitation.role

    def change_role(self, actor: int, member: int, role: Role) -> bool:
        """Give a member a role no higher than the actor's own, and return whether that was allowed.

        Members may change their own role and that of any member below them. The role of outsider removes a member.
        """
        own, current = self.role_of(actor), self.role_of(member)
        if current is Role.OUTSIDER or _above(role, own):
            return False
        if actor != member and not _above(own, current):
            return False
        if role is Role.OUTSIDER:
            del self._roles[member]
        else:
            self._roles[member] = role
        self._withdraw_invitations(member)
        return True

    def _withdraw_invitations(self, inviter: int) -> None:
        for invitation in list(self._open.values()):
            if invitation.inviter == inviter and _above(invitation.role, self.role_of(inviter)):
                del self._open[invitation.guest]


def test_invitations() -> None:
    workspace = Workspace(1)
    assert workspace.invite(1, 2, Role.VIEWER)
    assert workspace.invite(1, 2, Role.EDITOR)
    assert workspace.pending(2) == Invitation(1, 2, Role.EDITOR)
    assert not workspace.invite(2, 3, Role.VIEWER)
    assert workspace.accept(2) is Role.EDITOR
    assert workspace.accept(2) is None
    assert not workspace.invite(2, 3, Role.ADMIN)
    assert not workspace.invite(2, 3, Role.OUTSIDER)
    assert not workspace.invite(2, 1, Role.VIEWER)
    assert workspace.role_of(2) is Role.EDITOR


def test_role_changes() -> None:
    workspace = Workspace(1)
    assert workspace.invite(1, 2, Role.EDITOR)
    assert not workspace.change_role(1, 2, Role.VIEWER)
    assert workspace.accept(2) is Role.EDITOR
    assert not workspace.change_role(2, 2, Role.ADMIN)
    assert not workspace.change_role(2, 1, Role.VIEWER)
    assert workspace.invite(2, 3, Role.VIEWER)
    assert workspace.change_role(2, 2, Role.VIEWER)
    assert workspace.pending(3) == Invitation(2, 3, Role.VIEWER)
    assert workspace.change_role(1, 2, Role.OUTSIDER)
    assert workspace.accept(3) is None
    assert workspace.role_of(2) is Role.OUTSIDER


if __name__ == "__main__":
    test_invitations()
    test_role_changes()
