"""Decides whether a nested query may run, from the most rows that it could fetch.

A query is given as the paths from its root to its leaves. Each step follows a relation from every row of the step
before it, and puts one page of related rows into the response under an alias. The server makes one fetch for each
distinct non-empty prefix of these paths, so paths that begin with equal steps share those fetches.

Intended property: whatever the database holds, an admitted query fetches no more rows than the budget.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_PATHS = 6
MAX_STEPS = 6
MAX_DEPTH = 3
DEFAULT_PAGE = 3
MAX_PAGE = 5


class Relation(Enum):
    AUTHOR = "author"
    POSTS = "posts"
    COMMENTS = "comments"


class Verdict(Enum):
    ADMITTED = "admitted"
    TOO_DEEP = "too deep"
    OVER_BUDGET = "over budget"


@dataclass(frozen=True)
class Step:
    alias: str
    relation: Relation
    first: Optional[int]


class Fetch(NamedTuple):
    path: list[Step]
    rows: int


class Review(NamedTuple):
    verdict: Verdict
    fetches: list[Fetch]


def pre(query: list[list[Step]], budget: int) -> bool:
    return len(query) <= MAX_PATHS and all(len(path) <= MAX_STEPS for path in query)


def _page(step: Step) -> int:
    """Return the most rows that the step gives for one row before it."""
    if step.relation is Relation.AUTHOR:
        return 1
    if step.first is None:
        return DEFAULT_PAGE
    return max(0, min(step.first, MAX_PAGE))


def _identity(path: list[Step]) -> tuple[object, ...]:
    return tuple((step.alias, step.relation, step.first) for step in path)


def _fetches(query: list[list[Step]]) -> list[Fetch]:
    seen: set[tuple[object, ...]] = set()
    fetches: list[Fetch] = []
    for path in query:
        rows = 1
        for depth, step in enumerate(path, 1):
            rows *= _page(step)
            identity = _identity(path[:depth])
            if identity not in seen:
                seen.add(identity)
                fetches.append(Fetch(path[:depth], rows))
    return fetches


def review_query(query: list[list[Step]], budget: int) -> Review:
    """Return the verdict, and the fetches in order of first mention, each with the most rows that it can give.

    A path of more than MAX_DEPTH steps makes the query too deep, whatever it costs. Any other query is admitted
    if the rows of its fetches add up to at most the budget.
    """
    fetches = _fetches(query)
    if any(len(path) > MAX_DEPTH for path in query):
        return Review(Verdict.TOO_DEEP, fetches)
    if sum(fetch.rows for fetch in fetches) > budget:
        return Review(Verdict.OVER_BUDGET, fetches)
    return Review(Verdict.ADMITTED, fetches)


def check(candidate: Callable[[list[list[Step]], int], Review]) -> bool:
    posts, author = Step("p", Relation.POSTS, 4), Step("a", Relation.AUTHOR, 9)
    comments = Step("c", Relation.COMMENTS, None)
    assert candidate([], 0) == Review(Verdict.ADMITTED, [])
    shared = [Fetch([posts], 4), Fetch([posts, comments], 12), Fetch([posts, author], 4)]
    assert candidate([[posts, comments], [posts, author], [posts]], 20) == Review(Verdict.ADMITTED, shared)
    assert candidate([[posts, comments], [posts, author]], 19) == Review(Verdict.OVER_BUDGET, shared)
    many, none = Step("m", Relation.POSTS, 50), Step("n", Relation.POSTS, -2)
    clamped = [Fetch([many], 5), Fetch([none], 0), Fetch([none, comments], 0)]
    assert candidate([[many], [none, comments]], 5) == Review(Verdict.ADMITTED, clamped)
    assert candidate([[author] * 3], 3).verdict is Verdict.ADMITTED
    assert candidate([[author] * 4], 9).verdict is Verdict.TOO_DEEP
    return True


if __name__ == "__main__":
    assert check(review_query)
