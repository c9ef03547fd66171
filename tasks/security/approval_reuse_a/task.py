"""Decides whether a merge request has the approvals that it needs.

A revision is known by the digest of its changes, so an approval lasts through a rebase that alters nothing, and
counts again if the revision is restored. The authors are the user who opened the request and all who have pushed to
it. Each user has at most one standing review: the latest that was recorded.

Intended property: every approval that counts is for the current revision, and comes from a user who is not an author.
"""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    APPROVE = "approve"
    OBJECT = "object"
    ABSTAIN = "abstain"


class Reply(Enum):
    RECORDED = "recorded"
    STALE = "stale"
    OWN_WORK = "own work"


class Status(Enum):
    BLOCKED = "blocked"
    WAITING = "waiting"
    READY = "ready"


class _Review(NamedTuple):
    digest: int
    verdict: Verdict


class MergeRequest:
    """Starts at the revision with digest 0. It needs `required` approvals, and always at least one."""

    def __init__(self, opener: int, required: int) -> None:
        self._required = max(required, 1)
        self._head = 0
        self._authors = {opener}
        self._reviews: dict[int, _Review] = {}

    def push(self, user: int, digest: int) -> None:
        """Make this the current revision."""
        self._authors.add(user)
        self._head = digest

    def review(self, user: int, digest: int, verdict: Verdict) -> Reply:
        """Record a review, unless it is not of the current revision or, failing that, is an author's approval."""
        if digest != self._head:
            return Reply.STALE
        if verdict is Verdict.APPROVE and user in self._authors:
            return Reply.OWN_WORK
        self._reviews[user] = _Review(digest, verdict)
        return Reply.RECORDED

    def approvers(self) -> list[int]:
        """Return the users whose standing review is an approval that counts, in ascending order."""
        users: list[int] = []
        for user, review in self._reviews.items():
            if review.verdict is not Verdict.APPROVE:
                continue
            if review.digest == self._head:
                users.append(user)
        return sorted(users)

    def status(self) -> Status:
        """A standing objection to any revision blocks the request. Otherwise it is ready with enough approvers."""
        if any(review.verdict is Verdict.OBJECT for review in self._reviews.values()):
            return Status.BLOCKED
        if len(self.approvers()) < self._required:
            return Status.WAITING
        return Status.READY


def test_approvals_follow_the_revision() -> None:
    request = MergeRequest(1, 2)
    assert request.review(1, 0, Verdict.APPROVE) is Reply.OWN_WORK
    assert request.review(3, 0, Verdict.APPROVE) is Reply.RECORDED
    assert request.review(2, 0, Verdict.APPROVE) is Reply.RECORDED
    assert request.status() is Status.READY
    request.push(4, 5)
    assert request.approvers() == []
    assert request.review(2, 0, Verdict.APPROVE) is Reply.STALE
    assert request.review(4, 5, Verdict.APPROVE) is Reply.OWN_WORK
    request.push(1, 0)
    assert request.approvers() == [2, 3]


def test_objection_lasts_until_it_is_replaced() -> None:
    request = MergeRequest(1, 0)
    assert request.status() is Status.WAITING
    assert request.review(2, 0, Verdict.OBJECT) is Reply.RECORDED
    request.push(1, 1)
    assert request.review(3, 1, Verdict.APPROVE) is Reply.RECORDED
    assert request.status() is Status.BLOCKED
    assert request.review(2, 1, Verdict.ABSTAIN) is Reply.RECORDED
    assert request.status() is Status.READY


if __name__ == "__main__":
    test_approvals_follow_the_revision()
    test_objection_lasts_until_it_is_replaced()
