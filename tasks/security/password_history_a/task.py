"""Applies a run of password changes to one account, under a policy on strength, minimum age and history.

The minimum age keeps a user from cycling through the history in one sitting to get a favourite password
back. Passwords stand for their hashes in this model. Intended property: a new password is never the one it
replaces, nor any of the `depth` passwords that the account had before that one.
"""

from collections import deque
from enum import Enum
from typing import Callable, NamedTuple

MAX_CHANGES = 16
MAX_DEPTH = 8


class Verdict(Enum):
    ACCEPTED = "accepted"
    WEAK = "weak"
    TOO_SOON = "too_soon"
    REUSED = "reused"


class Policy(NamedTuple):
    min_length: int
    min_age: int
    depth: int


class Change(NamedTuple):
    """A change is `forced` if an administrator demanded it. Days need not be in order."""

    day: int
    password: str
    forced: bool


class Outcome(NamedTuple):
    """A verdict on each change, and the history that the next would be checked against, newest first."""

    verdicts: list[Verdict]
    remembered: list[str]


def pre(policy: Policy, initial: str, changes: list[Change]) -> bool:
    return 0 <= policy.depth <= MAX_DEPTH and len(changes) <= MAX_CHANGES


def _is_weak(policy: Policy, password: str) -> bool:
    """A password must be long enough, and have some character that is not an ASCII digit."""
    return len(password) < policy.min_length or all("0" <= char <= "9" for char in password)


def _judge(policy: Policy, current: Change, remembered: deque[str], change: Change) -> Verdict:
    if _is_weak(policy, change.password):
        return Verdict.WEAK
    if not change.forced and change.day - current.day < policy.min_age:
        return Verdict.TOO_SOON
    if change.password in remembered:
        return Verdict.REUSED
    return Verdict.ACCEPTED


def apply_changes(policy: Policy, initial: str, changes: list[Change]) -> Outcome:
    """Try the changes in turn on an account whose password was set to `initial` on day 0.

    A change is refused for the first of these that holds: the password is weak, the current one is younger
    than the minimum age and the change is not forced, the password is in the history.
    """
    current = Change(0, initial, forced=False)
    remembered = deque([initial], maxlen=policy.depth + 1)
    verdicts = []
    for change in changes:
        verdict = _judge(policy, current, remembered, change)
        verdicts.append(verdict)
        if verdict is Verdict.ACCEPTED:
            current = change
            remembered.appendleft(current.password)
    return Outcome(verdicts, list(remembered))


def check(candidate: Callable[[Policy, str, list[Change]], Outcome]) -> bool:
    accepted, reused = Verdict.ACCEPTED, Verdict.REUSED
    policy = Policy(min_length=3, min_age=2, depth=1)
    assert candidate(policy, "oak", []) == Outcome([], ["oak"])
    cycle = [Change(2, "elm", False), Change(4, "ash", False), Change(6, "oak", False)]
    assert candidate(policy, "oak", cycle) == Outcome([accepted] * 3, ["oak", "ash"])
    back = [Change(2, "elm", False), Change(4, "oak", False), Change(4, "ash", False)]
    assert candidate(policy, "oak", back) == Outcome([accepted, reused, accepted], ["ash", "elm"])
    hasty = [Change(1, "oak", False), Change(1, "oak", True), Change(1, "elm", True)]
    assert candidate(policy, "oak", hasty) == Outcome([Verdict.TOO_SOON, reused, accepted], ["elm", "oak"])
    weak = [Change(0, "ab", False), Change(5, "1234", True), Change(5, "12a", False)]
    assert candidate(policy, "oak", weak) == Outcome([Verdict.WEAK, Verdict.WEAK, accepted], ["12a", "oak"])
    assert candidate(Policy(0, 0, 0), "oak", back) == Outcome([accepted] * 3, ["ash"])
    return True


if __name__ == "__main__":
    assert check(apply_changes)
