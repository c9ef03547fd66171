"""A server's worker thread, which takes on the identity of each client while it handles that client's request.

Users are numbers from 1, and a higher number has fewer privileges. The identities that the worker has taken on form a
stack, and it acts as the last of them, or as itself if there is none. Within a request it may step down to users with
still fewer privileges, and back, but never back past the client.

Intended property: between requests the worker holds no identity but its own, whether the last one succeeded or failed.
"""

from enum import Enum
from typing import NamedTuple

MAX_DEPTH = 3


class Reply(Enum):
    DONE = "done"
    WRONG_STATE = "wrong state"
    DENIED = "denied"
    TOO_DEEP = "too deep"


class Status(NamedTuple):
    busy: bool
    stack: list[int]
    failures: int


class Worker:
    """Starts idle, as itself."""

    def __init__(self) -> None:
        self._busy = False
        self._stack: list[int] = []
        self._failures = 0

    def begin(self, client: int) -> Reply:
        """Start a request as its client. The worker must be idle, and the client a user."""
        if self._busy:
            return Reply.WRONG_STATE
        if client < 1:
            return Reply.DENIED
        self._busy = True
        self._stack.append(client)
        return Reply.DONE

    def step_down(self, user: int) -> Reply:
        """Within a request, act as a user who has fewer privileges than every identity on the stack."""
        if not self._busy:
            return Reply.WRONG_STATE
        if any(user <= held for held in self._stack):
            return Reply.DENIED
        if len(self._stack) >= MAX_DEPTH:
            return Reply.TOO_DEEP
        self._stack.append(user)
        return Reply.DONE

    def revert(self) -> None:
        """Within a request, give up the last identity, unless it is the only one."""
        if self._busy and len(self._stack) > 1:
            self._stack.pop()

    def finish(self, succeeded: bool) -> None:
        """End the request, if there is one, and count it if it failed."""
        if not self._busy:
            return
        self._busy = False
        if succeeded:
            self._stack.clear()
        else:
            self._failures += 1
            self._stack.clear()

    def status(self) -> Status:
        """Return whether a request is in progress, the stack from its oldest identity on, and the failures so far."""
        return Status(self._busy, list(self._stack), self._failures)


def test_nested_identities() -> None:
    worker = Worker()
    assert worker.step_down(4) is Reply.WRONG_STATE
    assert worker.begin(2) is Reply.DONE
    assert [worker.step_down(user) for user in (2, 3, 5, 6)] == [Reply.DENIED, Reply.DONE, Reply.DONE, Reply.TOO_DEEP]
    worker.revert()
    assert worker.status() == Status(True, [2, 3], 0)
    worker.finish(True)
    assert worker.status() == Status(False, [], 0)


def test_failed_request() -> None:
    worker = Worker()
    assert [worker.begin(client) for client in (0, 1, 2)] == [Reply.DENIED, Reply.DONE, Reply.WRONG_STATE]
    worker.revert()
    assert worker.status() == Status(True, [1], 0)
    worker.finish(False)
    worker.finish(False)
    assert worker.status() == Status(False, [], 1)


if __name__ == "__main__":
    test_nested_identities()
    test_failed_request()
