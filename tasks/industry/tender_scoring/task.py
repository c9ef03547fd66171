"""Evaluates the bids in a public tender by price and quality. Bids are known by their positions.

A bid is compliant if none of the first six statuses applies to it. A compliant bid is abnormally low if there are at
least two other compliant bids and its price is under three quarters of their mean. It is then excluded, unless the
bidder has justified the price. The remaining bids are ranked, and only those count toward the lowest price.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, Optional

MAX_BIDS = 8
MAX_MARK = 5
FULL_PRICE_POINTS = 10


class Status(Enum):
    """A bid has the first of these that applies."""

    DEBARRED = "debarred"
    LATE = "late"
    NO_PRICE = "no_price"
    OVER_BUDGET = "over_budget"
    NO_MARKS = "no_marks"
    POOR_QUALITY = "poor_quality"
    ABNORMALLY_LOW = "abnormally_low"
    RANKED = "ranked"


@dataclass(frozen=True)
class Bid:
    """Its quality is the sum of its marks, each of which is first brought within 0 to MAX_MARK."""

    price: int
    marks: list[int]
    received: int
    debarred: bool
    justified: bool


@dataclass(frozen=True)
class Rules:
    """A bid may be exactly at the deadline, at the budget, if there is one, and at the least quality."""

    deadline: int
    budget: Optional[int]
    least_quality: int
    price_weight: int
    quality_weight: int


@dataclass(frozen=True)
class Score:
    """The price points are FULL_PRICE_POINTS times the lowest price over the bid's own, rounded down.

    The total is the weighted sum of the price points and the quality.
    """

    bid: int
    price_points: int
    total: int


@dataclass(frozen=True)
class Evaluation:
    statuses: list[Status]
    ranking: list[Score]


def pre(rules: Rules, bids: list[Bid]) -> bool:
    return len(bids) <= MAX_BIDS


def _quality(bid: Bid) -> int:
    return sum(min(max(mark, 0), MAX_MARK) for mark in bid.marks)


def _defect(rules: Rules, bid: Bid) -> Optional[Status]:
    if bid.debarred:
        return Status.DEBARRED
    if bid.received > rules.deadline:
        return Status.LATE
    if bid.price <= 0:
        return Status.NO_PRICE
    if rules.budget is not None and bid.price > rules.budget:
        return Status.OVER_BUDGET
    if not bid.marks:
        return Status.NO_MARKS
    if _quality(bid) < rules.least_quality:
        return Status.POOR_QUALITY
    return None


def _abnormally_low(price: int, compliant_prices: list[int]) -> bool:
    others = len(compliant_prices) - 1
    if others < 2:
        return False
    return 4 * price * others < 3 * (sum(compliant_prices) - price)


def _statuses(rules: Rules, bids: list[Bid]) -> list[Status]:
    defects = [_defect(rules, bid) for bid in bids]
    prices = [bid.price for bid, defect in zip(bids, defects) if defect is None]
    statuses: list[Status] = []
    for bid, defect in zip(bids, defects):
        if defect is not None:
            statuses.append(defect)
        elif not bid.justified and _abnormally_low(bid.price, prices):
            statuses.append(Status.ABNORMALLY_LOW)
        else:
            statuses.append(Status.RANKED)
    return statuses


def evaluate(rules: Rules, bids: list[Bid]) -> Evaluation:
    """Return the status of each bid, and the scores of the ranked ones from the highest total down.

    A tie goes to the lower price, then to the bid received earlier, and then to the earlier position.
    """
    statuses = _statuses(rules, bids)
    ranked = [position for position, status in enumerate(statuses) if status is Status.RANKED]
    lowest = min((bids[position].price for position in ranked), default=0)
    scores: list[Score] = []
    for position in ranked:
        points = FULL_PRICE_POINTS * lowest // bids[position].price
        total = rules.price_weight * points + rules.quality_weight * _quality(bids[position])
        scores.append(Score(position, points, total))
    scores.sort(key=lambda score: (-score.total, bids[score.bid].price, bids[score.bid].received))
    return Evaluation(statuses, scores)


def check(candidate: Callable[[Rules, list[Bid]], Evaluation]) -> bool:
    def bid(price: int, marks: list[int], received: int = 0) -> Bid:
        return Bid(price, marks, received, False, False)

    rules, ranked = Rules(5, 9, 1, 1, 2), Status.RANKED
    bids = [Bid(5, [3], 0, True, False), bid(5, [3], 6), bid(0, [3]), bid(10, [3]), bid(5, []), bid(5, [-1])]
    assert candidate(rules, bids) == Evaluation(list(Status)[:6], [])
    scores = [Score(2, 6, 18), Score(1, 10, 12)]
    bids = [bid(5, [5]), bid(6, [1]), bid(9, [7, 1])]
    assert candidate(rules, bids) == Evaluation([Status.ABNORMALLY_LOW, ranked, ranked], scores)
    bids = [bid(5, [2], 0), bid(5, [2], -1), Bid(2, [1], 5, False, True), bid(5, [2], 0), bid(5, [4])]
    scores = [Score(2, 10, 12), Score(4, 4, 12), Score(1, 4, 8), Score(0, 4, 8), Score(3, 4, 8)]
    assert candidate(rules, bids) == Evaluation([ranked] * 5, scores)
    scores = [Score(0, 10, 11), Score(1, 0, 1)]
    assert candidate(Rules(0, None, 0, 1, 1), [bid(1, [1]), bid(20, [1])]) == Evaluation([ranked] * 2, scores)
    return True


if __name__ == "__main__":
    assert check(evaluate)
