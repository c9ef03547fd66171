"""Keeps the privacy accounts of a statistics service. Each noisy answer tells a little about the groups it reads.

A query pays in advance for a number of rounds, and each round's answer costs every one of its groups the same
amount. Costs are whole units and simply add up. Intended property: the answers given about a group never
cost more than BUDGET in all.
"""

from typing import NamedTuple, Optional

BUDGET = 12


class Query(NamedTuple):
    groups: tuple[int, ...]
    cost: int
    rounds: int
    answered: int
    cancelled: bool


class PrivacyBudget:
    """Starts with no queries. A query is open until it is cancelled or all its rounds are answered."""

    def __init__(self) -> None:
        self._queries: list[Query] = []
        self._charged: dict[int, int] = {}

    def reserve(self, groups: list[int], cost: int, rounds: int) -> Optional[int]:
        """Charge each group for all the rounds, and return a ticket: the query's position in the ledger.

        A group that is named twice pays once. Nothing changes, and None is returned, if there is no group, if
        the cost or the number of rounds is not positive, or if some group cannot afford it.
        """
        if not groups or cost < 1 or rounds < 1:
            return None
        if any(self._charged.get(group, 0) + cost * rounds > BUDGET for group in groups):
            return None
        query = Query(tuple(groups), cost, rounds, answered=0, cancelled=False)
        self._queries.append(query)
        self._charge(query, rounds)
        return len(self._queries) - 1

    def answer(self, ticket: int) -> bool:
        """Use up a round of an open query. Return whether an answer may be given."""
        query = self._find_open(ticket)
        if query is None:
            return False
        self._queries[ticket] = query._replace(answered=query.answered + 1)
        return True

    def cancel(self, ticket: int) -> None:
        """Close an open query and give back what it still has reserved. Any other ticket is ignored."""
        query = self._find_open(ticket)
        if query is None:
            return
        self._queries[ticket] = query._replace(cancelled=True)
        self._charge(query, -query.rounds)

    def ledger(self) -> list[Query]:
        """Return every query that was accepted, oldest first, with its groups as they were given."""
        return list(self._queries)

    def _find_open(self, ticket: int) -> Optional[Query]:
        if not 0 <= ticket < len(self._queries):
            return None
        query = self._queries[ticket]
        return None if query.cancelled or query.answered >= query.rounds else query

    def _charge(self, query: Query, rounds: int) -> None:
        for group in set(query.groups):
            self._charged[group] = self._charged.get(group, 0) + query.cost * rounds


def test_rounds_run_out() -> None:
    budget = PrivacyBudget()
    assert budget.reserve([1, 2, 1], 4, 2) == 0
    assert [budget.answer(0) for _ in range(3)] == [True, True, False]
    budget.cancel(0)
    assert budget.reserve([3, 2], 5, 1) is None
    assert budget.reserve([3, 1], 2, 2) == 1
    assert budget.ledger() == [Query((1, 2, 1), 4, 2, 2, False), Query((3, 1), 2, 2, 0, False)]


def test_cancelling_frees_the_budget_once() -> None:
    budget = PrivacyBudget()
    assert budget.reserve([1], 3, 4) == 0
    assert budget.reserve([1], 1, 1) is None
    budget.cancel(0)
    budget.cancel(0)
    assert not budget.answer(0)
    assert budget.reserve([1], 13, 1) is None
    assert budget.reserve([1], 6, 2) == 1
    assert budget.answer(1)


def test_bad_requests() -> None:
    budget = PrivacyBudget()
    assert budget.reserve([], 1, 1) is None
    assert budget.reserve([1], 0, 1) is None
    assert budget.reserve([1], -1, -1) is None
    assert not budget.answer(-1)
    assert budget.ledger() == []


if __name__ == "__main__":
    test_rounds_run_out()
    test_cancelling_frees_the_budget_once()
    test_bad_requests()
