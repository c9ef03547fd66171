"""Row-level security for a table that several tenants share, read one page at a time.

A user sees a row of their own tenant if they own it or some permissive policy passes it, provided that every
restrictive policy passes it too. Only the policies that apply to the user count. Each tenant numbers its own users.

Intended property: neither a page nor its cursor points to a row of another tenant.
"""

from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

MAX_ROWS = 16
MAX_PAGE = 3


class Row(NamedTuple):
    tenant: int
    owner: int
    level: Optional[int]


@dataclass(frozen=True)
class User:
    tenant: int
    number: int
    roles: list[int]


@dataclass(frozen=True)
class Policy:
    """Applies to those who have its role, or to all if it has none.

    It passes the rows up to its ceiling, and every row if it has none. A row without a level is under no ceiling.
    """

    restrictive: bool
    role: Optional[int]
    ceiling: Optional[int]


class Page(NamedTuple):
    positions: list[int]
    cursor: Optional[int]


def pre(rows: list[Row], policies: list[Policy], user: User, start: int, size: int) -> bool:
    return len(rows) <= MAX_ROWS


def _passes(policy: Policy, row: Row) -> bool:
    if policy.ceiling is None:
        return True
    return row.level is not None and row.level <= policy.ceiling


def _visible(row: Row, policies: list[Policy], user: User) -> bool:
    granted = False
    for policy in policies:
        if policy.role is not None and policy.role not in user.roles:
            continue
        if not policy.restrictive:
            granted = granted or _passes(policy, row)
        elif not _passes(policy, row):
            return False
    return row.tenant == user.tenant and granted or row.owner == user.number


def select_page(rows: list[Row], policies: list[Policy], user: User, start: int, size: int) -> Page:
    """Return the positions of the first `size` rows that the user sees at or after `start`, in ascending order.

    The size is first brought within 1 to MAX_PAGE. The cursor is the next position that the user sees, if any.
    """
    size = min(max(size, 1), MAX_PAGE)
    positions: list[int] = []
    for position, row in enumerate(rows):
        if position < start or not _visible(row, policies, user):
            continue
        if len(positions) == size:
            return Page(positions, position)
        positions.append(position)
    return Page(positions, None)


def check(candidate: Callable[[list[Row], list[Policy], User, int, int], Page]) -> bool:
    user = User(1, 7, [2])
    rows = [Row(1, 7, 5), Row(2, 8, 0), Row(1, 8, 1), Row(1, 8, None), Row(1, 9, 3), Row(1, 7, None)]
    everything = Policy(False, None, None)
    assert candidate([], [everything], user, 0, 2) == Page([], None)
    assert candidate(rows, [], user, 0, 2) == Page([0, 5], None)
    assert candidate(rows, [everything], user, -1, 9) == Page([0, 2, 3], 4)
    assert candidate(rows, [everything], user, 4, 0) == Page([4], 5)
    assert candidate(rows, [Policy(False, 2, 1), Policy(False, 3, None)], user, 0, 3) == Page([0, 2, 5], None)
    assert candidate(rows, [everything, Policy(True, 2, 3)], user, 0, 3) == Page([2, 4], None)
    assert candidate(rows, [Policy(True, 4, 0)], user, 1, 3) == Page([5], None)
    return True


if __name__ == "__main__":
    assert check(select_page)
