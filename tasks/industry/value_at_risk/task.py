"""Measures a portfolio's market risk by historical simulation. Amounts are in cents, and a gain is a negative loss.

Each scenario is one past day's price moves, applied to today's prices. The tail is the worst one in `one_in` of the
scenarios, with their number rounded up. Value at risk is the least loss in the tail. Expected shortfall is the mean
loss in the tail, rounded up, and is never below value at risk. The back-test zones follow no regulation.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_SCENARIOS = 16
BINARY_PAYOUT = 10


class Kind(Enum):
    SHARE = "share"
    CALL = "call"
    PUT = "put"
    BINARY = "binary"


class Zone(Enum):
    GREEN = "green"
    AMBER = "amber"
    RED = "red"


@dataclass(frozen=True)
class Position:
    """A short position has a negative quantity. An option is valued at what it would pay if exercised now."""

    kind: Kind
    asset: int
    quantity: int
    price: int
    strike: int


@dataclass(frozen=True)
class Move:
    asset: int
    change: int


@dataclass(frozen=True)
class Report:
    """`tail` holds the indices of its scenarios, worst first, with the earlier first among equal losses.

    `exceptions` holds, in ascending order, the days whose realised loss exceeds the value at risk.
    """

    tail: list[int]
    value_at_risk: int
    shortfall: int
    exceptions: list[int]
    zone: Zone


def pre(book: list[Position], scenarios: list[list[Move]], one_in: int, realised: list[int]) -> bool:
    return 0 < len(scenarios) <= MAX_SCENARIOS and one_in > 0


def _unit_value(position: Position, price: int) -> int:
    """A price counts as no less than zero."""
    price = max(price, 0)
    if position.kind is Kind.CALL:
        return max(price - position.strike, 0)
    if position.kind is Kind.PUT:
        return max(position.strike - price, 0)
    if position.kind is Kind.BINARY:
        return BINARY_PAYOUT if price > position.strike else 0
    return price


def _net_changes(scenario: list[Move]) -> dict[int, int]:
    changes: dict[int, int] = {}
    for move in scenario:
        changes[move.asset] = changes.get(move.asset, 0) + move.change
    return changes


def _loss(book: list[Position], scenario: list[Move]) -> int:
    changes = _net_changes(scenario)
    loss = 0
    for position in book:
        before = _unit_value(position, position.price)
        after = _unit_value(position, position.price + changes.get(position.asset, 0))
        loss += position.quantity * (before - after)
    return loss


def _divide_up(total: int, parts: int) -> int:
    return (total - 1) // parts + 1


def _tail(losses: list[int], one_in: int) -> list[int]:
    ranking = sorted(range(len(losses)), key=lambda index: -losses[index])
    return ranking[: _divide_up(len(losses), one_in)]


def _exceptions(realised: list[int], limit: int) -> list[int]:
    days: list[int] = []
    for day, loss in enumerate(realised):
        if loss > limit:
            days.append(day)
    return days


def _zone(exceptions: int, days: int, one_in: int) -> Zone:
    """Green is at most the expected rate of exceptions, and amber is at most twice that rate."""
    if exceptions * one_in <= days:
        return Zone.GREEN
    if exceptions * one_in <= 2 * days:
        return Zone.AMBER
    return Zone.RED


def measure_risk(book: list[Position], scenarios: list[list[Move]], one_in: int, realised: list[int]) -> Report:
    """Return the risk measures, and test the value at risk against the losses that were realised on recent days."""
    if not pre(book, scenarios, one_in, realised):
        raise ValueError("the number of scenarios or the size of the tail is out of range")
    losses = [_loss(book, scenario) for scenario in scenarios]
    tail = _tail(losses, one_in)
    value_at_risk = losses[tail[-1]]
    shortfall = _divide_up(sum(losses[index] for index in tail), len(tail))
    exceptions = _exceptions(realised, value_at_risk)
    zone = _zone(len(exceptions), len(realised), one_in)
    return Report(tail, value_at_risk, shortfall, exceptions, zone)


def check(candidate: Callable[[list[Position], list[list[Move]], int, list[int]], Report]) -> bool:
    share = Position(Kind.SHARE, 1, 1, 10, 0)
    put, call = Position(Kind.PUT, 1, 1, 10, 7), Position(Kind.CALL, 2, -2, 5, 4)
    days = [[Move(1, -2)], [Move(1, 3), Move(2, 4)], [Move(1, -9), Move(1, -6)], [Move(1, -2)], []]
    assert candidate([], [[]], 1, []) == Report([0], 0, 0, [], Zone.GREEN)
    assert candidate([share], days, 2, [2, 3]) == Report([2, 0, 3], 2, 5, [1], Zone.GREEN)
    assert candidate([share, put], days, 5, [4, 0, 0]) == Report([2], 3, 3, [0], Zone.AMBER)
    assert candidate([share, call], days, 3, [6, 7]) == Report([2, 1], 5, 8, [0, 1], Zone.RED)
    assert candidate([Position(Kind.BINARY, 1, 1, 10, 8)], days, 9, []) == Report([0], 10, 10, [], Zone.GREEN)
    return True


if __name__ == "__main__":
    assert check(measure_risk)
