"""Draws a systematic monetary-unit sample from a ledger of receivables. Amounts are in whole units of currency.

The positive balances are laid end to end in ledger order, and their units are numbered from 0. The sampling points
are the units whose numbers equal the seed modulo the interval. An item is selected if it holds a point, so every item
whose balance is at least the interval is selected, whatever the seed. Only the selection is covered here, and not
the evaluation of the errors that are found.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable

MAX_ITEMS = 12
MAX_TOLERABLE = 200


class Confidence(Enum):
    MODERATE = "moderate"
    HIGH = "high"
    VERY_HIGH = "very high"


@dataclass(frozen=True)
class Design:
    """`tolerable` is the greatest misstatement that can be accepted, and `expected` is the one that is foreseen."""

    confidence: Confidence
    tolerable: int
    expected: int
    seed: int


@dataclass(frozen=True)
class Item:
    billed: int
    payments: list[int]
    cancelled: bool


@dataclass(frozen=True)
class Selection:
    """The item at `index` holds `hits` points, the first of them `offset` units after its own first unit.

    It is `certain` if its balance is at least the interval.
    """

    index: int
    offset: int
    hits: int
    certain: bool


@dataclass(frozen=True)
class Sample:
    """`credits` holds the indices of the items with a negative balance, which need a separate test.

    Both lists are in ledger order. `untested` is the sum of the positive balances less those that are selected.
    """

    interval: int
    selections: list[Selection]
    credits: list[int]
    untested: int


def pre(design: Design, ledger: list[Item]) -> bool:
    return len(ledger) <= MAX_ITEMS and design.tolerable <= MAX_TOLERABLE


def _factors(confidence: Confidence) -> tuple[int, int]:
    """Return the reliability factor and the expansion factor, in tenths."""
    if confidence is Confidence.MODERATE:
        return 23, 15
    if confidence is Confidence.HIGH:
        return 30, 16
    return 46, 19


def _interval(design: Design) -> int:
    """Divide the margin for error by the reliability factor. With too small a margin, every unit is a point."""
    reliability, expansion = _factors(design.confidence)
    margin = 10 * design.tolerable - expansion * max(design.expected, 0)
    return max(margin // reliability, 1)


def _balance(item: Item) -> int:
    """Nothing is owed for a cancelled item, but what was paid for it still stands."""
    owed = 0 if item.cancelled else item.billed
    for payment in item.payments:
        owed -= payment
    return owed


def _credits(balances: list[int]) -> list[int]:
    credits: list[int] = []
    for index, balance in enumerate(balances):
        if balance < 0:
            credits.append(index)
    return credits


def _select(balances: list[int], interval: int, seed: int) -> list[Selection]:
    selections: list[Selection] = []
    point = seed % interval
    end = 0
    for index, balance in enumerate(balances):
        if balance <= 0:
            continue
        begin = end
        end += balance
        if point >= end:
            continue
        hits = (end - 1 - point) // interval + 1
        selections.append(Selection(index, point - begin, hits, balance >= interval))
        point += hits * interval
    return selections


def _untested(balances: list[int], selections: list[Selection]) -> int:
    chosen = {selection.index for selection in selections}
    total = 0
    for index, balance in enumerate(balances):
        if balance > 0 and index not in chosen:
            total += balance
    return total


def draw_sample(design: Design, ledger: list[Item]) -> Sample:
    """Return the items to examine, with what the sample leaves out."""
    if not pre(design, ledger):
        raise ValueError("the ledger is too long, or the tolerable misstatement is too great")
    interval = _interval(design)
    balances = [_balance(item) for item in ledger]
    selections = _select(balances, interval, design.seed)
    return Sample(
        interval=interval,
        selections=selections,
        credits=_credits(balances),
        untested=_untested(balances, selections),
    )


def check(candidate: Callable[[Design, list[Item]], Sample]) -> bool:
    ledger = [Item(3, [], False), Item(30, [4, 1], False), Item(9, [2], True), Item(6, [], False), Item(2, [], False)]
    assert candidate(Design(Confidence.HIGH, 30, 0, 14), []) == Sample(10, [], [], 0)
    assert candidate(Design(Confidence.HIGH, 30, 0, 14), ledger) == Sample(
        10, [Selection(1, 1, 3, True), Selection(4, 0, 1, False)], [2], 9
    )
    assert candidate(Design(Confidence.MODERATE, 20, 4, -1), ledger) == Sample(
        6, [Selection(1, 2, 4, True), Selection(3, 1, 1, True), Selection(4, 1, 1, False)], [2], 3
    )
    assert candidate(Design(Confidence.VERY_HIGH, 5, 9, 7), ledger[:1]) == Sample(1, [Selection(0, 0, 3, True)], [], 0)
    return True


if __name__ == "__main__":
    assert check(draw_sample)
