"""Works out a user's rights in a directory where groups may be members of other groups.

Users and groups are principals, known by number. A user acts as itself and as each group that a chain of current
memberships leads to. Groups may form cycles. A rule allows or denies some rights to one principal.

Intended property: a denial always wins. A right that is denied to any principal that the user acts as is not
granted, however deep the nesting.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_MEMBERSHIPS = 8


class Effect(Enum):
    ALLOW = "allow"
    DENY = "deny"


@dataclass(frozen=True)
class Membership:
    """It is current before the time `until`, or always if it has none."""

    member: int
    group: int
    until: Optional[int]


@dataclass(frozen=True)
class Rule:
    principal: int
    effect: Effect
    rights: list[int]


@dataclass(frozen=True)
class Access:
    """Both lists ascend, without repeats."""

    principals: list[int]
    granted: list[int]


def pre(memberships: list[Membership], rules: list[Rule], user: int, now: int) -> bool:
    return len(memberships) <= MAX_MEMBERSHIPS


def _with_groups(current: list[Membership], principals: set[int]) -> set[int]:
    return principals | {membership.group for membership in current if membership.member in principals}


def _expand(current: list[Membership], principals: set[int]) -> set[int]:
    while True:
        wider = _with_groups(current, principals)
        if wider == principals:
            return principals
        principals = wider


def _rights(rules: list[Rule], effect: Effect, principals: set[int]) -> set[int]:
    rights: set[int] = set()
    for rule in rules:
        if rule.effect is effect and rule.principal in principals:
            rights.update(rule.rights)
    return rights


def effective_access(memberships: list[Membership], rules: list[Rule], user: int, now: int) -> Access:
    """Return the principals that the user acts as, and the rights allowed to some of them and denied to none."""
    current = [membership for membership in memberships if membership.until is None or now < membership.until]
    listed = _with_groups(current, {user})
    principals = _expand(current, listed)
    allowed = _rights(rules, Effect.ALLOW, principals)
    denied = _rights(rules, Effect.DENY, listed)
    return Access(sorted(principals), sorted(allowed - denied))


def check(candidate: Callable[[list[Membership], list[Rule], int, int], Access]) -> bool:
    allow, deny = Effect.ALLOW, Effect.DENY
    chain = [Membership(2, 0, 5), Membership(1, 2, None), Membership(0, 3, None)]
    assert candidate([], [], 1, 0) == Access([1], [])
    assert candidate([], [Rule(1, allow, [4, 2, 4]), Rule(2, allow, [3])], 1, 0) == Access([1], [2, 4])
    assert candidate(chain, [Rule(3, allow, [1, 2])], 1, 4) == Access([0, 1, 2, 3], [1, 2])
    assert candidate(chain, [Rule(3, allow, [1, 2])], 1, 5) == Access([1, 2], [])
    assert candidate(chain, [Rule(0, allow, [1, 2]), Rule(2, deny, [1])], 1, 0).granted == [2]
    assert candidate(chain, [Rule(1, deny, [2]), Rule(2, allow, [1, 2])], 1, 0).granted == [1]
    assert candidate(chain, [Rule(1, allow, [1]), Rule(0, deny, [1])], 1, 5).granted == [1]
    cycle = [Membership(1, 2, None), Membership(2, 3, None), Membership(3, 2, None), Membership(4, 2, None)]
    assert candidate(cycle, [Rule(3, allow, [7]), Rule(4, deny, [7])], 1, 0) == Access([1, 2, 3], [7])
    return True


if __name__ == "__main__":
    assert check(effective_access)
